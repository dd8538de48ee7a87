"""What the others' moves say about their tiles, and fresh deals that agree with it."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from ..rules.pieces import upright
from ..rules.play import tips_from
from ..search.bitboard import ALL, BIT, DOUBLES, bits, hidden_tiles, node_of, tiles_of
from ..view import View

_TRUST = 8  # How much likelier a tile is than one with which its holder would have scored more.
_TRIES = 30  # At drawing a free tile from a bag, before other tiles are moved to make room.


class Back(NamedTuple):
    """One tile of a hidden hand."""

    possible: int = ALL  # The tiles that it can be.
    doubted: int = 0  # Those with which its holder would have scored more.


def backs(view: View) -> list[list[Back]]:
    """Return each seat's hidden tiles, oldest first. A draw or pass says nothing of tiles that were drawn after it."""
    preset = view.rules.preset
    plays_seen = sum(event.move.action == "play" for event in view.history)
    tips = tips_from(preset, view.laid[: len(view.laid) - plays_seen])
    hands = [[Back()] * size for size in _sizes_dealt(view)]
    for event in view.history:
        seat, move = event.seat, event.move
        awaiting_double = preset.double_leads and not tips
        if move.action == "play":
            bit = BIT[upright(move.tile)]
            # An older tile is always the more constrained, so taking the oldest that fits rules out no true hand.
            fitting = [back for back in hands[seat] if back.possible & bit]
            hands[seat].remove(fitting[0])
            if awaiting_double:
                lower_tiles = bit - 1
                hands = [_without(hand, DOUBLES & ~lower_tiles) for hand in hands]
            elif tips:
                better = node_of(preset, tips).scorers(ALL, over=event.points)
                hands[seat] = [Back(back.possible, back.doubted | better) for back in hands[seat]]
        elif awaiting_double:
            hands = [_without(hand, DOUBLES) for hand in hands]
        elif tips:
            hands[seat] = _without(hands[seat], node_of(preset, tips).fits)
        if move.action == "draw":
            hands[seat].append(Back())
        tips = event.tips
    hands[view.seat] = []
    seen = ALL - hidden_tiles(view)
    return [_without(hand, seen) for hand in hands]


def _sizes_dealt(view: View) -> list[int]:
    """Return how many tiles each seat held before the first move of the history."""
    sizes = list(view.sizes)
    for event in view.history:
        if event.move.action == "play":
            sizes[event.seat] += 1
        elif event.move.action == "draw":
            sizes[event.seat] -= 1
    return sizes


def _without(hand: list[Back], tiles: int) -> list[Back]:
    return [Back(back.possible & ~tiles, back.doubted) for back in hand]


def may_hold(view: View, seat: int) -> int:
    """Return every tile that could be in that seat's hand."""
    held = 0
    for back in backs(view)[seat]:
        held |= back.possible
    return held


def deals(view: View, rng: Random) -> Iterator[tuple[list[int], list[int]]]:
    """Yield everyone's tiles and the boneyard, dealt afresh without end."""
    hidden = [BIT[tile] for tile in tiles_of(hidden_tiles(view))]
    # A place is one back of one hand. Those with the fewest possible tiles are filled first.
    places = [(seat, back) for seat, hand in enumerate(backs(view)) for back in hand]
    places.sort(key=lambda place: place[1].possible.bit_count())
    seats = [seat for seat, _ in places]
    bags = [_bag(back, hidden) for _, back in places]
    own, random = bits(view.hand), rng.random
    while True:
        holders: dict[int, int] = {}  # The place of each tile dealt so far.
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
            hands[seats[place]] |= bit
        stock = sorted([bit for bit in hidden if bit not in holders], key=lambda _: random())
        yield hands, stock[: max(0, view.stock - view.rules.reserve)]


def _bag(back: Back, hidden: list[int]) -> list[int]:
    """Return the tiles that the back can be, each repeated in proportion to how likely it is."""
    bag = []
    for bit in hidden:
        if bit & back.possible:
            bag += [bit] * (1 if bit & back.doubted else _TRUST)
    return bag


def _make_room(place: int, bags: list[list[int]], holders: dict[int, int], tried: set[int], rng: Random) -> bool:
    """Give the place a tile, moving others along if it must, and return whether it could.

    The outermost call always can, as the true deal shows.
    """
    for bit in sorted(dict.fromkeys(bags[place]), key=lambda bit: (bit in holders, rng.random())):
        if bit not in tried:
            tried.add(bit)
            if bit not in holders or _make_room(holders[bit], bags, holders, tried, rng):
                holders[bit] = place
                return True
    return False
