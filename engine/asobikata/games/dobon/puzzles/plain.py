"""Themes that take one rule, and no guess about another hand."""

from itertools import takewhile

from asobikata.core.errors import Illegal
from asobikata.core.phrase import Phrase, say, sentences
from asobikata.learn.tasks import Task
from asobikata.learn.themes import Problem

from .. import describe, house
from ..questions import choices, counting, moves, standings
from ..questions.asking import DobonAsk, find_move
from ..questions.explanations import call_idea, missed_call, why_legal
from ..rules.pieces import NUMBER, SUIT, rank, show_card, total
from ..rules.play import DRAW, Action, Move, Role, calls
from ..rules.standings import SIZE_STEP
from ..rules.sums import show_all
from ..view import Event, View
from .posing import NO_STANDINGS, check_no_win

_USUAL_CHANGE: dict[Role, int] = {"winner": -SIZE_STEP, "loser": SIZE_STEP, "bystander": 0}


def playable(ask: DobonAsk) -> Problem:
    view, task = ask.view, choices.playable(ask)
    barred = [card for card in view.hand if SUIT[card] == SUIT[view.top] and card not in task.answers]
    return Problem(task, obvious=min(barred, default=None), hide=frozenset({"total"}))


def twos_on_top(view: View) -> int:
    return len(list(takewhile(lambda card: NUMBER[card] == 2, reversed(view.pile))))


def story_of_twos(view: View) -> tuple[Event, ...]:
    """Return all that has happened since the first of the 2s that lie on top."""
    twos, start = twos_on_top(view), len(view.history)
    while start and twos > 0:
        start -= 1
        twos -= len(view.history[start].laid)
    return view.history[start:]


def owed(ask: DobonAsk) -> Problem:
    view = ask.view
    story, twos = story_of_twos(view), twos_on_top(view)
    first_was_turned_up = twos == len(view.pile)
    played = twos - 1 if first_was_turned_up else twos
    story_has_them_all = sum(len(event.laid) for event in story) == played
    if view.rules.twos == "none" or not twos or not story_has_them_all or any(event.reshuffled for event in story):
        raise Illegal("dobon-puzzle.needs-twos")
    given = sentences(
        say("dobon-puzzle.twos-add") if view.rules.twos == "add" else None,
        say("dobon-puzzle.turned-up", card=show_card(view.pile[0])) if first_was_turned_up else None,
        *(describe.event(event._replace(drawn=())) for event in story),
    )
    task = counting.owed(ask)._replace(pieces=())  # Which 2s count is the puzzle.
    return Problem(task, obvious=2 * twos, given=given, hide=frozenset({"news", "total", "hand"}))


def get_ready(ask: DobonAsk) -> Problem:
    check_no_win(ask.view)
    singles = [move for move in ask.view.moves_that("play") if len(move.cards) == 1]
    return Problem(moves.get_ready(ask), obvious=max(singles, default=None))


def call_or_play(ask: DobonAsk) -> Problem:
    view = ask.view
    if not view.live or not view.hand:
        raise Illegal("game.no-hand")
    call = calls(view.rules, view.hand)[0]
    why_no_call = ask.refusal(view.seat, call)
    action: Action = "play" if why_no_call else "dobon"
    wrong = say("dobon-task.play-wrong") if why_no_call else missed_call(view)

    def good(move: Move) -> bool:
        return move.action == action

    def explain(move: Move) -> Phrase:
        return sentences(why_no_call, why_legal(view, view.seat, move)) if good(move) else wrong

    task = find_move(view, prompt=say("dobon-puzzle.call-or-play"), idea=call_idea(view), good=good, explain=explain)
    pointer = say("dobon-task.call-pointer", sum=show_all(view.rules, view.hand))
    task = task._replace(pointer=pointer, marked=(), hide=frozenset({"total"}))
    obvious = None
    if action == "dobon":
        obvious = _distraction(view)
    elif total(view.hand) == NUMBER[view.top]:  # The sum is right, but this card cannot be called on.
        obvious = call
    return Problem(task, obvious=obvious, hide=NO_STANDINGS)


def _distraction(view: View) -> Move | None:
    """Return the move that someone who overlooks a call would make without thinking, if there is one."""
    if plays := view.moves_that("play"):
        return plays[0]
    return DRAW if view.owed and DRAW in view.moves else None


def _worked(task: Task[int], rule: Phrase) -> Phrase:
    """Return the answer with its working, and then the rule behind it."""
    answer = task.answers[0]
    return sentences(say("task.answer-is", answer=answer), task.explain(answer), rule)


def deal_size(ask: DobonAsk) -> Problem:
    result, seat = ask.view.result, ask.view.seat
    if not result:
        raise Illegal("task.needs-result")
    task = standings.deal_size(ask)
    without_limits = result.before.deal_sizes[seat] + _USUAL_CHANGE[result.role(seat)]
    return Problem(task, obvious=without_limits, worked=_worked(task, task.pointer), hide=frozenset({"hand", "total"}))


def ranking(ask: DobonAsk) -> Problem:
    if ask.view.standings.points:
        raise Illegal("dobon-task.not-here")
    sizes, task = ask.view.standings.deal_sizes, standings.place(ask)
    by_size_alone = 1 + sum(size < sizes[ask.view.seat] for size in sizes)
    given = say("dobon-puzzle.places-shared")
    return Problem(task, obvious=by_size_alone, given=given, worked=_worked(task, task.idea))


def hand_total(ask: DobonAsk) -> Problem:
    hide = frozenset({"standings", "news", "ready", "owed"})
    return Problem(counting.QUESTIONS["total"](ask), hide=hide, rules=say("dobon-puzzle.rules-values"))


def lightest(ask: DobonAsk) -> Problem:
    check_no_win(ask.view)
    return Problem(moves.lightest(ask), hide=frozenset({"standings", "ready", "call"}))


def after_wild(ask: DobonAsk) -> Problem:
    view = ask.view
    if not view.suits:
        raise Illegal("dobon-puzzle.needs-wild")
    rules = sentences(
        say("dobon-house.wild", rank=rank(view.top)),
        say("dobon-house.named" if view.rules.after_wild == "named" else "dobon-house.colour"),
    )
    return playable(ask)._replace(rules=rules)


def four_ways(ask: DobonAsk) -> Problem:
    view = ask.view
    if not view.rules.any_sums or len(view.hand) != 2:
        raise Illegal("dobon-puzzle.needs-two")
    others = view.rules._replace(any_sums=False)
    rules = house.differences(others) if others.is_house else say("dobon-puzzle.rules-values")
    return call_or_play(ask)._replace(given=say("dobon-house.any-sums"), rules=rules)
