"""The `remove-locations` command."""

import shutil
import sys
from contextlib import suppress
from pathlib import Path

from ..course.folder import no_settings, settings_in
from ..data import SITE
from ..pictures.location import with_locations, without_location


def remove_locations(folder: Path | None) -> bool:
    """Cleans a course's originals in place. Returns whether all of them could be written."""
    folder = folder or SITE
    if not settings_in(folder):  # A slip in its name must not clean her own albums.
        raise no_settings(folder)
    found = with_locations(folder)
    cleaned = [path for path in found if _clean(path)]
    if not found:
        print(f"No picture in {folder.resolve()} holds a location.")
    if cleaned:
        print("A copy that was already pushed or uploaded stays in the repository's history, with its location.")
    return cleaned == found


def _clean(path: Path) -> bool:
    """The original is replaced only once its copy is whole."""
    copy = path.with_name(f".{path.name}.cleaning")
    try:
        copy.write_bytes(without_location(path.read_bytes()))
        shutil.copymode(path, copy)
        copy.replace(path)
    except OSError as error:
        with suppress(OSError):
            copy.unlink()
        print(f"{path} cannot be changed: {error.strerror}. Close or unlock it, and try again.", file=sys.stderr)
        return False
    print(f"Removed the location from {path}")
    return True
