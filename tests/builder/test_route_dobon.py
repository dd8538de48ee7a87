"""People who have read only “Play tonight” of Dobon can play real matches, and get the engine's results.

`Table` plays with cards of its own and asks the engine nothing. It follows a rule only while the route says it, and
without one it does what a newcomer would, or is stuck.
"""

import re
from collections.abc import Container, Iterator
from itertools import permutations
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
HANDS_IN_A_MATCH = 25
MOST_MOVES = 5000
NEED_THREE = ("clockwise", "on from the jumper", "the first call counts")  # Rules that make no difference to a pair.


class Said(NamedTuple):
    step: str
    card: str


# Each rule as a step teaches it, and as a card repeats it: in English, then in Japanese.
RULES = {
    "no jokers": (
        Said("Take out the jokers", "with no jokers"),
        Said("ジョーカーをぬいて", "ジョーカーをぬいて"),
    ),
    "four each": (
        Said("deal 4 cards each, and turn one card up", "Deal 4 cards each, with no jokers, and turn one up"),
        Said("4枚ずつ配って、山から1枚めくろう", "4枚ずつ配り、1枚めくる"),
    ),
    "who starts": (
        Said("Choose who starts", "Choose who starts"),
        Said("はじめの人を決めよう", "はじめの人を決めて"),
    ),
    "clockwise": (
        Said("Turns go clockwise", "Turns go clockwise"),
        Said("時計回り", "時計回り"),
    ),
    "match": (
        Said(
            "It needs the same suit or the same number as the top card",
            "Play a card with the same suit or number as the top card",
        ),
        Said("マークか数字が同じなら出せる", "マークか数字が同じカードを出す"),
    ),
    "or draw one": (
        Said("Or draw one card", "Or draw one card"),
        Said("山から1枚引く", "1枚引いていい"),
    ),
    "even with a play": (
        Said("You may draw even when you have a card to play", "even if you could play"),
        Said("出せるカードがあっても、引いていい", "出せるときでも、1枚引いていい"),
    ),
    "a draw ends the turn": (
        Said("After you play or draw, your turn is over", "After you play or draw, your turn is over"),
        Said("出しても引いても、番は終わり", "出しても引いても、番は終わり"),
    ),
    "letters": (
        Said("A is 1, J is 11, Q is 12 and K is 13", "A is 1, J is 11, Q is 12 and K is 13"),
        Said("Aは1、Jは11、Qは12、Kは13", "Aは1、Jは11、Qは12、Kは13"),
    ),
    "keep the last card": (
        Said("you may not play your last card", "Keep your last card"),
        Said("最後の1枚は出せない", "最後の1枚は出せない"),
    ),
    "sets": (
        Said("You may play cards with the same number together", "play cards with the same number together"),
        Said("同じ数字のカードは、まとめて出せる", "同じ数字は、まとめて出せる"),
    ),
    "the bottom card matches": (
        Said("The first card must match the top card", "The first card must match"),
        Said("出せるのは、同じマークの♦Q。だから、♦Qを先に出す", "1枚目は、出せるカードにする"),
    ),
    "jump in": (
        Said(
            "You may jump in at any time. Your card must have the same number as the top card",
            "Jump in at any time, even just after drawing. You need the same number as the top card",
        ),
        Said("場のカードと同じ数字なら、だれでも、いつでもわりこめる", "場のカードと同じ数字なら、いつでもわりこめる"),
    ),
    "on from the jumper": (
        Said("Chie jumped in, so the player after Chie goes next", "The player after you goes next"),
        Said("わりこみのあとは、その次の人の番", "わりこみのあとは、その次の人の番"),
    ),
    "draw for a 2": (
        Said("A 2 makes the next player draw two cards", "After a 2 like ♣2, draw two cards"),
        Said("2を出されたら、山から2枚引く", "2を出されたら、2枚引く"),
    ),
    "and then take a turn": (
        Said("After a 2, drawing does not end his turn", "and then take your turn"),
        Said("2を出されて引いたときだけは、続けてカードを出せる", "引いたあとも、まだ自分の番"),
    ),
    "or play a 2": (
        Said("play a 2 of your own, you draw nothing. No other card will do", "Or play a 2 instead"),
        Said("2を出せば、引かなくていいよ。ほかのカードではだめ", "引かずに2を出してもいい"),
    ),
    "2s double": (
        Said("Each new 2 doubles the cards to draw: 2, 4, 8, 16", "Each new 2 doubles the cards to draw: 2, 4, 8, 16"),
        Said("2枚、4枚、8枚、16枚とふえる", "2、4、8、16枚とふえる"),
    ),
    "every 2 counts": (
        Said(
            "♠2 and ♥2 for you, so Ben must draw four cards",
            "play 2s as a set, or jump in with a 2. Each one still doubles the cards to draw",
        ),
        Said(
            "♠2と♥2を出したから、けんは4枚引くんだ",
            "2をまとめて出しても、2でわりこんでも、同じようにふえる",
        ),
    ),
    "2s start again": (
        Said("Once someone has drawn, the doubling stops", "Once someone has drawn, the doubling stops"),
        Said("引いたあとに2が出たら、引くのはまた2枚から", "だれかが引いたあとは、また2枚からはじまる"),
    ),
    "a turned-up 2 is free": (
        Said(
            "a 2 was turned up. Nobody played it, so nobody has to draw",
            "If a 2 is turned up at the start, nobody has to draw",
        ),
        Said("だれかが出した2ではないから、引かなくていい", "めくった2では、だれも引かない"),
    ),
    "reshuffle": (
        Said(
            "leave the top card where it is. Shuffle the cards that were under it",
            "leave the top card, and shuffle the other played cards",
        ),
        Said(
            "場のカードを1枚だけ残すよ。その下にあったカードをまぜて、新しい山に",
            "場のカードを残し、その下のカードをまぜて山に",
        ),
    ),
    "too few to draw": (
        Said(
            "four cards when the new stock has only three. Then just draw those three",
            "more cards than the new stock has, just draw them all",
        ),
        Said("山が3枚しかなければ、その3枚だけ引く", "足りなければ、あるだけ引く"),
    ),
    "nothing to draw": (
        Said(
            "Then you must play a card if you can. If you cannot, you miss your turn",
            "If there is nothing to draw, play if you can. If you cannot, miss your turn",
        ),
        Said(
            "出せるカードがあればかならず出すよ。なければ、1回休み",
            "引くカードがないときは、出せるなら出す。出せない人は1回休み",
        ),
    ),
    "call": (
        Said("the top card is 9 too. So you can call “Dobon!”", "when your hand adds up to the top card"),
        Said("同じ数になったら、「ドボン！」", "合計が場のカードと同じなら"),
    ),
    "call out of turn": (
        Said("It is Chie’s turn, but you may still call Dobon", "Call “Dobon!” at any time"),
        Said("ちえの番でも、ドボンできる", "だれの番でもドボンできる"),
    ),
    "the first call counts": (
        Said("Be quick! Only one player can call", "Be quick! Only one player can call"),
        Said("ドボンできるのは、1人だけ。ほかの人より先に言おう", "早い者勝ち"),
    ),
    "not on your own card": (
        Said("on another player’s card, but never on your own", "cannot call on a card that you played"),
        Said(
            "ドボンできるのは、ほかの人が出したカードだけ",
            "自分が出したカードと、はじめにめくったカードには、ドボンできない",
        ),
    ),
    "not on the turned-up card": (
        Said("cannot call Dobon on this first card", "or on the card turned up"),
        Said("はじめにめくったカードには、ドボンできない", "めくったカードには、ドボンできない"),
    ),
    "lay the hand down": (
        Said("You put your whole hand down", "Put your whole hand down"),
        Said("手札をぜんぶ出して", "手札をぜんぶ出す"),
    ),
    "any card on top": (
        Said("You choose which of your cards goes on top", "with any card on top"),
        Said("上にするカードは、自分でえらべる", "すきなカードを上にして"),
    ),
    "a call stops play": (
        Said("After a Dobon, nobody may play or draw", "Now nobody may play or draw"),
        Said("ドボンのあとは、だれもカードを出したり引いたりできない", "もうだれも、出したり引いたりできない"),
    ),
    "counter": (
        Said(
            "the others can still call Dobon on your ♥4",
            "add up to the new top card? Then that player can call Dobon back",
        ),
        Said("上の♥4にはドボンできる", "上にしたカードと合計が同じ人は、ドボン返しができる"),
    ),
    "the last call wins": (
        Said("A Dobon back beats the Dobon before it", "A Dobon back beats the Dobon before it"),
        Said("ドボン返しは、前のドボンより強い", "最後にドボンした人の勝ち"),
    ),
    "who loses": (
        Said("Ben played the 9, so he loses", "If the winner called on your card, you lose"),
        Said("ドボンされたけんの負け", "された人の負け"),
    ),
    "the loser starts": (
        Said("The loser goes first next time", "The loser starts next time"),
        Said("次は、負けた人から", "次は、負けた人から"),
    ),
    "two more": (
        Said("The loser is also dealt two more cards", "is dealt two more cards"),
        Said("負けた人には、2枚多く配る", "その人には2枚多く配る"),
    ),
    "laps": (
        Said(
            "If you lose at 12, you go round to 4 again. That is one lap",
            "If you were dealt 12 and you lose, you get 4 next time. That is one lap",
        ),
        Said(
            "12枚だった人が負けると、4枚にもどるよ。これで1周",
            "12枚配られて負けたら、4枚にもどる。ぐるっとまわって、これで1周",
        ),
    ),
    "two fewer": (
        Said("The winner goes back one circle, and is dealt two fewer cards", "The winner is dealt two fewer"),
        Said("勝つと、2枚へる", "勝った人には2枚少なく配る"),
    ),
    "at least four": (
        Said("If you win at 4, you stay at 4", "never fewer than four"),
        Said("勝っても4枚のまま", "4枚より少なくはしない"),
    ),
    "fewest laps": (
        Said("the player with the fewest laps is the champion", "the player with the fewest laps is the champion"),
        Said("まわった回数が少ない人がゆうしょう", "まわった回数が少ない人がゆうしょう"),
    ),
    "then fewest cards": (
        Said(
            "both have 0 laps. So we look at the deal sizes, and the smaller one wins",
            "Same laps? Then the smaller deal size wins",
        ),
        Said(
            "配る枚数をくらべるよ。ちえは6枚で、あなたより少ないからゆうしょう",
            "まわった回数が同じなら、配る枚数が少ない人がゆうしょう",
        ),
    ),
    "a shared place": (
        Said("If your deal size were 6 too, it would be a tie", "Same deal size too? Then it is a tie"),
        Said("あなたも6枚だったら、ちえと引き分け", "それも同じなら、引き分け"),
    ),
}


