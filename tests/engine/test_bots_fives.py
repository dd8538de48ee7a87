"""The Fives search and its reasons, checked against the real rules."""

from collections import Counter
from itertools import islice
from random import Random

import pytest

from asobikata.games import game_named
from asobikata.games.fives.bots import endgame, playouts, policies, reasons, weigh
from asobikata.games.fives.bots.inference import backs, deals
from asobikata.games.fives.puzzles.lines import is_winning, line_from, winner
from asobikata.games.fives.rules import play as rules
from asobikata.games.fives.rules.ends import lead
from asobikata.games.fives.rules.pieces import TILES, is_double, upright
from asobikata.games.fives.rules.presets import PRESETS
from asobikata.games.fives.search.bitboard import (
    BIT,
    bits,
    distinct_plays,
    hidden_tiles,
    node_of,
    play_of,
    points_of,
    tiles_of,
)
from asobikata.games.fives.search.endgame import WIN, is_endgame
from asobikata.learn.coach import LEVELS, advise, finish
from asobikata.record import read, write
from asobikata.words import Voice
from claims import coach
from claims.fives import is_true, value
from support import random_play, scaled, wordings_on

FIVES = game_named("fives")


def position(text, headers=""):
    return read(f"game: fives\nplayers: Aki, Ben\n{headers}\n{text}\nfirst: Aki")


def hint(match, level="expert", seed=0):
    advice = finish(advise(FIVES, match.view(match.state.turn), level, seed))
    return match.game.write_move(advice.move), Voice("en", match.players).text(advice.reason)


def slip(match, written):
    move = match.game.read_move(match.state, 0, written)
    return finish(weigh(match.view(0), move, Random(0)))


def turns(seeds, **options):
    """Each moment of some random games at which a player can lay a tile."""
    for seed in seeds:
        for match in random_play("fives", seed, **options):
            if match.state.live and (view := match.view(match.state.turn)).moves[0].action == "play":
                yield match, view


def endgames(wanted):
    """Small endgames, near the target and far from it."""
    rng = Random(1)
    for match, _ in islice(turns(range(1000), players=2, moves=10), 0, 3 * wanted, 3):
        state = match.state
        if state.tips:
            tiles = rng.sample([*state.hands[0], *state.hands[1], *state.stock], 7)
            aside = [rules.Move("play", tile) for tile in TILES if tile not in tiles]
            target = max(state.scores) + rng.choice([5, 15, 30, 500])
            state = state._replace(
                rules=state.rules._replace(target=target), hands=(tuple(tiles[:4]), tuple(tiles[4:])), stock=()
            )
            view = match.game.view(state._replace(laid=tuple(aside)), state.turn, [], [state.turn])
            if view.moves[0].action == "play":
                yield state, view


def test_the_endgame_solver_agrees_with_plain_minimax():
    found = set()
    for state, view in endgames(300):
        assert is_endgame(view)
        moves = distinct_plays(view)
        play, solved = finish(endgame.solve(view, list(moves)))
        assert solved == value(state, moves[play]) == max(value(state, move) for move in view.moves)
        found.add(solved)
    assert {WIN, -WIN, 0} < found


def wins_hand(state, seat):
    """Whether the seat can win the hand against any defence, by the real rules and with no shortcut."""
    if not state.live:
        return state.result.winner == seat if state.result else state.scores[seat] >= state.rules.target
    outcomes = [wins_hand(rules.step(state, state.turn, move), seat) for move in rules.moves(state, state.turn)]
    return any(outcomes) if state.turn == seat else all(outcomes)


def test_the_same_search_knows_who_wins_the_hand():
    found = set()
    for state, view in endgames(300):
        for move in view.moves:
            wins = wins_hand(rules.step(state, view.seat, move), view.seat)
            end = line_from(view, move).end
            assert is_winning(view, move) == wins == (winner(end) == view.seat)
            found.add((wins, winner(end) is None, end.result is None))
    assert {(True, False, True), (True, False, False), (False, False, False), (False, True, False)} <= found


def test_an_endgame_past_the_budget_still_gets_a_move_and_no_verdict(monkeypatch):
    match, view = next(
        (match, view)
        for match, view in turns(range(99), players=2, headers={"rules": "all-fives"})
        if is_endgame(view) and sum(view.sizes) > 12 and len(distinct_plays(view)) > 2
    )
    monkeypatch.setattr(endgame, "POSITIONS", 0)
    assert finish(endgame.solve(view, list(distinct_plays(view)))) is None
    assert finish(advise(FIVES, view, "expert", 0)).move in view.moves
    assert not any(finish(weigh(view, move, Random(0))) for move in match.moves(view.seat))


