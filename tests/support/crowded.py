"""Games that are hard to fit on a screen, and a way to put one on the play page."""

from functools import cache
from urllib.parse import urlsplit

from asobikata.games.dobon.rules.pieces import CARDS, write_card
from asobikata.games.fives.notation import write_move
from asobikata.games.fives.render.layout import layout
from asobikata.games.fives.rules.pieces import TILES, write_tile
from asobikata.record import write
from support import random_play

FOUR = "players: You, Christopher, ちえちゃん, Dai"
COMPUTERS = ["person", "easy", "normal", "expert"]
EIGHT = [*COMPUTERS, "easy", "easy", "normal", "normal"]
STORE = """([key, saved]) => {
  const data = { saved, players: [], over: false, time: 1, stamp: 1 };
  localStorage[key] = JSON.stringify({ version: 1, data });
}"""


def _played(game, seed, until, players=4, **headers):
    """The record of a random game at the first point where `until` holds, with the usual names."""
    for attempt in range(seed, seed + 500):
        for match in random_play(game, attempt, 400, players, headers):
            if until(match):
                match.players = (*FOUR.removeprefix("players: ").split(", "), "Emi", "Fumi", "Goro", "Hana")[:players]
                return write(match)
    raise AssertionError("No such game was found.")


def _longest_layout():
    """Of many hands in which 24 tiles were laid, the one that is drawn largest."""
    found = []
    for seed in range(300):
        for match in random_play("fives", seed, 60, 2, {"rules": "portable", "target": 999}):
            if len(match.state.laid) == 24 and match.state.live:
                box = layout(match.state.rules.preset, match.state.laid).box
                found.append((box.width * box.height, match.state.laid))
    laid = max(found)[1]
    rest = [tile for tile in TILES if tile not in {move.tile for move in laid}]
    hands = "".join(f"\nhand {name}: ?" for name in FOUR.removeprefix("players: ").split(", "))
    assert len(rest) == 4
    return f"game: fives\n{FOUR}\nposition: {', '.join(map(write_move, laid))}{hands}\nfirst: You"


def _sixteen_tiles():
    laid = "5-5, 5-0 left, 5-3 right, 5-6 up, 5-1 down, 0-2 left, 2-2 left, 3-3 right, 6-6 up"
    used = {"5-5", "5-0", "5-3", "6-5", "5-1", "2-0", "2-2", "3-3", "6-6"}
    hand = " ".join([name for name in map(write_tile, TILES) if name not in used][:16])
    others = "hand Christopher: ?\nhand ちえちゃん: ?\nhand Dai: ?"
    return f"game: fives\n{FOUR}\nposition: {laid}\nhand You: {hand}\n{others}\nfirst: You"


def _twenty_four_cards():
    hand = " ".join(map(write_card, CARDS[9::2][:20] + CARDS[10:26:4]))
    return f"game: dobon\n{FOUR}\nlaps: 0, 1, 2, 0\nposition: 2S by Dai, owed 2\nhand You: {hand}"


def _at_own_turn(match):
    busy = sum(event.move.action == "draw" for event in match.events[-6:]) > 2 and match.events[-1].seat != 0
    return match.state.turn == 0 and len(match.events) > 11 and busy


def _after_a_wild(match):
    return match.state.turn == 0 and len(match.events) > 11 and match.state.suits


def _hand_over(match):
    return match.state.result and not match.state.over and min(map(len, match.state.hands)) == 0


def _match_over(match):
    return match.state.over


AFTER_A_DRAW = f"game: dobon\n{FOUR}\nhouse: family\nposition: 5H\nhand You: AS 2D 4H 6C\nfirst: You\nYou: draw"
CALL = (
    f"game: dobon\n{FOUR}\nrounds: {{}}\nposition: 5H\nhand You: AS 2D 4H 6C\nhand Dai: KH 9S 9D\nfirst: Dai\nDai: KH"
)

