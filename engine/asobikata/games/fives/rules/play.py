"""The course of a hand of Fives: who may do what, and what follows."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from asobikata.core.errors import Illegal, Unreadable
from asobikata.core.game import Deal
from asobikata.core.options import Headers, Ideas, untaught_in
from asobikata.core.phrase import Seat

from .ends import END_NAMES, Tips, fitting, lay, lead, open_numbers, points, ways
from .pieces import Tile, is_double, pips, upright, write_tile
from .presets import PRESETS, Preset, PresetName
from .scoring import Result, add_bonus, add_points, settle
from .turns import next_seat

Action = Literal["play", "draw", "pass"]


class Move(NamedTuple):
    action: Action
    tile: Tile = (0, 0)  # Upright, except that a lead's first number lies to the left.
    end: int | None = None  # An index into `ENDS`. The lead has none.
    inline: bool = False


DRAW = Move("draw")
PASS = Move("pass")


class Rules(NamedTuple):
    preset: Preset
    target: int
    untaught: Ideas = frozenset()  # A game that leaves anything out is one hand long.
    dealt: int = 0  # Tiles each, in place of the preset's.
    reserve: int = 0  # The last tiles of the boneyard, which are never drawn.
    teams: bool = False

    def hand_size(self, players: int) -> int:
        return self.dealt or self.preset.hand_size(players)


class State(NamedTuple):
    rules: Rules
    scores: tuple[int, ...]
    hands: tuple[tuple[Tile, ...], ...]
    stock: tuple[Tile, ...] = ()
    laid: tuple[Move, ...] = ()  # The plays so far, in order.
    tips: Tips = ()
    turn: int | None = None
    result: Result | None = None

    @property
    def live(self) -> bool:
        return self.turn is not None

    @property
    def can_draw(self) -> bool:
        return len(self.stock) > self.rules.reserve

    @property
    def over(self) -> bool:
        return max(self.scores) >= self.rules.target or bool(self.rules.untaught and self.result)


def start(players: int, headers: Headers) -> State:
    name: PresetName = headers.get("rules", "portable")
    untaught = untaught_in(headers)
    preset = PRESETS[name].without(untaught)
    target: int = headers.get("target", preset.target(players))
    scores: tuple[int, ...] = headers.get("scores", (0,) * players)
    dealt, reserve = int(headers.get("hand-size", 0)), int(headers.get("reserve", 0))
    state = State(
        Rules(preset, target, untaught, dealt, reserve, headers.get("teams") == "yes"), scores, hands=((),) * players
    )
    if state.over:
        # `header` tells the record's reader which line to blame.
        raise Unreadable("fives.scores-too-high", header="scores", target=target)
    return state


def hand_size(state: State, _seat: int) -> int:
    return state.rules.hand_size(len(state.hands))


def highest_double(tiles: Iterable[Tile]) -> Tile | None:
    return max(filter(is_double, tiles), default=None)


def tips_after(preset: Preset, tips: Tips, move: Move) -> Tips:
    """Return the tips after a move that lays a tile."""
    return lead(preset, move.tile) if move.end is None else lay(preset, tips, move.end, move.tile, move.inline)


def tips_from(preset: Preset, laid: Iterable[Move]) -> Tips:
    """Return the tips after all these plays, of which the first is the lead."""
    tips: Tips = ()
    for move in laid:
        tips = tips_after(preset, tips, move)
    return tips


def deal(state: State, dealt: Deal[Tile]) -> State:
    if not dealt.position and state.rules.preset.double_leads != PRESETS[state.rules.preset.name].double_leads:
        # How to lead is taught with the spinner. Until then the first tile is turned up.
        dealt = dealt._replace(position=tuple(Move("play", tile) for tile in dealt.stock[:1]), stock=dealt.stock[1:])
    laid: tuple[Move, ...] = dealt.position or ()
    begun = state._replace(
        hands=dealt.hands,
        stock=dealt.stock,
        laid=laid,
        tips=tips_from(state.rules.preset, laid),
        turn=_first_seat(state, dealt),
        result=None,
    )
    return _unless_blocked(begun)


def _first_seat(before: State, dealt: Deal[Tile]) -> int:
    if before.rules.preset.double_leads and not dealt.position:
        holders = {double: seat for seat, hand in enumerate(dealt.hands) if (double := highest_double(hand))}
        if holders:
            return holders[max(holders)]
        if not highest_double(dealt.stock[: max(0, len(dealt.stock) - before.rules.reserve)]):
            raise Illegal("fives.no-double-at-all")
    elif dealt.first is None and before.result and not before.result.blocked:
        assert before.result.winner is not None
        return before.result.winner
    return dealt.first or 0


def plays(preset: Preset, tips: Tips, hand: tuple[Tile, ...]) -> list[Move]:
    """Return the tiles that a player on turn may lay, at each end and each way."""
    if tips:
        return [
            Move("play", tile, end, way) for tile in hand for end in fitting(tips, tile) for way in ways(preset, tile)
        ]
    if preset.double_leads:
        double = highest_double(hand)
        return [Move("play", double)] if double else []
    return [Move("play", tile) for tile in hand]


def moves(state: State, seat: int) -> list[Move]:
    if seat != state.turn:
        return []
    return plays(state.rules.preset, state.tips, state.hands[seat]) or [DRAW if state.can_draw else PASS]


def check_turn(state: State, seat: int) -> None:
    if state.turn is None:
        raise Illegal("game.over" if state.over else "game.no-hand")
    if seat != state.turn:
        raise Illegal("fives.not-your-turn", who=Seat(state.turn))


def check(state: State, seat: int, move: Move) -> None:
    check_turn(state, seat)
    if move.action == "play":
        _check_play(state, seat, move)
    else:
        _check_draw_or_pass(state, seat, move)


def _check_play(state: State, seat: int, move: Move) -> None:
    preset, hand = state.rules.preset, state.hands[seat]
    if upright(move.tile) not in hand:
        raise Illegal("game.not-held", who=Seat(seat), piece=write_tile(move.tile))
    if preset.double_leads and not state.tips:
        double = highest_double(hand)
        if not double:
            raise Illegal("fives.no-double")
        if move.tile != double:
            raise Illegal("fives.lead-double", tile=write_tile(double))
    check_fit(preset, state.tips, move)


def _check_draw_or_pass(state: State, seat: int, move: Move) -> None:
    if possible := plays(state.rules.preset, state.tips, state.hands[seat]):
        key = "fives.cannot-draw" if move.action == "draw" else "fives.cannot-pass"
        raise Illegal(key, tile=write_tile(possible[0].tile))
    if move.action == "pass" and state.can_draw:
        raise Illegal("fives.must-draw")
    if move.action == "draw" and not state.can_draw:
        raise Illegal("fives.only-reserve", n=len(state.stock)) if state.stock else Illegal("fives.must-pass")


def check_fit(preset: Preset, tips: Tips, move: Move) -> None:
    """Refuses a tile that cannot lie there, whoever holds it."""
    tile = write_tile(move.tile)
    if not tips:
        if move.end is not None or move.inline:
            raise Illegal("fives.lead-alone", tile=tile)
        return
    if move.end is None:
        raise Illegal("fives.fits-nowhere", tile=tile, numbers=open_numbers(tips))
    if move.end >= len(tips):
        raise Illegal("fives.end-closed" if preset.late_spinner else "fives.no-spinner", end=END_NAMES[move.end])
    if move.end not in fitting(tips, move.tile):
        raise Illegal("fives.no-match", tile=tile, number=tips[move.end].number)
    if move.inline and not is_double(move.tile):
        raise Illegal("fives.not-double", tile=tile)
    if move.inline not in ways(preset, move.tile):
        raise Illegal("fives.no-inline", rules=preset.name)


def step(state: State, seat: int, move: Move, _reshuffle: object = None) -> State:
    """Return the state after a move that is known to be legal."""
    if move.action == "play":
        return _after_play(state, seat, move)
    if move.action == "draw":
        return _after_draw(state, seat)
    return state._replace(turn=next_seat(seat, len(state.hands)))


def _after_play(state: State, seat: int, move: Move) -> State:
    tile = upright(move.tile)
    hand = tuple(held for held in state.hands[seat] if held != tile)
    tips = tips_after(state.rules.preset, state.tips, move)
    state = state._replace(
        scores=add_points(
            state.scores, seat, 0 if "count" in state.rules.untaught else points(tips), state.rules.teams
        ),
        hands=_with_hand(state, seat, hand),
        laid=(*state.laid, move),
        tips=tips,
        turn=next_seat(seat, len(state.hands)),
    )
    if state.over:
        return state._replace(turn=None)
    return _unless_blocked(state) if hand else _settled(state, went_out=seat)


def _after_draw(state: State, seat: int) -> State:
    drawn = state.stock[0]
    # Until someone has a double to lead, the players draw one tile each in turn.
    keeps_turn = bool(state.tips) or is_double(drawn)
    state = state._replace(
        hands=_with_hand(state, seat, (*state.hands[seat], drawn)),
        stock=state.stock[1:],
        turn=seat if keeps_turn else next_seat(seat, len(state.hands)),
    )
    return _unless_blocked(state)


def _with_hand(state: State, seat: int, hand: tuple[Tile, ...]) -> tuple[tuple[Tile, ...], ...]:
    return (*state.hands[:seat], hand, *state.hands[seat + 1 :])


def _unless_blocked(state: State) -> State:
    """Return the same state, or the hand settled if nobody can lay or draw a tile."""
    if "draw" in state.rules.untaught and state.turn is not None:  # The hand ends where a draw would come.
        can_play = plays(state.rules.preset, state.tips, state.hands[state.turn])
        return state if can_play else _settled(state, went_out=None)
    if state.can_draw or not state.tips or any(fitting(state.tips, tile) for hand in state.hands for tile in hand):
        return state
    return _settled(state, went_out=None)


def _settled(state: State, went_out: int | None) -> State:
    result = settle(state.rules.preset, [pips(hand) for hand in state.hands], went_out, state.rules.teams)
    if "bonus" in state.rules.untaught or (went_out is None and "draw" in state.rules.untaught):
        result = result._replace(winner=went_out, bonus=0)
    return state._replace(scores=add_bonus(state.scores, result), turn=None, result=result)
