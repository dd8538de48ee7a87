"""People who have read only Dobon's five-minute route can play a real hand, and get the engine's result.

`Table` plays with cards of its own and asks the engine nothing. It follows a rule only while the route says it, and
without one it does what a newcomer would, or is stuck.
"""

import re
from collections.abc import Container, Iterator
from random import Random
from typing import NamedTuple

import pytest

from asobikata.core.game import Deal
from asobikata.core.match import Match
from asobikata.games import game_named
from asobikata.render.markup import plain
from support import scaled

GAME = game_named("dobon")
PACK = [rank + suit for rank in ("A", *map(str, range(2, 11)), *"JQK") for suit in "SHDC"]
ENGINE_CARD = dict(zip(PACK, GAME.read_pieces(" ".join(PACK)), strict=True))
HANDS = 1000
MOST_MOVES = 5000


class Said(NamedTuple):
    step: str
    card: str


# Each rule as a step teaches it, and as the card repeats it: in English, then in Japanese.
RULES = {
    "four each": (
        Said("deal 4 cards each, and turn one card up", "Deal 4 each, and turn one up"),
        Said("4枚ずつ配り、残りの山から1枚めくります", "4枚ずつ配り、山から1枚めくる"),
    ),
    "match": (
        Said("play the top card’s number or suit", "play the same suit or number"),
        Said("同じマークか、同じ数字を出します", "同じマークか数字を出すか"),
    ),
    "or draw one": (
        Said("Or draw one card", "or draw one"),
        Said("出さないときは、山から1枚引きます", "出すか、1枚引く"),
    ),
    "letters": (
        Said("A is 1, J is 11, Q is 12 and K is 13", "A is 1, J is 11, Q is 12, K is 13"),
        Said("Aは1、Jは11、Qは12、Kは13", "Aは1、Jは11、Qは12、Kは13"),
    ),
    "keep the last card": (
        Said("never play your last card", "last card cannot be played"),
        Said("最後の1枚は出せない", "最後の1枚は出せない"),
    ),
    "draw for a 2": (
        Said("After a 2, the next player draws 2 cards", "After a 2, draw 2"),
        Said("2を出すと、次の人は2枚引きます", "2が出たら2枚引いて"),
    ),
    "and then take a turn": (
        Said("Then it is still their turn", "and then take your turn"),
        Said("引いたあとも、まだその人の番", "引いて、まだ自分の番"),
    ),
    "or play a 2": (
        Said("can play a 2 instead", "Or play a 2"),
        Said("2を出せば、引くのはあなた", "2で返すと"),
    ),
    "2s double": (
        Said("2, 4, 8, 16 cards", "draws 4, then 8, then 16"),
        Said("2枚、4枚、8枚、16枚", "次の人が4枚、8枚、16枚"),
    ),
    "a turned-up 2 is free": (
        Said("If a 2 is turned up, nobody draws", "no drawing for a 2"),
        Said("めくったのが2でも、だれも引きません", "2でも引かない"),
    ),
    "reshuffle": (
        Said("Leave the top card, and shuffle the rest", "Shuffle all but the top card"),
        Said("場のカードを残して、下のカードをまぜて山に", "上の1枚を残して、まぜて山に"),
    ),
    "nothing to draw": (
        Said("still nothing to draw, play a card or miss your turn", "Still none? Play if you can, or miss your turn"),
        Said("それもないときは、出せれば出して、出せなければ1回休み", "それもなければ、出すか、1回休み"),
    ),
    "call": (
        Said("If they make Ben’s card, call “Dobon!”", "Call when your hand adds up to"),
        Said("けんのカードと同じ数なら、「ドボン！」", "合計がほかの人の出したカードと同じなら"),
    ),
    "call out of turn": (
        Said("call Dobon at any time", "at any time"),
        Said("ドボンは、いつでも", "いつでも言える"),
    ),
    "not on your own card": (
        Said("or on your own card", "a card that someone else played"),
        Said("自分のカードには、ドボンできません", "ほかの人の出したカード"),
    ),
    "not on the turned-up card": (
        Said("cannot call Dobon on the card turned up", "The card turned up: no Dobon"),
        Said("めくったカードと、自分のカードには、ドボンできません", "めくった1枚ドボンできない"),
    ),
    "lay the hand down": (
        Said("You put your whole hand down", "Put your whole hand down"),
        Said("手札を全部出して", "手札は全部出す"),
    ),
    "counter": (
        Said("so he called Dobon back", "top card can be called on too"),
        Said("合計が4のけんがドボン返し", "その上のカードにもドボンできる"),
    ),
    "the last call wins": (
        Said("The last to call wins", "The last call wins"),
        Said("最後にドボンした、けんの勝ち", "勝ちは最後にドボンした人"),
    ),
    "who loses": (
        Said("Ben loses, because it was his card", "Whoever played that card loses"),
        Said("ドボンされた、けんの負け", "された人が負け"),
    ),
}


