"""The puzzle themes of Fives. docs/puzzles.md describes them."""

from ...phrase import Phrase, say
from ...puzzles import Theme, from_seat
from ..notation import write_move
from ..tiles import write_tile
from ..view import View
from . import defence, endgame, sums

THEMES = {
    "count": Theme(sums.count),
    "best-score": Theme(sums.best),
    "which-way": Theme(sums.which_way),
    "bonus": Theme(sums.bonus),
    "no-score": Theme(defence.no_score, defence.score_against),
    "draw-tells": Theme(defence.draw_tells, defence.play_against),
    "endgame": Theme(endgame.pose, endgame.follow),
}


def rules_in_force(view: View) -> Phrase:
    return say(f"fives-puzzle.rules-{view.rules.preset.name}", players=len(view.sizes), target=view.rules.target)


def visible(view: View) -> str:
    arms = sorted(view.table, key=lambda move: -1 if move.end is None else move.end)
    hands = [" ".join(map(write_tile, sorted(hand or ()))) for hand in (*view.hands, *view.hands)]
    parts = (
        f"{view.rules.preset.name} {view.rules.target}",
        ", ".join(map(write_move, arms)),
        ", ".join(hands[view.seat :][: len(view.sizes)]),
        " ".join(map(str, [*from_seat(view.seat, view.sizes), view.stock, *from_seat(view.seat, view.scores)])),
    )
    return "; ".join(parts)
