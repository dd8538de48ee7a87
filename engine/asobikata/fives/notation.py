"""Tiles, moves and positions of Fives as text."""

import re
from collections.abc import Callable, Sequence

from ..errors import Ambiguous, Illegal, Unreadable
from ..typed import excerpt, fold
from .rules import DRAW, PASS, Move, State, check, check_fit, tips_after
from .tiles import Tile, is_double, upright, write_tile
from .tips import ENDS, LEAD_SIDE, SIDE, Tips, fitting

_TILE = re.compile(r"[ ,、]*(?:\[ ?)?([0-6]) ?[-|] ?([0-6])(?![0-9])(?: ?\])?")
_WORD = re.compile(r"[ ,、]*([a-z]+|[左右上下]|[縦横](?:向き)?)")
_ACTIONS = {"draw": DRAW, "引く": DRAW, "pass": PASS, "パス": PASS}
_END_WORDS = {word: end for end, name in enumerate(ENDS) for word in (name, name[0], "左右上下"[end])}
_WAY_WORDS = {"inline": True, "縦": True, "縦向き": True, "crosswise": False, "横": False, "横向き": False}


def read_tiles(text: str) -> tuple[Tile, ...]:
    text, tiles, at = fold(text).rstrip(" ,、"), [], 0
    while at < len(text):
        found = _TILE.match(text, at)
        if not found:
            raise Unreadable("fives.no-tile", text=excerpt(text[at:].lstrip(" ,、").split(" ")[0]))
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
        elif word[1] in _WAY_WORDS:
            ways.append(_WAY_WORDS[word[1]])
        else:
            break
        at = word.end()
    if text[at:].strip(" ,、") or len(ends) > 1 or len(ways) > 1:
        raise Unreadable("fives.no-move", text=excerpt(text))
    return Move("play", (int(found[1]), int(found[2])), ends[0] if ends else None, any(ways))


def _readings(tips: Tips, play: Move) -> list[Move]:
    """What a written play can mean. One that fits nowhere is left as it is, for the rules to refuse."""
    if not tips:
        return [play]
    play = play._replace(tile=upright(play.tile))
    ends = fitting(tips, play.tile)
    if play.end is not None or not ends:
        return [play]
    if all(tips[end].kind in (LEAD_SIDE, SIDE) for end in ends):
        ends = ends[:1]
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
        check(state, seat, readings[0])
    return _only(readings)


def write_move(move: Move) -> str:
    if move.action != "play":
        return move.action
    return write_tile(move.tile) + ("" if move.end is None else f" {ENDS[move.end]}") + " inline" * move.inline


def read_position(state: State, text: str, _seat_of: Callable[[str], int]) -> tuple[tuple[Move, ...], tuple[Tile, ...]]:
    """The tiles on the table, in an order in which they could have been laid: `5-5, 5-0 left, 5-3 right`."""
    preset, table = state.rules.preset, []
    tips: Tips = ()
    for written in re.split(r"(?<![\[0-9])(?<!\[ )(?=(?:\[ ?)?[0-9] ?[-|] ?[0-9])", fold(text)):
        if not written.strip(" ,、"):
            continue
        move = _only(_readings(tips, _read_play(written)))
        if preset.double_leads and not tips and not is_double(move.tile):
            raise Illegal("fives.position-lead", tile=write_tile(move.tile), rules=preset.name)
        check_fit(preset, tips, move)
        tips = tips_after(preset, tips, move)
        table.append(move)
    return tuple(table), tuple(upright(move.tile) for move in table)


def write_position(table: tuple[Move, ...], _names: Sequence[str]) -> str:
    return ", ".join(map(write_move, table))
