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
from .states import (
    Confirming,
    Covered,
    Curtain,
    LastLook,
    LateCall,
    Looking,
    OpenTable,
    Playing,
    PrivateLook,
    Replay,
    ReviewPosition,
    SessionState,
    Wish,
)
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
        return playing.seat if isinstance(playing, OpenTable | Looking) else None

    @property
    def cuts_in(self) -> bool:
        """Whether the device is on its way to someone for anything but her turn."""
        state = self.state
        return isinstance(state, Confirming) and (state.wish != "look" or state.seat != self.to_act)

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
        return self.match.state.live and isinstance(self.state, Covered)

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
        """The match up to the moment that a replay or a late call shows, or else all of it."""
        if isinstance(self.state, LateCall):
            return self.match.rewound(-1, self.state.moves)
        moment = self.replay_moment
        return self.match if moment is None or moment == last_moment(self.match) else at_moment(self.match, moment)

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
        if self.settings.hides_hands:  # All who may answer a call are asked alike.
            return None
        return next((seat for seat in self.people if self.match.moves(seat)), None)

    @property
    def yet_to_look(self) -> list[int]:
        """The people who might call, but have not seen their hidden hands since the deal."""
        playing = self.playing
        if isinstance(playing, OpenTable) or not self.match.game.out_of_turn:
            return []
        # The moves outlast a reload, which the looks do not.
        have_looked = playing.handover.have_looked.union(event.seat for event in self.match.events)
        return [seat for seat in self.people if seat not in have_looked]

    @property
    def next_to_look(self) -> int | None:
        """The person who must lift the curtain before the game can go on. No hand ends before all have seen theirs."""
        return next(iter(self.yet_to_look), None) if self.match.state.turn is None else self.to_act

    @property
    def waiting(self) -> Waiting:
        return waiting(self.match, self.settings, self.playing)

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
        if not self.settings.hides_hands:
            return self.in_play and self.waiting in ("chance", "anyone") and self.to_act is None
        if isinstance(self.state, Curtain):
            return self.waiting == "table" and self.next_to_look is None
        return isinstance(self.state, LateCall)

    @property
    def viewer_is_done(self) -> bool:
        """Whether a hidden hand is on show, and the game is not waiting for its holder to move."""
        state = self.state
        return isinstance(state, LastLook) or (isinstance(state, PrivateLook) and state.seat != self.to_act)

    @property
    def may_call(self) -> list[int]:
        """The people who could call now with the right hand, as far as the whole table knows."""
        out_of_turn = self.match.game.out_of_turn
        return [seat for seat in out_of_turn.may_call(self.match.state) if seat in self.people] if out_of_turn else []

    @property
    def may_look(self) -> list[int]:
        """The people whose names are on the curtain."""
        if self.match.game.out_of_turn and self.match.state.turn is not None:
            return self.people
        return [seat for seat in self.people if seat in (self.to_act, *self.may_call, *self.yet_to_look)]

    def may_ask(self, seat: int, wish: Wish) -> bool:
        """Return whether that button of the curtain applies. The first call that is pressed counts."""
        out_of_turn, state = self.match.game.out_of_turn, self.match.state
        if not self.shows_curtain or seat not in self.may_look:
            return False
        if isinstance(self.state, Confirming) and self.state.wish == "call":
            return (seat, wish) == (self.state.seat, "call")
        if wish == "jump":
            return out_of_turn is not None and state.turn is not None and out_of_turn.allows_jump_in(state)
        return wish == "look" or seat in self.may_call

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
    def _computers_may_cut_in(self) -> bool:
        """Whether they have yet to be asked, since the latest move, if they want to act out of turn."""
        return self.match.game.out_of_turn is not None and self.computers_passed_at != len(self.match.events)
