"""Originals that would tell anyone who opens the repository where a photograph was taken."""

from pathlib import Path

from ..content.faults import Fault
from ..pictures.location import with_locations

_MORE = (
    " With only github.com, delete the file there and upload a copy with no location: on an iPhone, Share > Options >"
    " Location off; on Windows, Properties > Details > Remove Properties;"
    " in Preview on a Mac, Tools > Show Inspector > GPS > Remove Location Info."
    " A copy that was already pushed or uploaded stays in the repository's history:"
    " to be rid of it, move the cleaned course to a new repository and delete the old one."
)


def location_faults(folder: Path) -> list[Fault]:
    """Return an error for each, whether or not a lesson shows it. The first has the advice that all share."""
    where = "" if Path.cwd().is_relative_to(folder.resolve()) else f' --content "{folder}"'
    message = (
        "This file holds the location where it was taken, which anyone can read in a public repository. "
        f"Run `asobikata remove-locations{where}`, which cleans every such file in place."
    )
    return [Fault(path, None, message + ("" if n else _MORE)) for n, path in enumerate(with_locations(folder))]
