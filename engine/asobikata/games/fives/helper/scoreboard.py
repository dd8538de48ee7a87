"""The helper's picture of Fives. A button's `data-tap` is what `taps.press` is given."""

from asobikata.core.phrase import Phrase, Seat, say, sentences
from asobikata.helper.forms import tell_points
from asobikata.render.components import button
from asobikata.render.markup import Html, join, tag
from asobikata.words import Voice

from .. import describe
from ..render import felt, pieces
from ..rules.ends import CROSSWISE, END_NAMES, ENDS, HALF, LEAD_SIDE, End, Tip, points
from ..rules.pieces import NUMBERS
from ..rules.play import hand_size
from ..rules.scoring import side_of
from . import cribbage
from .scorekeeper import LEAD, Place, Tally, all_places, chosen
from .taps import SETTLING, is_settling, waiting_key

_ARROWS = "←→↑↓"  # By end.


def draw(tally: Tally, draft: str, voice: Voice, _now: int) -> Html:
    board = _pegging(tally, draft, voice)
    if _shows_ending(tally, draft):
        return join([board, _players(tally, voice, can_score=False), _outcome(tally, voice)])
    if is_settling(draft):
        return join([board, _players(tally, voice, can_score=False), _pips_form(draft, voice)])
    return join([board, _counter(tally, draft, voice)])


def spoken(tally: Tally, draft: str, _now: int) -> Phrase:
    if _shows_ending(tally, draft):
        return sentences(_ending(tally), standings(tally))
    if is_settling(draft):
        return say("helper.how-ended")
    if not draft and tally.given is not None:
        return sentences(_news(tally), standings(tally))
    tips = tally.state.tips
    return sentences(describe.counting(tips) if tips else _news(tally), _asking(tally, draft))


def _shows_ending(tally: Tally, draft: str) -> bool:
    """Return whether the end of a hand, or of the game, is on show."""
    return tally.state.over or (tally.state.result is not None and not draft)


def standings(tally: Tally) -> Phrase:
    return describe.scores_are(tally.state.scores, tally.state.rules.target, tally.state.rules.teams)


def _news(tally: Tally) -> Phrase:
    tips = tally.state.tips
    if tally.given:
        return tell_points(Seat(tally.given.seat), tally.given.points)
    if not tips:
        return say("helper.deal-tiles", n=hand_size(tally.state, 0))
    return say("helper.who-scored", n=points(tips)) if points(tips) else say("helper.no-score")


def _end_name(end: End) -> Phrase:
    return END_NAMES[ENDS.index(end)]


def _asking(tally: Tally, draft: str) -> Phrase:
    place, key = chosen(tally, draft), waiting_key(draft)
    if not place:
        return say("helper.which-end-for", n=key[1]) if key else say("helper.which-end")
    return say("helper.tap-lead") if place == LEAD else say("helper.tap-end", end=_end_name(place))


def _ending(tally: Tally) -> Phrase:
    state = tally.state
    last_play = _news(tally) if tally.given else None  # Points that are given directly can end a game too.
    return sentences(
        describe.settlement(state.rules.preset, state.result) if state.result else last_play,
        describe.game_winner(state.scores, state.rules.target, state.rules.teams) if state.over else None,
    )


def _by_side(tally: Tally) -> tuple[int, ...]:
    """Return the score of each side. Partners have one between them."""
    return tally.state.scores[:2] if tally.state.rules.teams else tally.state.scores


def _pegging(tally: Tally, draft: str, voice: Voice) -> Html:
    """Return the cribbage board, under the number of the hand and the target."""
    state, target = tally.state, tally.state.rules.target
    just_settled = state.result is not None and _shows_ending(tally, draft)
    hand = tally.hand - 1 if just_settled else tally.hand
    facts = [say("play.hand-number", n=hand), say("fives-table.goal", n=target)]
    if (worth := cribbage.hole_worth(target)) > 1:
        facts.append(say("helper.hole", n=worth))
    board = cribbage.board(_by_side(tally), target, label=voice.text(standings(tally)))
    return tag("div", tag("p", voice.html("common.list", parts=facts)), board, class_="pegging")


def _players(tally: Tally, voice: Voice, *, can_score: bool) -> Html:
    """Return everyone's points. With `can_score`, each is a button that gives its player the points of the tips."""
    on_offer = points(tally.state.tips) if can_score and tally.given is None else 0
    badge = tag("span", f"+{on_offer}", class_="hit") if on_offer else None
    cells = []
    teams = tally.state.rules.teams
    for seat, score in enumerate(_by_side(tally)):
        first, *partner = [tag("bdi", voice.names[each]) for each in side_of(seat, teams)]
        name = tag("span", cribbage.peg(seat), first, " & " if partner else None, *partner, class_="name")
        total = tag("span", tag("b", voice.html("fives-table.points", n=score)), " ", badge)
        if can_score:
            cells.append(button(name, " ", total, class_="player", data_tap=f"score {seat}"))
        else:
            cells.append(tag("div", name, " ", total, class_="player"))
    return tag("div", *cells, class_="players")


