"""The project as others get it: from a wheel or a Git address, into a Python that has never seen the checkout."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from support import ROOT

pytestmark = pytest.mark.slow

SOURCES = ("engine", "builder", "templates", "site", "pyproject.toml", "README.md", "LICENSE", ".gitignore")
PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
OFFLINE = ["--no-deps", "--no-index", "--no-build-isolation"]
CLEAN = {name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "MYPYPATH")}


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, env=CLEAN, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def files(folder):
    found = (path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found if path.name != ".DS_Store"}


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as it stands, committed in a repository of its own."""
    folder = tmp_path_factory.mktemp("repository")
    for name in SOURCES:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, folder / name)
    git = ["git", "-c", "user.name=A", "-c", "user.email=a@example.org", "-c", "commit.gpgsign=false"]
    for step in (["init"], ["add", "."], ["commit", "-m", "All"]):
        run(*git, *step, cwd=folder)
    return folder


@pytest.fixture(scope="module", params=["wheel", "git"])
def installed(request, repository, tmp_path_factory):
    """A new environment's folder of commands, and of packages."""
    home = tmp_path_factory.mktemp(request.param)
    venv.create(home / "venv", symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", {"base": str(home / "venv"), "platbase": str(home / "venv")})
    commands, packages = Path(paths["scripts"]), Path(paths["purelib"])
    # It borrows our dependencies. A folder named here has its own .pth files ignored, so the checkout stays unseen.
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    source = f"git+{repository.as_uri()}"
    if request.param == "wheel":
        run(*PIP, "wheel", *OFFLINE, repository, cwd=home)
        (source,) = home.glob("*.whl")
    run(commands / "python", *PIP[1:], "install", *OFFLINE, "--no-compile", "--ignore-installed", source, cwd=home)
    return commands, packages


def test_it_carries_every_source_and_the_licence(installed, repository):
    _, packages = installed
    assert files(packages / "asobikata") == files(repository / "engine/asobikata")
    for name in ("site", "templates"):
        assert files(packages / "asobikata_site" / name) == files(repository / name)
    assert (packages / "asobikata_site/LICENSE").read_bytes() == (ROOT / "LICENSE").read_bytes()


def without_hosting(page):
    """A preview reloads itself and keeps nothing offline. All else on a page is the same as in a build."""
    offline = rb'<div id="offline".*?</div>\n'
    assets = rb"<(?:link|script) [^>]*/(?:offline\.css|offline\.js|preview\.js)[^\n]*\n"
    return re.sub(assets + b"|" + offline, b"", page, flags=re.DOTALL)


def test_it_builds_and_serves_the_same_whole_site(installed, tmp_path):
    commands, packages = installed
    where = run(commands / "python", "-c", "import asobikata_site.data as d; print(d.SITE)", cwd=tmp_path)
    assert Path(where.strip()).is_relative_to(packages)
    with subprocess.Popen(
        [commands / "asobikata", "serve", "--port", "0"], cwd=tmp_path, env=CLEAN, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            address = next(found[1] for line in server.stdout if (found := re.match(r"Serving at (\S+)", line)))
            run(commands / "asobikata", "build", "--url", address, cwd=tmp_path)
            built = files(tmp_path / "_site")
            assert {"404.html", "service-worker.js", "ja/dobon/learn/hideki-and-naoki/index.html"} <= built.keys()
            assert any(name.endswith("/pyodide.asm.wasm.xz") for name in built)
            for name in built.keys() - {".asobikata", "service-worker.js"}:
                if name.startswith("offline/"):
                    continue
                with build_opener(ProxyHandler({})).open(address + name) as response:
                    served = response.read()
                if name.endswith(".html"):
                    assert without_hosting(served) == without_hosting(built[name]), name
                else:
                    assert served == built[name], name
        finally:
            server.terminate()


def test_it_starts_a_course_that_names_no_local_path(installed, repository, tmp_path):
    commands, _ = installed
    assert "fill in line" in run(commands / "asobikata", "new", "course", cwd=tmp_path)
    run(commands / "asobikata", "check", "--strict", cwd=tmp_path / "course")
    workflow = (tmp_path / "course/.github/workflows/pages.yml").read_text("utf-8")
    assert str(repository.parent) not in workflow


def test_the_library_is_typed(installed, tmp_path, tmp_path_factory):
    commands, _ = installed
    (tmp_path / "use.py").write_text("import asobikata\nreveal_type(asobikata.replay)\n")
    options = ["--strict", "--python-executable", commands / "python"]
    said = run(
        sys.executable,
        "-m",
        "mypy",
        *options,
        f"--cache-dir={tmp_path_factory.getbasetemp()}/mypy",
        "use.py",
        cwd=tmp_path,
    )
    assert 'Revealed type is "def (' in said