class Astray(Exception):
    """The players are stuck, or the engine sees the hand differently."""


class Table:
    def __init__(self, known: Container[str], players: int, rng: Random) -> None:
        self.known, self.rng = known, rng
        self.need("four each", "match", "or draw one", "call")
        self.stock = rng.sample(PACK, len(PACK))
        self.hands = [[self.stock.pop(0) for _ in range(4)] for _ in range(players)]
        self.pile = [self.stock.pop(0)]
        self.by: int | None = None
        self.turn = rng.randrange(players)
        free = "a turned-up 2 is free" in known
        self.owed = 2 if self.worth(self.pile[0]) == 2 and not free else 0
        self.calls: list[tuple[int, int | None]] = []  # Who called, and on whose card.
        self.shuffled: list[str] = []  # By the latest move.

    def need(self, *rules: str) -> None:
        if missing := [rule for rule in rules if rule not in self.known]:
            raise Astray(f"Nobody knows: {missing}")

    def worth(self, card: str) -> int:
        letters = {"A": 1, "J": 11, "Q": 12, "K": 13} if "letters" in self.known else {"A": 1}
        return int(card[:-1]) if card[0].isdigit() else letters.get(card[0], 10)

    def may_call(self, seat: int) -> bool:
        in_time = "counter" in self.known if self.calls else seat == self.turn or "call out of turn" in self.known
        own = self.by == seat and "not on your own card" in self.known
        turned_up = self.by is None and "not on the turned-up card" in self.known
        adds_up = sum(map(self.worth, self.hands[seat])) == self.worth(self.pile[-1])
        return adds_up and in_time and not own and not turned_up

    def choices(self, seat: int) -> list[str]:
        hand, top = self.hands[seat], self.pile[-1]
        calls = [f"dobon {card}" for card in hand] if self.may_call(seat) else []
        if self.calls or seat != self.turn:
            return calls
        plays = [card for card in hand if card[:-1] == top[:-1] or card[-1] == top[-1]]
        if self.owed:
            plays = [card for card in plays if card[:-1] == "2" and "or play a 2" in self.known]
        if len(hand) == 1 and "keep the last card" in self.known:
            plays = []
        must_play = plays and not self.stock and len(self.pile) == 1 and not self.owed
        return [*calls, *plays] if must_play and "nothing to draw" in self.known else [*calls, *plays, "draw"]

    def make(self, seat: int, move: str) -> None:
        self.shuffled = []
        if move == "draw":
            self._draw(seat)
            return
        card = move.removeprefix("dobon ")
        self.hands[seat].remove(card)
        if card != move:
            self.need("lay the hand down")
            self.calls.append((seat, self.by))
            self.pile += self.hands[seat]
            self.hands[seat] = []
        elif card[:-1] == "2" and "draw for a 2" in self.known:
            self.owed = 2 * self.owed if self.owed and "2s double" in self.known else self.owed + 2
        self.pile.append(card)
        self.by, self.turn = seat, (seat + 1) % len(self.hands)

    def _draw(self, seat: int) -> None:
        for _ in range(self.owed or 1):
            if not self.stock and len(self.pile) > 1:
                self.need("reshuffle")
                self.shuffled = self.rng.sample(self.pile[:-1], len(self.pile) - 1)
                self.stock, self.pile = list(self.shuffled), self.pile[-1:]
            if self.stock:
                self.hands[seat].append(self.stock.pop(0))
            else:
                self.need("nothing to draw")
        if not (self.owed and "and then take a turn" in self.known):
            self.turn = (seat + 1) % len(self.hands)
        self.owed = 0

    def result(self) -> tuple[int, int | None]:
        self.need("who loses")
        return self.calls[-1 if "the last call wins" in self.known else 0]


