import base64
import hashlib
import json
import lzma
import os
import re
import shutil
import struct
import subprocess
import sys
from urllib.parse import unquote, urljoin, urlsplit
from xml.etree import ElementTree

import pytest

from asobikata_site import pages
from asobikata_site.commands.new import new
from asobikata_site.course.load import load
from asobikata_site.pages.site import fetch_python
from support import ROOT

ADDRESS = "https://example.org/a&b/ゲーム/"
BASE = "/a&b/ゲーム/"


@pytest.fixture(scope="module")
def make(tmp_path_factory):
    course = tmp_path_factory.mktemp("course")
    new(course)
    for path in list(course.glob("lessons/fives/*")):
        shutil.copy(path, path.with_name(path.name.replace("first-score", "得点")))
    with (course / "course.txt").open("a", encoding="utf-8") as settings:
        settings.write('fives: 得点\ntitle en: Tom & "Jerry"\n')
    content, python = load(course), fetch_python(print)
    assert not content.faults
    return lambda *how, **options: pages.make(content, python, *how, **options)


@pytest.fixture(scope="module")
def unknown(make):
    return make()


@pytest.fixture(scope="module")
def known(make):
    return make(ADDRESS)


def links(page):
    return [link.replace("&amp;", "&") for link in re.findall(r'(?:href|src)="([^"]*)"', page.decode())]


def file_at(address):
    path = unquote(urlsplit(address).path)
    assert path.startswith(BASE)
    return path.removeprefix(BASE) + ("index.html" if path.endswith("/") else "")


def test_the_address_changes_only_what_is_for_hosts_and_search_engines(known, unknown):
    def without_alternates(files):
        kept = {name: data for name, data in files.items() if not name.startswith("offline/")}
        return {name: re.sub(rb'<link rel="alternate".*\n', b"", data) for name, data in kept.items()}

    one, other = without_alternates(known), without_alternates(unknown)
    changed = {name for name in one | other if one.get(name) != other.get(name)}
    assert changed == {"404.html", "sitemap.xml", "service-worker.js"}
    assert "sitemap.xml" not in unknown
    assert b'rel="alternate"' not in unknown["en/index.html"]


def test_the_404_page_leads_into_the_site_from_any_depth(known):
    found = {file_at(urljoin(f"{ADDRESS}no/such/page/", link)) for link in links(known["404.html"])}
    assert {"en/index.html", "ja/index.html", "ja/fives/index.html"} <= found <= known.keys()
    assert any(name.endswith("every-page.css") for name in found)


def test_with_no_address_the_404_page_loads_nothing(unknown):
    assert set(links(unknown["404.html"])) == {"data:,", "./", "../"}
    assert not re.search(rb"<script|<style|style=", unknown["404.html"])


def test_the_sitemap_has_every_page_with_its_other_language(known):
    listed = set()
    for url in ElementTree.fromstring(known["sitemap.xml"]):
        assert url[0].text.startswith("https://example.org/")
        assert url[0].text.isascii()
        listed.add(name := file_at(url[0].text))
        assert [file_at(link.get("href")) for link in url[1:]] == [f"en/{name[3:]}", f"ja/{name[3:]}"]
    assert listed == {name for name in known if name.endswith("/index.html")}
    assert "ja/fives/learn/得点/index.html" in listed


def test_every_page_names_itself_in_each_language(known):
    for name in (name for name in known if name.endswith("/index.html")):
        alternates = re.findall(r'<link rel="alternate" hreflang="(\w\w)" href="([^"]*)"', known[name].decode())
        found = {code: file_at(link) for code, link in alternates if link.startswith("https://example.org/")}
        assert found == {"en": f"en/{name[3:]}", "ja": f"ja/{name[3:]}"}


