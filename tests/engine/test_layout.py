"""Tiles lie as on a real table: no overlap, no gap, and room at every open end."""

from random import Random

import pytest

from asobikata.games.fives.notation import read_position
from asobikata.games.fives.render.layout import layout
from asobikata.games.fives.rules.ends import terms
from asobikata.games.fives.rules.pieces import TILES, is_double
from asobikata.games.fives.rules.play import plays, start, tips_after
from asobikata.games.fives.rules.presets import PRESETS
from support import scaled


def squares(half):
    x, y = half
    return {(x - 1, y - 1), (x, y - 1), (x - 1, y), (x, y)}


def touch(one, other):
    """Two halves share a stretch of edge."""
    return sorted((abs(one[0] - other[0]), abs(one[1] - other[1]))) in ([0, 2], [1, 2])


ROOMS = (0.8, 1.1, 1.6, 2.2, 3.0)


def check(preset, laid, aspect_ratio=1.6):
    tiles, slots, (left, top, width, height), next_tiles, _ = layout(preset, tuple(laid), aspect_ratio)
    assert [inner for inner, _ in next_tiles] == list(slots)
    covered = [
        square for half in [*slots, *(half for tile in tiles for half in tile.halves)] for square in squares(half)
    ]
    assert len(covered) == len(set(covered)), "overlap"
    assert all(left <= x < left + width and top <= y < top + height for x, y in covered)
    assert [sorted(tile.numbers) for tile in tiles] == [sorted(move.tile) for move in laid]

    tips = tips_after(preset, (), laid[0])
    last = [tiles[0]] * len(tips)
    for move, tile in zip(laid[1:], tiles[1:], strict=True):
        number, neighbour = tips[move.end].number, last[move.end]
        pairs = [(a, b) for a in halves_showing(tile, number) for b in halves_showing(neighbour, number)]
        assert any(touch(*pair) for pair in pairs), "gap"
        if is_double(move.tile):  # Crosswise, both halves touch the neighbour. Inline, one does.
            assert len({a for a, b in pairs if touch(a, b)}) == (1 if move.inline else 2)
        tips = tips_after(preset, tips, move)
        last += [neighbour] * (len(tips) - len(last))
        last[move.end] = tile
    for slot, tip, tile in zip(slots, tips, last, strict=True):
        assert any(touch(slot, half) for half in halves_showing(tile, tip.number))
    marked = [number for tile in tiles for number, counted in zip(tile.numbers, tile.counted, strict=True) if counted]
    assert sorted(marked) == sorted(terms(tips))
    return width, height


def halves_showing(tile, number):
    return [half for half, shown in zip(tile.halves, tile.numbers, strict=True) if shown == number]


def random_plays(preset, rng, size, ends=(0, 1, 2, 3)):
    left, tips, laid = list(TILES), (), []
    rng.shuffle(left)
    while len(laid) < size:
        options = [
            move for move in plays(preset, tips, tuple(left if tips else left[:12])) if move.end in (None, *ends)
        ]
        if not options:
            break
        laid.append(rng.choice(options))
        tips = tips_after(preset, tips, laid[-1])
        left.remove(laid[-1].tile)
    return laid


def test_five_thousand_random_hands():
    rng = Random(1)
    for hand in range(scaled(5000)):
        preset = rng.choice(list(PRESETS.values()))
        if laid := random_plays(preset, rng, 28 if hand % 2 else rng.randint(1, 27)):
            width, height = check(preset, laid)
            assert width <= 60 and height <= 44
            check(preset, laid, ROOMS[hand // 2 % len(ROOMS)])


def test_a_wide_room_gets_a_wide_layout_and_a_tall_one_a_tall_layout():
    rng, preset = Random(3), PRESETS["portable"]
    hands = [random_plays(preset, rng, 22) for _ in range(50)]
    tall, wide = ([check(preset, laid, ratio) for laid in hands] for ratio in (0.8, 3.0))
    assert sum(width for width, _ in tall) < 0.8 * sum(width for width, _ in wide)
    assert sum(height for _, height in wide) < 0.8 * sum(height for _, height in tall)


@pytest.mark.parametrize("preset", PRESETS.values(), ids=PRESETS)
def test_the_longest_single_arm(preset):
    rng, whole = Random(2), 0
    for attempt in range(400):
        laid = random_plays(preset, rng, 28, ends=[attempt % (4 if preset.double_leads else 2)])
        if len(laid) == 28:
            whole += 1
            for size in range(1, 29) if whole < 8 else [28]:
                width, height = check(preset, laid[:size])
                assert width <= 60 and height <= 44
    assert whole >= 10


def test_a_tile_goes_straight_on_from_a_crosswise_double_before_it_turns():
    laid, _ = read_position(start(2, {"rules": "muggins"}), "1-2, 2-3 right, 3-4 right, 4-6 right, 6-6 right", int)
    for ratio in ROOMS:
        found = layout(PRESETS["muggins"], tuple(laid), ratio)
        is_upright = [first[0] == second[0] for first, second in (found.tiles[-1].halves, found.next_tiles[1])]
        assert is_upright[0] != is_upright[1]
