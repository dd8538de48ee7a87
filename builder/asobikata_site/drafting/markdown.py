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


def draft(match: SomeMatch, seat: int, language: str, *, is_translation: bool = False) -> str:
    """Return a lesson's file for that game, as the player in that seat saw it. A translation has only the words."""
    match, called = match.copy(), match.players
    if not all(map(_is_usable, called)):
        match.players, called = _numbered(match, "en"), _numbered(match, language)
    # In code marks, a name needs no reading and is no Markdown.
    voice = Voice.for_players(language, [f"`{name}`" if re.search(f"[_{KANJI}]", name) else name for name in called])
    piece = game_named(match.game.name).authoring().patterns.piece

    def words(phrase: Phrase) -> str:
        return voice.as_authors_write(_with_pictures(phrase, piece))

    # Every name and rule is given, or a course's own would make the sentences false.
    names = [f"{match.players[at]} = {called[at]}" for at in match.seats if at != voice.you]
    wording = {
        "title": words(say("draft.title", game=match.game.describe().NAME)),
        "summary": words(say("draft.summary")),
        "names": ", ".join(names),
    }
    rules = {header: value for header, value in rules_of(match.game.options, match.headers).items() if value}
    setting_up = {"players": ", ".join(match.players), "seat": match.players[seat], **rules}
    settings = wording if is_translation else wording | setting_up
    lines = ["---", *(f"{key}: {value}" for key, value in settings.items()), "---"]
    for heading, block in steps_for(match, seat):
        lines += "", f"## {words(heading)}", "", "```play"
        for line in block:
            if isinstance(line, Beat):
                lines.append(f"say: {words(line.says)}")
            elif not is_translation and line.partition(":")[0] not in ("game", *setting_up):
                lines.append(line)
        lines.append("```")
    return "\n".join(lines)


def _is_usable(name: str) -> bool:
    """Return whether a lesson would take it for a name, and for nothing else."""
    taken = {*DIRECTIVES, *header_words(), "say", "point", "teaches", "position"}
    return bool(_PLAIN_NAME.fullmatch(name)) and normalise(name).partition(" ")[0] not in taken


def _numbered(match: SomeMatch, language: str) -> tuple[str, ...]:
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