def test_the_manifests_make_one_app_with_real_icons(known):
    for language, title in (("en", 'Tom & "Jerry"'), ("ja", "わたしのコース")):
        here = f"{ADDRESS}{language}/manifest.webmanifest"
        manifest = json.loads(known[file_at(here)])
        assert manifest["name"] == title
        assert urljoin(here, manifest["start_url"]) == urljoin(here, manifest["scope"]) == ADDRESS
        assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
        for icon in manifest["icons"]:
            png = known[file_at(urljoin(here, icon["src"]))]
            assert "{}x{}".format(*struct.unpack(">II", png[16:24])) == icon["sizes"]


def test_the_service_worker_lists_every_file_with_its_hash(known):
    worker = known["service-worker.js"].decode()
    version, _ = json.JSONDecoder().raw_decode(worker, worker.index('{"name":"'))
    saved = {}
    for group, files in version["groups"].items():
        for file in files:
            data = known[file["path"]]
            assert base64.b64decode(file["hash"]) == hashlib.sha256(data).digest()[:12]
            saved[file["path"]] = group
            texts = json.loads(lzma.decompress(data)) if "holds" in file else {}
            assert list(texts) == file.get("holds", [])
            for path, text in texts.items():
                filled = re.sub("\0(\\w+)\0", lambda blank: version["blanks"][blank[1]], text)
                assert filled == known[file_at(BASE + path)].decode()
                saved[file_at(BASE + path)] = group
    assert known.keys() - saved.keys() == {"sitemap.xml", ".nojekyll", "service-worker.js"}
    for group, start in {"games": "(runtime-|engine-|puzzles/)", "ja": "(offline/|font-)?ja[/-]"}.items():
        assert {name for name in saved if saved[name] == group} == {name for name in known if re.match(start, name)}


def test_an_edit_to_a_script_changes_no_archive_of_pages(tmp_path):
    new(tmp_path)
    content, python = load(tmp_path), fetch_python(print)
    vendor = python.vendor | {"morphdom.js": python.vendor["morphdom.js"] + b"window.edited = 1;"}
    before, after = (pages.make(content, each) for each in (python, python._replace(vendor=vendor)))
    (changed,) = (name for name in after.keys() - before.keys() if name.startswith("offline/"))
    assert changed.startswith("offline/scripts-")


def test_a_preview_has_no_service_worker(make):
    files = make(ADDRESS, live="1")
    assert "service-worker.js" not in files
    assert not [name for name in files if name.endswith(".html") and b"/offline.js" in files[name]]


def test_the_credits_give_notices_and_terms_in_full(known):
    credits = known["ja/credits/index.html"].decode()
    for words in ("Mozilla Public License Version 2.0", "PYTHON SOFTWARE FOUNDATION LICENSE", "Emscripten authors"):
        assert words in credits
    assert credits.count("Permission is hereby granted") >= credits.count("(MIT)") >= 10
    assert "&lt;year&gt;" not in credits


@pytest.mark.slow
def test_two_builds_agree_in_every_byte_from_another_folder_and_hash_seed(tmp_path):
    copy = tmp_path / "another folder"
    for name in ("engine", "builder", "templates", "site"):
        shutil.copytree(ROOT / name, copy / name, copy_function=shutil.copy)  # With new dates.
    shutil.copy(ROOT / "LICENSE", copy)
    built = []
    for seed, (root, zone) in enumerate([(ROOT, "UTC"), (copy, "Asia/Tokyo")], 1):
        out = tmp_path / str(seed)
        path = os.pathsep.join(str(root / name) for name in ("engine", "builder"))
        code = f"import asobikata_site.cli as c; assert c.__file__.startswith({str(root)!r}); exit(c.main())"
        subprocess.run(
            [sys.executable, "-c", code, "build", "--out", out, "--url", ADDRESS],
            cwd=root,
            env={**os.environ, "PYTHONHASHSEED": str(seed), "PYTHONPATH": path, "TZ": zone},
            check=True,
        )
        built.append({file.relative_to(out): file.read_bytes() for file in out.rglob("*") if file.is_file()})
    first, second = built
    assert len(first) > 50
    assert [name for name in first | second if first.get(name) != second.get(name)] == []
