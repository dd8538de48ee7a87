"""How `make test` comes by a Chromium, with every program that it calls replaced by one that takes notes."""

import os
import shutil
import subprocess

import pytest

from support import ROOT

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Windows has plain commands in place of make.")
NO_DOWNLOAD = "exit 1"
DOWNLOAD = 'case "$*" in *"playwright install "*) : > downloaded ;; *) test -e downloaded ;; esac'


def get_chromium(folder, programs, **settings):
    """Its exit status, the calls that it made, and its complaint."""
    (folder / "calls").touch()
    for name, script in {"id": "echo 0", **programs}.items():
        (folder / name).write_text(f'#!/bin/sh\necho "{name} $*" >> calls\n{script}\n')
        (folder / name).chmod(0o755)
    (folder / "env").symlink_to(shutil.which("env"))
    command = [shutil.which("sh"), ROOT / ".ci/get-chromium", "python"]
    done = subprocess.run(command, cwd=folder, env={"PATH": str(folder), **settings}, capture_output=True, text=True)
    return done.returncode, (folder / "calls").read_text(), done.stderr


def test_one_on_path_is_used(tmp_path):
    assert get_chromium(tmp_path, {"chromium": ""}) == (0, "", "")


def test_a_wrong_setting_is_reported_and_not_passed_over(tmp_path):
    status, calls, said = get_chromium(tmp_path, {"chromium": ""}, ASOBIKATA_CHROMIUM="/no/chrome")
    assert (status, calls) == (1, "")
    assert "ASOBIKATA_CHROMIUM is /no/chrome" in said


def test_playwrights_own_comes_before_the_systems(tmp_path):
    status, calls, _ = get_chromium(tmp_path, {"python": DOWNLOAD, "apt-get": ""})
    assert status == 0
    assert "playwright install" in calls
    assert "apt-get" not in calls


def test_debians_is_installed_when_the_download_fails(tmp_path):
    status, calls, _ = get_chromium(tmp_path, {"python": NO_DOWNLOAD, "apt-get": ""})
    assert status == 0
    assert {"apt-get", "install", "chromium-headless-shell"} <= set(calls.splitlines()[-1].split())


@pytest.mark.parametrize("apt", [{}, {"apt-get": "exit 100"}])
def test_with_no_way_to_get_one_it_says_what_to_do(tmp_path, apt):
    status, _, said = get_chromium(tmp_path, {"python": NO_DOWNLOAD, **apt})
    assert status == 1
    assert "set ASOBIKATA_CHROMIUM" in said
