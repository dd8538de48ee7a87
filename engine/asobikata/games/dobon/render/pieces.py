"""Cards in SVG. A card is 50 by 70 units.

Overlapped cards show only their left 20 units, or their top 50, so the rank, suit and worth all lie within both.
"""

from functools import cache

from asobikata.render.components import button, sprite_of
from asobikata.render.markup import Html, join, tag
from asobikata.words import Voice

from .. import describe
from ..rules.pieces import CARDS, NUMBER, RANKS, SUIT, SUITS, Card, rank, show_card, write_card

_RED, _BLACK, _GOLD = "#c4201f", "#1c2126", "#e2ab2f"
_SUIT_CLASSES = ("spades", "hearts", "diamonds", "clubs")  # By which the four-colour pack colours them.
_INDEX_X = 8.6  # The middle of the rank, and of the suit under it.
_ACE, _JACK, _QUEEN, _KING = 1, 11, 12, 13
# Relative to a pip's centre.
_SUIT_SHAPES = (
    "m0-5c2 2.6 4.6 4 4.6 6.2a2.3 2.3 0 0 1-4.6 .4 2.3 2.3 0 0 1-4.6-.4c0-2.2 2.6-3.6 4.6-6.2z"
    "m.5 6.5q0 2.5 1.7 3.5h-4.4q1.7-1 1.7-3.5z",
    "m0 5c-2-2.8-4.8-4.6-4.8-7.1a2.45 2.45 0 0 1 4.8-.5 2.45 2.45 0 0 1 4.8 .5c0 2.5-2.8 4.3-4.8 7.1z",
    "m0-5.2q1.7 2.9 4 5.2-2.3 2.3-4 5.2-1.7-2.9-4-5.2 2.3-2.3 4-5.2z",
    "m-1-.5a2.35 2.35 0 1 1 2 0 2.35 2.35 0 1 1-.7 2.2q.2 2.3 1.9 3.3h-4.4q1.7-1 1.9-3.3a2.35 2.35 0 1 1-.7-2.2z",
)
# Rows of the two outer columns of pips, and of the middle one, from 0 at the top to 6 at the bottom.
_PIPS = {
    2: ((), (0, 6)),
    3: ((), (0, 3, 6)),
    4: ((0, 6), ()),
    5: ((0, 6), (3,)),
    6: ((0, 3, 6), ()),
    7: ((0, 3, 6), (1.5,)),
    8: ((0, 3, 6), (1.5, 4.5)),
    9: ((0, 2, 4, 6), (3,)),
    10: ((0, 2, 4, 6), (1, 5)),
}
_HATS = {
    _JACK: "M17 37Q18 28 28 30L38 25 33 33V37Z",  # A cap with a feather.
    _QUEEN: "M18 36 17 30 21.5 33 25 27 28.5 33 33 30 32 36Z",
    _KING: "M17 36V26L21 31 25 25 29 31 33 26V36Z",
}


def _ink(suit: int) -> dict[str, str]:
    """Return the attributes that give a shape its suit's colour."""
    return {"fill": _RED if SUITS[suit] in "HD" else _BLACK, "class_": f"suit-{_SUIT_CLASSES[suit]}"}


def _court(number: int) -> Html:
    """Return a jack, queen or king, dressed in the colour of the suit."""
    hair = "M16 38Q13 52 17 54H33Q37 52 34 38Z" if number == _QUEEN else "M17 36H33V44H17Z"
    beard = tag("path", d="M18 44Q25 49 32 44 31 54 25 56 19 54 18 44Z", fill="#b9bcc2") if number == _KING else None
    return tag(
        "g",
        tag("path", d="M12 64Q12 52 25 51 38 52 38 64q0 2.5-2.5 2.5h-21Q12 66.5 12 64Z"),
        tag("path", d=hair, fill="#7a4a21"),
        tag("circle", cx=25, cy=42, r=7.5, fill="#fbdcb8"),
        beard,
        tag("path", d=_HATS[number], fill=None if number == _JACK else _GOLD),
        tag("path", d="M22 41v.6M28 41v.6M23 45q2 1.5 4 0", fill="none", stroke=_BLACK, stroke_linecap="round"),
        id=f"court{number}",
    )


def _pip(suit: int, x: float, y: float, scale: float = 1) -> Html:
    if scale == 1:
        return tag("use", href=f"#{SUITS[suit]}", x=x, y=y)
    return tag("use", href=f"#{SUITS[suit]}", transform=f"translate({x} {y}) scale({scale})")


def _picture(number: int, suit: int) -> Html:
    if number == _ACE:
        return _pip(suit, 27, 37, scale=2.3)
    if number not in _PIPS:
        return join([tag("use", href=f"#court{number}", x=5.5, y=-5), _pip(suit, 30.5, 13, scale=1.1)])
    outer, middle = _PIPS[number]
    places = [(f"#{SUITS[suit]}2", row) for row in outer] + [(f"#{SUITS[suit]}1", row) for row in middle]

    def half(is_lower: bool) -> list[Html]:
        rows = [(href, 3 - abs(row - 3)) for href, row in places if (row > 3) == is_lower]
        return [tag("use", href=href, y=f"{7.5 * row:g}" if row else None) for href, row in rows]

    # The pips of the lower half stand on their heads, as they do on a real card.
    return join([*half(False), tag("g", *half(True), transform="rotate(180 29.5 35)")])


