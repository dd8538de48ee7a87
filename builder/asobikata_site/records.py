"""The `replay` and `hint` commands."""

import json
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from asobikata.coach import advise, finish
from asobikata.match import Match
from asobikata.phrase import say
from asobikata.record import MAX_BYTES, RecordError, read
from asobikata.record.lines import blame
from asobikata.record.reader import Reader, what_would_do
from asobikata.report import report
from asobikata.scene import telling
from asobikata.words import Voice


def _open(name: str) -> Match:
    try:
        with Path(name).open("rb") as file:
            return read(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise RecordError("unreadable", None, say("record.no-file", name=name, cause=error.strerror)) from None


def _each(names: Sequence[str], language: str, as_json: bool, answer: Callable[[Match], str]) -> bool:
    """Prints an answer for each file, and goes on after a bad one. Returns whether all were good."""
    good = True
    for name in names:
        try:
            text = answer(_open(name))
            print(text if as_json or len(names) == 1 else f"{name}\n{text}\n")
        except RecordError as error:
            good, message = False, error.explain(language)
            if as_json:
                print(_line({"error": {"kind": error.kind, "line": error.line, "message": message}}))
            else:
                print(f"{name}{f':{error.line}' if error.line else ''}: {error.kind}: {message}", file=sys.stderr)
    return good


def _line(value: dict[str, Any]) -> str:
    return json.dumps(value, ensure_ascii=False)


def replay(names: Sequence[str], language: str, as_json: bool) -> bool:
    return _each(
        names, language, as_json, lambda match: _line(report(match)) if as_json else "\n".join(_story(match, language))
    )


def _story(match: Match, language: str) -> Iterator[str]:
    voice, tell = Voice(language, match.players), telling(match.game.name)
    for moment in match.replayed():
        if not moment.events:
            yield voice.text("play.hand-number", n=len(moment.hands))
            continue
        event = moment.events[-1]
        # Only the last move is wanted, and leaving out the rest keeps a long hand quick.
        view = match.game.view(moment.state, event.seat, [event], True)
        yield f"{len(moment.events):4}. {voice.text(tell.event(event))}  {voice.text(tell.sum_after(view))}".rstrip()
        if outcome := tell.outcome(view):
            yield f"      {voice.text(outcome)}"
    yield voice.text(tell.standings(match.view(0)))
    for seat in range(len(match.players)):
        if match.moves(seat) and (moves := what_would_do(match, seat)):
            yield voice.text(moves)


def hint(names: Sequence[str], language: str, as_json: bool, level: str, player: str | None, seed: int) -> bool:
    def answer(match: Match) -> str:
        seats = range(len(match.players))
        with blame(None):
            seat = Reader(match).seat_of(player) if player is not None else match.state.turn
        if seat is None:
            seat = next((seat for seat in seats if match.moves(seat)), 0)
        move, reason = (
            finish(advise(match.game.name, match.view(seat), level, seed))
            if match.hands
            else (None, say("game.no-hand"))
        )
        written, why = move and match.game.write_move(move), Voice(language, match.players).text(reason)
        if as_json:
            return _line({"player": match.players[seat], "move": written, "reason": why})
        return f"{match.players[seat]}: {written}  # {why}" if written else f"# {why}"

    return _each(names, language, as_json, answer)
