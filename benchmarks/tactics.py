"""Whether each tactic that the course teaches wins more: a plain player who adds it, against one who does not.

python benchmarks/tactics.py [--games 5000] [--seed 0] [LESSON ...]

Both seatings of each deal are played. The plain player of Fives takes the most points now. That of Dobon always
calls, and otherwise sheds the most pips. Each chooses at random among equals.
"""

import argparse
from collections.abc import Callable
from functools import partial
from math import sqrt
from multiprocessing import Pool
from random import Random
from statistics import fmean, stdev
from typing import Any

from asobikata.core.match import MatchOf
from asobikata.core.options import Headers
from asobikata.games import SomeMatch, game_named
from asobikata.games.dobon.questions.risks import odds_of_call
from asobikata.games.dobon.rules import play as dobon
from asobikata.games.dobon.rules.pieces import NUMBER, total
from asobikata.games.dobon.view import View as Cards
from asobikata.games.fives.bots import endgame
from asobikata.games.fives.bots.inference import may_hold
from asobikata.games.fives.rules import play as fives
from asobikata.games.fives.search.bitboard import bits, distinct_plays, hidden_tiles, play_of
from asobikata.games.fives.search.endgame import is_endgame
from asobikata.games.fives.view import View as Tiles
from asobikata.learn.coach import finish

_HANDS_A_GAME = 8  # A hand of Dobon is short, and mostly luck.

Merit = Callable[[Any, Any], tuple[float, ...]]  # Of a move, from a view. The greatest is played.


def plain_fives(view: Tiles, move: fives.Move) -> tuple[float, ...]:
    return (view.gain(move),)


def counting_a_suit(view: Tiles, move: fives.Move) -> tuple[float, ...]:
    """Among equal scores, leave ends that few unseen tiles fit."""
    return view.gain(move), -(play_of(view, move)[1].fits & hidden_tiles(view)).bit_count()


def defence(view: Tiles, move: fives.Move) -> tuple[float, ...]:
    """Among equal scores, leave ends on which no unseen tile scores."""
    return view.gain(move), not play_of(view, move)[1].most(hidden_tiles(view))


def reading_draws(view: Tiles, move: fives.Move) -> tuple[float, ...]:
    """Among equal scores, leave only ends that the next player was seen not to hold."""
    return view.gain(move), not play_of(view, move)[1].fits & may_hold(view, view.next_seat)


def blocking(view: Tiles, move: fives.Move) -> tuple[float, ...]:
    """Block the hand while the other player has a boneyard to draw."""
    bit, after = play_of(view, move)
    return view.stock > 2 and not after.fits & (hidden_tiles(view) | bits(view.hand) ^ bit), view.gain(move)


def the_score(view: Tiles, move: fives.Move) -> tuple[float, ...]:
    """Among equal scores, leave the fewest tiles with which the next player would win."""
    winners = play_of(view, move)[1].scorers(hidden_tiles(view), over=view.need(view.next_seat) - 1)
    return view.gain(move), -winners.bit_count()


def endgames(view: Tiles, move: fives.Move) -> tuple[float, ...]:
    """Once the boneyard is empty and ten tiles or fewer are held, look to the end."""
    is_short = is_endgame(view) and sum(view.sizes) <= 10
    solution = finish(endgame.solve(view, list(distinct_plays(view)))) if is_short else None
    return solution is not None and solution.play == play_of(view, move), view.gain(move)


def plain_dobon(_view: Cards, move: dobon.Move) -> tuple[float, ...]:
    return move.action == "dobon", move.action == "play", total(move.cards) if move.action == "play" else 0


def _risk(view: Cards, move: dobon.Move) -> float:
    odds = [odds_of_call(view, seat, move.cards[-1]) for seat in view.rivals] if move.cards else []
    return sum(each.hits / each.hands for each in odds)


def waiting(view: Cards, move: dobon.Move) -> tuple[float, ...]:
    """Get ready on a number of which a card is still unseen."""
    calls, plays, shed = plain_dobon(view, move)
    left = total(view.kept_after(move))
    return calls, plays, plays and any(NUMBER[card] == left for card in view.hidden), shed


def drawing(view: Cards, move: dobon.Move) -> tuple[float, ...]:
    """Do not play a card that is hit one time in twenty or more, unless cards are owed: draw instead."""
    calls, plays, shed = plain_dobon(view, move)
    is_risky = plays and not view.owed and len(view.history) < 200 and _risk(view, move) >= 0.05
    return calls, -1 if is_risky else plays, shed


