"""A session's settings as text, to travel with its record: `seats=person,easy&pace=calm&secret=0&…`.

A link has them after the record, and a download in a comment, which any reader of records passes over.
"""

import re
from typing import NamedTuple

from asobikata.core.encodings import decode
from asobikata.core.text import split_lines

from .session import Session
from .settings import PACES, Settings, read_seats

_COMMENT = "# settings: "
_LONGEST = 1000


class Shared(NamedTuple):
    settings: Settings
    seconds: int
    complete: bool  # False if several people sit there, and it does not say whether they hide their hands.


def write(session: Session) -> str:
    """Only what is known. Where nobody has said who sits where, one person is assumed, and that is not passed on."""
    settings = session.settings
    if not session.seated:
        return f"seats={','.join(settings.seats)}" if len(settings.people) > 1 else ""
    fields = {
        "seats": ",".join(settings.seats),
        "pace": settings.pace,
        "secret": int(settings.secret),
        "learning": int(settings.learning),
    }
    if settings.minutes:
        fields |= {"minutes": settings.minutes, "seconds": session.seconds}
    return "&".join(f"{name}={value}" for name, value in fields.items())


def comment(session: Session) -> str:
    """The line for the top of a download, if there are settings to tell."""
    written = write(session)
    return written and f"{_COMMENT}{written}\n"


def in_record(source: str | bytes) -> str:
    """The settings in a record's comment, or ""."""
    lines = split_lines(source if isinstance(source, str) else decode(source))
    return next((line.removeprefix(_COMMENT) for line in lines if line.startswith(_COMMENT)), "")


def read(text: str, players: int, seed: int) -> Shared | None:
    """`None` unless it says who sits in every seat. Anything else that is missing or unknown is as usual."""
    pairs = re.findall(r"(\w+)=([^&\s]*)", text[:_LONGEST])
    seats = read_seats([kind for name, value in pairs if name == "seats" for kind in value.split(",")], players)
    if not seats:
        return None
    given = dict(pairs)

    def number(name: str) -> int:
        return int(given[name]) if re.fullmatch("[0-9]{1,9}", given.get(name, "")) else 0

    settings = Settings(
        seats=seats,
        seed=seed,
        pace=next((pace for pace in PACES if pace == given.get("pace")), "calm"),
        secret=bool(number("secret")),
        learning=bool(number("learning")),
        minutes=number("minutes"),
    )
    return Shared(settings, number("seconds"), complete="secret" in given or len(settings.people) < 2)
