"""The three ways to write Japanese. Lessons are checked step by step in test_every_page.py."""

import pytest
from playwright.sync_api import expect

from asobikata.games import NAMES, game_named
from asobikata_site.course.puzzles.bank import BANK, read_theme
from asobikata_site.course.settings import our_course
from asobikata_site.pages.puzzles import drawn
from support.browsing import assert_accessible, make_move, save_data, seed_chance, serve_sources, sit_down
from support.crowded import crowded_games, show_game
from support.legibility import illegible
from support.playing import close_menu, open_menu
from support.released import hold_computers

FOR_A_CHILD = pytest.mark.parametrize("reading", ["kana", "ruby"])
LESSON = "ja/dobon/learn/hideki-and-naoki/"
# By page, what is there only once a file or Python has come.
DRAWN_LATE = {
    "puzzles": ".board > *",
    "worksheet": ".board > *",
    "position": "#workbench:not([hidden]) #ask:not([inert])",
    "our-rules": "#asking:not([hidden])",
}
POSITION = "game: dobon\nplayers: あなた, けん\nposition: 7H by けん\nhand あなた: 7C 9S QD KD\nhand けん: 5H 8C 3S"


def choose(page, reading):
    page.locator("#reading summary").tap()
    page.locator(f"#reading [data-reading={reading}]").tap()
    expect(page.locator("#reading")).not_to_have_attribute("open", "")
    written(page, reading)


def written(page, reading):
    expect(page.locator("html:not(.respelling)")).to_have_attribute("data-reading", reading)


def test_one_source_is_written_in_three_ways_and_back(page, site):
    page.goto(f"{site}ja/credits/")
    heading, text = page.locator("h1"), page.locator("main p").first
    written(page, "ruby")
    markup, title = text.inner_html(), page.title()
    assert heading.locator("rt:visible").all_inner_texts() == ["しゅってん"]
    choose(page, "kana")
    assert heading.inner_text() == "しゅってんと ライセンス"
    assert page.title() == "しゅってんと ライセンス · あそびかた"
    choose(page, "kanji")
    assert heading.inner_text() == "出典とライセンス"
    assert (text.inner_html(), page.title()) == (markup, title)
    page.locator("#reading summary").tap()
    assert_accessible(page)
    page.keyboard.press("Escape")
    expect(page.locator("#reading button").first).to_be_hidden()


def test_a_link_sets_it_and_it_lasts_until_another_choice(page, site):
    page.goto(f"{site}{LESSON}?reading=kana#step-4")
    written(page, "kana")
    expect(page.locator("#step-4")).to_be_visible()
    page.goto(f"{site}ja/credits/?reading=nonsense")
    written(page, "kana")
    choose(page, "kanji")
    page.go_back()
    written(page, "kanji")


def test_a_link_holds_in_its_tab_from_the_first_paint_and_leaves_her_own_choice(page, context, site):
    page.add_init_script(
        """new MutationObserver(() => { window.first ??= document.documentElement.dataset.reading; })
          .observe(document, { subtree: true, attributeFilter: ["data-reading"] });"""
    )
    page.goto(f"{site}ja/credits/")
    choose(page, "kana")
    for address in (f"{LESSON}?reading=kanji", "ja/credits/"):
        page.goto(site + address)
        written(page, "kanji")
        assert page.evaluate("first") == "kanji"
    other = context.new_page()
    other.goto(f"{site}ja/credits/")
    written(other, "kana")


def test_the_root_passes_the_choice_on(browser, site):
    with browser.new_context(locale="ja-JP", service_workers="block") as context:
        page = context.new_page()
        page.goto(f"{site}?reading=kana", wait_until="commit")
        page.wait_for_url(f"{site}ja/")
        written(page, "kana")


def test_each_learner_has_her_own(page, site):
    page.goto(f"{site}ja/?reading=kana")
    page.locator("#family > summary").tap()
    page.locator("#add-learner").tap()
    written(page, "ruby")
    page.locator("#family [data-reading=kanji]").tap()
    for learner, reading in enumerate(["kana", "kanji"]):
        page.locator("[data-learner]").nth(learner).tap()
        written(page, reading)
        assert illegible(page) == []


def test_no_kanji_is_painted_while_the_scripts_are_on_their_way(page, site_holding):
    # The page gives up waiting after a few seconds. Here its time stands still until the test moves it.
    page.add_init_script(
        """document.adoptedStyleSheets = [new CSSStyleSheet()];
        document.adoptedStyleSheets[0].replaceSync("body { animation-play-state: paused !important }");"""
    )
    with site_holding("/every-page.js") as site:
        page.goto(f"{site}ja/credits/?reading=kana", wait_until="commit")
        page.locator("#announcer").wait_for(state="attached")
        page.wait_for_function("() => document.body.getAnimations().length")
        assert page.evaluate(
            """() => {
              const during = getComputedStyle(document.body).visibility;
              document.body.getAnimations()[0].finish();
              return [during, getComputedStyle(document.body).visibility];
            }"""
        ) == ["hidden", "visible"]
    written(page, "kana")


