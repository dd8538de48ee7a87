"""The top of a record: which game, who plays, and under what rules."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import Any

from ..errors import Refusal, Unreadable
from ..game import NAMES, Game, game_named
from ..match import Match
from ..phrase import say
from ..typed import excerpt, fold, one_of
from .lines import Line, RecordError, blame

DEAL_WORDS = ("hand", "stock", "first", "position")
_HEADER_STEMS = ("dealsize", "lastcard", "ruleset", "targetscore", "targetpoint")


@cache
def header_words() -> frozenset[str]:
    return frozenset(("game", "players", *(word for name in NAMES for word in game_named(name).headers)))


def is_deal(line: Line) -> bool:
    return line.key is not None and (line.key in DEAL_WORDS or line.key.startswith("hand "))


def read_players(text: str) -> tuple[str, ...]:
    names = [re.sub("[ \t]+", " ", name.strip()) for name in re.split("[,，、､]", text.rstrip(",，、､"))]
    check_players(names)
    return tuple(names)


def check_players(names: Sequence[str]) -> None:
    if not 2 <= len(names) <= 4:
        raise Unreadable("record.player-count", n=len(names))
    keys = [fold(name) for name in names]
    for name, key in zip(names, keys, strict=True):
        if not key or re.search("[:,、#]", key) or re.search("[\0-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]", name):
            raise Unreadable("record.name-signs", name=excerpt(name))
        reserved = key in header_words() or key in ("hand", "stock", "first", "reshuffle")
        if reserved or any(key == f"hand {other}" for other in keys):
            raise Unreadable("record.name-reserved", name=excerpt(name))
        if keys.count(key) > 1:
            raise Unreadable("record.name-twice", name=excerpt(name))


def _is_title(line: Line) -> bool:
    """Above `game:`, anything that does not look like a header, even one that is misspelt or lacks its colon."""
    if line.key is None:
        word, *others = fold(line.text[:200]).replace("=", " ").split() or [""]
        return len(others) != 1 or word not in header_words() - {"game", "players"}
    squashed = re.sub("[-_ ]", "", line.key)
    one_word = " " not in line.key and squashed.isalpha() and not line.value.startswith("//")
    return not (one_word or line.key.startswith("hand ") or squashed.startswith(_HEADER_STEMS))


def read_headers(lines: Sequence[Line], defaults: Mapping[str, str]) -> tuple[Match, Sequence[Line]]:
    """A match with nothing dealt yet, and the lines that remain. `defaults` stand in for missing headers."""
    top, rest = _split(lines, "game" in defaults)
    given = {**defaults, **{str(line.key): line.value for line in reversed(top)}}
    line_of = {line.key: line.number for line in reversed(top)}
    with blame(line_of.get("game")):
        game = game_named(one_of(given["game"], NAMES))
    players: tuple[str, ...] = ()
    with suppress(Refusal):  # It is reported in its turn below, after any earlier fault.
        players = read_players(given.get("players", "")[:2000])
    values: dict[str, Any] = {}
    for line in top:
        with blame(line.number):
            line.check_length()
            if line.number != line_of[line.key]:
                raise Unreadable("record.header-twice", header=line.key, line=line_of[line.key])
            if line.key == "players":
                read_players(line.value)
            elif line.key is not None and line.key in game.headers:
                # Without the players, a list of any length has the benefit of the doubt.
                count = len(players) or len(re.findall("[0-9]+", fold(line.value))) or 2
                values[line.key] = game.headers[line.key](line.value, count)
            elif line.key != "game":
                raise Unreadable("record.other-game", header=line.key, game=game.name, headers=list(game.headers))
    if not players:
        raise _stray_line(rest, game, ()) or RecordError(
            "unreadable", rest[0].number if rest else None, say("record.no-players")
        )
    for key in defaults:
        if key in game.headers and key not in values:
            with blame(None):
                values[key] = game.headers[key](defaults[key], len(players))
    try:
        return Match(game, players, values), rest
    except Refusal as refusal:  # Headers that are each sound do not agree, perhaps because another is misspelt.
        clash = RecordError(refusal.kind, line_of.get(str(refusal.phrase.details["header"])), refusal.phrase)
        raise _stray_line(rest, game, players) or clash from None


def _split(lines: Sequence[Line], game_is_known: bool) -> tuple[Sequence[Line], Sequence[Line]]:
    """The headers without any title, and what follows them."""
    if not game_is_known:
        game_at = next((at for at, line in enumerate(lines) if line.key == "game"), None)
        if game_at is None:
            raise _no_game(lines)
        lines = [line for line in lines[:game_at] if not _is_title(line)] + list(lines[game_at:])
    end = next((at for at, line in enumerate(lines) if line.key not in header_words()), len(lines))
    if not game_is_known and all(line.key != "game" for line in lines[:end]):
        raise RecordError("unreadable", lines[end].number, say("record.above-game", text=excerpt(lines[end].text)))
    return lines[:end], lines[end:]


def _no_game(lines: Sequence[Line]) -> RecordError:
    first = next((line for line in lines if not _is_title(line)), None)
    misspelt = first is not None and first.key not in header_words() and not is_deal(first)
    return RecordError("unreadable", first.number if first and misspelt else None, say("record.no-game"))


def _stray_line(rest: Sequence[Line], game: Game, players: Sequence[str]) -> RecordError | None:
    """The fault of the line that ended the headers, if it is neither a deal nor a move."""
    if not rest or is_deal(rest[0]) or rest[0].key in [fold(name) for name in players]:
        return None
    reason = say("record.no-header", text=excerpt(rest[0].text), headers=["players", *game.headers])
    return RecordError("unreadable", rest[0].number, reason)
