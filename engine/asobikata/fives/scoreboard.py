"""The table helper's picture of Fives. A button's `data-tap` is what `scorekeeper.press` is given."""

from ..markup import Html, join, tag
from ..phrase import Phrase, Seat, say, sentences
from ..scene import button
from ..words import Voice
from . import art, cribbage, rules, telling
from .picture import ARROWS, bonus_picture, sum_line
from .scorekeeper import LEAD, NUMBERS, Tally, chosen, ends
from .tips import CROSSWISE, ENDS, HALF, LEAD_SIDE, Tip, points


def draw(tally: Tally, draft: str, voice: Voice, _now: int) -> Html:
    state = tally.state
    target, worth = state.rules.target, cribbage.hole_worth(state.rules.target)
    just_settled = state.result is not None and _resting(tally, draft)
    hand = say("play.hand-number", n=tally.hand - 1 if just_settled else tally.hand)
    facts = [hand, say("fives-table.goal", n=target), *([say("helper.hole", n=worth)] if worth > 1 else [])]
    board = tag(
        "div",
        tag("p", voice.html("play.status", parts=facts)),
        cribbage.board(state.scores, target, voice.text(_scores(tally))),
        class_="pegging",
    )
    if _resting(tally, draft):
        return join([board, _players(tally, voice, False), _outcome(tally, voice)])
    if draft == "settle":
        return join([board, _players(tally, voice, False), _pips_form(tally, voice)])
    return join([board, _counter(tally, chosen(tally, draft), voice)])


def spoken(tally: Tally, draft: str, _now: int) -> Phrase:
    if _resting(tally, draft):
        return sentences(_ending(tally), _scores(tally))
    if draft == "settle":
        return say("helper.how-ended")
    asking = _asking(chosen(tally, draft))
    if not draft and tally.given is not None:
        return sentences(_news(tally), _scores(tally))
    return sentences(telling.counting(tally.state.tips) if tally.state.tips else _news(tally), asking)


def _resting(tally: Tally, draft: str) -> bool:
    """Whether the end of a hand, or of the game, is on show."""
    return tally.state.over or (tally.state.result is not None and not draft)


def _scores(tally: Tally) -> Phrase:
    scores = [say("fives-table.score-of", who=Seat(seat), n=n) for seat, n in enumerate(tally.state.scores)]
    return say("fives-table.scores-are", scores=scores, target=tally.state.rules.target)


def _news(tally: Tally) -> Phrase:
    tips = tally.state.tips
    if tally.given is not None:
        return say("helper.scored", who=Seat(tally.given), n=points(tips))
    if not tips:
        return say("helper.deal-tiles", n=rules.hand_size(tally.state, 0))
    return say("helper.who-scored", n=points(tips)) if points(tips) else say("helper.no-score")


def _asking(place: str) -> Phrase:
    return say("helper.tap-lead") if place == LEAD else say("helper.tap-end", end=say(place))


def _ending(tally: Tally) -> Phrase:
    state, best = tally.state, max(tally.state.scores)
    result = state.result
    won = say("fives-table.won", who=Seat(state.scores.index(best)), n=best, target=state.rules.target)
    return sentences(
        telling.settling(result) if result else _news(tally),
        telling.bonus(state.rules.preset, result) if result and result.winner is not None else None,
        won if state.over else None,
    )


def _players(tally: Tally, voice: Voice, scoring: bool) -> Html:
    gain = points(tally.state.tips) if tally.given is None else 0
    cells = []
    for seat, score in enumerate(tally.state.scores):
        name = tag("span", cribbage.peg(seat), tag("bdi", voice.names[seat]), class_="name")
        badge = tag("span", f"+{gain}", class_="hit") if gain and scoring else None
        inside = name, " ", tag("span", tag("b", voice.html("fives-table.points", n=score)), " ", badge)
        cells.append(
            button(*inside, class_="player", data_tap=f"score {seat}")
            if scoring
            else tag("div", *inside, class_="player")
        )
    return tag("div", *cells, class_="players")


