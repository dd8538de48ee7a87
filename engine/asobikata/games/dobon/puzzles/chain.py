"""Get ready in a few plays. The others only draw meanwhile, as the puzzle says, so no hidden card matters."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from asobikata.core.errors import Illegal
from asobikata.core.phrase import Phrase, say, sentences
from asobikata.learn.themes import Choices, Problem, Sequel

from .. import describe
from ..questions.asking import DobonAsk, find_move
from ..questions.explanations import total_is_ready, what_it_leaves
from ..rules.house import Rules
from ..rules.pieces import NUMBER, READY, Card, show_card, show_cards, show_sum, total
from ..rules.play import DRAW, Move, debt, plays
from ..view import View
from .posing import NO_STANDINGS, DobonMatch, check_no_win, check_usual_rules

MOST_PLAYS = 4
_MOST_LINES = 40


class _Chain(NamedTuple):
    left: int  # What the hand adds up to at its end.
    plays: tuple[Move, ...]


@lru_cache(maxsize=20_000)
def _best_chain(hand: tuple[Card, ...], top: Card, turns: int) -> _Chain:
    """Return the plays that leave the lowest total within so many turns. A ready hand stops there."""
    best = _Chain(total(hand), ())
    if not turns or best.left <= READY:
        return best
    unbeatable = _least_left(hand, turns)
    for move in plays(Rules(), hand, top, by_suit=True):
        rest = _best_chain(tuple(card for card in hand if card not in move.cards), move.cards[-1], turns - 1)
        if rest.left < best.left:
            best = _Chain(rest.left, (move, *rest.plays))
        if best.left == unbeatable:
            break
    return best


def _best_after(view: View, move: Move, turns: int) -> _Chain:
    """Return the best plays to follow this one, which takes the first of the turns."""
    return _best_chain(tuple(sorted(view.kept_after(move))), move.cards[-1], turns - 1)


def _least_left(hand: tuple[Card, ...], turns: int) -> int:
    """Return the total that would be left if every play could shed the heaviest set."""
    numbers = [NUMBER[card] for card in hand]
    sets = sorted((number * numbers.count(number) for number in set(numbers)), reverse=True)
    return sum(sets[turns:])


def _turns_needed(view: View) -> int:
    for turns in range(1, MOST_PLAYS + 1):
        if _least_left(view.hand, turns) > READY:  # Searching a huge hand in vain would take minutes.
            continue
        if any(_best_after(view, move, turns).left <= READY for move in view.moves_that("play")):
            return turns
    raise Illegal("dobon-puzzle.no-chain", n=MOST_PLAYS)


def _most_drawn(view: View, turns: int) -> int:
    """Return the most cards that the others can draw before the last play."""
    twos = sum(NUMBER[card] == 2 for card in view.hand)
    return debt(view.rules, view.owed, twos) + (view.players - 1) * (turns - 1)


def pose(ask: DobonAsk) -> Problem:
    view = ask.view
    check_no_win(view)
    check_usual_rules(view)
    if view.rules.last_card != "keep" or total(view.hand) <= READY:
        raise Illegal("dobon-puzzle.needs-chain")
    turns = _turns_needed(view)
    if view.stock + len(view.pile) <= _most_drawn(view, turns):
        raise Illegal("dobon-puzzle.needs-chain")
    on_turn = view.turn == view.seat
    task = find_move(
        view,
        prompt=say("dobon-puzzle.chain", n=turns) if on_turn else say("dobon-puzzle.chain-jump", n=turns),
        idea=say("dobon-puzzle.chain-idea"),
        good=lambda move: move.action == "play" and _best_after(view, move, turns).left <= READY,
        explain=lambda move: _explain(view, move, turns),
    )
    return Problem(
        task,
        obvious=max(view.moves_that("play"), key=lambda move: total(move.cards)),
        ahead=turns,
        given=say("dobon-puzzle.others-draw"),
        worked=_worked(view, task.answers, turns),
        hide=NO_STANDINGS,
        lists_all=True,
    )


def _explain(view: View, move: Move, turns: int) -> Phrase:
    leaves = what_it_leaves(view, move)
    if move.action != "play":
        return leaves
    chain = _best_after(view, move, turns)
    if chain.left <= READY and chain.plays:  # The rest is still for the solver to find.
        return leaves
    if chain.plays:
        then = sentences(say("dobon-puzzle.at-best"), *map(describe.move, chain.plays))
    elif chain.left > READY and turns > 1:
        then = say("dobon-puzzle.dead-end", top=show_card(move.cards[-1]))
    else:
        then = None
    return sentences(leaves, then, total_is_ready(chain.left))


def _lines(hand: tuple[Card, ...], top: Card, turns: int) -> list[tuple[Move, ...]]:
    """Return every way to get ready in just so many plays."""
    if not turns or _least_left(hand, turns) > READY:
        return [()] if total(hand) <= READY else []
    return [
        (move, *rest)
        for move in plays(Rules(), hand, top, by_suit=True)
        for rest in _lines(tuple(card for card in hand if card not in move.cards), move.cards[-1], turns - 1)
    ]


def later_choices(view: View, first: Move, turns: int) -> list[Choices]:
    """Return the choices at each later play of the best chain that begins with this one."""
    found, hand, top = [], tuple(sorted(view.kept_after(first))), first.cards[-1]
    for made, play in enumerate(_best_after(view, first, turns).plays, 1):
        right = {line[0] for line in _lines(hand, top, turns - made)}
        found.append(Choices(len(plays(Rules(), hand, top, by_suit=True)), len(right)))
        hand, top = tuple(card for card in hand if card not in play.cards), play.cards[-1]
    return found


def _worked(view: View, firsts: Sequence[Move], turns: int) -> Phrase:
    """Return one chain with its sum, and then every other, for whoever marks a sheet."""
    moves = (firsts[0], *_best_after(view, firsts[0], turns).plays)
    kept = [card for card in view.hand if all(card not in move.cards for move in moves)]
    leaves = say("dobon-task.leaves", sum=show_sum(kept))
    every = [(first, *rest) for first in firsts for rest in _lines(view.kept_after(first), first.cards[-1], turns - 1)]
    others = [" → ".join(show_cards(move.cards) for move in line) for line in every if line != moves]
    also = say("dobon-puzzle.other-lines", lines=others[:_MOST_LINES]) if others else None
    more = say("dobon-puzzle.more-lines", n=READY) if others[_MOST_LINES:] else None
    return sentences(*map(describe.move, moves), leaves, total_is_ready(total(kept)), also, more)


def follow(match: DobonMatch, seat: int, move: Move, right: bool) -> Sequel | None:
    """Play the move, and return what follows it.

    The others draw after a right play. A wrong one is followed by the best that could then be done.
    """
    if move.action != "play":
        return None
    view = match.view(seat)
    chain = _best_after(view, move, _turns_needed(view))
    match.play(seat, move)
    for later in chain.plays:
        while (turn := match.state.turn) is not None and turn != seat:
            match.play(turn, DRAW)
        if right:
            return Sequel(says=say("dobon-puzzle.go-on"), more=True)
        match.play(seat, later)
    return Sequel()
