"""People and computers round one device: whose hand is shown, when the game waits, and when a computer moves."""

from random import Random
from typing import Any, NamedTuple

from ..coach import Thinking, advise
from ..game import Move, part
from ..match import Match
from ..record import read
from ..record.writer import write_hand, write_headers

PERSON = "person"
PACES = ("calm", "quick", "race")
# Milliseconds before a computer acts. In a race it is a person's reaction time, whatever it holds.
_DELAYS = {"calm": (1000, 1001), "quick": (120, 121), "race": (1100, 2400)}


class Settings(NamedTuple):
    seats: tuple[str, ...]  # `PERSON`, or a computer's level.
    seed: int  # The computers'. It has nothing to do with the deals.
    pace: str = "calm"
    secret: bool = False  # Several people hide their hands between turns.
    learning: bool = False  # All hands lie open, and each move shows its sum beforehand.
    minutes: int = 0


class Sitting:
    def __init__(self, match: Match, settings: Settings, seconds: int = 0) -> None:
        self.match = match
        self.settings = settings
        self.seconds = seconds  # Played so far.
        self.cursor: int | None = None  # The moment on show, while the players look back through the record.
        self.guest = False  # Somebody's record, which is not saved unless it is played on.
        self.people = [seat for seat, kind in enumerate(settings.seats) if kind == PERSON]
        self.computers = [seat for seat, kind in enumerate(settings.seats) if kind != PERSON]
        self.holder: int | None = None  # Whose hand is shown. Nobody's, while the device is passed on.
        self._written: list[str] = []  # Each finished hand, so that saving a long match stays quick.
        self.settle()

    def settle(self) -> None:
        """Start afresh from the match as it now stands."""
        self._waved_on = self._consulted = -1
        del self._written[max(0, len(self.match.hands) - 1) :]
        self.holder = None if self._secret else (self.people or [0])[0]
        self._pass_device()

    @property
    def record(self) -> str:
        match = self.match
        self._written += [write_hand(match, hand) for hand in match.hands[len(self._written) : -1]]
        return write_headers(match) + "".join(self._written) + write_hand(match, match.hands[-1])

    @property
    def _secret(self) -> bool:
        return self.settings.secret and len(self.people) > 1

    @property
    def to_act(self) -> int | None:
        """The person whom the game cannot go on without."""
        turn = self.match.state.turn
        if turn is not None:
            return turn if turn in self.people else None
        return next((seat for seat in self.people if self.match.moves(seat)), None)

    @property
    def _last_news(self) -> int:
        """The latest move that could give a person something new to do: any but a computer's draw."""
        events = self.match.events
        at = len(events)
        while at and events[at - 1].seat in self.computers and events[at - 1].move.action == "draw":
            at -= 1
        return at

    @property
    def paused(self) -> bool:
        """Whether the computers wait for people who might act out of turn. It never depends on a hidden hand."""
        state, is_call = self.match.state, self.match.game.is_call
        if not is_call or not state.live or self.settings.pace == "race":
            return False
        if state.turn is None:
            return self.to_act is not None
        if self._waved_on == self._last_news:
            return False
        if len(self.people) != 1:
            return bool(self.people)
        moves = self.match.moves(self.people[0])
        return any(map(is_call, moves)) if state.turn in self.people else bool(moves)

    @property
    def offers_go_on(self) -> bool:
        if not self.paused or self.match.state.turn is None:
            return False
        if len(self.people) == 1:
            return self.to_act is None
        return bool(self.computers) or (self._secret and self.holder not in (None, self.to_act))

    def delay(self, rng: Random) -> int | None:
        """How long until the computers should be asked for a move, if they should."""
        state = self.match.state
        if not state.live or not self.computers or self.cursor is not None or self.paused:
            return None
        if state.turn in self.computers or (self.match.game.is_call and self._consulted != len(self.match.events)):
            return rng.randrange(*_DELAYS[self.settings.pace])
        return None

    def go_on(self) -> None:
        self._waved_on = self._last_news
        self._pass_device()

    def play(self, seat: int, move: Move, rng: Random) -> None:
        self.match.play(seat, move, rng)
        self._watch_clock()
        self._pass_device()

    def consult(self, rng: Random, out_of_turn_only: bool = False) -> Thinking[bool]:
        """Let one computer move, if any wants to: a call first, then a jump-in, then the one on turn."""
        match, wishes = self.match, []
        turn, is_call = match.state.turn, match.game.is_call
        for seat in self.computers:
            if match.moves(seat) and not (out_of_turn_only and seat == turn):
                level, seed = self.settings.seats[seat], self.settings.seed
                move, _ = yield from advise(match.game.name, match.view(seat), level, seed)
                if move:
                    wishes.append((not (is_call and is_call(move)), seat == turn, rng.random(), seat, move))
        if not wishes:
            self._consulted = len(match.events)
            return False
        *_, seat, move = min(wishes)
        self.play(seat, move, rng)
        return True

    def computers_go_first(self, seat: int, move: Move) -> bool:
        """Outside a race, a quick tap must not rob a computer of its call or jump-in."""
        is_call = self.match.game.is_call
        unasked = self.settings.pace != "race" and self._consulted != len(self.match.events)
        return bool(is_call and unasked and seat == self.match.state.turn and not is_call(move))

    def next_hand(self, rng: Random) -> None:
        if not self.match.state.live and not self.match.state.over:
            self.match.deal_shuffled(rng)
            self.settle()

    def last_own_move(self) -> tuple[int, int] | None:
        """The hand and turn of the latest move that a person made."""
        for hand in range(len(self.match.hands) - 1, -1, -1) if self.people else ():
            turns = self.match.hands[hand].turns
            for at in range(len(turns) - 1, -1, -1):
                if turns[at].seat in self.people:
                    return hand, at
        return None

    def undo(self) -> None:
        if found := self.last_own_move():
            seat = self.match.hands[found[0]].turns[found[1]].seat
            self.match = self.match.rewound(*found)
            self.settle()
            self._consulted = len(self.match.events)  # It is the person's move again, as it was before.
            self.holder = None if self._secret else seat

    def view(self, match: Match) -> Any:
        """What may be on the screen: the holder's view, with any hands that lie open."""
        seats = range(len(match.players))
        if self.settings.learning or not self.people or not match.state.live:
            return match.view(self.holder or 0, open_hands=True)
        if self.holder is None:
            views = [match.view(seat) for seat in seats]
            history = tuple(views[event.seat - 1].history[at] for at, event in enumerate(match.events))
            return views[0]._replace(hands=(None,) * len(seats), history=history, moves=())
        view = match.view(self.holder)
        if self._secret or len(self.people) == 1:
            return view
        return view._replace(hands=tuple(match.state.hands[seat] if seat in self.people else None for seat in seats))

    def _pass_device(self) -> None:
        seat = self.to_act
        if seat is None or seat == self.holder:
            return
        if not self._secret:
            self.holder = seat
        elif not self.offers_go_on:  # Until then the one who moved may still look at what they drew.
            self.holder = None

    def _watch_clock(self) -> None:
        """A timed match ends with the hand in which its time runs out."""
        header, minutes = part(self.match.game.name, "options").CLOCK_SETS, self.settings.minutes
        if header and minutes and not self.match.state.live and self.seconds >= 60 * minutes:
            self.match.headers[header] = len(self.match.hands)
            self.match = read(self.record)
