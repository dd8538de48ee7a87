"""Get ready in a few plays. The others only draw meanwhile, as the puzzle says, so no hidden card matters."""

from functools import lru_cache

from ...errors import Illegal
from ...match import Match
from ...phrase import Phrase, say, sentences
from ...puzzles import Problem, Sequel
from ...questions import Ask
from ...tasks import move_task
from .. import rules, telling
from ..cards import NUMBER, READY, Card, show_card, total
from ..questions.moves import leaves, left
from ..rules import DRAW, Move, Rules
from ..view import View
from .plain import NO_STANDINGS, check_no_win, plays

MOST_PLAYS = 4


@lru_cache(maxsize=20_000)
def _lowest(hand: tuple[Card, ...], top: Card, turns: int) -> tuple[int, tuple[Move, ...]]:
    """The lowest total within so many turns, and the plays that reach it. A ready hand stops there."""
    best: tuple[int, tuple[Move, ...]] = total(hand), ()
    for move in rules.plays(Rules(), hand, top, True) if turns and total(hand) > READY else ():
        reached, line = _lowest(tuple(card for card in hand if card not in move.cards), move.cards[-1], turns - 1)
        if reached < best[0]:
            best = reached, (move, *line)
    return best


def best_after(view: View, move: Move, turns: int) -> tuple[int, tuple[Move, ...]]:
    """`turns` counts this play too."""
    return _lowest(tuple(sorted(left(view, move))), move.cards[-1], turns - 1)


def _turns_needed(view: View) -> int:
    for turns in range(1, MOST_PLAYS + 1):
        if any(best_after(view, move, turns)[0] <= READY for move in plays(view)):
            return turns
    raise Illegal("dobon-puzzle.no-chain", n=MOST_PLAYS)


def _most_drawn(view: View, turns: int) -> int:
    """By the others, before the last play."""
    twos = sum(NUMBER[card] == 2 for card in view.hand)
    return rules.debt(view.rules, view.owed, twos) + (len(view.sizes) - 1) * (turns - 1)


def pose(ask: Ask) -> Problem:
    view: View = ask.view
    check_no_win(view)
    if view.rules.last_card != "keep" or total(view.hand) <= READY:
        raise Illegal("dobon-puzzle.needs-chain")
    turns = _turns_needed(view)
    if view.stock + len(view.pile) <= _most_drawn(view, turns):
        raise Illegal("dobon-puzzle.needs-chain")

    def good(move: Move) -> bool:
        return move.action == "play" and best_after(view, move, turns)[0] <= READY

    def explain(move: Move) -> Phrase:
        if move.action != "play":
            return leaves(view, move)
        reached, line = best_after(view, move, turns)
        if good(move):
            return sentences(leaves(view, move), None if line else say("dobon-task.is-ready", n=reached))
        stuck = say("dobon-puzzle.dead-end", top=show_card(move.cards[-1])) if turns > 1 and not line else None
        then = [say("dobon-puzzle.at-best"), *map(telling.move, line)] if line else [stuck]
        return sentences(leaves(view, move), *then, say("dobon-task.not-ready", n=reached))

    start = "chain" if view.turn == view.seat else "chain-jump"
    prompt = say(f"dobon-puzzle.{start}", n=turns)
    task = move_task("dobon", view, prompt, say("dobon-puzzle.chain-idea"), good, explain, lambda move: move.cards)
    reached, line = best_after(view, task.answers[0], turns)
    line = (task.answers[0], *line)
    kept = [card for card in view.hand if all(card not in move.cards for move in line)]
    ending = say("dobon-task.leaves", sum=telling.adding(kept)), say("dobon-task.is-ready", n=reached)
    heaviest = max(plays(view), key=lambda move: total(move.cards))
    worked = sentences(*map(telling.move, line), *ending)
    return Problem(task, heaviest, turns, say("dobon-puzzle.others-draw"), worked=worked, hide=NO_STANDINGS)


def follow(match: Match, seat: int, move: Move, right: bool) -> Sequel | None:
    """A wrong play is followed by the best that could then be done."""
    view: View = match.view(seat)
    if move.action != "play":
        return None
    line = best_after(view, move, _turns_needed(view))[1]
    match.play(seat, move)
    for later in line:
        while match.state.turn != seat:
            match.play(match.state.turn, DRAW)
        if right:
            return Sequel(match, say("dobon-puzzle.go-on"), True)
        match.play(seat, later)
    return Sequel(match)
