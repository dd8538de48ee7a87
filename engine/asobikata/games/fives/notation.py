"""Tiles, moves and positions of Fives as text."""

import re
from collections.abc import Callable, Sequence

from asobikata.core.errors import Ambiguous, Illegal, Unreadable
from asobikata.core.text import excerpt, fold

from .rules.ends import ENDS, LEAD_SIDE, SIDE, Tips, fitting
from .rules.pieces import Tile, is_double, upright, write_tile
from .rules.play import DRAW, PASS, Move, State, check, check_fit, tips_after

_SEPARATORS = " ,、"
_TILE = re.compile(r"[ ,、]*(?:\[ ?)?([0-6]) ?[-|] ?([0-6])(?![0-9])(?: ?\])?")
_WORD = re.compile(r"[ ,、]*([a-z]+|[左右上下]|[縦横](?:向き)?)")
_BEFORE_A_TILE = r"(?<![\[0-9])(?<!\[ )(?=(?:\[ ?)?[0-9] ?[-|] ?[0-9])"
_ACTIONS = {"draw": DRAW, "引く": DRAW, "pass": PASS, "パス": PASS}
_END_WORDS = {word: end for end, name in enumerate(ENDS) for word in (name, name[0], "左右上下"[end])}
_INLINE_WORDS = {"inline": True, "縦": True, "縦向き": True, "crosswise": False, "横": False, "横向き": False}


def read_tiles(text: str) -> tuple[Tile, ...]:
    text = fold(text).rstrip(_SEPARATORS)
    tiles, at = [], 0
    while at < len(text):
        found = _TILE.match(text, at)
        if not found:
            raise Unreadable("fives.no-tile", text=excerpt(text[at:].lstrip(_SEPARATORS).split(" ")[0]))
        tiles.append(upright((int(found[1]), int(found[2]))))
        at = found.end()
    return tuple(tiles)


def _read_play(text: str) -> Move:
    """A play as it is written: its end may be missing."""
    found = _TILE.match(text)
    if not found:
        raise Unreadable("fives.no-move", text=excerpt(text))
    ends, ways, at = [], [], found.end()
    while word := _WORD.match(text, at):
        if word[1] in _END_WORDS:
            ends.append(_END_WORDS[word[1]])
        elif word[1] in _INLINE_WORDS:
            ways.append(_INLINE_WORDS[word[1]])
        else:
            break
        at = word.end()
    if text[at:].strip(_SEPARATORS) or len(ends) > 1 or len(ways) > 1:
        raise Unreadable("fives.no-move", text=excerpt(text))
    tile = int(found[1]), int(found[2])
    return Move("play", tile, end=ends[0] if ends else None, inline=any(ways))


def _readings(tips: Tips, play: Move) -> list[Move]:
    """What a written play can mean. One that fits nowhere is left as it is, for the rules to refuse."""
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
    text = fold(text)
    if text in _ACTIONS:
        return _ACTIONS[text]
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
    """The plays and their tiles, from an order in which they could have been laid: `5-5, 5-0 left, 5-3 right`."""
    preset, laid = state.rules.preset, []
    tips: Tips = ()
    for written in re.split(_BEFORE_A_TILE, fold(text)):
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
