"""Fetching and caching, against an npm of the tests' own."""

import base64
import hashlib
import io
import os
import sys
import tarfile
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from asobikata_site.errors import BuildError
from asobikata_site.runtime import cache
from asobikata_site.runtime.packages import Package, fetch

FILES = {"dist/tiles.js": b"export default 28;"}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("ASOBIKATA_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def npm(tmp_path, monkeypatch):
    """Leaves nothing on PATH but, once called, an npm that runs the given Python."""
    monkeypatch.setenv("PATH", str(tmp_path))

    def install(code):
        (tmp_path / "fake.py").write_text(code)
        command = f'"{sys.executable}" "{tmp_path / "fake.py"}"'
        (tmp_path / "npm.cmd").write_text(f"@{command} %*")
        (tmp_path / "npm").write_text(f'#!/bin/sh\nexec {command} "$@"')
        (tmp_path / "npm").chmod(0o755)

    return install


@pytest.fixture
def package(npm):
    tarball = io.BytesIO()
    with tarfile.open(fileobj=tarball, mode="w:gz") as archive:
        for name, content in {**FILES, "README.md": b"Not wanted."}.items():
            member = tarfile.TarInfo(f"package/{name}")
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    npm(f"import sys; assert 'tiles@1.0.0' in sys.argv; open('tiles-1.0.0.tgz', 'wb').write({tarball.getvalue()})")
    digest = base64.b64encode(hashlib.sha512(tarball.getvalue()).digest()).decode()
    return Package("tiles", "1.0.0", f"sha512-{digest}", tuple(FILES))


OFFLINE = "import sys; sys.exit('npm error code ENOTFOUND')"


def test_a_second_build_needs_no_network_and_says_nothing(package, npm):
    said = []
    assert fetch(package, said.append) == FILES
    npm(OFFLINE)
    assert fetch(package, said.append) == FILES
    assert said == ["Downloading tiles@1.0.0 with npm (only this once)"]


def test_no_npm(npm):
    with pytest.raises(BuildError, match=r"(?s)npm is needed.*Install Node\.js"):
        fetch(Package("tiles", "1.0.0", "", ()), print)


def test_no_network(package, npm, folder):
    npm(OFFLINE)
    with pytest.raises(BuildError, match=r"(?s)could not download tiles@1\.0\.0.*ENOTFOUND.*Check the network"):
        fetch(package, print)
    assert list(folder.iterdir()) == []


def test_a_download_that_is_not_the_pinned_one_is_not_kept(package, folder):
    with pytest.raises(BuildError, match="failed its integrity check"):
        fetch(package._replace(integrity="sha512-other"), print)
    assert list(folder.iterdir()) == []


@pytest.mark.parametrize("damage", [lambda entry: b"", lambda entry: entry[:-9], lambda e: e.replace(b"28", b"29")])
def test_a_damaged_entry_is_replaced_and_never_used(package, npm, folder, damage):
    fetch(package, print)
    [entry] = folder.iterdir()
    whole = entry.read_bytes()
    entry.write_bytes(damage(whole))
    said = []
    assert fetch(package, said.append) == FILES
    assert f"{entry} is damaged" in said[0]
    assert entry.read_bytes() == whole

    entry.write_bytes(damage(whole))
    npm(OFFLINE)
    with pytest.raises(BuildError, match="Check the network"):
        fetch(package, print)


def test_a_cache_that_cannot_be_written_is_named_before_any_work(folder):
    folder.write_text("A file is in the way.")
    with pytest.raises(BuildError, match=r"(?s)Cannot use the cache folder.*ASOBIKATA_CACHE"):
        cache.cached("tiles", 1, pytest.fail, print)


def test_an_interruption_leaves_nothing(folder):
    def interrupted():
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cache.cached("tiles", 1, interrupted, print)
    assert list(folder.iterdir()) == []


def test_builds_at_the_same_time_leave_one_whole_entry(folder):
    together = Barrier(6)

    def make():
        together.wait(30)
        return FILES

    with ThreadPoolExecutor(6) as builds:
        assert list(builds.map(lambda _: cache.cached("tiles", 1, make, print), range(6))) == [FILES] * 6
    assert len(list(folder.iterdir())) == 1
    assert cache.cached("tiles", 1, pytest.fail, pytest.fail) == FILES


def test_only_the_least_used_entries_of_a_kind_are_pruned(folder):
    cache.cached("cards", 1, lambda: FILES, print)
    (folder / "tiles-notes.entry").write_text("Not the builder's.")
    for edit in range(cache.KEPT + 5):
        for entry in folder.iterdir():
            os.utime(entry, (0, entry.stat().st_mtime - 10))
        cache.cached("tiles", edit, lambda: FILES, print)
        cache.cached("tiles", 0, pytest.fail, print)
    assert len(list(folder.iterdir())) == cache.KEPT + 2
    assert cache.cached("cards", 1, pytest.fail, print) == FILES
    assert cache.cached("tiles", 1, dict, print) == {}