@FOR_A_CHILD
def test_every_page_but_the_lessons(page, site, site_folder, reading):
    save_data(page)
    page.goto(f"{site}ja/?reading={reading}")
    faults = {}
    for path in sorted((site_folder / "ja").rglob("index.html")):
        if "learn" not in path.relative_to(site_folder).parts:
            page.goto(site + path.parent.relative_to(site_folder).as_posix() + "/")
            written(page, reading)
            if late := DRAWN_LATE.get(path.parent.name):
                page.locator(late).first.wait_for(state="attached")
            for closed in page.locator("main details > summary:visible").all()[:3]:
                closed.click()
            faults[page.url] = illegible(page)
    assert len(faults) >= 14
    assert not any(faults.values()), "\n".join(f"{url}: {found}" for url, found in faults.items() if found)


@FOR_A_CHILD
@pytest.mark.parametrize("game", NAMES)
def test_live_games_with_their_hints_menu_and_saves(page, site, game, reading):
    hold_computers(page)
    seed_chance(page)
    page.goto(f"{site}ja/{game}/play/?reading={reading}")
    table, faults = page.locator("#game"), {}
    for name in crowded_games()[game]:
        show_game(page, game, name)
        faults[name] = illegible(page)
        for op, answer in (("hint", ".reply:visible, .aside:visible"), ("review", ".aside:visible")):
            if (button := table.locator(f"button[data-op={op}]:visible:not([aria-disabled=true])")).count():
                button.tap()
                table.locator(answer).first.wait_for()
                faults[f"{name}: {op}"] = illegible(page)
    assert {name.rpartition(": ")[2] for name in faults} >= {"hint", "review"}
    page.goto(f"{site}ja/{game}/play/")
    page.locator("[data-rival=easy]").tap()
    open_menu(table)
    faults["menu"] = illegible(page)
    close_menu(table)
    table.locator(".bar .back").tap()
    expect(page.locator("#saved-games .latest").first).to_contain_text("てふだ")
    faults["lobby"] = illegible(page)
    assert {name: found for name, found in faults.items() if found} == {}


def test_it_changes_in_mid_game_and_holds_for_refusals_and_questions(page, site):
    hold_computers(page)
    page.goto(f"{site}ja/dobon/play/")
    table = sit_down(page, POSITION, "person easy")
    open_menu(table).locator("[data-reading=kana]").tap()
    asked = []
    page.once("dialog", lambda question: (asked.append(question.message), question.dismiss()))
    close_menu(table)
    assert illegible(page) == []
    table.locator("[data-send]").tap(force=True)
    expect(table.locator(".reply")).to_contain_text("てふだ")
    make_move(table, "9S")
    expect(table.locator(".reply")).to_contain_text("♠9")
    assert illegible(page) == []
    table.locator(".bar .back").tap()
    page.locator("[data-forget]").tap()
    assert asked == ["この ゲームを けしても いい？"]


def test_the_next_puzzle_is_announced_in_kana(page, site):
    save_data(page)
    page.goto(f"{site}ja/dobon/puzzles/?reading=kana#hand-total")
    page.locator("#skip").tap()
    expect(page.locator("#announcer")).to_contain_text("てふだ")


@FOR_A_CHILD
@pytest.mark.parametrize("game", NAMES)
def test_the_table_helper(page, site, game, reading):
    page.goto(f"{site}ja/{game}/table/?reading={reading}")
    page.locator("[form=set-up]").tap()
    page.locator("#sheet .player").first.tap()
    page.locator("main:not([data-busy])").wait_for()
    assert illegible(page) == []
    page.reload()
    page.locator("#sheet .player").first.wait_for()
    assert illegible(page) == []


@pytest.mark.parametrize("game", NAMES)
def test_no_puzzle_has_a_kanji_without_its_reading(page, site, game):
    serve_sources(page)
    page.goto(f"{site}ja/credits/?reading=kana")
    entries = [
        entry for theme in game_named(game).puzzles().THEMES for entry in read_theme(BANK, game, theme, [], False)
    ]
    puzzles = [drawn(entry, "ja", our_course().renamings("ja")) for entry in entries]
    markup = ["".join(part for part in puzzle.values() if isinstance(part, str)) for puzzle in puzzles]
    assert len(markup) > 300
    left = """async (markup) => {
      const { fromMarkup } = await import("/source/ui/dom.js");
      return markup.flatMap((one) => fromMarkup(one).textContent.match(/[\\u3400-\\u9fff]+/g) ?? []);
    }"""
    assert page.evaluate(left, markup) == []
