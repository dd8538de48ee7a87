"""Live games, through the worker's JSON interface."""

import json
import re
import zlib
from base64 import urlsafe_b64encode
from itertools import count
from random import Random

import pytest

from asobikata import replay
from asobikata.record import read
from asobikata.worker import Job, links, play
from support import ROOT

DOBON = (ROOT / "tests/cases/dobon-example.txt").read_text("utf-8")
THREE = """game: dobon
players: Aki, Ben, Chie
hand Aki: KC 7C 9S QD
hand Ben: 5H 4D 3S AD
hand Chie: 7H 9D 10D JH
stock: 4C
"""


class Table:
    def __init__(self, game, language="en"):
        self.usual, self.chances = {"game": game, "language": language, "table": "t", "seed": 7}, count()

    def __call__(self, op, **details):
        job = Job(json.dumps({"op": f"play.{op}", "chance": next(self.chances), **self.usual, **details}))
        while not (reply := job.work()):
            pass
        reply = json.loads(reply)
        if "saved" in reply:
            self.screen = reply
        return reply

    def new(self, seats, options=None, **form):
        names = ["Aki", "Ben", "Chie", "Dai"][: len(seats)]
        usual = {"names": names, "minutes": "", "pace": "calm", "secret": False, "learning": False}
        return self("new", form={**usual, "seats": seats, "options": options or {}, **form})

    def resume(self, record, seats, **settings):
        usual = {"seed": 1, "pace": "calm", "secret": False, "learning": False, "minutes": 0, "seconds": 0}
        return self("resume", saved={**usual, "record": record, "seats": seats, **settings})

    @property
    def report(self):
        return replay(self.screen["saved"]["record"])

    @property
    def offers(self):
        return re.findall(r'data-op="([\w-]+)"(?: data-arg="(\d+)")?', self.screen["board"])

    @property
    def hand(self):
        return sorted(set(re.findall(r'data-piece="([\w-]+)"', self.screen["board"])))


@pytest.mark.parametrize("game", ["fives", "dobon"])
@pytest.mark.parametrize("seed", range(12))
def test_any_seating_plays_to_the_end_by_what_is_on_the_screen(game, seed):
    rng, table = Random(seed), Table(game, ["en", "ja"][seed % 2])
    seats = [rng.choice(["person", "person", "easy", "normal"]) for _ in range(2 + seed % 3)]
    options = {"target": "４０", "rounds": "2", "rules": rng.choice(["portable", "all-fives", "muggins"])}
    table.new(seats, options, secret=seed % 4 < 2, pace=rng.choice(["calm", "race"]))
    for _ in range(4000):
        if table.screen["over"]:
            break
        sitting = play._sittings["t"]
        moves = sitting.match.moves(sitting.holder) if table.hand else []
        offers = [(op, arg) for op, arg in table.offers if op != "review"]
        if rng.random() < 0.03:
            table("resume", saved=table.screen["saved"])
        elif table.screen["delay"] is not None:
            table("tick")
        elif moves:
            assert (
                table("move", arg=sitting.match.game.write_move(max(moves, key=lambda m: m.action != "draw"))).get(
                    "tone"
                )
                != "wrong"
            )
        else:
            op, arg = rng.choice(offers)
            table(op, arg=arg)
    assert table.report["over"]
    assert ("again", "") in table.offers


def test_one_person_is_waited_for_only_when_they_could_act():
    table = Table("dobon")
    assert table.resume(THREE + "Aki: 7C", ["normal", "normal", "person"])["delay"] is None
    assert ("go-on", "") in table.offers
    assert table("go-on")["delay"]
    assert table.resume(THREE + "Aki: KC", ["normal", "normal", "person"])["delay"]
    assert table.resume(THREE + "Aki: 7C", ["normal", "normal", "person"], pace="race")["delay"]


def test_several_people_get_the_same_pause_whatever_they_hold():
    table, screens = Table("dobon"), []
    for record in (THREE, THREE.replace("7H", "8H")):
        screen = table.resume(record + "Aki: 7C", ["person", "normal", "person"], secret=True)
        screens.append((screen["board"], screen["spoken"], screen["delay"]))
    assert screens[0] == screens[1]
    assert ("go-on", "") in table.offers


def test_hidden_hands_show_only_to_whoever_takes_the_device():
    table = Table("dobon")
    table.resume(DOBON[: DOBON.index("Hideki: draw")], ["person", "person"], secret=True)
    shown = json.dumps([table("show", log=True)[part] for part in ("board", "spoken", "log")], ensure_ascii=False)
    assert not re.search("3C|♣3|2H|of hearts|QD", shown)
    table("take", arg="1")
    assert table.hand == ["2S", "3C", "8H", "QD", "QH"]
    assert "KS" not in table.screen["board"]


