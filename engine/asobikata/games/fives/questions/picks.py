"""Tasks that are answered by picking tiles of the hand."""

from asobikata.core.phrase import Phrase, say
from asobikata.learn.tasks import Task, pick_task

from ..rules.ends import fitting, open_numbers
from ..rules.pieces import Tile, is_double, write_tile
from ..rules.play import Move, plays
from .common import Ask, Question, check_led, trying, what_fits


def _playable(ask: Ask) -> Task[Tile]:
    tips = ask.view.tips
    check_led(tips)

    def explain(tile: Tile) -> Phrase:
        if ends := fitting(tips, tile):
            return say("fives-task.playable-yes", tile=write_tile(tile), n=tips[ends[0]].number)
        return say("fives.fits-nowhere", tile=write_tile(tile), numbers=open_numbers(tips))

    return pick_task(
        ask.view.hand,
        prompt=say("fives-task.playable"),
        idea=what_fits(ask.view),
        good=lambda tile: bool(fitting(tips, tile)),
        explain=explain,
    )


def _doubles(ask: Ask) -> Task[Tile]:
    def explain(tile: Tile) -> Phrase:
        return say("fives-task.doubles-yes" if is_double(tile) else "fives-task.doubles-no", tile=write_tile(tile))

    prompt, idea = say("fives-task.doubles"), say("fives-task.doubles-idea")
    return pick_task(ask.view.hand, prompt=prompt, idea=idea, good=is_double, explain=explain)


def _with(ask: Ask) -> Task[Tile]:
    number = ask.number()

    def good(tile: Tile) -> bool:
        return number in tile

    def explain(tile: Tile) -> Phrase:
        return say("fives-task.with-yes" if good(tile) else "fives-task.with-no", tile=write_tile(tile), n=number)

    prompt, idea = say("fives-task.with", n=number), say("fives-task.with-idea")
    return pick_task(ask.view.hand, prompt=prompt, idea=idea, good=good, explain=explain)


def _scorers(ask: Ask) -> Task[Tile]:
    view = ask.view
    if not view.moves:  # Who may lead, and with what, is not a matter of this hand alone.
        check_led(view.tips)

    def best_play(tile: Tile) -> Move | None:
        found = [move for move in plays(view.rules.preset, view.tips, view.hand) if move.tile == tile]
        return max(found, key=view.gain, default=None)

    def good(tile: Tile) -> bool:
        move = best_play(tile)
        return move is not None and view.gain(move) > 0

    def explain(tile: Tile) -> Phrase:
        move = best_play(tile)
        return trying(view, move) if move else say("fives-task.cannot-go", tile=write_tile(tile))

    prompt, idea = say("fives-task.scorers"), say("fives-task.score-idea")
    return pick_task(view.hand, prompt=prompt, idea=idea, good=good, explain=explain)


QUESTIONS: dict[str, Question] = {"playable": _playable, "doubles": _doubles, "with": _with, "scorers": _scorers}
