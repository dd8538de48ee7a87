"""The controls of the position page. `data-tap` is sent as it is, and `data-place` chooses where pieces go."""

from collections.abc import Sequence

from asobikata.core.game import Piece
from asobikata.core.phrase import Seat, verbatim
from asobikata.learn.position_draft import UNKNOWN, Field, Way
from asobikata.render.components import button
from asobikata.render.markup import Html, join, tag
from asobikata.render.options import options
from asobikata.words import Voice

from .edited import TABLE, EditedPosition


def draw(edited: EditedPosition, place: int, voice: Voice) -> Html:
    game, places = edited.game, range(TABLE, len(edited.names))
    used = {piece for each in places for piece in edited.pieces_at(each)}

    def name(piece: Piece | None) -> str:
        return voice.text("position.unknown" if piece is None else game.describe().piece(piece))

    def picture(piece: Piece | None) -> Html:
        return game.setup().BACK if piece is None else game.piece_art().draw(piece)

    def offered(piece: Piece | None) -> Html:
        written = UNKNOWN if piece is None else game.write_piece(piece)
        is_used = "true" if piece is not None and piece in used else None
        return button(
            picture(piece), class_="bare", data_tap=f"add {written}", aria_label=name(piece), aria_disabled=is_used
        )

    def tab(each: int) -> Html:
        label = voice.html("position.table" if each == TABLE else verbatim(Seat(each)))
        return button(label, data_place=each, aria_pressed=str(each == place).lower())

    placed = [
        button(
            picture(piece),
            class_="bare",
            data_tap=f"remove {at}",
            aria_label=voice.text("position.take-back", piece=name(piece)),
        )
        for at, piece in enumerate(edited.pieces_at(place))
    ]
    box = [*map(offered, game.setup().BOX), offered(None) if place > 0 else None]
    return join(
        [
            tag("div", *map(tab, places), class_="options", role="group", aria_label=voice.text("position.where")),
            tag(
                "div",
                *placed,
                tag("small", voice.html("position.tap-to-take" if placed else "position.tap-to-add")),
                class_="felt placed line",
            ),
            tag("div", *box, class_="box", role="group", aria_label=voice.text("position.box")),
        ]
    )


def fields(edited: EditedPosition, voice: Voice) -> Html:
    def row(field: Field) -> Html:
        labels = {value: tag("span", voice.html(label)) for value, label in field.choices.items()}
        return options(field.name, voice.html(field.label), labels, edited.draft.chosen[field.name])

    return join(map(row, edited.fields))


def ways(choices: Sequence[Way], voice: Voice) -> Html:
    buttons = [button(voice.html(way.label), data_tap=f"lay {way.written}") for way in choices]
    return tag("div", *buttons, class_="options ways") if buttons else Html()
