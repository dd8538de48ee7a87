"""Pictures of Fives other than the table."""

from asobikata.core.phrase import Phrase, say, sentences, written_sum
from asobikata.render.components import deal_diagram, html_table
from asobikata.render.markup import Html, join, tag
from asobikata.words import Voice

from .. import describe
from ..notation import read_position
from ..options import PRESET_LABELS, USUAL_PLAYERS
from ..rules.ends import LEFT, lay, lead, terms
from ..rules.pieces import NUMBERS, TILES, pips, write_tile
from ..rules.play import start
from ..rules.presets import PLAYERS, PRESETS, Preset
from ..rules.scoring import bonus_for, bonus_pips, side_of
from ..view import View
from .felt import bonus_badge, tiles_alone
from .pieces import BACK, face, fives_of, ghost, inline, square


def _deal(view: View, voice: Voice) -> Html:
    name = tag("p", voice.html("fives-table.stock"), " ", tag("b", voice.html(describe.pieces(view.stock))))
    middle = join([name, tag("div", *[BACK] * view.stock, class_="backs heap")])
    label = say("fives-diagram.deal", n=view.sizes[0], stock=view.stock)
    return deal_diagram(view, voice, back=BACK, counted=describe.pieces, middle=middle, label=label)


def _pieces(_view: View, voice: Voice) -> Html:
    faces = [
        tag("g", face((high, low)), transform=f"translate({low * 43 + 22} {high * 23 + 12})") for high, low in TILES
    ]
    label = voice.text("fives-diagram.pieces", n=len(TILES))
    return tag("div", tag("svg", *faces, viewBox="0 0 302 162", role="img", aria_label=label), class_="felt padded")


def _strip(_view: View, voice: Voice) -> Html:
    cells = [tag("span", n, class_=None if n % 5 else "hit") for n in range(1, 26)]
    label = voice.text("fives-diagram.strip")
    return tag("div", *cells, class_="felt padded number-grid", role="img", aria_label=label)


def _numbers(_view: View, voice: Voice) -> Html:
    halves = [tag("div", square(number, fill="var(--ivory)"), tag("b", number)) for number in NUMBERS]
    label = voice.text("fives-diagram.numbers")
    return tag("div", *halves, class_="felt padded halves row", role="img", aria_label=label)


def _ways(_view: View, voice: Voice) -> Html:
    """Return one double laid both ways, with what it adds to the count."""
    preset, double = PRESETS["portable"], (3, 3)
    before = lead(preset, (3, 0))

    def counted(lies_inline: bool) -> tuple[int, ...]:
        return terms((lay(preset, before, LEFT, double, lies_inline)[LEFT],))

    def way(name: str, also: str, lies_inline: bool) -> Html:
        picture = ghost(double, lies_inline=lies_inline)
        heading = tag("p", voice.html(name), tag("br"), voice.html(also))
        return tag("div", heading, picture, tag("b", written_sum(counted(lies_inline))))

    label = voice.text("fives-diagram.ways", tile=write_tile(double), both=sum(counted(False)), n=sum(counted(True)))
    both = (
        way("fives.crosswise", "fives-diagram.crosswise-also", False),
        way("fives.inline", "fives-diagram.inline-also", True),
    )
    return tag("div", *both, class_="felt padded two-ways row", role="img", aria_label=label)


def _in_fives(view: View, voice: Voice, *, with_bonus: bool) -> Html:
    """Return the tiles left over, and the bonus's pips in fives, each group with its worth.

    Until somebody has won a hand, the learner's own pips.
    """
    preset, result = view.rules.preset, view.result
    if result and result.winner is not None:
        hands = {
            seat: hand
            for seat, hand in enumerate(view.hands)
            if hand and (result.blocked or seat not in side_of(result.winner, result.teams))
        }
        total, written = bonus_pips(preset, result), describe.bonus_sum(preset, result)
    else:
        hands, total, written = {view.seat: view.hand}, pips(view.hand), str(pips(view.hand))
    rows = [
        tag("p", tag("bdi", voice.names[seat]), " ", *(inline(tile, voice) for tile in sorted(hand)))
        for seat, hand in hands.items()
    ]
    worth = bonus_badge(voice.html("fives.score", n=bonus_for(preset, total))) if with_bonus else None
    amount = voice.html("fives-table.pips", n=total) if written.isdecimal() else written
    sizes = [min(5, left) for left in range(total, 0, -5)]
    boxes = [
        tag("div", fives_of(size), tag("p", voice.html("fives-table.points", n=bonus_for(preset, size))))
        for size in sizes
    ]
    groups = tag("div", tag("b", amount), tag("div", *boxes, worth, class_="fives-of row"), class_="grouped")
    sizes_by_worth: dict[int, list[int]] = {}
    for size in range(1, 6) if total % 5 else [5]:
        sizes_by_worth.setdefault(bonus_for(preset, size), []).append(size)
    label = sentences(
        say("fives-diagram.fives", sum=written, groups=sizes or [0]),
        *(say("fives-diagram.group-worth", sizes=alike, n=n) for n, alike in sizes_by_worth.items()),
        say("fives-table.bonus-fifths", n=bonus_for(preset, total)) if with_bonus else None,
    )
    return tag("div", *rows, groups, class_="felt padded in-fives stack", role="img", aria_label=voice.text(label))


