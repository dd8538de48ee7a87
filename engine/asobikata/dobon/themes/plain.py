"""Themes that take one rule, and no guess about another hand."""

from itertools import takewhile

from ...errors import Illegal
from ...phrase import Phrase, say, sentences
from ...puzzles import Problem
from ...questions import Ask, known
from ...tasks import move_task, solution
from .. import telling
from ..cards import NUMBER, SUIT, show_card, total
from ..questions.counting import place_task, standing_task
from ..questions.moves import get_ready, why_legal
from ..rules import DRAW, Move
from ..view import Event, View

NO_STANDINGS = frozenset({"standings"})


def plays(view: View) -> list[Move]:
    return [move for move in view.moves if move.action == "play"]


def check_no_win(view: View) -> None:
    """A move that wins at once must never be marked wrong."""
    if any(move.action == "dobon" or len(move.cards) == len(view.hand) for move in view.moves):
        raise Illegal("dobon-puzzle.can-win")


def playable(ask: Ask) -> Problem:
    view: View = ask.view
    task = known("dobon")["playable"](ask)
    barred = [card for card in sorted(view.hand) if SUIT[card] == SUIT[view.top] and card not in task.answers]
    return Problem(task, barred[0] if barred else None, hide=frozenset({"total"}))


def twos_on_top(view: View) -> int:
    return len(list(takewhile(lambda card: NUMBER[card] == 2, reversed(view.pile))))


def story_of_twos(view: View) -> tuple[Event, ...]:
    """All that has happened since the first of the 2s that lie on top."""
    twos, start = twos_on_top(view), len(view.history)
    while start and twos > 0:
        start -= 1
        twos -= len(view.history[start].laid)
    return view.history[start:]


def owed(ask: Ask) -> Problem:
    view: View = ask.view
    story, twos = story_of_twos(view), twos_on_top(view)
    earlier = twos - sum(len(event.laid) for event in story)
    if not twos or earlier != (twos == len(view.pile)) or any(event.reshuffled for event in story):
        raise Illegal("dobon-puzzle.needs-twos")
    turned = say("dobon-puzzle.turned-up", card=show_card(view.pile[0])) if earlier else None
    house_rule = say("dobon-puzzle.twos-add") if view.rules.twos == "add" else None
    given = sentences(house_rule, turned, *(telling.event(event._replace(drawn=())) for event in story))
    return Problem(known("dobon")["owed"](ask), 2 * twos, given=given, hide=frozenset({"news", "total", "hand"}))


def ready(ask: Ask) -> Problem:
    view: View = ask.view
    check_no_win(view)
    singles = [move for move in plays(view) if len(move.cards) == 1]
    return Problem(get_ready(view), max(singles, key=lambda move: move.cards, default=None))


def spot(ask: Ask) -> Problem:
    view: View = ask.view
    if not view.live or not view.hand:
        raise Illegal("game.no-hand")
    call = Move("dobon", view.hand[:1])
    refusal = ask.refusal(view.seat, call)
    action = "play" if refusal else "dobon"

    def explain(move: Move) -> Phrase:
        if move.action != action:
            return say("dobon-task.play-wrong" if refusal else "dobon-task.call-wrong")
        return sentences(refusal, why_legal(view, view.seat, move))

    prompt, idea = say("dobon-puzzle.spot"), say("dobon-task.call-idea")
    task = move_task("dobon", view, prompt, idea, lambda move: move.action == action, explain, lambda _: ())
    task = task._replace(
        pointer=say("dobon-task.call-pointer", sum=telling.adding(view.hand)), hide=frozenset({"total"})
    )
    if refusal:
        obvious = call if total(view.hand) == NUMBER[view.top] else None
    else:
        obvious = next(iter(plays(view)), DRAW if view.owed and DRAW in view.moves else None)
    return Problem(task, obvious, hide=NO_STANDINGS)


def deal_size(ask: Ask) -> Problem:
    view: View = ask.view
    if not view.result:
        raise Illegal("task.needs-result")
    was = view.result.before.deal_sizes[view.seat]
    change = -2 if view.seat == view.result.winner else 2 if view.seat == view.result.loser else 0
    task = standing_task(view, view.seat, "deal-size")
    worked = sentences(solution("dobon", task), task.pointer)
    return Problem(task, was + change, worked=worked, hide=frozenset({"hand", "total"}))


def ranking(ask: Ask) -> Problem:
    view: View = ask.view
    sizes = view.standings.deal_sizes
    by_size_alone = 1 + sum(size < sizes[view.seat] for size in sizes)
    task, given = place_task(view, view.seat), say("dobon-puzzle.places-shared")
    worked = sentences(solution("dobon", task), task.idea)
    return Problem(task, by_size_alone, given=given, worked=worked, figure="standings")
