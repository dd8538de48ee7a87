"""What holds in every position of both games, under any rules."""

import re
from itertools import permutations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from asobikata.core.errors import Illegal
from asobikata.core.redeal import shuffle_unseen, swapped
from asobikata.games import NAMES
from asobikata.games.dobon.rules import play as dobon
from asobikata.games.fives.rules import play as fives
from asobikata.games.fives.rules.pieces import TILES, upright
from asobikata.record import read, write
from asobikata.render.components import Look
from asobikata.words import Voice
from support import random_play, same_move, scaled

both_games = pytest.mark.parametrize(("game", "house"), [(game, house) for game in NAMES for house in (False, True)])
seeds = given(seed=st.integers(0, 2**30))


def runs(count):
    return settings(max_examples=scaled(count), derandomize=True, deadline=None, database=None)


def on_table(state):
    return (
        [upright(move.tile) for move in state.laid] if isinstance(state, fives.State) else [*state.aside, *state.pile]
    )


def conceivable_moves(match, seat, rng):
    """Far more than the legal ones: any piece, any end, any order."""
    hand = match.state.hands[seat]
    if match.game.name == "fives":
        tiles = {*hand, *rng.sample(TILES, 2)}
        ways = [(end, inline) for end in (None, 0, 1, 2, 3) for inline in (False, True)]
        return [fives.DRAW, fives.PASS, *(fives.Move("play", tile, *way) for tile in tiles for way in ways)]
    cards = [*hand, rng.randrange(52)]
    sets = {
        order
        for card in cards
        for n in (1, 2, 3, 4)
        for order in permutations([c for c in cards if c // 4 == card // 4], n)
    }
    sets |= {(rng.choice(cards), rng.choice(cards)) for _ in range(4)}
    return [
        dobon.DRAW,
        dobon.PASS,
        *(dobon.Move("dobon", (card,)) for card in cards),
        dobon.PLAIN_CALL,
        *(dobon.Move("play", s, suit) for s in sets for suit in (None, 0, 1, 2, 3)),
    ]


@both_games
@seeds
@runs(60)
def test_pieces_are_conserved_and_a_live_game_has_a_move(game, house, seed):
    for match in random_play(game, seed, moves=200, house=house):
        state = match.state
        held = [piece for hand in state.hands for piece in hand]
        assert sorted([*held, *state.stock, *on_table(state)]) == list(match.game.pieces)
        assert any(match.moves(seat) for seat in range(len(match.players))) == state.live


@both_games
@seeds
@runs(20)
def test_every_listed_move_applies_and_no_other_does(game, house, seed):
    rng = Random(seed)
    for match in random_play(game, seed, moves=70, house=house):
        rules = match.game
        for seat in range(len(match.players)):
            listed = [same_move(rules.write_move(move)) for move in match.moves(seat)]
            assert len(set(listed)) == len(listed)
            allowed = set()
            for move in conceivable_moves(match, seat, rng):
                try:
                    rules.check(match.state, seat, move)
                except Illegal as refusal:
                    assert Voice(rng.choice(["en", "ja"]), match.players).text(refusal.phrase)
                    continue
                assert rules.step(match.state, seat, move, None) != match.state
                allowed.add(same_move(rules.write_move(move)))
            assert allowed == set(listed)


@both_games
@seeds
@runs(60)
def test_write_then_read_is_the_identity(game, house, seed):
    *_, match = random_play(game, seed, moves=1 + seed % 250, house=house)
    again = read(write(match))
    assert (again.players, again.headers, again.hands, again.state) == (
        match.players,
        match.headers,
        match.hands,
        match.state,
    )
    assert write(again) == write(match)


@both_games
def test_a_view_does_not_change_when_hidden_pieces_are_swapped(game, house):
    compared = 0
    for seed in range(150):
        rng = Random(seed)
        *_, match = random_play(game, seed, moves=1 + seed % 40, house=house)
        seat = rng.randrange(len(match.players))
        state = match.state
        # Worked out from the state, and not from the view that is under test.
        known = {piece for turn in match.hands[-1].turns for piece in turn.reshuffle or ()}
        others = [
            piece for other, hand in enumerate(state.hands) if other != seat for piece in hand if piece not in known
        ]
        hidden = others + [piece for piece in state.stock if piece not in known]
        if not state.live or not others:
            continue
        one, two = rng.choice(others), rng.choice(hidden)
        other = swapped(match, {one: two, two: one})
        if other and other.state != state:
            compared += 1
            assert other.view(seat) == match.view(seat)
            drawn = [m.game.table().draw(m.view(seat), Voice("en", m.players), Look("move")) for m in (match, other)]
            assert drawn[0] == drawn[1]
    assert compared > 60


@both_games
def test_each_piece_in_a_picture_has_its_own_key(game, house):
    for seed in range(8):
        for match in random_play(game, seed, moves=40, house=house):
            view = match.view(match.state.turn or 0)
            drawn = match.game.table().draw(view, Voice("en", match.players), Look("move" if view.live else "still"))
            keys = re.findall('data-key="([^"]*)"', drawn)
            assert len(keys) == len(set(keys))
            seen = [piece for hand in view.hands for piece in hand or ()] + on_table(match.state)[-1:]
            assert set(map(match.game.write_piece, seen)) <= set(keys)
            assert set(map(match.game.write_piece, view.unseen)).isdisjoint(keys)


@both_games
def test_free_play_shuffles_the_unseen_pieces_and_nothing_else(game, house):
    shuffled = 0
    for seed in range(40):
        *_, match = random_play(game, seed, moves=2 + seed % 12, house=house)
        if match.state.live and len(match.view(0).unseen) > 6:
            other = shuffle_unseen(match, 0, Random(seed))
            assert other.view(0) == match.view(0)
            assert other.state != match.state
            shuffled += 1
    assert shuffled > 25
