"""What the tests of released data share: its files, the command, and all that they know of the site's markup.

When the markup changes, mend the readers here. The data in tests/release/ stays as it is.
"""

import io
import json
import re
import zlib
from base64 import urlsafe_b64decode
from contextlib import contextmanager, redirect_stdout, suppress
from html import unescape
from pathlib import Path
from urllib.parse import parse_qs, urljoin, urlsplit

from playwright.sync_api import expect

from asobikata import replay
from asobikata_site.cli import main
from support import playing

V1, V2 = RELEASES = [Path(__file__).parents[1] / "release" / name for name in ("v1", "v2")]


def frozen(name, release=V1):
    text = (release / name).read_text("utf-8")
    if name.endswith(".json"):
        return json.loads(text)
    return [json.loads(line) for line in text.splitlines()] if name.endswith(".jsonl") else text.splitlines()


def frozen_in_all(name):
    """The lines of that file in every release that has it."""
    return [line for release in RELEASES if (release / name).exists() for line in frozen(name, release)]


def assert_holds(got, want, where="it"):
    """Equal, but that a later release may add keys at any depth."""
    if isinstance(want, dict) and isinstance(got, dict):
        for key in want:
            assert key in got, f"{where} has lost {key!r}"
            assert_holds(got[key], want[key], f"{where}[{key!r}]")
    elif isinstance(want, list) and isinstance(got, list) and len(got) == len(want):
        for at, pair in enumerate(zip(got, want, strict=True)):
            assert_holds(*pair, f"{where}[{at}]")
    else:
        assert got == want, f"{where} is {got!r}, and was {want!r}"


# The command.


def run(*arguments, status=0):
    with redirect_stdout(io.StringIO()) as printed:
        assert main(list(map(str, arguments))) == status, printed.getvalue()
    return printed.getvalue()


def run_json(*arguments, status=0):
    return [json.loads(line) for line in run(*arguments, "--json", status=status).splitlines()]


def flags_of(command):
    with redirect_stdout(io.StringIO()) as printed, suppress(SystemExit):
        main([command, "--help"])
    return sorted(set(re.findall(r"--[a-z-]+", printed.getvalue())))


def unordered(report):
    """A replay's pieces and legal moves come in no promised order."""
    lists = {key: {name: sorted(items) for name, items in report[key].items()} for key in ("hands", "legal")}
    return report | lists


def puzzles_listed(*arguments):
    return {
        f"{one['game']}/{one['id']}": {"theme": one["theme"], "answers": sorted(one["answers"])}
        for one in run_json("puzzles", *arguments)
    }


# The files of a built site.


def addresses(folder):
    return sorted(page.relative_to(folder).as_posix().removesuffix("index.html") for page in folder.rglob("*.html"))


def html_of(folder, address):
    return (folder / address / "index.html").read_text("utf-8")


def lessons_listed(html):
    return re.findall(r'data-lesson="([^"]+)"', html)


def task_ids(html):
    """All that count for a task on the page."""
    found = re.findall(r'data-task="([^"]+)"(?: data-earlier="([^"]*)")?', html)
    return list(dict.fromkeys(" ".join(ids for both in found for ids in both).split()))


def words(html):
    """Without spaces, and with each reading after its word."""
    return "".join(unescape(re.sub(r"<rp>.*?</rp>|<[^>]*>", "", html)).split())


def steps_of(html, address):
    """For each step, the author's own words, where her links and pictures lead, and whether anything is drawn."""
    steps = []
    for step in re.findall(r'<section [^>]*id="step-\d+".*?</section>', html, re.DOTALL):
        prose = "".join(re.findall(r'<div class="(?:prose|solved)\b.*?</div>', step, re.DOTALL))
        targets = re.findall(r'<(?:a|img) [^>]*?(?:href|src)="([^"]+)"', prose)
        links = [urljoin(f"/{address}", target) for target in targets]
        steps.append({"prose": words(prose), "links": links, "drawn": 'class="board"' in step})
    return steps


def sections_printed(html):
    return len(re.findall(r'<section [^>]*class="panel"', html))


