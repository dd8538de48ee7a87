"""Put a finished site in its folder, whole or not at all."""

import re
import secrets
import shutil
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from ..errors import BuildError

MARK = ".asobikata"  # Lists the files that a build made, which are the only ones that a later build may remove.
_PATIENCE = (0.1, 0.2, 0.4, 0.8, 1.5)  # Seconds.


def check_folder(folder: Path) -> None:
    """Refuses a folder that holds anything but an earlier build."""
    if not folder.exists():
        return
    if not folder.is_dir():
        raise BuildError(f"{folder} is a file.\nGive --out a folder.")
    mark = folder / MARK
    made = {MARK, *mark.read_text("utf-8", "replace").splitlines()} if mark.is_file() else set()
    found = (
        path.relative_to(folder).as_posix()
        for path in sorted(folder.rglob("*"))
        if path.is_symlink() or not path.is_dir()
    )
    litter = (".DS_Store", "Thumbs.db", "desktop.ini")  # File managers leave these in any folder that they show.
    if stranger := next((name for name in found if name not in made and not name.endswith(litter)), None):
        raise BuildError(
            f"{folder} holds {stranger}, which no build made, so the folder is left as it is.\n"
            "Give --out a new or empty folder, or move that file away."
        )
    if Path.cwd().is_relative_to(folder.resolve()):
        raise BuildError(f"You are inside {folder}, which a build replaces.\nRun the command from another folder.")


def write(files: Mapping[str, bytes], folder: Path) -> None:
    check_folder(folder)
    folder = folder.resolve()
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        _clear_leftovers(folder)
        work = folder.with_name(f".{folder.name}-{secrets.token_hex(4)}")
        work.mkdir()  # mkdtemp's would be readable only by its owner, which Windows hands down to the site.
        try:
            _swap_in({**files, MARK: "\n".join(sorted(files)).encode()}, work, folder)
        finally:
            shutil.rmtree(work, ignore_errors=True)
    except OSError as error:
        advice = "Check that there is room, that you may write there, and that no program has the folder open."
        raise BuildError(f"Cannot write the site to {folder}: {error.strerror}.\n{advice}") from None


def _clear_leftovers(folder: Path) -> None:
    """A build that is killed cannot remove the folder that it worked in."""
    for path in folder.parent.iterdir():
        is_named_so = re.fullmatch(rf"\.{re.escape(folder.name)}-[a-z0-9_]{{8}}", path.name)
        if is_named_so and path.is_dir() and {inner.name for inner in path.iterdir()} <= {"new", "old"}:
            shutil.rmtree(path, ignore_errors=True)


def _swap_in(files: Mapping[str, bytes], work: Path, folder: Path) -> None:
    new, old = work / "new", work / "old"
    for name, data in files.items():
        (new / name).parent.mkdir(parents=True, exist_ok=True)
        (new / name).write_bytes(data)
    if not all((new / name).is_file() for name in files):
        raise BuildError(f"Another build has begun to write {folder}, so this one has stopped.")
    try:
        if folder.exists():
            _rename(folder, old)
        _rename(new, folder)
    except BaseException:
        if old.exists() and not folder.exists():
            _rename(old, folder)
        raise


def _rename(folder: Path, name: Path) -> None:
    """On Windows a virus scanner holds a fresh folder for a moment."""
    for seconds in _PATIENCE:
        with suppress(PermissionError):
            folder.rename(name)
            return
        time.sleep(seconds)
    folder.rename(name)
