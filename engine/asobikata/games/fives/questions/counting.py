"""Tasks that are answered with a number: the ends, their count and its points."""

from collections.abc import Iterable, Iterator

from asobikata.core.errors import Illegal
from asobikata.core.phrase import Phrase, say, sentences
from asobikata.learn.tasks import Task, WrongNumber, number_task

from .. import describe
from ..rules.ends import CROSSWISE, HALF, LEAD_SIDE, SIDE, SPINNER, Tips, count, points, terms
from ..rules.pieces import is_double, pips, write_tile
from ..view import View
from .common import Ask, Question, check_led, named_play


def _miscounts(view: View, tips: Tips) -> Iterator[WrongNumber]:
    """Yield the usual ways to miscount these ends, the likeliest first."""
    total = count(tips)
    for number, kind in tips:
        double = (number, number)
        if kind in (CROSSWISE, SPINNER):
            yield total - number, say("fives-task.mistake-crosswise", tile=write_tile(double))
        elif kind == LEAD_SIDE:
            for halves in (1, 2):
                yield total - halves * number, say("fives-task.mistake-lead", tile=write_tile(double))
        elif kind == SIDE:
            for halves in (1, 2):
                yield total + halves * number, say("fives-task.mistake-spinner", tile=write_tile(double))
        elif any(move.inline and move.tile == double for move in view.laid):
            yield total + number, say("fives-task.mistake-inline")
    for tip in tips:
        if tip.kind == HALF:
            yield total - tip.number, say("fives-task.mistake-missed")
    yield pips(move.tile for move in view.laid), say("fives-task.mistake-all")


def _halves_that_count(tips: Tips) -> Phrase:
    return say("fives-task.count-pointer", terms=" + ".join(map(str, terms(tips))))


def _count_task(view: View, tips: Tips, prompt: Phrase, mistakes: Iterable[WrongNumber] = ()) -> Task[int]:
    check_led(tips)
    return number_task(
        prompt=prompt,
        idea=say("fives-task.count-idea"),
        pointer=_halves_that_count(tips),
        answer=count(tips),
        working=describe.count_is(tips),
        mistakes=[*mistakes, *_miscounts(view, tips)],
        hide=["sum"] if tips == view.tips else [],
        written=describe.written_count(tips),
    )


def count_now(ask: Ask) -> Task[int]:
    return _count_task(ask.view, ask.view.tips, say("fives-task.count"))


def _count_after(ask: Ask) -> Task[int]:
    view, move = ask.view, named_play(ask)
    tips = view.tips_after(move)
    mistakes = [(count(view.tips), say("fives-task.mistake-before"))]
    if move.end is not None and view.tips[move.end].kind == HALF and not is_double(move.tile):
        covered = view.tips[move.end].number
        mistakes.append((count(tips) + covered, say("fives-task.mistake-covered", n=covered)))
    return _count_task(view, tips, say("fives-task.count-after", what=describe.placement_in(view, move)), mistakes)


def _points(ask: Ask) -> Task[int]:
    move = named_play(ask) if ask.words else None
    tips = ask.view.tips_after(move) if move else ask.view.tips
    check_led(tips)
    if points(tips):
        mistake = count(tips) // 5, say("fives-task.mistake-fifths")
    else:
        mistake = count(tips), say("fives-task.mistake-no-five", n=count(tips))
    return number_task(
        prompt=say("fives-task.points-after", what=describe.placement_in(ask.view, move))
        if move
        else say("fives-task.points"),
        idea=say("fives-task.points-idea"),
        pointer=sentences(_halves_that_count(tips), say("fives-task.points-pointer")),
        answer=points(tips),
        working=describe.counting(tips),
        mistakes=[mistake],
        hide=[] if move else ["sum", "scores"],
    )


def _ends(ask: Ask) -> Task[int]:
    tips = ask.view.tips
    check_led(tips)
    if not ask.view.live:
        raise Illegal("game.no-hand")
    return number_task(
        prompt=say("fives-task.ends"),
        idea=say("fives-task.ends-idea" if len(tips) > 2 else "fives-task.two-ends-idea"),
        pointer=say("fives-task.ends-pointer"),
        answer=len(tips),
        working=say("fives-task.ends-are", n=len(tips)),
    )


QUESTIONS: dict[str, Question] = {"count": count_now, "count-after": _count_after, "points": _points, "ends": _ends}
