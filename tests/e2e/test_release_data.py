"""The first release's addresses, links, browser storage and export, opened by the site as it is now."""

import json

import pytest

import released as read
from browsing import make_move, pick
from released import V1, assert_holds, frozen

LEARNERS = frozen("learners.json")
TASKS = frozen("tasks.json")
EXPORTED = frozen("export.json")["name"]
GAMES = ("fives", "dobon")


@pytest.fixture
def stored(page):
    """The browser holds what it held after the first release had been used."""
    text = json.dumps(frozen("storage.json"))
    page.add_init_script(f"if (!localStorage.length) Object.assign(localStorage, {text})")


@pytest.fixture(params=[*enumerate(LEARNERS, 1), None], ids=lambda one: f"stored-{one[0]}" if one else "imported")
def learner(request, page, site):
    """The name of the present learner, whose things come from the old storage or from the old export."""
    read.hold_computers(page)
    if request.param:
        request.getfixturevalue("stored")
    page.goto(f"{site}en/")
    if request.param:
        read.become(page, request.param[1])
        return request.param[1]
    read.bring_in(page, V1 / "export.json", EXPORTED)
    return EXPORTED


def test_every_address_is_still_a_page(site_folder):
    present = {f"/{address}" for address in read.addresses(site_folder)}
    assert [address for address in frozen("addresses.txt") if address not in present] == []


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_task_keeps_its_id_and_its_lesson(site_folder, language):
    lost = []
    for lesson, tasks in TASKS.items():
        present = read.task_ids(read.html_of(site_folder, f"{language}/{lesson.replace('/', '/learn/')}"))
        lost += [(lesson, task) for task in tasks if task not in present]
    assert lost == []


def test_the_settings_and_the_learners(page, site, stored):
    page.goto(site, wait_until="commit")  # The browser itself asks for English.
    page.wait_for_url(f"{site}*/")
    assert page.url == f"{site}ja/"
    assert read.learners(page) == (list(LEARNERS), "はると")
    assert not read.furigana_shown(page)
    read.assert_no_notice(page)


def test_progress_in_lessons_and_puzzles(page, site, learner):
    was = LEARNERS[learner]
    for game in GAMES:
        page.goto(f"{site}{was['language']}/{game}/")
        shown = read.lessons_shown(page)
        for lesson, solved in shown["begun"].items():
            if solved == len(TASKS[lesson]):  # It was done, and has gained a task since.
                shown["begun"][lesson] = "done"
        assert shown == was["lessons"][game]
        read.assert_no_notice(page)

        page.goto(f"{site}{was['language']}/{game}/puzzles/")
        assert {"due": read.puzzle_shown(page)["id"], "tallies": read.tallies(page)} == was["puzzles"][game]
        read.assert_no_notice(page)


@pytest.mark.parametrize("game", GAMES)
def test_saved_games_open_whole_and_go_on(page, site, learner, game):
    games = [one for one in frozen("games.jsonl") if one["learner"] == learner and f"/{game}/" in one["address"]]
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
    if "/fives/" in page.url and not page.locator(".cross").count():  # An undone bonus brings back the typed pips.
        assert any(field.input_value() for field in page.locator("#sheet input:visible").all())
        page.locator("#sheet [data-tap=cancel]").tap()
        page.locator(".cross").wait_for()
        shown = read.sheet_shown(page)
    asks = page.locator(".cross").count() and not shown["chosen"]
    assert_holds(shown, was | {"chosen": []} if asks else was, *about)


@pytest.mark.parametrize("game", GAMES)
def test_a_score_sheet_opens_and_can_be_undone_to_its_start(page, site, learner, game):
    [was] = [one for one in frozen("sheets.jsonl") if one["learner"] == learner and f"/{game}/" in one["address"]]
    page.clock.set_fixed_time(was["now"])
    page.goto(site + was["address"])
    assert_sheet(page, was["shows"])
    for number, earlier in enumerate(was["undone"], 1):
        read.undo_on_sheet(page)
        assert_sheet(page, earlier, f"undo {number}")
    read.assert_no_notice(page)


def test_links_to_games(page, site):
    for was in sorted(frozen("game-links.jsonl"), key=lambda link: link["address"]):  # Python starts once a page.
        page.goto(site + was["address"])
        assert_holds(read.game_shown(page), was["shows"], was["about"])
        read.leave_game(page)


def test_links_to_puzzles_and_their_answers(page, site):
    for was in frozen("puzzle-links.jsonl"):
        page.goto(site + was["address"])
        assert read.puzzle_shown(page, was["shows"]["id"]) == was["shows"]
        answer = was["answer"]
        give = read.type_answer if isinstance(answer, int) else make_move
        (pick if was["shows"]["theme"] == "playable" else give)(read.puzzle_board(page), answer)
        assert read.verdict(page) == "right", was["address"]
        read.assert_no_notice(page)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_links_to_worksheets(page, site, language):
    for was in frozen("worksheet-links.jsonl"):
        page.goto("about:blank")  # Or the last sheet would still be on show.
        page.goto(f"{site}{language}/{was['address'].partition('/')[2]}")
        assert read.worksheet_shown(page) == was["shows"]
