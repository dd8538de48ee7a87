"""Live games, through the worker's JSON interface."""

import json
import re
import zlib
from base64 import urlsafe_b64encode
from itertools import count
from random import Random

import pytest

from asobikata import replay
from asobikata.record import read, write
from asobikata.render.happenings import happening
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


class Page:
    """Talks to the worker as the play page does, and keeps the record from the changes that it is sent."""

    def __init__(self, game, language="en"):
        self.usual = {"game": game, "language": language, "session": "t", "seed": 7, "log": False, "seconds": 0}
        self.chances, self.screen, self.lines = count(), {"revision": 0}, []

    def __call__(self, op, **details):
        fresh = {"op": f"play.{op}", "chance": next(self.chances), "arg": "", "revision": self.screen["revision"]}
        job = Job(json.dumps({**self.usual, **fresh, **details}))
        while not (reply := job.work()):
            pass
        reply = json.loads(reply)
        if "saved" in reply:
            self.screen, self.lines = reply, self.lines[: reply["record"]["keep"]] + reply["record"]["add"]
            assert self.record == write(self.session.match)
        return reply

    def new(self, seats, options=None, **form):
        names = ["Aki", "Ben", "Chie", "Dai"][: len(seats)]
        usual = {"names": names, "first": None, "pace": "calm", "secret": False, "learning": False}
        return self("new", form={**usual, "seats": seats, "options": options or {}, **form})

    def resume(self, record, seats, **settings):
        usual = {"seed": 1, "pace": "calm", "secret": False, "learning": False, "minutes": 0, "seconds": 0}
        return self("resume", saved={**usual, "record": record, "seats": seats, **settings})

    @property
    def session(self):
        return play._sessions["t"][0]

    @property
    def record(self):
        return "\n".join(self.lines) + "\n"

    @property
    def report(self):
        return replay(self.record)

    @property
    def offers(self):
        return re.findall(r'data-op="([\w-]+)"(?: data-arg="(\d+)")?', self.screen["board"])

    @property
    def hand(self):
        return sorted(set(re.findall(r'data-piece="([\w-]+)"', self.screen["board"])))


@pytest.mark.parametrize("game", ["fives", "dobon"])
@pytest.mark.parametrize("seed", range(12))
def test_any_seating_plays_to_the_end_by_what_is_on_the_screen(game, seed):
    rng, page = Random(seed), Page(game, ["en", "ja"][seed % 2])
    seats = [rng.choice(["person", "person", "easy", "normal"]) for _ in range(2 + seed % 3)]
    options = {"target": "４０", "rounds": "2", "rules": rng.choice(["portable", "all-fives", "muggins"])}
    page.new(seats, options, secret=seed % 4 < 2, pace=rng.choice(["calm", "race"]))
    for _ in range(4000):
        if page.screen["over"]:
            break
        session = page.session
        moves = session.match.moves(session.holder) if page.hand else []
        offers = [(op, arg) for op, arg in page.offers if op != "review"]
        if rng.random() < 0.03:
            page("resume", saved={**page.screen["saved"], "record": page.record})
        elif page.screen["delay"] is not None:
            page("tick")
        elif moves:
            move = max(moves, key=lambda move: move.action != "draw")
            assert page("move", arg=session.match.game.write_move(move)).get("tone") != "wrong"
        else:
            op, arg = rng.choice(offers)
            page(op, arg=arg)
    assert page.report["over"]
    assert ("again", "") in page.offers


def test_one_person_is_waited_for_only_when_they_could_act():
    page = Page("dobon")
    assert page.resume(THREE + "Aki: 7C", ["normal", "normal", "person"])["delay"] is None
    assert ("go-on", "") in page.offers
    assert page("go-on")["delay"]
    assert page.resume(THREE + "Aki: KC", ["normal", "normal", "person"])["delay"]
    assert page.resume(THREE + "Aki: 7C", ["normal", "normal", "person"], pace="race")["delay"]


