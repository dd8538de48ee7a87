"""The table helper, through the worker's interface, held against games played by the rules themselves."""

import json
import re
from random import Random

import pytest

from asobikata.core.phrase import written_sum
from asobikata.games import game_named
from asobikata.games.fives.helper import cribbage
from asobikata.games.fives.helper.scorekeeper import ends
from asobikata.games.fives.rules import ends as tips
from asobikata.games.fives.rules.presets import PRESETS
from asobikata.helper.sheet import MOST_ENTRIES, read_sheet, replay
from asobikata.learn.coach import finish
from asobikata.worker import Job, answer
from support import random_play


class Helper:
    """What the page does: it adds taps to the stored data, and keeps what comes back."""

    def __init__(self, game, names="Aki Ben", language="en", **options):
        self.game, self.language, self.now = game, language, 1000
        self.stored = {"sheet": None, "earlier": None, "draft": "", "taps": []}
        self.start(names, **options)

    def start(self, names, **options):
        names = names.split() if isinstance(names, str) else names
        form = {f"name-{seat}": name for seat, name in enumerate(names)}
        return self.tap("start", form=form | {key.replace("_", "-"): text for key, text in options.items()})

    def tap(self, *presses, form=None):
        self.stored["taps"] += [{"press": press, "at": self.now, "form": form or {}} for press in presses]
        request = {"op": "helper.show", "game": self.game, "language": self.language, "now": self.now}
        job = Job(json.dumps(request | {"stored": self.stored}))
        while not (text := job.work()):
            pass
        reply = json.loads(text)
        self.stored, self.board, self.spoken = reply["stored"], reply["board"], reply["spoken"]
        self.news = reply["news"]
        self.trouble = reply["trouble"] and re.sub("<rt.*?</rt>|<.*?>", "", reply["trouble"])
        return self

    @property
    def sum(self):
        return re.sub("<.*?>", "", re.search(r'class="sum\b.*?<b>(.*?)</b>', self.board)[1])

    def settle(self, out, *left):
        form = {f"pips-{seat}": str(pips) for seat, pips in enumerate(left)}
        return self.tap("choose settle", "settle", form=form | ({} if out is None else {"out": str(out)}))

    def hand(self, winner, loser):
        return self.tap(f"player {winner}", "nobody" if loser is None else f"player {loser}")

    @property
    def state(self):
        return replay(game_named(self.game), read_sheet(self.stored["sheet"])).state


def taps_for(state):
    """What someone looking at the table would tap in. A led double goes in however many neighbours it has."""
    first = state.laid[0].tile
    presses = ["clear", *(["choose lead", f"double {first[0]}"] if first[0] == first[1] else [])]
    for end, tip in zip(ends(state.rules.preset), state.tips, strict=False):
        if tip.kind not in (tips.SIDE, tips.LEAD_SIDE):
            presses += [f"choose {end}", f"{'half' if tip.kind == tips.HALF else 'double'} {tip.number}"]
    return presses


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("preset", PRESETS)
def test_fives_scores_follow_a_game_played_by_the_rules(preset, players):
    helper = Helper("fives", "ABCD"[:players].replace("", " "), rules=preset, target="50")
    before = None
    for match in random_play("fives", players, 2000, players, {"rules": preset, "target": 50}):
        state = match.state
        played = before and before.live and len(state.laid) > len(before.laid)
        if played:
            helper.tap(*taps_for(state), f"score {before.turn}")
            assert bool(helper.trouble) == (not tips.points(state.tips))
            assert state.over or written_sum(tips.terms(state.tips)) == helper.sum
        if state.result:
            helper.settle("blocked" if state.result.blocked else state.result.winner, *state.result.pips)
            assert helper.state.result == state.result
        if played or state.result:
            assert ", ".join(f"{name} {n}" for name, n in zip("ABCD", state.scores, strict=False)) in helper.board
            assert ("wins the game" in helper.spoken) == state.over
        before = state
    assert helper.state.over


def test_the_five_five_example_takes_a_tap_or_two_a_play():
    helper = Helper("fives")
    steps = {
        ("double 5",): "5 + 5 = 10",
        ("half 0",): "5 + 5 + 0 = 10",
        ("choose right", "half 3"): "0 + 3 = 3",
        ("choose left", "half 2"): "2 + 3 = 5",
        ("half 6", "choose up"): "2 + 3 + 6 = 11",
        ("choose left", "double 2"): "2 + 2 + 3 + 6 = 13",
        ("undo", "half 2"): "2 + 3 + 6 = 11",
        ("choose up", "empty", "choose right", "empty"): "5 + 5 + 2 = 12",
    }
    for presses, written in steps.items():
        assert helper.tap(*presses).sum == written


