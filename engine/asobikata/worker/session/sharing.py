"""A session as a link or a download: its record, and its settings as `seats=person,easy&pace=calm&secret=0&…`.

A link has the settings after the record, and a download in a comment, which any reader of records passes over.
"""

from __future__ import annotations

import re
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from asobikata import record
from asobikata.core.redeal import shuffle_hidden
from asobikata.core.text import split_lines
from asobikata.games import SomeMatch

from .. import links
from .moments import read_moment
from .session import Session
from .settings import PACES, Settings, read_seats

if TYPE_CHECKING:
    from ..protocol import SharedGame

_COMMENT = "# settings: "
_LONGEST = 1000


class SharedSettings(NamedTuple):
    settings: Settings
    seconds: int
    complete: bool  # False if several people sit there, and it does not say whether they hide their hands.
    shuffled: bool = False  # Its hidden pieces are not where the players had them.


def write(session: Session) -> str:
    """Return the settings as text. Those that were only assumed for an imported record are left out."""
    settings = session.settings
    if session.imported and not session.imported.seats_known:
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


def whole(session: Session) -> SharedGame:
    """Return the game as it is, with every hand."""
    return _link_and_download(session, session.match, shuffled=bool(session.imported and session.imported.shuffled))


def without_secrets(session: Session) -> SharedGame | None:
    """Return the game with all its hidden pieces mixed, or `None` if the people at the table keep no secrets."""
    match = session.match
    if session.imported or not session.settings.hides_hands or not match.state.live:
        return None
    while match.state.turn is None:  # The record would tell whether anyone can answer the call.
        match = match.rewound(-1, len(match.events) - 1)
    # Always the same for one moment, since many different shuffles together would hint at the deal that they came from.
    rng = Random(f"{session.settings.seed}/{len(match.hands)}/{len(match.events)}")
    return _link_and_download(session, shuffle_hidden(match, (), rng), shuffled=True)


def _link_and_download(session: Session, match: SomeMatch, shuffled: bool) -> SharedGame:
    text, settings = record.write(match), write(session) + ("&shuffled=1" if shuffled else "")
    link = f"record={links.pack(text)}&at={read_moment(session.replay_moment, match)}&{settings}"
    return {"link": link.removesuffix("&"), "download": f"{_COMMENT}{settings}\n{text}" if settings else text}


def in_record(text: str) -> str:
    """Return the settings in a record's comment, or ""."""
    lines = split_lines(text)
    return next((line.removeprefix(_COMMENT) for line in lines if line.startswith(_COMMENT)), "")


def read(text: str, players: int, seed: int) -> SharedSettings | None:
    """Return the settings, or `None` unless the text says who sits in every seat. The rest have defaults."""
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
    complete = "secret" in given or len(settings.people) < 2
    return SharedSettings(settings, number("seconds"), complete, shuffled=bool(number("shuffled")))