def cards_to_print(html):
    return len(re.findall(r"<button [^>]*data-print", html))


def coached_games(html):
    return len(re.findall(r'<div class="task-view[^>]* data-game[ >]', html))


def default_rules(html):
    """What a form for a new game starts with."""
    typed = re.findall(r'<input name="([^"]+)" value="([^"]+)" data-option', html)
    questions = re.search('class="questions.*?</details>', html, re.DOTALL)[0]
    answers = re.findall(r'<input type="radio" name="([^"]+)" value="([^"]*)" checked', questions)
    numbers = re.findall(r'<input name="([^"]+)" value="([^"]+)" inputmode', questions)
    return dict(answers + numbers + typed)


# The pages, in a browser.


def numbers(text):
    return [int(digits) for digits in re.findall(r"\d+", text)]


def each(page, selector, attribute):
    return page.locator(selector).evaluate_all("(all, name) => all.map((one) => one.getAttribute(name))", attribute)


def hold_computers(page):
    """Computers and a match's clock wait while the page is hidden."""
    page.add_init_script("Object.defineProperty(document, 'hidden', { get: () => window.held ?? true })")


def assert_no_notice(page):
    notice = page.locator("#notice")
    assert notice.is_hidden(), notice.text_content()


def furigana_shown(page):
    return page.locator("rt:visible").count() > 0


def learners(page):
    """Their names, and the present one's."""
    names = page.locator("#learners [data-learner]")
    expect(names).not_to_have_count(0)
    return names.all_text_contents(), page.locator("#family [name=name]").input_value()


def _open_family(page):
    if not page.locator("#family[open]").count():
        page.locator("#family > summary").tap()


def become(page, name):
    _open_family(page)
    page.locator("#learners").get_by_role("button", name=name, exact=True).tap()


def bring_in(page, file, name):
    _open_family(page)
    page.locator("#import").set_input_files(file)
    expect(page.locator("#learners [data-learner]", has_text=name)).to_have_count(1)


def lessons_shown(page):
    """On a game's page: each lesson begun, as "done" or its number of tasks solved, and where Continue leads."""
    expect(page.locator("[data-lesson]:not([data-state])")).to_have_count(0)
    begun = {}
    for row in page.locator("[data-lesson]:not([data-state=new])").all():
        done = row.get_attribute("data-state") == "done"
        begun[row.get_attribute("data-lesson")] = "done" if done else min(numbers(row.locator(".state").text_content()))
    return {"begun": begun, "continue": page.locator(".continue").get_attribute("href").partition("learn/")[2]}


def puzzle_shown(page, puzzle=None):
    """Waits for that puzzle, or for any."""
    element = page.locator("#puzzle")
    expect(element).to_have_attribute("data-id", puzzle or re.compile("."))
    return {
        "id": element.get_attribute("data-id"),
        "theme": element.get_attribute("data-theme"),
        "hand": sorted(set(each(page, "#puzzle [data-piece]", "data-piece"))),
    }


def puzzle_board(page):
    return page.locator("#puzzle .board")


def type_answer(board, number):
    board.locator("input").fill(str(number))
    board.locator("input").press("Enter")


def verdict(page):
    reply = page.locator("#puzzle:not([aria-busy]) .reply:visible")
    return reply.get_attribute("data-tone")


def tallies(page):
    """By theme, for those tried: how many are solved, and how many missed."""
    found = {}
    for row in page.locator("[data-tally]").all():
        solved, missed = [*numbers(" ".join(row.locator("small > span").all_text_contents())), 0][::2]
        if solved or missed:
            found[row.get_attribute("data-tally")] = {"solved": solved, "missed": missed}
    return found


def worksheet_shown(page):
    page.locator("#paper:not([aria-busy]) #questions > li").first.wait_for()
    return {
        "puzzles": each(page, "#questions > li", "data-id"),
        "answers": page.locator("#answers > li:not(:empty)").count(),
        "codes": [numbers(code)[0] for code in page.locator(".code").all_text_contents()],
    }


def games_listed(page):
    return page.locator("#saved-games a").count()


