"""The `build` and `serve` commands, and what they make."""

import gzip
import json
import os
import posixpath
import re
import shutil
import subprocess
import sys
import time
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit
from urllib.request import urlopen

import pytest

from asobikata_site.cli import main
from asobikata_site.commands import output
from asobikata_site.course import load
from asobikata_site.errors import BuildError
from support import ROOT

LESSON = "---\ntitle: Mine\n---\n## One\nFirst words.\n```play\nposition: 5-5\nhand You: 5-0\n```\n"


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags = []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    out = tmp_path_factory.mktemp("built") / "site"
    subprocess.run([sys.executable, ROOT / "build.py", "--out", out], check=True)
    return {path.relative_to(out).as_posix(): path.read_bytes() for path in out.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def pages(built):
    return {name: Page(data.decode()).tags for name, data in built.items() if name.endswith("index.html")}


@pytest.fixture
def course(tmp_path):
    (tmp_path / "course/lessons/fives").mkdir(parents=True)
    (tmp_path / "course/course.txt").write_text("title: Year 3\nlanguages: en\n")
    (tmp_path / "course/lessons/fives/mine.md").write_text(LESSON)
    return tmp_path / "course"


def target(page, address):
    path = posixpath.normpath(posixpath.join(posixpath.dirname(page), unquote(urlsplit(address).path)))
    return path if posixpath.splitext(path)[1] else f"{path}/index.html".removeprefix("./")


def test_the_promised_addresses_exist(built):
    places = [
        "",
        *(
            f"{game}/{page}"
            for game in ("fives", "dobon")
            for page in ("", "puzzles/", "play/", "rules/", "guide/", "table/")
        ),
    ]
    places += ["fives/learn/spinner-example/", "dobon/learn/hideki-and-naoki/"]
    assert {f"{language}/{place}index.html" for language in ("ja", "en") for place in places} <= built.keys()


def test_every_link_is_relative_and_leads_somewhere(built, pages):
    for name, tags in pages.items():
        places = {"", *(attrs.get(key) for _, attrs in tags for key in ("id", "data-tally"))}
        if "/write/" in name:  # These need scripts anyway, and fetch all of their shapes.
            [shapes] = [attrs["data-shapes"] for tag, attrs in tags if tag == "main"]
            places |= {attrs.get("id") for _, attrs in Page(json.loads(built[shapes])).tags}
        for tag, attrs in tags:
            address = attrs.get("href") or attrs.get("src") or "#"
            if address.startswith("#"):
                assert address[1:] in places, (name, address)
            elif tag != "a" or not address.startswith("https://"):
                assert target(name, address) in built, (name, address)


def test_every_page_has_a_strict_policy_and_nothing_inline(pages):
    for name, tags in pages.items():
        [policy] = [attrs["content"] for _, attrs in tags if attrs.get("http-equiv") == "Content-Security-Policy"]
        assert policy.startswith("default-src 'self';") and not re.search("unsafe-inline|'unsafe-eval|http", policy)
        for tag, attrs in tags:
            assert tag != "style" and (tag != "script" or "src" in attrs), name
            assert not any(key == "style" or key.startswith("on") for key in attrs), name


def test_no_page_has_an_id_twice(pages):
    for name, tags in pages.items():
        ids = [attrs["id"] for _, attrs in tags if "id" in attrs]
        assert [each for each in set(ids) if ids.count(each) > 1] == [], name


def test_a_lesson_with_its_replies_styles_and_scripts_is_within_80_kb(built, pages):
    for name, tags in pages.items():
        if "/learn/" in name:
            addresses = [
                attrs.get("href") or attrs["src"]
                for tag, attrs in tags
                if tag == "script" or attrs.get("rel") in ("stylesheet", "modulepreload")
            ]
            replies = next(attrs["data-replies"] for tag, attrs in tags if tag == "main")
            files = {name, unquote(replies), *(target(name, address) for address in addresses)}
            assert sum(len(gzip.compress(built[file], 6)) for file in files) <= 80_000, name


def test_the_site_is_within_25_mb_and_each_lesson_page_within_250_kb(built):
    assert sum(map(len, built.values())) <= 25_000_000
    assert max(len(data) for name, data in built.items() if "/learn/" in name) <= 250_000


def test_a_new_course_is_within_12_mb(tmp_path):
    assert main(["new", str(tmp_path / "course")]) == 0
    assert main(["build", "--content", str(tmp_path / "course"), "--out", str(tmp_path / "out")]) == 0
    assert sum(path.stat().st_size for path in (tmp_path / "out").rglob("*") if path.is_file()) <= 12_000_000


def test_a_build_plays_again_only_the_lesson_that_has_changed(course, tmp_path, monkeypatch):
    played, play = [], load.play_lesson
    monkeypatch.setattr(load, "play_lesson", lambda lesson, *rest: [played.append(lesson.slug), play(lesson, *rest)])
    (course / "lessons/fives/other.md").write_text(LESSON)

    def build():
        played.clear()
        assert main(["build", "--content", str(course), "--out", str(tmp_path / "out")]) == 0
        return {path: path.read_bytes() for path in (tmp_path / "out").rglob("*") if path.is_file()}

    first = build()
    assert {"mine", "other"} <= set(played)
    assert build() == first and played == []
    (course / "lessons/fives/mine.md").write_text(LESSON.replace("First", "Second"))
    assert b"Second words" in build()[tmp_path / "out/en/fives/learn/mine/index.html"] and played == ["mine"]


def test_a_failed_build_leaves_the_previous_one_whole(course, tmp_path, capsys):
    command = ["build", "--content", str(course), "--out", str(tmp_path / "out")]
    assert main(command) == 0
    before = {path: path.read_bytes() for path in (tmp_path / "out").rglob("*") if path.is_file()}
    assert not (tmp_path / "out/ja").exists() and not (tmp_path / "out/en/dobon").exists()
    (course / "lessons/fives/mine.md").write_text(LESSON.replace("5-0", "5-9"))
    assert main(command) == 1
    assert "mine.md:8: error" in capsys.readouterr().out
    assert {path: path.read_bytes() for path in (tmp_path / "out").rglob("*") if path.is_file()} == before


def test_so_does_a_full_disk(tmp_path, monkeypatch):
    output.write({"a/index.html": b"old"}, tmp_path / "out")

    def full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", full)
    with pytest.raises(BuildError, match="No space left"):
        output.write({"b/index.html": b"new"}, tmp_path / "out")
    assert (tmp_path / "out/a/index.html").read_bytes() == b"old"
    assert [path.name for path in tmp_path.iterdir()] == ["out"]


def test_only_what_a_build_made_is_ever_removed(tmp_path):
    output.write({"old.html": b""}, tmp_path / "out")
    output.write({"new.html": b""}, tmp_path / "out")
    assert not (tmp_path / "out/old.html").exists()
    (tmp_path / "out/essay.txt").write_text("mine")
    for folder in (tmp_path / "out", tmp_path):
        with pytest.raises(BuildError, match="which no build made"):
            output.write({"newer.html": b""}, folder)
    assert (tmp_path / "out/essay.txt").read_text() == "mine"


def test_without_its_packages_the_build_says_what_to_do(tmp_path):
    run = subprocess.run(
        [sys.executable, "-S", ROOT / "build.py", "--out", tmp_path / "out"], capture_output=True, text=True
    )
    assert run.returncode == 1
    assert "pip install" in run.stderr and "Traceback" not in run.stderr


def test_serve_follows_lessons_and_wordings_and_keeps_the_last_sound_site(course, tmp_path_factory):
    engine = shutil.copytree(ROOT / "engine", tmp_path_factory.mktemp("copy") / "engine")
    lesson, wordings = course / "lessons/fives/mine.md", engine / "asobikata/words/en.json"
    settings = {**os.environ, "PYTHONPATH": str(engine)}
    command = [sys.executable, "-c", "from asobikata_site.cli import main; main()", "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=course, env=settings, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = next(
                found[0] for line in server.stdout if (found := re.search(r"http://127\.0\.0\.1:\d+/\w+/", line))
            )

            def get(path):
                with urlopen(address + path) as response:
                    return response.read().decode()

            def save(file, text, path, wanted):
                file.write_text(text, "utf-8")
                for _ in range(600):
                    if wanted in get(path):
                        return
                    time.sleep(0.1)
                pytest.fail(f"{path} never showed {wanted}")

            assert "First words" in get("en/fives/learn/mine/")
            save(lesson, LESSON.replace("First", "Second"), "en/fives/learn/mine/", "Second words")
            assert f'data-built="{get("live.txt").strip()}"' in get("en/fives/learn/mine/")
            changed = wordings.read_text("utf-8").replace("Try it from here", "Have a go")
            save(wordings, changed[:-3], "live.txt", "en.json cannot be read")
            save(wordings, changed, "en/fives/learn/mine/", "Have a go")
            save(lesson, LESSON.replace("5-0", "5-9"), "live.txt", "mine.md:8")
            assert "Second words" in get("en/fives/learn/mine/")
        finally:
            server.terminate()
