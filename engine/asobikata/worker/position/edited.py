"""A draft with the match that it stands for, and the taps that change it."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from random import Random
from typing import Self

from asobikata.core.errors import Illegal, Refusal, Unreadable
from asobikata.core.game import Piece
from asobikata.core.options import read_form
from asobikata.core.phrase import Seat, say, verbatim
from asobikata.games import SomeGame, SomeMatch
from asobikata.learn.position_draft import UNKNOWN, Field, PositionDraft, Way
from asobikata.record import RecordError, read
from asobikata.record.lines import reason_of

from .. import links

NAMES = ("You", "Ben", "Chie", "Dai", "Emi", "Fumi", "Goro", "Hana")
TABLE = -1  # The place that is no seat.
USUAL_HAND = (UNKNOWN,) * 4
_LONGEST_LINK, _LARGEST_DRAFT = 2_000, 4_000


class EditedPosition:
    """The constructor raises a `Refusal` for a draft that the rules do not allow."""

    def __init__(self, game: SomeGame, draft: PositionDraft) -> None:
        self.game, self._setup = game, game.setup()
        self.names = NAMES[: len(draft.hands)]
        typed = {name: draft.chosen[name] for name in game.options.HEADERS if name in draft.chosen}
        self._state = game.start(len(self.names), read_form(game.options, typed, len(self.names)).headers)
        self.fields = [*self._setup.fields(self._state, draft), *self._shared_fields()]
        chosen = {field.name: _value(field, draft.chosen) for field in self.fields}
        self.draft = draft._replace(chosen=chosen | {"players": str(len(self.names))})
        self.match = self._read()

    @classmethod
    def empty(cls, game: SomeGame, defaults: Mapping[str, str]) -> Self:
        chosen = game.options.spelt_out(defaults)
        fewest = next(count for count in game.options.PLAYERS if not list(game.options.clashes(defaults, count)))
        return cls(game, PositionDraft((), ((), *[USUAL_HAND] * (fewest - 1)), chosen))

    @classmethod
    def unpacked(cls, game: SomeGame, link: str) -> Self:
        if len(link) > _LONGEST_LINK or len(data := links.unpack(link)) > _LARGEST_DRAFT:
            raise Unreadable("position.too-long")
        try:
            name, table, hands, chosen = json.loads(data)
            draft = PositionDraft(tuple(table), tuple(map(tuple, hands)), dict(chosen))
            texts = (*draft.table, *(piece for hand in draft.hands for piece in hand), *draft.chosen.values())
            is_sound = all(text.isascii() and text.isprintable() for text in texts) and UNKNOWN not in hands[0]
            if name == game.name and is_sound and len(hands) in game.options.PLAYERS:
                edited = cls(game, draft)
                for place in range(TABLE, len(hands)):
                    edited.pieces_at(place)
                return edited
        except (ValueError, TypeError, AttributeError, LookupError, RecursionError, Refusal):
            pass
        raise Unreadable("play.damaged-link")

    def packed(self) -> str:
        table, hands, chosen = self.draft
        return links.pack(json.dumps([self.game.name, table, hands, chosen], separators=(",", ":")))

    def pieces_at(self, place: int) -> list[Piece | None]:
        """Return the pieces in a seat's hand or on the table, with `None` for each that is unknown."""
        written = self.draft.table if place == TABLE else self.draft.hands[place]
        return [None if each == UNKNOWN else self.game.read_pieces(each.partition(" ")[0])[0] for each in written]

    def record(self) -> str:
        usual = {name: next(iter(option.choices), "") for name, option in self.game.options.HEADERS.items()}
        return "\n".join([f"game: {self.game.name}", *self.lines(self.names, usual), ""])

    def lines(self, names: Sequence[str], usual: Mapping[str, str]) -> list[str]:
        """Return the lines that set it up for those players. Options that are as `usual` are left out."""
        draft, headers = self.draft, self.game.options.HEADERS
        options = {name: value for name, value in draft.chosen.items() if name in headers and value != usual[name]}
        return [
            f"players: {', '.join(names)}",
            *(f"{name}: {value}" for name, value in options.items()),
            f"position: {self._setup.position(draft, names)}".strip(),
            *(f"hand {name}: {' '.join(hand) or UNKNOWN}" for name, hand in zip(names, draft.hands, strict=True)),
            *(["stock: none"] if draft.chosen["stock"] == "none" else []),
            f"first: {names[int(draft.chosen['turn'])]}",
        ]

    def as_the_first_sees_it(self) -> EditedPosition:
        """Return the same position with every other player's pieces unknown."""
        first, *others = self.draft.hands
        return EditedPosition(
            self.game, self.draft._replace(hands=(first, *((UNKNOWN,) * len(hand) for hand in others)))
        )

    def dealt(self, rng: Random, names: Sequence[str]) -> SomeMatch:
        """Return a match to play on from. The pieces that were named stay, and all others are shuffled."""
        assert self.match
        deal = self.match.hands[0].deal
        named = [[piece for piece in self.pieces_at(seat) if piece is not None] for seat in self.match.seats]
        loose = [piece for hand, own in zip(deal.hands, named, strict=True) for piece in hand if piece not in own]
        rng.shuffle(loose := loose + list(deal.stock))
        hands = [(*own, *(loose.pop() for _ in hand[len(own) :])) for hand, own in zip(deal.hands, named, strict=True)]
        match = self.match.rewound(0, 0, deal._replace(hands=tuple(hands), stock=tuple(loose)))
        if len(set(names[: len(self.names)])) == len(self.names):
            match.players = tuple(names[: len(self.names)])
        return match

    def after(self, tap: str, place: int) -> tuple[EditedPosition, list[Way]]:
        """Return the position that a tap leads to; or this one, with the ways among which to choose first."""
        action, _, what = tap.partition(" ")
        if action == "add" and what == UNKNOWN and place <= 0:  # A tap that was meant for another's hand.
            return self, []
        if action == "add" and place == TABLE:
            ways = self._setup.ways(self._state, self.draft, self.game.read_pieces(what)[0])
            return (self, ways) if len(ways) > 1 else self.after(f"lay {ways[0].written}", place)
        table, hands, chosen = (
            list(self.draft.table),
            [list(hand) for hand in self.draft.hands],
            dict(self.draft.chosen),
        )
        here = table if place == TABLE else hands[min(place, len(hands) - 1)]
        if action == "lay":
            table.append(what)
        elif action == "add":
            if what != UNKNOWN and UNKNOWN in here:
                here.remove(UNKNOWN)
            here.append(what)
        elif action == "remove" and int(what) < len(here):
            del here[int(what)]
        elif action == "set":
            name, _, chosen[what.partition(" ")[0]] = what.partition(" ")
            if name == "players":
                hands = [*hands, *[list(USUAL_HAND)] * len(NAMES)][: int(chosen[name])]
                chosen.pop("by", None)
        return self._with(PositionDraft(tuple(table), tuple(map(tuple, hands)), chosen)), []

    def _with(self, draft: PositionDraft) -> EditedPosition:
        """Return that position, less any unknown pieces for which the set has too few left."""
        hands = [list(hand) for hand in draft.hands]
        while len(draft.table) + sum(max(len(hand), 1) for hand in hands) > len(self.game.pieces):
            fullest = max(hands, key=lambda hand: (UNKNOWN in hand, len(hand)))
            if UNKNOWN not in fullest or len(fullest) < 2:
                raise Illegal("position.no-more")
            fullest.remove(UNKNOWN)
        return EditedPosition(self.game, draft._replace(hands=tuple(map(tuple, hands))))

    def _read(self) -> SomeMatch | None:
        """Return the match, or `None` until the table has a piece."""
        try:
            return read(self.record()) if self.draft.table else None
        except RecordError as error:
            raise Illegal.saying(reason_of(error)[0]) from None

    def _shared_fields(self) -> list[Field]:
        options = self.game.options
        rules = [
            Field(name, say(option.label), option.choices)
            for name, option in options.HEADERS.items()
            if name in options.spelt_out({})
        ]
        return [
            Field("turn", say("position.turn"), {str(seat): verbatim(Seat(seat)) for seat in range(len(self.names))}),
            Field("players", say("position.players"), {str(count): verbatim(count) for count in options.PLAYERS}),
            Field("stock", say("position.stock"), {"rest": say("position.the-rest"), "none": say("position.none")}),
            *rules,
        ]


def _value(field: Field, chosen: Mapping[str, str]) -> str:
    return chosen[field.name] if chosen.get(field.name) in field.choices else next(iter(field.choices))
