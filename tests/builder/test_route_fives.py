"""People who have read only the five-minute route of Fives can play real hands, and get the engine's scores.

`Table` plays with tiles of its own and asks the engine nothing. It follows a rule only while the route says it, and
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

GAME = game_named("fives")
BOX = [(high, low) for high in range(7) for low in range(high + 1)]
SIDES = ("left", "right", "up", "down")
HANDS = 1000

Tile = tuple[int, int]

# Each rule as a step teaches it and as the card repeats it: in English, then in Japanese.
RULES = {
    "deal": (
        ("Two players take 7 each, three take 6, and four take 5", "Deal 7 each (6 for three, 5 for four)"),
        ("2人なら7枚、3人なら6枚、4人なら5枚ずつ", "2人は7枚、3人は6枚、4人は5枚"),
    ),
    "biggest double": (
        ("Whoever has the biggest double starts", "Start with the biggest double"),
        ("いちばん大きいダブルの人から始めます", "いちばん大きいダブル"),
    ),
    "no double": (
        ("If nobody has a double, take turns to draw one tile and keep it", "None? Take turns to draw one"),
        ("だれもダブルがなければ、順番に1枚ずつ引きます", "なければ、順番に1枚ずつ引く"),
    ),
    "match": (
        ("put one tile on an end with the same number", "Match an end"),
        ("順番に1枚ずつ、端に同じ数をつなげます", "端と同じ数"),
    ),
    "four sides": (
        ("Only this spinner takes tiles on all four sides", "The first double has four sides"),
        ("スピナーだけは、上と下にもつなげられます", "上と下もつながる"),
    ),
    "draw only when stuck": (
        ("Only if nothing matches, draw", "Stuck? Draw"),
        ("出せないときだけ", "なければ出せるまで引く"),
    ),
    "draw until it fits": (
        ("until you can play", "Draw until you can"),
        ("出せるまで引きます", "出せるまで引く"),
    ),
    "pass": (
        ("If the boneyard is empty, pass", "or else pass"),
        ("山札もなければパスして", "引けなければパス"),
    ),
    "score": (
        ("If your tile makes it 5, 10, 15…, you score that many points", "Score the ends if they make 5, 10, 15…"),
        ("5、10、15…にすると、その数が点になります", "端の合計が5、10、15…なら、その数"),
    ),
    "the spinner counts": (
        ("Count both its halves", "It counts"),
        ("両方の数を足します", "両方数える"),
    ),
    "the spinner stops": (
        ("until two tiles touch it", "until two tiles touch it"),
        ("2枚つながるまで", "2枚つくまで"),
    ),
    "crosswise": (
        ("crosswise counts both halves", "count both halves crosswise"),
        ("横向きは両方", "横向きは両方の目"),
    ),
    "inline": (
        ("inline counts just one", "only the outer half inline"),
        ("縦向きは外側の目だけ数えます", "縦向きは外側の目だけ数える"),
    ),
    "going out": (
        ("Go out, and you get a bonus", "Bonus for going out"),
        ("あがると、ボーナス点がもらえます", "あがった人"),
    ),
    "five pips a point": (
        ("Every five pips give 1 point", "1 point for each five"),
        ("5つで1点です", "5つで1点"),
    ),
    "left over": (
        ("If 3 or 4 pips are left over, you get 1 more point", "and for 3 or 4 left over"),
        ("あまりが3か4なら、もう1点", "あまりの3か4も1点"),
    ),
    "block": (
        ("If everyone must pass, the fewest pips get the bonus", "All stuck? For the fewest pips"),
        ("みんなパスなら、目がいちばん少ない人にボーナス点", "みんなパスなら、目が少ない人"),
    ),
    "tie": (
        ("a tie gets none", "a tie: none"),
        ("同じならなし", "同じならなし"),
    ),
    "own pips": (
        ("Take away your own pips first", "Others’ pips − yours"),
        ("ほかの人の目から、自分の目をひき算します", "ほかの人の目を足して、自分の目をひき算"),
    ),
    "target": (
        ("The first to reach 100 points wins", "Win as you reach 100"),
        ("先に100点になった人が", "100点になったら"),
    ),
    "at once": (
        ("wins at once", "as you reach"),
        ("すぐに勝ちです", "になったらすぐ"),
    ),
}


class Move(NamedTuple):
    tile: Tile | None = None
    side: str = ""
    word: str = ""  # "draw", "pass" or "inline".

    def __str__(self) -> str:
        return " ".join(filter(None, (self.tile and f"{self.tile[0]}-{self.tile[1]}", self.side, self.word)))


class Table:
    """One hand. `turn` is `None` once it is over."""

    def __init__(self, known: Container[str], scores: list[int], rng: Random) -> None:
        self.known, self.scores = known, scores
        size = {2: 7, 3: 6, 4: 5}[len(scores)] if "deal" in known else 5
        self.boneyard = rng.sample(BOX, len(BOX))
        self.hands = [[self.boneyard.pop(0) for _ in range(size)] for _ in scores]
        self.spinner: int | None = None
        self.ends: dict[str, tuple[int, int]] = {}  # By each side that has a tile: its number, and what it counts.
        self.first_to_draw = rng.randrange(len(scores))
        holders = {tile: seat for seat, hand in enumerate(self.hands) for tile in hand if tile[0] == tile[1]}
        choose = max if "biggest double" in known else min
        self.turn: int | None = holders[choose(holders)] if holders else self.first_to_draw

    @property
    def won(self) -> bool:
        return "target" in self.known and max(self.scores) >= 100

    def plays(self, hand: list[Tile]) -> list[Move]:
        if self.spinner is None:
            return [Move(tile) for tile in sorted(hand) if tile[0] == tile[1]][-1:]
        return [
            Move(tile, side, way)
            for tile in hand
            for side in SIDES[: 4 if "four sides" in self.known else 2]
            if self.number_at(side) in tile or "match" not in self.known
            for way in (("", "inline") if tile[0] == tile[1] and "inline" in self.known else ("",))
        ]

    def number_at(self, side: str) -> int:
        return self.ends[side][0] if side in self.ends else self.spinner

    def choices(self) -> list[Move]:
        plays = self.plays(self.hands[self.turn])
        if self.spinner is None:
            return plays or [Move(word="draw")] * ("no double" in self.known)
        if not self.boneyard:
            return plays or [Move(word="pass")] * ("pass" in self.known)
        return plays if plays and "draw only when stuck" in self.known else [*plays, Move(word="draw")]

    def count(self) -> int:
        still_counts = len(self.ends) < 2 or "the spinner stops" not in self.known
        spinner = 2 * self.spinner if still_counts and "the spinner counts" in self.known else 0
        return spinner + sum(worth for _, worth in self.ends.values())

    def make(self, move: Move) -> None:
        seat, hand, goes_again = self.turn, self.hands[self.turn], False
        if move.tile:
            self.lay(move)
        elif move.word == "draw":
            hand.append(self.boneyard.pop(0))
            goes_again = bool(self.plays(hand)) if self.spinner is None else "draw until it fits" in self.known
        self.turn = seat if goes_again else (seat + 1) % len(self.hands)
        if self.won and "at once" in self.known:
            self.turn = None
        elif not hand:
            self.give_bonus(seat if "going out" in self.known else None)
        elif not self.boneyard and not any(map(self.plays, self.hands)):
            pips = self.pips()
            is_tie = pips.count(min(pips)) > 1 and "tie" in self.known
            self.give_bonus(pips.index(min(pips)) if "block" in self.known and not is_tie else None)

    def lay(self, move: Move) -> None:
        self.hands[self.turn].remove(move.tile)
        if self.spinner is None:
            self.spinner = move.tile[0]
        else:
            outer = sum(move.tile) - self.number_at(move.side)
            is_crosswise = move.tile[0] == move.tile[1] and not move.word
            self.ends[move.side] = outer, 2 * outer if is_crosswise and "crosswise" in self.known else outer
        if self.count() % 5 == 0 and "score" in self.known:
            self.scores[self.turn] += self.count()

    def pips(self) -> list[int]:
        return [sum(map(sum, hand)) for hand in self.hands]

    def give_bonus(self, winner: int | None) -> None:
        self.turn = None
        if winner is None:
            return
        pips = self.pips()
        own = pips.pop(winner)
        total = sum(pips) - (own if "own pips" in self.known else 0)
        fives, left_over = divmod(total, 5) if "five pips a point" in self.known else (total, 0)
        self.scores[winner] += fives + (left_over >= 3 and "left over" in self.known)


def disagreements(known: Container[str], players: int) -> Iterator[str | None]:
    """Plays game after game at random, with the engine as umpire. Yields for each hand what went wrong, if anything."""
    rng = Random(players)
    while True:
        match, scores = Match(GAME, "ABCD"[:players]), [0] * players
        while not match.state.over:
            yield umpire(Table(known, scores, rng), match, rng)


def umpire(table: Table, match: Match, rng: Random) -> str | None:
    if len(table.hands[0]) != GAME.hand_size(match.state, 0):
        return "the deal"
    match.deal(Deal(tuple(map(tuple, table.hands)), tuple(table.boneyard), table.first_to_draw))
    while table.turn == match.state.turn and table.scores == list(match.state.scores):
        if table.turn is None:
            return None if table.won == match.state.over else "the end of the game"
        allowed = {GAME.write_move(move): move for move in match.moves(table.turn)}
        if set(map(str, table.choices())) != allowed.keys():
            return f"the moves {list(allowed)}"
        move = rng.choice(table.choices())
        match.play(table.turn, allowed[str(move)])
        table.make(move)
    return f"turn {table.turn} and scores {table.scores}, for {match.state.turn} and {match.state.scores}"


def first_disagreement(known: Container[str], players: int) -> str | None:
    hands = zip(range(HANDS), disagreements(known, players), strict=False)
    return next((f"hand {number + 1}: {what}" for number, what in hands if what), None)


@pytest.fixture(scope="module")
def route(our_content):
    return our_content.lessons["fives"][0]


def as_read(markup: str) -> str:
    return re.sub(r"<rt.*?</rt>|<[^>]*>", "", markup).replace("\u00a0", " ")


def rules_in(route, language: str, on_card: bool) -> set[str]:
    steps = [step for step in route.texts[language].steps if step.is_card == on_card]
    words = as_read("".join(step.prose + step.solved for step in steps))
    return {rule for rule, said in RULES.items() if said[language == "ja"][on_card] in words}


@pytest.mark.parametrize("on_card", [False, True], ids=["steps", "card"])
@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_steps_say_every_rule_and_so_does_the_card(route, language, on_card):
    assert rules_in(route, language, on_card) == RULES.keys()


@pytest.mark.parametrize("players", [2, 3, 4])
def test_people_who_know_only_the_route_finish_a_thousand_hands_with_the_engines_scores(route, players):
    assert first_disagreement(rules_in(route, "en", False) & rules_in(route, "ja", False), players) is None


@pytest.mark.parametrize("rule", RULES)
def test_without_any_one_rule_some_hand_goes_wrong(rule):
    # Between two, a tie leaves no pips to count anyway.
    assert any(first_disagreement(RULES.keys() - {rule}, players) for players in ((4, 3) if rule == "tie" else (2,)))


@pytest.mark.parametrize("language", ["en", "ja"])
def test_it_ends_with_the_card_which_links_to_the_rules(route, language):
    *steps, card = route.texts[language].steps
    assert card.is_card and not any(step.is_card for step in steps)
    assert re.search('href="[^"]*/rules/"', card.prose)
