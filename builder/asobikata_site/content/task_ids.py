"""The ids under which a learner's solved tasks are saved."""

import hashlib
import re
from collections.abc import Iterator, Mapping
from itertools import product

from asobikata.core.game import SomeRules
from asobikata.core.match import MatchOf
from asobikata.core.text import normalise
from asobikata.games import game_named
from asobikata.learn.judge import written_answers
from asobikata.learn.task_view import TaskView
from asobikata.record.writer import write_hand


def _hashed(*parts: object) -> str:
    return hashlib.sha256("\n".join(map(str, parts)).encode()).hexdigest()[:8]


def task_id(question: str, shown: TaskView) -> str:
    """Return a hash of what is asked, what is seen and the right answers. Names, rules and steps count for nothing."""
    match, game = shown.match, shown.match.game
    for seat, name in sorted(enumerate(match.players), key=lambda player: -len(player[1])):
        question = re.sub(rf"(?<= ){re.escape(normalise(name))}(?!\w)", f"#{seat}", question)
    position = match.hands[-1].deal.position
    table = "" if position is None else game.write_position(position, [str(seat) for seat in match.seats])
    if not shown.task:  # A game, whose deal may be left to chance.
        return _hashed(game.name, question, table)
    moves = [f"{event.seat} {game.write_move(event.move)}" for event in match.events]
    hands = match.view(shown.seat, shown.open_hands).hands
    seen = [None if hand is None else sorted(map(game.write_piece, hand)) for hand in hands]
    return _hashed(game.name, question, shown.seat, table, moves, seen, sorted(written_answers(game, shown.task)))


def earlier_ids(question: str, match: MatchOf[SomeRules], is_authors: bool) -> list[str]:
    """Return the ids that older saves have: hashes of the whole record, under any default rules that an author had."""
    hands = "".join(write_hand(match, hand) for hand in match.hands)
    every = (match.headers, *(_other_rules(match) if is_authors else ()))
    return list(dict.fromkeys(_hashed(question, _first_headers(match, headers) + hands) for headers in every))


def _first_headers(match: MatchOf[SomeRules], headers: Mapping[str, object]) -> str:
    """Return the top of the record in the order that older ids were made from, and then any newer headers."""
    lines = [f"game: {match.game.name}", f"players: {', '.join(match.players)}"]
    first = game_named(match.game.name).authoring().old_id_headers
    later = sorted(header for header in match.game.options.HEADERS if header not in first)
    for header in (header for header in (*first, *later) if header in headers):
        value = headers[header]
        lines.append(f"{header}: {', '.join(map(str, value)) if isinstance(value, tuple) else value}")
    return "\n".join(lines) + "\n"


def _other_rules(match: MatchOf[SomeRules]) -> Iterator[Mapping[str, object]]:
    usual = game_named(match.game.name).authoring().old_id_defaults
    options = {header: option for header, option in match.game.options.HEADERS.items() if header in usual}
    others = {header: value for header, value in match.headers.items() if header not in options}
    choices = [{None, match.headers.get(name), *(option.choices or usual[name])} for name, option in options.items()]
    for values in product(*(sorted(each, key=str) for each in choices)):
        yield others | {header: value for header, value in zip(options, values, strict=True) if value is not None}
