"""A game with its people and computers: whose hand is shown, and who moves next."""

from __future__ import annotations

from collections.abc import Callable
from random import Random
from typing import TYPE_CHECKING

from asobikata.core.game import Move, State, View
from asobikata.core.moves import is_draw
from asobikata.core.options import Ideas, untaught_in, without_hand_limit
from asobikata.games import SomeMatch
from asobikata.learn.coach import Level, Thinking, advise
from asobikata.record import read, write

from .limits import check_room
from .moments import at_moment, last_moment
from .reviewing import Reviewing
from .settings import DELAYS, Settings
from .waiting import Waiting, latest_chance, waiting

if TYPE_CHECKING:
    from asobikata.learn.plan import Challenge

    from ..protocol import Origin


class Session:
    def __init__(self, match: SomeMatch, settings: Settings, seconds: int = 0, origin: Origin | None = None) -> None:
        self.match = match
        self.settings = settings
        self.seconds = seconds  # Played so far.
        self.origin = origin  # Only a lesson's game has one.
        self.cursor: int | None = None  # The moment on show, while the players look back through the record.
        self.guest = False  # Somebody's record, which is not saved unless it is played on.
        self.seated = True  # False for a guest's record that did not say who sits where, and how.
        self.shuffled = False  # A guest's record whose hidden pieces were mixed before it was shared.
        self.peeking = False  # A guest sees all the hands. It is no setting, so it ends when they play on.
        self.holder: int | None = None  # Whose hand is shown. Nobody's, while the device is passed on.
        self.chosen: int | None = None  # Who has pressed their name on the curtain, and has yet to lift it.
        self._facing = next(iter(self.people), 0)  # The last holder. The table turns only when a hand is shown.
        self._looked: set[int] = set()  # With hidden hands: who has had their chance at the latest play.
        self._went_on_at: int | None = None
        self._consulted_at: int | None = None  # The number of moves at which no computer last wanted to act.
        self._settled: State | None = None  # With hidden hands: the hand's end, until all who might answer have looked.
        self._unseen_play = False  # With hidden hands: only the one who made the latest move has looked since.
        self._reviewing: Reviewing | None = None
        self._start_afresh()

    @property
    def reviewing(self) -> Reviewing | None:
        is_current = self._reviewing and self._reviewing.state is self.match.state and self.cursor is None
        return self._reviewing if is_current else None

    def review(self) -> Reviewing:
        self._reviewing = self.reviewing or Reviewing(self.match, self.people)
        return self._reviewing

    @property
    def people(self) -> list[int]:
        return self.settings.people

    @property
    def computers(self) -> dict[int, Level]:
        return self.settings.computers

    @property
    def challenge(self) -> Challenge | None:
        return self.origin["plan"].get("game") if self.origin else None

    @property
    def untaught(self) -> Ideas:
        return untaught_in(self.match.headers)

    @property
    def hidden_parts(self) -> frozenset[str]:
        return self.match.game.tutor().hidden(self.untaught) if self.untaught else frozenset()

    @property
    def has_expert(self) -> bool:
        """Whether hints and reviews come from the expert, who speaks of all the rules."""
        return not self.origin or not (self.challenge or self.untaught & self.match.game.tutor().EXPERT_SPEAKS_OF)

    @property
    def on_show(self) -> SomeMatch:
        if self.cursor is None or self.cursor == last_moment(self.match):
            return self.match
        return at_moment(self.match, self.cursor)

    @property
    def as_recorded(self) -> SomeMatch:
        """The match that a save leads to. It may have a result that the table does not show yet."""
        return self.match.copy() if self._settled else self.match

    @property
    def in_play(self) -> bool:
        """Whether a person has their hand before them, and may try a move."""
        return self.match.state.live and self.cursor is None and self.holder in self.people

    @property
    def curtained(self) -> bool:
        """Whether the device is between two people, with no hand on show."""
        return self.match.state.live and self.cursor is None and self.holder is None

    @property
    def hands_open(self) -> bool:
        return self.peeking if self.guest else self.settings.learning

    @property
    def to_act(self) -> int | None:
        """The person whom the game cannot go on without."""
        turn = self.match.state.turn
        if turn is not None:
            return turn if turn in self.people else None
        if self.settings.hides_hands:  # Whoever may answer a call has a look, and none is singled out.
            return None
        return next((seat for seat in self.people if self.match.moves(seat)), None)

    @property
    def awaited(self) -> int | None:
        """Who is to lift the curtain next. The one on turn looks last, since their move ends the others' chance."""
        return next(iter(self._yet_to_look), self.to_act)

    @property
    def may_look(self) -> list[int]:
        return [seat for seat in self.people if seat == self.awaited or seat in self._off_turn]

    @property
    def waiting(self) -> Waiting:
        return waiting(self.match, self.settings, self._went_on_at, all_have_looked=not self._yet_to_look)

    @property
    def offers_go_on(self) -> bool:
        if not self.in_play:
            return False
        if self.settings.hides_hands:
            return self.holder != self.to_act
        return self.waiting in ("chance", "anyone") and self.to_act is None

    def view(self, match: SomeMatch) -> View:
        """What may be on the screen of this match, or of an earlier moment of it."""
        seat = self._facing if self.holder is None else self.holder
        if self.hands_open or not self.people:
            return match.view(seat, open_hands=True)
        has_secrets = self.settings.hides_hands and (self.match.state.live or self.guest)
        if not has_secrets:
            return match.view_showing(seat, self.people)
        return match.view_showing(seat, () if self.holder is None else [seat])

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
        return not self.settings.races and self._computers_may_cut_in and ordinary_turn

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
        out_of_turn, hides_hands = self.match.game.out_of_turn, self.settings.hides_hands
        declines = out_of_turn is not None and self.match.state.turn is None and move == out_of_turn.decline
        if hides_hands and declines and seat in self.people:
            self.go_on()
            return
        check_room(self.match)
        self.match.play(seat, move, rng)
        self._end_if_time_is_up()
        self._unseen_play = seat in self.people
        if not hides_hands:
            self._follow_turn()
        elif out_of_turn and (declines or not out_of_turn.gives_chance(move)):
            pass  # Nobody else has anything new to answer. Whoever drew may look at what they drew, and act on it.
        elif out_of_turn or self.to_act != self.holder:
            self._looked = {seat}
            self.holder = self.chosen = None
            self._hold_back_the_result()

    def go_on(self) -> None:
        if not self.settings.hides_hands:
            self._went_on_at = latest_chance(self.match, self.settings)
            self._follow_turn()
        elif self.holder is not None:
            self._looked.add(self.holder)
            self.holder = None
            if self.match.state.turn is None and not self._yet_to_look:
                self._close_the_answers()

    def take(self, seat: int) -> None:
        """Turns the table to another of the people, whose hands lie open."""
        if seat in self.people and not self.settings.hides_hands:
            self.holder = seat

    def choose(self, seat: int) -> None:
        if self.curtained and seat in self.may_look:
            self.chosen = seat

    def reveal(self) -> None:
        if self.curtained and self.chosen is not None:
            self.holder = self._facing = self.chosen
            self._looked.discard(self.chosen)
            self._unseen_play = self._unseen_play and self.chosen == self.match.events[-1].seat
            self.chosen = None

    def open_hands(self, wanted: bool) -> None:
        if self.guest:
            self.peeking = wanted
            return
        hid = self.settings.hides_hands
        self.settings = self.settings._replace(learning=wanted)
        if hid != self.settings.hides_hands:
            self._start_afresh()

    def next_hand(self, rng: Random) -> None:
        if not self.match.state.live and not self.match.state.over:
            check_room(self.match, to_deal=True)
            self.match.deal_shuffled(rng)
            self._start_afresh()

    def go_on_with(self, match: SomeMatch) -> None:
        """Takes a match that has been dealt elsewhere."""
        self.match, self.cursor, self._settled = match, None, None
        self._start_afresh()

    def again(self, seed: int, rng: Random) -> None:
        """Begins another match with the same players and rules."""
        old = self.match
        headers = without_hand_limit(old.game.options, old.headers) if self.settings.minutes else old.headers
        self.match, self.seconds, self._settled = SomeMatch(old.game, old.players, headers), 0, None
        self.settings = self.settings._replace(seed=seed)
        self.next_hand(rng)

    def play_on(self, settings: Settings) -> None:
        """Makes a guest's record, up to the moment on show, a game of one's own."""
        match = self.on_show
        if settings.minutes and last_moment(match) < last_moment(self.match):
            # A record has no times, so the clock is put back in proportion, and with it the end of the match.
            self.seconds = self.seconds * last_moment(match) // last_moment(self.match)
            match.headers = dict(without_hand_limit(match.game.options, match.headers))
            match = read(write(match))
        self.match, self.settings = match, settings
        self.guest, self.seated, self.shuffled, self.cursor = False, True, False, None
        self._start_afresh()

    def last_own_move(self) -> int | None:
        """The turn of the latest move that a person made in this hand. Going further back would lose the deal."""
        turns = self.match.hands[-1].turns
        return next((turn for turn in reversed(range(len(turns))) if turns[turn].seat in self.people), None)

    @property
    def may_undo(self) -> bool:
        """Whether there is a move to take back, and that would leave nobody knowing what should be hidden.

        Pieces that no person holds can be dealt again. A person's cannot, and even a piece that was drawn and put back
        is known not to be among them. So with hidden hands only a play goes back, before anything has come of it.
        """
        if not self.settings.hides_hands:
            return self.last_own_move() is not None
        return self._unseen_play and self.match.state.turn is not None and not self._drew_since(-1)

    def undo(self, redeal: Callable[[SomeMatch], Thinking[SomeMatch]]) -> Thinking[None]:
        """Takes back a person's last move. `redeal` mixes the hidden pieces, of which some may have come to light."""
        turn = self.last_own_move()
        if turn is None or not self.may_undo:
            return
        seat, earlier = self.match.hands[-1].turns[turn].seat, self.match.rewound(-1, turn)
        if not self.settings.hides_hands and (self.computers or self._drew_since(turn)):
            earlier = yield from redeal(earlier)
        self.match, self._settled = earlier, None
        self._start_afresh()
        self._consulted_at = len(self.match.events)  # It is the person's move again, as it was before.
        if not self.settings.hides_hands:
            self.holder = seat
        elif seat == self.match.state.turn:  # The others had had their chance.
            self._looked = set(self.people)

    def _drew_since(self, turn: int) -> bool:
        return any(is_draw(self.match.game.write_move(event.move)) for event in self.match.events[turn:])

    @property
    def _off_turn(self) -> list[int]:
        """The people who might act out of turn, in the order in which their turns will come."""
        out_of_turn, state, seats = self.match.game.out_of_turn, self.match.state, self.match.seats
        if not out_of_turn or not state.live:
            return []
        if state.turn is None:
            return [seat for seat in out_of_turn.may_answer(state) if seat in self.people]
        return [seat for seat in (*seats[state.turn + 1 :], *seats[: state.turn]) if seat in self.people]

    @property
    def _yet_to_look(self) -> list[int]:
        return [seat for seat in self._off_turn if seat not in self._looked]

    @property
    def _computers_may_cut_in(self) -> bool:
        """Whether they have yet to be asked, since the latest move, if they want to act out of turn."""
        return self.match.game.out_of_turn is not None and self._consulted_at != len(self.match.events)

    def _is_call(self, move: Move) -> bool:
        out_of_turn = self.match.game.out_of_turn
        return out_of_turn is not None and out_of_turn.is_call(move)

    def _hold_back_the_result(self) -> None:
        """A hand that ended at once whenever nobody could answer would show, by not ending, that somebody can."""
        out_of_turn, state = self.match.game.out_of_turn, self.match.state
        if out_of_turn and state.result and set(out_of_turn.may_answer(state)) & set(self.people):
            self._settled, self.match.state = state, out_of_turn.unsettled(state)

    def _show_the_result(self) -> None:
        self.match.state, self._settled = self._settled or self.match.state, None

    def _close_the_answers(self) -> None:
        """Passes are written only when all have looked, since only someone who could have answered makes one."""
        self._show_the_result()
        out_of_turn = self.match.game.out_of_turn
        passing = [seat for seat in self.people if self.match.moves(seat)]
        if out_of_turn and passing:
            check_room(self.match)
            for seat in passing:
                self.match.play(seat, out_of_turn.decline)
            self._end_if_time_is_up()

    def _start_afresh(self) -> None:
        self._show_the_result()
        self._unseen_play = False
        self._went_on_at = self._consulted_at = self.holder = self.chosen = None
        self._looked = set()
        if not self.settings.hides_hands:
            self.holder = next(iter(self.people), 0)
            self._follow_turn()

    def _follow_turn(self) -> None:
        """Where hands are not hidden, the table turns by itself to whoever must act."""
        if self.to_act is not None:
            self.holder = self.to_act

    def _end_if_time_is_up(self) -> None:
        """A timed match ends with the hand in which its time runs out."""
        header, minutes = self.match.game.options.CLOCK_SETS, self.settings.minutes
        if header and minutes and not self.match.state.live and self.seconds >= 60 * minutes:
            self.match.headers[header] = len(self.match.hands)
            self.match = read(write(self.match))
