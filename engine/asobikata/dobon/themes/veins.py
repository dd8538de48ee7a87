"""Which positions of Dobon the miner keeps."""

from collections.abc import Hashable
from random import Random
from typing import Any

from ...mining import Vein
from ...puzzles import Problem, from_seat
from ..cards import NUMBER, READY, total
from ..questions.moves import hands_that_hit
from ..rules import DRAW, Move, State, moves
from ..standings import DEAL_SIZES
from ..view import View
from .plain import plays, story_of_twos, twos_on_top


def headers(rng: Random, players: int) -> dict[str, Any]:
    twos = {"twos": "add"} if rng.random() < 0.2 else {}
    return {**twos, "deal-sizes": tuple(rng.choice((4, 4, 6)) for _ in range(players))}


def _mid_match(rng: Random, players: int) -> dict[str, Any]:
    sizes = tuple(rng.choice((4, *DEAL_SIZES)) for _ in range(players))
    return {"deal-sizes": sizes, "laps": tuple(rng.choice((0, 0, 1, 1, 2)) for _ in range(players))}


def next_move(state: State, rng: Random) -> tuple[int, Move]:
    options = [(seat, move) for seat in range(len(state.hands)) for move in sorted(moves(state, seat))]
    if calls := [option for option in options if option[1].action == "dobon"]:
        return rng.choice(calls)
    assert state.turn is not None
    jumps = rng.random() < 0.5
    laid = [(seat, move) for seat, move in options if move.cards and (seat == state.turn or jumps)]
    if not laid or rng.random() < (0.25 if state.owed else 0.05):
        return state.turn, DRAW
    return max(laid, key=lambda option: total(option[1].cards)) if rng.random() < 0.6 else rng.choice(laid)


def shape(view: View) -> Hashable:
    standings = tuple(sorted(zip(*view.standings[:2], strict=True))) if view.result else None
    return NUMBER[view.top], tuple(sorted(NUMBER[card] for card in view.hand)), standings


def _on_turn(view: View) -> bool:
    return view.turn == view.seat and 3 <= len(view.hand) <= 7


def _playable_fits(view: View) -> bool:
    """No set and no call, so the cards to pick are all the moves that there are, but for drawing."""
    return _on_turn(view) and all(move.action != "dobon" and len(move.cards) < 2 for move in view.moves)


def _owed_essence(view: View) -> Hashable:
    story = tuple((len(event.laid), event.jumped, event.paid) for event in story_of_twos(view))
    return story, twos_on_top(view), view.rules.twos, len(view.sizes)


def _among_plays(view: View, problem: Problem) -> Hashable:
    """Drawing is not the only wrong move."""
    return problem.tier if len(problem.task.answers) < len(plays(view)) else None


def _spot(view: View, problem: Problem) -> Hashable:
    return problem.task.answers[0].action, problem.tier


def _odds_fit(view: View) -> bool:
    """Few enough cards to show, and to count the hands of."""
    others = from_seat(view.seat, view.sizes)[1:]
    return view.live and len(view.pile) <= 12 and max(others) <= 4 and 2 <= len(view.hand) <= 6


def _safest(view: View, problem: Problem) -> Hashable:
    """Each wrong card is at least twice as risky, and none has the number that the others have just let go by."""
    answers = problem.task.answers
    wrong = [move.cards[-1] for move in view.moves if move.action == answers[0].action and move not in answers]
    others = [seat for seat, size in enumerate(view.sizes) if size and seat != view.seat]

    def risk(top: int) -> int:
        """In millionths, added over the players."""
        return sum(10**6 * hits // hands for hits, hands in (hands_that_hit(view, seat, top) for seat in others))

    least = risk(answers[0].cards[-1])
    clear = all(risk(top) >= max(2 * least, 10_000) and NUMBER[top] != NUMBER[view.top] for top in wrong)
    return problem.tier if wrong and clear else None


def _chain(view: View, problem: Problem) -> Hashable:
    answers = problem.task.answers
    if problem.ahead not in (2, 3) or 2 * len(answers) > len(plays(view)):
        return None
    if view.turn != view.seat:
        return "jump-in"
    if problem.ahead == 3:
        return "long"
    if all(NUMBER[move.cards[0]] == 2 for move in answers):
        return "two"
    if any(len(move.cards) > 1 for move in answers):
        return "set"
    return None if problem.obvious in answers else "trap"


def _role(view: View) -> str:
    assert view.result
    return "winner" if view.seat == view.result.winner else "loser" if view.seat == view.result.loser else "bystander"


def _deal_size_essence(view: View) -> Hashable:
    assert view.result
    sizes = view.result.before.deal_sizes
    return _role(view), sizes[view.seat], tuple(sorted(sizes))


VEINS = {
    "playable": Vein(36, (1, 1, 2), _playable_fits),
    "owed": Vein(
        32,
        (1, 2, 2),
        lambda view: view.turn == view.seat and view.owed > 0 and len(story_of_twos(view)) <= 4,
        essence=_owed_essence,
    ),
    "get-ready": Vein(50, (1, 2), lambda view: _on_turn(view) and total(view.hand) > READY, _among_plays),
    "spot-dobon": Vein(
        36,
        (("dobon", 1), ("play", 1), ("dobon", 2), ("dobon", 2), ("play", 1), ("play", 2)),
        lambda view: view.turn is not None and len(view.hand) > 1 and abs(total(view.hand) - NUMBER[view.top]) <= 1,
        _spot,
    ),
    "safest-discard": Vein(
        36, (1, 1, 2), lambda view: view.turn == view.seat and _odds_fit(view), _safest, players=(2, 3, 3, 4)
    ),
    "safest-top": Vein(
        32,
        (1, 1, 1, 1, 1, 1, 1, 2),  # The lowest card is seldom the wrong one.
        lambda view: _odds_fit(view) and any(move.action == "dobon" for move in view.moves),
        _safest,
        players=(2, 3, 3, 4),
        headers=lambda _rng, _players: {},  # Small hands, which call sooner.
    ),
    "chain": Vein(
        90,
        ("set", "jump-in", "trap", "two", "set", "long"),
        lambda view: 4 <= len(view.hand) <= 7 and len(plays(view)) > 1,
        _chain,
    ),
    "deal-size": Vein(
        30,
        (("loser", 1), ("winner", 1), ("loser", 2), ("bystander", 1), ("loser", 1), ("winner", 1), ("winner", 2)),
        lambda view: view.result is not None and max(view.sizes) <= 8,
        lambda view, problem: (_role(view), problem.tier),
        _deal_size_essence,
        players=(2, 3, 4),
        headers=_mid_match,
    ),
    "ranking": Vein(
        30,
        (1, 2),
        lambda view: view.result is not None,
        essence=lambda view: tuple(sorted(zip(*view.standings[:2], strict=True))),
        players=(3, 4),
        headers=_mid_match,
    ),
}
