"""Links and downloads: a game opens again with its settings, and damage is refused."""

import re
import zlib
from base64 import urlsafe_b64encode
from random import Random

import pytest

from asobikata.record import read
from asobikata.worker import links
from support.worker_page import DOBON, THREE, Page

SETTINGS = ("seats", "pace", "secret", "learning", "minutes", "seconds")


def open_shared(page, way):
    menu = page("show", menu=True)["menu"]
    if way == "link":
        record, at, settings = menu["link"].split("&", 2)
        return page("visit", link=record.removeprefix("record="), at=at.removeprefix("at="), settings=settings)
    text = menu["download"]
    assert read((menu["whole"] or menu)["download"]).hands == read(page.record).hands
    if way == "text":
        return page("visit", text=text)
    return page("visit", text=text.replace("\n", "\r\n"))


@pytest.mark.parametrize("way", ["link", "text", "file"])
@pytest.mark.parametrize(
    "settings",
    [
        {"seats": ["expert", "person", "normal"], "pace": "race", "minutes": 10, "seconds": 75},
        {"seats": ["person", "easy", "person"], "pace": "quick", "secret": True},
        {"seats": ["easy", "easy", "person"], "learning": True},
    ],
)
def test_playing_on_gives_the_same_game(way, settings):
    page = Page("dobon")
    before = page.resume(THREE + "Aki: KC", **settings)
    assert open_shared(page, way)["saved"]["guest"]
    after = page("play-on", seconds=500)  # Looking through a record does not count as playing.
    assert [after["saved"][key] for key in SETTINGS] == [before["saved"][key] for key in SETTINGS]
    assert after["board"] == before["board"]


def test_a_link_reopens_the_game_at_the_same_move():
    page = Page("dobon")
    page.resume(DOBON, ["normal", "person"])
    page("look", arg="3")
    assert open_shared(page, "link")["saved"]["guest"]
    assert read(page.record).hands == read(DOBON).hands
    assert page("play-on")["saved"]["seats"] == ["normal", "person"]
    assert len(page.report["moves"]) == 3


def test_going_back_in_a_timed_match_gives_back_its_time():
    page = Page("dobon")
    page.resume(DOBON[: DOBON.index("Naoki: dobon")], ["easy", "person"], minutes=2)
    assert page("move", arg="dobon 3C", seconds=130)["over"]
    open_shared(page, "link")
    page("look", arg="1")
    assert page("play-on")["saved"]["seconds"] == 10
    assert "rounds" not in page.record


@pytest.mark.parametrize("settings", ["", "seats=person", "seats=person,robot,easy", "pace=race"])
def test_a_record_that_does_not_say_who_sits_where_asks(settings):
    page = Page("dobon")
    page("visit", text=THREE, settings=settings)
    assert "seats=" not in page("show", menu=True)["menu"]["link"]
    page("resume", saved={**page.screen["saved"], "record": page.record})  # As after a crash.
    asked = page("play-on")
    assert asked["saved"]["guest"] and asked["aside"].count("<fieldset") == 3
    saved = page("play-on", arg="seats=expert&seats=person&seats=easy&secret=1")["saved"]
    assert (saved["guest"], saved["seats"]) == (False, ["expert", "person", "easy"])
    assert page.hand == ["3S", "4D", "5H", "AD"]


def test_an_old_link_with_two_people_keeps_its_seats_and_asks_whether_hands_are_hidden():
    page = Page("dobon")
    page("visit", text=THREE, settings="seats=person,expert,person")
    assert page("show", menu=True)["menu"]["link"].endswith("&seats=person,expert,person")
    asked = page("play-on")["aside"]
    assert re.findall(r'value="(\w+)" (?:selected|checked)', asked) == ["person", "expert", "person", "1"]
    page("visit", text=THREE, settings="seats=easy,expert,person")
    assert not page("play-on")["saved"]["guest"]


def test_odd_settings_in_a_link_are_as_usual():
    odd = f"seats=person,easy,easy&pace=warp&secret=x&minutes=-1&seconds={'9' * 5000}"
    saved = Page("dobon")("visit", text=THREE, settings=odd)["saved"]
    assert [saved[key] for key in SETTINGS[1:]] == ["calm", False, False, 0, 0]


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
