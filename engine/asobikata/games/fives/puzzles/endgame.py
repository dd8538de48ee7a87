"""Two players and an empty boneyard: win the hand against any defence."""

from collections.abc import Iterable
from itertools import takewhile

from asobikata.core.errors import Illegal
from asobikata.core.phrase import Phrase, Seat, say, sentences
from asobikata.learn.themes import Problem, Sequel

from .. import describe
from ..questions.common import Ask, find_move
from ..rules.play import PASS, Move, State
from ..search.endgame import is_endgame
from .common import Match, greediest
from .lines import Ply, is_winning, line_from, winner

MOST_TILES = 10  # In both hands. The search must stay quick in the browser.


def _ply_in_words(ply: Ply) -> Phrase:
    if ply.move.action == "pass":
        return say("fives-puzzle.then-pass", who=Seat(ply.seat))
    return say("fives-puzzle.then-play", who=Seat(ply.seat), what=describe.placement(ply.move, ply.on))


def _in_words(plies: Iterable[Ply]) -> Phrase:
    return sentences(*map(_ply_in_words, plies))


def _ending(end: State) -> Phrase:
    seat, result = winner(end), end.result
    if seat is None:
        return say("fives-puzzle.ends-tied")
    who = Seat(seat)
    if not result:
        return say("fives-puzzle.ends-target", who=who)
    if result.blocked:
        return say("fives-puzzle.ends-blocked", who=who, own=result.pips[who], other=sum(result.others))
    return say("fives-puzzle.ends-out", who=who)


def pose(ask: Ask) -> Problem:
    view, who = ask.view, ask.view.next_seat
    nothing_to_deduce = bool(view.hands[who])  # The other's tiles lie face up once the hand has ended.
    if not is_endgame(view) or not view.tips or nothing_to_deduce:
        raise Illegal("fives-puzzle.needs-endgame")
    if sum(view.sizes) > MOST_TILES:
        raise Illegal("fives-puzzle.too-many", n=MOST_TILES)

    def explain(move: Move) -> Phrase:
        line = line_from(view, move)
        later = line.plies[1:]
        if not later:
            return _ending(line.end)
        if is_winning(view, move):
            return say("fives-puzzle.unstoppable", who=who)
        return sentences(say("fives-puzzle.stoppable", who=who), _in_words(later), _ending(line.end))

    task = find_move(
        view,
        prompt=say("fives-puzzle.endgame", who=who),
        idea=say("fives-puzzle.endgame-idea", who=who),
        good=lambda move: is_winning(view, move),
        explain=explain,
    )
    if not task.answers:
        return Problem(task)
    lines = [line_from(view, move) for move in task.answers]
    return Problem(
        task,
        obvious=greediest(view),
        ahead=min(len(line.plies) for line in lines),
        given=say("fives-puzzle.endgame-given"),
        worked=sentences(_in_words(lines[0].plies), _ending(lines[0].end)),
        hide=frozenset({"sum"}),
        open_hands=True,
    )


def follow(match: Match, seat: int, move: Move, right: bool) -> Sequel:
    """Play the move, and return what follows it.

    After a wrong move, plays the reply that refutes it. After a right one, all up to the solver's next tile.
    """
    line = line_from(match.view(seat), move)
    later = line.plies[1:]
    match.play(seat, move)
    if not later:
        return Sequel()
    if not right:
        match.play(later[0].seat, later[0].move)
        return Sequel()
    until_next_tile = list(takewhile(lambda ply: ply.seat != seat or ply.move == PASS, later))
    for ply in until_next_tile:
        match.play(ply.seat, ply.move)
    more = match.state.live
    return Sequel(says=sentences(_in_words(until_next_tile), None if more else _ending(line.end)), more=more)
