"""Tasks that are answered with a number: pips, and the bonus that they give."""

from collections.abc import Iterator

from asobikata.core.errors import Illegal
from asobikata.core.phrase import Phrase, Seat, say, sentences, written_sum
from asobikata.learn.tasks import Task, WrongNumber, number_task

from .. import describe
from ..rules.pieces import write_tile
from ..rules.presets import Preset
from ..rules.scoring import Result, bonus_for, bonus_pips, side_of
from ..view import View
from .common import Ask, Question


def _pips(ask: Ask) -> Task[int]:
    """Return the task of counting pips. `pips 5-3` is about a tile, and `pips Ben` or `pips` about a hand."""
    tile = ask.piece() if ask.words[:1].isdigit() else None
    if tile:
        prompt = say("fives-task.pips-tile", tile=write_tile(tile))
        terms = list(tile)
    else:
        seat = ask.seat()
        prompt = say("fives-task.pips-hand", who=Seat(seat))
        terms = [sum(tile) for tile in sorted(ask.visible_hand(seat))] or [0]
    task = number_task(
        prompt=prompt,
        idea=say("fives-task.pips-idea"),
        pointer=say("fives-task.pips-pointer", terms=" + ".join(map(str, terms))),
        answer=sum(terms),
        working=say("fives-task.pips-are", sum=written_sum(terms)),
        hide=["result"],
        written=written_sum(terms),
    )
    # The tile need not be anywhere in the picture, and its name alone looks like a subtraction.
    return task._replace(given=say("fives-task.tile-is", tile=write_tile(tile)), pieces=(tile,)) if tile else task


def result_and_winner(view: View) -> tuple[Result, Seat]:
    """Return the hand's result and its winner. Refuses a hand that nobody has won."""
    if not view.result or view.result.winner is None:
        raise Illegal("fives-task.needs-bonus")
    return view.result, Seat(view.result.winner)


def _wrong_bonuses(preset: Preset, result: Result) -> Iterator[WrongNumber]:
    pips = bonus_pips(preset, result)
    rest = pips % 5
    yield pips, say("fives-task.mistake-raw-fifths" if preset.bonus_in_fifths else "fives-task.mistake-raw-whole")
    yield bonus_for(preset, pips - rest), say("fives-task.mistake-round-up", n=rest)
    if rest:
        yield bonus_for(preset, pips - rest + 5), say("fives-task.mistake-round-down", n=rest)
    if preset.bonus_in_fifths:
        yield bonus_for(preset, sum(result.others)), say("fives-task.mistake-own")


def bonus(ask: Ask) -> Task[int]:
    preset = ask.view.rules.preset
    result, winner = result_and_winner(ask.view)
    if not preset.bonus_in_fifths:
        idea = say("fives-task.bonus-idea-whole")
    elif result.own:
        idea = say("fives-task.bonus-idea-fifths")
    else:
        idea = say("fives-task.bonus-idea-out")
    if result.teams:
        takes_own = result.own and preset.bonus_in_fifths
        idea = sentences(say("fives-task.bonus-idea-own-team" if takes_own else "fives-task.bonus-idea-teams"), idea)
    return number_task(
        prompt=say("fives-task.bonus", who=winner),
        idea=idea,
        pointer=say("fives-task.bonus-pointer", sum=describe.bonus_sum(preset, result)),
        answer=result.bonus,
        working=describe.bonus(preset, result),
        mistakes=_wrong_bonuses(preset, result),
        hide=["result", "scores"],
    )


def _which_pips(preset: Preset, result: Result, winner: Seat) -> Phrase:
    """Return the question of the bonus's pips, which says whose to add and whose to take away."""
    if preset.bonus_in_fifths and len(result.pips) == 2:
        return say("fives-task.bonus-pips-two", who=winner, other=Seat(1 - winner))
    if not result.teams:
        key = "fives-task.bonus-pips-fifths" if preset.bonus_in_fifths else "fives-task.bonus-pips-whole"
        return say(key, who=winner)
    one, other = map(Seat, side_of(winner + 1, teams=True))
    if not (result.own and preset.bonus_in_fifths):
        return say("fives-task.bonus-pips-teams", one=one, other=other)
    who, partner = map(Seat, side_of(winner, teams=True))
    return say("fives-task.bonus-pips-teams-less", one=one, other=other, who=who, partner=partner)


def _bonus_pips(ask: Ask) -> Task[int]:
    preset = ask.view.rules.preset
    result, winner = result_and_winner(ask.view)
    written = describe.bonus_sum(preset, result)
    terms, _, _ = written.partition(" =")
    return number_task(
        prompt=_which_pips(preset, result, winner),
        idea=say("fives-task.pips-idea"),
        pointer=say("fives-task.bonus-pips-pointer", terms=terms),
        answer=bonus_pips(preset, result),
        working=say("fives-task.pips-are", sum=written),
        mistakes=[(sum(result.others), say("fives-task.mistake-own"))],
        hide=["result", "scores"],
        written=written,
    )


QUESTIONS: dict[str, Question] = {"pips": _pips, "bonus": bonus, "bonus-pips": _bonus_pips}
