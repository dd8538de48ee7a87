"""Where an author's links lead. Addresses that come out are relative to the page."""

import posixpath
import re
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import quote, unquote

from asobikata.games import SomeGame
from asobikata.games.game import OptionalPart

from ..pictures import File, Picture, PictureError, published
from .faults import Mistake, suggest
from .file_names import slug_and_language

# The pages of a game besides its lessons, each with the optional part that it needs.
_GAME_PAGES: Mapping[str, OptionalPart | None] = {
    "rules": None,
    "puzzles": "puzzles",
    "puzzles/worksheet": "puzzles",
    "play": None,
    "progress": None,
    "guide": "helper",
    "table": "helper",
    "position": "setup",
    "our-rules": None,
    "work/new": None,
    "write": None,
}


class Targets(NamedTuple):
    """All that a link can lead to."""

    steps: Mapping[str, int]  # Each page's path under its language, such as `GAME/learn/SLUG/`, with its steps.
    pictures: Mapping[str, File]


class Link(NamedTuple):
    address: str
    picture: Picture | None = None


def pages_of(game: SomeGame) -> list[str]:
    """Return the pages that the game has besides its lessons, as paths under its own."""
    return [page for page, part in _GAME_PAGES.items() if not part or game.has(part)]


def _tidy(address: str) -> str:
    return unicodedata.normalize("NFC", unquote(address)).replace("\\", "/")


def name_in(address: str) -> str:
    """Return what the address would be called under pictures/."""
    return re.sub(r"^(?:\.{0,2}/)*pictures/", "", _tidy(address).partition("#")[0])


def resolve(address: str, is_picture: bool, page: str, targets: Targets) -> Link:
    """Return where an author's link leads. Raises `Mistake` for an address that leads nowhere."""
    if re.match("https?://|mailto:", address, re.IGNORECASE):
        if is_picture:
            raise Mistake(
                "The site asks no other host for anything. Save {address} in the pictures folder.", address=address
            )
        return Link(address)
    up = "../" * page.count("/")
    path, _, anchor = _tidy(address).partition("#")
    if (name := name_in(address)) != path or is_picture:
        if not targets.pictures:
            raise Mistake(
                "There is no picture “{path}”. Put it in the course's pictures folder. "
                "A lesson that is written in a browser has no such folder, so there leave it out.",
                path=path,
            )
        if name not in targets.pictures:
            advice = suggest(f"pictures/{name}", (f"pictures/{known}" for known in targets.pictures))
            raise Mistake("There is no picture “{path}”. {mend}", path=path, mend=advice)
        try:
            found = published(name, targets.pictures, is_picture)
        except PictureError as error:
            raise Mistake("pictures/{name} {fault}", name=name, fault=str(error)) from None
        return Link(f"{up}../pictures/{quote(found.name)}", found)
    game = page.partition("/")[0]
    if not path:
        target = page
    elif path.lower().endswith(".md"):
        target = _lesson(path, game)
    else:
        target = f"{path.strip('/')}/".lstrip("/")
    if target not in targets.steps:
        places = [known.split("/") for known in targets.steps if "/learn/" in known]
        lessons = [("" if owner == game else f"../{owner}/") + f"{slug}.md" for owner, _, slug, _ in places]
        pages = [f"/{known}" for known in targets.steps if "/learn/" not in known]
        raise Mistake("The link to “{path}” leads nowhere. {mend}", path=path, mend=suggest(path, lessons + pages))
    steps = targets.steps[target]
    if anchor and anchor not in (f"step-{number + 1}" for number in range(steps)):
        if steps:
            raise Mistake("That page has no “#{anchor}”. Its steps are #step-1 to #step-{n}.", anchor=anchor, n=steps)
        raise Mistake("That page has no “#{anchor}”. Remove the part from “#” on.", anchor=anchor)
    return Link((up + quote(target) if path else "") + (f"#{anchor}" if anchor else ""))


def followed(address: str, is_picture: bool, page: str, targets: Targets) -> Link | str:
    """Return where the link leads, or else what is wrong with it."""
    try:
        return resolve(address, is_picture, page, targets)
    except Mistake as mistake:
        return mistake.message


def _lesson(path: str, game: str) -> str:
    """Return the page that is made from the Markdown file at this path, as seen from the game's lessons."""
    folder, _, name = posixpath.normpath(f"lessons/{game}/{path}").rpartition("/")
    slug = slug_and_language(name)[0]
    return f"{slug}/rules/" if folder == "rules" else f"{folder.removeprefix('lessons/')}/learn/{slug}/"
