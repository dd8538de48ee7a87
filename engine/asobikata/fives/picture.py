"""A view of Fives as markup, with its buttons."""

from collections.abc import Iterator
from functools import lru_cache

from .. import scene
from ..markup import Html, join, tag
from ..phrase import say, written_sum
from ..scene import Look, actions, button
from ..words import Voice
from . import art, telling
from .layout import Laid, layout
from .notation import write_move
from .presets import Preset
from .rules import DRAW, PASS, Move, tips_after
from .scoring import Result, bonus_pips
from .tiles import Tile, pips, write_tile
from .tips import ENDS, Tips, count, fitting, points, terms, ways
from .view import View

PARTS = frozenset({"hand", "news", "result", "scores", "stock", "sum", "turn"})

ARROWS = "←→↑↓"
_SMALLEST = (20, 10)  # A table of few tiles is drawn no larger than one of this size.
_TURNS = {(2, 0): 0, (0, 2): 90, (-2, 0): 180, (0, -2): 270}


def table(view: View, voice: Voice, look: Look) -> Html:
    hide = look.hide
    scores = [None if "scores" in hide else tag("b", voice.html("fives-table.points", n=n)) for n in view.scores]
    stock = join([tag("span", voice.html("fives-table.stock"), class_="name"), tag("span", view.stock, class_="facts")])
    latest = scene.news(view, look, telling)
    just_laid = bool(view.history) and view.history[-1].move.action == "play"

    def pips_left(seat: int) -> Html | None:
        return (
            None
            if view.live or "result" in hide
            else tag("b", voice.html("fives-table.pips", n=pips(view.hands[seat] or ())))
        )

    return scene.frame(
        "fives",
        voice,
        scene.summary(view, look, telling, "fives-table.tiles", telling.table(view, hide)),
        scene.seats(view, voice, look, "fives-table.tiles", scores, None if "stock" in hide else stock),
        scene.open_hands(view, voice, art.draw, pips_left),
        tag(
            "div",
            tag("p", latest and voice.html(latest), class_="news"),
            tiles(view.rules.preset, view.table, look, view.live, just_laid),
            None if "sum" in hide else sum_line(view.tips, voice, "scores" not in hide),
            class_="felt",
            aria_hidden="true",
        ),
        scene.hand(view, voice, look, [_held(view, look, tile) for tile in sorted(view.hand)]),
        *(_choices(view, voice, look) if look.mode == "move" else ()),
        None if "result" in hide else _outcome(view, voice),
    )


def tiles(preset: Preset, plays: tuple[Move, ...], look: Look, live: bool, just_laid: bool = False) -> Html:
    laid, slots, (left, top, width, height) = layout(preset, plays)
    wide, high = max(width + 1, _SMALLEST[0]), max(height + 1, _SMALLEST[1])
    box = (left * 10 - (wide - width) * 5, top * 10 - (high - height) * 5, wide * 10, high * 10)
    drawn = [_laid(tile, "sum" not in look.hide, just_laid and tile is laid[-1]) for tile in laid]
    marks = [
        tag(
            "g",
            tag("circle", r=19, class_="reach"),
            tag("rect", x=-8, y=-8, width=16, height=16, rx=3),
            tag("path", d="M4 0H-4M-.5-3.5-4 0l3.5 3.5", transform=f"rotate({(0, 180, 90, 270)[end]})"),
            transform=f"translate({x * 10} {y * 10})",
            class_="slot",
            data_for=ENDS[end] if look.mode == "move" else None,
        )
        for end, (x, y) in enumerate(slots if live else ())
    ]
    return tag("svg", tag("g", *drawn), tag("g", *marks), viewBox=" ".join(map(str, box)), class_="layout")


@lru_cache(maxsize=256)  # Most tiles lie where they lay a move ago.
def _laid(tile: Laid, marked: bool, fresh: bool) -> Html:
    (x1, y1), (x2, y2) = tile.halves
    place = f"translate({(x1 + x2) * 5} {(y1 + y2) * 5}) rotate({_TURNS[x2 - x1, y2 - y1]})"
    face = art.face(tile.numbers, tile.counted if marked else (False, False))
    return tag("g", face, transform=place, class_="fresh" if fresh else None)