def test_looking_ahead_in_a_small_endgame_finds_a_best_play():
    mattered = 0
    for state, view in endgames(120):
        values = {play: value(state, move) for play, move in distinct_plays(view).items()}
        assert values[finish(endgame.look_ahead(view, list(values)))] == max(values.values())
        mattered += values[max(values, key=points_of)] < max(values.values())
    assert mattered > 5


def test_tiles_set_aside_keep_an_endgame_from_being_solved():
    assert not is_endgame(position("position: 5-5\nhand Aki: 5-1 5-2\nhand Ben: 5-3\nstock: none").view(0))


def wary_move(text):
    view = position(text).view(0)
    moves = distinct_plays(view)
    node = node_of(view.rules.preset, view.tips)
    return FIVES.write_move(moves[policies.wary(node, bits(view.hand), hidden_tiles(view), view.sizes[1])])


def test_a_wary_playout_takes_a_big_score():
    assert wary_move("position: 5-5\nhand Aki: 5-0 5-1 1-2 1-3\nhand Ben: ? ? ?").startswith("5-0")


def test_a_wary_playout_chooses_only_what_is_held_and_gives_away_less_than_a_greedy_one():
    given_away = Counter()
    for match, view in turns(range(30), players=2):
        if view.tips:
            node, hand = node_of(view.rules.preset, view.tips), bits(view.hand)
            theirs = bits(match.state.hands[view.next_seat])
            for choose in (policies.wary, policies.greedy):
                play = choose(node, hand, hidden_tiles(view), theirs.bit_count())
                assert play in distinct_plays(view)
                given_away[choose] += play[1].most(theirs)
    assert given_away[policies.wary] < 0.9 * given_away[policies.greedy]


def test_a_playout_ends_as_the_real_rules_would():
    endings = set()
    for match, view in islice(turns(range(60)), 0, None, 7):
        state, rng, script = match.state, Random(len(view.history)), []
        while state.live:
            move = rng.choice(rules.moves(state, state.turn))
            if move.action == "play":
                hand = bits(state.hands[state.turn])
                script.append((hand, play_of(match.game.view(state, state.turn, [], [state.turn]), move)))
            state = rules.step(state, state.turn, move)
        (_, first), *rest = script

        def follow(node, hand, _unseen, _next_size, rest=rest):
            held, play = rest.pop(0)
            assert hand == held
            assert play in node.expand()
            return play

        hands, stock = [*map(bits, match.state.hands)], [BIT[tile] for tile in reversed(match.state.stock)]
        scores, _ = playouts.play_out(view.rules, list(view.scores), hands, stock, view.seat, first, follow)
        assert (tuple(scores), rest) == (state.scores, [])
        endings.add(state.result and state.result.blocked)
    assert endings == {None, True, False}


@pytest.mark.parametrize("preset", PRESETS.values(), ids=PRESETS)
def test_a_preset_has_few_enough_nodes_to_keep_them_all(preset):
    nodes = list({node_of(preset, lead(preset, tile)) for tile in TILES if is_double(tile) or not preset.double_leads})
    seen = set(nodes)
    for node in nodes:
        fresh = {after for _, after in node.expand()} - seen
        seen |= fresh
        nodes += fresh
    assert len(nodes) < 7500


def could_have_held(match, seat, hand):
    """Whether some order of dealing and drawing gives the seat this hand now and makes all its moves legal."""
    events, preset = match.events, match.state.rules.preset
    laid = {
        upright(event.move.tile): at
        for at, event in enumerate(events)
        if event.seat == seat and event.move.action == "play"
    }

    def earliest(tile):
        """The tile cannot have come before the last moment that rules it out."""
        found = -1
        for at, event in enumerate(events[: laid.get(tile, len(events))]):
            if event.move.action == "play":
                out = preset.double_leads and event.move.end is None and is_double(tile) and tile > event.move.tile
                found = at + 1 if out else found
            elif (event.seat == seat or not event.tips) and rules.plays(preset, event.tips, (tile,)):
                found = at
        return found

    arrivals = [-1] * len(match.hands[-1].deal.hands[seat])
    arrivals += [at for at, event in enumerate(events) if event.seat == seat and event.move == rules.DRAW]
    waiting = sorted([*hand, *laid], key=lambda tile: laid.get(tile, len(events)))
    for at in arrivals:
        tile = next((tile for tile in waiting if earliest(tile) <= at < laid.get(tile, len(events))), None)
        if tile is None:
            return False
        waiting.remove(tile)
    return not waiting


