"""The type checkers see across the seams: into a game's parts, and from Python to JavaScript."""

import subprocess
import sys

import pytest

from support import ROOT

ENGINE = ROOT / "engine/asobikata"
# In a file: what to replace, with what, and what the type checker must then say.
PLANTED = {
    "games/fives/bots/__init__.py": ("def weigh(view: View,", "def weigh(seat: int, view: View,", "def weigh"),
    "games/dobon/options.py": ("CLOCK_SETS", "CLOCK_HEADER", "CLOCK_SETS"),
    "worker/session/session.py": ("match.state.live", "match.state.livee", 'no attribute "livee"'),
    "games/dobon/describe.py": ('action == "pass"', 'action == "pas"', "Literal['pas']"),
}


@pytest.mark.slow
def test_planted_faults_are_found(tmp_path):
    shadows = []
    for at, (name, (sound, faulty, _)) in enumerate(PLANTED.items()):
        source = (ENGINE / name).read_text("utf-8")
        assert sound in source, name
        (tmp_path / f"{at}.py").write_text(source.replace(sound, faulty), "utf-8")
        shadows += ["--shadow-file", (ENGINE / name).relative_to(ROOT), tmp_path / f"{at}.py"]
    command = [sys.executable, "-m", "mypy", "--cache-dir", tmp_path / "cache", *shadows, "engine"]
    said = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=False).stdout
    assert [message for *_, message in PLANTED.values() if message not in said] == [], said


def test_javascript_has_the_types_of_the_protocol():
    written = subprocess.check_output([sys.executable, ROOT / ".ci/write-protocol.py"], encoding="utf-8")
    assert (ROOT / "site/js/python/protocol.d.ts").read_text("utf-8") == written, "Run `make protocol`."
