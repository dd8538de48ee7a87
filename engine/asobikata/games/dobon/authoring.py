"""What the site's builder needs to know of Dobon."""

from asobikata.games.authoring import Authoring, Examples, Patterns

from . import moments
from .rules.pieces import NUMBER

AUTHORING = Authoring(
    Patterns(
        piece=r"(?:10|[2-9ajqk])[shdc♠♥♦♣]\b|[♠♥♦♣](?:10|[2-9ajqk])",
        mistyped_piece=r"\[ ?(?:(?:[0-9]{1,2}|[ajqk]) ?[a-z♠♥♦♣]|[♠♥♦♣shdc] ?(?:[0-9]{1,2}|[ajqk])) ?\]",
        after_piece=(r"by \S+", "owed [0-9]+"),
        before_pieces=("dobon",),
        move_words=("dobon", "ドボン"),
    ),
    Examples(piece="7C", picture="suit-or-number: 3H 8H", number="total", sum="total", notation="dobon-setup.notation"),
    arithmetic={
        "teachers.matching": "play playable legal same-suit same-number set jump-in",
        "teachers.counting": "pieces value stock",
        "teachers.adding": "total total-after points",
        "teachers.making": "leave dobon can-dobon",
        "teachers.comparing": "ready get-ready lightest winner place leader",
        "teachers.subtracting": "unseen total-after",
        "teachers.doubling": "owed",
        "teachers.twos": "deal-size laps",
        "teachers.cases": "safest-top safest-discard hands puzzle",
    },
    manners={
        "beginner": "dobon-rival.beginner",
        "easy": "dobon-rival.easy",
        "normal": "dobon-rival.normal",
        "hard": "dobon-rival.hard",
        "expert": "dobon-rival.expert",
    },
    needs_a_position=("points", "owed"),
    about_the_unseen=("hands", "unseen"),
    parts={"top": ("pile",), "sum": ("sum", "equation"), "stock": ("stock",), "owed": ("owed",)},
    unseen=lambda view, number: [card for card in view.unseen if number in (None, NUMBER[card])],
    played=lambda view, number: [card for card in sorted(view.pile) if number in (None, NUMBER[card])],
    moments=moments.of_move,
    ending=moments.ending,
    old_id_headers=("twos", "last-card", "rounds", "deal-sizes", "laps"),
    old_id_defaults={"twos": (), "last-card": ()},
)
