"""The player's own tiles, and the buttons that make a move: first a tile, then an end, and for a double a way."""

from asobikata.render import components
from asobikata.render.components import Look, actions, button
from asobikata.render.markup import Html, join, tag
from asobikata.words import Voice

from .. import describe
from ..notation import write_move
from ..rules.ends import END_NAMES, ENDS, Tips, fitting, points, ways
from ..rules.pieces import Tile, write_tile
from ..rules.play import DRAW, PASS, Move
from ..view import View
from . import pieces

ARROWS = "←→↑↓"  # By end.


def hand(view: View, voice: Voice, look: Look) -> Html:
    return components.hand(view, voice, look, [_held(view, look, tile) for tile in sorted(view.hand)])


def _held(view: View, look: Look, tile: Tile) -> Html:
    name, drawn = write_tile(tile), pieces.draw(tile)
    if look.mode == "still":
        return tag("span", drawn, class_="piece", data_key=pieces.key(tile))
    if look.mode == "pick":
        does = {"aria_pressed": "false", "data_pick": name}
    elif view.tips:
        does = {"aria_pressed": "false", "data_open": name}
    else:  # A lead has no end to choose.
        does = {"data_move": name}
    return button(drawn, class_="piece", data_piece=name, aria_label=name, **does, data_key=pieces.key(tile))


def panels(view: View, voice: Voice, look: Look) -> Html:
    """The row of ends that shows at first, and the panels that each tile of the hand opens."""
    draw_or_pass = _draw_or_pass(view, voice, look)
    faces = [_end_face(view, voice, end) for end in range(len(view.tips))]  # Worded once for all the rows.
    need = voice.text("fives-table.tile-first")
    idle = [button(face, class_="end idle", data_end=ENDS[end], data_need=need) for end, face in enumerate(faces)]
    found = [actions("", *idle, draw_or_pass)]
    if view.tips:
        for tile in sorted(view.hand):
            found += _tile_panels(view, voice, look, tile, faces, draw_or_pass)
    return join(found)


def _draw_or_pass(view: View, voice: Voice, look: Look) -> Html | None:
    move = DRAW if view.stock else PASS
    legal = move in view.moves
    if "stock" in look.hide and not legal:
        return None
    label = voice.html("fives-table.draw-button" if view.stock else "fives-table.pass-button")
    return button(label, data_move=write_move(move), class_="primary" if look.preview and legal else None)


def _tile_panels(
    view: View, voice: Voice, look: Look, tile: Tile, faces: list[Html], draw_or_pass: Html | None
) -> list[Html]:
    """A row with every end, whether the tile fits it or not; then a pair of ways wherever a double has the choice."""
    fits, tile_ways = fitting(view.tips, tile), ways(view.rules.preset, tile)
    row, way_panels = [], []
    for end, face in enumerate(faces):
        move = Move("play", tile, end)
        name = write_move(move)
        if end in fits and len(tile_ways) > 1:
            row.append(button(face, class_="end", data_end=ENDS[end], data_open=name))
            buttons = [_way_button(view, voice, look, move._replace(inline=inline)) for inline in tile_ways]
            way_panels.append(actions(name, *buttons))
        else:
            shown = _end_face(view, voice, end, view.tips_after(move)) if look.preview and end in fits else face
            row.append(button(shown, class_="end", data_end=ENDS[end], data_move=name))
    return [actions(write_tile(tile), *row, draw_or_pass), *way_panels]


def _end_face(view: View, voice: Voice, end: int, after: Tips | None = None) -> Html:
    """What an end's button shows and says, with the count of `after` as a preview."""
    number = view.tips[end].number
    spoken, preview = voice.text("fives-table.end-button", end=END_NAMES[end], n=number), None
    if after:
        spoken += f", {describe.written_count(after)}"
        preview = _preview(after)
    seen = tag("span", tag("span", ARROWS[end], class_="arrow"), number, preview, aria_hidden="true")
    return join([seen, tag("span", spoken, class_="spoken")])


def _preview(after: Tips) -> Html:
    return tag("small", describe.written_count(after).replace(" ", ""), class_="hit" if points(after) else None)


def _way_button(view: View, voice: Voice, look: Look, move: Move) -> Html:
    name = write_move(move)
    preview = _preview(view.tips_after(move)) if look.preview else None
    words = tag("span", tag("span", voice.html(describe.way(move))), " ", preview)
    ghost = pieces.ghost(move.tile, lies_inline=move.inline, data_key=f"ghost {name}")
    return button(ghost, words, class_="way", data_move=name)
