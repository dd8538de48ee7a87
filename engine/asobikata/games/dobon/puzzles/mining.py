"""Which positions of Dobon the miner keeps."""

from collections.abc import Hashable
from itertools import takewhile
from random import Random

from asobikata.core.options import Headers
from asobikata.learn.mining import Recipe
from asobikata.learn.themes import Problem

from ..questions.risks import odds_of_call
from ..rules.pieces import NUMBER, READY, Card, total
from ..rules.play import DRAW, Move, Role, State, moves
from ..rules.standings import DEAL_SIZES
from ..view import View
from .counter import caller, is_bait, safe_tops
from .plain import story_of_twos, twos_on_top

_CERTAIN = 1_000_000  # Risks are in millionths, so that they compare exactly.


def headers(rng: Random, players: int) -> Headers:
    twos = {"twos": "add"} if rng.random() < 0.2 else {}
    return {**twos, "deal-sizes": tuple(rng.choice((4, 4, 6)) for _ in range(players))}


def _mid_match(rng: Random, players: int) -> Headers:
    sizes = tuple(rng.choice((4, *DEAL_SIZES)) for _ in range(players))
    return {"deal-sizes": sizes, "laps": tuple(rng.choice((0, 0, 1, 1, 2)) for _ in range(players))}


def next_move(state: State, rng: Random) -> tuple[int, Move]:
    """Return any call; or else mostly the heaviest play, with some jump-ins and the odd draw by choice."""
    legal = [(seat, move) for seat in range(len(state.hands)) for move in sorted(moves(state, seat))]
    if calls := [(seat, move) for seat, move in legal if move.action == "dobon"]:
        return rng.choice(calls)
    assert state.turn is not None
    may_jump_in = rng.random() < 0.5
    plays = [(seat, move) for seat, move in legal if move.action == "play" and (seat == state.turn or may_jump_in)]
    chance_of_drawing = 0.25 if state.owed else 0.05
    if not plays or rng.random() < chance_of_drawing:
        return state.turn, DRAW
    if rng.random() < 0.6:
        return max(plays, key=lambda seat_and_move: total(seat_and_move[1].cards))
    return rng.choice(plays)


def shape(view: View) -> Hashable:
    standings = _unseated_standings(view) if view.result else None
    return NUMBER[view.top], tuple(sorted(NUMBER[card] for card in view.hand)), standings


def _unseated_standings(view: View) -> Hashable:
    """Return the standings, whoever has which."""
    return tuple(sorted(zip(view.standings.deal_sizes, view.standings.laps, strict=True)))


def _right_moves(view: View, problem: Problem) -> list[Move]:
    return [move for move in view.moves if move in problem.task.answers]


def _on_turn_with_a_few_cards(view: View) -> bool:
    return view.turn == view.seat and 3 <= len(view.hand) <= 7


def _playable_fits(view: View) -> bool:
    """Return whether the seat has no set and no call.

    The cards to pick are then all the moves that there are, but for drawing.
    """
    return _on_turn_with_a_few_cards(view) and all(
        move.action != "dobon" and len(move.cards) < 2 for move in view.moves
    )


def _owed_fits(view: View) -> bool:
    return view.turn == view.seat and view.owed > 0 and len(story_of_twos(view)) <= 4


def _owed_essence(view: View) -> Hashable:
    story = tuple((len(event.laid), event.jumped, event.paid) for event in story_of_twos(view))
    return story, twos_on_top(view), view.rules.twos, view.players


def _get_ready_kind(view: View, problem: Problem) -> Hashable:
    """Return the tier, unless drawing is the only wrong move."""
    return problem.tier if len(problem.task.answers) < len(view.moves_that("play")) else None


def _call_or_play_fits(view: View) -> bool:
    """Return whether the hand makes the top card's number, or misses it by one."""
    return view.turn is not None and len(view.hand) > 1 and abs(total(view.hand) - NUMBER[view.top]) <= 1


def _call_or_play_kind(view: View, problem: Problem) -> Hashable:
    return _right_moves(view, problem)[0].action, problem.tier


def _odds_fit(view: View) -> bool:
    """Return whether there are few enough cards to show, and to count the hands of."""
    small_hands = all(view.sizes[seat] <= 4 for seat in view.rivals)
    return view.live and len(view.pile) <= 12 and small_hands and 2 <= len(view.hand) <= 6


