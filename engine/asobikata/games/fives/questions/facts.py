"""Tasks that are answered with a number: the scores, the box of tiles and the deal."""

from asobikata.core.names import check_count
from asobikata.core.phrase import Seat, say
from asobikata.learn.tasks import Task, number_task

from ..describe import group_of
from ..rules.pieces import TILES
from ..rules.presets import PLAYERS
from ..view import View
from .common import Ask, Question


def score_so_far(ask: Ask) -> Task[int]:
    who = Seat(ask.seat())
    score = ask.view.scores[who]
    return number_task(
        prompt=say("fives-task.total", who=who),
        idea=say("fives-task.total-idea"),
        pointer=say("fives-task.total-pointer"),
        answer=score,
        working=say("fives-task.total-is", who=who, n=score),
    )


def _to_target(ask: Ask) -> Task[int]:
    who = Seat(ask.seat())
    score, target = ask.view.scores[who], ask.view.rules.target
    need = max(0, ask.view.need(who))
    reached = say("fives-task.target-reached", score=score, target=target)
    return number_task(
        prompt=say("fives-task.to-target", who=who, target=target),
        idea=say("fives-task.to-target-idea", target=target),
        pointer=say("fives-task.to-target-pointer", score=score, target=target) if need else reached,
        answer=need,
        working=say("fives-task.to-target-is", score=score, target=target, n=need) if need else reached,
    )


def unseen_with(view: View, number: int) -> Task[int]:
    in_box = sum(number in tile for tile in TILES)
    unseen = sum(number in tile for tile in view.unseen)
    seen = in_box - unseen
    return number_task(
        prompt=say("fives-task.unseen", number=number),
        idea=say("fives-task.unseen-idea", number=number, all=in_box),
        pointer=say("fives-task.unseen-pointer", all=in_box, seen=seen),
        answer=unseen,
        working=say("fives-task.unseen-are", all=in_box, seen=seen, n=unseen),
    )


def _hand_size(ask: Ask) -> Task[int]:
    players = ask.number() if ask.words else ask.view.players
    check_count(players, PLAYERS)
    rules = ask.view.rules
    two, three, four = map(rules.hand_size, PLAYERS)
    group = group_of(players)
    working = say("fives-task.hand-size-is", players=group, n=rules.hand_size(players))
    return number_task(
        prompt=say("fives-task.hand-size", players=group),
        idea=say("fives-task.hand-size-agreed" if rules.dealt else "fives-task.hand-size-idea"),
        pointer=working if rules.dealt else say("fives-task.hand-size-pointer", two=two, three=three, four=four),
        answer=rules.hand_size(players),
        working=working,
    )


QUESTIONS: dict[str, Question] = {
    "to-target": _to_target,
    "unseen": lambda ask: unseen_with(ask.view, ask.number()),
    "hand-size": _hand_size,
}
