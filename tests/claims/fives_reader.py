"""What the checks of Fives work out. It knows the rules, and finds an end by looking at the picture."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from typing import Any

from asobikata.core.phrase import Phrase
from asobikata.games.fives.render.layout import layout
from asobikata.games.fives.rules import play as rules
from asobikata.games.fives.rules.ends import count, points
from asobikata.games.fives.rules.pieces import TILES, Tile, upright
from asobikata.games.fives.rules.play import DRAW, PASS, Move

from .reader import ENGLISH, Reader, result_of, terms_of

SIDES = {"left": (-1, 0), "right": (1, 0), "top": (0, -1), "bottom": (0, 1)}


def tile_in(words: str) -> Tile:
    found = re.search(r"(\d)-(\d)", words)
    assert found
    return upright((int(found[1]), int(found[2])))


def pips(tiles: Iterable[Tile]) -> int:
    return sum(map(sum, tiles))


def ends_called(state: Any, words: str) -> list[int]:
    """Returns the ends that someone who looks at the table would take these words for."""
    picture = layout(state.rules.preset, state.laid)
    found = re.fullmatch(r"(?:the )?(\w+)(?: of (\d-\d|the middle tile))?", words)
    if not found:
        return []
    name, of = found[1], found[2]
    if of == "the middle tile":  # It can only be a side that is not open.
        return [end for end, side in enumerate(SIDES) if side == name and end >= len(state.tips)]
    slots = dict(enumerate(picture.slots))
    if name.isdigit():
        slots = {end: slot for end, slot in slots.items() if state.tips[end].number == int(name)}
    if of:
        (x1, y1), (x2, y2) = next(tile.halves for tile in picture.tiles if upright(tile.numbers) == tile_in(of))
        touching = (4, 6) if of[0] == of[2] else (6,)  # Only a double is joined at the middle of its side.
        from_middle = {end: (2 * x - x1 - x2, 2 * y - y1 - y2) for end, (x, y) in slots.items()}
        slots = {end: (x, y) for end, (x, y) in from_middle.items() if abs(x) + abs(y) in touching}
    if name in SIDES and slots:
        dx, dy = SIDES[name]
        far = {end: x * dx + y * dy for end, (x, y) in slots.items()}
        return [end for end in slots if far[end] == max(far.values()) > 0]
    return list(slots)


def placed(state: Any, words: str) -> Move | None:
    """Returns the play that "5-3 on the 5" means in that position, unless it means none or several."""
    what, _, where = words.partition(" on ")
    if not where:
        return Move("play", tile_in(what))
    ends = ends_called(state, where)
    return Move("play", tile_in(what), ends[0], "inline" in what) if len(ends) == 1 else None


@lru_cache(maxsize=100_000)
def can_force_win(state: Any, seat: int) -> bool:
    if not state.live:
        return winner_of(state) == seat
    then = (rules.step(state, state.turn, move)._replace(laid=()) for move in rules.moves(state, state.turn))
    return (any if state.turn == seat else all)(can_force_win(each, seat) for each in then)


def winner_of(state: Any) -> int | None:
    return state.result.winner if state.result else state.scores.index(max(state.scores))


class FivesReader(Reader):
    def about(self, answer: Any, move: Any = None) -> None:
        super().about(answer, move)
        self.further: Any = None  # Where the moves that are spoken of have led, once there is more than one.

    def plain(self, details: Mapping[str, Any]) -> dict[str, Any]:
        def read(name: str, value: Any) -> Any:
            if name == "tiles":
                return list(map(tile_in, value))
            if name == "tile":
                return tile_in(value)
            return ENGLISH.text(value) if name in ("what", "end", "way", "side", "players") else value

        return {name: read(name, value) for name, value in details.items()}

    def move_said(self, phrase: Phrase) -> Move | None:
        words = ENGLISH.text(phrase)
        if words.startswith("Play "):
            return placed(self.state, words.removeprefix("Play ").removesuffix("."))
        return {"Draw a tile.": DRAW, "Pass.": PASS}[words]

    def pieces_of(self, move: Move) -> list[Tile]:
        return [upright(move.tile)] if move.action == "play" else []

    def piece_said(self, phrase: Phrase) -> Tile:
        return tile_in(ENGLISH.text(phrase))

    @property
    def preset(self) -> Any:
        return self.rules.preset

    @property
    def next(self) -> int:
        return self.after(self.seat)

    @cached_property
    def unseen(self) -> list[Tile]:
        seen = {
            *(upright(move.tile) for move in self.state.laid),
            *(t for s in self.shown for t in self.state.hands[s]),
        }
        return [tile for tile in TILES if tile not in seen]

    @property
    def then(self) -> Any:
        """The position that is spoken of: after the move or moves in question, if there are any."""
        if self.further:
            return self.further
        return self.step(self.tried) if self.tried and self.tried in self.legal else self.state

    def step(self, move: Move) -> Any:
        return rules.step(self.state, self.seat, move)

    def gain(self, move: Move) -> int:
        return points(self.step(move).tips) if move.action == "play" else 0

    def most(self) -> int:
        return max(map(self.gain, self.legal), default=0)

    def open_numbers(self, state: Any = None) -> list[int]:
        return sorted({tip.number for tip in (state or self.state).tips})

    def fitting(self, state: Any, tiles: Iterable[Tile]) -> list[Tile]:
        return [tile for tile in tiles if {*tile} & {*self.open_numbers(state)}]

    def best_with(self, state: Any, tile: Tile) -> int:
        plays = rules.plays(self.preset, state.tips, (tile,))
        return max((points(rules.tips_after(self.preset, state.tips, play)) for play in plays), default=0)

    def could_answer(self, move: Move) -> list[Tile]:
        """Returns the tiles that the next player might lay after the move, for all that the seat can see."""
        after = self.step(move)
        if not after.live and (after.over or not after.hands[self.seat]):
            return []
        if self.next not in self.shown:
            return self.fitting(after, self.unseen)
        return self.fitting(after, after.hands[self.next]) or self.fitting(after, self.unseen * after.can_draw)

    def is_safe(self, move: Move) -> bool:
        return not any(self.best_with(self.step(move), tile) for tile in self.could_answer(move))

    def halves_that_count(self) -> list[int]:
        """Returns the halves that the picture marks, which is another way to the count than the rules'."""
        tiles = layout(self.preset, self.then.laid).tiles
        return sorted(half for tile in tiles for half, counts in zip(tile.numbers, tile.counted, strict=True) if counts)

    def is_count(self, written: str) -> bool:
        return terms_of(written) == self.halves_that_count() and result_of(written) == count(self.then.tips)

    def team(self, seat: int) -> list[int]:
        return [other for other in self.match.seats if other == seat or (self.rules.teams and other % 2 == seat % 2)]

    def team_pips(self, seat: int) -> int:
        return sum(pips(self.state.hands[each]) for each in self.team(seat))

    @property
    def is_blocked(self) -> bool:
        return all(self.state.hands) and not self.state.live

    @property
    def winners(self) -> list[int]:
        """Who has won this hand, with any partner."""
        if not self.is_blocked:
            return self.team(self.state.hands.index(()))
        lightest = [
            seat for seat in self.match.seats if self.team_pips(seat) == min(map(self.team_pips, self.match.seats))
        ]
        return lightest if lightest == self.team(lightest[0]) else []

    @property
    def others_pips(self) -> list[int]:
        return [pips(hand) for seat, hand in enumerate(self.state.hands) if seat not in self.winners]

    @property
    def own_pips(self) -> int:
        """Those that are taken off for the bonus."""
        return self.team_pips(self.winners[0]) if self.is_blocked and self.preset.name == "portable" else 0

    @property
    def bonus_pips(self) -> int:
        return sum(self.others_pips) - self.own_pips

    @property
    def bonus(self) -> int:
        return round(self.bonus_pips / 5) * (1 if self.preset.name == "portable" else 5)

    def is_bonus_sum(self, written: str) -> bool:
        terms = sorted([*self.others_pips, *([self.own_pips] if self.own_pips else [])])
        return terms_of(written) == terms and ("−" in written) == bool(self.own_pips)
