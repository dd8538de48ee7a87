"""Each release's addresses, links, browser storage and exports, opened by the site as it is now."""

import json
from pathlib import Path
from typing import NamedTuple

import pytest

from support import released as read
from support.browsing import make_move, pick
from support.released import RELEASES, V1, V2, assert_holds, frozen, frozen_in_all

GAMES = ("fives", "dobon")
RULES = frozen_in_all("rules-links.jsonl")
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)


class Learner(NamedTuple):
    """One child of a release, whose things come from its storage or else from one of its exports."""

    release: Path
    name: str
    file: str = ""
    has_device: bool = False  # Whether to look for what belongs to the whole device too.

    def __str__(self):
        number = list(frozen("learners.json", self.release)).index(self.name) + 1
        return f"{self.release.name}-{self.file or 'stored'}-{number}"

    def lines(self, name, game=None):
        """The lines of that file which are about this learner, and about that game if one is named."""
        owners = [self.name, None] if self.has_device else [self.name]
        found = frozen(name, self.release) if (self.release / name).exists() else []
        return [one for one in found if one["learner"] in owners and (not game or f"/{game}/" in one["address"])]


LEARNERS = [
    Learner(V1, "Mio"),
    Learner(V1, "はると"),
    Learner(V1, "Mio", "export.json"),
    Learner(V2, "Mio", has_device=True),
    Learner(V2, "はると"),
    Learner(V2, "Mio", "export.json"),
    Learner(V2, "はると", "family-export.json", has_device=True),
]


def each_learner_with(name):
    cases = [(learner, game) for learner in LEARNERS for game in GAMES if learner.lines(name, game)]
    return pytest.mark.parametrize(("learner", "game"), cases, indirect=["learner"], ids=str)


def fill_storage(page, release):
    """The browser holds what it held after that release had been used."""
    text = json.dumps(frozen("storage.json", release))
    page.add_init_script(f"if (location.host && !localStorage.length) Object.assign(localStorage, {text})")


@pytest.fixture
def learner(request, page, site):
    """Makes that learner the present one."""
    learner = request.param
    read.hold_computers(page)
    if not learner.file:
        fill_storage(page, learner.release)
    page.goto(f"{site}en/")
    if learner.file:
        read.bring_in(page, learner.release / learner.file, learner.name)
    read.become(page, learner.name)
    return learner


@each_release
def test_every_address_is_still_a_page(site_folder, release):
    present = {f"/{address}" for address in read.addresses(site_folder)}
    assert [address for address in frozen("addresses.txt", release) if address not in present] == []


@each_release
@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_task_keeps_its_id_and_its_lesson(site_folder, language, release):
    lost = []
    for lesson, tasks in frozen("tasks.json", release).items():
        present = read.task_ids(read.html_of(site_folder, f"{language}/{lesson.replace('/', '/learn/')}"))
        lost += [(lesson, task) for task in tasks if task not in present]
    assert lost == []


@each_release
def test_the_settings_and_the_learners(page, site, release):
    fill_storage(page, release)
    page.goto(site, wait_until="commit")  # The browser itself asks for English.
    page.wait_for_url(f"{site}*/")
    assert page.url == f"{site}ja/"
    assert read.learners(page) == (list(frozen("learners.json", release)), "はると")
    assert not read.furigana_shown(page)
    read.assert_no_notice(page)


@pytest.mark.parametrize("learner", LEARNERS, indirect=True, ids=str)
def test_progress_in_lessons_and_puzzles(page, site, learner):
    was, tasks = frozen("learners.json", learner.release)[learner.name], frozen("tasks.json", learner.release)
    for game in GAMES:
        page.goto(f"{site}{was['language']}/{game}/")
        shown = read.lessons_shown(page)
        for lesson, solved in shown["begun"].items():
            if solved == len(tasks[lesson]):  # It was done, and has gained a task since.
                shown["begun"][lesson] = "done"
        assert shown == was["lessons"][game]
        read.assert_no_notice(page)

        page.goto(f"{site}{was['language']}/{game}/puzzles/")
        shown = {"due": read.puzzle_shown(page)["id"], "tallies": read.tallies(page)}
        expected = dict(was["puzzles"][game])
        if missed := expected.pop("due", None):  # It comes back as another position of its theme.
            assert shown["due"] != missed and shown["due"].rpartition("-")[0] == missed.rpartition("-")[0]
        assert {key: shown[key] for key in expected} == expected
        read.assert_no_notice(page)
    for work in learner.lines("work.jsonl"):
        page.goto(site + work["address"])
        assert read.work_shown(page, learner.name) == work["shows"]
    if "settings" in was:
        page.goto(f"{site}ja/dobon/puzzles/")
        settings = (
            {"reading": was["settings"]["reading"]} if learner.file else was["settings"]
        )  # The rest is the device's.
        assert_holds(read.settings_shown(page), settings)


