"""The player's own tiles, and the buttons that make a move: first a tile, then an end, and for a double a way."""

from asobikata.render import components
from asobikata.render.components import Look, actions, button
from asobikata.render.markup import Html, join, tag
from asobikata.words import Voice

from .. import describe
from ..notation import write_move
from ..rules.arms import name_of_end
from ..rules.ends import ENDS, Tips, fitting, points, ways
from ..rules.pieces import Tile, write_tile
from ..rules.play import DRAW, PASS, Move
from ..view import View
from . import pieces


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


def ends(view: View, voice: Voice, look: Look) -> Html | None:
    """Return a button over each open end: one set for when no tile is chosen, and one for each tile, fit or not."""
    if not view.tips:
        return None
    names = [name_of_end(view.laid, view.tips, end) for end in range(len(view.tips))]
    labels = [voice.text("fives-table.end-button", end=describe.end(name)) for name in names if name]
    need = str(voice.html("fives-table.tile-first"))
    idle = [button(aria_label=label, data_end=ENDS[end]) for end, label in enumerate(labels)]
    panels = [tag("div", *idle, class_="ends", data_panel="", data_need=need)]
    for tile in sorted(view.hand):
        inline = ways(view.rules.preset, tile)[0]
        row = [_end_button(view, look, Move("play", tile, end, inline), label) for end, label in enumerate(labels)]
        panels.append(tag("div", *row, class_="ends", data_panel=write_tile(tile), hidden=True))
    return join(panels)


def _has_choice_of_way(view: View, move: Move) -> bool:
    return move.end in fitting(view.tips, move.tile) and len(ways(view.rules.preset, move.tile)) > 1


def _end_button(view: View, look: Look, move: Move, label: str) -> Html:
    assert move.end is not None
    name, end = write_move(move), ENDS[move.end]
    if _has_choice_of_way(view, move):
        return button(aria_label=label, data_end=end, data_open=name)
    if look.preview and move.end in fitting(view.tips, move.tile):
        after = view.tips_after(move)
        label = f"{label}, {describe.written_count(after)}"
        return button(_preview(after), aria_label=label, data_end=end, data_move=name)
    return button(aria_label=label, data_end=end, data_move=name)


def actions_row(view: View, voice: Voice, look: Look) -> Html:
    """Return the button to draw or pass. A pair of ways takes its place while a double awaits that choice."""
    rows = []
    for tile in sorted(view.hand):
        for end in fitting(view.tips, tile):
            move = Move("play", tile, end)
            if _has_choice_of_way(view, move):
                buttons = [_way_button(view, voice, look, move._replace(inline=inline)) for inline in (False, True)]
                rows.append(actions(write_move(move), *buttons))
    draw_or_pass = _draw_or_pass(view, voice, look)
    return join([*rows, tag("div", draw_or_pass, class_="actions usual") if draw_or_pass else None])


def _draw_or_pass(view: View, voice: Voice, look: Look) -> Html | None:
    move = DRAW if view.can_draw or look.live else PASS  # A game has "Pass" in a place of its own.
    legal = move in view.moves
    if "stock" in look.hide and not legal:
        return None
    label = voice.html("fives-table.draw-button" if move == DRAW else "fives-table.pass-button")
    return button(label, data_move=write_move(move), data_end="stock", class_=components.emphasis(look, legal))


def _preview(after: Tips) -> Html:
    return tag("small", describe.written_count(after).replace(" ", ""), class_="hit" if points(after) else None)


def _way_button(view: View, voice: Voice, look: Look, move: Move) -> Html:
    name = write_move(move)
    preview = _preview(view.tips_after(move)) if look.preview else None
    words = tag("span", tag("span", voice.html(describe.way(move))), " ", preview)
    ghost = pieces.ghost(move.tile, lies_inline=move.inline, data_key=f"ghost {name}")
    return button(ghost, words, class_="with-picture way", data_move=name)
