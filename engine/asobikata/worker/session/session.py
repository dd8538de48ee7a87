"""A game with its people and computers: whose hand is shown, and who moves next."""

from random import Random

from asobikata.core.game import Move, View
from asobikata.core.match import Match, SomeMatch
from asobikata.core.options import without_hand_limit
from asobikata.learn.coach import Thinking, advise
from asobikata.record import read, write

from .moments import at_moment
from .settings import DELAYS, Settings
from .waiting import Waiting, latest_chance, waiting


class Session:
    def __init__(self, match: SomeMatch, settings: Settings, seconds: int = 0) -> None:
        self.match = match
        self.settings = settings
        self.seconds = seconds  # Played so far.
        self.cursor: int | None = None  # The moment on show, while the players look back through the record.
        self.guest = False  # Somebody's record, which is not saved unless it is played on.
        self.people = settings.people
        self.computers = settings.computers
        self.holder: int | None = None  # Whose hand is shown. Nobody's, while the device is passed on.
        self._went_on_at: int | None = None
        self._consulted_at: int | None = None  # The number of moves at which no computer last wanted to act.
        self._start_afresh()

    @property
    def on_show(self) -> SomeMatch:
        return self.match if self.cursor is None else at_moment(self.match, self.cursor)

    @property
    def to_act(self) -> int | None:
        """The person whom the game cannot go on without."""
        turn = self.match.state.turn
        if turn is not None:
            return turn if turn in self.people else None
        return next((seat for seat in self.people if self.match.moves(seat)), None)

    @property
    def waiting(self) -> Waiting:
        return waiting(self.match, self.settings, self._went_on_at)

    @property
    def offers_go_on(self) -> bool:
        state = self.waiting
        if state != "anyone":
            return state == "chance"
        device_must_move_on = self.settings.hides_hands and self.holder not in (None, self.to_act)
        return bool(self.computers) or device_must_move_on

    def view(self, match: SomeMatch) -> View:
        """What may be on the screen of this match, or of an earlier moment of it."""
        if self.settings.learning or not self.people:
            return match.view(self.holder or 0, open_hands=True)
        if self.holder is None:
            return match.view_showing(0, ())
        return match.view_showing(self.holder, [self.holder] if self.settings.hides_hands else self.people)

    def delay(self, rng: Random) -> int | None:
        """Milliseconds until the computers should be asked for a move, if they should."""
        state = self.match.state
        if not state.live or not self.computers or self.cursor is not None or self.waiting != "no":
            return None
        if state.turn in self.computers or self._computers_may_cut_in:
            return rng.choice(DELAYS[self.settings.pace])
        return None

    def computers_go_first(self, seat: int, move: Move) -> bool:
        """Outside a race, a quick tap must not rob a computer of its call or jump-in."""
        ordinary_turn = seat == self.match.state.turn and not self._is_call(move)
        return self.settings.pace != "race" and self._computers_may_cut_in and ordinary_turn

    def consult(self, rng: Random, out_of_turn_only: bool = False) -> Thinking[bool]:
        """Lets one computer move, and returns whether any wanted to. A call goes first, and the one on turn last."""
        match, wishes = self.match, []
        for seat, level in self.computers.items():
            on_turn = seat == match.state.turn
            if not match.moves(seat) or (on_turn and out_of_turn_only):
                continue
            advice = yield from advise(match.game, match.view(seat), level, self.settings.seed)
            if advice.move:
                precedence = not self._is_call(advice.move), on_turn, rng.random()
                wishes.append((precedence, seat, advice.move))
        if not wishes:
            self._consulted_at = len(match.events)
            return False
        _, seat, move = min(wishes, key=lambda wish: wish[0])
        self.play(seat, move, rng)
        return True

    def play(self, seat: int, move: Move, rng: Random) -> None:
        self.match.play(seat, move, rng)
        self._end_if_time_is_up()
        self._pass_device()

    def go_on(self) -> None:
        self._went_on_at = latest_chance(self.match, self.settings)
        self._pass_device()

    def next_hand(self, rng: Random) -> None:
        if not self.match.state.live and not self.match.state.over:
            self.match.deal_shuffled(rng)
            self._start_afresh()

    def again(self, seed: int, rng: Random) -> None:
        """Begins another match with the same players and rules."""
        old = self.match
        headers = without_hand_limit(old.game.options, old.headers) if self.settings.minutes else old.headers
        self.match, self.seconds = Match(old.game, old.players, headers), 0
        self.settings = self.settings._replace(seed=seed)
        self.next_hand(rng)

    def play_on(self) -> None:
        """Makes a guest's record, up to the moment on show, a game of one's own."""
        if self.guest:
            self.match = self.on_show
            self.guest, self.cursor = False, None
            self.settings = self.settings._replace(learning=False)
            self._start_afresh()

    def last_own_move(self) -> tuple[int, int] | None:
        """The hand and turn of the latest move that a person made."""
        if not self.people:
            return None
        for hand in reversed(range(len(self.match.hands))):
            turns = self.match.hands[hand].turns
            for turn in reversed(range(len(turns))):
                if turns[turn].seat in self.people:
                    return hand, turn
        return None

    def undo(self) -> None:
        if found := self.last_own_move():
            hand, turn = found
            seat = self.match.hands[hand].turns[turn].seat
            self.match = self.match.rewound(hand, turn)
            self._start_afresh()
            self._consulted_at = len(self.match.events)  # It is the person's move again, as it was before.
            self.holder = None if self.settings.hides_hands else seat

    @property
    def _computers_may_cut_in(self) -> bool:
        """Whether they have yet to be asked, since the latest move, if they want to act out of turn."""
        return self.match.game.out_of_turn is not None and self._consulted_at != len(self.match.events)

    def _is_call(self, move: Move) -> bool:
        out_of_turn = self.match.game.out_of_turn
        return out_of_turn is not None and out_of_turn.is_call(move)

    def _start_afresh(self) -> None:
        self._went_on_at = self._consulted_at = None
        self.holder = None if self.settings.hides_hands else next(iter(self.people), 0)
        self._pass_device()

    def _pass_device(self) -> None:
        seat = self.to_act
        if seat is None or seat == self.holder:
            return
        if not self.settings.hides_hands:
            self.holder = seat
        elif not self.offers_go_on:  # Until then the one who moved may still look at what they drew.
            self.holder = None

    def _end_if_time_is_up(self) -> None:
        """A timed match ends with the hand in which its time runs out."""
        header, minutes = self.match.game.options.CLOCK_SETS, self.settings.minutes
        if header and minutes and not self.match.state.live and self.seconds >= 60 * minutes:
            self.match.headers[header] = len(self.match.hands)
            self.match = read(write(self.match))
