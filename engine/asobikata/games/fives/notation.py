"""Tiles, moves and positions of Fives as text."""

import re
from collections.abc import Callable, Sequence

from asobikata.core.errors import Ambiguous, Illegal, Unreadable
from asobikata.core.moves import bare, is_draw, is_pass
from asobikata.core.text import excerpt, normalise

from .rules.ends import ENDS, LEAD_SIDE, SIDE, Tips, fitting
from .rules.pieces import Tile, is_double, upright, write_tile
from .rules.play import DRAW, PASS, Move, State, check, check_fit, tips_after

_SEPARATORS = " ,、;/・"
_OPENS, _CLOSES = r"[\[(【「<]", r"[\])】」>]"
_NUMBER_WORDS = {word: str(n) for n, word in enumerate(("blank", "one", "two", "three", "four", "five", "six"))}
_FIRST_GLYPHS = (0x1F031, 0x1F063)  # Unicode has each tile lying and standing, from 0-0 on.
_TILE = re.compile(
    rf"[{_SEPARATORS}]*(?:{_OPENS} ?([0-6])(?: ?[-|:/,、・] ?| ?)([0-6]) ?{_CLOSES}"
    r"|(?:\[ ?)?([0-6])(?: ?[-|:] ?|[/・x×_~〜の]?)([0-6])(?![0-9])(?: ?\])?)"
)
_END_NAMES = ("left l 左 ひだり ←", "right r 右 みぎ →", "up u top 上 うえ ↑", "down d bottom 下 した ↓")
_END_WORDS = {word: end for end, names in enumerate(_END_NAMES) for word in names.split()}
_INLINE_WORDS = {
    **dict.fromkeys(("inline", "in line", "in-line", "lengthwise", "縦", "たて"), True),
    **dict.fromkeys(("crosswise", "crossways", "across", "横", "よこ"), False),
}
_FILLER = r"[ ,、()\[\]@]|->|(?:on|onto|to|at|the|end|side)\b|向き|むき|側|がわ|の?端|のはし|[にへをで]"
_WORD = re.compile(f"{_FILLER}|({'|'.join(sorted({*_END_WORDS, *_INLINE_WORDS}, key=len, reverse=True))})(?![a-z])")
_BEFORE_A_TILE = r"(?<![\[0-9])(?<!\[ )(?=(?:\[ ?)?[0-9] ?[-|] ?[0-9])"


def _in_digits(text: str) -> str:
    """Return the text with tiles that are given as glyphs or in words as `5-3`."""

    def glyph(found: re.Match[str]) -> str:
        first = _FIRST_GLYPHS[ord(found[0]) >= _FIRST_GLYPHS[1]]
        return " {}-{} ".format(*divmod(ord(found[0]) - first, 7))

    text = re.sub("[\U0001f031-\U0001f061\U0001f063-\U0001f093]", glyph, text)
    text = re.sub("[a-z]{3,5}", lambda word: _NUMBER_WORDS.get(word[0], word[0]), text)
    return re.sub("(?:double|だぶる)[- ]?([0-6])(?![-0-9])", r"\1-\1", text).strip()


def _halves(found: re.Match[str]) -> Tile:
    return int(found[1] or found[3]), int(found[2] or found[4])


def read_tiles(text: str) -> tuple[Tile, ...]:
    text = _in_digits(bare(text)).rstrip(_SEPARATORS)
    if re.fullmatch(rf"{_OPENS}[^\[(【「<]{{7,}}{_CLOSES}", text) and not _TILE.fullmatch(text):
        text = text[1:-1].strip()
    tiles, at = [], 0
    while at < len(text):
        found = _TILE.match(text, at)
        if not found:
            raise Unreadable("fives.no-tile", text=excerpt(text[at:].lstrip(_SEPARATORS).split(" ")[0]))
        tiles.append(upright(_halves(found)))
        at = found.end()
    return tuple(tiles)


def _read_play(written: str) -> Move:
    """Return a play as it is written: its end may be missing."""
    text = re.sub("^([0-6])[ ,.]([0-6])(?![-|0-9])", r"\1-\2", _in_digits(bare(written)))
    tiles, ends, ways, at = [], [], [], 0
    while found := _TILE.match(text, at) or _WORD.match(text, at):
        if found.re is _TILE:
            tiles.append(_halves(found))
        elif found[1] in _END_WORDS:
            ends.append(_END_WORDS[found[1]])
        elif found[1]:
            ways.append(_INLINE_WORDS[found[1]])
        at = found.end()
    if text[at:].strip(_SEPARATORS) or len(tiles) != 1 or len(ends) > 1 or len(ways) > 1:
        raise Unreadable("fives.no-move", text=excerpt(written))
    return Move("play", tiles[0], end=ends[0] if ends else None, inline=any(ways))


def _readings(tips: Tips, play: Move) -> list[Move]:
    """Return what a written play can mean. One that fits nowhere is left as it is, for the rules to refuse."""
    if not tips:
        return [play]
    play = play._replace(tile=upright(play.tile))
    ends = fitting(tips, play.tile)
    if play.end is not None or not ends:
        return [play]
    if all(tips[end].kind in (LEAD_SIDE, SIDE) for end in ends):
        ends = ends[:1]  # The empty sides of one double are all alike.
    return [play._replace(end=end) for end in ends]


def _only(readings: list[Move]) -> Move:
    if len(readings) > 1:
        raise Ambiguous("fives.which-end", tile=write_tile(readings[0].tile), moves=list(map(write_move, readings)))
    return readings[0]


def read_move(state: State, seat: int, text: str) -> Move:
    words = bare(text)
    if is_draw(words) or is_pass(words):
        return DRAW if is_draw(words) else PASS
    readings = _readings(state.tips, _read_play(text))
    if len(readings) > 1:
        check(state, seat, readings[0])  # A move that is illegal at any end is not ambiguous.
    return _only(readings)


def write_move(move: Move) -> str:
    if move.action != "play":
        return move.action
    words = [write_tile(move.tile)]
    if move.end is not None:
        words.append(ENDS[move.end])
    if move.inline:
        words.append("inline")
    return " ".join(words)


def read_position(state: State, text: str, _seat_of: Callable[[str], int]) -> tuple[tuple[Move, ...], tuple[Tile, ...]]:
    """Return the plays and their tiles, from an order in which they could have been laid:
    `5-5, 5-0 left, 5-3 right`.
    """
    preset, laid = state.rules.preset, []
    tips: Tips = ()
    has_usual_tiles = re.search(_BEFORE_A_TILE, normalise(text))
    for written in re.split(_BEFORE_A_TILE if has_usual_tiles else "[,、]", normalise(text)):
        if not written.strip(_SEPARATORS):
            continue
        move = _only(_readings(tips, _read_play(written)))
        if preset.double_leads and not tips and not is_double(move.tile):
            raise Illegal("fives.position-lead", tile=write_tile(move.tile), rules=preset.name)
        check_fit(preset, tips, move)
        tips = tips_after(preset, tips, move)
        laid.append(move)
    return tuple(laid), tuple(upright(move.tile) for move in laid)


def write_position(laid: tuple[Move, ...], _names: Sequence[str]) -> str:
    return ", ".join(map(write_move, laid))
