"""Themes that rest on counting the unseen tiles."""

from collections.abc import Callable

from asobikata.core.errors import Illegal
from asobikata.core.phrase import Phrase, say, sentences
from asobikata.learn.themes import Problem

from ..questions.common import Ask, check_led, find_move
from ..questions.facts import unseen_with
from ..rules.ends import fitting, open_numbers, points
from ..rules.pieces import Tile, write_tile
from ..rules.play import Move, plays, tips_after
from ..view import View
from .common import greediest

_MOST_NAMED = 4


def unseen(ask: Ask) -> Problem:
    view = ask.view
    check_led(view.tips)
    number = view.tips[0].number
    if number_of_tiles := sum(number in tile for tile in view.hand):
        forgets_own = sum(number in tile for tile in view.unseen) + number_of_tiles
        return Problem(unseen_with(view, number), obvious=forgets_own, hide=frozenset({"sum", "news"}))
    return Problem(unseen_with(view, number), hide=frozenset({"sum", "news"}))


def _check_choice(view: View) -> None:
    """Refuses a position in which points would outweigh the task."""
    check_led(view.tips)
    if len(view.hand) < 2 or len(set(map(view.gain, view.moves))) != 1 or view.moves[0].action != "play":
        raise Illegal("fives-puzzle.needs-equal")


def _fewest(
    view: View, tiles_after: Callable[[Move], list[Tile]], prompt: Phrase, idea: Phrase, counted: str, none: str
) -> Problem:
    """Return the task of leaving the fewest such tiles. `counted` is the wording for some, and `none` for none."""
    least = min(len(tiles_after(move)) for move in view.moves)

    def explain(move: Move) -> Phrase:
        tiles = list(map(write_tile, tiles_after(move)))
        if not tiles:
            return say(none, who=view.next_seat)
        named = say("fives-puzzle.they-are", tiles=tiles) if len(tiles) <= _MOST_NAMED else None
        verdict = say("fives-puzzle.fewest" if len(tiles) == least else "fives-puzzle.fewer")
        return sentences(say(counted, n=len(tiles), who=view.next_seat), named, verdict)

    task = find_move(view, prompt=prompt, idea=idea, good=lambda move: len(tiles_after(move)) == least, explain=explain)
    return Problem(task, obvious=greediest(view), ahead=2, hide=frozenset({"news"}))


def fewest_replies(ask: Ask) -> Problem:
    view = ask.view
    _check_choice(view)

    def replies(move: Move) -> list[Tile]:
        return [tile for tile in view.unseen if fitting(view.tips_after(move), tile)]

    prompt, idea = say("fives-puzzle.fewest-replies"), say("fives-puzzle.suit-idea")
    return _fewest(view, replies, prompt, idea, "fives-puzzle.fit", "fives-puzzle.none-fit")


def save_the_game(ask: Ask) -> Problem:
    view, who = ask.view, ask.view.next_seat
    preset, need = view.rules.preset, view.need(who)
    if view.sizes[who] < 2 or any(view.gain(move) >= view.need(view.seat) for move in view.moves):
        raise Illegal("fives-puzzle.needs-middle")
    _check_choice(view)

    def winners(move: Move) -> list[Tile]:
        tips = view.tips_after(move)
        return sorted(
            {each.tile for each in plays(preset, tips, view.unseen) if points(tips_after(preset, tips, each)) >= need}
        )

    key = "fives-puzzle.save" if all(map(winners, view.moves)) else "fives-puzzle.save-for-sure"
    prompt, idea = say(key, who=who, n=need), say("fives-puzzle.save-idea", who=who, n=need)
    return _fewest(view, winners, prompt, idea, "fives-puzzle.win", "fives-puzzle.none-win")


def block(ask: Ask) -> Problem:
    view = ask.view
    check_led(view.tips)

    def still_fit(move: Move) -> list[Tile]:
        return [
            tile for tile in (*view.unseen, *view.hand) if tile != move.tile and fitting(view.tips_after(move), tile)
        ]

    def explain(move: Move) -> Phrase:
        if tiles := still_fit(move):
            return say("fives-puzzle.still-fits", tile=write_tile(tiles[0]))
        draws = say("fives-puzzle.draws-all", who=view.next_seat) if view.can_draw else None
        return sentences(say("fives-puzzle.all-down", numbers=open_numbers(view.tips_after(move))), draws)

    task = find_move(
        view,
        prompt=say("fives-puzzle.block"),
        idea=say("fives-puzzle.block-idea"),
        good=lambda move: move.action == "play" and len(view.hand) > 1 and not still_fit(move),
        explain=explain,
    )
    return Problem(task, obvious=greediest(view), hide=frozenset({"news"}))
