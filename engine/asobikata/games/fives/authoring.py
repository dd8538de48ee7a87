"""What the site's builder needs to know of Fives."""

from asobikata.games.authoring import Authoring, Examples, Patterns

from . import moments
from .rules.pieces import upright

AUTHORING = Authoring(
    Patterns(
        piece="[0-9] ?[-|] ?[0-9]",
        mistyped_piece=r"\[ ?[0-9]+ ?[-|:] ?[0-9]+ ?\]|\[[0-9]-[0-9](?![^\[]*\])",
        after_piece=("left", "right", "up", "down", "inline", "[左右上下]"),
    ),
    Examples(
        piece="5-3",
        picture="matching: 5-3 3-1",
        title="Dominoes for Year 3",
        theme="best-score",
        number="count",
        sum="sum",
        notation="fives-setup.notation",
    ),
    arithmetic={
        "teachers.matching": "play playable legal with doubles",
        "teachers.counting": "pieces ends hand-size",
        "teachers.adding": "count count-after pips",
        "teachers.making": "make",
        "teachers.comparing": "heaviest best-score winner leader which-way",
        "teachers.fives": "score scores scorers points which-way best-score",
        "teachers.subtracting": "to-target unseen",
        "teachers.pips": "bonus-pips",
        "teachers.dividing": "bonus",
        "teachers.cases": "safe keep-playing puzzle",
    },
    manners={
        "beginner": "fives-rival.beginner",
        "easy": "fives-rival.easy",
        "normal": "fives-rival.normal",
        "hard": "fives-rival.hard",
        "expert": "fives-rival.expert",
    },
    needs_a_position=("count", "points", "ends"),
    about_the_unseen=("unseen",),
    parts={"ends": ("counted",), "places": ("slot",), "sum": ("sum",), "stock": ("stock",)},
    unseen=lambda view, number: [tile for tile in view.unseen if number is None or number in tile],
    played=lambda view, number: sorted(
        upright(move.tile) for move in view.laid if number is None or number in move.tile
    ),
    moments=moments.of_move,
    ending=moments.ending,
    old_id_headers=("rules", "target", "scores"),
    old_id_defaults={"rules": (), "target": (50, 61, 100, 150, 200, 250)},
)
