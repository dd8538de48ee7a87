"""A live game at one point in time, and what can be read off it. A request makes a new one: see `transitions.py`."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING, NamedTuple

from asobikata.core.game import Move, View
from asobikata.core.moves import is_draw
from asobikata.core.options import Ideas, untaught_in
from asobikata.games import SomeMatch
from asobikata.learn.coach import Level

from .moments import at_moment, last_moment
from .review_work import ReviewWork
from .settings import DELAYS, Settings
from .states import Confirming, Curtain, OpenTable, Playing, PrivateLook, Replay, ReviewPosition, SessionState
from .waiting import Waiting, waiting

if TYPE_CHECKING:
    from asobikata.learn.plan import Challenge

    from ..protocol import Origin


class Imported(NamedTuple):
    """A record from a link or a file. It is not saved until somebody plays on from it."""

    seats_known: bool  # Whether it said who sits where, and whether they hide their hands.
    shuffled: bool  # Its hidden pieces were mixed before it was shared.
    hands_open: bool  # It is no setting, so it ends when somebody plays on.


class Session(NamedTuple):
    match: SomeMatch  # Never changed in place: a move is made on a copy of it.
    settings: Settings
    state: SessionState
    facing: int  # Who last lifted the curtain. While it is down, the table stays turned to them.
    seconds: int = 0  # Played so far.
    origin: Origin | None = None  # Only a lesson's game has one.
    imported: Imported | None = None
    computers_passed_at: int | None = None  # How many moves the hand had when no computer last wanted to act.
    review: ReviewWork | None = None  # Of the match as it stands, once it has been asked for.

    # The state

    @property
    def playing(self) -> Playing:
        """The state of play, which lies beneath any replay or review."""
        return self.state.playing if isinstance(self.state, Replay | ReviewPosition) else self.state

    def with_playing(self, playing: Playing) -> Session:
        """Return the session in that state of play. A replay or a review stays on the screen."""
        if isinstance(self.state, Replay | ReviewPosition):
            return self._replace(state=self.state._replace(playing=playing))
        return self._replace(state=playing)

    @property
    def viewer(self) -> int | None:
        """The seat whose hand is shown, or `None` while the device is passed on."""
        playing = self.playing
        return playing.seat if isinstance(playing, OpenTable | PrivateLook) else None

    @property
    def confirming_seat(self) -> int | None:
        """The seat whose name has been pressed on the curtain, if any."""
        playing = self.playing
        return playing.seat if isinstance(playing, Confirming) else None

    @property
    def replay_moment(self) -> int | None:
        """The moment that a replay shows, or `None` if there is no replay."""
        return self.state.moment if isinstance(self.state, Replay) else None

    @property
    def in_play(self) -> bool:
        """Whether a person has their hand before them, and may try a move."""
        state = self.state
        return self.match.state.live and isinstance(state, OpenTable | PrivateLook) and state.seat in self.people

    @property
    def shows_curtain(self) -> bool:
        return self.match.state.live and isinstance(self.state, Curtain | Confirming)

    # The players, and what a lesson asks of the game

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
    def has_expert(self) -> bool:
        """Whether hints and reviews come from the expert, who speaks of all the rules."""
        return not self.origin or not (self.challenge or self.untaught & self.match.game.tutor().EXPERT_SPEAKS_OF)

    # What is shown

    @property
    def hidden_parts(self) -> frozenset[str]:
        return self.match.game.tutor().hidden(self.untaught) if self.untaught else frozenset()

    @property
    def hands_open(self) -> bool:
        return self.imported.hands_open if self.imported else self.settings.learning

    @property
    def shown_match(self) -> SomeMatch:
        """The match up to the moment that a replay shows, or else all of it."""
        moment = self.replay_moment
        return self.match if moment is None or moment == last_moment(self.match) else at_moment(self.match, moment)

    @property
    def recorded_match(self) -> SomeMatch:
        """The match that the record leads to. It may have a result that the table does not show yet."""
        playing = self.playing
        if isinstance(playing, OpenTable) or playing.handover.held_result is None:
            return self.match
        match = self.match.copy()
        match.state = playing.handover.held_result
        return match

    def view(self, match: SomeMatch) -> View:
        """Return what may be on the screen of this match, or of an earlier moment of it."""
        viewer = self.viewer
        seat = self.facing if viewer is None else viewer
        if self.hands_open or not self.people:
            return match.view(seat, open_hands=True)
        has_secrets = self.settings.hides_hands and (self.match.state.live or self.imported is not None)
        if not has_secrets:
            return match.view_showing(seat, self.people)
        return match.view_showing(seat, () if viewer is None else [seat])

    # Who is waited for

    @property
    def to_act(self) -> int | None:
        """The person without whom the game cannot go on, if there is one."""
        turn = self.match.state.turn
        if turn is not None:
            return turn if turn in self.people else None
        if self.settings.hides_hands:  # Whoever may answer a call has a look, and none is singled out.
            return None
        return next((seat for seat in self.people if self.match.moves(seat)), None)

    @property
    def yet_to_look(self) -> list[int]:
        """The people who must see their hidden hands before the game goes on, since they might act out of turn."""
        playing = self.playing
        if isinstance(playing, OpenTable):
            return []
        return [seat for seat in self._off_turn if seat not in playing.handover.have_looked]

    @property
    def next_to_look(self) -> int | None:
        """The seat that is to lift the curtain. The one on turn is last, since their move ends the others' chance."""
        return next(iter(self.yet_to_look), self.to_act)

    @property
    def may_look(self) -> list[int]:
        return [seat for seat in self.people if seat == self.next_to_look or seat in self._off_turn]

    @property
    def waiting(self) -> Waiting:
        playing = self.playing
        went_on_at = playing.went_on_at if isinstance(playing, OpenTable) else None
        return waiting(self.match, self.settings, went_on_at, all_have_looked=not self.yet_to_look)

    def delay(self, rng: Random) -> int | None:
        """Return the milliseconds until the computers should be asked for a move, or `None` if they should not."""
        state = self.match.state
        if not state.live or not self.computers or isinstance(self.state, Replay) or self.waiting != "no":
            return None
        if state.turn in self.computers or self._computers_may_cut_in:
            return rng.choice(DELAYS[self.settings.pace])
        return None

    def computers_go_first(self, seat: int, move: Move) -> bool:
        """Return whether to ask them before this move. Outside a race, a quick tap must not rob them of a call."""
        ordinary_turn = seat == self.match.state.turn and not self.is_call(move)
        return not self.settings.races and self._computers_may_cut_in and ordinary_turn

    def is_call(self, move: Move) -> bool:
        out_of_turn = self.match.game.out_of_turn
        return out_of_turn is not None and out_of_turn.is_call(move)

    # What is on offer

    @property
    def offers_go_on(self) -> bool:
        if not self.in_play:
            return False
        if self.settings.hides_hands:
            return self.viewer != self.to_act
        return self.waiting in ("chance", "anyone") and self.to_act is None

    @property
    def may_review(self) -> bool:
        return not self.match.state.live and self.has_expert and bool(self.people) and self.replay_moment is None

    @property
    def may_undo(self) -> bool:
        """Whether there is a move to take back, and that would leave nobody knowing what should be hidden.

        Pieces that no person holds can be dealt again. A person's cannot, and even a piece that was drawn and put back
        is known not to be among them. So with hidden hands only a play goes back, before anything has come of it.
        """
        playing = self.playing
        if isinstance(playing, OpenTable):
            return self.last_own_move() is not None
        return playing.handover.only_mover_has_looked and self.match.state.turn is not None and not self.drew_since(-1)

    def last_own_move(self) -> int | None:
        """Return the index of the latest move that a person made in this hand, if there is one."""
        turns = self.match.hands[-1].turns
        return next((turn for turn in reversed(range(len(turns))) if turns[turn].seat in self.people), None)

    def drew_since(self, turn: int) -> bool:
        """Return whether that move of the hand, or any after it, was a draw."""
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
    def _computers_may_cut_in(self) -> bool:
        """Whether they have yet to be asked, since the latest move, if they want to act out of turn."""
        return self.match.game.out_of_turn is not None and self.computers_passed_at != len(self.match.events)
