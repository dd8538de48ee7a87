"""Chooses the moves of a game that are worth a step."""

from collections.abc import Iterator
from typing import NamedTuple

from asobikata.core.errors import Refusal
from asobikata.core.game import Move
from asobikata.games import SomeMatch, game_named
from asobikata.games.authoring import Moment
from asobikata.learn.questions import pose
from asobikata.learn.review import decisions
from asobikata.learn.tasks import SomeTask

_MOST_MOMENTS = 6  # Besides the ends of the first and the last hand.
_HANDS_SEARCHED, _MOVES_SEARCHED = 30, 500  # From the start of the game, and of each hand.


class When(NamedTuple):
    hand: int
    turn: int  # How many moves of the hand came before.


def task_at(match: SomeMatch, seat: int, words: str) -> SomeTask | None:
    try:
        return pose(match, seat, words)
    except Refusal:
        return None


def choose(match: SomeMatch, seat: int) -> dict[When, Moment]:
    """Return the moments for that player's lesson, in their order."""
    chosen: dict[When, Moment] = {}
    for when, moment in sorted(_candidates(match, seat), key=lambda each: -each[1].worth):
        is_new = when not in chosen and all(moment.heading != other.heading for other in chosen.values())
        if is_new and len(chosen) < _MOST_MOMENTS and _is_fair(match, seat, when, moment):
            chosen[when] = moment
    for when, ending in _endings(match, seat):
        chosen[when] = chosen.get(when, ending)._replace(then=ending.then, then_rule=ending.then_rule)
    return dict(sorted(chosen.items()))


def best_moment(match: SomeMatch, seat: int) -> Moment | None:
    """Return the most that any move from this position could teach that player, if its task can be set."""
    of_move, view = game_named(match.game.name).authoring().moments, match.view(seat)
    moments = [each for move in match.moves(seat) for each in of_move(view, move)] if of_move else []
    sound = [each for each in moments if not each.is_missed and task_at(match, seat, each.task)]
    return max(sound, key=lambda each: each.worth, default=None)


def _candidates(match: SomeMatch, seat: int) -> Iterator[tuple[When, Moment]]:
    if of_move := game_named(match.game.name).authoring().moments:
        for hand in range(len(match.hands))[:_HANDS_SEARCHED]:
            for decision in decisions(match.rewound(hand, _MOVES_SEARCHED), hand, seat):
                yield from ((When(hand, decision.turn), each) for each in of_move(decision.view, decision.played))


def _endings(match: SomeMatch, seat: int) -> Iterator[tuple[When, Moment]]:
    if not (ending := game_named(match.game.name).authoring().ending):
        return
    ended = [at for at, hand in enumerate(match.hands[: -1 if match.state.live else None]) if hand.turns]
    for hand in {*ended[:1], *ended[-1:]}:
        yield When(hand, len(match.hands[hand].turns) - 1), ending(match.rewound(hand).view(seat))


def _is_fair(match: SomeMatch, seat: int, when: When, moment: Moment) -> bool:
    """Return whether its task can be set, agrees with the game, and has no answer that shows a piece too soon."""
    before, played = match.rewound(*when), match.hands[when.hand].turns[when.turn].move
    if not (task := task_at(before, seat, moment.task)):
        return False
    if task.kind != "move":
        return not (moment.is_missed and _can_call(match.rewound(when.hand, when.turn + 1), seat))

    def shows_too_much(move: Move) -> bool:
        tried = before.copy()
        tried.play(seat, move)
        return not tried.state.live or tried.state.stock != before.state.stock

    is_last = when.turn == len(match.hands[when.hand].turns) - 1 and not match.rewound(when.hand).state.live
    others = [move for move in task.answers if move != played]
    return (played in task.answers) != moment.is_missed and (is_last or not any(map(shows_too_much, others)))


def _can_call(match: SomeMatch, seat: int) -> bool:
    out_of_turn = match.game.out_of_turn
    return out_of_turn is not None and any(map(out_of_turn.is_call, match.moves(seat)))