def spending_twos(view: Cards, move: dobon.Move) -> tuple[float, ...]:
    calls, plays, shed = plain_dobon(view, move)
    return calls, plays, plays and NUMBER[move.cards[0]] == 2, shed


def holding_twos(view: Cards, move: dobon.Move) -> tuple[float, ...]:
    """Play big cards before a 2, against one who plays every 2 at once."""
    return plain_dobon(view, move)


def counting_cards(view: Cards, move: dobon.Move) -> tuple[float, ...]:
    """Play a card that fewer than 3 hands in 100 make, if there is one."""
    calls, plays, shed = plain_dobon(view, move)
    return calls, plays, plays and _risk(view, move) < 0.03, shed


def counters(view: Cards, move: dobon.Move) -> tuple[float, ...]:
    """Top a call with the card that the fewest hands make."""
    return *plain_dobon(view, move), -_risk(view, move) if move.action == "dobon" else 0


TACTICS: dict[str, tuple[Merit, Headers]] = {  # By lesson.
    "fives/counting-a-suit": (counting_a_suit, {}),
    "fives/defence": (defence, {}),
    "fives/reading-draws": (reading_draws, {"rules": "muggins", "target": 50}),
    "fives/blocking": (blocking, {"rules": "muggins", "target": 100}),
    "fives/playing-to-the-score": (the_score, {"scores": (80, 80)}),
    "fives/endgames": (endgames, {"rules": "all-fives", "target": 100}),
    "dobon/waiting": (waiting, {"rounds": 1}),
    "dobon/when-to-draw": (drawing, {"rounds": 1}),
    "dobon/holding-twos": (holding_twos, {"rounds": 1}),
    "dobon/counting-cards": (counting_cards, {"rounds": 1}),
    "dobon/safe-calls": (counters, {"rounds": 1}),
}


def _wish(match: SomeMatch, seat: int, merit: Merit, rng: Random) -> Any:
    """`None` is waiting out of turn."""
    view = match.view(seat)
    if len(view.moves) == 1 and view.turn == seat:
        return view.moves[0]
    move = max(view.moves, key=lambda move: (*merit(view, move), rng.random()))
    return move if view.turn in (seat, None) or max(merit(view, move)[:2]) > 0 else None


def won(lesson: str, seat: int, deals: int) -> bool:
    """One game of Fives or one hand of Dobon, with the tactic in that seat."""
    name = lesson.partition("/")[0]
    tactic, headers = TACTICS[lesson]
    merits: list[Merit] = [plain_fives if name == "fives" else plain_dobon] * 2
    merits[1 - seat] = spending_twos if tactic is holding_twos else merits[0]
    merits[seat] = tactic
    match, dealer, rng = MatchOf(game_named(name), "AB", headers), Random(f"deal {deals}"), Random(deals)
    while not match.state.over:
        if not match.state.live:
            match.deal_shuffled(dealer)
        wishes = [
            (each, move) for each in (0, 1) if match.moves(each) and (move := _wish(match, each, merits[each], rng))
        ]
        match.play(*min(wishes, key=lambda wish: (wish[1].action != "dobon", wish[0] == match.state.turn)), rng)
    view: Any = match.view(seat)
    return bool(seat in view.champions if name == "fives" else view.result.winner == seat)


def both_seatings(lesson: str, deals: int) -> float:
    return (won(lesson, 0, deals) + won(lesson, 1, deals)) / 2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lessons", nargs="*", default=list(TACTICS))
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    print("| Lesson | Tactic | Won | 95% interval |\n|---|---|---|---|")
    with Pool() as pool:
        for lesson in args.lessons:
            games = args.games * (_HANDS_A_GAME if lesson.startswith("dobon") else 1)
            shares = pool.map(partial(both_seatings, lesson), range(args.seed, args.seed + games // 2), 20)
            share, margin = fmean(shares), 1.96 * stdev(shares) / sqrt(len(shares))
            tactic = str(TACTICS[lesson][0].__doc__).rstrip(".")
            print(f"| `{lesson}` | {tactic} | {share:.1%} | {share - margin:.1%} to {share + margin:.1%} |", flush=True)


if __name__ == "__main__":
    main()
