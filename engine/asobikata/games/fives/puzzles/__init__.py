"""The puzzle themes of Fives. docs/puzzles.md describes them."""

from asobikata.core.phrase import Phrase, say, sentences
from asobikata.learn.puzzles import Theme, from_seat

from ..notation import write_move
from ..questions.common import group_of
from ..rules.pieces import Tile, write_tile
from ..rules.play import Move, State
from ..rules.presets import PresetName
from ..view import Event, View
from . import defence, endgame, sums

THEMES: dict[str, Theme[Tile, Move, State, Event, View]] = {
    "count": Theme(name=say("fives-puzzle.name-count"), pose=sums.count),
    "best-score": Theme(name=say("fives-puzzle.name-best-score"), pose=sums.best_score),
    "which-way": Theme(name=say("fives-puzzle.name-which-way"), pose=sums.which_way),
    "bonus": Theme(name=say("fives-puzzle.name-bonus"), pose=sums.bonus),
    "no-score": Theme(name=say("fives-puzzle.name-no-score"), pose=defence.no_score, follow=defence.score_against),
    "draw-tells": Theme(name=say("fives-puzzle.name-draw-tells"), pose=defence.draw_tells, follow=defence.play_against),
    "endgame": Theme(name=say("fives-puzzle.name-endgame"), pose=endgame.pose, follow=endgame.follow),
}

_RULES_KEYS: dict[PresetName, str] = {
    "portable": "fives-puzzle.rules-portable",
    "all-fives": "fives-puzzle.rules-all-fives",
    "muggins": "fives-puzzle.rules-muggins",
}


def rules_in_force(view: View) -> Phrase:
    rules = view.rules
    usual = say(_RULES_KEYS[rules.preset.name], players=group_of(view.players), target=rules.target)
    kept = say("fives-house.reserve", n=rules.reserve) if rules.reserve else None
    return sentences(usual, kept, say("fives-house.teams") if rules.teams else None)


def visible(view: View) -> str:
    seats = from_seat(view.seat, range(view.players))
    arm_by_arm = sorted(view.laid, key=lambda move: -1 if move.end is None else move.end)
    hands = [" ".join(map(write_tile, sorted(view.hands[seat] or ()))) for seat in seats]
    numbers = [*from_seat(view.seat, view.sizes), view.stock, *from_seat(view.seat, view.scores)]
    parts = (
        f"{view.rules.preset.name} {view.rules.target}",
        ", ".join(map(write_move, arm_by_arm)),
        ", ".join(hands),
        " ".join(map(str, numbers)),
    )
    unusual = f"{view.rules.reserve} {view.rules.teams}"
    return "; ".join([*parts, unusual] if view.rules.is_house else parts)