def tip_face(tip: Tip, *, counted: bool = False, lying: bool = False) -> Html:
    """Return a double whole, or the outer half of a tile, cut off at its middle."""
    face = pieces.face((tip.number, tip.number), (counted, counted))
    if tip.kind == HALF:
        return tag("svg", face, viewBox="-20 -10 20 20", class_="half", aria_hidden="true")
    if lying:
        return tag("svg", face, viewBox="-20 -10 40 20", class_="half", aria_hidden="true")
    turned = tag("g", face, transform="rotate(90)")
    return tag("svg", turned, viewBox="-10 -20 20 40", class_="whole", aria_hidden="true")


def _at_lead(tally: Tally, voice: Voice) -> tuple[Html, Phrase]:
    """Return what the middle place shows, and its label."""
    tip = tally.places.get(LEAD)
    if not tip:
        return tag("small", voice.html("helper.lead")), say("helper.lead")
    counted = any(side.kind == LEAD_SIDE for side in tally.state.tips)
    return tip_face(tip, counted=counted), say("helper.lead-counts" if counted else "helper.lead-covered", n=tip.number)


def _at_end(tally: Tally, end: End) -> tuple[Html, Phrase]:
    """Return what an end's place shows, and its label."""
    tip = tally.places.get(end)
    if not tip:
        return tag("span", _ARROWS[ENDS.index(end)]), say("helper.end-empty", end=_end_name(end))
    label = say("helper.end-half" if tip.kind == HALF else "helper.end-double", end=_end_name(end), n=tip.number)
    return tip_face(tip, counted=True, lying=end in ("up", "down")), label


def _place_button(tally: Tally, place: Place, cursor: Place | None, voice: Voice) -> Html:
    shown, label = _at_lead(tally, voice) if place == LEAD else _at_end(tally, place)
    return button(
        shown,
        class_=f"tip at-{place}",
        data_tap=f"choose {place}",
        aria_label=voice.text(label),
        aria_pressed="true" if place == cursor else "false",
    )


def _keys(voice: Voice) -> Html:
    """Return a key for each half, and one for each double."""
    halves = [
        button(tip_face(Tip(n, HALF)), data_tap=f"half {n}", aria_label=voice.text("helper.key-half", n=n))
        for n in NUMBERS
    ]
    doubles = [
        button(tip_face(Tip(n, CROSSWISE)), data_tap=f"double {n}", aria_label=voice.text("helper.key-double", n=n))
        for n in NUMBERS
    ]
    return tag("div", *halves, *doubles, class_="keys")


def _counter(tally: Tally, draft: str, voice: Voice) -> Html:
    cursor = chosen(tally, draft)
    direct = button(voice.html("helper.give-points"), class_="corner at-points", data_tap="points")
    places = [_place_button(tally, place, cursor, voice) for place in all_places(tally.state.rules.preset)]
    empty = button(voice.html("helper.empty"), class_="corner at-empty", data_tap="empty")
    clear = button(voice.html("helper.clear"), class_="corner at-clear", data_tap="clear")
    return tag(
        "div",
        tag(
            "div",
            tag("p", voice.html(_news(tally)), class_="news"),
            tag("div", *places, direct, empty, clear, class_="cross"),
            felt.sum_line(tally.state.tips, voice),
            class_="felt",
        ),
        tag("p", voice.html(_asking(tally, draft)), class_="asking"),
        _keys(voice),
        _players(tally, voice, can_score=True),
        button(voice.html("helper.end-hand"), class_="docked", data_tap=f"choose {SETTLING}"),
        id="counter",
        class_="stack",
    )


def _pips_form(draft: str, voice: Voice) -> Html:
    _, out, *pips = [*draft.split(), *[""] * (1 + len(voice.names))]

    def tick(value: object, words: Html) -> Html:
        radio = tag("input", type="radio", name="out", value=value, checked=str(value) == out)
        return tag("span", tag("label", radio, tag("span", words)), class_="options")

    rows = [
        tag(
            "div",
            tick(seat, voice.html("helper.went-out", who=Seat(seat))),
            tag(
                "input",
                name=f"pips-{seat}",
                value="" if str(seat) == out else pips[seat],  # Or a 0 would stay when another is chosen.
                inputmode="numeric",
                maxlength=9,
                autocomplete="off",
                aria_label=voice.text("helper.pips-of", who=Seat(seat)),
            ),
        )
        for seat in range(len(voice.names))
    ]
    legend = tag("legend", tag("span", voice.html("helper.ending")), " ", tag("span", voice.html("helper.pips-left")))
    return tag(
        "form",
        tag("fieldset", legend, *rows, tick("blocked", voice.html("helper.blocked"))),
        tag("button", voice.html("helper.settle"), class_="primary"),
        button(voice.html("table.cancel"), class_="docked", data_tap="cancel"),
        id="pips",
        class_="stack",
        data_sends="settle",
    )


def _outcome(tally: Tally, voice: Voice) -> Html:
    state = tally.state
    if state.over:
        more = button(voice.html("helper.more-hands"), data_tap="more")
        onward = join([button(voice.html("play.again"), class_="primary", data_new=True), more])
    else:
        onward = button(voice.html("play.next-hand"), class_="primary", data_tap=f"choose {tally.cursor}")
    ending = tag(
        "div",
        tag("p", voice.html(_ending(tally))),
        felt.bonus_in_fives(state.rules.preset, state.result, voice),
        class_="outcome",
    )
    return tag("div", ending, onward, id="ending", class_="stack")