def game_board(page):
    """Waits until a game is on the table. A refusal fails at once, with its reason."""
    game, refusal = page.locator("#game"), page.locator("#lobby .reply")
    expect(game.or_(refusal).locator("visible=true")).to_have_count(1)
    assert game.is_visible(), refusal.text_content()
    return game.locator(".board").first


def table_shown(page):
    """A seat's figures are its number of pieces, and in Fives its score."""
    board = game_board(page)
    seats = sorted(board.locator(".seat[data-seat]").all(), key=lambda seat: seat.get_attribute("data-seat"))
    moment = board.locator("input[type=range]")
    return {
        "players": [seat.locator(".name").text_content() for seat in seats],
        "figures": [sorted(numbers(" ".join(seat.locator(".count, .score b").all_text_contents()))) for seat in seats],
        "turn": next((at for at, seat in enumerate(seats) if "turn" in seat.get_attribute("class")), None),
        "hand": playing.hand_in(page.locator("#game")),
        "other hands shown": board.locator(".shown").count(),
        "hand number and limit": sorted(numbers(page.locator("#game .status").text_content())),
        "moment": int(moment.input_value()) if moment.count() else None,
    }


def _seats_offered(game):
    """A record that does not say who sits where has a form for it."""
    game.locator("button[data-op=play-on]").tap()
    game.locator(".aside form").wait_for()
    seats = ",".join(menu.input_value() for menu in game.locator(".aside [type=radio]:checked").all())
    game.locator(".aside .close").tap()
    return seats


def game_shown(page):
    """The table, with who sits where from its link, and the whole game from its download."""
    table, game = table_shown(page), page.locator("#game")
    menu = playing.open_menu(game)
    if menu.locator("#real-hands").is_visible():
        menu.locator("#real-hands").tap()
    linked = parse_qs(urlsplit(menu.locator(".sharing input").input_value()).fragment)
    with page.expect_download() as download:
        menu.locator("#download").tap()
    page.keyboard.press("Escape")
    seats = linked["seats"][0] if "seats" in linked else _seats_offered(game)
    return table | {"seats": seats, "replay": unordered(replay(download.value.path().read_text("utf-8")))}


def take_the_device(page, seat):
    playing.lift_curtain(page.locator("#game"), seat)


@contextmanager
def table_changing(page):
    summary = page.locator("#game .summary").first
    before = summary.text_content()
    yield
    expect(summary).not_to_have_text(before)


def leave_game(page):
    page.locator("#game .back").tap()
    page.wait_for_function("() => !location.hash")


def sheet_shown(page):
    """The table helper's players, each with a score or a deal size, and all else that it shows."""
    page.locator("main:not([data-busy], [data-showing=opening], [data-showing=waiting])").wait_for()
    sheet, heading = page.locator("#sheet"), page.locator(".pegging p, .round-number b")
    assert sheet.is_visible(), page.locator(".reply").text_content()
    return {
        "players": sheet.locator(".player bdi").all_text_contents(),
        "figures": [numbers(text)[0] for text in sheet.locator(".player b").all_text_contents()],
        "hand number and limit": sorted(numbers(" ".join(heading.all_text_contents()))[:2]),
        "ranking": [row.locator("th, td").all_text_contents() for row in sheet.locator("tbody tr").all()],
        "sum": numbers(" ".join(sheet.locator(".sum b").all_text_contents())),
        "chosen": each(page, "#sheet [aria-pressed=true]", "data-tap"),
        "clock": sheet.get_by_role("timer").all_text_contents(),
    }


def undo_on_sheet(page):
    page.locator("[data-tap=undo]").tap()


def redo_on_sheet(page):
    page.locator("[data-tap=redo]").tap()


def other_sheets(page):
    """What each of the helper's other games shows, oldest first. The last is left open."""
    history, shown = page.locator("[data-tap=history]"), []
    history.tap()
    page.locator("#history").wait_for()
    places = sorted(numbers(" ".join(each(page, "#history [data-tap^=open]", "data-tap"))))
    for place in places:
        if shown:
            history.tap()
        page.locator(f"[data-tap='open {place}']").tap()
        shown.append(sheet_shown(page))
    return shown