BIG_HANDS = f"""game: dobon
{FOUR}
position: 5H
hand You: AS 2D 4H 6S JC JH JS QS QD QC
hand Christopher: KH 7S 7H 7D 8S 8H 8D 8C 9S 9H 9D 9C
hand ちえちゃん: 7C 6C
hand Dai: 3S 3H 3D 3C 4S 4D 10S 10H 10D 10C
first: Christopher
Christopher: KH
ちえちゃん: dobon 6C"""


def passed_round(players):
    """A game of Dobon for so many people. The first can play 2H, and then has eight numbers to watch for."""
    names = ["Christopher", "ちえちゃん", "おじいちゃん", "Dai", "Emi", "Fumi", "Goro", "Hana"][:players]
    hand = "hand Christopher: 2H 3S 4S 6S 7S 9S 10S JS KS"
    return f"game: dobon\nplayers: {', '.join(names)}\nreverse: Q\nposition: 5H\n{hand}\nfirst: Christopher"


@cache
def crowded_games():
    """By name: a record, and who sits where."""
    two_people = ["person", "person", "easy", "normal"]
    four_seats = _played("fives", 0, _at_own_turn, rules="all-fives")
    return {
        "fives": {
            "two seats": (_played("fives", 0, _at_own_turn, 2, rules="portable"), COMPUTERS[:2]),
            "four seats": (four_seats, COMPUTERS),
            "longest layout": (_longest_layout(), COMPUTERS),
            "sixteen tiles": (_sixteen_tiles(), COMPUTERS),
            "end of a hand": (_played("fives", 0, _hand_over, rules="portable"), COMPUTERS),
            "end of the game": (_played("fives", 0, lambda match: match.state.over and match.state.result), COMPUTERS),
            "open hands": (four_seats, COMPUTERS),
            "partners": (_played("fives", 0, _at_own_turn, teams="yes", reserve="2"), COMPUTERS),
            "sixteen tiles, open hands": (_sixteen_tiles(), COMPUTERS),
        },
        "dobon": {
            "three seats": (_played("dobon", 0, _at_own_turn, 3), COMPUTERS[:3]),
            "twenty-four cards": (_twenty_four_cards(), COMPUTERS),
            "two people": (_twenty_four_cards(), two_people),
            "a call to make": (CALL.format(5), COMPUTERS),
            "end of a hand": (CALL.format(5) + "\nYou: dobon AS", COMPUTERS),
            "end of the match": (CALL.format(1) + "\nYou: dobon AS", COMPUTERS),
            "open hands": (_played("dobon", 0, _at_own_turn), COMPUTERS),
            **{
                f"{players} seats": (_played("dobon", 0, _after_a_wild, players, house="family"), EIGHT[:players])
                for players in (5, 6, 7, 8)
            },
            "eight at the end of a hand": (_played("dobon", 0, _hand_over, 8, house="family"), EIGHT),
            "eight on the ladder": (_played("dobon", 0, _hand_over, 8), EIGHT),
            "eight open hands": (_played("dobon", 0, _after_a_wild, 8, house="family"), EIGHT),
            "eight at the end of the match": (_played("dobon", 0, _match_over, 8, rounds=1, laps=(1, 0) * 4), EIGHT),
            "two people, after a draw": (AFTER_A_DRAW, two_people),
            "end of big hands": (BIG_HANDS, COMPUTERS),
        },
    }


def show_game(page, game, name):
    """Resumes it on the play page that is open, as a saved game."""
    record, seats = crowded_games()[game][name]
    saved = {"record": record, "seats": seats, "seed": 1, "pace": "calm", "minutes": 0, "seconds": 0}
    slot, base = name.replace(",", "").replace(" ", "-"), urlsplit(page.url).path.rsplit("/", 4)[0]
    key = f"asobikata:{base}/:learner:1:game:{game}:{slot}"
    page.evaluate(STORE, [key, {**saved, "secret": False, "learning": name.endswith("open hands")}])
    page.evaluate("() => document.querySelector('#game .board').replaceChildren()")
    page.evaluate("slot => { location.hash = `game=${slot}`; }", slot)
    page.locator("#game .table").wait_for()