def test_fresh_deals_agree_with_every_draw_pass_and_lead():
    careless = 0
    for match, view in islice(turns(range(40)), 0, None, 5):
        for hands, stock in islice(deals(view, Random(0)), 3):
            assert [hand.bit_count() for hand in hands] == list(view.sizes)
            assert len(stock) == view.stock
            assert sum(hands) + sum(stock) == bits(view.hand) + bits(view.unseen)
            for seat, hand in enumerate(hands):
                assert could_have_held(match, seat, tiles_of(hand))
        other = (view.seat + 1) % len(view.sizes)
        careless += not could_have_held(match, other, Random(0).sample(view.unseen, view.sizes[other]))
    assert careless > 50


def test_the_true_hands_are_never_ruled_out():
    def fit(tiles, places):
        if not places:
            return True
        tile = next((tile for tile in tiles if BIT[tile] & places[0].possible), None)
        return tile is not None and fit([other for other in tiles if other != tile], places[1:])

    for match, view in turns(range(30)):
        for seat, places in enumerate(backs(view)):
            assert len(places) == (0 if seat == view.seat else view.sizes[seat])
            assert fit(match.state.hands[seat], places)


def test_a_draw_says_nothing_of_tiles_drawn_later():
    match = position("position: 6-6\nhand Aki: 6-1 1-2 2-2 0-0\nhand Ben: 3-3 4-4\nstock: 5-5 6-5", "rules: muggins")
    for seat, written in ((0, "6-1 left"), (1, "draw"), (1, "draw"), (1, "6-5 right")):
        match.play(seat, match.game.read_move(match.state, seat, written))
    assert not any(
        1 in tile or 6 in tile
        for hands, _ in islice(deals(match.view(0), Random(0)), 99)
        for tile in tiles_of(hands[1])
    )
    match = position("position: 6-6\nhand Aki: 6-1 1-2 2-2\nhand Ben: 3-3 4-4\nstock: 5-1", "rules: muggins")
    for seat, written in ((0, "6-1 left"), (1, "draw")):
        match.play(seat, match.game.read_move(match.state, seat, written))
    matching = {
        sum(1 in tile or 6 in tile for tile in tiles_of(hands[1]))
        for hands, _ in islice(deals(match.view(0), Random(0)), 99)
    }
    assert matching == {0, 1}


def is_level(view):
    return len(distinct_plays(view)) > 1 and finish(endgame.solve(view, list(distinct_plays(view)))).value == 0


def test_every_reason_is_true_and_worded_in_both_languages(monkeypatch):
    monkeypatch.setattr(playouts, "PLAYOUTS", 60)
    monkeypatch.setattr(playouts, "_CHECKS", 20)
    met = Counter()

    def hold(reason, state, view, move, better=None):
        coach.hold(reason, is_true, met, state, view, move, better)

    def examine(state, view):
        for level in LEVELS:
            advice = finish(advise(FIVES, view, level, 0))
            hold(advice.reason, state, view, advice.move)
        if view.moves and (found := finish(weigh(view, view.moves[-1], Random(0)))):
            hold(found.reason, state, view, view.moves[-1], found.better)

    for seed in range(16):
        for match in random_play("fives", seed, 60):
            for view in map(match.view, {match.state.turn or 0, 0}):
                if not is_endgame(view) or sum(view.sizes) < 8:
                    examine(match.state, view)
            if (view := match.view(match.state.turn or 0)).moves[1:]:
                worse, better = sorted(view.moves[-2:], key=lambda move: play_of(view, move)[1].points)
                if play_of(view, worse) != play_of(view, better) and not rules.step(match.state, view.seat, worse).over:
                    reason, _ = reasons.for_slip(view, play_of(view, worse), play_of(view, better))
                    hold(reason, match.state, view, worse, better)
    for state, view in endgames(120):
        examine(state, view)
    for text in (MAY_BLOCK, ONE_TILE):
        match = position(text, "rules: muggins")
        examine(match.state, match.view(0))
    match = position(CAN_BLOCK, "rules: muggins")
    view = match.view(0)
    worse, better = (match.game.read_move(match.state, 0, move) for move in ("6-5 left", "6-5 right"))
    hold(reasons.for_slip(view, play_of(view, worse), play_of(view, better))[0], match.state, view, worse, better)
    match = read(NO_DOUBLES)
    examine(match.state, match.view(0))
    examine(*next((state, view) for state, view in endgames(300) if is_level(view)))
    assert met.keys() == wordings_on("en", "fives-coach").keys() == wordings_on("ja", "fives-coach").keys()


