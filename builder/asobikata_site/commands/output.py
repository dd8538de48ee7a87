"""Put a finished site in its folder, whole or not at all."""

import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path

from ..errors import BuildError

MARK = ".asobikata"  # Lists the files that a build made, which are the only ones that a later build may remove.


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
        work = Path(tempfile.mkdtemp(prefix=f".{folder.name}-", dir=folder.parent))
        try:
            _swap_in({**files, MARK: "\n".join(sorted(files)).encode()}, work, folder)
        finally:
            shutil.rmtree(work, ignore_errors=True)
    except OSError as error:
        advice = "Check that there is room, that you may write there, and that no program has the folder open."
        raise BuildError(f"Cannot write the site to {folder}: {error.strerror}.\n{advice}") from None


def _swap_in(files: Mapping[str, bytes], work: Path, folder: Path) -> None:
    new, old = work / "new", work / "old"
    for name, data in files.items():
        (new / name).parent.mkdir(parents=True, exist_ok=True)
        (new / name).write_bytes(data)
    try:
        if folder.exists():
            folder.rename(old)
        new.rename(folder)
    except BaseException:
        if old.exists() and not folder.exists():
            old.rename(folder)
        raise
