"""The top of a record: which game, who plays, and under what rules."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache
from itertools import takewhile

from asobikata.core.errors import Refusal, Unreadable
from asobikata.core.names import check_names
from asobikata.core.options import Clash, Value
from asobikata.core.phrase import say
from asobikata.core.text import excerpt, normalise, squash
from asobikata.games import NAMES, SomeGame, SomeMatch, all_games, read_game

from .keywords import read_keyword, reserved_words
from .lines import DEAL_WORDS, MAX_LINE, Line, RecordError, blame, is_deal
from .respelling import as_header

_MOST_ON_TOP = 400  # Lines of title and headers that may be spelt in other ways.
_BETWEEN_NAMES = r"(?i) (?:and|vs?\.?|対|と) |\s*[&＆/／;；・]\s*|(?<=[^ -~])(?:vs|対|と)(?=[^ -~])"
_CONTROL = re.compile("[\0-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


@cache
def header_words() -> frozenset[str]:
    """Return the headers of all the games."""
    return frozenset(("game", "players", *(word for game in all_games() for word in game.options.HEADERS)))


def _listed_names(text: str) -> list[str]:
    names = [re.sub("[ \t]+", " ", name.strip()) for name in re.split("[,，、､]", text.rstrip(",，、､"))]
    if len(names) == 1 and len(pair := re.split(_BETWEEN_NAMES, names[0])) > 1:
        is_doubtful = len(pair) > 2 and "と" in names[0]  # It is in many names.
        names = names if is_doubtful else [name.strip() for name in pair]
    return names


def read_players(game: SomeGame, text: str) -> tuple[str, ...]:
    names = _listed_names(text)
    check_players(game, names)
    return tuple(names)


def check_players(game: SomeGame, names: Sequence[str]) -> None:
    """Refuses names that could not be written in a record and read back."""

    def check_name(name: str) -> None:
        normalised = normalise(name)
        if not normalised or re.search("[:,、#]", normalised) or _CONTROL.search(name):
            raise Unreadable("record.name-signs", name=excerpt(name))
        reads_as_a_hand = any(normalised == f"hand {normalise(other)}" for other in names)
        if normalised in reserved_words() or reads_as_a_hand:
            raise Unreadable("record.name-reserved", name=excerpt(name))

    check_names(names, game.options.PLAYERS, check_name)


def read_headers(
    lines: Sequence[Line], defaults: Mapping[str, str], *, from_site: bool = False
) -> tuple[SomeMatch, Sequence[Line]]:
    """Return a match with nothing dealt yet, and the lines that remain. `defaults` stand in for missing headers.

    The site once wrote `skip: A` even where Skip was playing. With `from_site`, such a line is the header.
    """
    top, rest = _split(lines, defaults, from_site)
    # Where a header is given twice, these hold the first.
    given = {**defaults, **{str(line.key): line.value for line in reversed(top)}}
    line_of = {line.key: line.number for line in reversed(top)}
    with blame(line_of.get("game")):
        game = read_game(given["game"])
    players: tuple[str, ...] = ()
    with suppress(Refusal):  # It is reported in its turn below, after any earlier fault.
        players = read_players(game, given.get("players", "")[:MAX_LINE])
    values = _read_in_order(game, top, line_of, len(players))
    if not players:
        missing = RecordError("unreadable", rest[0].number if rest else None, say("record.no-players"))
        raise _stray_line(rest, game, ()) or missing
    for header, option in game.options.HEADERS.items():
        if header in defaults and header not in values:
            with blame(None):
                values[header] = option.read(defaults[header], len(players))
    while clashes := list(game.options.clashes(values, len(players))):
        # A course's default gives way to a lesson that it does not suit.
        unwritten = [one for clash in clashes for one in clash.headers if one in values and one not in line_of]
        if not unwritten:
            found = [(_latest_line(clash, game, line_of), clash.reason) for clash in clashes]
            raise _stray_line(rest, game, players) or RecordError(
                "unreadable", *min(found, key=lambda one: one[0] or 0)
            )
        del values[unwritten[0]]
    try:
        return SomeMatch(game, players, values), rest
    except Refusal as refusal:  # Headers that are each sound do not agree, perhaps because another is misspelt.
        clash = RecordError(refusal.kind, line_of.get(str(refusal.phrase.details["header"])), refusal.phrase)
        raise _stray_line(rest, game, players) or clash from None


def _latest_line(clash: Clash, game: SomeGame, line_of: Mapping[str | None, int]) -> int | None:
    """Return the number of the clash's last line. A value that comes from a preset counts as written where that is."""
    preset = next((line_of.get(header) for header, option in game.options.HEADERS.items() if option.is_preset), None)
    in_preset = game.options.spelt_out({})
    lines = (line_of.get(header) or (preset if header in in_preset else None) for header in clash.headers)
    return max(filter(None, lines), default=None)


