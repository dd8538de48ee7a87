"""The check that holds CSS and JavaScript to the oldest browsers."""

import subprocess

import pytest

from support import ROOT

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("name", "code", "fault"),
    [
        ("a.css", "@media (scripting: none) { a { color: red } }", "(scripting)"),
        ("a.css", 'a::before { content: "x" / "" }', "content: /"),
        ("a.css", 'a::before { content: "x"; content: "x" / "" }', None),
        ("a.css", "a { color: color-mix(in srgb, red, blue) }", "color-mix()"),
        ("a.css", "a { width: 5cqw }", "cq units"),
        ("helper.css", "a { width: 5cqw }", None),
        ("a.js", "document.body.checkVisibility();", ".checkVisibility"),
        ("a.js", "const { responseStatus } = entry;", ".responseStatus"),
        ("a.js", "AbortSignal.timeout(5);", "AbortSignal.timeout"),
        ("a.js", "/(?<=a)b/.test([1].at(0));", "lookbehind"),
    ],
)
def test_it_names_what_is_too_new(tmp_path, name, code, fault):
    (tmp_path / name).write_text(code)
    done = subprocess.run(["node", ".ci/compat.mjs", tmp_path / name], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == bool(fault)
    assert f":1: {fault} is not in" in done.stderr if fault else done.stderr == ""