def test_counting_may_begin_at_the_tips():
    assert Helper("fives").tap("half 4", "double 3").sum == "4 + 3 + 3 = 10"


@pytest.mark.parametrize(
    ("preset", "out", "left", "scores"),
    [
        ("portable", "blocked", ("３", " ５", "１１", "13"), (5, 0, 0, 0)),
        ("all-fives", "blocked", (3, 5, 11, 13), (30, 0, 0, 0)),
        ("portable", 2, (4, 0, "", 9), (0, 0, 3, 0)),
        ("muggins", "blocked", (3, 3, 11, 13), (0, 0, 0, 0)),
    ],
)
def test_a_hand_is_settled_from_the_pips_left(preset, out, left, scores):
    helper = Helper("fives", "A B C D", rules=preset).tap("half 3").settle(out, *left)
    assert (helper.state.scores, helper.state.tips) == (scores, ())


def test_a_form_sent_twice_settles_one_hand():
    helper = Helper("fives").tap("choose settle", "settle", "settle", form={"out": "0", "pips-1": "20"})
    assert helper.state.scores == (4, 0)


def test_the_game_ends_with_the_play_that_reaches_the_target():
    helper = Helper("fives", scores="９０、０").tap("double 5", "score 0")
    assert "Aki wins the game with 100 points" in helper.spoken
    assert "is over" in helper.settle(0, 0, 30).trouble
    assert helper.state.scores == (100, 0)
    assert helper.tap("undo", "undo").state.scores == (90, 0)


@pytest.mark.parametrize(
    ("rules", "before", "press", "why"),
    [
        ("portable", [], "score 0", "First tap the number"),
        ("portable", ["half 3"], "score 0", "scores nothing"),
        ("portable", ["half 0"], "score 0", "0 scores nothing"),
        ("portable", ["half 5", "score 1"], "score 0", "have gone to Ben"),
        ("portable", ["half 5"], "score 2", "cannot do that now"),
        ("portable", ["double 4", "choose left"], "double 4", "only one 4-4"),
        ("portable", ["half 1", "choose lead"], "half 2", "only for the first double"),
        ("all-fives", ["choose lead", "double 4", "half 1", "choose up"], "half 2", "not open yet"),
        ("portable", [], "undo", "nothing to undo"),
    ],
)
def test_a_refused_tap_says_why_and_changes_nothing(rules, before, press, why):
    helper = Helper("fives", rules=rules).tap(*before)
    stored = json.dumps(helper.stored)
    assert why in helper.tap(press).trouble
    assert json.dumps(helper.stored) == stored


@pytest.mark.parametrize(
    ("out", "left", "why"),
    [
        (None, (3, 5), "Choose who went out"),
        ("blocked", (3, ""), "pips that Ben has left"),
        ("blocked", (3, "-5"), "Ben: “-5” will not do"),
        (0, (3, 5), "Aki went out"),
        (0, (0, 169), "only 168"),
    ],
)
def test_bad_pips_are_refused_and_the_form_stays(out, left, why):
    helper = Helper("fives").settle(out, *left)
    assert why in helper.trouble
    assert helper.stored["sheet"]["entries"] == []
    assert 'id="pips"' in helper.board


@pytest.mark.parametrize(
    ("game", "names", "options", "why"),
    [
        ("fives", "A B C D E", {}, "2〜4人"),
        ("dobon", "A B C D E F G H I", {}, "2〜8人"),
        ("dobon", "Aki ａｋｉ", {}, "重なって"),
        ("dobon", ["Aki", "x" * 21], {}, "名前にできません"),
        ("fives", "A B", {"target": "百"}, "ゲームスコア：「百」"),
        ("fives", "A B", {"scores": "100 0"}, "100点より少なく"),
        ("dobon", "A B", {"deal_sizes": "4 5"}, "「5」は使えません"),
        ("dobon", "A B", {"minutes": "0"}, "1以上"),
    ],
)
def test_a_bad_set_up_leaves_the_game_in_hand(game, names, options, why):
    helper = Helper(game, language="ja")
    stored = json.dumps(helper.stored)
    assert why in helper.start(names, **options).trouble
    assert json.dumps(helper.stored) == stored