def _suit_parts(suit: int) -> Html:
    """Return a suit's pip; a blank card with that in its corner; and a top row of one pip, and of two."""
    name, shape = SUITS[suit], _SUIT_SHAPES[suit]
    blank = tag("g", tag("use", href="#card"), _pip(suit, _INDEX_X, 24, scale=0.66), id=f"{name}0")
    one, two = f"M29.5 12.5{shape}", f"M22.5 12.5{shape}M36.5 12.5{shape}"
    return join([tag("path", d=d, id=name + row) for row, d in {"": shape, "1": one, "2": two}.items()] + [blank])


def _rank(card: Card) -> Html:
    squeezed = {"textLength": 13.5, "lengthAdjust": "spacingAndGlyphs"} if len(rank(card)) > 1 else {}
    style = {"font_size": 18, "font_weight": 700, "text_anchor": "middle", **squeezed}
    return tag("text", rank(card), x=_INDEX_X, y=17.5, id=f"r{NUMBER[card]}", **style)


def _face(card: Card) -> Html:
    number, suit = NUMBER[card], SUIT[card]
    parts = tag("use", href=f"#{SUITS[suit]}0"), tag("use", href=f"#r{number}"), _picture(number, suit)
    return tag("g", *parts, id=f"c{write_card(card)}", **_ink(suit))


def _worth(number: int) -> Html:
    """Return the badge that says what an A, J, Q or K is worth."""
    badge = tag("rect", x=2, y=33, width=14, height=13, rx=4, fill="#ffe9a3", stroke=_BLACK, stroke_width=0.5)
    digits = tag("text", number, x=9, y=43.4, font_size=11, font_weight=700, text_anchor="middle", fill=_BLACK)
    return tag("g", badge, digits, id=f"worth{number}")


def _back() -> Html:
    waves = ""
    for row, y in enumerate(range(14, 64, 8)):
        left = 10 if row % 2 else 5  # Every other row is shifted by half a wave.
        waves += "".join(f"M{x} {y}a5 5 0 0 1 10 0" for x in range(left, 36, 10))
    return tag(
        "g",
        tag("use", href="#card"),
        tag("rect", x=3.5, y=3.5, width=43, height=63, rx=3, fill="#b8342a"),
        tag("path", d=waves, fill="none", stroke="#ffe2d6"),
        id="card-back",
    )


def sprite() -> Html:
    blank = tag("rect", x=0.5, y=0.5, width=49, height=69, rx=5, fill="#fff", stroke="#4a4a44", id="card")
    suits = [*map(_suit_parts, range(len(SUITS))), *(_rank(card) for card in CARDS if SUIT[card] == 0)]
    parts = [blank, _back(), *suits, *map(_court, _HATS), *map(_worth, (_ACE, *_HATS))]
    return sprite_of([*parts, *map(_face, CARDS)])


def _card(*shapes: object, key: str | None = None) -> Html:
    return tag("svg", *shapes, viewBox="0 0 50 70", class_="card", aria_hidden="true", data_key=key)


@cache
def draw(piece: Card, *, with_value: bool = True, key: str | None = None) -> Html:
    """Return a card, with `key` as its `data-key`. An A, J, Q or K also shows what it is worth."""
    value = tag("use", href=f"#worth{NUMBER[piece]}") if with_value and NUMBER[piece] not in _PIPS else None
    return _card(tag("use", href=f"#c{write_card(piece)}"), value, key=key)


@cache
def draw_rank(number: int) -> Html:
    """Return a card with no suit, for where only its number matters."""
    name = tag("text", RANKS[number - 1], x=25, y=46, font_size=34, font_weight=700, text_anchor="middle", fill=_BLACK)
    value = None if number in _PIPS else tag("use", href=f"#worth{number}", x=16, y=21)
    return _card(tag("use", href="#card"), name, value)


BACK = _card(tag("use", href="#card-back"))


def inline(piece: Card, voice: Voice) -> Html:
    kind = f"piece-name suit-{_SUIT_CLASSES[SUIT[piece]]}"
    return tag("span", show_card(piece), class_=kind, role="img", aria_label=voice.text(describe.piece(piece)))


def switches(voice: Voice) -> Html:
    """Return the switch for the four-colour pack, with the four suits as a sample of it."""
    suits = [
        tag("g", _pip(suit, x, y), **_ink(suit)) for suit, (x, y) in enumerate([(7, 7), (19, 7), (7, 19), (19, 19)])
    ]
    sample = tag("svg", *suits, viewBox="0 0 26 26", class_="suits", aria_hidden="true")
    label = tag("span", voice.html("pack.four-colours"))
    return button(sample, label, class_="with-picture", data_setting="fourColours", aria_pressed="false")