def test_several_people_get_the_same_pause_whatever_they_hold():
    page, screens = Page("dobon"), []
    for record in (THREE, THREE.replace("7H", "8H")):
        screen = page.resume(record + "Aki: 7C", ["person", "normal", "person"], secret=True)
        screens.append((screen["board"], screen["spoken"], screen["delay"]))
    assert screens[0] == screens[1]
    assert ("go-on", "") in page.offers


def test_hidden_hands_show_only_to_whoever_takes_the_device():
    page = Page("dobon")
    page.resume(DOBON[: DOBON.index("Hideki: draw")], ["person", "person"], secret=True)
    shown = json.dumps([page("show", log=True)[part] for part in ("board", "spoken", "log")], ensure_ascii=False)
    assert not re.search("3C|♣3|2H|of hearts|QD", shown)
    page("take", arg="1")
    assert page.hand == ["2S", "3C", "8H", "QD", "QH"]
    assert "KS" not in page.screen["board"]


def test_a_quick_tap_does_not_rob_a_computer_of_its_call():
    page = Page("dobon")
    page.resume(THREE.replace("Ben, Chie", "Chie, Ben") + "Aki: KC", ["normal", "person", "normal"])
    assert "Ben got in first" in page("move", arg="draw")["says"]
    assert page.report["results"] == [{"winner": "Ben", "loser": "Aki"}]


def test_undo_goes_back_past_the_computer_to_the_last_own_move():
    page = Page("dobon")
    page.resume(DOBON[: DOBON.index("Naoki: 2S\n")], ["easy", "person"])
    page("undo")
    assert [move["move"] for move in page.report["moves"]] == ["7C", "draw", "draw", "7D"]


def test_a_timed_match_ends_with_the_hand_in_which_time_runs_out():
    page, before_the_call = Page("dobon"), DOBON[: DOBON.index("Naoki: dobon")]
    for seconds, over in ((119, False), (120, True)):
        page.resume(before_the_call, ["easy", "person"], minutes=2)
        assert page("move", arg="dobon 3C", seconds=seconds)["over"] is over
        assert page.report["over"] is over
    page("again")
    assert "rounds" not in page.record


def test_a_link_reopens_the_game_at_the_same_move():
    page = Page("dobon")
    page.resume(DOBON, ["normal", "person"])
    page("look", arg="3")
    link = dict(part.split("=") for part in page("link")["link"].split("&"))
    assert page("visit", link=link["record"], at=link["at"], seats=link["seats"])["saved"]["guest"]
    assert read(page.record).hands == read(DOBON).hands
    assert page("play-on")["saved"]["seats"] == ["normal", "person"]
    assert len(page.report["moves"]) == 3


def test_a_link_of_version_one_opens():
    link = "1." + urlsafe_b64encode(zlib.compress(DOBON.encode())).decode().rstrip("=")
    assert links.unpack(link).decode() == DOBON


def test_damaged_links_are_clearly_refused_and_change_nothing():
    rng, page, link = Random(1), Page("dobon"), links.pack(DOBON)
    page.resume(THREE, ["person", "easy", "easy"])
    for _ in range(300):
        at = rng.randrange(len(link) - 3)
        damaged = rng.choice([link[:at], link[:at] + link[at + 1 :], link[:at] + rng.choice("é\0Zあ") + link[at:]])
        reply = page("visit", link=damaged)
        if "refused" not in reply:  # Base64 passes over a stray sign.
            assert read(page.record).hands == read(DOBON).hands
            page.resume(THREE, ["person", "easy", "easy"])
        else:
            assert re.search("damaged|newer version", reply["refused"])
    assert page("show")["players"] == ["Aki", "Ben", "Chie"]
    assert "1 MB" in page("visit", link=links.pack("#" * 30_000_000))["refused"]
    assert "record of Dobon" in Page("fives")("visit", link=link)["refused"]


@pytest.mark.parametrize(
    ("form", "says"),
    [
        ({"names": ["Aki", "aki"]}, "Two players"),
        ({"names": ["Aki", "a:b"]}, "cannot be a name"),
        ({"options": {"deal-sizes": "4, 5"}}, "Starting deal sizes: “5”"),
        ({"options": {"minutes": "ten"}}, "one whole number"),
    ],
)
def test_a_bad_form_says_why(form, says):
    assert says in Page("dobon").new(["person", "easy"], **form)["refused"]


