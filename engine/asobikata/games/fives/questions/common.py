"""What the questions and the puzzles of Fives share."""

from collections.abc import Callable

from asobikata.core.errors import Illegal
from asobikata.core.phrase import Phrase, say, sentences
from asobikata.learn import ask
from asobikata.learn.tasks import SomeTask, Task, move_task

from .. import describe
from ..rules.ends import Tips, open_numbers
from ..rules.pieces import Tile, write_tile
from ..rules.play import Move, State
from ..view import Event, View

Ask = ask.Ask[Tile, Move, State, Event, View]
Question = Callable[[Ask], SomeTask]


def find_move(
    view: View, *, prompt: Phrase, idea: Phrase, good: Callable[[Move], bool], explain: Callable[[Move], Phrase]
) -> Task[Move]:
    """Return the task of making any good move of the view's."""
    return move_task(
        view.moves, prompt=prompt, idea=idea, good=good, explain=explain, pieces=_tiles_laid, name_piece=describe.piece
    )


def _tiles_laid(move: Move) -> list[Tile]:
    return [move.tile] if move.action == "play" else []


def named_play(ask: Ask) -> Move:
    """Return the play that the author names. Refuses a draw or a pass."""
    move = ask.move()
    if move.action != "play":
        raise Illegal("fives-task.needs-play")
    return move


def check_led(tips: Tips) -> None:
    if not tips:
        raise Illegal("fives-task.needs-tile")


def lead_idea(view: View) -> Phrase:
    if not view.rules.preset.double_leads:
        return say("fives-task.any-lead-idea")
    return say("fives-task.drawn-lead-idea" if view.history else "fives-task.lead-idea")


def play_idea(view: View) -> Phrase:
    return say("fives-task.play-idea") if view.tips else lead_idea(view)


def what_fits(view: View) -> Phrase:
    return say("fives-task.fits", numbers=open_numbers(view.tips)) if view.tips else lead_idea(view)


def why_allowed(view: View, move: Move) -> Phrase:
    """Return why a legal move is legal."""
    if move.action != "play":
        if not view.tips:
            return say("fives-task.why-draw-first")
        return say("fives-task.why-draw") if move.action == "draw" else say("fives-task.why-pass")
    tile = write_tile(move.tile)
    if move.end is None:
        if not view.rules.preset.double_leads:
            return say("fives-task.why-any", tile=tile)
        return say("fives-task.why-drawn" if view.history else "fives-task.why-lead", tile=tile)
    covered, now = view.tips[move.end], view.tips_after(move)[move.end]
    return say("fives-task.why-play", tile=tile, n=covered.number, now=now.number)


def what_it_scores(view: View, move: Move) -> Phrase:
    """Return the count after a play and its points; or why a draw or pass is right."""
    return describe.counting(view.tips_after(move)) if move.action == "play" else why_allowed(view, move)


def against_best(view: View, move: Move, most: int) -> Phrase:
    """Return what the move scores, and that there is more to be had if it scores but falls short of `most`."""
    falls_short = 0 < view.gain(move) < most
    return sentences(what_it_scores(view, move), say("fives-task.more") if falls_short else None)


def trying(view: View, move: Move) -> Phrase:
    """Return what a play that has not been made would score.

    It may be a wrong one, so this never tells anyone to make it.
    """
    what, count = describe.placement_in(view, move), describe.written_count(view.tips_after(move))
    if gain := view.gain(move):
        return say("fives-task.if-scores", what=what, sum=count, n=gain)
    return say("fives-task.if-nothing", what=what, sum=count)


def both_ways(double: Tile) -> Phrase:
    """Return what the double counts crosswise, and what inline."""
    return say("fives-task.which-way-pointer", n=double[0], both=sum(double))
