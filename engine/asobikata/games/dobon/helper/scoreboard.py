"""The helper's picture of Dobon. A button's `data-tap` is what `scorekeeper.press` is given."""

from asobikata.core.phrase import Phrase, Seat, say, sentences
from asobikata.render.components import button
from asobikata.render.markup import Html, join, tag
from asobikata.render.people import face_at
from asobikata.words import Voice

from .. import describe
from ..render.standings import standings_grid
from ..rules.play import State, first_player
from .scorekeeper import Clock, Tally, winner_in


def draw(tally: Tally, draft: str, voice: Voice, now: int) -> Html:
    state, winner = tally.state, winner_in(tally, draft)
    if state.over:
        return _ending(tally, voice)
    hand = tag("b", voice.html(_hand_number(state)), class_="grow")
    clock = _clock(tally.clock, voice, now) if tally.clock else None
    players = [_player(state, seat, voice, won=seat == winner) for seat in range(tally.players)]
    if state.rules.last_card == "out":
        players.append(button(voice.html("helper.nobody-lost"), class_="nobody", data_tap="nobody"))
    news = tag("p", voice.html(sentences(_last_hand(tally), _who_starts(state))))
    return tag(
        "div",
        tag("div", hand, clock, class_="felt line round-number"),
        tag("p", voice.html(_asking(winner)), class_="asking"),
        tag("div", *players, class_="players"),
        *(tag("p", voice.html(warning), class_="note-box warning") for warning in _warnings(tally, now)),
        tag("div", news, standings_grid(state.standings, voice), class_="outcome"),
        button(voice.html("helper.give-points"), data_tap="points") if state.standings.points else None,
        button(voice.html("helper.finish"), class_="docked", data_tap="finish"),
        id="match",
        class_="stack",
    )


def spoken(tally: Tally, draft: str, now: int) -> Phrase:
    state, winner = tally.state, winner_in(tally, draft)
    if state.over:
        return sentences(_last_hand(tally), describe.champions(state.standings))
    if winner is not None:
        return _asking(winner)
    paused = say("helper.paused") if tally.clock and tally.clock.since is None else None
    return sentences(paused, *_warnings(tally, now), _last_hand(tally), _who_starts(state))


def standings(tally: Tally) -> Phrase:
    return describe.standings_are(tally.state.standings)


def _ending(tally: Tally, voice: Voice) -> Html:
    state = tally.state
    champions = tag("p", voice.html(describe.champions(state.standings)), class_="felt padded champions")
    last = tag("p", voice.html(_last_hand(tally))) if state.result else None
    outcome = tag("div", last, standings_grid(state.standings, voice), class_="outcome")
    again = button(voice.html("play.again"), class_="primary", data_new=True)
    more = button(voice.html("helper.more-hands"), data_tap="more")
    return tag("div", champions, outcome, again, more, id="ending", class_="stack")


def _hand_number(state: State) -> Phrase:
    number = state.standings.played + 1
    if state.rules.rounds:
        return say("helper.hand-of", n=number, of=state.rules.rounds)
    return say("play.hand-number", n=number)


def _asking(winner: int | None) -> Phrase:
    return say("helper.who-won") if winner is None else say("helper.who-lost", who=Seat(winner))


def _who_starts(state: State) -> Phrase:
    return say("helper.starts", who=Seat(first_player(state)))


def _last_hand(tally: Tally) -> Phrase:
    result = tally.state.result
    if not result or not tally.after_hand:
        return sentences()
    return sentences(describe.who_won(result), *describe.size_changes(result, tally.after_hand))


def _warnings(tally: Tally, now: int) -> list[Phrase]:
    warnings = [say("helper.time-up")] if tally.time_is_up(now) else []
    ladder = tally.state.standings
    for seat, (size, dealt) in enumerate(zip(ladder.deal_sizes, ladder.dealt, strict=True)):
        if dealt < size:
            warnings.append(say("helper.pack-short", who=Seat(seat), n=dealt))
    return warnings


def _clock(clock: Clock, voice: Voice, now: int) -> Html:
    """Return the clock of a timed game. The page counts down to `data-until`, and then asks for a new picture."""
    left, running = clock.left_at(now), clock.since is not None
    face = tag(
        "span",
        f"{left // 60}:{left % 60:02}",
        role="timer",
        aria_label=voice.text("helper.time-left"),
        data_until=now + left if running and left else None,
    )
    if not left:
        return face
    if running:
        return join([face, button(voice.html("helper.pause"), data_tap="pause")])
    return join([face, button(voice.html("helper.resume"), data_tap="resume")])


def _player(state: State, seat: int, voice: Voice, *, won: bool) -> Html:
    size, laps = state.standings.deal_sizes[seat], state.standings.laps[seat]
    points = state.standings.points
    facts = tag("b", voice.html(say("dobon.points", n=points[seat]) if points else describe.pieces(size)))
    lapped = tag("small", voice.html("helper.laps", n=laps)) if laps else None
    return button(
        face_at(seat, voice, mood="happy" if won else "calm"),
        tag("span", tag("bdi", voice.names[seat]), class_="name"),
        " ",
        tag("span", facts, " ", lapped),
        class_="player",
        data_tap=f"player {seat}",
        aria_pressed=str(won).lower(),
    )