def sum_line(tips: Tips, voice: Voice, with_strip: bool = True) -> Html:
    """The sum of the ends, beside the stretch of 5, 10, 15 that it falls in."""
    if not tips:
        return tag("p", class_="sum")
    first = max(5, (count(tips) + 4) // 5 * 5 - 15)
    strip = [tag("span", n, class_="hit" if n == points(tips) else None) for n in range(first, first + 20, 5)]
    total = tag("span", tag("small", voice.html("fives-table.count")), " ", tag("b", written_sum(terms(tips))))
    return tag("p", total, tag("span", *strip, class_="strip") if with_strip else None, class_="sum")


def _held(view: View, look: Look, tile: Tile) -> Html:
    name = write_tile(tile)
    if look.mode == "still":
        return tag("span", art.draw(tile), class_="piece")
    does = {"data_pick" if look.mode == "pick" else "data_open" if view.tips else "data_move": name}
    pressed = None if "data_move" in does else "false"
    return button(art.draw(tile), class_="piece", data_piece=name, aria_label=name, aria_pressed=pressed, **does)


def _choices(view: View, voice: Voice, look: Look) -> Iterator[Html]:
    """A row of ends for each tile in the hand, and a pair of ghosts wherever a double has a choice."""
    preset, tips = view.rules.preset, view.tips
    other = DRAW if view.stock else PASS
    can_do_other = "stock" not in look.hide or other in view.moves
    label = voice.html(f"fives-table.{other.action}-button")
    kind = "primary" if look.preview and other in view.moves else None
    last = button(label, data_move=other.action, class_=kind) if can_do_other else None

    def face(end: int, after: Tips | None) -> Html:
        number, label = tips[end].number, voice.text("fives-table.end-button", end=say(ENDS[end]), n=tips[end].number)
        seen = tag(
            "span", tag("span", ARROWS[end], class_="arrow"), number, after and _preview(after), aria_hidden="true"
        )
        return join([seen, tag("span", f"{label}, {written_sum(terms(after))}" if after else label, class_="spoken")])

    faces = [face(end, None) for end in range(len(tips))]

    def end_button(end: int, after: Tips | None, kind: str, **does: object) -> Html:
        return button(face(end, after) if after else faces[end], class_=kind, data_end=ENDS[end], **does)

    need = voice.text("fives-table.tile-first")
    yield actions("", *(end_button(end, None, "end idle", data_need=need) for end in range(len(tips))), last)
    for tile in sorted(view.hand) if tips else ():
        fits, row, forks = fitting(tips, tile), [], []
        for end in range(len(tips)):
            options = [Move("play", tile, end, way) for way in (ways(preset, tile) if end in fits else (False,))]
            written = write_move(options[0])
            if len(options) > 1:
                row.append(end_button(end, None, "end", data_open=written))
                forks.append(actions(written, *(_ghost(view, voice, look, option) for option in options)))
            else:
                after = tips_after(preset, tips, options[0]) if look.preview and end in fits else None
                row.append(end_button(end, after, "end", data_move=written))
        yield actions(write_tile(tile), *row, last)
        yield from forks


def _preview(after: Tips) -> Html:
    return tag("small", written_sum(terms(after)).replace(" ", ""), class_="hit" if points(after) else None)


def _ghost(view: View, voice: Voice, look: Look, move: Move) -> Html:
    name = tag("span", voice.html("inline" if move.inline else "crosswise"))
    words = tag("span", name, " ", _preview(tips_after(view.rules.preset, view.tips, move)) if look.preview else None)
    return button(art.ghost(move.tile, move.inline), words, class_="way", data_move=write_move(move))


def bonus_picture(preset: Preset, result: Result) -> Html | None:
    if result.winner is None:
        return None
    return tag("p", art.fives_of(bonus_pips(preset, result.pips, result.winner)), class_="fives-of")


def _outcome(view: View, voice: Voice) -> Html | None:
    said = telling.outcome(view)
    if not said:
        return None
    return tag(
        "div",
        tag("p", voice.html(said)),
        view.result and bonus_picture(view.rules.preset, view.result),
        class_="outcome",
    )
