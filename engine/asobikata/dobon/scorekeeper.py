"""Keeping the standings of Dobon at a real table, from who won and who lost."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ..errors import Illegal, Unreadable
from ..game import Deal
from ..scoresheet import Entry, Tap, seat_of
from . import rules
from .cards import CARDS

MOST_PLAYERS = 8


class Clock(NamedTuple):
    left: int  # Seconds, when it was last started or stopped.
    since: int | None  # When it was started, if it is running.

    def at(self, now: int) -> int:
        """The seconds left."""
        return self.left if self.since is None else max(0, self.left - max(0, now - self.since))


class Tally(NamedTuple):
    state: rules.State  # With empty hands, and the last hand's result.
    clock: Clock | None


def start(players: int, headers: Mapping[str, Any], began: int) -> Tally:
    if "minutes" not in headers:
        return Tally(rules.start(players, headers), None)
    return Tally(rules.start(players, {**headers, "rounds": None}), Clock(60 * headers["minutes"], began))


def first_player(state: rules.State) -> int:
    return rules.deal(state, Deal(state.hands, tuple(CARDS[:1]))).turn or 0


def cards_needed(state: rules.State) -> int:
    """For the next deal, with the card that is turned up."""
    return sum(state.standings.deal_sizes) + 1


def enter(tally: Tally, entry: Entry) -> Tally:
    state, clock = tally
    if state.over:
        raise Illegal("helper.over")
    seats = range(len(state.hands))
    losers = (*seats, None) if state.rules.last_card == "out" else seats
    match entry:
        case ["hand", int(winner), loser, int(at)] if (
            winner in seats and isinstance(loser, int | None) and loser in losers and loser != winner
        ):
            result = rules.Result(winner, loser, state.standings)
            state = state._replace(standings=state.standings.after(winner, loser), result=result)
            return Tally(_finished(state) if clock and not clock.at(at) else state, clock)
        case ["pause", int(at)] if clock:
            return Tally(state, Clock(clock.at(at), None))
        case ["resume", int(at)] if clock:
            return Tally(state, Clock(clock.at(at), at))
        case ["finish"]:
            return Tally(_finished(state._replace(result=None)), clock)
    raise Unreadable("helper.stale")


def _finished(state: rules.State) -> rules.State:
    return state._replace(rules=state.rules._replace(rounds=state.standings.played))


def winner_in(tally: Tally, draft: str) -> int | None:
    return int(draft) if draft in map(str, range(len(tally.state.hands))) else None


def press(tally: Tally, draft: str, tap: Tap) -> Entry | str:
    if tally.state.over:
        raise Illegal("helper.over")
    winner = winner_in(tally, draft)
    match tap.words:
        case ["player", word]:
            seat = seat_of(word, len(tally.state.hands))
            return word if winner is None else "" if seat == winner else ["hand", winner, seat, tap.at]
        case ["nobody"]:
            if winner is None:
                raise Illegal("helper.who-won")
            return ["hand", winner, None, tap.at]
        case ["pause" | "resume" as switch]:
            return [switch, tap.at]
        case ["finish"]:
            return ["finish"]
    raise Unreadable("helper.stale")


def undo(entries: list[Entry], draft: str) -> tuple[list[Entry], str]:
    """Stopping and starting the clock is never undone: that would use up the time of the break."""
    made = [index for index, entry in enumerate(entries) if entry[0] not in ("pause", "resume")]
    return entries if draft or not made else entries[: made[-1]] + entries[made[-1] + 1 :], ""
