"""Tasks that are answered with a move."""

from collections.abc import Callable

from asobikata.core.phrase import Phrase, Seat, say, sentences
from asobikata.learn.tasks import Task

from .. import describe
from ..rules.pieces import NUMBER, total
from ..rules.play import DRAW, Move, debt
from ..rules.sums import show_all
from ..view import View
from .asking import DobonAsk, Question, find_move
from .explanations import missed_call, play_idea, what_fits, what_it_leaves, whether_ready, why_legal, with_any_sums


def _by_the_rules(
    view: View, *, prompt: Phrase, idea: Phrase, wrong: Phrase, good: Callable[[Move], bool]
) -> Task[Move]:
    """Return a task whose right moves need no more than the reason why they are legal."""

    def explain(move: Move) -> Phrase:
        return why_legal(view, view.seat, move) if good(move) else wrong

    return find_move(view, prompt=prompt, idea=idea, good=good, explain=explain)


def _play(ask: DobonAsk) -> Task[Move]:
    if ask.words:
        return _follow(ask.view, ask.move())
    view = ask.view
    must_draw = view.turn == view.seat and not view.moves_that("play")
    if view.owed:
        prompt = say("dobon-task.play-owing")
    else:
        prompt = say("dobon-task.play-or-pass" if view.drew else "dobon-task.play")
    return _by_the_rules(
        view,
        prompt=prompt,
        idea=play_idea(view),
        wrong=say("dobon-task.play-wrong"),
        good=lambda move: move.action == "play" or must_draw,
    )


def _follow(view: View, wanted: Move) -> Task[Move]:
    """Return the task of making the very move that the author names."""
    return _by_the_rules(
        view,
        prompt=say("dobon-task.follow", move=describe.move_to_make(wanted)),
        idea=say("dobon-task.follow-idea"),
        wrong=say("dobon-task.follow-wrong", move=describe.move_to_make(wanted)),
        good=lambda move: move == wanted,
    )


def _set(ask: DobonAsk) -> Task[Move]:
    most = max((len(move.cards) for move in ask.view.moves_that("play")), default=0)
    return _by_the_rules(
        ask.view,
        prompt=say("dobon-task.set"),
        idea=say("dobon-task.set-idea"),
        wrong=say("dobon-task.set-wrong", n=most),
        good=lambda move: most > 1 and len(move.cards) == most,
    )


def _jump_in(ask: DobonAsk) -> Task[Move]:
    return _by_the_rules(
        ask.view,
        prompt=say("dobon-task.jump-in"),
        idea=say("dobon-task.jump-in-idea") if ask.view.rules.jump_in else what_fits(ask.view),
        wrong=say("dobon-task.jump-in-wrong"),
        good=lambda move: move.action == "play" and NUMBER[move.cards[0]] == NUMBER[ask.view.top],
    )


def _call(ask: DobonAsk) -> Task[Move]:
    view = ask.view
    if view.hit is None:
        prompt, idea = say("dobon-task.call"), say("dobon-task.call-idea")
    else:
        prompt = say("dobon-task.counter")
        idea = say("dobon-task.counter-same-idea" if view.aside else "dobon-task.counter-idea")
    task = _by_the_rules(
        view,
        prompt=prompt,
        idea=with_any_sums(view, idea),
        wrong=missed_call(view),
        good=lambda move: move.action == "dobon",
    )
    return task._replace(pointer=say("dobon-task.call-pointer", sum=show_all(view.rules, view.hand)), marked=())


def get_ready(ask: DobonAsk) -> Task[Move]:
    view = ask.view

    def good(move: Move) -> bool:
        return move.action == "play" and bool(view.rules.makes(view.kept_after(move)))

    def explain(move: Move) -> Phrase:
        if move.action != "play":
            return what_it_leaves(view, move)
        left = view.kept_after(move)
        return sentences(what_it_leaves(view, move), whether_ready(view, left) if left else say("dobon-task.keep-some"))

    prompt = say("dobon-task.get-ready-any" if view.rules.any_sums else "dobon-task.get-ready")
    idea = with_any_sums(view, say("dobon-task.get-ready-idea" if view.rules.sets else "dobon-task.big-cards-idea"))
    return find_move(view, prompt=prompt, idea=idea, good=good, explain=explain)


def _leaving(view: View, wanted: int, *, prompt: Phrase, idea: Phrase, wrong: Phrase) -> Task[Move]:
    """Return the task of playing so that the hand adds up to `wanted`."""

    def good(move: Move) -> bool:
        return move.action == "play" and total(view.kept_after(move)) == wanted

    def explain(move: Move) -> Phrase:
        return sentences(what_it_leaves(view, move), None if good(move) else wrong)

    return find_move(view, prompt=prompt, idea=idea, good=good, explain=explain)


def _leave(ask: DobonAsk) -> Task[Move]:
    wanted = ask.number()
    return _leaving(
        ask.view,
        wanted,
        prompt=say("dobon-task.leave", n=wanted),
        idea=say("dobon-task.leave-idea", n=wanted),
        wrong=say("dobon-task.leave-wrong", n=wanted),
    )


def lightest(ask: DobonAsk) -> Task[Move]:
    view = ask.view
    least = min((total(view.kept_after(move)) for move in view.moves_that("play")), default=0)
    return _leaving(
        view,
        least,
        prompt=say("dobon-task.lightest"),
        idea=say("dobon-task.lightest-idea"),
        wrong=say("dobon-task.lightest-wrong", n=least),
    )


def _two(ask: DobonAsk) -> Task[Move]:
    view = ask.view
    who = Seat(view.next_seat)

    def good(move: Move) -> bool:
        is_two = move.action == "play" and NUMBER[move.cards[0]] == 2 and view.rules.twos != "none"
        return is_two and bool(view.kept_after(move))  # Playing out clears the debt.

    def explain(move: Move) -> Phrase:
        if good(move):
            return say("dobon-task.two-right", who=who, n=debt(view.rules, view.owed, len(move.cards)))
        if view.owed and move == DRAW:
            return say("dobon-task.two-paid", who=who, n=view.owed)
        if move.action == "play" and not view.kept_after(move):
            return what_it_leaves(view, move)
        return say("dobon-task.two-wrong", who=who)

    return find_move(
        view, prompt=say("dobon-task.two", who=who), idea=say("dobon-task.two-idea"), good=good, explain=explain
    )


QUESTIONS: dict[str, Question] = {
    "play": _play,
    "set": _set,
    "jump-in": _jump_in,
    "two": _two,
    "get-ready": get_ready,
    "leave": _leave,
    "lightest": lightest,
    "dobon": _call,
}
