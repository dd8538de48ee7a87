"""Pictures of Fives other than the table."""

from ..markup import Html, join, tag
from ..phrase import say
from ..scene import Look, data_table, deal_figure
from ..words import Voice
from . import art
from .notation import read_position
from .picture import tiles
from .presets import PRESETS, Preset
from .rules import start
from .tiles import TILES
from .view import View


def _deal(view: View, voice: Voice) -> Html:
    name = tag("p", voice.html("fives-table.stock"), " ", tag("b", voice.html("fives-table.tiles", n=view.stock)))
    middle = join([name, tag("div", *[art.BACK] * view.stock, class_="backs heap")])
    label = say("fives-figure.deal", n=view.sizes[0], stock=view.stock)
    return deal_figure(view, voice, art.BACK, "fives-table.tiles", middle, label)


def _pieces(_view: View, voice: Voice) -> Html:
    faces = [
        tag("g", art.face(tile), transform=f"translate({tile[1] * 43 + 22} {tile[0] * 23 + 12})") for tile in TILES
    ]
    label = voice.text("fives-figure.pieces", n=len(TILES))
    return tag("div", tag("svg", *faces, viewBox="0 0 302 162", role="img", aria_label=label), class_="felt padded")


def _strip(_view: View, voice: Voice) -> Html:
    cells = [tag("span", n, class_=None if n % 5 else "hit") for n in range(1, 26)]
    return tag("div", *cells, class_="felt padded number-grid", role="img", aria_label=voice.text("fives-figure.strip"))


def _setup(view: View, voice: Voice) -> Html:
    preset = view.rules.preset
    rows = [
        (players, size, len(TILES) - players * size, target)
        for players, size, target in zip((2, 3, 4), preset.hand_sizes, preset.targets, strict=True)
    ]
    head = [voice.html(f"fives-figure.{name}") for name in ("players", "each", "stock", "target")]
    return data_table(voice.html("fives-figure.setup"), head, rows)


def _presets(_view: View, voice: Voice) -> Html:
    def column(preset: Preset) -> list[object]:
        spinner = "lead" if preset.double_leads else "first" if preset.late_spinner else "none"
        return [
            " / ".join(map(str, preset.hand_sizes)),
            voice.html("fives-figure.lead-double" if preset.double_leads else "fives-figure.lead-any"),
            voice.html(f"fives-figure.spinner-{spinner}"),
            voice.html("fives-figure.either-way" if preset.inline else "crosswise"),
            voice.html("fives-figure.bonus-fifths" if preset.bonus_in_fifths else "fives-figure.bonus-whole"),
            " / ".join(map(str, preset.targets)) if len(set(preset.targets)) > 1 else preset.targets[0],
        ]

    names = [voice.html(f"fives-figure.{name}") for name in ("each", "lead", "spinner", "doubles", "bonus", "target")]
    head = tag("tr", *(tag("th", voice.html(f"fives-figure.{name}"), scope="col") for name in PRESETS))
    # Each rule's name has a row to itself: a fourth column would break its words on a phone.
    groups = [
        tag(
            "tbody",
            tag("tr", tag("th", name, scope="rowgroup", colspan=len(cells))),
            tag("tr", *(tag("td", cell) for cell in cells)),
        )
        for name, *cells in zip(names, *map(column, PRESETS.values()), strict=True)
    ]
    return tag("table", tag("caption", voice.html("fives-figure.presets")), tag("thead", head), *groups)


def showcase() -> Html:
    """A scoring table, to stand for the game."""
    state = start(2, {})
    plays, _ = read_position(state, "5-5, 5-0 left, 5-3 right, 0-2 left, 3-4 right, 4-4 right", int)
    return tiles(state.rules.preset, plays, Look(), live=False)


FIGURES = {"deal": _deal, "pieces": _pieces, "strip": _strip, "setup": _setup, "presets": _presets}
