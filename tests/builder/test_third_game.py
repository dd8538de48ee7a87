"""A game is its own folders and one line in the registry. tests/third_game/ has the folders of a tiny one."""

import json
import os
import posixpath
import re
import shutil
import subprocess
import sys

import pytest

from support import ROOT

# The pages as `asobikata build` makes them, without the wait for Python to be compiled for the browser.
BUILD = """
import json, sys
from pathlib import Path
from asobikata_site import pages, runtime
from asobikata_site.course.load import load
from asobikata_site.pages.site import Python

content = load(Path(sys.argv[1]))
assert not content.faults, content.faults
files = pages.make(content, Python({}, {}, {}, runtime.vendor_files(lambda _: None), []))
wanted = [name for name in files if name.endswith("index.html") or "/replies-" in name]
print(json.dumps({name: files[name].decode() for name in wanted}))
"""
# Aki tries each button of her board until one is taken, and the computer plays for Ben.
PLAY = """
import json, re
from asobikata.worker import Job

screen, lines = {"revision": 0}, []

def ask(op, **details):
    global screen, lines
    usual = {"game": "climb", "language": "en", "session": "s", "seed": 7, "seconds": 0, "chance": 1, "arg": ""}
    usual |= {"log": False, "menu": False, "room": 1.5, "revision": screen["revision"]}
    job = Job(json.dumps({**usual, "op": f"play.{op}", **details}))
    while not (text := job.work()):
        pass
    reply, before = json.loads(text), lines
    if "saved" in reply:
        screen, lines = reply, lines[: reply["record"]["keep"]] + reply["record"]["add"]
    return lines != before

form = {"names": ["Aki", "Ben"], "seats": ["person", "easy"], "options": {"order": "down"}, "first": None}
ask("new", form={**form, "pace": "calm", "secret": False, "learning": False})
while ask("tick") or any(ask("move", arg=move) for move in re.findall('data-move="([^"]+)"', screen["board"])):
    pass
print(json.dumps({"record": "\\n".join(lines), "board": screen["board"]}))
"""


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """Runs Python in a copy of the project to which the game has been added, and returns the JSON that it prints."""
    project = tmp_path_factory.mktemp("project")
    for folder in ("engine", "builder", "templates", "site"):
        shutil.copytree(ROOT / folder, project / folder)
    shutil.copy(ROOT / "LICENSE", project)

    def add(source, target):
        assert not os.path.lexists(target), f"The game would replace {target}"
        shutil.copy(source, target)

    shutil.copytree(ROOT / "tests/third_game", project, dirs_exist_ok=True, copy_function=add)
    registry = project / "engine/asobikata/games/__init__.py"
    text, edits = re.subn(r"(?m)^(NAMES = \(.*?)\)", r'\1, "climb")', registry.read_text("utf-8"))
    assert edits == 1
    registry.write_text(text, "utf-8")
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(project / "engine"), str(project / "builder")])}

    def run(*arguments):
        command = [sys.executable, *arguments]
        done = subprocess.run(command, cwd=project, env=environment, capture_output=True, encoding="utf-8", check=False)
        assert done.returncode == 0, done.stdout + done.stderr
        return json.loads(done.stdout.splitlines()[-1])

    return run


@pytest.fixture(scope="module")
def site(python, tmp_path_factory):
    course = tmp_path_factory.mktemp("course")
    (course / "course.txt").write_text("title: Numbers\nlanguages: en\nclimb: all\n", "utf-8")
    return python("-c", BUILD, course)


def test_its_lesson_is_built_with_a_task_and_a_coached_game(site):
    lesson = site["en/climb/learn/beating/index.html"]
    assert 'beats the <b class="number">5</b>. You hold 2 pieces.' in lesson
    assert set(re.findall(' data-move="([^"]+)"', lesson)) == {"n2", "n7", "pass"}
    assert "The number to beat is 7." in lesson
    assert "That does not beat the table." in site[re.search('data-replies="([^"]+)"', lesson)[1]]
    assert "Be the first to run out.</strong>" in lesson


def test_the_pages_of_the_parts_that_it_lacks_are_left_out_and_never_linked_to(site):
    pages = {name.removesuffix("index.html") for name in site if name.endswith("index.html")}
    own = {page.removeprefix("en/climb/") for page in pages if page.startswith("en/climb/")}
    for_learners = {"", "learn/beating/", "rules/", "play/", "progress/", "our-rules/"}
    assert own == for_learners | {"work/", "work/new/", "write/", "write/lesson/"}
    for page in pages:
        links = re.findall(r'<a [^>]*href="([^":#?]*/)["#?]', site[f"{page}index.html"])
        assert {posixpath.normpath(page + link) + "/" for link in links} <= pages, page


def test_a_hand_is_played_through_the_worker_and_its_record_replays(python, tmp_path):
    played = python("-c", PLAY)
    assert "order: down" in played["record"]
    (tmp_path / "record.txt").write_text(played["record"].replace("game: climb", "game: クライム"), "utf-8")
    report = python("-c", "from asobikata_site.cli import main; main()", "replay", "--json", tmp_path / "record.txt")
    assert report["over"]
    assert {move["player"] for move in report["moves"]} == {"Aki", "Ben"}
    (result,) = report["results"]
    assert report["hands"][result["winner"]] == []
    assert 'class="outcome"' in played["board"]
