"""Themes about what the next player might hold."""

from ...errors import Illegal
from ...match import Match
from ...phrase import Phrase, Seat, say, sentences
from ...puzzles import Problem, Sequel, suppose
from ...questions import Ask
from ...tasks import move_task
from .. import telling
from ..questions.moves import after, best_reply, gain, safe
from ..rules import Move, plays
from ..tiles import is_double
from ..view import View
from .sums import tile_of


def next_seat(view: View) -> Seat:
    return Seat((view.seat + 1) % len(view.sizes))


def greediest(view: View) -> Move | None:
    """The most points, and then the heaviest tile."""
    return max(view.moves, key=lambda move: (gain(view, move), sum(move.tile)), default=None)


def _stuck_turns(view: View) -> list[tuple[int, tuple[int, ...]]]:
    """Each turn on which another player could not play at once: who, and the numbers that were open."""
    turns, drawing = [], None
    for event in view.history:
        if event.move.action != "play" and event.seat not in (view.seat, drawing):
            turns.append((event.seat, tuple(sorted({tip.number for tip in event.tips}))))
        drawing = event.seat if event.move.action == "draw" else None
    return turns


def _check_play_goes_on(view: View) -> None:
    """A bonus or a win would outweigh the task."""
    ends_game = any(view.scores[view.seat] + gain(view, move) >= view.rules.target for move in view.moves)
    if not view.tips or not view.stock or min(len(view.hand), view.sizes[next_seat(view)]) < 2 or ends_game:
        raise Illegal("fives-puzzle.needs-middle")


def _nobody_was_dealt(view: View, reply: Move) -> bool:
    """The highest double leads, so a sharp solver can rule out the higher ones."""
    return view.rules.preset.double_leads and is_double(reply.tile) and reply.tile > view.table[0].tile


def no_score(ask: Ask) -> Problem:
    view: View = ask.view
    _check_play_goes_on(view)
    replies = [reply for move in view.moves if (reply := best_reply(view, move))]
    if _stuck_turns(view) or any(_nobody_was_dealt(view, reply) for reply in replies):
        raise Illegal("fives-puzzle.needs-no-tells")
    return Problem(safe(view), greediest(view), 2, say("fives-puzzle.any-unseen", who=next_seat(view)))


def _answered(match: Match, seat: int, move: Move, reply: Move | None) -> Sequel | None:
    if not reply:
        return None
    who = next_seat(match.view(seat))
    suppose(match, who, [reply.tile])
    match.play(seat, move)
    match.play(who, reply)
    return Sequel(match)


def score_against(match: Match, seat: int, move: Move, _right: bool) -> Sequel | None:
    return _answered(match, seat, move, best_reply(match.view(seat), move))


def _lacking(view: View) -> tuple[int, ...]:
    """The numbers that the next player was seen not to hold. Of the tiles that they drew, only the last had one."""
    turns = _stuck_turns(view)
    if len(turns) != 1 or turns[0][0] != next_seat(view) or not turns[0][1]:
        raise Illegal("fives-puzzle.needs-one-draw", who=next_seat(view))
    return turns[0][1]


def _possible_play(view: View, move: Move) -> Move | None:
    lacking = _lacking(view)
    tiles = tuple(tile for tile in view.unseen if tile[0] not in lacking and tile[1] not in lacking)
    replies = plays(view.rules.preset, after(view, move), tiles)
    return min(replies, key=lambda reply: is_double(reply.tile), default=None)


def draw_tells(ask: Ask) -> Problem:
    view: View = ask.view
    _check_play_goes_on(view)
    who, lacking = next_seat(view), _lacking(view)
    replies = {move: _possible_play(view, move) for move in view.moves}
    if any(reply and _nobody_was_dealt(view, reply) for reply in replies.values()):
        raise Illegal("fives-puzzle.needs-no-tells")
    lacks = say("fives-puzzle.lacks", who=who, numbers=lacking)

    def explain(move: Move) -> Phrase:
        if reply := replies[move]:
            return sentences(lacks, say("fives-task.safe-wrong", who=who, what=telling.where(reply)))
        ends = sorted({tip.number for tip in after(view, move)})
        others = [number for number in ends if number not in lacking]
        rest = say("fives-puzzle.rest-seen", numbers=others, who=who) if others else None
        return sentences(lacks, rest, say("fives-puzzle.stuck", numbers=ends, who=who))

    prompt, idea = say("fives-puzzle.draw-tells", who=who), say("fives-puzzle.draw-tells-idea")
    task = move_task(
        "fives", view, prompt, idea, lambda move: move.action == "play" and not replies[move], explain, tile_of
    )
    given = say("fives-puzzle.drew-on", who=who, numbers=lacking)
    return Problem(task._replace(pointer=sentences(lacks, task.pointer)), greediest(view), given=given)


def play_against(match: Match, seat: int, move: Move, _right: bool) -> Sequel | None:
    return _answered(match, seat, move, _possible_play(match.view(seat), move))