def settings_shown(page):
    """On Dobon's puzzle page, in Japanese."""
    html = page.locator("html:not(.respelling)")
    return {
        "reading": html.get_attribute("data-reading"),
        "four colours": "fourColours" in html.get_attribute("data-settings").split(),
        "sound": page.locator("button.sound").first.get_attribute("aria-pressed") == "true",
    }


def rule_sets_listed(page):
    """On the page of a table's own rules: each saved set's name, and the address of its card."""
    page.locator("#asking").wait_for()
    names = page.locator("#saved a").all_text_contents()
    return dict(zip(names, each(page, "#saved a", "href"), strict=True))


def rules_shown(page, name):
    """Waits for the card of that name. Returns its rules as lines for a course."""
    expect(page.locator("#showing h2")).to_have_text(name)
    page.locator("main[data-showing=showing]:not([data-busy])").wait_for()
    lines = page.locator("#for-teachers pre").text_content().splitlines()
    return {"name": name, "lines": sorted(lines)}


def form_shown(page):
    """On the play page, once a link's rules are chosen: the number of players, and every rule that applies."""
    page.locator(".rules-chooser:not([aria-busy])").wait_for()
    answers = ".rules-chooser :is([inputmode], :checked:not([name=set]))"
    fields = page.locator(f"#new-game [data-option]:not(:disabled), {answers}")
    whole_set = json.loads(
        page.locator(".sets :checked").get_attribute("data-rules")
    )  # With those that need no asking.
    return whole_set["options"] | dict(fields.evaluate_all("all => all.map(({ name, value }) => [name, value])"))


def position_shown(page):
    """The first player's hand and moves."""
    play_on = page.locator("#play-on[aria-disabled=false]")
    report = unordered(replay(play_on.get_attribute("data-practise")))
    first = next(iter(report["hands"]))
    return {"hand": report["hands"][first], "legal": report["legal"][first]}


def work_shown(page, name):
    """The list of set work, once that pupil has tapped her name: its title, and her mark for each item."""
    page.locator("#pupils button", has_text=name).tap()
    return {"title": page.locator("#overview h2").text_content(), "marks": each(page, "#overview .mark", "data-sign")}


def give_name(page, name):
    page.locator("#overview [name=name]").fill(name)
    page.locator("#go").tap()
    page.locator("#doing").wait_for()


def puzzle_in_work(page, at):
    """Goes from one puzzle, by way of the list, to the item of that number. Returns its board."""
    page.locator("#list").tap()
    page.locator("#overview ol a").nth(int(at) - 1).tap()
    expect(page.locator("#nth")).to_have_text(re.compile(f"^{at} "))
    return puzzle_board(page)


def work_items(link):
    """What a link to set work holds: each lesson's name, each puzzle's id, and `o` for the teacher's own."""
    body = parse_qs(urlsplit(link).fragment)["work"][0].split(".")[2]
    work = json.loads(zlib.decompress(urlsafe_b64decode(f"{body}=="), wbits=-zlib.MAX_WBITS))
    return [item if item[0] != "o" else "o" for item in work["items"]]


def draft_shown(page):
    """The teacher's list."""
    page.locator("#items li").first.wait_for()
    link = page.locator(".share-box input").input_value()
    return {"title": page.locator("[name=title]").input_value(), "items": work_items(link)}


def card_shown(page):
    card = page.locator("#result-card")
    card.wait_for()
    parts = {part: card.locator(f".{part}").first.text_content() for part in ("pupil", "of-work")}
    return parts | {"marks": card.locator(".marks b").all_text_contents()}


def results_shown(page):
    """Each pupil's name and marks, in no order."""
    page.locator("#tables tbody tr").first.wait_for()
    rows = page.locator("#tables tbody tr").all()
    cells = [(row.locator("th bdi").text_content(), row.locator("td").all_text_contents()) for row in rows]
    return sorted([name, "".join(cell for cell in row if cell in ("–", "△", "○", "◎"))] for name, row in cells)
