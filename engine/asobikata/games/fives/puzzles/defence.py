"""Themes about what the next player might hold."""

from collections.abc import Iterable

from asobikata.core.errors import Illegal
from asobikata.core.game import Deal
from asobikata.core.phrase import Phrase, say, sentences
from asobikata.core.redeal import with_pieces
from asobikata.learn.themes import Problem, Sequel

from ..questions.common import Ask, find_move
from ..questions.moves import best_reply, might_play, safe
from ..rules.ends import open_numbers
from ..rules.pieces import is_double
from ..rules.play import Move, plays
from ..view import Event, View
from .common import Match, greediest


def stuck_turns(view: View) -> list[Event]:
    """Return the first draw or the pass of each turn on which another player could not play at once."""
    stuck, still_drawing = [], None
    for event in view.history:
        if event.move.action != "play" and event.seat not in (view.seat, still_drawing):
            stuck.append(event)
        still_drawing = event.seat if event.move.action == "draw" else None
    return stuck


def check_play_goes_on(view: View) -> None:
    """Refuses a position near the end of the hand, where a bonus or a win would outweigh the task."""
    can_end_game = any(view.gain(move) >= view.need(view.seat) for move in view.moves)
    can_go_out = min(len(view.hand), view.sizes[view.next_seat]) < 2
    if not view.tips or not view.can_draw or can_go_out or can_end_game:
        raise Illegal("fives-puzzle.needs-middle")


def check_lead_is_no_clue(view: View, replies: Iterable[Move | None]) -> None:
    """Refuses a reply with a double above the lead: the highest leads, so a sharp solver can rule that out."""
    lead = view.laid[0].tile
    if view.rules.preset.double_leads and any(
        reply and is_double(reply.tile) and reply.tile > lead for reply in replies
    ):
        raise Illegal("fives-puzzle.needs-no-clues")


def play_with_reply(match: Match, seat: int, move: Move, reply: Move | None) -> Sequel | None:
    """Return what follows the move.

    Plays the move and the reply, if there is one, as though the next player held the tile for it.
    """
    if not reply:
        return None
    who = match.view(seat).next_seat
    supposed = with_pieces(Deal(match.state.hands, match.state.stock), who, [reply.tile])
    # From here the match no longer follows from its record. It is only drawn.
    match.state = match.state._replace(hands=supposed.hands, stock=supposed.stock)
    match.play(seat, move)
    match.play(who, reply)
    return Sequel()


def no_score(ask: Ask) -> Problem:
    view = ask.view
    check_play_goes_on(view)
    if stuck_turns(view):
        raise Illegal("fives-puzzle.needs-no-clues")
    check_lead_is_no_clue(view, (best_reply(view, move) for move in view.moves))
    given = say("fives-puzzle.any-unseen", who=view.next_seat)
    return Problem(safe(ask), obvious=greediest(view), ahead=2, given=given)


def score_against(match: Match, seat: int, move: Move, _right: bool) -> Sequel | None:
    return play_with_reply(match, seat, move, best_reply(match.view(seat), move))


def _lacking(view: View) -> list[int]:
    """Return the numbers that the next player was seen not to hold.

    Of the tiles that they drew, only the last had one.
    """
    match stuck_turns(view):
        case [only] if only.seat == view.next_seat and only.tips:
            return open_numbers(only.tips)
    raise Illegal("fives-puzzle.needs-one-draw", who=view.next_seat)


def _possible_reply(view: View, move: Move) -> Move | None:
    """Return a play that the next player might have after this move, and no double if another will do."""
    lacking = set(_lacking(view))
    may_hold = tuple(tile for tile in view.unseen if lacking.isdisjoint(tile))
    replies = plays(view.rules.preset, view.tips_after(move), may_hold)
    return min(replies, key=lambda reply: is_double(reply.tile), default=None)


def draw_tells(ask: Ask) -> Problem:
    view = ask.view
    check_play_goes_on(view)
    who, lacking = view.next_seat, _lacking(view)
    replies = {move: _possible_reply(view, move) for move in view.moves}
    check_lead_is_no_clue(view, replies.values())
    lacks = say("fives-puzzle.lacks", who=who, numbers=lacking)

    def explain(move: Move) -> Phrase:
        if reply := replies[move]:
            return sentences(lacks, might_play(view, move, reply))
        numbers = open_numbers(view.tips_after(move))
        others = [number for number in numbers if number not in lacking]
        rest = say("fives-puzzle.rest-seen", numbers=others, who=who) if others else None
        return sentences(lacks, rest, say("fives-puzzle.stuck", numbers=numbers, who=who))

    task = find_move(
        view,
        prompt=say("fives-puzzle.draw-tells", who=who),
        idea=say("fives-puzzle.draw-tells-idea"),
        good=lambda move: move.action == "play" and not replies[move],
        explain=explain,
    )
    given = say("fives-puzzle.drew-on", who=who, numbers=lacking)
    return Problem(task._replace(pointer=sentences(lacks, task.pointer)), obvious=greediest(view), given=given)


def play_against(match: Match, seat: int, move: Move, _right: bool) -> Sequel | None:
    return play_with_reply(match, seat, move, _possible_reply(match.view(seat), move))