ONE_TILE = "position: 5-5, 5-0 left, 5-3 right\nhand Aki: 3-2 2-0 6-5\nhand Ben: 5-2"
SIXES = "position: 6-6, 6-0 right, 0-1 right, 1-6 right, 6-2 right, 2-3 right, 3-6 right, 6-4 right"
CAN_BLOCK = f"{SIXES}, 4-5 right\nhand Aki: 6-5 1-1\nhand Ben: 0-0 2-2"
MAY_BLOCK = f"{SIXES}\nhand Aki: 4-5 4-0 1-1\nhand Ben: 6-5 2-2"
NO_DOUBLES = """game: fives
players: Aki, Ben
hand Aki: 1-0 2-0 3-0 4-0 5-0 6-0 2-1
hand Ben: 3-1 4-1 5-1 6-1 3-2 4-2 5-2
"""
TEN_OR_NOTHING = "position: 5-5\nhand Aki: 5-0 5-3 2-1\nhand Ben: ? ? ? ? ?"


@pytest.mark.parametrize("level", ["normal", "hard", "expert"])
def test_a_hint_takes_the_points_and_shows_the_sum(level):
    move, reason = hint(position(TEN_OR_NOTHING), level)
    assert move == "5-0 left"
    assert reason.startswith("It scores 10: the ends make 5 + 5 + 0 = 10.")


def test_easy_sometimes_misses_a_score():
    assert {hint(position(TEN_OR_NOTHING), "easy", seed)[0] for seed in range(20)} == {"5-0 left", "5-3 left"}


@pytest.mark.parametrize(
    ("arms", "hand", "chosen", "scoring"),
    [
        pytest.param("6-1 left, 6-2 right", "4-1 3-1 6-3", "4-1 left", "3-1 left", id="4 + 2 comes out as 5"),
        pytest.param("6-0 left, 6-2 right, 6-1 up", "5-2 4-2 6-3", "5-2 right", "4-2 right", id="only two ends"),
        pytest.param("6-3 left, 3-3 left, 6-1 right", "3-1 4-1", "3-1 right", "4-1 right", id="a double once"),
        pytest.param("6-1 left, 6-2 right", "1-1 3-1 6-3", "1-1 left", "3-1 left", id="loves a double"),
        pytest.param("6-1 left, 6-2 right", "5-2 3-1 2-0", "5-2 right", "3-1 left", id="loves a big tile"),
    ],
)
def test_the_beginner_misses_a_score_by_the_same_mistake_every_time(arms, hand, chosen, scoring):
    match = position(f"position: 6-6, {arms}\nhand Aki: {hand}\nhand Ben: ? ? ? ?")
    view = match.view(0)
    chosen, scoring = (match.game.read_move(match.state, 0, written) for written in (chosen, scoring))
    assert view.gain(scoring) > view.gain(chosen) == 0
    moves = [finish(advise(FIVES, view, "beginner", seed)).move for seed in range(20)]
    assert {(move.tile, move.end) for move in moves} == {(chosen.tile, chosen.end)}


def test_normal_always_takes_the_most_points_and_hard_gives_fewer_away():
    given_away = Counter()
    for match, view in turns(range(30), players=2):
        moves = {level: finish(advise(FIVES, view, level, 0)).move for level in ("normal", "hard")}
        assert view.gain(moves["normal"]) == max(map(view.gain, view.moves))
        for level, move in moves.items():
            given_away[level] += play_of(view, move)[1].most(bits(match.state.hands[view.next_seat]))
    assert given_away["hard"] < 0.9 * given_away["normal"]


def test_a_missed_score_is_a_slip_and_another_empty_side_is_not():
    match = position(TEN_OR_NOTHING)
    found = slip(match, "5-3 left")
    assert match.game.write_move(found.better) == "5-0 left"
    assert Voice("en").text(found.reason) == "Your move scored nothing, and you could have scored 10."
    assert slip(match, "5-0 down") is None


def test_expert_takes_a_win():
    match = position(TEN_OR_NOTHING, "scores: 90, 95")
    assert hint(match) == ("5-0 left", "It scores 10. That takes you to 100 and wins the game!")


def test_a_hint_does_not_call_a_move_safe_when_the_next_player_may_go_out():
    assert "may go out for a bonus" in hint(position(ONE_TILE, "rules: muggins"))[1]


def test_passing_up_the_target_is_always_a_slip():
    missed = 0
    for match, view in turns(range(scaled(120)), headers={"target": 30}):
        wins = [move for move in view.moves if view.gain(move) >= view.need(view.seat)]
        for move in [move for move in view.moves if wins and move not in wins][:1]:
            found = finish(weigh(view, move, Random(0)))
            assert found.is_certain and found.better in wins, write(match)
            missed += 1
    assert missed > scaled(100)