def _risk(view: View, top: Card) -> int:
    """Return the other players' chances of calling on the card, added up."""
    all_odds = [odds_of_call(view, seat, top) for seat in view.rivals]
    return sum(_CERTAIN * odds.hits // odds.hands for odds in all_odds)


def _safest_kind(view: View, problem: Problem) -> Hashable:
    """Return the tier, if each wrong card is at least twice as risky and none has the number that has just gone
    uncalled.
    """
    right = _right_moves(view, problem)
    wrong_tops = [move.cards[-1] for move in view.moves_that(right[0].action) if move not in right]
    clearly_worse = max(2 * _risk(view, right[0].cards[-1]), _CERTAIN // 100)
    clear = all(_risk(view, top) >= clearly_worse and NUMBER[top] != NUMBER[view.top] for top in wrong_tops)
    return problem.tier if wrong_tops and clear else None


def _chain_kind(view: View, problem: Problem) -> Hashable:
    right = _right_moves(view, problem)
    easy_to_guess = 2 * len(right) > len(view.moves_that("play"))
    if problem.ahead not in (2, 3) or easy_to_guess:
        return None
    if view.turn != view.seat:
        return "jump-in"
    if problem.ahead == 3:
        return "long"
    if all(NUMBER[move.cards[0]] == 2 for move in right):
        return "two"
    if any(len(move.cards) > 1 for move in right):
        return "set"
    return None if problem.obvious in right else "trap"


def _own_role(view: View) -> Role:
    assert view.result
    return view.result.role(view.seat)


def _deal_size_essence(view: View) -> Hashable:
    assert view.result
    sizes = view.result.before.deal_sizes
    return _own_role(view), sizes[view.seat], tuple(sorted(sizes))


def _usual(_rng: Random, _players: int) -> Headers:
    return {}


def _has_no_catch(view: View) -> bool:
    """Return whether the position suits a child who knows only how to match."""
    return _playable_fits(view) and not view.owed and len(view.hand) <= 4


def _best_wait_kind(view: View, problem: Problem) -> Hashable:
    """Return the puzzle's kind, or `None` to drop it. Keeps a puzzle in which some play gets ready in vain."""
    ready = [move for move in view.moves_that("play") if total(view.kept_after(move)) <= READY]
    return "trap" if len(ready) > len(problem.task.answers) else None


def _counter_fits(view: View) -> bool:
    """Return whether the seat has a bait, and another number to play.

    The caller must not have let a card of either number go by, which would show that she holds none.
    """
    who = caller(view)
    if who is None or not _on_turn_with_a_few_cards(view) or len(view.pile) > 12:
        return False
    plays = view.moves_that("play")
    numbers = {NUMBER[play.cards[-1]] for play in plays}
    since = takewhile(lambda event: event.seat != who or not event.laid, reversed(view.history))
    let_by = {NUMBER[event.top] for event in since if event.laid}
    return len(numbers) > 1 and numbers.isdisjoint(let_by) and any(is_bait(view, play) for play in plays)


def _counter_kind(view: View, problem: Problem) -> Hashable:
    """Return whether the counter is against the caller alone, or has a top card to choose. `None` if any will do."""
    if view.players == 2:
        return "alone"
    baits = _right_moves(view, problem)
    return "top" if all(len(safe_tops(view, bait)) < len(view.kept_after(bait)) for bait in baits) else None


RECIPES: dict[str, Recipe[View]] = {
    "playable": Recipe(size=36, kinds=(1, 1, 2), fits=_playable_fits),
    "owed": Recipe(size=32, kinds=(1, 2, 2), fits=_owed_fits, essence=_owed_essence),
    "get-ready": Recipe(
        size=50,
        kinds=(1, 2),
        fits=lambda view: _on_turn_with_a_few_cards(view) and total(view.hand) > READY,
        kind=_get_ready_kind,
    ),
    "spot-dobon": Recipe(
        size=36,
        kinds=(("dobon", 1), ("play", 1), ("dobon", 2), ("dobon", 2), ("play", 1), ("play", 2)),
        fits=_call_or_play_fits,
        kind=_call_or_play_kind,
    ),
    "safest-discard": Recipe(
        size=36,
        kinds=(1, 1, 2),
        fits=lambda view: view.turn == view.seat and _odds_fit(view),
        kind=_safest_kind,
        players=(2, 3, 3, 4),
    ),
    "safest-top": Recipe(
        size=32,
        kinds=(1, 1, 1, 1, 1, 1, 1, 2),  # The lowest card is seldom the wrong one.
        fits=lambda view: bool(view.moves_that("dobon")) and _odds_fit(view),
        kind=_safest_kind,
        players=(2, 3, 3, 4),
        headers=_usual,  # Small hands, which call sooner.
    ),
    "chain": Recipe(
        size=90,
        kinds=("set", "jump-in", "trap", "two", "set", "long"),
        fits=lambda view: 4 <= len(view.hand) <= 7 and len(view.moves_that("play")) > 1,
        kind=_chain_kind,
    ),
    "deal-size": Recipe(
        size=30,
        kinds=(("loser", 1), ("winner", 1), ("loser", 2), ("bystander", 1), ("loser", 1), ("winner", 1), ("winner", 2)),
        fits=lambda view: view.result is not None and max(view.sizes) <= 8,
        kind=lambda view, problem: (_own_role(view), problem.tier),
        essence=_deal_size_essence,
        players=(2, 3, 4),
        headers=_mid_match,
    ),
    "ranking": Recipe(
        size=30,
        kinds=(1, 2),
        fits=lambda view: view.result is not None,
        essence=_unseated_standings,
        players=(3, 4),
        headers=_mid_match,
    ),
    "hand-total": Recipe(
        32,
        (1,),
        lambda view: view.turn == view.seat and not view.owed and 2 <= len(view.hand) <= 3 and total(view.hand) <= 20,
        players=(2,),
        headers=_usual,
    ),
    "lightest": Recipe(32, (1,), _has_no_catch, _get_ready_kind, players=(2,), headers=_usual),
    "best-wait": Recipe(
        32,
        ("trap",),
        lambda view: _on_turn_with_a_few_cards(view) and len(view.pile) <= 16,
        _best_wait_kind,
        headers=_usual,
    ),
    "after-wild": Recipe(
        32,
        (2, 1, 2),
        lambda view: (
            _on_turn_with_a_few_cards(view)
            and bool(view.suits)
            and not any(NUMBER[card] == 8 for card in view.hand)
            and _playable_fits(view)
        ),
        headers=lambda _rng, _players: {"wild": "8"},
    ),
    "four-ways": Recipe(
        32,
        (("dobon", 1), ("play", 1), ("dobon", 2)),
        lambda view: view.turn is not None and total(view.hand) != NUMBER[view.top],
        _call_or_play_kind,
        headers=lambda _rng, _players: {"sums": "any"},
    ),
    "counter": Recipe(32, ("top", "alone", "top"), _counter_fits, _counter_kind, players=(2, 3, 3), headers=_usual),
}
