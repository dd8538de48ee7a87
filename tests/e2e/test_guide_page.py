"""The guide on a phone: a first hand of each game, and its start before Python has come."""

import pytest
from playwright.sync_api import expect

from asobikata.games import NAMES
from asobikata.words import Voice
from support import families
from support.browsing import assert_accessible, choose, choose_set, middle_of, quick_taps
from support.legibility import illegible
from support.offline import BASE, Host, go_offline, state
from support.phone import Phone

TYPED = {"fives": {}, "dobon": {"rounds": "5"}}  # What the page's form holds at first.
SPEECH = ".talk .speech"
# What is too small to read from across a table, too small to tap, or under the bar at the foot.
FAULTS = """() => {
  const bar = document.querySelector(".dock").getBoundingClientRect().top;
  return [...document.querySelectorAll(".talk :is(p, button, b)")].filter((part) => {
    const { width, height, bottom } = part.getBoundingClientRect();
    const isHardToTap = part.matches("button") && (Math.min(width, height) < 44 || bottom > bar);
    return isHardToTap || parseFloat(getComputedStyle(part).fontSize) < 24;
  }).map((part) => part.closest(".talk").querySelector(".speech").textContent + part.textContent);
}"""
WORDS = """speech => {
  const copy = speech.cloneNode(true);
  for (const reading of copy.querySelectorAll("rt")) reading.remove();
  return copy.textContent;
}"""


def settled(page):
    page.locator("main:not([data-busy], [data-showing=opening])").wait_for()


def words(page):
    return page.locator(SPEECH).evaluate(WORDS)


def begin(page, *names):
    choose(page, "players", len(names))
    for seat, name in enumerate(names):
        page.locator(f"[name=name-{seat}]").fill(name)
    page.locator("#show-us").tap()


def phone_in(page, language):
    """Returns a kind of phone whose taps are made on the page too, which must then show the same step."""

    class InBrowser(Phone):
        taps = 0

        def send(self, press, form=None):
            super().send(press, form)
            InBrowser.taps += 1
            button = page.locator(f"[data-tap='{press}']")
            if form:
                begin(page, *self.names)
            elif self.taps % 7 or button.get_attribute("data-digit") is not None:
                button.dispatch_event("click")
            else:
                quick_taps(page, spot := middle_of(button), spot, 0.15, lambda: settled(page))
            settled(page)
            if self.taps % 13 == 0:
                page.reload()
                settled(page)
                assert_accessible(page)
            if self.taps % 9 == 0 and not self.run.talk.is_setting_up and not self.run.name:
                page.locator("[data-tap='question play']").tap()
                page.wait_for_function("() => history.state?.layers")
                page.go_back()
                page.locator(".talk:not([data-question])").wait_for()
            assert words(page) == Voice(language, self.names).text(self.run.step.says)
            assert page.evaluate(FAULTS) == []
            assert language == "en" or illegible(page) == []
            return self

    return InBrowser


@pytest.mark.parametrize(("game", "language"), [("fives", "en"), ("dobon", "ja")])
def test_a_first_hand_with_reloads_back_and_double_taps(page, site, monkeypatch, game, language):
    page.goto(f"{site}{language}/")
    page.locator(f"[href='{game}/guide/']").tap()
    monkeypatch.setattr(families, "Phone", phone_in(page, language))
    family = families.FAMILIES[game](
        4, {header: int(n) for header, n in TYPED[game].items()}, seed=1, **TYPED[game]
    ).play(hands=1)
    assert family.phone.taps > 26

    page.locator("[data-tap='show score']").tap()
    page.goto(f"{site}{language}/{game}/table/")
    figures = family.table.scores if game == "fives" else family.table.standings.deal_sizes
    expect(page.locator(".player b")).to_contain_text(list(map(str, figures)))
    page.locator("[data-tap='question stuck']").tap()
    page.locator("#cards a").tap()
    expect(page.locator(".step.current.keepsake")).to_be_visible()


@pytest.mark.pyodide
@pytest.mark.parametrize("game", NAMES)
def test_the_set_up_needs_no_python_and_outlasts_a_reload(page, site_holding, game):
    phone = Phone(game, 4, **TYPED[game])
    with site_holding(".wasm") as site:
        page.goto(f"{site}en/{game}/guide/")
        begin(page, "A", "B")
        page.locator("[data-tap=undo]").tap()  # Back to who is playing.
        begin(page, *phone.names)
        while phone.run.talk.is_setting_up:
            expect(page.locator(SPEECH)).to_have_text(phone.words)
            expect(page.locator(".loader")).to_be_hidden()
            if len(phone.run.choices) == 3:
                page.reload()
            page.locator(".talk .primary").tap()
            phone.press("Next")
        expect(page.locator(".loader")).to_be_visible()
    expect(page.locator(SPEECH)).to_have_text(phone.words)


def test_it_follows_the_tables_own_rules_and_refuses_one_name_twice(page, site):
    page.goto(f"{site}en/dobon/guide/")
    begin(page, "Aki", "Aki")
    expect(page.locator(".reply")).to_contain_text("Aki")
    page.locator(".reply").tap()
    page.locator("#other-rules").tap()
    choose_set(page, "Family Dobon")
    page.locator("[name=name-1]").fill("Ben")
    page.keyboard.press("Enter")
    for _ in range(3):
        page.locator(".talk .primary").tap()
    expect(page.locator(SPEECH)).to_contain_text("Deal 5 cards each")


def test_a_second_tab_follows_and_an_open_question_outlasts_a_reload(page, context, site):
    page.goto(f"{site}en/dobon/guide/")
    page.locator("[form=set-up]").tap()
    other = context.new_page()
    other.goto(f"{site}en/dobon/table/")
    page.locator("[data-tap='question call']").tap()
    page.get_by_role("button", name="9", exact=True).tap()
    expect(other.locator(SPEECH)).to_contain_text("every card in your hand")
    page.reload()
    for name in ("9", "That’s all", "Someone else"):
        page.get_by_role("button", name=name, exact=True).tap()
    expect(page.locator(SPEECH)).to_contain_text("Yes!")
    page.go_back()
    expect(page.locator("#match")).to_be_visible()
    expect(other.locator("#match")).to_be_visible()


def test_once_asked_it_reads_each_step_aloud(page, site):
    page.add_init_script(
        """window.said = [];
        window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
        const voices = [{ lang: "en-GB", localService: true }];
        const value = { getVoices: () => voices, speak: ({ text }) => said.push(text), cancel() {} };
        Object.defineProperty(window, "speechSynthesis", { value });"""
    )
    page.goto(f"{site}en/fives/guide/")
    page.locator("#read-aloud").tap()
    for button in ("#show-us", ".talk .primary"):
        page.locator(button).tap()
        settled(page)
    said = page.evaluate("said")
    assert [text.split(" ")[0] for text in said] == ["Who", "Take", "You"]


@pytest.mark.offline
def test_it_works_offline_by_either_address(page, site_folder, serve_folder, tmp_path):
    files = {path.relative_to(site_folder).as_posix(): path for path in site_folder.rglob("*") if path.is_file()}
    host = Host({name: path.read_bytes() for name, path in files.items()})
    site = serve_folder(tmp_path, BASE, host)
    page.goto(f"{site}en/fives/guide/")
    state(page, "offline", "games")
    go_offline(page, host)
    page.goto(f"{site}en/dobon/table/")
    page.locator("[form=set-up]").tap()
    page.locator("[data-tap='question stuck']").tap()
    expect(page.locator(SPEECH)).to_have_text("What is the trouble?")