def next_move(table: Table, hoarding: bool) -> tuple[int, str] | None:
    """Whoever can call does, the quickest first. Otherwise the player on turn plays a big card, or else draws."""
    seats, rng = range(len(table.hands)), table.rng
    if callers := [seat for seat in seats if table.may_call(seat)]:
        seat = rng.choice(callers)
        return seat, f"dobon {rng.choice(table.hands[seat])}"
    if table.calls:
        return None
    choices = table.choices(table.turn)
    plays = [move for move in choices if move != "draw"]
    if not plays or (hoarding and "draw" in choices):
        return table.turn, "draw"
    return table.turn, max(plays, key=table.worth) if rng.random() < 0.7 else rng.choice(plays)


def for_engine(cards: list[str]) -> tuple[int, ...]:
    return tuple(ENGINE_CARD[card] for card in cards)


def engine_choices(match: Match, seat: int) -> Iterator[str]:
    """But for sets, jumping in and passing up a counter: the route leaves them out, and nobody ever has to."""
    for move in match.moves(seat):
        if move.action != "pass" and len(move.cards) < 2 and (move.action != "play" or seat == match.state.turn):
            yield GAME.write_move(move)


def play_beside_the_engine(known: Container[str], players: int, seed: int) -> None:
    table, match = Table(known, players, Random(seed)), Match(GAME, "ABCD"[:players])
    if [GAME.hand_size(match.state, seat) for seat in match.seats] != list(map(len, table.hands)):
        raise Astray("The deal differs.")
    match.deal(Deal(tuple(map(for_engine, table.hands)), for_engine(table.pile + table.stock), table.turn))
    hoarded = 60 if seed % 25 == 24 else 0  # Now and then children just collect cards, until none are left.
    for count in range(MOST_MOVES):
        for seat, hand in enumerate(table.hands):
            if sorted(for_engine(hand)) != sorted(match.state.hands[seat]):
                raise Astray(f"The hand of seat {seat} differs at move {count}.")
            if set(table.choices(seat)) != set(engine_choices(match, seat)):
                raise Astray(f"The moves of seat {seat} differ at move {count}.")
        if not (chosen := next_move(table, hoarding=count < hoarded)):
            break
        seat, move = chosen
        table.make(seat, move)
        match.play(seat, GAME.read_move(match.state, seat, move), for_engine(table.shuffled) or None)
    result = match.state.result
    if not result or table.result() != (result.winner, result.loser):
        raise Astray("The result differs.")


def bare(text: str) -> str:
    return re.sub(r"<rt.*?</rt>|<[^>]*>|[\s\u200b]", "", plain(text))


@pytest.fixture(scope="module")
def route(our_content):
    return our_content.lessons["dobon"][0]


def learnt_from(route, language: str, card: bool) -> set[str]:
    text = bare("".join(step.prose + step.solved for step in route.texts[language].steps if step.is_card == card))
    wordings = {rule: both[("en", "ja").index(language)] for rule, both in RULES.items()}
    return {rule for rule, said in wordings.items() if bare(said.card if card else said.step) in text}


@pytest.fixture(scope="module")
def known(route):
    """What a reader knows, in either language, from the steps alone or from the card alone."""
    return set.intersection(
        *(learnt_from(route, language, card) for language in ("en", "ja") for card in (False, True))
    )


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("card", [False, True], ids=["steps", "card"])
def test_the_route_says_every_rule(route, language, card):
    assert RULES.keys() - learnt_from(route, language, card) == set()


def test_a_pair_who_know_only_the_route_finish_1000_hands_with_the_engines_results(known):
    for seed in range(scaled(HANDS)):
        play_beside_the_engine(known, 2, seed)


@pytest.mark.parametrize("players", [3, 4])
def test_and_so_do_more_players(known, players):
    for seed in range(100):
        play_beside_the_engine(known, players, seed)


@pytest.mark.parametrize("rule", RULES)
def test_without_any_one_rule_some_hand_goes_wrong(rule):
    with pytest.raises(Astray):
        for seed in range(HANDS):
            play_beside_the_engine(RULES.keys() - {rule}, 2, seed)


@pytest.mark.parametrize(("language", "more_players"), [("en", "better with three or more"), ("ja", "もっと楽しい")])
def test_it_advises_more_players_and_ends_with_a_card_that_links_to_the_rules(route, language, more_players):
    *steps, card = route.texts[language].steps
    assert bare(more_players) in bare("".join(step.prose for step in steps))
    assert card.is_card and re.search(r'href="[^"]*/rules/"', card.prose)
