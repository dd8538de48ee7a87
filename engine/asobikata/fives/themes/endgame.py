"""Two players and an empty boneyard: win the hand against any defence."""

from functools import lru_cache

from ...errors import Illegal
from ...match import Match
from ...phrase import Phrase, Seat, say, sentences
from ...puzzles import Problem, Sequel
from ...questions import Ask
from ...tasks import move_task
from .. import telling
from ..rules import PASS, Move, State, moves, step
from ..view import View
from .defence import greediest
from .sums import tile_of

MOST_TILES = 10  # In both hands. The search must stay quick in the browser.

Line = list[tuple[int, Move]]


def _state(view: View) -> State:
    """With nothing left to draw, the other player holds all that is unseen."""
    hands = tuple(view.hand if seat == view.seat else view.unseen for seat in range(2))
    return State(view.rules, view.scores, hands, (), (), view.tips, view.turn)


def _winner(state: State) -> int | None:
    return state.result.winner if state.result else state.scores.index(max(state.scores))


def _wins(state: State, seat: int) -> bool:
    if state.turn is None:
        return _winner(state) == seat
    return _search(state._replace(table=(), tips=tuple(sorted(state.tips))), seat)


@lru_cache(maxsize=20_000)
def _search(state: State, seat: int) -> bool:
    assert state.turn is not None
    outcomes = (_wins(step(state, state.turn, move), seat) for move in moves(state, state.turn))
    return any(outcomes) if state.turn == seat else all(outcomes)


def _best(state: State, seat: int) -> Move:
    """The solver's first winning move; or the defence that wins, or else leaves the most ways to go wrong."""
    mover = state.turn
    assert mover is not None

    def merit(move: Move) -> tuple[bool, int, bool]:
        then = step(state, mover, move)
        if mover == seat:
            return _wins(then, seat), 0, then.live
        slips = sum(not _wins(step(then, seat, reply), seat) for reply in moves(then, seat))
        return (False, slips, then.live) if _wins(then, seat) else (True, 0, not then.live)

    return max(moves(state, mover), key=merit)


def line_after(view: View, move: Move) -> tuple[Line, State]:
    """Best play by both sides from this move on, and where it ends."""
    line, state = [(view.seat, move)], step(_state(view), view.seat, move)
    while state.turn is not None:
        line.append((state.turn, _best(state, view.seat)))
        state = step(state, *line[-1])
    return line, state


def _told(line: Line) -> Phrase:
    return sentences(*(say(f"fives-puzzle.then-{m.action}", who=Seat(s), what=telling.where(m)) for s, m in line))


def _ending(state: State) -> Phrase:
    winner, result = _winner(state), state.result
    if winner is None:
        return say("fives-puzzle.ends-tied")
    if not result or not result.blocked:
        return say("fives-puzzle.ends-out" if result else "fives-puzzle.ends-target", who=Seat(winner))
    return say("fives-puzzle.ends-blocked", who=Seat(winner), own=result.pips[winner], other=result.pips[1 - winner])


def pose(ask: Ask) -> Problem:
    view: View = ask.view
    if len(view.sizes) != 2 or view.stock or sum(view.sizes) != len(view.hand) + len(view.unseen) or not view.tips:
        raise Illegal("fives-puzzle.needs-endgame")
    if sum(view.sizes) > MOST_TILES:
        raise Illegal("fives-puzzle.too-many", n=MOST_TILES)
    who, start = Seat(1 - view.seat), _state(view)

    def good(move: Move) -> bool:
        return _wins(step(start, view.seat, move), view.seat)

    def explain(move: Move) -> Phrase:
        line, end = line_after(view, move)
        if len(line) == 1:
            return _ending(end)
        if good(move):
            return say("fives-puzzle.unstoppable", who=who)
        return sentences(say("fives-puzzle.stoppable", who=who), _told(line[1:]), _ending(end))

    prompt, idea = say("fives-puzzle.endgame", who=who), say("fives-puzzle.endgame-idea", who=who)
    task = move_task("fives", view, prompt, idea, good, explain, tile_of)
    if not task.answers:
        return Problem(task)
    lines = [line_after(view, move) for move in task.answers]
    worked = sentences(_told(lines[0][0]), _ending(lines[0][1]))
    ahead = min(len(line) for line, _ in lines)
    given = say("fives-puzzle.endgame-given")
    return Problem(task, greediest(view), ahead, given, worked=worked, hide=frozenset({"sum"}), open_hands=True)


def follow(match: Match, seat: int, move: Move, right: bool) -> Sequel:
    """After a wrong move, the reply that refutes it. After a right one, all up to the solver's next tile."""
    line, end = line_after(match.view(seat), move)
    stop = next((at for at, (mover, later) in enumerate(line) if at and mover == seat and later != PASS), len(line))
    for turn in line[: stop if right else 2]:
        match.play(*turn)
    if not right or len(line) == 1:
        return Sequel(match)
    more = match.state.live
    return Sequel(match, sentences(_told(line[1:stop]), None if more else _ending(end)), more)
