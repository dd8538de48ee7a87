"""Tasks about deal sizes, laps and places."""

from asobikata.core.errors import Illegal
from asobikata.core.phrase import Phrase, Seat, say, sentences, written_sum
from asobikata.learn.tasks import Task, WrongNumber, number_task

from .. import describe
from ..rules.pieces import NUMBER
from ..rules.standings import DEAL_SIZES, SIZE_STEP, Standings
from ..view import View
from .asking import DobonAsk, Question

_LAPS_FORGOTTEN = 3  # How many counts below a player's laps get a reply of their own.


def _before_the_hand(view: View, with_points: bool = False) -> Standings:
    if bool(view.standings.points) != with_points:
        raise Illegal("dobon-task.not-here")
    return view.result.before if view.result else view.standings


def _how_it_went(view: View, seat: int) -> Phrase:
    role = view.result.role(seat) if view.result else "bystander"
    if role == "winner":
        return say("dobon-task.standing-winner", who=Seat(seat))
    if role == "loser":
        return say("dobon-task.standing-loser", who=Seat(seat))
    return say("dobon-task.standing-bystander", who=Seat(seat))


def _how_points_went(view: View, seat: int) -> Phrase:
    assert view.result
    who, role = Seat(seat), view.result.role(seat)
    if view.rules.standings == "pips":
        left = [NUMBER[card] for hand in view.hands for card in sorted(hand or ())]
        gained = say("dobon-task.points-left", sum=written_sum(left or [0]))
        return gained if role == "winner" else say("dobon-task.points-stay", who=who)
    if role == "bystander":
        return say("dobon-task.standing-bystander", who=who)
    return say("dobon-task.point-won" if role == "winner" else "dobon-task.point-lost", who=who)


def deal_size(ask: DobonAsk) -> Task[int]:
    view, seat = ask.view, ask.seat()
    before = _before_the_hand(view)
    was, now = before.deal_sizes[seat], view.standings.deal_sizes[seat]
    mistakes: list[WrongNumber] = []
    if was == DEAL_SIZES[0]:
        mistakes.append((was - SIZE_STEP, say("dobon-task.mistake-floor")))
    if was == DEAL_SIZES[-1]:
        mistakes.append((was + SIZE_STEP, say("dobon-task.mistake-ceiling")))
    all_were_dealt = before.dealt[seat] == was  # One pack can be too few for a large table.
    return number_task(
        prompt=say("dobon-task.deal-size-dealt" if all_were_dealt else "dobon-task.deal-size", who=Seat(seat), was=was),
        idea=say("dobon-task.deal-size-idea"),
        pointer=_how_it_went(view, seat),
        answer=now,
        working=say("dobon-task.next-size", who=Seat(seat), n=now),  # Not the laps, which may be asked for next.
        mistakes=mistakes,
        hide=["standings"],
    )


def _laps(ask: DobonAsk) -> Task[int]:
    view, seat = ask.view, ask.seat()
    before = _before_the_hand(view)
    had, has = before.laps[seat], view.standings.laps[seat]
    too_few = [(laps, say("dobon-task.laps-kept")) for laps in range(max(0, had - _LAPS_FORGOTTEN), had)]
    has_lost = view.result is not None and view.result.loser == seat
    return number_task(
        prompt=say(
            "dobon-task.laps-lost" if has_lost else "dobon-task.laps",
            who=Seat(seat),
            was=before.deal_sizes[seat],
            laps=had,
        ),
        idea=say("dobon-task.laps-idea"),
        pointer=_how_it_went(view, seat),
        answer=has,
        working=sentences(describe.size_change(before, view.standings, seat), say("dobon-task.laps-are", n=has)),
        mistakes=[*too_few, (had, say("dobon-task.laps-idea"))],
        hide=["standings"],
    )


def _points(ask: DobonAsk) -> Task[int]:
    view, seat = ask.view, ask.seat()
    was, now = _before_the_hand(view, with_points=True).points[seat], view.standings.points[seat]
    if not view.result:
        raise Illegal("task.needs-result")
    if now < 0:
        raise Illegal("dobon-task.points-below")
    pointer = _how_points_went(view, seat)
    return number_task(
        prompt=say("dobon-task.points", who=Seat(seat), was=was),
        idea=say("dobon-house.wins" if view.rules.standings == "wins" else "dobon-house.pips"),
        pointer=pointer,
        answer=now,
        working=sentences(pointer, say("dobon-table.has-points", who=Seat(seat), n=now)),
        hide=["standings"],
    )


def _ranking_idea(view: View) -> Phrase:
    return say("dobon-task.place-points-idea" if view.standings.points else "dobon-task.place-idea")


def place(ask: DobonAsk) -> Task[int]:
    view, seat = ask.view, ask.seat()
    answer, idea = view.standings.places[seat], _ranking_idea(view)
    task = number_task(
        prompt=say("dobon-task.place", who=Seat(seat)),
        idea=idea,
        pointer=describe.standings(view),
        answer=answer,
        working=say("dobon-task.place-is", who=Seat(seat), place=describe.nth(answer)),
        mistakes=[(other, idea) for other in range(1, view.players + 1)],
        hide=["result"],
    )
    return task._replace(diagram="standings")


def _leader(ask: DobonAsk) -> Task[str]:
    leaders, listed = describe.leaders(ask.view.standings), describe.standings(ask.view)
    idea = _ranking_idea(ask.view)
    why = sentences(idea, say("dobon-task.leader-is", who=leaders))
    task = ask.player_choice(
        prompt=say("dobon-task.leader"), idea=idea, pointer=listed, right=leaders, why=why, hide=["result"]
    )
    return task._replace(
        explain=lambda choice: why if choice in task.answers else sentences(listed, why), diagram="standings"
    )


QUESTIONS: dict[str, Question] = {
    "deal-size": deal_size,
    "laps": _laps,
    "points": _points,
    "place": place,
    "leader": _leader,
}