def test_a_hint_and_a_review_speak_of_the_players_own_moves():
    page = Page("dobon")
    page.resume(DOBON[: DOBON.index("Naoki: dobon")], ["easy", "person"])
    hint = page("hint")
    assert "♣3 on top" in hint["says"] and "3C" in hint["marks"]
    page.resume(
        DOBON.replace("dobon 3C", "draw\nHideki: 9S").replace("KS 9H", "KS 9S").replace(" 9S 9D", " 9H 9D"),
        ["easy", "person"],
    )
    for _ in range(400):
        if ("review", "") in page.offers:
            break
        legal = page.report["legal"]["Naoki"]
        page("tick") if page.screen["delay"] else page("move", arg=legal[0] if legal[-1] == "draw" else legal[-1])
    review = page("review")["review"]
    assert "Move 13: Naoki" in review and "Dobon!" in review
    assert 1 <= review.count("data-practise") <= 3


def test_a_reply_carries_only_what_is_new():
    page = Page("dobon")
    opened = page.resume(DOBON[: DOBON.index("Naoki: QD")], ["person", "person"])
    assert (opened["record"]["keep"], opened["events"]) == (0, [])
    before = len(page.lines)
    moved = page("move", arg="QD QH")
    assert moved["record"] == {"keep": before, "add": ["Naoki: QD QH"]}
    assert moved["events"] == [happening("play", 1, pieces=["QD", "QH"], sound="snap")]
    assert "stock:" not in json.dumps(moved)
    assert (page("show")["events"], page("undo")["events"]) == ([], [])
    assert page.screen["record"] == {"keep": before, "add": []}


def test_a_page_that_missed_a_reply_gets_the_whole_record():
    page = Page("dobon")
    stale = page.resume(THREE, ["person", "person", "person"])["revision"]
    page("move", arg="KC")
    assert page("show", revision=stale)["record"] == {"keep": 0, "add": page.lines}


def test_events_name_only_the_pieces_that_the_holder_may_see():
    page = Page("dobon")
    page.resume(THREE.replace("4C", "6H 5C 8C"), ["normal", "person", "normal"])
    assert page("tick")["events"] == [happening("draw", 0, hidden=1, sound="slide")]
    assert page("move", arg="draw")["events"] == [happening("draw", 1, pieces=["8C"], sound="slide")]


@pytest.mark.parametrize(
    ("language", "name", "says"), [("en", "あなた", "It is your turn."), ("ja", "You", "あなたの番です")]
)
def test_a_default_game_addresses_its_player_in_the_other_language_too(language, name, says):
    page = Page("dobon", language)
    screen = page.resume(THREE.replace("Aki", name), ["person", "easy", "easy"])
    assert says in screen["spoken"]
    assert name not in screen["board"] + page("hint")["says"] + page("show", log=True)["log"]
    assert f"players: {name}," in page.record


@pytest.mark.parametrize(
    ("moves", "seats", "state"),
    [
        ("Aki: KC", "easy easy person", "no"),
        ("Aki: 7C", "easy easy person", "chance"),
        ("Aki: KC", "easy person easy", "own-turn"),
        ("Aki: KC", "person easy person", "anyone"),
        ("Aki: KC", "easy easy easy", "no"),
    ],
)
def test_the_states_of_waiting(moves, seats, state):
    page = Page("dobon")
    page.resume(THREE + moves, seats.split())
    assert page.session.waiting == state
    page.resume(THREE + moves, seats.split(), pace="race")
    assert page.session.waiting == "no"


def test_a_call_waits_for_a_persons_answer_and_not_for_a_computers():
    record = (ROOT / "tests/cases/dobon-counter-pending.txt").read_text("utf-8")
    match, page = read(record), Page("dobon")
    for seat in match.seats:
        page.resume(record, ["person" if other == seat else "easy" for other in match.seats])
        assert page.session.waiting == ("answer" if match.moves(seat) else "no")
