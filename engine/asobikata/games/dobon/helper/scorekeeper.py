"""Keeping the standings of Dobon at a real table, from who won and who lost."""

from collections.abc import Sequence
from typing import NamedTuple

from asobikata.core.errors import Illegal, Unreadable
from asobikata.core.options import Agreed
from asobikata.helper.forms import asking_for
from asobikata.helper.sheet import Entry, Tap, seat_of

from ..rules import play
from ..rules.pieces import CARDS, total
from ..rules.play import Result, State
from ..rules.standings import Standings


class Clock(NamedTuple):
    left: int  # Seconds, when it was last started or stopped.
    since: int | None  # When it was started, if it is running.

    def left_at(self, now: int) -> int:
        if self.since is None:
            return self.left
        elapsed = max(0, now - self.since)  # The device's clock may have been put back.
        return max(0, self.left - elapsed)


class Tally(NamedTuple):
    state: State  # With empty hands, and the last hand's result.
    clock: Clock | None
    after_hand: Standings | None = None  # As the last hand left them, before any points that were given directly.

    @property
    def players(self) -> int:
        return len(self.state.hands)

    def time_is_up(self, now: int) -> bool:
        return self.clock is not None and self.clock.left_at(now) == 0


def start(players: int, agreed: Agreed, began: int) -> Tally:
    clock = Clock(left=60 * agreed.minutes, since=began) if agreed.minutes else None
    return Tally(play.start(players, agreed.headers), clock)


def enter(tally: Tally, entry: Entry) -> Tally:
    state, clock = tally.state, tally.clock
    match entry:
        case ["more"]:
            return tally._replace(state=state._replace(rules=state.rules._replace(rounds=None)), clock=None)
        # Redo can put the last hand of a match before these.
        case ["pause", int(at)] if clock:
            return tally._replace(clock=Clock(clock.left_at(at), since=None))
        case ["resume", int(at)] if clock:
            return tally._replace(clock=Clock(clock.left_at(at), since=at))
    if state.over:
        raise Illegal("helper.over")
    match entry:
        case ["hand", int(winner), int() | None as loser, int(at), *left] if _can_end(tally, winner, loser):
            standings = state.standings.after(winner, loser, _numbers_left(left))
            state = state._replace(standings=standings, result=Result(winner, loser, before=state.standings))
            return Tally(_finished(state) if tally.time_is_up(at) else state, clock, standings)
        case ["points", int(seat), int(points)] if seat in range(len(state.standings.points)):
            return tally._replace(state=state._replace(standings=state.standings.given(seat, points)))
        case ["finish"]:
            return tally._replace(state=_finished(state))
    raise Unreadable("helper.stale")


def _numbers_left(stored: Sequence[object]) -> int:
    left = [number for number in stored if isinstance(number, int) and number >= 0]
    if len(left) < len(stored):
        raise Unreadable("helper.stale")
    if sum(left) > total(CARDS):
        raise Illegal("helper.too-many-left", n=sum(left), most=total(CARDS))
    return sum(left)


def _can_end(tally: Tally, winner: int, loser: int | None) -> bool:
    """Return whether a hand can have this winner and this loser."""
    seats = range(tally.players)
    if loser is None:
        return winner in seats and tally.state.rules.last_card == "out"
    return winner in seats and loser in seats and loser != winner


def _finished(state: State) -> State:
    """Return the same state, with the match cut short at the hands played."""
    return state._replace(rules=state.rules._replace(rounds=state.standings.played))


def winner_in(tally: Tally, draft: str) -> int | None:
    """Return the seat that has been tapped as the winner, if one has."""
    return int(draft) if draft in map(str, range(tally.players)) else None


def press(tally: Tally, draft: str, tap: Tap) -> Entry | str:
    if tap.words == ["more"]:
        return ["more"] if tally.state.over else draft
    if tally.state.over:
        raise Illegal("helper.over")
    winner = winner_in(tally, draft)
    match tap.words:
        case ["player", word]:
            seat = seat_of(word, tally.players)
            if winner is None:
                return word
            if seat == winner:  # A second tap takes the choice back.
                return ""
            return _hand(tally, winner, seat, tap.at)
        case ["nobody"]:
            if winner is None:
                raise Illegal("helper.who-won")
            return _hand(tally, winner, None, tap.at)
        case ["pause" | "resume" as switch]:
            return [switch, tap.at]
        case ["points"] if tally.state.standings.points:
            return asking_for(["points", winner, 0])
        case ["finish"]:
            return ["finish"]
    raise Unreadable("helper.stale")


def _hand(tally: Tally, winner: int, loser: int | None, at: int) -> Entry | str:
    entry: Entry = ["hand", winner, loser, at]
    return asking_for(entry) if tally.state.rules.standings == "pips" and _can_end(tally, winner, loser) else entry


def is_half_made(draft: str) -> bool:
    return draft.isdigit()


def can_undo(entry: Entry) -> bool:
    """Return whether Undo takes back that entry.

    Stopping and starting the clock is never undone: that would use up the time of the break.
    """
    return entry[0] not in ("pause", "resume")


def once_undone(entry: Entry) -> str:
    """Return the draft from which to make that entry again, with what was typed."""
    return asking_for(entry) if entry[0] == "hand" and entry[4:] else ""