def test_a_quick_tap_does_not_rob_a_computer_of_its_call():
    table = Table("dobon")
    table.resume(THREE.replace("Ben, Chie", "Chie, Ben") + "Aki: KC", ["normal", "person", "normal"])
    assert "Ben got in first" in table("move", arg="draw")["says"]
    assert table.report["results"] == [{"winner": "Ben", "loser": "Aki"}]


def test_undo_goes_back_past_the_computer_to_the_last_own_move():
    table = Table("dobon")
    table.resume(DOBON[: DOBON.index("Naoki: 2S\n")], ["easy", "person"])
    table("undo")
    assert [move["move"] for move in table.report["moves"]] == ["7C", "draw", "draw", "7D"]


def test_a_timed_match_ends_with_the_hand_in_which_time_runs_out():
    table, before_the_call = Table("dobon"), DOBON[: DOBON.index("Naoki: dobon")]
    for seconds, over in ((119, False), (120, True)):
        table.resume(before_the_call, ["easy", "person"], minutes=2)
        assert table("move", arg="dobon 3C", seconds=seconds)["over"] is over
        assert table.report["over"] is over
    assert "rounds" not in table("again")["saved"]["record"]


def test_a_link_reopens_the_game_at_the_same_move():
    table = Table("dobon")
    table.resume(DOBON, ["normal", "person"])
    table("look", arg="3")
    link = dict(part.split("=") for part in table("link")["link"].split("&"))
    assert table("visit", link=link["record"], at=link["at"], seats=link["seats"])["saved"]["guest"]
    assert read(table.screen["saved"]["record"]).hands == read(DOBON).hands
    assert table("play-on")["saved"]["seats"] == ["normal", "person"]
    assert len(table.report["moves"]) == 3


def test_a_link_of_version_one_opens():
    link = "1." + urlsafe_b64encode(zlib.compress(DOBON.encode())).decode().rstrip("=")
    assert links.unpack(link).decode() == DOBON


def test_damaged_links_are_clearly_refused_and_change_nothing():
    rng, table, link = Random(1), Table("dobon"), links.pack(DOBON)
    table.resume(THREE, ["person", "easy", "easy"])
    for _ in range(300):
        at = rng.randrange(len(link) - 3)
        damaged = rng.choice([link[:at], link[:at] + link[at + 1 :], link[:at] + rng.choice("é\0Zあ") + link[at:]])
        reply = table("visit", link=damaged)
        if "refused" not in reply:  # Base64 passes over a stray sign.
            assert read(reply["saved"]["record"]).hands == read(DOBON).hands
            table.resume(THREE, ["person", "easy", "easy"])
        else:
            assert re.search("damaged|newer version", reply["refused"])
    assert table("show")["players"] == ["Aki", "Ben", "Chie"]
    assert "1 MB" in table("visit", link=links.pack("#" * 30_000_000))["refused"]
    assert "record of Dobon" in Table("fives")("visit", link=link)["refused"]


@pytest.mark.parametrize(
    ("form", "says"),
    [
        ({"names": ["Aki", "aki"]}, "Two players"),
        ({"names": ["Aki", "a:b"]}, "cannot be a name"),
        ({"options": {"deal-sizes": "4, 5"}}, "Starting deal sizes: “5”"),
        ({"minutes": "ten"}, "one whole number"),
    ],
)
def test_a_bad_form_says_why(form, says):
    assert says in Table("dobon").new(["person", "easy"], **form)["refused"]


def test_a_hint_and_a_review_speak_of_the_players_own_moves():
    table = Table("dobon")
    table.resume(DOBON[: DOBON.index("Naoki: dobon")], ["easy", "person"])
    hint = table("hint")
    assert "♣3 on top" in hint["says"] and "3C" in hint["marks"]
    table.resume(
        DOBON.replace("dobon 3C", "draw\nHideki: 9S").replace("KS 9H", "KS 9S").replace(" 9S 9D", " 9H 9D"),
        ["easy", "person"],
    )
    for _ in range(400):
        if ("review", "") in table.offers:
            break
        legal = table.report["legal"]["Naoki"]
        table("tick") if table.screen["delay"] else table("move", arg=legal[0] if legal[-1] == "draw" else legal[-1])
    review = table("review")["review"]
    assert "Move 13: Naoki" in review and "Dobon!" in review
    assert 1 <= review.count("data-practise") <= 3