class Astray(Exception):
    """The players are stuck, or the engine sees the hand differently."""


class Sheet:
    """What the players write down between hands."""

    def __init__(self, known: Container[str], players: int) -> None:
        self.known, self.sizes, self.laps = known, [4] * players, [0] * players
        self.starter: int | None = None

    def note(self, winner: int, loser: int) -> None:
        self.starter = loser if "the loser starts" in self.known else winner
        self.sizes[loser] += 2 * ("two more" in self.known)
        if self.sizes[loser] > 12 and "laps" in self.known:
            self.sizes[loser] = 4
            self.laps[loser] += 1
        if "two fewer" in self.known and (self.sizes[winner] > 4 or "at least four" not in self.known):
            self.sizes[winner] -= 2

    def places(self) -> tuple[int, ...]:
        marks = [
            (
                laps * ("fewest laps" in self.known),
                size * ("then fewest cards" in self.known),
                seat * ("a shared place" not in self.known),
            )
            for seat, (laps, size) in enumerate(zip(self.laps, self.sizes, strict=True))
        ]
        return tuple(1 + sum(other < mark for other in marks) for mark in marks)


class Table:
    """One hand."""

    def __init__(self, known: Container[str], sheet: Sheet, rng: Random) -> None:
        self.known, self.rng = known, rng
        self.need("no jokers", "four each", "who starts", "match", "or draw one", "call")
        self.stock = rng.sample(PACK, len(PACK))
        self.hands = [[self.stock.pop(0) for _ in range(size)] for size in sheet.sizes]
        self.pile = [self.stock.pop(0)]
        self.by: int | None = None
        self.turn = rng.randrange(len(self.hands)) if sheet.starter is None else sheet.starter
        self.paid = 0  # For the 2 that is on top.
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

    def after(self, seat: int) -> int:
        return (seat + (1 if "clockwise" in self.known else -1)) % len(self.hands)

    def fits(self, seat: int, card: str) -> bool:
        same_number, same_suit = card[:-1] == self.pile[-1][:-1], card[-1] == self.pile[-1][-1]
        if seat != self.turn:
            return same_number and "jump in" in self.known
        return same_number and "or play a 2" in self.known if self.owed else same_number or same_suit

    def plays(self, seat: int) -> list[str]:
        hand, found = self.hands[seat], set()
        most = len(hand) - ("keep the last card" in self.known)
        for number in {card[:-1] for card in hand if self.fits(seat, card)}:
            alike = [card for card in hand if card[:-1] == number]
            for size in range(1, min(most, len(alike) if "sets" in self.known else 1) + 1):
                for cards in permutations(alike, size):
                    if self.fits(seat, cards[0]) or "the bottom card matches" not in self.known:
                        found.add(tidy(" ".join(cards)))
        return sorted(found)

    def choices(self, seat: int) -> list[str]:
        tops = self.hands[seat] if "any card on top" in self.known else self.hands[seat][:1]
        calls = [f"dobon {card}" for card in tops] if self.may_call(seat) else []
        if self.calls and "a call stops play" in self.known:
            return calls
        plays = self.plays(seat)
        no_cards = not self.stock and len(self.pile) == 1 and not self.owed and "nothing to draw" in self.known
        must_play = plays and (no_cards or "even with a play" not in self.known)
        return [*calls, *plays] if must_play or seat != self.turn else [*calls, *plays, "draw"]

    def make(self, seat: int, move: str) -> None:
        self.shuffled = []
        if move == "draw":
            self._draw(seat)
            return
        cards = move.removeprefix("dobon ").split()
        self.hands[seat] = [card for card in self.hands[seat] if card not in cards]
        if move.startswith("dobon"):
            self.need("lay the hand down")
            self.calls.append((seat, self.by))
            self.pile += self.hands[seat]
            self.hands[seat] = []
        elif cards[0][:-1] == "2" and "draw for a 2" in self.known:
            self.owed = self.owed or (0 if "2s start again" in self.known else self.paid)
            for _ in cards if "every 2 counts" in self.known else cards[:1]:
                self.owed = 2 * self.owed if self.owed and "2s double" in self.known else self.owed + 2
        self.pile += cards
        self.by, self.paid = seat, 0
        if seat == self.turn or "on from the jumper" in self.known:
            self.turn = self.after(seat)

    def _draw(self, seat: int) -> None:
        for _ in range(self.owed or 1):
            if not self.stock and len(self.pile) > 1:
                self.need("reshuffle")
                self.shuffled = self.rng.sample(self.pile[:-1], len(self.pile) - 1)
                self.stock, self.pile = list(self.shuffled), self.pile[-1:]
            if self.stock:
                self.hands[seat].append(self.stock.pop(0))
            else:
                self.need("too few to draw" if self.owed else "nothing to draw")
        stays = "and then take a turn" in self.known if self.owed else "a draw ends the turn" not in self.known
        if not stays:
            self.turn = self.after(seat)
        self.paid, self.owed = self.owed or self.paid, 0

    def result(self) -> tuple[int, int | None]:
        self.need("who loses")
        return self.calls[-1 if "the last call wins" in self.known else 0]


