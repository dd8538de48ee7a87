"""The endgame solved for who wins the hand, and played out move by move."""

from typing import NamedTuple

from asobikata.learn.coach import finish
from asobikata.learn.themes import Choices

from ..rules.arms import EndName, name_of_end
from ..rules.play import PASS, Move, State, moves, step
from ..rules.scoring import Result, top_scorer
from ..rules.turns import next_seat
from ..search.bitboard import bits, node_of, tiles_of
from ..search.endgame import MOVER, WIN, Search, opponents_tiles
from ..view import View


class Ply(NamedTuple):
    """One move of a line."""

    seat: int
    move: Move
    on: EndName | None


class Line(NamedTuple):
    """Best play by both sides, to the end of the hand."""

    plies: list[Ply]
    end: State


def winner(end: State) -> int | None:
    """Return who has won a hand that has ended, by its settlement or by reaching the target."""
    return end.result.winner if end.result else top_scorer(end.scores)


def is_winning(view: View, move: Move) -> bool:
    """Return whether the move wins the hand against any defence."""
    return _can_force_win(step(_deduced_state(view), view.seat, move), view.seat)


def line_from(view: View, move: Move) -> Line:
    """Return the line that begins with this move."""
    seat = view.seat
    plies, state = [Ply(seat, move, view.end_of(move))], step(_deduced_state(view), seat, move)
    while (mover := state.turn) is not None:
        chosen = _attack(state, seat) if mover == seat else _defence(state, mover, seat)
        plies.append(Ply(mover, chosen, name_of_end(state.laid, state.tips, chosen.end)))
        state = step(state, mover, chosen)
    return Line(plies, state)


def choices_along(view: View, move: Move) -> list[tuple[int, Choices]]:
    """Return, at each move of the line that begins with this one, whose it is and how many of their moves win."""
    found, state = [], _deduced_state(view)
    for seat, chosen, _ in line_from(view, move).plies:
        wins = [_can_force_win(step(state, seat, each), seat) for each in moves(state, seat)]
        found.append((seat, Choices(len(wins), sum(wins))))
        state = step(state, seat, chosen)
    return found


def _deduced_state(view: View) -> State:
    theirs = opponents_tiles(view)
    assert theirs is not None
    hands = tuple(view.hand if seat == view.seat else tuple(tiles_of(theirs)) for seat in range(view.players))
    return State(rules=view.rules, scores=view.scores, hands=hands, laid=view.laid, tips=view.tips, turn=view.turn)


def _won_or_lost(result: Result, _my_need: int, _their_need: int) -> int:
    if result.winner is None:
        return 0
    return WIN if result.winner == MOVER else -WIN


def _can_force_win(state: State, seat: int) -> bool:
    mover = state.turn
    if mover is None:
        return winner(state) == seat
    if moves(state, mover) == [PASS]:
        return _can_force_win(step(state, mover, PASS), seat)
    preset, target = state.rules.preset, state.rules.target
    opponent = next_seat(mover, len(state.hands))
    solving = Search(preset, _won_or_lost).best(
        node_of(preset, state.tips).expand(),
        mine=bits(state.hands[mover]),
        theirs=bits(state.hands[opponent]),
        my_need=target - state.scores[mover],
        their_need=target - state.scores[opponent],
    )
    _, value = finish(solving)
    return value == (WIN if mover == seat else -WIN)


def _attack(state: State, seat: int) -> Move:
    """Return the seat's first winning move, and one after which play goes on if there is a choice."""

    def merit(move: Move) -> tuple[bool, bool]:
        after = step(state, seat, move)
        return _can_force_win(after, seat), after.live

    return max(moves(state, seat), key=merit)


def _defence(state: State, defender: int, attacker: int) -> Move:
    """Return a move that stops the attacker, at once if it can; or else the one that leaves
    the most ways to go wrong.
    """
    after = {move: step(state, defender, move) for move in moves(state, defender)}
    if stoppers := [move for move in after if not _can_force_win(after[move], attacker)]:
        return min(stoppers, key=lambda move: after[move].live)

    def resistance(move: Move) -> tuple[int, bool]:
        then = after[move]
        wrong = [reply for reply in moves(then, attacker) if not _can_force_win(step(then, attacker, reply), attacker)]
        return len(wrong), then.live

    return max(after, key=resistance)
