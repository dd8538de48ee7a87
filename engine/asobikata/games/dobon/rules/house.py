"""The rules that a table has agreed on, and what follows from them alone."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from asobikata.core.options import Headers, Ideas, untaught_in

from .pieces import NUMBER, RANKS, READY, Card, total
from .standings import Kind

ANY = -1  # For `Rules.sets`. Elsewhere a rank is its number, and 0 is none.
Power = Literal["skip", "reverse", "wild"]
POWERS: tuple[Power, ...] = ("skip", "reverse", "wild")

_DOBON_NET = {
    **{"standings": "ladder", "hand-size": "", "skip": "none", "reverse": "none", "wild": "none"},
    **{"after-wild": "named", "twos": "double", "after-twos": "play", "after-draw": "end", "sets": "any"},
    **{"jump-in": "yes", "last-card": "keep", "counter": "top", "sums": "add"},
}
_FAMILY = {
    **{"standings": "wins", "skip": "A", "reverse": "J", "wild": "8", "twos": "add", "after-twos": "end"},
    **{"after-draw": "play", "sets": "Q", "jump-in": "no", "last-card": "out", "counter": "same"},
}
HOUSES = {"dobon-net": _DOBON_NET, "family": _DOBON_NET | _FAMILY}
_USUAL_HAND = 5  # Off the ladder.


class Rules(NamedTuple):
    twos: Literal["double", "add", "none"] = "double"  # What each further 2 does to a debt.
    last_card: Literal["keep", "out"] = "keep"  # Whether a player may win by playing out.
    rounds: int | None = None
    untaught: Ideas = frozenset()
    standings: Kind = "ladder"
    hand_size: int = 0  # The ladder has none.
    skip: int = 0
    reverse: int = 0
    wild: int = 0
    after_wild: Literal["named", "colour"] = "named"
    after_twos: Literal["play", "end"] = "play"
    after_draw: Literal["end", "play", "again"] = "end"
    sets: int = ANY
    jump_in: bool = True
    counter: Literal["top", "same", "none"] = "top"
    any_sums: bool = False

    @property
    def fewest_kept(self) -> int:
        """How many cards a play must leave in the hand."""
        return 1 if self.last_card == "keep" else 0

    @property
    def is_house(self) -> bool:
        """Whether they go beyond the options that the source of the game gives."""
        return self.twos == "none" or self != Rules(self.twos, self.last_card, self.rounds, self.untaught)

    def power(self, card: Card) -> Power | None:
        return next((power for power in POWERS if getattr(self, power) == NUMBER[card]), None)

    def names_suit(self, card: Card) -> bool:
        return NUMBER[card] == self.wild and self.after_wild == "named"

    def makes(self, hand: Sequence[Card]) -> list[int]:
        """Return the numbers on which that hand can call, the lowest first."""
        if not self.any_sums or len(hand) != 2:
            return [held] if 1 <= (held := total(hand)) <= READY else []
        made = {total(hand), *of_two(NUMBER[hand[0]], NUMBER[hand[1]]).values()}
        return sorted(number for number in made if 1 <= number <= READY)


def of_two(one: int, other: int) -> dict[str, int]:
    """Return what two numbers make, by the sign between them. The larger comes first."""
    low, high = sorted((one, other))
    return {"+": high + low, "−": high - low, "×": high * low} | ({} if high % low else {"÷": high // low})


def spelt_out(headers: Headers) -> dict[str, str]:
    house = HOUSES[headers.get("house", "dobon-net")]
    return {header: str(headers.get(header, value)) for header, value in house.items()}


def rules_from(headers: Headers) -> Rules:
    untaught = untaught_in(headers)
    chosen: Headers = spelt_out(headers)
    numbers = {"none": 0, "any": ANY} | {rank: number for number, rank in enumerate(RANKS, 1)}
    return Rules(
        twos=chosen["twos"],
        last_card=chosen["last-card"],
        rounds=1 if "standings" in untaught else headers.get("rounds"),
        untaught=untaught,
        standings=chosen["standings"],
        hand_size=0 if chosen["standings"] == "ladder" else int(chosen["hand-size"] or _USUAL_HAND),
        skip=numbers[chosen["skip"]],
        reverse=numbers[chosen["reverse"]],
        wild=numbers[chosen["wild"]],
        after_wild="named" if chosen["wild"] == "none" else chosen["after-wild"],
        after_twos="play" if chosen["twos"] == "none" else chosen["after-twos"],
        after_draw=chosen["after-draw"],
        sets=numbers[chosen["sets"]],
        jump_in=chosen["jump-in"] == "yes",
        counter=chosen["counter"],
        any_sums=chosen["sums"] == "any",
    )
