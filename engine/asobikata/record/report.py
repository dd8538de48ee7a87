"""What replaying a record tells a program."""

from typing import Any

from asobikata.games import SomeMatch

from . import read


def replay(record: str | bytes) -> dict[str, Any]:
    """Replay a record, given as text or as a file's bytes, and return what `asobikata replay --json` prints.

    Raises `RecordError` if the record is unreadable, illegal or ambiguous.
    """
    return report(read(record))


def report(match: SomeMatch) -> dict[str, object]:
    game, names, state = match.game, match.players, match.state
    moves, results = [], []
    for so_far in match.replayed():
        if so_far.events:
            event = so_far.events[-1]
            moves.append({"player": names[event.seat], "move": game.write_move(event.move), **game.report_move(event)})
        if so_far.state.result:
            results.append(game.report_result(so_far.state, names))
    return {
        "game": game.name,
        "moves": moves,
        "hands": {name: list(map(game.write_piece, hand)) for name, hand in zip(names, state.hands, strict=True)},
        "turn": None if state.turn is None else names[state.turn],
        "legal": {name: list(map(game.write_move, match.moves(seat))) for seat, name in enumerate(names)},
        "results": results,
        **game.report_standings(state, names),
        "over": state.over,
    }
