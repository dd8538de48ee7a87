"""The puzzle themes of Fives. docs/puzzles.md describes them."""

from asobikata.core.options import Headers
from asobikata.core.phrase import Phrase, say, sentences
from asobikata.learn.puzzles import from_seat
from asobikata.learn.themes import Skill, Stage, Theme

from ..describe import group_of
from ..notation import write_move
from ..rules.pieces import Tile, is_double, write_tile
from ..rules.play import Move, State
from ..rules.presets import PresetName
from ..view import Event, View
from . import defence, effort, endgame, first_steps, sums, tactics, trap
from .slips import FOR_SLIPS as FOR_SLIPS
from .slips import snapshot as snapshot

HOW_TO_WRITE = say("fives-puzzle.how-to-write")
THEMES: dict[str, Theme[Tile, Move, State, Event, View]] = {
    "count": Theme(
        name=say("fives-puzzle.name-count"),
        lesson="adding-the-ends",
        emblem=("5-5, 5-1 left, 5-2 up", "count"),
        pose=sums.count,
        effort=effort.count,
    ),
    "best-score": Theme(
        name=say("fives-puzzle.name-best-score"),
        lesson="scoring",
        emblem=("6-4 5-0", "20"),
        pose=sums.best_score,
        effort=effort.best_score,
    ),
    "which-way": Theme(
        name=say("fives-puzzle.name-which-way"),
        lesson="crosswise-and-inline",
        emblem=("1-3, 3-3 right", "?"),
        pose=sums.which_way,
        effort=effort.which_way,
    ),
    "bonus": Theme(
        name=say("fives-puzzle.name-bonus"),
        lesson="going-out",
        emblem=("6-1", "+5"),
        pose=sums.bonus,
        effort=effort.bonus,
    ),
    "no-score": Theme(
        name=say("fives-puzzle.name-no-score"),
        lesson="defence",
        emblem=("2-4, 4-1 right", "×"),
        pose=defence.no_score,
        effort=effort.no_score,
        follow=defence.score_against,
    ),
    "draw-tells": Theme(
        name=say("fives-puzzle.name-draw-tells"),
        lesson="reading-draws",
        emblem=("? ? ?", "?"),
        pose=defence.draw_tells,
        effort=effort.draw_tells,
        follow=defence.play_against,
    ),
    "endgame": Theme(
        name=say("fives-puzzle.name-endgame"),
        lesson="endgames",
        emblem=("2-1 4-0", "→"),
        pose=endgame.pose,
        effort=effort.endgame,
        follow=endgame.follow,
    ),
    "heaviest": Theme(
        name=say("fives-puzzle.name-heaviest"),
        lesson="matching",
        emblem=("1-0 6-6", ""),
        pose=first_steps.heaviest,
        effort=effort.heaviest,
    ),
    "two-ends": Theme(
        name=say("fives-puzzle.name-two-ends"),
        lesson="adding-the-ends",
        emblem=("2-6, 6-1 right", "count"),
        pose=first_steps.two_ends,
        effort=effort.two_ends,
    ),
    "first-score": Theme(
        name=say("fives-puzzle.name-first-score"),
        lesson="scoring",
        emblem=("4-2, 2-1 right", "count"),
        pose=first_steps.first_score,
        effort=effort.first_score,
    ),
    "unseen": Theme(
        name=say("fives-puzzle.name-unseen"),
        lesson="counting-a-suit",
        emblem=("6-1 6-3 ?", "7"),
        pose=tactics.unseen,
        effort=effort.unseen,
    ),
    "fewest-replies": Theme(
        name=say("fives-puzzle.name-fewest-replies"),
        lesson="counting-a-suit",
        emblem=("0-0 ? ?", ""),
        pose=tactics.fewest_replies,
        effort=effort.fewest_replies,
    ),
    "block": Theme(
        name=say("fives-puzzle.name-block"),
        lesson="blocking",
        emblem=("3-1, 1-5 right, 5-3 right", "!"),
        pose=tactics.block,
        effort=effort.block,
    ),
    "save-the-game": Theme(
        name=say("fives-puzzle.name-save-the-game"),
        lesson="playing-to-the-score",
        emblem=("5-5 5-0", "95"),
        pose=tactics.save_the_game,
        effort=effort.save_the_game,
    ),
    "team-bonus": Theme(
        name=say("fives-puzzle.name-team-bonus"),
        lesson="partners",
        emblem=("2-3 ? 4-1 ?", "2+2"),
        pose=sums.team_bonus,
        effort=effort.bonus,
    ),
    "trap": Theme(
        name=say("fives-puzzle.name-trap"),
        lesson="defence",
        emblem=("4-1 ? 6-4", "!!"),
        pose=trap.pose,
        effort=effort.trap,
        follow=trap.follow,
        later=Stage(trap.score),
    ),
}
SKILLS = {
    "adding": Skill(say("fives-puzzle.skill-adding"), ("two-ends", "heaviest", "count")),
    "scoring": Skill(say("fives-puzzle.skill-scoring"), ("first-score", "which-way", "best-score")),
    "bonuses": Skill(say("fives-puzzle.skill-bonuses"), ("bonus", "team-bonus")),
    "counting": Skill(say("fives-puzzle.skill-counting"), ("unseen", "block", "fewest-replies", "draw-tells")),
    "planning": Skill(say("fives-puzzle.skill-planning"), ("endgame", "no-score", "save-the-game", "trap")),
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


def lessons_for(view: View) -> set[str]:
    if first_steps.is_plain(view):
        return set()
    uses = {
        "spinner": True,
        "crosswise-and-inline": any(map(is_double, (*view.hand, *(move.tile for move in view.laid[1:])))),
        "other-rules": view.rules.preset.name != "portable",
        "whole-game": view.players > 2,
        "partners": view.rules.teams,
    }
    return {lesson for lesson, is_used in uses.items() if is_used}


def visible(view: View, headers: Headers) -> str:
    """Return the text from which a puzzle's id is made. Progress and links rest on it, so it may never change."""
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
    reserve, has_teams = int(headers.get("reserve", 0)), headers.get("teams") == "yes"
    is_house = reserve or has_teams or int(headers.get("hand-size", 0))
    return "; ".join([*parts, f"{reserve} {has_teams}"] if is_house else parts)
