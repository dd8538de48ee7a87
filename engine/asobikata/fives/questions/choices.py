"""Tasks that are answered by picking tiles or choosing a button."""

from collections.abc import Callable

from ...errors import Illegal
from ...phrase import Phrase, Seat, say, sentences
from ...questions import Ask, Question, player_choice
from ...tasks import Task, choice_task, pick_task, yes_or_no
from .. import telling
from ..rules import Move, plays
from ..tiles import Tile, is_double, write_tile
from ..tips import fitting, points, ways
from ..view import View
from .moves import after, counted, gain, matching


def what_fits(view: View) -> Phrase:
    numbers = sorted({tip.number for tip in view.tips})
    return say("fives-task.fits", numbers=numbers) if numbers else say("fives-task.lead-idea")


def why_legal(view: View, _seat: int, move: Move) -> Phrase:
    return matching(view, move)


def why_turn(view: View) -> Phrase:
    last = view.history[-1]
    assert view.turn is not None
    return say(
        "fives-task.turn-stays" if last.seat == view.turn else "task.turn-next",
        last=Seat(last.seat),
        who=Seat(view.turn),
    )


def _pick(view: View, name: str, good: Callable[[Tile], bool], **details: object) -> Task:
    def explain(tile: Tile) -> Phrase:
        return say(f"fives-task.{name}-{'yes' if good(tile) else 'no'}", tile=write_tile(tile), **details)

    return pick_task(
        view, say(f"fives-task.{name}", **details), say(f"fives-task.{name}-idea", **details), good, explain
    )


def _playable(ask: Ask) -> Task:
    view: View = ask.view
    if not view.tips:
        raise Illegal("fives-task.needs-tile")

    def explain(tile: Tile) -> Phrase:
        if ends := fitting(view.tips, tile):
            return say("fives-task.playable-yes", tile=write_tile(tile), n=view.tips[ends[0]].number)
        return say("fives.fits-nowhere", tile=write_tile(tile), numbers=sorted({tip.number for tip in view.tips}))

    return pick_task(
        view, say("fives-task.playable"), what_fits(view), lambda tile: bool(fitting(view.tips, tile)), explain
    )


def _with(ask: Ask) -> Task:
    number = ask.number()
    return _pick(ask.view, "with", lambda tile: number in tile, n=number)


def _scorers(ask: Ask) -> Task:
    view: View = ask.view

    def best(tile: Tile) -> Move | None:
        return max(plays(view.rules.preset, view.tips, (tile,)), key=lambda move: gain(view, move), default=None)

    def explain(tile: Tile) -> Phrase:
        if move := best(tile):
            return sentences(say("fives-task.suppose", what=telling.where(move)), counted(view, move))
        return say("fives-task.cannot-go", tile=write_tile(tile))

    def good(tile: Tile) -> bool:
        return (move := best(tile)) is not None and gain(view, move) > 0

    return pick_task(view, say("fives-task.scorers"), say("fives-task.score-idea"), good, explain)


def _scores(ask: Ask) -> Task:
    view: View = ask.view
    move = ask.move() if ask.words else None
    tips = after(view, move) if move else view.tips
    prompt = say("fives-task.scores-after", what=telling.where(move)) if move else say("fives-task.scores")
    hide = [] if move else ["sum", "scores"]
    return yes_or_no(
        prompt,
        say("fives-task.points-idea"),
        say("fives-task.count-idea"),
        points(tips) > 0,
        telling.counting(tips),
        hide,
    )


def which_way(view: View, move: Move) -> Task:
    if len(ways(view.rules.preset, move.tile)) < 2 or move.end is None:
        raise Illegal("fives-task.needs-double")
    options = {"crosswise": move._replace(inline=False), "inline": move._replace(inline=True)}
    best = max(gain(view, option) for option in options.values())
    return choice_task(
        say("fives-task.which-way", tile=write_tile(move.tile)),
        say("fives-task.which-way-idea"),
        say("fives-task.which-way-pointer", n=move.tile[0], both=sum(move.tile)),
        {way: say(way) for way in options},
        [way for way, option in options.items() if 0 < gain(view, option) == best],
        lambda way: sentences(say("fives-task.suppose", what=telling.where(options[way])), counted(view, options[way])),
    )


def _winner(ask: Ask) -> Task:
    result = ask.view.result
    if not result:
        raise Illegal("task.needs-result")
    pips = [say("fives-task.pips-of", who=Seat(seat), n=n) for seat, n in enumerate(result.pips)]
    pointer = say("fives-task.pips-left", pips=pips)
    why = sentences(pointer if result.blocked else None, telling.settling(result))
    return player_choice(
        ask,
        say("fives-task.winner"),
        say("fives-task.winner-idea"),
        pointer,
        [result.winner],
        why,
        ["result", "scores"],
    )


def _leader(ask: Ask) -> Task:
    view: View = ask.view
    hands = [ask.visible_hand(seat) for seat in range(len(view.sizes))]
    doubles = sorted(tile for hand in hands for tile in hand if is_double(tile))
    if view.tips or not doubles or not view.rules.preset.double_leads or view.turn is None:
        raise Illegal("fives-task.needs-lead")
    why = say("fives-task.leader-is", who=Seat(view.turn), tile=write_tile(doubles[-1]))
    pointer = say("fives-task.leader-pointer", tiles=[write_tile(tile) for tile in doubles])
    return player_choice(
        ask, say("fives-task.leader"), say("fives-task.lead-idea"), pointer, [view.turn], why, ["turn"]
    )


QUESTIONS: dict[str, Question] = {
    "playable": _playable,
    "doubles": lambda ask: _pick(ask.view, "doubles", is_double),
    "with": _with,
    "scorers": _scorers,
    "scores": _scores,
    "which-way": lambda ask: which_way(ask.view, ask.move()),
    "winner": _winner,
    "leader": _leader,
}
