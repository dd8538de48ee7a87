"""Going over a game for its slips and its bad luck, from each player's own view."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from asobikata.core.game import Event, Move, View
from asobikata.core.match import MatchOf
from asobikata.core.phrase import Phrase

from .coach import Choice, Slip, Thinking, chance_for
from .parts import Teachable

MOST_HANDS = 30  # The latest.
MOST_FINDINGS = 3  # In one hand, besides sure wins that were missed.
_AS_GOOD = 1.5  # Wins in a hundred.


class Decision(NamedTuple):
    hand: int
    turn: int  # How many moves of the hand came before it.
    view: View
    played: Move
    then: Sequence[Event]  # The rest of the hand, as this seat saw it.


class Finding(NamedTuple):
    decision: Decision
    slip: Slip[Move]


class Luck(NamedTuple):
    """A sound move that turned out badly."""

    decision: Decision
    says: Phrase


class Review:
    """It fills up as `work` goes on: the latest hand first, and in each hand the likeliest slip first."""

    def __init__(self, match: MatchOf[Teachable], seats: Sequence[int], most_hands: int = MOST_HANDS) -> None:
        self.match, self.seats = match, seats
        self.hands = range(len(match.hands))[-most_hands:]
        self.findings: list[Finding] = []
        self.lucks: list[Luck] = []
        self.progress = 0.0  # It reaches 1 only at the end.

    def work(self) -> Thinking[None]:
        bots, analysis = self.match.game.bots(), self.match.game.analysis()
        for done, hand in enumerate(reversed(self.hands)):
            suspects = []
            for decision in (each for seat in self.seats for each in decisions(self.match, hand, seat)):
                view, played = decision.view, decision.played
                has_choice = len({*view.moves, played}) > 1
                suspicion = (yield from bots.suspect(view, played, chance_for(view, 0))) if has_choice else None
                suspects.append((suspicion, decision))
                yield
            suspects.sort(key=lambda each: -(each[0] or 0))
            found = 0
            for number, (suspicion, decision) in enumerate(suspects):
                self.progress = (done + number / len(suspects)) / len(self.hands)
                view, played = decision.view, decision.played
                slip = None if suspicion is None else (yield from bots.weigh(view, played, chance_for(view, 0)))
                if slip and (found < MOST_FINDINGS or slip.is_certain):
                    self.findings.append(Finding(decision, slip))
                    found += 1
                elif not slip and (says := analysis.bad_luck(view, played, decision.then)):
                    self.lucks.append(Luck(decision, says))
                yield
        self.progress = 1

    def rank(self, finding: Finding) -> Thinking[dict[Move, Choice[Move]]]:
        """Return what each move would have cost. Moves that come to the same thing share a choice."""
        (_, _, view, played, _), slip = finding
        choices = yield from self.match.game.bots().rank(view, slip.better, chance_for(view, 1))
        as_played = choices[played].move if played in choices else played
        own = Choice(played, slip.cost, slip.margin)
        return {move: own if choice.move == as_played else choice for move, choice in choices.items()} | {played: own}

    def levels(self, seat: int) -> list[list[int]]:
        """Return, for each hand, how the seat stood at the deal and after every move."""
        game, found = self.match.game, []
        for hand in self.hands:
            states = [before.state for before in _moments(self.match, hand)]
            found.append([game.analysis().level(game.view(state, seat, [], [seat])) for state in states])
        return found


def is_about_as_good(choice: Choice[Move], slip: Slip[Move]) -> bool:
    if slip.is_certain:
        return choice.cost == 0 and choice.margin == 0
    return choice.cost <= max(_AS_GOOD, choice.margin) and choice.cost < slip.cost / 2


def _moments(match: MatchOf[Teachable], hand: int) -> Iterator[MatchOf[Teachable]]:
    """Yield one match at the deal of that hand, and again after each move."""
    replay = match.rewound(hand, 0)
    yield replay
    for turn in list(match.hands[hand].turns):
        replay.play(*turn)
        yield replay


def decisions(match: MatchOf[Teachable], hand: int, seat: int) -> Iterator[Decision]:
    history = match.rewound(hand).view(seat).history
    before = None
    for turn, now in enumerate(_moments(match, hand), -1):
        if before and (played := _choice_made(before, now)):
            yield Decision(hand, turn, before, played, history[turn + 1 :])
        before = now.view(seat) if now.moves(seat) else None


def _choice_made(before: View, after: MatchOf[Teachable]) -> Move | None:
    """Return what the view's seat did at the latest move, if anything. Letting a call go by is something."""
    latest, out_of_turn = after.events[-1], after.game.out_of_turn
    if latest.seat == before.seat:
        return latest.move
    if not out_of_turn or out_of_turn.is_call(latest.move):  # Being beaten to a call is no slip.
        return None
    could_call = any(map(out_of_turn.is_call, before.moves))
    can_still_call = any(map(out_of_turn.is_call, after.moves(before.seat)))
    return out_of_turn.decline if could_call and not can_still_call else None
