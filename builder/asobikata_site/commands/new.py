"""The `new` command: a course of one's own, from templates/starter."""

import os
from contextlib import suppress
from pathlib import Path

from ..course.starter import ADDRESS_LINE, WORKFLOW, starter
from ..errors import BuildError
from ..origin import origin

# A repository that is made on github.com often has these already.
_OPTIONAL = ("README.md", ".gitignore")


def new(folder: Path) -> None:
    source = origin()
    files = starter(source or "")
    present = [name for name in files if os.path.lexists(folder / name)]
    if clashes := [name for name in present if name not in _OPTIONAL]:
        raise BuildError(
            f"{folder} already has {', '.join(clashes)}, so nothing was written.\nName a new or empty folder."
        )
    _write({folder / name: text for name, text in files.items() if name not in present}, folder)

    print(f"Started a course in {folder}:")
    for name in files:
        print(f"  {name}" + (" (yours, left as it is)" if name in present else ""))
    print("In that folder, run `asobikata serve` to see it, and `asobikata check` to list any faults.")
    if source:
        print(f"On GitHub, the workflow will install Asobikata from {source}")
    else:
        print(
            f"Before you publish, fill in line {ADDRESS_LINE} of {WORKFLOW}: this copy of Asobikata has no address\n"
            'that GitHub can install it from. Write one like this:  ASOBIKATA: "git+https://github.com/OWNER/REPO"'
        )


def _write(files: dict[Path, str], folder: Path) -> None:
    """All of them or none, so that the command can be run again."""
    made: list[Path] = []
    try:
        for path, text in files.items():
            for parent in reversed(path.parents):
                if not parent.is_dir():
                    parent.mkdir()
                    made.append(parent)
            with path.open("xb") as file:
                made.append(path)
                file.write(text.encode())
    except OSError as error:
        for path in reversed(made):
            with suppress(OSError):
                path.rmdir() if path.is_dir() else path.unlink()
        why = f"{error.filename} is a file" if isinstance(error, FileExistsError) else error.strerror
        raise BuildError(
            f"Cannot start a course in {folder}: {why}.\nNothing was written. Name a folder that you may write in."
        ) from None
