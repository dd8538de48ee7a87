"""A lesson, a live move, a puzzle and an offline reload, in WebKitGTK and Firefox."""

import os
import shutil
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import ActionChains
from selenium.webdriver.support.wait import WebDriverWait

from asobikata.worker.links import pack
from asobikata_site.cli import main
from support.browsing import DOUBLE_TAP_SECONDS

TEXT = "return document.querySelector('#text').shadowRoot.textContent"
LESSON = "en/fives/learn/first-score/"
GAME = "game: fives\nplayers: Aki, Ben\nposition: 5-5\nhand Aki: 5-0 6-3\nhand Ben: 2-2 4-4\n"
PUZZLE = (
    "puzzle: best-score\ngame: fives\nplayers: Aki, Ben\nposition: 5-5, 5-0 left, 5-4 right\nhand Aki: 6-0 1-0 4-2\n"
)


class Host(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.server.is_up:
            super().do_GET()

    def log_message(self, *args):
        pass


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.fail(f"{names[0]} is not on PATH.")


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program("WebKitWebDriver")))


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    course, built = tmp_path_factory.mktemp("course"), tmp_path_factory.mktemp("built")
    assert main(["new", str(course)]) == 0
    (course / "puzzles").mkdir()
    (course / "puzzles/one.txt").write_text(PUZZLE)
    with (course / "course.txt").open("a", encoding="utf-8") as settings:
        settings.write("puzzles: own\n")
    assert main(["build", "--content", str(course), "--out", str(built)]) == 0
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=built)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


class Visitor:
    def __init__(self, driver, host):
        self.driver, self.site = driver, f"http://127.0.0.1:{host.server_port}/"

    def open(self, path):
        self.driver.get(self.site + path)

    def see(self, selector, text=""):
        def shown(driver):
            found = driver.find_elements("css selector", selector)
            return next((each for each in found if each.is_displayed() and text in each.text), None)

        return WebDriverWait(self.driver, 120, 0.2, [StaleElementReferenceException]).until(shown, selector)

    def press(self, *selectors):
        for selector in selectors:
            time.sleep(DOUBLE_TAP_SECONDS)
            self.see(selector).click()

    def do_the_lesson(self):
        self.see(".lesson.ready")
        self.press("#next", "#step-2 [data-open='2-0']", "#step-2 button[data-end=left]")
        self.see("#step-2 .reply", "Well done")

    def make_a_live_move(self):
        self.open(f"en/fives/play/#record={pack(GAME)}&seats=person,easy")
        self.press("[data-op=play-on]", "#game [data-open='5-0']", "#game button[data-move='5-0 left']")
        self.see("#game .sum", "= 10")


@pytest.fixture(scope="module", params=[webkit, firefox])
def visitor(request, host):
    os.environ["SE_AVOID_STATS"] = os.environ["SE_OFFLINE"] = "true"
    host.is_up = True
    with request.param() as driver:
        driver.set_window_size(500, 850)
        yield Visitor(driver, host)


def test_a_lesson(visitor):
    visitor.open(LESSON)
    visitor.do_the_lesson()


def test_a_live_move(visitor):
    visitor.make_a_live_move()


def test_a_puzzle(visitor):
    visitor.open("en/fives/puzzles/")
    visitor.press("#puzzle [data-open='6-0']", "#puzzle button[data-move='6-0 left']")
    visitor.see("#puzzle .reply[data-tone=right]")


def test_the_editor(visitor):
    visitor.open("en/fives/write/")
    visitor.press("[data-source=example]")
    visitor.see("#state", "No errors")
    visitor.press("[data-tool=say]")
    WebDriverWait(visitor.driver, 60).until(lambda driver: "what the teacher says" in driver.execute_script(TEXT))
    ActionChains(visitor.driver).send_keys("Hello").perform()
    visitor.press(".tabs [data-tab=preview]")
    visitor.driver.switch_to.frame(0)
    try:
        visitor.see(".beat.current", "Hello")
    finally:
        visitor.driver.switch_to.default_content()


def test_an_offline_reload(visitor, host):
    visitor.open("en/fives/play/")
    visitor.see("html[data-offline=games]")
    visitor.open(f"{LESSON}#step-1")
    host.is_up = False
    # Firefox's driver would force its own reload past the service worker.
    visitor.driver.execute_script("document.body.id = 'before'; location.reload()")
    visitor.see("body:not(#before)")
    visitor.do_the_lesson()
    visitor.make_a_live_move()
