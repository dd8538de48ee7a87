"""Tasks that are answered by choosing a button."""

from asobikata.core.errors import Illegal
from asobikata.core.phrase import Phrase, Seat, say, sentences
from asobikata.learn.tasks import Task, choice_task, yes_or_no

from .. import describe
from ..rules.ends import points, ways
from ..rules.pieces import is_double, write_tile
from ..rules.scoring import side_of
from .common import Ask, Question, both_ways, check_led, named_play, trying


def _scores(ask: Ask) -> Task[str]:
    move = named_play(ask) if ask.words else None
    tips = ask.view.tips_after(move) if move else ask.view.tips
    check_led(tips)
    return yes_or_no(
        prompt=say("fives-task.scores-after", what=describe.placement_in(ask.view, move))
        if move
        else say("fives-task.scores"),
        idea=say("fives-task.points-idea"),
        pointer=say("fives-task.count-idea"),
        truth=points(tips) > 0,
        why=describe.counting(tips),
        hide=[] if move else ["sum", "scores"],
    )


def _which_way(ask: Ask) -> Task[str]:
    view, named = ask.view, ask.move()
    if len(ways(view.rules.preset, named.tile)) < 2 or named.end is None:
        raise Illegal("fives-task.needs-double")
    moves = {"crosswise": named._replace(inline=False), "inline": named._replace(inline=True)}
    most = max(map(view.gain, moves.values()))
    best = [way for way, move in moves.items() if most > 0 and view.gain(move) == most]

    def explain(way: str) -> Phrase:
        return sentences(trying(view, moves[way]), None if way in best else say("fives-task.which-way-other"))

    return choice_task(
        prompt=say("fives-task.which-way", tile=write_tile(named.tile)),
        idea=say("fives-task.which-way-idea"),
        pointer=both_ways(named.tile),
        labels={way: describe.way(move) for way, move in moves.items()},
        answers=best,
        explain=explain,
    )


def _winner(ask: Ask) -> Task[str]:
    result = ask.view.result
    if not result:
        raise Illegal("task.needs-result")
    each = [say("fives-task.pips-of", who=Seat(seat), n=pips) for seat, pips in enumerate(result.pips)]
    pips_left = say("fives-task.pips-left", pips=each)
    return ask.player_choice(
        prompt=say("fives-task.winner"),
        idea=sentences(say("fives-task.winner-idea"), say("fives-task.winner-teams") if result.teams else None),
        pointer=pips_left,
        right=[None] if result.winner is None else side_of(result.winner, result.teams),
        why=sentences(pips_left if result.blocked else None, describe.hand_winner(result)),
        hide=["result", "scores"],
    )


def _leader(ask: Ask) -> Task[str]:
    view = ask.view
    hands = [ask.visible_hand(seat) for seat in range(view.players)]
    doubles = sorted(tile for hand in hands for tile in hand if is_double(tile))
    if view.tips or not doubles or not view.rules.preset.double_leads or view.turn is None:
        raise Illegal("fives-task.needs-lead")
    return ask.player_choice(
        prompt=say("fives-task.leader"),
        idea=say("fives-task.lead-idea"),
        pointer=say("fives-task.leader-pointer", tiles=list(map(write_tile, doubles))),
        right=[view.turn],
        why=say("fives-task.leader-is", who=Seat(view.turn), tile=write_tile(max(doubles))),
        hide=["turn"],
    )


QUESTIONS: dict[str, Question] = {"scores": _scores, "which-way": _which_way, "winner": _winner, "leader": _leader}
