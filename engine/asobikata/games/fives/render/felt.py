"""The middle of the table: the laid tiles with their open ends, their count, and the bonus."""

from collections.abc import Sequence
from functools import lru_cache

from asobikata.render import components
from asobikata.render.components import Look
from asobikata.render.markup import Html, join, tag
from asobikata.words import Voice

from ..rules.ends import ENDS, Tips, count, fitting, points, terms
from ..rules.pieces import Tile, is_double, write_tile
from ..rules.play import Move
from ..rules.presets import Preset
from ..rules.scoring import Result, bonus_pips
from ..view import View
from . import pieces
from .layout import USUAL_ASPECT_RATIO, Box, Halves, Layout, Placed, Point, layout

# The least width and height of the picture, so that a few tiles are not drawn huge. A game has a larger table.
_LEAST_IN_LESSON, _LEAST_IN_GAME = (20, 10), (20, 15)
_UNDER_OPEN_HANDS = 2.6  # The aspect ratio of what a row of open hands leaves of the middle.
_SMALL_TILES = 30  # In a layout that is wider or higher than this, the numbers at the ends are drawn larger.
_MARGIN = 1  # On each side.
_TILE_ANGLES = {(2, 0): 0, (0, 2): 90, (-2, 0): 180, (0, -2): 270}  # By the step from its first half to its second.


def laid_tiles(view: View, look: Look, least: tuple[int, int] | None = None) -> Html:
    """Return the tiles, and while the hand is live a slot at each open end. A unit of the layout is 10 here.

    In a page the slots stay after a block, since their numbers show why nobody can play.
    """
    found = layout(view.rules.preset, view.laid, _aspect_ratio(view, look))
    just_laid = sum(event.move.action == "play" for event in components.recent(view.history, look))
    tiles = [
        placed(tile, show_count="sum" not in look.hide, fresh=tile.order >= len(view.laid) - just_laid)
        for tile in found.tiles
    ]
    shows_block = view.result is not None and view.result.blocked and not look.live
    slots = _slots(view, look, found) if view.live or shows_block else []
    ghosts = [_ghosts(view, found, tile) for tile in sorted(view.hand)] if look.mode == "move" else []
    box = _view_box(found.box, least or (_LEAST_IN_GAME if look.live else _LEAST_IN_LESSON))
    layers = tag("g", *tiles), tag("g", *slots), *ghosts
    return tag("svg", *layers, viewBox=box, class_="layout", aria_hidden="true")


def _aspect_ratio(view: View, look: Look) -> float:
    if look.live:
        return look.live.aspect_ratio
    has_open_hands = view.live and None not in view.hands
    return _UNDER_OPEN_HANDS if has_open_hands else USUAL_ASPECT_RATIO


def tiles_alone(preset: Preset, laid: Sequence[Move]) -> Html:
    found = layout(preset, tuple(laid))
    tiles = [placed(tile, show_count=True, fresh=False) for tile in found.tiles]
    return tag("svg", *tiles, viewBox=_view_box(found.box, _LEAST_IN_LESSON), class_="layout")


def _view_box(box: Box, least: tuple[int, int]) -> str:
    width, height = max(box.width + 2 * _MARGIN, least[0]), max(box.height + 2 * _MARGIN, least[1])
    left = box.left * 10 - (width - box.width) * 5
    top = box.top * 10 - (height - box.height) * 5
    return f"{left} {top} {width * 10} {height * 10}"


def _transform(halves: Halves) -> str:
    (x1, y1), (x2, y2) = halves
    return f"translate({(x1 + x2) * 5} {(y1 + y2) * 5}) rotate({_TILE_ANGLES[x2 - x1, y2 - y1]})"


@lru_cache(maxsize=256)  # Most tiles lie where they lay a move ago.
def placed(tile: Placed, *, show_count: bool, fresh: bool) -> Html:
    face = pieces.face(tile.numbers, tile.counted if show_count else (False, False))
    mark = tag("use", href="#just-laid", class_="fresh") if fresh else None
    (x1, y1), (x2, y2) = tile.halves
    # Its thickness shows towards the viewer, whichever way it is turned.
    side = tag("use", href="#side", x=(y2 - y1) * 0.75 or None, y=(x2 - x1) * 0.75 or None, class_="side")
    return tag("g", side, face, mark, transform=_transform(tile.halves), data_key=pieces.key(tile.numbers))


def _slots(view: View, look: Look, found: Layout) -> list[Html]:
    if not view.tips:
        return [tag("g", tag("rect", x=-10, y=-20, width=20, height=40, rx=3), class_="slot lead")]
    # Where the count is asked for, numbers that are not part of it would mislead.
    numbered = look.mode != "still" or look.is_taught or "sum" not in look.hide
    is_large = max(found.box.width, found.box.height) > _SMALL_TILES
    return [
        _slot(at, view.tips[end].number if numbered else None, ENDS[end] if look.mode == "move" else None, is_large)
        for end, at in enumerate(found.slots)
    ]


@lru_cache(maxsize=64)
def _slot(at: Point, number: int | None, end: str | None, is_large: bool) -> Html:
    x, y = at
    label = None if number is None else tag("text", number, y=5.2, transform="scale(1.45)" if is_large else None)
    box = tag("rect", x=-8.5, y=-8.5, width=17, height=17, rx=5)
    return tag("g", box, label, transform=f"translate({x * 10} {y * 10})", class_="slot", data_for=end)


def _ghosts(view: View, found: Layout, tile: Tile) -> Html | None:
    """Return the tile, faintly, wherever it fits. They show while it is chosen."""
    ghosts = []
    for end in fitting(view.tips, tile):
        inner = view.tips[end].number
        halves = found.next_doubles[end] if is_double(tile) and view.rules.preset.crosswise else found.next_tiles[end]
        under = tag("use", href="#under-ghost")  # Or the slot would show through.
        faint = tag("g", pieces.face((inner, sum(tile) - inner)), opacity=0.72)
        ghosts.append(tag("g", under, faint, transform=_transform(halves), data_for=ENDS[end]))
    return tag("g", *ghosts, class_="ghosts", data_panel=write_tile(tile), hidden=True) if ghosts else None


def sum_line(tips: Tips, voice: Voice, with_strip: bool = True) -> Html:
    """Return the sum of the ends, beside the stretch of 5, 10, 15 that it falls in."""
    if not tips:
        return tag("p", class_="sum row", aria_hidden="true")
    rounded_up = (count(tips) + 4) // 5 * 5
    last = max(20, rounded_up)
    strip = [tag("span", n, class_="hit" if n == points(tips) else None) for n in range(last - 15, last + 1, 5)]
    total = join([tag("small", voice.html("fives-table.count")), " ", components.shown_sum(terms(tips))])
    parts = tag("span", total), tag("span", *strip, class_="strip") if with_strip else None
    kind = "sum scoring row" if with_strip and points(tips) else "sum row"
    return tag("p", *parts, class_=kind, aria_hidden="true")


def bonus_badge(worth: Html) -> Html:
    """Return what the groups of five before it come to. A plus sign there would read as more pips."""
    return tag("b", "→\N{NO-BREAK SPACE}", worth, class_="hit")


def bonus_in_fives(preset: Preset, result: Result | None, voice: Voice) -> Html | None:
    """Return the pips of the bonus in groups of five, and what they come to."""
    if not result or result.winner is None:
        return None
    groups = pieces.fives_of(bonus_pips(preset, result))
    worth = bonus_badge(voice.html("fives-table.points", n=result.bonus))
    return tag("p", groups, worth, class_="fives-of row", aria_hidden="true")
