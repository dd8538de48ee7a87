"""Fives in words."""

from ..phrase import Phrase, Seat, say, sentences, written_sum
from .presets import Preset
from .rules import Move
from .scoring import Result, bonus_pips
from .tiles import Tile, is_double, write_tile
from .tips import ENDS, Tips, count, points, terms
from .view import Event, View


def piece(piece: Tile) -> Phrase:
    return say("text", text=write_tile(piece))


def where(move: Move) -> Phrase:
    tile = write_tile(move.tile)
    if move.end is None:
        return say("fives-table.lead", tile=tile)
    if is_double(move.tile):
        way = say("inline" if move.inline else "crosswise")
        return say("fives-table.double-at", tile=tile, end=say(ENDS[move.end]), way=way)
    return say("fives-table.tile-at", tile=tile, end=say(ENDS[move.end]))


def move(move: Move) -> Phrase:
    return say("fives-table.play", what=where(move)) if move.action == "play" else say(f"fives-table.{move.action}")


def event(event: Event, hide: frozenset[str] = frozenset()) -> Phrase:
    who = Seat(event.seat)
    if event.move.action == "pass":
        return say("table.passed", who=who)
    if event.move.action == "draw":
        return (
            say("table.drew-these", who=who, pieces=write_tile(event.drawn))
            if event.drawn
            else say("fives-table.drew", who=who)
        )
    scored = event.points and not hide & {"sum", "scores"}
    return say(
        "fives-table.scored" if scored else "fives-table.played", who=who, what=where(event.move), n=event.points
    )


def counting(tips: Tips) -> Phrase:
    """The sum of the ends, and what it scores."""
    code = "scores" if points(tips) else "scores-nothing" if count(tips) else "scores-zero"
    return say(f"fives-table.{code}", sum=written_sum(terms(tips)), n=count(tips))


def bonus_sum(preset: Preset, result: Result) -> str:
    """`5 + 11 + 13 − 3 = 26`"""
    assert result.winner is not None
    others = [pips for seat, pips in enumerate(result.pips) if seat != result.winner]
    own = result.pips[result.winner]
    if own and preset.bonus_in_fifths:
        return f"{' + '.join(map(str, others))} − {own} = {bonus_pips(preset, result.pips, result.winner)}"
    return written_sum(others)


def bonus(preset: Preset, result: Result) -> Phrase:
    """How the bonus follows from the pips, in groups of five."""
    assert result.winner is not None
    groups, rest = divmod(bonus_pips(preset, result.pips, result.winner), 5)
    rounded_up = result.bonus != groups * (1 if preset.bonus_in_fifths else 5)
    return sentences(
        say("fives-table.bonus-pips", sum=bonus_sum(preset, result)),
        say(f"fives-table.groups-{'up' if rounded_up else 'down' if rest else 'exact'}", n=groups, rest=rest),
        say(f"fives-table.bonus-{'fifths' if preset.bonus_in_fifths else 'whole'}", n=result.bonus),
    )


def settling(result: Result) -> Phrase:
    if result.winner is None:
        return say("fives-table.tied", n=min(result.pips))
    return say("fives-table.blocked" if result.blocked else "fives-table.went-out", who=Seat(result.winner))


def outcome(view: View) -> Phrase | None:
    result, best = view.result, max(view.scores)
    if not result and not view.over:
        return None
    return sentences(
        settling(result) if result else None,
        bonus(view.rules.preset, result) if result and result.winner is not None else None,
        say("fives-table.won", who=Seat(view.scores.index(best)), n=best, target=view.rules.target)
        if view.over
        else None,
    )


def sum_after(view: View) -> Phrase:
    return say("fives-table.count-is", sum=written_sum(terms(view.tips))) if view.tips else sentences()


def goal(view: View) -> Phrase:
    return say("fives-table.goal", n=view.rules.target)


def standings(view: View) -> Phrase:
    scores = [say("fives-table.score-of", who=Seat(seat), n=score) for seat, score in enumerate(view.scores)]
    return say("fives-table.scores-are", scores=scores, target=view.rules.target)


def table(view: View, hide: frozenset[str]) -> Phrase:
    ends = [say(f"fives-table.end-{tip.kind}", end=say(ENDS[end]), n=tip.number) for end, tip in enumerate(view.tips)]
    return sentences(
        say("fives-table.ends", ends=ends) if ends else say("fives-table.empty"),
        None if "sum" in hide or not ends else sum_after(view),
        None if "scores" in hide else standings(view),
        None if "stock" in hide else say("fives-table.stock-is", n=view.stock),
    )
