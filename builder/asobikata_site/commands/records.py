"""The `replay`, `hint` and `lesson` commands."""

import json
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from asobikata.core.game import Move
from asobikata.core.names import seat_named
from asobikata.core.phrase import say
from asobikata.games import SomeMatch
from asobikata.learn.coach import Advice, Level, advise, finish
from asobikata.record import MAX_BYTES, RecordError, read
from asobikata.record.lines import blame
from asobikata.record.reader import what_would_do
from asobikata.record.report import report
from asobikata.words import Voice
from asobikata.words.voice import seat_called_you


def _open(name: str) -> SomeMatch:
    try:
        with Path(name).open("rb") as file:
            return read(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise RecordError("unreadable", None, say("record.no-file", name=name, cause=error.strerror)) from None


def _each(names: Sequence[str], language: str, as_json: bool, answer: Callable[[SomeMatch], str]) -> bool:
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


def _line(value: dict[str, object]) -> str:
    return json.dumps(value, ensure_ascii=False)


def replay(names: Sequence[str], language: str, as_json: bool) -> bool:
    def answer(match: SomeMatch) -> str:
        return _line(report(match)) if as_json else "\n".join(_story(match, language))

    return _each(names, language, as_json, answer)


def _story(match: SomeMatch, language: str) -> Iterator[str]:
    voice, describe = Voice.for_record(language, match.players), match.game.describe()
    for so_far in match.replayed():
        if not so_far.events:
            yield voice.text("play.hand-number", n=len(so_far.hands))
            continue
        event = so_far.events[-1]
        # Only the last move is wanted, and leaving out the rest keeps a long hand quick.
        view = match.game.view(so_far.state, event.seat, [event], match.seats)
        move, total = voice.text(describe.event(event)), voice.text(describe.sum_after(view))
        yield f"{len(so_far.events):4}. {move}  {total}".rstrip()
        if outcome := describe.outcome(view):
            yield f"      {voice.text(outcome)}"
    yield voice.text(describe.standings(match.view(0)))
    for seat in match.seats:
        if match.moves(seat) and (moves := what_would_do(match, seat)):
            yield voice.text(moves)


def hint(names: Sequence[str], language: str, as_json: bool, level: Level, player: str | None, seed: int) -> bool:
    def answer(match: SomeMatch) -> str:
        with blame(None):
            seat = seat_named(player, match.players) if player is not None else match.state.turn
        if seat is None:
            seat = next((seat for seat in match.seats if match.moves(seat)), 0)
        advice: Advice[Move] = Advice(None, say("game.no-hand"))
        if match.hands:
            advice = finish(advise(match.game, match.view(seat), level, seed))
        written = match.game.write_move(advice.move) if advice.move else None
        why = Voice.for_record(language, match.players).text(advice.reason)
        if as_json:
            return _line({"player": match.players[seat], "move": written, "reason": why})
        return f"{match.players[seat]}: {written}  # {why}" if written else f"# {why}"

    return _each(names, language, as_json, answer)


def lesson(name: str, language: str, player: str | None, is_translation: bool) -> bool:
    from ..drafting.markdown import draft

    def answer(match: SomeMatch) -> str:
        if not match.hands:
            raise RecordError("illegal", None, say("draft.no-deal"))
        with blame(None):
            seat = seat_called_you(match.players) if player is None else seat_named(player, match.players)
        return draft(match, seat or 0, language, is_translation=is_translation)

    return _each([name], language, False, answer)
