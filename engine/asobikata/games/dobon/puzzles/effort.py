"""What each theme of Dobon takes to solve. A step is about the work of adding 2."""

from collections.abc import Iterable, Sequence
from itertools import combinations_with_replacement

from asobikata.learn.difficulty import adding, counting
from asobikata.learn.themes import Choices, Effort, Problem

from ..rules.house import of_two
from ..rules.odds import LARGEST_READY_HAND
from ..rules.pieces import NUMBER, READY, SUIT, Card, rank, total
from ..rules.play import Move, debts
from ..view import View
from .chain import later_choices
from .counter import caller, safe_tops
from .plain import story_of_twos, twos_on_top

_OPERATION_STEPS = {"+": 1, "−": 2, "×": 3, "÷": 4}


def _letters(cards: Iterable[Card]) -> int:
    """Return how many of the cards have a letter, whose number must be recalled."""
    return sum(not rank(card).isdigit() for card in cards)


def _total_steps(cards: Sequence[Card]) -> float:
    return adding(NUMBER[card] for card in cards) + _letters(cards) / 2


def _plays(view: View) -> list[Move]:
    """Return one play for each total that can be left."""
    return list({total(play.cards): play for play in sorted(view.moves_that("play"))}.values())


def _leaving_steps(view: View) -> float:
    """Return the steps of finding the plays, and adding up what each leaves."""
    return counting(len(view.hand)) + sum(_total_steps(view.kept_after(play)) for play in _plays(view))


def _search_steps(view: View) -> float:
    """Return the steps of looking through all the cards in sight."""
    return counting(len(view.pile) + len(view.hand))


def _threat_steps(view: View, number: int, size: int) -> float:
    """Return the steps of listing the sums by which a hand of that size makes the number, and looking for the cards."""
    if size > min(number, LARGEST_READY_HAND):
        return 1
    numbers = range(1, number - size + 2)
    ways = sum(sum(terms) == number for terms in combinations_with_replacement(numbers, size))
    return 1 + ways + _search_steps(view)


def hand_total(view: View, _problem: Problem) -> Effort:
    return Effort(-0.4, _total_steps(view.hand))


def _by_number_alone(view: View, cards: Iterable[Card]) -> int:
    """Return how many of the cards are of a suit that does not follow. Those are the easiest to overlook."""
    return sum(SUIT[card] not in view.follow for card in cards)


def lightest(view: View, problem: Problem) -> Effort:
    right = problem.task.answers[0].cards
    # Only a play that looks nearly as heavy as the heaviest needs a second look.
    close = [card for play in _plays(view) if total(play.cards) >= total(right) - 2 for card in play.cards]
    comparing = len(close) + _letters(close) if len(close) > 1 else 0
    return Effort(-0.2, counting(len(view.hand)) + comparing + 2 * _by_number_alone(view, right[:1]))


def get_ready(view: View, _problem: Problem) -> Effort:
    return Effort(0.7, _leaving_steps(view))


def playable(view: View, problem: Problem) -> Effort:
    right = problem.task.answers
    reasoning = -0.3 + 0.6 * bool(view.owed) + 0.9 * bool(view.suits)
    return Effort(reasoning, counting(len(view.hand)) + (len(right) - 1) + 2 * _by_number_alone(view, right))


def owed(view: View, _problem: Problem) -> Effort:
    so_far = debts(view.rules)[: twos_on_top(view) - 1]
    sums = sum(adding([debt, debt if view.rules.twos == "double" else 2]) for debt in so_far)
    return Effort(0.7, len(story_of_twos(view)) + sums)


def spot_dobon(view: View, _problem: Problem) -> Effort:
    return Effort(0.8, _total_steps(view.hand) + _letters([view.top]) + counting(len(view.hand)))


def four_ways(view: View, _problem: Problem) -> Effort:
    """Return the effort of trying the operations in their usual order, until one makes the number."""
    made = of_two(*(NUMBER[card] for card in view.hand))
    steps = _total_steps(view.hand) + _letters([view.top])
    for sign, cost in _OPERATION_STEPS.items():
        steps += cost
        if made.get(sign) == NUMBER[view.top]:
            break
    return Effort(1.2, steps)


def deal_size(view: View, _problem: Problem) -> Effort:
    assert view.result
    was = view.result.before.deal_sizes[view.seat]
    change = 0 if view.result.role(view.seat) == "bystander" else 1 + counting(was)
    return Effort(1, counting(view.players) + change)


def ranking(view: View, _problem: Problem) -> Effort:
    """Return the effort of comparing with each other player: by laps, then by deal size, and then as a tie."""
    laps, sizes, seat = view.standings.laps, view.standings.deal_sizes, view.seat
    level = [other for other in range(view.players) if other != seat and laps[other] == laps[seat]]
    ties = sum(sizes[other] == sizes[seat] for other in level)
    return Effort(1.2, view.players - 1 + len(level) + 2 * ties)


def best_wait(view: View, _problem: Problem) -> Effort:
    ready = sum(total(view.kept_after(play)) <= READY for play in _plays(view))
    return Effort(1.5, _leaving_steps(view) + ready * _search_steps(view))


def safest(view: View, problem: Problem) -> Effort:
    numbers = {NUMBER[move.cards[-1]] for move in view.moves_that(problem.task.answers[0].action)}
    sizes = {view.sizes[seat] for seat in view.rivals}
    return Effort(2, sum(_threat_steps(view, number, size) for number in numbers for size in sizes))


def chain(view: View, problem: Problem) -> Effort:
    later = later_choices(view, problem.task.answers[0], problem.ahead)
    return Effort(0.7, _leaving_steps(view) + sum(choices.moves for choices in later), later)


def counter(view: View, problem: Problem) -> Effort:
    bait = problem.task.answers[0]
    kept, sizes = view.kept_after(bait), {view.sizes[seat] for seat in view.rivals if seat != caller(view)}
    threats = sum(_threat_steps(view, number, size) for number in {NUMBER[card] for card in kept} for size in sizes)
    calls_and_pass = len(kept) + 1
    return Effort(2, _leaving_steps(view) + threats, [Choices(calls_and_pass, len(safe_tops(view, bait)))])
