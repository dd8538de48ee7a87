"""The entries of a Dobon sheet in words, and as forms."""

from collections.abc import Mapping

from asobikata.core.errors import Illegal, Unreadable
from asobikata.core.phrase import Phrase, Seat, say, sentences
from asobikata.helper import forms
from asobikata.helper.sheet import Entry, Field, seat_of

from .. import describe
from ..rules.play import Result
from .scorekeeper import Tally


def tell(_before: Tally, entry: Entry, after: Tally) -> Phrase | None:
    state = after.state
    match entry:
        case ["hand", *_] if state.result:
            changes = describe.size_changes(state.result, state.standings)
            return say(
                "helper.of-hand", n=state.standings.played, what=sentences(describe.who_won(state.result), *changes)
            )
        case ["points", int(seat), int(points)]:
            return forms.tell_points(Seat(seat), points)
        case ["finish"]:
            return say("helper.finished")
        case ["more"]:
            return say("helper.went-on")
    return None


def fields(before: Tally, entry: Entry) -> list[Field]:
    seats, rules = range(before.players), before.state.rules
    match entry:
        case ["points", _, _]:
            return forms.points_fields(entry, seats)
        case ["hand", winner, loser, _, *left]:
            losers = forms.seat_field("loser", say("helper.loser"), loser, seats)
            if rules.last_card == "out":
                losers = losers._replace(choices={**losers.choices, "": say("helper.nobody-lost")})
            # The winner's box is empty, so that choosing another winner asks for what this one had left.
            typed = ["" if seat == winner else str(number) for seat, number in enumerate(left)] + [""] * before.players
            numbers = [
                Field(f"left-{seat}", say("helper.left-of", who=Seat(seat)), typed[seat])
                for seat in seats
                if left or seat != winner
            ]
            sides = [forms.seat_field("winner", say("helper.winner"), winner, seats), losers]
            if rules.standings != "pips":
                return sides
            return [*numbers, *sides] if left else numbers  # A new hand's sides have just been tapped.
    return []


def heading(before: Tally, entry: Entry) -> Phrase:
    match entry:
        case ["hand", int(winner), int() | None as loser, _]:
            result = Result(winner, loser, before=before.state.standings)
            return sentences(describe.who_won(result), say("helper.type-left"))
    return say("helper.fill-in")


def read(before: Tally, entry: Entry, form: Mapping[str, str]) -> Entry:
    players = before.players
    if entry[:1] == ["points"]:
        return forms.read_points(form, players)
    if entry[:1] != ["hand"] or len(entry) < 4:
        raise Unreadable("helper.stale")
    form = {"winner": str(entry[1]), "loser": "" if entry[2] is None else str(entry[2]), **form}
    winner = seat_of(form["winner"], players)
    loser = seat_of(form["loser"], players) if form["loser"] else None
    if winner == loser:
        raise Illegal("helper.won-and-lost")
    if before.state.rules.standings != "pips":
        return ["hand", winner, loser, entry[3]]
    typed = [seat for seat in range(players) if form.get(f"left-{seat}", "").strip()]
    left = {seat: forms.number_in(form, f"left-{seat}", Seat(seat)) for seat in typed}
    if left.get(winner):
        raise Illegal("helper.winner-has-none", who=Seat(winner))
    if missing := [seat for seat in range(players) if seat not in (*typed, winner)]:
        raise Unreadable("helper.left-missing", who=Seat(missing[0]))
    return ["hand", winner, loser, entry[3], *(left.get(seat, 0) for seat in range(players))]


def once_corrected(_first: Entry, instead: Entry) -> Entry:
    return instead


def once_removed(_entry: Entry) -> Entry | None:
    return None