@pytest.mark.parametrize("target", [1, 7, 50, 61, 100, 121, 250, 999_999_999])
def test_pegs_stay_on_the_board_and_only_the_target_reaches_the_last_hole(target):
    board = cribbage.board([0, target // 2, target - 1, target + 30], target, "")
    width, height = map(float, re.search(r'viewBox="0 0 (\d+) (\d+)"', board).groups())
    pegs = re.findall(r'd="([^"]*)"[^>]* class="peg"[^>]*translate\(([\d.]+) (\d+)\)" data-hole="(\d+)"', board)
    assert len({shape for shape, *_ in pegs}) == 4
    assert all(5 < float(x) < width - 5 and 5 < float(y) < height - 5 for _, x, y, _ in pegs)
    holes = [int(hole) for *_, hole in pegs]
    assert holes[0] == 0 <= holes[1] <= holes[2] < holes[3] == board.count("h0") / 4 - 1


@pytest.mark.parametrize("last_card", ["keep", "out"])
def test_dobon_standings_follow_a_match_played_by_the_rules(last_card):
    helper = Helper("dobon", "A B C", rounds="６", last_card=last_card, deal_sizes="12 10 4")
    headers = {"rounds": 6, "last-card": last_card, "deal-sizes": (12, 10, 4)}
    between = True
    for match in random_play("dobon", 1, 20_000, 3, headers):
        state = match.state
        if between:
            assert f"{'ABC'[state.turn]} starts the next round" in helper.spoken
        if between := bool(state.result):
            helper.hand(state.result.winner, state.result.loser)
            assert (helper.state.standings, helper.state.over) == (state.standings, state.over)
    assert "The match is over" in helper.spoken


def test_a_loss_on_twelve_adds_a_lap_and_equal_players_share_a_place():
    helper = Helper("dobon", "A B C D E F G H")
    for _ in range(5):
        helper.hand(0, 7)
    assert "H goes from 12 cards back to 4, and adds a lap" in helper.spoken
    assert "First place: A, B, C, D, E, F and G!" in helper.tap("finish").spoken
    assert "<bdi>H</bdi></th><td>1</td><td>4</td><td>8</td>" in helper.board


def test_nobody_loses_only_where_playing_out_is_agreed():
    kept, out = (Helper("dobon", last_card=rule, deal_sizes="8 8") for rule in ("keep", "out"))
    assert ['data-tap="nobody"' in helper.board for helper in (kept, out)] == [False, True]
    assert kept.hand(1, None).trouble
    assert out.hand(1, None).state.standings.deal_sizes == (8, 6)


@pytest.mark.parametrize("again", ["player 1", "undo"])
def test_a_winner_tapped_by_mistake_is_put_back(again):
    helper = Helper("dobon").hand(0, 1).tap("player 1", again)
    assert (helper.stored["draft"], helper.state.standings.played) == ("", 1)


def test_it_says_when_one_pack_cannot_deal_the_next_hand():
    helper = Helper("dobon", "A B C D E F", deal_sizes="12 12 10 6 4 4")
    assert "One pack" not in helper.board
    board = helper.hand(5, 4).board
    assert re.findall(r"give (\w) only (\d+) cards", board) == [("A", "10")]


def test_a_timed_match_ends_with_the_hand_in_which_time_runs_out():
    helper = Helper("dobon", minutes="１０", rounds="1")
    helper.now += 200
    assert ">6:40<" in helper.hand(0, 1).tap("pause").board
    helper.now += 5000
    assert helper.tap("resume", "undo").state.standings.played == 0
    assert ">6:40<" in helper.board
    helper.now += 399
    assert not helper.hand(0, 1).state.over
    helper.now += 1
    assert "Time is up" in helper.tap().board
    assert helper.hand(0, 1).state.over


def test_undo_brings_back_a_game_that_a_new_one_replaced():
    helper = Helper("dobon").hand(0, 1).start("X Y").start("X Y")
    assert helper.tap("undo").state.standings.deal_sizes == (4, 6)


def test_the_limit_on_entries_is_named_and_the_game_is_kept():
    helper = Helper("dobon")
    helper.stored["sheet"]["entries"] = [["hand", 0, 1, 0]] * MOST_ENTRIES
    assert str(MOST_ENTRIES) in helper.hand(0, 1).trouble
    assert helper.state.standings.played == MOST_ENTRIES


@pytest.mark.parametrize("game", ["fives", "dobon"])
@pytest.mark.parametrize(
    "damage",
    [
        {"names": ["Aki", 3]},
        {"names": ["Aki"]},
        {"options": {"target": "x", "rounds": "x"}},
        {"began": None},
        *({"entries": [entry]} for entry in (None, [], "score", ["score", 7], ["hand", 0, 1.0, 0], ["half", [], 1])),
        {"entries": [["settle", None, [1, "2"]]]},
    ],
)
def test_a_damaged_sheet_is_reported_and_kept(game, damage):
    helper = Helper(game)
    sheet = helper.stored["sheet"] = helper.stored["sheet"] | damage
    assert "cannot be read" in helper.tap("undo").trouble
    assert (helper.stored["sheet"], helper.board) == (sheet, "")
    assert helper.start("X Y").board
    assert helper.stored["earlier"] == sheet


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize(
    ("game", "options"),
    [
        *(("fives", {"rules": preset, "target": "30"}) for preset in PRESETS),
        ("dobon", {"last_card": "out", "minutes": "2"}),
        ("dobon", {"standings": "pips", "rounds": "2"}),
    ],
)
def test_any_taps_give_the_same_game_singly_or_queued_and_names_stay_text(game, options, language):
    rng, names = Random(language), ["<img src=x>", '"><i>', "山《やま》{n}"]
    singly, queued = (Helper(game, names, language, **options) for _ in range(2))
    form = {"out": "blocked", "pips-0": "4", "pips-1": "9", "pips-2": "12", "seat": "1", "points": "5"}
    form |= {"winner": "0", "loser": "2", "left-1": "7", "left-2": "3", "target": "60"}
    presses = []
    for _ in range(80):
        presses.append(rng.choice(["undo", "redo", "history", *re.findall('data-(?:tap|sends)="(.*?)"', singly.board)]))
        singly.tap(presses[-1], form=form)
        assert not re.search("<img|<i>", singly.board)
        assert names[2] in singly.board or "<form" in singly.board
    assert queued.tap(*presses, form=form).stored == singly.stored


def test_one_undo_too_many_says_so_and_loses_nothing():
    helper = Helper("dobon").hand(0, 1).start("X Y Z").hand(2, 0).tap("undo", "undo")
    assert "the game before: Aki, Ben" in helper.news
    assert helper.tap("undo", "redo", "redo", "redo").state.standings.deal_sizes == (6, 4, 4)
    helper.tap("undo", "undo").hand(0, 1).start("P Q").tap("history")
    assert re.findall("<bdi>(.*?)</bdi><time", helper.board) == ["Aki, Ben", "X, Y, Z"]
    assert helper.tap("open 0", "redo").state.standings.deal_sizes == (6, 4, 4)
    assert "nothing to redo" in Helper("fives").tap("half 1", "undo", "half 2", "redo").trouble


def test_it_never_guesses_where_a_tile_went():
    helper = Helper("fives").tap("double 5", "half 0")
    assert "right end" not in helper.spoken
    assert helper.tap("half 2").sum == "5 + 5 + 0 = 10"
    assert helper.tap("choose left").sum == "5 + 5 + 2 = 12"


def test_undoing_a_bonus_offers_the_pips_again():
    helper = Helper("fives", "A B C").settle(1, 12, "", 7).tap("undo")
    assert re.findall(r'name="pips-." value="(\d*)"', helper.board) == ["12", "", "7"]
    assert 'value="1" checked' in helper.board


def test_any_entry_can_be_corrected_or_removed_and_that_can_be_undone():
    helper = Helper("fives").tap("double 5", "score 0").settle(0, 0, 20).tap("double 5", "score 1", "history")
    assert re.findall(r'data-tap="amend (\d)"', helper.board) == ["4", "2", "1"]
    assert helper.tap("amend 1", "enter", "enter", form={"seat": "1", "points": "１５"}).state.scores == (4, 25)
    assert helper.tap("amend 2", "enter", form={"out": "1", "pips-0": "10"}).state.scores == (0, 27)
    assert helper.tap("amend 2", "remove", "remove").state.scores == (0, 25)
    assert "would not fit" in helper.tap("amend 1", "enter", form={"seat": "0", "points": "100"}).trouble
    assert helper.tap("cancel", "undo", "undo", "undo").state.scores == (14, 10)


def test_partners_share_points_that_are_given_directly():
    helper = Helper("fives", "A B C D", teams="yes").tap("points", "enter", form={"seat": "2", "points": "35"})
    assert helper.settle(1, 5, 0, 10, 30).state.scores == (35, 3, 35, 3)
    assert helper.board.count('class="player"') == 2
    taken = {"seat": "1", "points": "4", "sign": "-"}
    assert "fewer than 0" in helper.tap("points", "enter", form=taken).trouble


def test_dobon_is_scored_by_wins_or_by_the_numbers_left():
    wins = Helper("dobon", "A B C", standings="wins", last_card="out").hand(0, 1).hand(2, None).hand(0, 1)
    assert wins.state.standings.points == (2, -2, 1)
    assert wins.tap("amend 0", "enter", form={"winner": "1", "loser": "2"}).state.standings.points == (1, 0, 0)
    pips, form = Helper("dobon", "A B C", standings="pips").hand(0, 1), {"winner": "0", "loser": "1", "left-1": "12"}
    assert "that C has left" in pips.tap("enter", form=form).trouble
    assert pips.tap("enter", form=form | {"left-2": "9"}).state.standings.points == (21, 0, 0)


def test_a_finished_match_can_go_on():
    dobon = Helper("dobon", rounds="1").hand(0, 1).tap("more").hand(0, 1)
    assert (dobon.state.over, dobon.state.standings.played) == (False, 2)
    fives = Helper("fives", target="10").tap("double 5", "score 0", "more")
    assert "more than 10" in fives.tap("enter", form={"target": "10"}).trouble
    assert fives.tap("enter", form={"target": "50"}).tap("half 0", "score 0").state.scores == (20, 0)


def test_a_corrected_score_is_not_offered_again():
    helper = Helper("fives").tap("double 5", "score 0")
    for seat, points in (("0", "15"), ("1", "5")):
        helper.tap("history", "amend 1", "enter", form={"seat": seat, "points": points}).tap("cancel")
        assert "+10" not in helper.board
    assert "Ben scored 5" in helper.board
    assert "have gone to Ben" in helper.tap("score 0").trouble
    assert helper.state.scores == (0, 5)
    assert "+10" in helper.tap("history", "amend 1", "remove", "cancel").board


def test_a_sheet_that_was_scored_again_after_a_correction_still_opens():
    helper = Helper("fives")
    helper.stored["sheet"]["entries"] = [
        ["double", "lead", 5],
        ["score", 0],
        ["amend", 1, ["points", 1, 10]],
        ["score", 1],
    ]
    assert (helper.tap().trouble, helper.state.scores) == (None, (0, 20))


@pytest.mark.parametrize("taps", [[], ["double 5"], ["half 3"]])
def test_a_game_that_direct_points_have_ended_asks_for_nothing_more(taps):
    helper = Helper("fives").tap(*taps, "points", "enter", form={"seat": "1", "points": "100"})
    assert helper.spoken.startswith("Ben wins the game with 100 points")


@pytest.mark.parametrize(("options", "ending"), [({}, ["finish"]), ({"rounds": "1"}, [])])
def test_the_last_loser_starts_when_a_match_is_played_on(options, ending):
    assert "C starts the next round" in Helper("dobon", "A B C", **options).hand(1, 2).tap(*ending, "more").spoken


def test_direct_points_are_not_told_as_the_last_hands():
    helper = Helper("dobon", standings="wins").hand(0, 1)
    told = helper.spoken
    assert helper.tap("points", "enter", form={"seat": "0", "points": "5"}).spoken == told


def typed_in(helper):
    """What the form on show sends if nothing in it is changed."""
    boxes = re.findall(r'<input name="(.*?)" value="(.*?)"', helper.board)
    return dict(boxes + re.findall(r'name="([^"]*)" value="([^"]*)" checked', helper.board))


@pytest.mark.parametrize("reopen", [["history", "amend 0"], ["undo"]])
def test_correcting_who_won_asks_what_the_other_had_left(reopen):
    fives = Helper("fives").settle(0, "", 20).tap(*reopen)
    form = typed_in(fives) | {"out": "1", "pips-1": ""}
    assert "pips that Aki has left" in fives.tap("settle" if reopen == ["undo"] else "enter", form=form).trouble

    dobon = Helper("dobon", "A B C", standings="pips").hand(0, 1).tap("enter", form={"left-1": "12", "left-2": "9"})
    form = typed_in(dobon.tap(*reopen)) | {"winner": "2", "left-2": ""}
    assert "that A has left" in dobon.tap("enter", form=form).trouble
    assert dobon.tap("enter", form=form | {"left-0": "3"}).state.standings.points == (0, 0, 15)


def test_the_form_for_a_new_hand_asks_for_all_that_it_needs():
    helper = Helper("dobon", "A B C", standings="pips").hand(2, 0)
    assert typed_in(helper) == {"left-0": "", "left-1": ""}
    assert helper.tap("enter", form={"left-0": "4", "left-1": "5"}).stored["sheet"]["entries"] == [
        ["hand", 2, 0, helper.now, 4, 5, 0]
    ]


def games_in(helper):
    stored = helper.stored
    return [
        sheet["names"][0] for sheet in (*stored["older"], stored["earlier"], stored["sheet"], *stored["later"]) if sheet
    ]


def test_no_game_is_ever_pushed_out():
    helper, names = Helper("dobon", "0 X").hand(0, 1), list(map(str, range(40)))
    for name in names[1:]:
        helper.start(f"{name} X").hand(0, 1)
    assert games_in(helper) == names
    assert sorted(games_in(helper.tap("open 3", "undo", "undo").start("New X"))) == sorted([*names, "New"])


def test_a_game_with_only_its_starting_scores_is_kept():
    assert Helper("fives", scores="40 35").start("X Y").tap("undo").state.scores == (40, 35)


@pytest.mark.parametrize("opened", ["open 0", "open 2"])
def test_a_game_is_deleted_only_once_that_is_confirmed(opened):
    helper = Helper("fives", "A X").start("B Y").tap("double 5", "score 1").start("C Z").tap(opened, "history")
    [delete] = re.findall(r'data-tap="(delete 1 \d+)"', helper.board)
    assert "Delete the game of B, Y?" in helper.tap(delete).spoken
    assert "B 0, Y 10" in helper.board
    for way_out in ("cancel", "undo"):
        assert games_in(helper.tap(delete, way_out, "confirm-delete")) == ["A", "B", "C"]
    assert games_in(helper.tap(delete, "confirm-delete", "confirm-delete")) == ["A", "C"]


def test_an_import_under_the_question_cannot_have_another_game_deleted():
    helper = Helper("fives", "A X").start("B Y").tap("history", "delete 0 1000")
    helper.stored["older"] = [helper.stored["earlier"] | {"names": ["C", "Z"], "began": 5}]
    assert games_in(helper.tap("confirm-delete")) == ["C", "A", "B"]


def test_stopping_the_clock_keeps_what_was_undone():
    helper = Helper("dobon", minutes="10").hand(0, 1).tap("finish", "undo", "undo", "pause", "redo", "redo")
    assert (helper.trouble, helper.state.standings.played, helper.state.over) == (None, 1, True)


def test_leaving_the_older_games_behind_changes_nothing_unless_they_are_asked_for():
    helper, rng, asked = Helper("dobon", "0 X"), Random(1), []
    for name in "1234":
        helper.hand(0, 1).start(f"{name} X")
    for _ in range(150):
        presses = rng.choices(["undo", "undo", "redo", "history", *re.findall('data-tap="(.*?)"', helper.board)], k=2)
        stored, older = helper.stored, helper.stored["older"]
        taps = [{"press": press, "at": helper.now, "form": {}} for press in presses]
        request = {"op": "helper.show", "game": "dobon", "language": "en", "now": helper.now}
        reply = finish(answer(request | {"stored": stored | {"older": [], "taps": taps}, "lacks_older": bool(older)}))
        helper.tap(*presses)
        asked.append("needs_older" in reply)
        if not asked[-1]:
            whole = reply["stored"] | {"older": older + reply["stored"]["older"]}
            assert (whole, reply["board"]) == (helper.stored, helper.board)
        if len(games_in(helper)) < 4 or not helper.stored["older"]:
            helper.start(f"{len(asked)} X")
    assert 20 < sum(asked) < 130
