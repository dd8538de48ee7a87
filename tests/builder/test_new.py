import subprocess
from pathlib import Path

import pytest

from asobikata_site.cli import main
from asobikata_site.commands import new as starter
from asobikata_site.origin import of_install

COMMIT = "0123456789abcdef" * 2 + "01234567"


def files(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def git(folder, *arguments):
    command = ["git", "-c", "user.name=A", "-c", "user.email=a@example.org", "-c", "commit.gpgsign=false", *arguments]
    return subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True).stdout.strip()


def test_a_new_course_passes_the_strict_check(tmp_path, capsys):
    course = tmp_path / "3年 1組" / "course"
    assert main(["new", str(course)]) == 0
    assert files(course).keys() == {
        *("course.txt", "README.md", ".gitignore", starter.WORKFLOW),
        *("lessons/fives/first-score.en.md", "lessons/fives/first-score.ja.md"),
    }
    assert main(["check", "--strict", "--content", str(course)]) == 0
    assert "1 lesson, 2 tasks, 0 errors, 0 warnings" in capsys.readouterr().out


@pytest.mark.parametrize("name", ["course.txt", "lessons/fives/first-score.ja.md", starter.WORKFLOW])
def test_nothing_is_overwritten(tmp_path, capsys, name):
    (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / name).write_bytes(b"mine")
    assert main(["new", str(tmp_path)]) == 1
    assert f"already has {name}" in capsys.readouterr().err
    assert files(tmp_path) == {name: b"mine"}


def test_a_repository_keeps_its_readme(tmp_path, capsys):
    (tmp_path / "README.md").write_bytes(b"mine")
    assert main(["new", str(tmp_path)]) == 0
    assert "README.md (yours, left as it is)" in capsys.readouterr().out
    assert files(tmp_path)["README.md"] == b"mine"
    assert "course.txt" in files(tmp_path)


@pytest.mark.parametrize("obstacle", ["course", "course/lessons", "course/.github"])
def test_a_file_in_the_way_is_named_and_nothing_is_left_behind(tmp_path, capsys, obstacle):
    (tmp_path / obstacle).parent.mkdir(exist_ok=True)
    (tmp_path / obstacle).touch()
    before = sorted(tmp_path.rglob("*"))
    assert main(["new", str(tmp_path / "course")]) == 1
    assert f"{tmp_path / obstacle} is a file" in capsys.readouterr().err
    assert sorted(tmp_path.rglob("*")) == before


def test_the_workflow_installs_from_the_origin(tmp_path, monkeypatch):
    monkeypatch.setattr(starter, "origin", lambda: "git+https://example.org/a/b")
    starter.new(tmp_path)
    assert '  ASOBIKATA: "git+https://example.org/a/b"\n' in (tmp_path / starter.WORKFLOW).read_text("utf-8")


def test_with_no_origin_the_command_and_the_workflow_name_the_line_to_fill_in(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(starter, "origin", lambda: None)
    starter.new(tmp_path)
    workflow = (tmp_path / starter.WORKFLOW).read_text("utf-8")
    line = workflow.splitlines().index('  ASOBIKATA: ""') + 1
    assert f"fill in line {line} of {starter.WORKFLOW}" in capsys.readouterr().out
    assert f"::error file={starter.WORKFLOW},line={line}::" in workflow
    assert str(Path(starter.__file__).parent) not in workflow


@pytest.mark.parametrize(
    ("url", "public"),
    [
        ("https://example.org/a/b.git", "https://example.org/a/b.git"),
        ("https://me:secret@example.org/a/b", "https://example.org/a/b"),
        ("https://me:se@cret@example.org:8443/a/b?token=secret", "https://example.org:8443/a/b"),
        ("ssh://git@example.org:22/a/b.git", "https://example.org/a/b.git"),
        ("git@example.org:a/b.git", "https://example.org/a/b.git"),
        ("https://me:se/cret@example.org/a/b", None),
        ("http://localhost:3000/a/b", None),
        ("http://127.0.0.1/a/b", None),
        ("laptop.local:Users/me/b", None),
        ("/home/me/b", None),
        ("C:\\Users\\me\\b", None),
        ('https://example.org/a"${{ github.token }}', None),
    ],
)
def test_a_git_address_is_public_or_not_given(url, public):
    found = of_install({"url": url, "vcs_info": {"vcs": "git", "commit_id": COMMIT}})
    assert found == (public and f"git+{public}@{COMMIT}")


def test_an_archive_serves_unless_it_is_local_or_needs_a_key(tmp_path):
    assert of_install({"url": "https://example.org/a.whl", "archive_info": {}}) == "https://example.org/a.whl"
    assert of_install({"url": "https://example.org/a.whl?key=secret", "archive_info": {}}) is None
    assert of_install({"url": (tmp_path / "a.whl").as_uri(), "archive_info": {}}) is None


def test_a_checkout_gives_its_remote_and_only_a_commit_that_is_there(tmp_path):
    record = {"url": tmp_path.as_uri(), "dir_info": {"editable": True}}
    git(tmp_path, "init")
    git(tmp_path, "commit", "--allow-empty", "-m", "One")
    assert of_install(record) is None
    git(tmp_path, "remote", "add", "origin", "https://me:secret@example.org/a/b")
    assert of_install(record) == "git+https://example.org/a/b"
    git(tmp_path, "update-ref", "refs/remotes/origin/main", "HEAD")
    assert of_install(record) == f"git+https://example.org/a/b@{git(tmp_path, 'rev-parse', 'HEAD')}"
    (tmp_path / "inside").mkdir()
    assert of_install({"url": (tmp_path / "inside").as_uri(), "dir_info": {}}) is None
