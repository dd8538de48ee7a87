"""Other ways to write a record's lines. Each is tried only on a line that means nothing as it stands."""

import re
from collections.abc import Iterable, Iterator, Sequence

from asobikata.core.errors import Refusal
from asobikata.core.names import find_seat
from asobikata.core.text import normalise
from asobikata.games import SomeMatch, all_games

from .lines import MAX_LINE, Line, is_deal

_HEADERS = {
    "game": "ゲーム",
    "players": "プレイヤー プレーヤー 参加者",
}
_DEAL = {
    "stock": "boneyard deck 山 山札 やま やまふだ",
    "first": "親 先手 先攻",
    "position": "局面",
}
# A move's number, a list's bullet, or a chat's time.
_LEAD_IN = (
    r"(?:[-*+•・●○>|]|\(?[0-9]{1,5} ?(?:[.):、]|手目:?| )|(?:move|turn) [0-9]+ ?[.:-]?"
    r"|[\[(]?[0-9]{1,2}:[0-9]{2}(?::[0-9]{2})?(?: ?[ap]m)?[\])]?) ?"
)
_HAND = r"(?:hand(?: of| for)?|手札|てふだ) ?\(?(.+?)\)?|(.+?)(?:['’]s?| ?の)? ?(?:hand|tiles|cards|手札|てふだ|手牌)"
_FOR_A_COLON = r" ?(?:[;=→]|->|=>|- |[はが])? ?"
_LABEL = r"[-=_*─━ー~ ]{3,}|\W*(?:(?:hand|round|deal|game) ?[0-9]+|第?[0-9]+(?:回戦|回目|セット目?|局)|moves)\W*"


def _readings(line: Line) -> Iterator[str]:
    """Yield the normalised line, and then that with less and less before it."""
    text = normalise(re.sub("^[①-⑳]", "- ", line.text[:MAX_LINE])).replace("**", "").replace("`", "")
    yield text
    for pattern in (r"[\[(]?[0-9]{1,2}:[0-9]{2}\S* ?(?:[ap]m\S* )?", _LEAD_IN, _LEAD_IN, "[0-9]+"):
        if found := re.match(pattern, text):
            yield (text := text[found.end() :])


def _named(key: str, names: dict[str, str]) -> str | None:
    return next((word for word, others in names.items() if key in (word, *others.split())), None)


def _header_named(key: str) -> str | None:
    of_games = (game.spellings.headers.get(key) for game in all_games())
    return _named(key, _HEADERS) or next(filter(None, of_games), None)


def as_header(line: Line, headers: frozenset[str]) -> Line:
    if line.key is None or line.key in headers:
        return line
    for text in _readings(line):
        key = text.partition(":")[0].strip()
        if ":" in text and (header := key if key in headers else _header_named(key)):
            value = re.split("[:：]", line.text)[-text.count(":") :]  # Not normalised, since it may be names.
            return line._replace(key=header, value=":".join(value).strip(" \t　*`"))
    return line


def respelt(lines: Iterable[Line], match: SomeMatch) -> Iterator[Line]:
    """Yield deals and moves in the usual spelling, without labels, and with a wrapped list of
    pieces on one line again.
    """
    names = {normalise(name) for name in match.players}
    held: Line | None = None  # Until it is known not to go on.
    for line in lines:
        if line.key not in names and line.key != "reshuffle" and not _is_plain_deal(line, match.players):
            if held and line.key is None and _continues(held, line, match):
                held = held._replace(value=f"{held.value} {line.text}", text=f"{held.text} {line.text}")
                continue
            meant = next(filter(None, (_meaning(text, match.players) for text in _readings(line))), None)
            if not meant and re.fullmatch(_LABEL, normalise(line.text[:80])):
                continue
            line = line._replace(key=meant[0], value=meant[1]) if meant else line
        if held:
            yield held
        held = line
    if held:
        yield held


def _is_plain_deal(line: Line, players: Sequence[str]) -> bool:
    is_hand = str(line.key).startswith("hand ")
    return is_deal(line) and (not is_hand or find_seat(str(line.key).removeprefix("hand "), players) is not None)


def _continues(earlier: Line, line: Line, match: SomeMatch) -> bool:
    lists_pieces = earlier.key in ("stock", "reshuffle") or str(earlier.key).startswith("hand ")
    try:
        return lists_pieces and len(earlier.text) < MAX_LINE and bool(match.game.read_pieces(line.text[:MAX_LINE]))
    except Refusal:
        return False


def _meaning(text: str, players: Sequence[str]) -> tuple[str, str] | None:
    """Return the key and the value."""
    key, colon, value = (part.strip() for part in text.partition(":"))
    if colon and len(key) < 100:
        if (seat := find_seat(key, players)) is not None:
            return normalise(players[seat]), value
        hand = re.fullmatch(_HAND, key)
        if hand and (seat := find_seat(hand[1] or hand[2], players)) is not None:
            return f"hand {normalise(players[seat])}", value
        if word := _named(key, _DEAL):
            return word, value
    for name in sorted(map(normalise, players), key=len, reverse=True):
        ends_there = not (name[-1].isascii() and text[len(name) :][:1].isalnum())
        if text.startswith(name) and ends_there and (not colon or key[-1:].isdigit()):
            move = re.sub(f"^{_FOR_A_COLON}", "", text[len(name) :])
            return (name, move) if move else None
    return None
