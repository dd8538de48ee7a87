"""People who have read only “Play tonight” of Fives can play real hands, and get the engine's scores.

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
SEED = 2  # A block with a tie that matters is rare. With this seed, four players meet one.

Tile = tuple[int, int]

# Each rule as a step teaches it and as a card repeats it: in English, then in Japanese.
RULES = {
    "the box": (
        ("all 28 tiles", "all 28 tiles"),
        ("ぜんぶで28枚", "までの28枚"),
    ),
    "deal": (
        (
            "With 3 players, take 6 tiles each. With 4 players, take 5",
            "7 tiles each. With 3 players, take 6. With 4 players, take 5",
        ),
        ("3人なら6枚ずつ、4人なら5枚ずつ", "2人なら7枚、3人なら6枚、4人なら5枚ずつ"),
    ),
    "biggest double": (
        ("Whoever has the biggest double plays it first", "The biggest double goes first"),
        ("いちばん大きいダブルを持つ人がはじめに出す", "いちばん大きいダブルから出す"),
    ),
    "clockwise": (
        ("turns go clockwise", "turns go clockwise"),
        ("あとは時計回り", "あとは時計回り"),
    ),
    "no double": (
        (
            "nobody has a double? Then take turns to draw one tile and keep it",
            "take turns to draw one tile and keep it",
        ),
        ("1枚ずつ引いて手札にする", "1枚ずつ引く。ダブルを引いた人が、それを出す"),
    ),
    "who draws first": (
        ("You can choose who draws first", "Choose who draws first"),
        ("引く順番は、みんなで決めて", "順番を決めて、1枚ずつ引く"),
    ),
    "match": (
        ("join one tile to an end with the same number", "Join one tile to an end with the same number"),
        ("1枚ずつ、端に同じ数をつなげる", "端と同じ数があるドミノを、1枚つなげる"),
    ),
    "four sides": (
        ("the spinner. Tiles can join it on all four sides", "the spinner. Tiles can join it on all four sides"),
        ("上、下、左、右のどこにでもつなげられる", "上、下、左、右のどこにでもつなげられる"),
    ),
    "no other branches": (
        ("no tile can go above or below it", "The line does not branch at them"),
        ("上や下にはつなげられない", "列は1本のままのびる"),
    ),
    "draw only when stuck": (
        ("You may draw only when nothing fits", "Draw only if nothing fits"),
        ("出せないときだけ", "出せないときだけ"),
    ),
    "draw until it fits": (
        ("Draw until a tile fits", "Draw until a tile fits"),
        ("出せるまで引いて", "出せるまで引く"),
    ),
    "and play it": (
        ("and then play it", "and then play it"),
        ("来たらかならず出す", "来たら出す"),
    ),
    "pass": (
        ("the boneyard might be empty. If nothing fits then, you pass", "If the boneyard is empty, pass"),
        ("山がなくなったら、出せない人はパス", "山がなければパス"),
    ),
    "score": (
        ("the count 5, 10, 15, 20…, you score that many points", "5, 10, 15, 20…, you score that many points"),
        ("5、10、15、20…にすると、その数だけ点がもらえる", "5、10、15、20…なら、その数だけ点がもらえる"),
    ),
    "the first tile scores": (
        ("Even the first tile can score", "after every tile, even the first"),
        ("はじめの1枚でも、点はもらえる", "はじめの1枚でももらえる"),
    ),
    "the spinner counts": (
        ("At first, add both halves of the spinner", "At first, add both halves of the spinner"),
        ("はじめは、スピナーの両方の数をたす", "はじめは、スピナーの両方の数をたす"),
    ),
    "the spinner stops": (
        ("two tiles touch the spinner. From now on, we do not add", "Once two tiles touch the spinner, stop"),
        ("2枚くっついたね。ここからは、スピナーはたさない", "2枚くっついたら、スピナーはたさない"),
    ),
    "an empty side": (
        ("empty sides add nothing", "empty sides add nothing"),
        ("右と下のあいているわくは、たさない", "列の端だけをたす"),
    ),
    "crosswise": (
        ("like a T. It is at an end, so we add both its halves", "like a T, add both 3s"),
        ("Tの形に置いたよ。端にあるときは、3を2つともたす", "Tの形なら3+3"),
    ),
    "inline": (
        ("straight on. We add only the half at the tip", "straight on, add just one 3"),
        ("まっすぐ置いたよ。先っぽの2だけをたす", "まっすぐなら3と数える"),
    ),
    "going out": (
        (
            "going out. Everybody stops, and you get bonus points",
            "If you play your last tile, everybody stops. You get the bonus",
        ),
        ("あがり。そこでストップして、ボーナス点をもらう", "あがったら、そこでストップ。ボーナス点がもらえる"),
    ),
    "five pips a point": (
        ("Every five pips give you 1 point", "Every five pips give 1 point"),
        ("5のまとまり1こで1点", "5のまとまり1こで1点"),
    ),
    "left over": (
        ("If 3 or 4 pips are left over, you get 1 more point", "If 3 or 4 are left over, you get 1 more"),
        ("あまりが3か4なら、1点ふえる", "あまりが3か4なら、1点ふえる"),
    ),
    "block": (
        (
            "nobody can play or draw. Then the player with the fewest pips gets the bonus",
            "If nobody can play or draw, the player with the fewest pips",
        ),
        ("みんなパスなら、目がいちばん少ない人がボーナス点", "みんなパスなら、目がいちばん少ない人がもらう"),
    ),
    "tie": (
        ("If you both have the same, nobody gets a bonus", "In a tie, nobody does"),
        ("同じときは、だれももらえない", "2人いたら、だれももらえない"),
    ),
    "own pips": (
        ("other players’ pips. Then take away your own", "other players’ pips. Then take away your own"),
        ("目をぜんぶたして、そこから自分の目をひき算する", "ほかの人の目をたして、自分の目をひき算する"),
    ),
    "deal again": (
        ("mix all the tiles and deal again", "mix all the tiles and deal again"),
        ("まぜてまた配る", "まぜてまた配る"),
    ),
    "target": (
        ("The first to reach 100 points wins", "The first to reach 100 wins"),
        ("先に100点になった人が", "100点になったら"),
    ),
    "at once": (
        ("you win at once", "wins at once"),
        ("すぐに勝ち", "すぐに勝ち"),
    ),
    "no bonus after that": (
        ("You have won, so Ben’s pips give no bonus", "there is no bonus to add"),
        ("ここでおしまい。ボーナス点は数えない", "そのあとのボーナス点は数えない"),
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
        box = BOX if "the box" in known else BOX[1:]  # Nobody notices that a tile is lost.
        self.boneyard = rng.sample(box, len(box))
        self.hands = [[self.boneyard.pop(0) for _ in range(size)] for _ in scores]
        self.spinner: int | None = None
        self.ends: dict[str, tuple[int, int]] = {}  # By each side that has a tile: its number, and what it counts.
        self.branches: list[int] = []  # The numbers of doubles that are wrongly taken for spinners.
        first_to_draw = 0 if "who draws first" in known else rng.randrange(len(scores))
        holders = {tile: seat for seat, hand in enumerate(self.hands) for tile in hand if tile[0] == tile[1]}
        choose = max if "biggest double" in known else min
        self.turn: int | None = holders[choose(holders)] if holders else first_to_draw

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
        ] + [Move(tile, "beside") for tile in hand for number in self.branches if number in tile]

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
        empty_sides = 0 if still_counts or "an empty side" in self.known else len(SIDES) - len(self.ends)
        return spinner + empty_sides * self.spinner + sum(worth for _, worth in self.ends.values())

    def make(self, move: Move) -> None:
        seat, hand, goes_again = self.turn, self.hands[self.turn], False
        if move.tile:
            self.lay(move)
        elif move.word == "draw":
            hand.append(self.boneyard.pop(0))
            if self.plays(hand):
                goes_again = "and play it" in self.known
            else:
                goes_again = self.spinner is not None and "draw until it fits" in self.known
        step = 1 if "clockwise" in self.known else -1
        self.turn = seat if goes_again else (seat + step) % len(self.hands)
        if self.won and "at once" in self.known and (hand or "no bonus after that" in self.known):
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
            if is_crosswise and "no other branches" not in self.known:
                self.branches.append(outer)
        if self.count() % 5 == 0 and "score" in self.known and (self.ends or "the first tile scores" in self.known):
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
    rng = Random(SEED + players)
    while True:
        match, scores = Match(GAME, "ABCD"[:players]), [0] * players
        while not match.state.over:
            yield umpire(Table(known, scores, rng), match, rng)
            if not match.state.over and "deal again" not in known:
                yield "the next hand"


def umpire(table: Table, match: Match, rng: Random) -> str | None:
    if len(table.hands[0]) != GAME.hand_size(match.state, 0):
        return "the deal"
    if sum(map(len, (*table.hands, table.boneyard))) != len(GAME.pieces):
        return "the box"
    match.deal(Deal(tuple(map(tuple, table.hands)), tuple(table.boneyard)))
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


def bare(text: str) -> str:
    return re.sub(r"<rt.*?</rt>|<[^>]*>|[\s\u200b\u2060]", "", text)


def words_of(step) -> str:
    return step.prose + "".join(beat.words for board in step.boards for beat in board.beats) + step.solved


def rules_in(route, language: str, on_card: bool) -> set[str]:
    words = bare("".join(words_of(step) for step in route.texts[language].steps if step.is_card == on_card))
    return {rule for rule, said in RULES.items() if bare(said[language == "ja"][on_card]) in words}


@pytest.mark.parametrize("on_card", [False, True], ids=["steps", "cards"])
@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_steps_say_every_rule_and_so_do_the_cards(route, language, on_card):
    assert rules_in(route, language, on_card) == RULES.keys()


@pytest.mark.parametrize("players", [2, 3, 4])
def test_people_who_know_only_the_route_finish_a_thousand_hands_with_the_engines_scores(route, players):
    assert first_disagreement(rules_in(route, "en", False) & rules_in(route, "ja", False), players) is None


@pytest.mark.parametrize("rule", RULES)
def test_without_any_one_rule_some_hand_goes_wrong(rule):
    # Between two, a tie leaves no pips to count anyway, and both ways round are the same.
    sizes = (4, 3) if rule in ("tie", "clockwise") else (2,)
    assert any(first_disagreement(RULES.keys() - {rule}, players) for players in sizes)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_it_ends_with_its_cards_and_a_link_to_the_rules(route, language):
    steps = route.texts[language].steps
    are_cards = [step.is_card for step in steps]
    assert are_cards == sorted(are_cards) and 2 <= sum(are_cards) <= 4
    assert re.search('href="[^"]*/rules/"', steps[-1].prose)
