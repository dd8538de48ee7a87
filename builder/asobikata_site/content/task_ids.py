"""The ids under which a learner's solved tasks are saved."""

import hashlib
import re
from collections.abc import Iterator, Mapping
from itertools import product

from asobikata.core.game import SomeRules
from asobikata.core.match import MatchOf
from asobikata.core.text import fold
from asobikata.learn.judge import written_answers
from asobikata.learn.task_view import TaskView
from asobikata.record.writer import write_hand

_FIRST_HEADERS = ("rules", "target", "scores", "twos", "last-card", "rounds", "deal-sizes", "laps")
_USUAL_TARGETS = (50, 61, 100, 150, 200, 250)


def _hashed(*parts: object) -> str:
    return hashlib.sha256("\n".join(map(str, parts)).encode()).hexdigest()[:8]


def task_id(question: str, shown: TaskView) -> str:
    """From what is asked, what the learner sees, and the right answers. Names, rules and steps count for nothing."""
    match, game = shown.match, shown.match.game
    for seat, name in sorted(enumerate(match.players), key=lambda player: -len(player[1])):
        question = re.sub(rf"(?<= ){re.escape(fold(name))}(?!\w)", f"#{seat}", question)
    position = match.hands[-1].deal.position
    table = "" if position is None else game.write_position(position, [str(seat) for seat in match.seats])
    if not shown.task:  # A game, whose deal may be left to chance.
        return _hashed(game.name, question, table)
    moves = [f"{event.seat} {game.write_move(event.move)}" for event in match.events]
    hands = match.view(shown.seat, shown.open_hands).hands
    seen = [None if hand is None else sorted(map(game.write_piece, hand)) for hand in hands]
    return _hashed(game.name, question, shown.seat, table, moves, seen, sorted(written_answers(game, shown.task)))


def earlier_ids(question: str, match: MatchOf[SomeRules], is_authors: bool) -> list[str]:
    """The first release hashed the whole record. An author may since have changed her default rules."""
    hands = "".join(write_hand(match, hand) for hand in match.hands)
    every = (match.headers, *(_other_rules(match) if is_authors else ()))
    return list(dict.fromkeys(_hashed(question, _first_headers(match, headers) + hands) for headers in every))


def _first_headers(match: MatchOf[SomeRules], headers: Mapping[str, object]) -> str:
    """Returns the top of the record in the first release's order, and then any headers that it did not have."""
    lines = [f"game: {match.game.name}", f"players: {', '.join(match.players)}"]
    later = sorted(header for header in match.game.options.HEADERS if header not in _FIRST_HEADERS)
    for header in (header for header in (*_FIRST_HEADERS, *later) if header in headers):
        value = headers[header]
        lines.append(f"{header}: {', '.join(map(str, value)) if isinstance(value, tuple) else value}")
    return "\n".join(lines) + "\n"


def _other_rules(match: MatchOf[SomeRules]) -> Iterator[Mapping[str, object]]:
    then = ("rules", "target", "twos", "last-card")
    options = {header: option for header, option in match.game.options.HEADERS.items() if header in then}
    others = {header: value for header, value in match.headers.items() if header not in options}
    choices = [{None, match.headers.get(name), *(option.choices or _USUAL_TARGETS)} for name, option in options.items()]
    for values in product(*(sorted(each, key=str) for each in choices)):
        yield others | {header: value for header, value in zip(options, values, strict=True) if value is not None}