def _fives(view: View, voice: Voice) -> Html:
    return _in_fives(view, voice, with_bonus=False)


def _bonus(view: View, voice: Voice) -> Html:
    return _in_fives(view, voice, with_bonus=True)


def _setup(view: View, voice: Voice) -> Html:
    rows = []
    for players in PLAYERS:
        size = view.rules.hand_size(players)
        if (stock := len(TILES) - players * size) >= 0:
            rows.append([*map(voice.html, (describe.group_of(players), describe.pieces(size), describe.pieces(stock)))])
    head = ("fives-diagram.players", "fives-diagram.each", "fives-diagram.stock")
    name = view.rules.preset.name
    caption = "fives-diagram.setup" if name == "portable" else PRESET_LABELS[name]
    return html_table(voice.html(caption), [voice.html(key) for key in head], rows)


def _lines(phrases: list[Phrase], voice: Voice) -> Html:
    return join(tag("div", voice.html(phrase)) for phrase in phrases)


def _rules_of(preset: Preset, voice: Voice) -> dict[str, object]:
    """Return what the preset says on each rule, by the key of the rule's name."""
    if preset.double_leads:
        lead, spinner = "fives-diagram.lead-double", "fives-diagram.spinner-lead"
    elif preset.late_spinner:
        lead, spinner = "fives-diagram.lead-any", "fives-diagram.spinner-first"
    else:
        lead, spinner = "fives-diagram.lead-any", "fives-diagram.spinner-none"
    doubles = "fives-diagram.either-way" if preset.inline else "fives-diagram.one-way"
    own_pips = "fives-diagram.own-taken" if preset.bonus_in_fifths else "fives-diagram.own-left"
    sizes = [say("fives-diagram.tiles-for", players=describe.group_of(n), n=preset.hand_size(n)) for n in PLAYERS]
    usual = max(preset.targets, key=preset.targets.count)
    other_targets = [
        say("fives-diagram.points-for", players=describe.group_of(n), n=preset.target(n))
        for n in PLAYERS
        if preset.target(n) != usual
    ]
    return {
        "fives-diagram.each": _lines(sizes, voice),
        "fives-diagram.lead": voice.html(lead),
        "fives-diagram.spinner": voice.html(spinner),
        "fives-diagram.doubles": voice.html(doubles),
        "fives-diagram.bonus": voice.html("fives.score", n=bonus_for(preset, 5)),
        "fives-diagram.own-pips": voice.html(own_pips),
        "fives-diagram.target": _lines([say("fives.score", n=usual), *other_targets], voice),
    }


def _presets(_view: View, voice: Voice) -> Html:
    columns = [_rules_of(preset, voice) for preset in PRESETS.values()]
    head = tag("tr", *(tag("th", voice.html(PRESET_LABELS[name]), scope="col") for name in PRESETS))
    # Each rule's name has a row to itself: a fourth column would break its words on a phone.
    groups = [
        tag(
            "tbody",
            tag("tr", tag("th", voice.html(rule), scope="rowgroup", colspan=len(columns))),
            tag("tr", *(tag("td", column[rule]) for column in columns)),
        )
        for rule in columns[0]
    ]
    caption = tag("caption", voice.html("fives-diagram.presets"))
    return tag("table", caption, tag("thead", head), *groups, class_="presets")


def showcase() -> Html:
    """Return a few laid tiles, to stand for the game."""
    state = start(USUAL_PLAYERS, {})
    laid, _ = read_position(state, "5-5, 5-0 left, 5-3 right, 0-2 left, 3-4 right, 4-4 right", int)
    return tiles_alone(state.rules.preset, laid)


DIAGRAMS = {
    "bonus": _bonus,
    "deal": _deal,
    "fives": _fives,
    "numbers": _numbers,
    "pieces": _pieces,
    "presets": _presets,
    "setup": _setup,
    "strip": _strip,
    "ways": _ways,
}