@each_learner_with("games.jsonl")
def test_saved_games_open_whole_and_go_on(page, site, learner, game):
    games = learner.lines("games.jsonl", game)
    for was in games:
        page.goto(site + was["address"])
        assert_holds(read.game_shown(page), was["shows"], was["about"])
        if was["takes"]:
            read.take_the_device(page, was["takes"]["seat"])
            assert_holds(read.table_shown(page), was["takes"]["shows"], was["about"])
        if was["move"]:
            with read.table_changing(page):
                make_move(read.game_board(page), was["move"])
            *earlier, _ = read.game_shown(page)["replay"]["moves"]
            assert_holds(earlier, was["shows"]["replay"]["moves"], was["about"])
        read.leave_game(page)
    assert read.games_listed(page) == len(games)
    read.assert_no_notice(page)


def assert_sheet(page, was, *about):
    """The release guessed at which end the next tile would go, which was a fault. There the helper now asks."""
    shown = read.sheet_shown(page)
    if page.locator("#pips").count():  # An undone bonus brings back the typed pips.
        assert any(field.input_value() for field in page.locator("#sheet input:visible").all())
        page.locator("#sheet [data-tap=cancel]").tap()
        page.locator(".cross").wait_for()
        shown = read.sheet_shown(page)
    asks = page.locator(".cross").count() and not shown["chosen"]
    assert_holds(shown, was | {"chosen": []} if asks else was, *about)


@each_learner_with("sheets.jsonl")
def test_a_score_sheet_opens_with_its_past_and_the_other_games(page, site, learner, game):
    [was] = learner.lines("sheets.jsonl", game)
    page.clock.set_fixed_time(was["now"])
    page.goto(site + was["address"])
    assert_sheet(page, was["shows"])
    for number, later in enumerate(was.get("redone", []), 1):
        read.redo_on_sheet(page)
        assert_sheet(page, later, f"redo {number}")
    for number, earlier in enumerate(was["undone"], 1):
        read.undo_on_sheet(page)
        assert_sheet(page, earlier, f"undo {number}")
    if "others" in was:
        assert_holds(read.other_sheets(page), was["others"])
    read.assert_no_notice(page)


@pytest.mark.parametrize("learner", [one for one in LEARNERS if one.has_device], indirect=True, ids=str)
def test_the_saved_sets_of_rules(page, site, learner):
    for game in GAMES:
        page.goto(f"{site}en/{game}/our-rules/")
        sets = {was["shows"]["name"]: was["shows"] for was in RULES if f"/{game}/" in was["address"]}
        listed = read.rule_sets_listed(page)
        assert listed.keys() == sets.keys()
        for name, address in listed.items():
            page.goto(f"{site}en/{game}/our-rules/{address}")
            assert read.rules_shown(page, name) == sets[name]
        read.assert_no_notice(page)


def test_the_teachers_lists_and_results(page, site):
    fill_storage(page, V2)
    was = frozen("teacher.json", V2)
    for address, draft in was["drafts"].items():
        page.goto(site + address)
        assert read.draft_shown(page) == draft
    page.goto(f"{site}en/teachers/results/")
    assert read.results_shown(page) == was["results"]
    read.assert_no_notice(page)


def test_links_to_rules(page, site):
    for was in RULES:
        page.goto(site + was["address"])
        assert read.rules_shown(page, was["shows"]["name"]) == was["shows"]
        page.goto(site + was["address"].replace("/our-rules/", "/play/"))
        assert_holds(read.form_shown(page), was["form"])


@pytest.mark.parametrize(("kind", "reader"), [("position", read.position_shown), ("result", read.card_shown)])
def test_links_to_positions_and_results(page, site, kind, reader):
    for was in frozen_in_all(f"{kind}-links.jsonl"):
        page.goto("about:blank")
        page.goto(site + was["address"])
        assert reader(page) == was["shows"]


def test_a_link_to_set_work_has_its_puzzles(page, site):
    for was in frozen_in_all("work-links.jsonl"):
        page.goto(site + was["address"])
        read.give_name(page, "Hana")
        for at, answer in was["answers"].items():
            read.type_answer(read.puzzle_in_work(page, at), answer)
            assert read.verdict(page) == "right"


def test_links_to_games(page, site):
    for was in sorted(
        frozen_in_all("game-links.jsonl"), key=lambda link: link["address"]
    ):  # Python starts once a page.
        page.goto(site + was["address"])
        assert_holds(read.game_shown(page), was["shows"], was["about"])
        read.leave_game(page)


def test_links_to_puzzles_and_their_answers(page, site):
    for was in frozen_in_all("puzzle-links.jsonl"):
        page.goto(site + was["address"])
        assert read.puzzle_shown(page, was["shows"]["id"]) == was["shows"]
        answer = was["answer"]
        give = read.type_answer if isinstance(answer, int) else make_move
        (pick if was["shows"]["theme"] in ("playable", "after-wild") else give)(read.puzzle_board(page), answer)
        assert read.verdict(page) == "right", was["address"]
        read.assert_no_notice(page)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_links_to_worksheets(page, site, language):
    for was in frozen_in_all("worksheet-links.jsonl"):
        page.goto("about:blank")  # Or the last sheet would still be on show.
        page.goto(f"{site}{language}/{was['address'].partition('/')[2]}")
        assert read.worksheet_shown(page) == was["shows"]