def tidy(move: str) -> str:
    """The order in the middle of a set makes no difference."""
    words = move.split()
    return " ".join((words[0], *sorted(words[1:-1]), words[-1])) if len(words) > 2 else move


def next_move(table: Table, hoarding: bool) -> tuple[int, str] | None:
    """Whoever can call does, the quickest first. Else someone may jump in, or the player on turn plays or draws."""
    seats, rng = range(len(table.hands)), table.rng
    if callers := [seat for seat in seats if table.may_call(seat)]:
        if len(callers) > 1:
            table.need("the first call counts")
        seat = rng.choice(callers)
        return seat, f"dobon {rng.choice(table.hands[seat])}"
    if table.calls:
        return None
    jumps = [(seat, play) for seat in seats if seat != table.turn for play in table.plays(seat)]
    if jumps and not hoarding and rng.random() < 0.5:
        return rng.choice(jumps)
    choices = table.choices(table.turn)
    plays = [move for move in choices if move != "draw"]
    if not plays or (hoarding and "draw" in choices):
        return table.turn, "draw"
    heaviest = max(plays, key=lambda play: sum(map(table.worth, play.split())))
    return table.turn, heaviest if rng.random() < 0.7 else rng.choice(plays)


def for_engine(cards: list[str]) -> tuple[int, ...]:
    return tuple(ENGINE_CARD[card] for card in cards)


