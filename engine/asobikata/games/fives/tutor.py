"""Fives cut down to what has been taught, and what the coach says in it."""

from collections.abc import Callable
from random import Random

from asobikata.core.options import UNTAUGHT, Headers, Ideas
from asobikata.core.phrase import Phrase, say, sentences

from . import describe
from .bots import heuristics
from .rules.ends import LEAD_SIDE, SIDE, open_numbers, ways
from .rules.pieces import TILES, Tile, is_double
from .rules.play import DRAW, Move
from .search.bitboard import distinct_plays
from .view import View

IDEAS: tuple[str, ...] = ("match", "count", "spinner", "crosswise", "draw", "bonus", "presets")
NEEDED = frozenset({"match"})
IN_MOVES = frozenset(IDEAS) - {"presets"}
EXPERT_SPEAKS_OF = frozenset(IDEAS)
ONCE_CHOSEN = say("fives-table.cue-end")

_PARTS = {"count": ("sum", "scores"), "crosswise": ("way",), "draw": ("stock",)}
_KEPT_TO_LEAD = (5, 5)

Show = Callable[[Tile], object]


def cut_down(headers: Headers, course: Headers, untaught: Ideas) -> Headers:
    """Return the headers for playing on from a lesson's position.

    Until the presets are taught, `rules: muggins` is only how a lesson gets a line with no spinner.
    """
    rules = headers.get("rules", "portable")
    if rules == "muggins" and "presets" in untaught:
        rules = course.get("rules", "portable")
        headers, untaught = {**headers, "rules": rules}, untaught | {"spinner"}
    changes_nothing = {"presets", "spinner"} if rules == "muggins" else {"presets"}
    return {**headers, UNTAUGHT: untaught - changes_nothing}


def middle(view: View) -> object:
    return view.tips


def hidden(untaught: Ideas) -> frozenset[str]:
    return frozenset(part for idea in untaught for part in _PARTS.get(idea, ()))


def set_aside(view: View) -> set[Tile]:
    if "crosswise" not in view.rules.untaught:
        return set()
    awaits_double = view.rules.preset.double_leads and not view.laid
    return {tile for tile in TILES if is_double(tile) and not (awaits_double and tile == _KEPT_TO_LEAD)}


def choose(view: View) -> Move | None:
    """Return the move with the most points, and of such moves the most careful."""
    if not view.moves or view.moves[0].action != "play":
        return next(iter(view.moves), None)
    plays, most = distinct_plays(view), max(_gain(view, move) for move in view.moves)
    return plays[heuristics.careful(view, [play for play in plays if _gain(view, plays[play]) == most], Random(0))]


def tell(view: View, move: Move, show: Show) -> Phrase:
    if move.action != "play":
        return _no_play(view, move)
    tile, gain = show(move.tile), _gain(view, move)
    if not (on := view.end_of(move)):
        return say("fives-tutor.lead-double" if view.rules.preset.double_leads else "fives-tutor.lead", tile=tile)
    end = describe.end(on, show)
    if _has_two_ways(view, move):
        put = say("fives-tutor.put-way", tile=tile, end=end, way=describe.way(move))
    else:
        put = say("fives-tutor.put", tile=tile, end=end)
    if gain:
        return sentences(put, say("fives-tutor.makes", n=gain))
    if len(view.hand) == 1:
        return sentences(put, say("fives-tutor.last-tile"))
    return sentences(put, say("fives-tutor.matches", n=on.number))


def tip(view: View, move: Move) -> Phrase:
    if move.action != "play":
        return _no_play(view, move)
    if move.end is None:
        return say("fives-tutor.tip-double" if view.rules.preset.double_leads else "fives-tutor.tip-lead")
    if gain := _gain(view, move):
        return say("fives-tutor.tip-way" if _has_two_ways(view, move) else "fives-tutor.tip-score", n=gain)
    return say("fives-tutor.tip-match", numbers=open_numbers(view.tips))


def remark(view: View, move: Move, show: Show) -> Phrase | None:
    if move.action != "play":
        return say("fives-tutor.drew") if move == DRAW else None
    if gain := _gain(view, move):
        return say("fives-tutor.scored", n=gain)
    best = max(view.moves, key=lambda other: _gain(view, other))
    if missed := _gain(view, best):
        key = "fives-tutor.missed-place" if best.tile == move.tile else "fives-tutor.missed"
        return say(key, tile=show(best.tile), n=missed)
    return say("fives-tutor.fitted")


def ideas_in(view: View, move: Move) -> Ideas:
    if move.action != "play":
        return frozenset({"draw"})
    used = {
        "match": True,
        "count": _gain(view, move) > 0,
        "spinner": move.end is None or view.tips[move.end].kind in (LEAD_SIDE, SIDE),
        "crosswise": _has_two_ways(view, move) and _gain(view, move) > 0,
        "bonus": len(view.hand) == 1 and _gain(view, move) < view.need(view.seat),
    }
    return frozenset(idea for idea, is_used in used.items() if is_used)


def is_ahead(view: View) -> bool:
    if view.over:
        return view.champions == [view.seat]
    return all(score < view.scores[view.seat] for seat, score in enumerate(view.scores) if seat != view.seat)


def is_cut_short(view: View) -> bool:
    if "count" in view.rules.untaught:
        return view.over and not view.champions
    return view.over and max(view.scores) < view.rules.target


def _gain(view: View, move: Move) -> int:
    return 0 if "count" in view.rules.untaught else view.gain(move)


def _has_two_ways(view: View, move: Move) -> bool:
    return move.end is not None and len(ways(view.rules.preset, move.tile)) > 1


def _no_play(view: View, move: Move) -> Phrase:
    if not view.tips:
        return say("fives-tutor.draw-double")
    return say("fives-tutor.draw" if move == DRAW else "fives-tutor.pass")
