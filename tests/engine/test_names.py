"""No keyword takes a name away from a player."""

import pytest

from asobikata import RecordError, replay
from asobikata.games import NAMES, game_named
from asobikata.record import read, write
from asobikata.worker.links import pack
from support.worker_page import THREE, Page

# These have never been names. Any other name may be in somebody's saved game.
REFUSED = "game players rules target scores twos last-card rounds deal-sizes laps hand stock first reshuffle"
OTHER_WORDS = "position task teaches expect undo seat show hide figure option boneyard ルール 山札 親"
HEADERS = {header for game in NAMES for header in game_named(game).options.HEADERS}
WORDS = sorted({*HEADERS, *OTHER_WORDS.split(), "option skip", "hand over"} - set(REFUSED.split()))
HOUSE_RULES = {
    "fives": {"hand-size": "4", "reserve": "2", "teams": "yes"},
    "dobon": {
        **{"house": "family", "standings": "pips", "hand-size": "4", "skip": "3", "reverse": "4", "wild": "5"},
        **{"after-wild": "colour", "after-twos": "play", "after-draw": "again", "sets": "any", "jump-in": "yes"},
        **{"counter": "top", "sums": "any", "points": "1, 2, 3, 4"},
    },
}


@pytest.mark.parametrize("game", NAMES)
@pytest.mark.parametrize("house_rules", [False, True])
def test_a_player_named_after_a_keyword_saves_shares_and_plays_on_under_any_rules(game, house_rules):
    options, seats = HOUSE_RULES[game] if house_rules else {}, ["easy"] * 4
    for at, word in enumerate(WORDS):
        page, names = Page(game), [word.title(), WORDS[at - 1].upper(), "Option Wild", "Ben"]
        assert "refused" not in page.new(seats, options, names=names), word
        for _ in range(4):
            page("tick")
        record = page.record
        assert set(page.session.match.headers) == set(options)
        assert list(replay(record)["hands"]) == names
        assert "refused" not in page("visit", link=pack(record)) and page.record == record, word
        assert "refused" not in page.resume(record, seats) and page.record == record, word


@pytest.mark.parametrize("word", REFUSED.split())
def test_the_words_that_were_never_names_are_refused_at_once(word):
    assert "Choose another name" in Page("dobon").new(["person", "easy"], names=[word, "Ben"])["refused"]


@pytest.mark.parametrize(("name", "header"), [("Skip", "skip: A"), ("House", "house: family"), ("Sums", "sums: any")])
def test_a_save_or_a_link_that_has_both_the_name_and_its_plain_header_opens(name, header):
    record = THREE.replace("Aki", name).replace("Chie\n", f"Chie\nstandings: wins\nhand-size: 4\n{header}\n", 1)
    page = Page("dobon")
    assert "refused" not in page("visit", link=pack(record))
    assert "refused" not in page.resume(record, ["person", "easy", "easy"])
    page("move", arg="7C")
    assert f"option {header}\n" in page.record and page.report["moves"][0]["player"] == name
    with pytest.raises(RecordError, match="line 5"):  # In the notation itself, that line is a move.
        replay(record)


def test_a_player_named_position_can_play_from_one():
    record = "game: dobon\nplayers: Position, Ben\noption position: 4C\nhand Position: 7C 9S\nPosition: 7C\n"
    assert read(write(read(record))).hands == read(record).hands


def test_a_name_stays_a_name_however_the_players_are_listed():
    with pytest.raises(RecordError, match="is not a move"):
        replay("game: dobon\nplayers: Skip and Ben\nSkip: A\n")
