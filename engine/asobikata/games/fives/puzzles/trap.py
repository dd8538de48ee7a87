"""Two moves: play so as to score next turn, whichever unseen tile the other player answers with. Then score."""

from typing import NamedTuple

from asobikata.core.errors import Illegal
from asobikata.core.phrase import Phrase, say, sentences
from asobikata.learn.themes import Problem, Sequel

from .. import describe
from ..questions import moves
from ..questions.common import Ask, find_move
from ..rules.arms import name_of_end
from ..rules.ends import points
from ..rules.pieces import is_double
from ..rules.play import Move, plays, tips_after
from ..view import View
from .common import Match, greediest
from .defence import check_lead_is_no_clue, check_play_goes_on, play_with_reply, stuck_turns


class Reply(NamedTuple):
    """A play that the other player might make, and where it leaves the solver."""

    move: Move
    then: View  # Its table, the solver's hand and her plays are those after the reply. Nothing else is.

    @property
    def scores(self) -> int:
        return points(self.then.tips)

    @property
    def allows(self) -> int:
        """The most that the solver can score next."""
        return max(map(self.then.gain, self.then.moves), default=0)

    @property
    def scorers(self) -> list[Move]:
        """The solver's plays that score next."""
        return list(filter(self.then.gain, self.then.moves))


def replies(view: View, move: Move) -> list[Reply]:
    """Return the plays of unseen tiles after this move, and just one of those that leave the same ends."""
    preset, tips, found = view.rules.preset, view.tips_after(move), dict[object, Reply]()
    kept = tuple(tile for tile in view.hand if tile != move.tile)
    hands = tuple(kept if seat == view.seat else None for seat in range(view.players))
    for reply in plays(preset, tips, view.unseen):
        left = tips_after(preset, tips, reply)
        then = view._replace(
            hands=hands, laid=(*view.laid, move, reply), tips=left, moves=tuple(plays(preset, left, kept))
        )
        found.setdefault((reply.tile, *sorted(left)), Reply(reply, then))
    return list(found.values())


def best_reply(view: View, move: Move) -> Reply:
    """Return a reply that stops the solver from scoring, if any does; and of those the one that gains the most on her.

    Among equals it is the one that leaves her the most ways to go wrong.
    """

    def merit(reply: Reply) -> tuple[bool, int, int, bool]:
        wrong = len(reply.then.moves) - len(reply.scorers)
        return not reply.allows, reply.scores - reply.allows, wrong, not is_double(reply.move.tile)

    return max(replies(view, move), key=merit)


def _placement(view: View, move: Move, reply: Reply) -> Phrase:
    return describe.placement(reply.move, name_of_end((*view.laid, move), view.tips_after(move), reply.move.end))


def _check_a_reply_comes(view: View) -> None:
    """Refuses a position unless each move is sure to be answered, by a tile that does not end the game."""
    check_play_goes_on(view)
    who = view.next_seat
    can_have_any = view.players == 2 and not view.rules.reserve and len(view.unseen) == view.stock + view.sizes[who]
    if not can_have_any or not view.moves or view.moves[0].action != "play":
        raise Illegal("fives-puzzle.needs-reply")
    if stuck_turns(view):
        raise Illegal("fives-puzzle.needs-no-clues")
    for move in view.moves:
        gains = [reply.scores for reply in replies(view, move)]
        if not gains or max(gains) >= view.need(who):
            raise Illegal("fives-puzzle.needs-reply")
    check_lead_is_no_clue(view, (best_reply(view, move).move for move in view.moves))


def pose(ask: Ask) -> Problem:
    view, who = ask.view, ask.view.next_seat
    _check_a_reply_comes(view)

    def explain(move: Move) -> Phrase:
        reply = best_reply(view, move)
        if reply.allows:
            return say("fives-puzzle.trap-set", who=who)
        return sentences(moves.might_play(view, move, reply.move), say("fives-puzzle.trap-fails"))

    task = find_move(
        view,
        prompt=say("fives-puzzle.trap", who=who),
        idea=say("fives-puzzle.trap-idea"),
        good=lambda move: best_reply(view, move).allows > 0,
        explain=explain,
    )
    return Problem(
        task,
        obvious=greediest(view),
        ahead=3,
        given=say("fives-puzzle.any-unseen", who=who),
        worked=_worked(view, task.answers[0]) if task.answers else None,
    )


def _worked(view: View, move: Move) -> Phrase:
    """Return the move, and a score for each reply to it."""

    def line(reply: Reply) -> Phrase:
        answer = describe.placement_in(reply.then, max(reply.scorers, key=reply.then.gain))
        what = _placement(view, move, reply)
        return say("fives-puzzle.trap-line", who=view.next_seat, what=what, answer=answer, n=reply.allows)

    found = replies(view, move)
    fit = say("fives-puzzle.fit", n=len({reply.move.tile for reply in found}))
    return sentences(describe.move(move, view), fit, *map(line, found))


def follow(match: Match, seat: int, move: Move, right: bool) -> Sequel:
    """Play the move and the best reply, as though the other player held the tile for it, and return what follows."""
    view = match.view(seat)
    reply = best_reply(view, move)
    play_with_reply(match, seat, move, reply.move)
    says = say("fives-puzzle.trap-reply", who=view.next_seat, what=_placement(view, move, reply))
    return Sequel(says, more=True) if right else Sequel()


def score(ask: Ask) -> Problem:
    return Problem(moves.score(ask))
