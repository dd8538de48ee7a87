"""Pictures of Fives other than the table."""

from asobikata.core.phrase import say
from asobikata.render.components import deal_diagram, grid
from asobikata.render.markup import Html, join, tag
from asobikata.words import Voice

from .. import describe
from ..notation import read_position
from ..options import USUAL_PLAYERS
from ..rules.pieces import TILES
from ..rules.play import start
from ..rules.presets import PLAYERS, PRESETS, Preset, PresetName
from ..view import View
from .felt import tiles_alone
from .pieces import BACK, face

_PRESET_KEYS: dict[PresetName, str] = {
    "portable": "fives-diagram.portable",
    "all-fives": "fives-diagram.all-fives",
    "muggins": "fives-diagram.muggins",
}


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


def _setup(view: View, voice: Voice) -> Html:
    preset = view.rules.preset

    def row(players: int) -> list[int]:
        size = preset.hand_size(players)
        return [players, size, len(TILES) - players * size, preset.target(players)]

    head = ("fives-diagram.players", "fives-diagram.each", "fives-diagram.stock", "fives-diagram.target")
    return grid(voice.html("fives-diagram.setup"), [voice.html(key) for key in head], map(row, PLAYERS))


def _rules_of(preset: Preset, voice: Voice) -> dict[str, object]:
    """What the preset says on each rule, by the key of the rule's name."""
    if preset.double_leads:
        lead, spinner = "fives-diagram.lead-double", "fives-diagram.spinner-lead"
    elif preset.late_spinner:
        lead, spinner = "fives-diagram.lead-any", "fives-diagram.spinner-first"
    else:
        lead, spinner = "fives-diagram.lead-any", "fives-diagram.spinner-none"
    doubles = "fives-diagram.either-way" if preset.inline else "fives.crosswise"
    bonus = "fives-diagram.bonus-fifths" if preset.bonus_in_fifths else "fives-diagram.bonus-whole"
    one_target = len(set(preset.targets)) == 1
    return {
        "fives-diagram.each": " / ".join(map(str, preset.hand_sizes)),
        "fives-diagram.lead": voice.html(lead),
        "fives-diagram.spinner": voice.html(spinner),
        "fives-diagram.doubles": voice.html(doubles),
        "fives-diagram.bonus": voice.html(bonus),
        "fives-diagram.target": preset.targets[0] if one_target else " / ".join(map(str, preset.targets)),
    }


def _presets(_view: View, voice: Voice) -> Html:
    columns = [_rules_of(preset, voice) for preset in PRESETS.values()]
    head = tag("tr", *(tag("th", voice.html(_PRESET_KEYS[name]), scope="col") for name in PRESETS))
    # Each rule's name has a row to itself: a fourth column would break its words on a phone.
    groups = [
        tag(
            "tbody",
            tag("tr", tag("th", voice.html(rule), scope="rowgroup", colspan=len(columns))),
            tag("tr", *(tag("td", column[rule]) for column in columns)),
        )
        for rule in columns[0]
    ]
    return tag("table", tag("caption", voice.html("fives-diagram.presets")), tag("thead", head), *groups)


def showcase() -> Html:
    """A few laid tiles, to stand for the game."""
    state = start(USUAL_PLAYERS, {})
    laid, _ = read_position(state, "5-5, 5-0 left, 5-3 right, 0-2 left, 3-4 right, 4-4 right", int)
    return tiles_alone(state.rules.preset, laid)


DIAGRAMS = {"deal": _deal, "pieces": _pieces, "strip": _strip, "setup": _setup, "presets": _presets}