def _face(tip: Tip, counted: bool = False, lying: bool = False) -> Html:
    """A double whole, or the outer half of a tile, cut off at its middle."""
    face = art.face((tip.number, tip.number), (counted, counted))
    if tip.kind == HALF:
        return tag("svg", face, viewBox="-20 -10 20 20", class_="half", aria_hidden="true")
    if lying:
        return tag("svg", face, viewBox="-20 -10 40 20", class_="half", aria_hidden="true")
    return tag(
        "svg", tag("g", face, transform="rotate(90)"), viewBox="-10 -20 20 40", class_="whole", aria_hidden="true"
    )


def _place(tally: Tally, place: str, pressed: bool, voice: Voice) -> Html:
    tip = tally.places.get(place)
    counted = place != LEAD or any(end.kind == LEAD_SIDE for end in tally.state.tips)
    if place == LEAD:
        empty = tag("small", voice.html("helper.lead"))
        code = "lead" if not tip else "lead-counts" if counted else "lead-covered"
        label = voice.text(f"helper.{code}", n=tip and tip.number)
    else:
        empty = tag("span", ARROWS[ENDS.index(place)])
        code = "end-empty" if not tip else "end-half" if tip.kind == HALF else "end-double"
        label = voice.text(f"helper.{code}", end=say(place), n=tip and tip.number)
    return button(
        _face(tip, counted, place in ENDS[2:]) if tip else empty,
        class_=f"spot at-{place}",
        data_tap=f"choose {place}",
        aria_label=label,
        aria_pressed=str(pressed).lower(),
    )


def _counter(tally: Tally, cursor: str, voice: Voice) -> Html:
    places = [_place(tally, place, place == cursor, voice) for place in (LEAD, *ends(tally.state.rules.preset))]
    tools = [
        button(voice.html(f"helper.{name}"), class_=f"corner at-{name}", data_tap=name) for name in ("empty", "clear")
    ]
    keys = [
        button(_face(Tip(n, kind)), data_tap=f"{name} {n}", aria_label=voice.text(f"helper.key-{name}", n=n))
        for name, kind in (("half", HALF), ("double", CROSSWISE))
        for n in NUMBERS
    ]
    return tag(
        "div",
        tag(
            "div",
            tag("p", voice.html(_news(tally)), class_="news"),
            tag("div", *places, *tools, class_="cross"),
            sum_line(tally.state.tips, voice),
            class_="felt",
        ),
        tag("p", voice.html(_asking(cursor)), class_="asking"),
        tag("div", *keys, class_="keys"),
        _players(tally, voice, True),
        button(voice.html("helper.end-hand"), class_="docked", data_tap="choose settle"),
        id="counter",
        class_="work",
    )


def _pips_form(tally: Tally, voice: Voice) -> Html:
    def way(value: object, words: Html) -> Html:
        return tag("label", tag("input", type="radio", name="out", value=value), tag("span", words), class_="tick")

    rows = [
        tag(
            "div",
            way(seat, voice.html("helper.went-out", who=Seat(seat))),
            tag(
                "input",
                name=f"pips-{seat}",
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
        tag("fieldset", legend, *rows, way("blocked", voice.html("helper.blocked"))),
        tag("button", voice.html("helper.settle"), class_="primary"),
        button(voice.html("table.cancel"), class_="docked", data_tap=f"choose {tally.cursor}"),
        id="pips",
        class_="work",
        data_sends="settle",
    )


def _outcome(tally: Tally, voice: Voice) -> Html:
    state = tally.state
    said = tag("p", voice.html(_ending(tally)))
    onward = button(voice.html("play.next-hand"), class_="primary", data_tap=f"choose {tally.cursor}")
    return tag(
        "div",
        tag("div", said, state.result and bonus_picture(state.rules.preset, state.result), class_="outcome"),
        button(voice.html("play.again"), class_="primary", data_new=True) if state.over else onward,
        id="ending",
        class_="work",
    )
