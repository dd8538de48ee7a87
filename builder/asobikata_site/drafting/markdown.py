"""Writes a lesson's steps as an author would."""

import re
from typing import Any

from asobikata.core.options import rules_of
from asobikata.core.phrase import Phrase, Sentences, say
from asobikata.core.text import normalise
from asobikata.games import SomeMatch, game_named
from asobikata.record.headers import header_words
from asobikata.render.markup import KANJI
from asobikata.words import Voice

from ..content.block_advice import DIRECTIVES
from .steps import Beat, steps_for

_PLAIN_NAME = re.compile(r"\w[\w .'’・-]*")


def draft(match: SomeMatch, seat: int, language: str) -> str:
    """Return a lesson's file for that game, as the player in that seat saw it."""
    match = match.copy()
    match.players = _usable_names(match, language)
    # In code marks, a name needs no reading and is no Markdown.
    names = [f"`{name}`" if re.search(f"[_{KANJI}]", name) else name for name in match.players]
    voice, piece = Voice.for_players(language, names), game_named(match.game.name).authoring().patterns.piece

    def words(phrase: Phrase) -> str:
        return voice.as_authors_write(_with_pictures(phrase, piece))

    settings = {
        "title": words(say("draft.title", game=match.game.describe().NAME)),
        "summary": words(say("draft.summary")),
        "players": ", ".join(match.players),
        "seat": match.players[seat],
        # Every rule is named, or a course's own defaults would change the game.
        **{header: value for header, value in rules_of(match.game.options, match.headers).items() if value},
    }
    lines = ["---", *(f"{key}: {value}" for key, value in settings.items()), "---"]
    for heading, block in steps_for(match, seat):
        written = [f"say: {words(line.says)}" if isinstance(line, Beat) else line for line in block]
        kept = [line for line in written if line.partition(":")[0] not in ("game", *settings)]
        lines += "", f"## {words(heading)}", "", "```play", *kept, "```"
    return "\n".join(lines)


def _usable_names(match: SomeMatch, language: str) -> tuple[str, ...]:
    """Return the names; or numbers for all, if a lesson would take any name for something else."""
    taken = {*DIRECTIVES, *header_words(), "say", "point", "teaches", "expect", "position", "title", "summary"}
    if all(_PLAIN_NAME.fullmatch(name) and normalise(name).partition(" ")[0] not in taken for name in match.players):
        return match.players
    return tuple(Voice(language).text("draft.player", n=seat + 1) for seat in match.seats)


def _with_pictures(said: Any, piece: str) -> Any:
    """Return a phrase, or one of its details, with each piece in the brackets that draw it."""
    if isinstance(said, Phrase):
        return said._replace(details={name: _with_pictures(detail, piece) for name, detail in said.details.items()})
    if isinstance(said, (list, tuple)):
        parts = [_with_pictures(part, piece) for part in said]
        return Sentences(parts) if isinstance(said, Sentences) else parts
    if isinstance(said, str) and re.fullmatch(f"(?:(?:{piece}) ?)+", normalise(said)):
        return " ".join(f"[{each}]" for each in said.split())
    return said
