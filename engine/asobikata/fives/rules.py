"""The course of a hand of Fives: who may do what, and what follows."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ..errors import Illegal, Unreadable
from ..game import Deal
from ..phrase import Seat, say
from .presets import PRESETS, Preset
from .scoring import Result, settle
from .tiles import Tile, is_double, pips, upright, write_tile
from .tips import ENDS, Tips, fitting, lay, lead, points, ways


class Move(NamedTuple):
    action: str  # "play", "draw" or "pass"
    tile: Tile = (0, 0)  # Upright, except that a lead's first number lies to the left.
    end: int | None = None  # An index into `ENDS`. The lead has none.
    inline: bool = False


DRAW = Move("draw")
PASS = Move("pass")


class Rules(NamedTuple):
    preset: Preset
    target: int


class State(NamedTuple):
    rules: Rules
    scores: tuple[int, ...]
    hands: tuple[tuple[Tile, ...], ...]
    stock: tuple[Tile, ...] = ()
    table: tuple[Move, ...] = ()  # The plays so far, in order.
    tips: Tips = ()
    turn: int | None = None
    result: Result | None = None

    @property
    def live(self) -> bool:
        return self.turn is not None

    @property
    def over(self) -> bool:
        return max(self.scores) >= self.rules.target


def start(players: int, headers: Mapping[str, Any]) -> State:
    preset = PRESETS[headers.get("rules", "portable")]
    target = headers.get("target", preset.targets[players - 2])
    state = State(Rules(preset, target), headers.get("scores", (0,) * players), ((),) * players)
    if state.over:
        raise Unreadable("fives.scores-too-high", header="scores", target=target)
    return state


def hand_size(state: State, _seat: int) -> int:
    return state.rules.preset.hand_sizes[len(state.hands) - 2]


def highest_double(hand: tuple[Tile, ...]) -> Tile | None:
    return max(filter(is_double, hand), default=None)


def tips_after(preset: Preset, tips: Tips, move: Move) -> Tips:
    return lead(preset, move.tile) if move.end is None else lay(preset, tips, move.end, move.tile, move.inline)


def deal(state: State, dealt: Deal) -> State:
    preset, last = state.rules.preset, state.result
    table: tuple[Move, ...] = dealt.position or ()
    tips: Tips = ()
    for move in table:
        tips = tips_after(preset, tips, move)
    turn = dealt.first
    if preset.double_leads and not table:
        doubles = [(double, seat) for seat, hand in enumerate(dealt.hands) if (double := highest_double(hand))]
        if doubles:
            turn = max(doubles)[1]
        elif not highest_double(dealt.stock):
            raise Illegal("fives.no-double-at-all")
    elif turn is None and last and not last.blocked:
        turn = last.winner
    return _unless_blocked(State(state.rules, state.scores, dealt.hands, dealt.stock, table, tips, turn or 0))


def plays(preset: Preset, tips: Tips, hand: tuple[Tile, ...]) -> list[Move]:
    """The tiles that a player on turn may lay, at each end and each way."""
    if tips:
        return [
            Move("play", tile, end, way) for tile in hand for end in fitting(tips, tile) for way in ways(preset, tile)
        ]
    if preset.double_leads:
        return [Move("play", double)] if (double := highest_double(hand)) else []
    return [Move("play", tile) for tile in hand]


def moves(state: State, seat: int) -> list[Move]:
    if seat != state.turn:
        return []
    return plays(state.rules.preset, state.tips, state.hands[seat]) or [DRAW if state.stock else PASS]


def check_turn(state: State, seat: int) -> None:
    if state.turn is None:
        raise Illegal("game.over" if state.over else "game.no-hand")
    if seat != state.turn:
        raise Illegal("fives.not-your-turn", who=Seat(state.turn))


def check(state: State, seat: int, move: Move) -> None:
    check_turn(state, seat)
    preset, hand = state.rules.preset, state.hands[seat]
    possible = plays(preset, state.tips, hand)
    if move.action != "play":
        if possible:
            raise Illegal(f"fives.cannot-{move.action}", tile=write_tile(possible[0].tile))
        if (move == DRAW) != bool(state.stock):
            raise Illegal("fives.must-draw" if state.stock else "fives.must-pass")
        return
    if upright(move.tile) not in hand:
        raise Illegal("game.not-held", who=Seat(seat), piece=write_tile(move.tile))
    if preset.double_leads and not state.tips and move.tile != highest_double(hand):
        raise (
            Illegal("fives.lead-double", tile=write_tile(possible[0].tile)) if possible else Illegal("fives.no-double")
        )
    check_fit(preset, state.tips, move)


def check_fit(preset: Preset, tips: Tips, move: Move) -> None:
    """Whether the tile can lie there, whoever holds it."""
    tile = write_tile(move.tile)
    if not tips:
        if move.end is not None or move.inline:
            raise Illegal("fives.lead-alone", tile=tile)
        return
    if move.end is None:
        raise Illegal("fives.fits-nowhere", tile=tile, numbers=sorted({tip.number for tip in tips}))
    if move.end >= len(tips):
        raise Illegal("fives.end-closed" if preset.late_spinner else "fives.no-spinner", end=say(ENDS[move.end]))
    if move.end not in fitting(tips, move.tile):
        raise Illegal("fives.no-match", tile=tile, end=say(ENDS[move.end]), number=tips[move.end].number)
    if move.inline not in ways(preset, move.tile):
        raise Illegal("fives.no-inline" if is_double(move.tile) else "fives.not-double", tile=tile, rules=preset.name)


def step(state: State, seat: int, move: Move, _reshuffle: object = None) -> State:
    """Make a move that is known to be legal."""
    rules, scores, hands, stock, table, tips, _, _ = state
    following = (seat + 1) % len(hands)
    if move.action == "pass":
        return state._replace(turn=following)
    if move.action == "draw":
        hands = (*hands[:seat], (*hands[seat], stock[0]), *hands[seat + 1 :])
        turn = seat if tips or is_double(stock[0]) else following
        return _unless_blocked(State(rules, scores, hands, stock[1:], table, tips, turn))
    tile = upright(move.tile)
    hands = (*hands[:seat], tuple(held for held in hands[seat] if held != tile), *hands[seat + 1 :])
    tips = tips_after(rules.preset, tips, move)
    state = State(rules, _add(scores, seat, points(tips)), hands, stock, (*table, move), tips, following)
    if state.over:
        return state._replace(turn=None)
    return _unless_blocked(state) if hands[seat] else _settled(state, seat)


def _unless_blocked(state: State) -> State:
    if state.stock or not state.tips or any(fitting(state.tips, tile) for hand in state.hands for tile in hand):
        return state
    return _settled(state, None)


def _settled(state: State, went_out: int | None) -> State:
    result = settle(state.rules.preset, [pips(hand) for hand in state.hands], went_out)
    scores = state.scores if result.winner is None else _add(state.scores, result.winner, result.bonus)
    return state._replace(scores=scores, turn=None, result=result)


def _add(scores: tuple[int, ...], seat: int, gain: int) -> tuple[int, ...]:
    return (*scores[:seat], scores[seat] + gain, *scores[seat + 1 :])