def engine_choices(match: Match, seat: int) -> Iterator[str]:
    """But for passing up a counter: the route leaves that out, and nobody ever has to."""
    return (tidy(GAME.write_move(move)) for move in match.moves(seat) if move.action != "pass")


def play_beside_the_engine(known: Container[str], players: int, hands: int) -> None:
    for number in range(hands):
        if number % HANDS_IN_A_MATCH == 0:
            sheet, match = Sheet(known, players), Match(GAME, "ABCD"[:players])
        table = Table(known, sheet, Random(number))
        # Now and then children just collect cards, until none are left.
        play_a_hand(table, match, hoarded=60 if number % 25 == 24 else 0)
        sheet.note(*table.result())
        standings = match.state.standings
        written = tuple(sheet.sizes), tuple(sheet.laps), sheet.places()
        if written != (standings.deal_sizes, standings.laps, standings.places):
            raise Astray("The standings differ.")


def play_a_hand(table: Table, match: Match, hoarded: int) -> None:
    if [GAME.hand_size(match.state, seat) for seat in match.seats] != list(map(len, table.hands)):
        raise Astray("The deal differs.")
    chosen_to_start = None if match.hands else table.turn
    match.deal(Deal(tuple(map(for_engine, table.hands)), for_engine(table.pile + table.stock), chosen_to_start))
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
    return re.sub(r"<rt.*?</rt>|<[^>]*>|[\s\u200b\u2060]", "", plain(text))


