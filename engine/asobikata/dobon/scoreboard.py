"""The table helper's picture of Dobon. A button's `data-tap` is what `scorekeeper.press` is given."""

from ..markup import Html, join, tag
from ..phrase import Phrase, Seat, say, sentences
from ..scene import button
from ..words import Voice
from . import telling
from .cards import CARDS
from .picture import standings_table
from .rules import State
from .scorekeeper import Clock, Tally, cards_needed, first_player, winner_in


def draw(tally: Tally, draft: str, voice: Voice, now: int) -> Html:
    state, winner = tally.state, winner_in(tally, draft)
    ranking = standings_table(state.standings, voice)
    if state.over:
        top = tag("p", voice.html(_champions(state)), class_="felt champions")
        last = tag("p", voice.html(_last_hand(state))) if state.result else None
        again = button(voice.html("play.again"), class_="primary", data_new=True)
        return tag("div", top, tag("div", last, ranking, class_="outcome"), again, id="ending", class_="work")
    hand = tag("b", voice.html(_hand(state)))
    nobody = button(voice.html("helper.nobody-lost"), class_="nobody", data_tap="nobody")
    warnings = _warnings(tally, now)
    return tag(
        "div",
        tag("div", hand, tally.clock and _clock(tally.clock, voice, now), class_="felt progress"),
        tag("p", voice.html(_asking(winner)), class_="asking"),
        tag(
            "div",
            *(_player(state, seat, seat == winner, voice) for seat in range(len(state.hands))),
            nobody if state.rules.last_card == "out" else None,
            class_="players",
        ),
        *(tag("p", voice.html(warning), class_="warning") for warning in warnings),
        tag("div", tag("p", voice.html(sentences(_last_hand(state), _starter(state)))), ranking, class_="outcome"),
        button(voice.html("helper.finish"), class_="docked", data_tap="finish"),
        id="match",
        class_="work",
    )


def spoken(tally: Tally, draft: str, now: int) -> Phrase:
    state, winner = tally.state, winner_in(tally, draft)
    if state.over:
        return sentences(_last_hand(state), _champions(state))
    if winner is not None:
        return _asking(winner)
    paused = say("helper.paused") if tally.clock and tally.clock.since is None else None
    return sentences(paused, *_warnings(tally, now), _last_hand(state), _starter(state))


def _hand(state: State) -> Phrase:
    code = "helper.hand-of" if state.rules.rounds else "play.hand-number"
    return say(code, n=state.standings.played + 1, of=state.rules.rounds)


def _asking(winner: int | None) -> Phrase:
    return say("helper.who-won") if winner is None else say("helper.who-lost", who=Seat(winner))


def _starter(state: State) -> Phrase:
    return say("helper.starts", who=Seat(first_player(state)))


def _champions(state: State) -> Phrase:
    return say("dobon-table.match-over", who=telling.leaders(state.standings))


def _last_hand(state: State) -> Phrase:
    if not state.result:
        return sentences()
    winner, loser, before = state.result
    if loser is None:
        settling = say("dobon-table.played-out", who=Seat(winner))
    else:
        settling = say("dobon-table.settled", who=Seat(winner), loser=Seat(loser))
    changes = [telling.change(before, state.standings, seat) for seat in (loser, winner) if seat is not None]
    return sentences(settling, *changes)


def _warnings(tally: Tally, now: int) -> list[Phrase]:
    warnings = [say("helper.time-up")] if tally.clock and not tally.clock.at(now) else []
    if cards_needed(tally.state) > len(CARDS):
        warnings.append(say("helper.pack-short", n=cards_needed(tally.state), pack=len(CARDS)))
    return warnings


def _clock(clock: Clock, voice: Voice, now: int) -> Html:
    """The page counts down to `data-until`, and then asks for a new picture."""
    left, running = clock.at(now), clock.since is not None
    face = tag(
        "span",
        f"{left // 60}:{left % 60:02}",
        role="timer",
        aria_label=voice.text("helper.time-left"),
        data_until=now + left if running and left else None,
    )
    switch = "pause" if running else "resume"
    return join([face, button(voice.html(f"helper.{switch}"), data_tap=switch) if left else None])


def _player(state: State, seat: int, won: bool, voice: Voice) -> Html:
    sizes, laps, _ = state.standings
    star = tag("span", "★", aria_hidden="true") if seat == first_player(state) else None
    facts = tag("b", voice.html("dobon-table.cards", n=sizes[seat]))
    lapped = tag("small", voice.html("helper.laps", n=laps[seat])) if laps[seat] else None
    return button(
        tag("span", star, tag("bdi", voice.names[seat]), class_="name"),
        " ",
        tag("span", facts, " ", lapped),
        class_="player",
        data_tap=f"player {seat}",
        aria_pressed=str(won).lower(),
    )
