"""What the others' moves say about their tiles, and fresh deals that agree with it."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from ..rules import DRAW, tips_after
from ..tiles import TILES, is_double, upright
from ..tips import Tips
from ..view import View
from .spots import BIT, bits, spot_of, unseen

_ALL = bits(TILES)
_DOUBLES = bits(filter(is_double, TILES))
_TRUST = 8  # How much likelier a tile is than one with which its holder would have scored more.
_TRIES = 30


class Back(NamedTuple):
    """One tile of a hidden hand."""

    possible: int = _ALL
    doubted: int = 0


def backs(view: View) -> list[list[Back]]:
    """Each seat's hidden tiles, oldest first. A draw or pass says nothing of tiles that were drawn after it."""
    preset, sizes = view.rules.preset, list(view.sizes)
    laid = 0
    for event in view.history:
        played = event.move.action == "play"
        sizes[event.seat] += played - (event.move == DRAW)
        laid += played
    tips: Tips = ()
    for move in view.table[: len(view.table) - laid]:
        tips = tips_after(preset, tips, move)
    hands = [[Back()] * size for size in sizes]
    for seat, move, after, points, _ in view.history:
        bit = BIT[upright(move.tile)] if move.action == "play" else 0
        if bit:
            # An older tile is always the more constrained, so taking the oldest that fits rules out no true hand.
            hand = hands[seat]
            fitting = [back for back in hand if back.possible & bit]
            hand.remove(fitting[0])
        if not tips and preset.double_leads:
            hands = [_without(hand, _DOUBLES & -bit if bit else _DOUBLES) for hand in hands]
        elif tips and bit:
            better = spot_of(preset, tips).scorers(_ALL, over=points)
            hands[seat] = [Back(back.possible, back.doubted | better) for back in hands[seat]]
        elif tips:
            hands[seat] = _without(hands[seat], spot_of(preset, tips).fits)
        if move == DRAW:
            hands[seat].append(Back())
        tips = after
    hands[view.seat] = []
    return [_without(hand, _ALL - unseen(view)) for hand in hands]


def _without(hand: list[Back], tiles: int) -> list[Back]:
    return [Back(back.possible & ~tiles, back.doubted) for back in hand]


def may_hold(view: View, seat: int) -> int:
    held = 0
    for back in backs(view)[seat]:
        held |= back.possible
    return held


def deals(view: View, rng: Random) -> Iterator[tuple[list[int], list[int]]]:
    """Everyone's tiles and the boneyard, dealt afresh without end."""
    hidden = [bit for bit in BIT.values() if bit & unseen(view)]
    places = sorted(
        ((seat, back) for seat, hand in enumerate(backs(view)) for back in hand),
        key=lambda place: place[1].possible.bit_count(),
    )
    bags = [
        [bit for bit in hidden if bit & back.possible for _ in range(1 if bit & back.doubted else _TRUST)]
        for _, back in places
    ]
    own, random = bits(view.hand), rng.random
    while True:
        holders: dict[int, int] = {}
        for place, bag in enumerate(bags):
            for _ in range(_TRIES):
                bit = bag[int(random() * len(bag))]
                if bit not in holders:
                    holders[bit] = place
                    break
            else:
                _make_room(place, bags, holders, set(), rng)
        hands = [0] * len(view.sizes)
        hands[view.seat] = own
        for bit, place in holders.items():
            hands[places[place][0]] |= bit
        stock = sorted([bit for bit in hidden if bit not in holders], key=lambda _: random())
        yield hands, stock[: view.stock]


def _make_room(place: int, bags: list[list[int]], holders: dict[int, int], tried: set[int], rng: Random) -> bool:
    """Find the place a tile by moving others along. The true deal shows that there is a way."""
    for bit in sorted(dict.fromkeys(bags[place]), key=lambda bit: (bit in holders, rng.random())):
        if bit not in tried:
            tried.add(bit)
            if bit not in holders or _make_room(holders[bit], bags, holders, tried, rng):
                holders[bit] = place
                return True
    return False