@pytest.fixture(scope="module")
def route(our_content):
    return our_content.lessons["dobon"][0]


def words_of(step) -> str:
    return step.prose + "".join(beat.words for board in step.boards for beat in board.beats) + step.solved


def learnt_from(route, language: str, card: bool) -> set[str]:
    text = bare("".join(words_of(step) for step in route.texts[language].steps if step.is_card == card))
    wordings = {rule: both[("en", "ja").index(language)] for rule, both in RULES.items()}
    return {rule for rule, said in wordings.items() if bare(said.card if card else said.step) in text}


@pytest.fixture(scope="module")
def known(route):
    """What a reader knows, in either language, from the steps alone or from the cards alone."""
    return set.intersection(
        *(learnt_from(route, language, card) for language in ("en", "ja") for card in (False, True))
    )


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("card", [False, True], ids=["steps", "cards"])
def test_the_route_says_every_rule(route, language, card):
    assert RULES.keys() - learnt_from(route, language, card) == set()


def test_a_pair_who_know_only_the_route_finish_1000_hands_with_the_engines_results(known):
    play_beside_the_engine(known, 2, scaled(HANDS))


@pytest.mark.parametrize("players", [3, 4])
def test_and_so_do_more_players(known, players):
    play_beside_the_engine(known, players, 100)


@pytest.mark.parametrize("rule", RULES)
def test_without_any_one_rule_some_hand_goes_wrong(rule):
    players = 3 if rule in NEED_THREE else 2
    with pytest.raises(Astray):
        play_beside_the_engine(RULES.keys() - {rule}, players, HANDS)


@pytest.mark.parametrize(("language", "more_players"), [("en", "better with three or more"), ("ja", "もっと楽しい")])
def test_it_advises_more_players_and_ends_with_its_cards_and_a_link_to_the_rules(route, language, more_players):
    steps = route.texts[language].steps
    are_cards = [step.is_card for step in steps]
    assert bare(more_players) in bare("".join(words_of(step) for step in steps if not step.is_card))
    assert are_cards == sorted(are_cards) and 2 <= sum(are_cards) <= 4
    assert re.search(r'href="[^"]*/rules/"', steps[-1].prose)