def _read_in_order(
    game: SomeGame, top: Sequence[Line], line_of: Mapping[str | None, int], players: int
) -> dict[str, Value]:
    """Return the options' values.

    It checks every header from the top, so that the earliest fault is the one reported.
    """
    options, values = game.options.HEADERS, {}
    for line in top:
        with blame(line.number):
            line.check_length()
            if line.number != line_of[line.key]:
                raise Unreadable("record.header-twice", header=line.key, line=line_of[line.key])
            if line.key == "players":
                read_players(game, line.value)
            elif line.key is not None and line.key in options:
                # Without the players, a list of any length has the benefit of the doubt.
                count = players or len(re.findall("[0-9]+", normalise(line.value))) or game.options.PLAYERS[0]
                values[line.key] = options[line.key].read(line.value, count)
            elif line.key != "game":
                raise Unreadable("record.other-game", header=line.key, game=game.name, headers=list(options))
    return values


def _is_title(line: Line) -> bool:
    """Return whether a line above `game:` is a title: unlike any header, even one that is misspelt or has no colon."""
    if line.key is None:
        words = normalise(line.text[:200]).replace("=", " ").split()
        header_without_colon = len(words) == 2 and words[0] in (header_words() & reserved_words()) - {"game", "players"}
        return not header_without_colon
    if line.is_aside and line.key not in header_words():
        return True
    key = squash(line.key[:40])
    is_near = any(_is_a_slip_for(key, squash(word)) for word in (*header_words(), *DEAL_WORDS, "reshuffle"))
    is_near = is_near and not re.search("[0-9]", key)
    spellings = [game.spellings for game in all_games()]
    is_meant = any(key.startswith(each.header_stems) or line.key in each.near_headers for each in spellings)
    return not (is_near or is_meant or is_deal(line) or line.key == "names")


def _is_a_slip_for(typed: str, word: str) -> bool:
    """Return whether the two are the same once each has lost at most one letter. “name” is no slip for “game”."""
    if typed in ("name", "notes", "tags", "sent", "sound") or abs(len(typed) - len(word)) > 1:
        return False
    ours, theirs = ({text, *(text[:at] + text[at + 1 :] for at in range(len(text)))} for text in (word, typed))
    return bool(ours & theirs)


def _split(
    lines: Sequence[Line], defaults: Mapping[str, str], from_site: bool
) -> tuple[Sequence[Line], Sequence[Line]]:
    """Return the headers without any title, and what follows them."""
    lines, game_is_known = _with_usual_headers(lines), "game" in defaults
    if not game_is_known:
        game_at = next((at for at, line in enumerate(lines) if line.key == "game"), None)
        if game_at is None:
            raise _no_game(lines)
        lines = [line for line in lines[:game_at] if not _is_title(line)] + list(lines[game_at:])
    listed = next((line.value for line in lines[:_MOST_ON_TOP] if line.key == "players"), defaults.get("players", ""))
    names = {normalise(name) for name in _listed_names(listed[:MAX_LINE])} - reserved_words()
    top = []
    for line in lines:
        word = read_keyword(line.key or "")
        if word not in header_words() or (line.key in names and not from_site):
            break
        top.append(line._replace(key=word))
    end = len(top)
    if not game_is_known and all(line.key != "game" for line in top):
        raise RecordError("unreadable", lines[end].number, say("record.above-game", text=excerpt(lines[end].text)))
    return top, lines[end:]


def _with_usual_headers(lines: Sequence[Line]) -> list[Line]:
    """Return the lines with their headers in the usual spelling.

    Only those above the first deal, since below it “ルール” may be somebody's name.
    """
    top = list(takewhile(lambda line: not is_deal(line), lines[:_MOST_ON_TOP]))
    return [*(as_header(line, header_words()) for line in top), *lines[len(top) :]]


def _no_game(lines: Sequence[Line]) -> RecordError:
    """Return the error for a record that names no game.

    Blames the first line if that may be a misspelt `game:`, and else no line.
    """
    first = next((line for line in lines[:_MOST_ON_TOP] if not _is_title(line)), None)
    misspelt = first is not None and first.key not in header_words() and not is_deal(first)
    advice = say("record.no-game", lines=[say("record.game-line", name=name) for name in NAMES])
    return RecordError("unreadable", first.number if first and misspelt else None, advice)


def _stray_line(rest: Sequence[Line], game: SomeGame, players: Sequence[str]) -> RecordError | None:
    """Return the fault of the line that ended the headers, if it is neither a deal nor a move."""
    if not rest or is_deal(rest[0]) or rest[0].key in [normalise(name) for name in players]:
        return None
    reason = say("record.no-header", text=excerpt(rest[0].text), headers=["players", *game.options.HEADERS])
    return RecordError("unreadable", rest[0].number, reason)
