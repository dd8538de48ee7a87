"""Puzzles from a player's own slips. Each is made from her view alone, so it tells nothing of the hidden pieces."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from asobikata.core.errors import Refusal
from asobikata.core.game import Deal, Position, View
from asobikata.core.match import MatchOf
from asobikata.core.names import seat_named
from asobikata.core.options import Headers, untaught_in, without_hand_limit
from asobikata.core.text import normalise

from .coach import Thinking, chance_for
from .parts import Teachable
from .position_draft import UNKNOWN
from .puzzles import Puzzle, set_puzzle
from .review import Decision, decisions

MOST_PUZZLES = 2  # From one hand.


class Snapshot(NamedTuple):
    """What a record needs, besides the hands and the rules, to join a game at one moment."""

    position: Position
    turn: int
    standings: Headers  # Those headers that carry on the scores.


class _Candidate(NamedTuple):
    """A decision, and the puzzles in its position to which the move that was made is a wrong answer."""

    decision: Decision
    puzzles: list[Puzzle]
    record: str


def puzzles_from(match: MatchOf[Teachable], seat: int, hand: int) -> Thinking[list[tuple[Puzzle, str]]]:
    """Return up to two puzzles from that seat's slips in that hand, each with its record.

    A slip counts if it is clear, as a review means that, and a theme has its better move as right and her own as wrong.
    `set_puzzle(read(record), seat, puzzle.theme)` sets the same puzzle again.
    """
    if not match.game.has("puzzles") or not _can_be_written(match):
        return []
    candidates = []
    for decision in decisions(match, hand, seat):
        yield
        if candidate := (yield from _candidate(match, decision)):
            candidates.append(candidate)
    themes = list(match.game.puzzles().FOR_SLIPS)
    candidates.sort(key=lambda candidate: themes.index(candidate.puzzles[0].theme))
    found: dict[str, tuple[Puzzle, str]] = {}
    for candidate in candidates:
        if puzzle := (yield from _proof(match.game, candidate)):
            found.setdefault(puzzle.id, (puzzle, candidate.record))
        if len(found) == MOST_PUZZLES:
            break
    return list(found.values())


def _can_be_written(match: MatchOf[Teachable]) -> bool:
    """Return whether the game is whole, and no player's name would be taken for a line of the record."""
    keywords = {
        "position",
        *match.headers,
        *(key for key, option in match.game.options.HEADERS.items() if option.per_player),
    }
    return not untaught_in(match.headers) and keywords.isdisjoint(map(normalise, match.players))


def _candidate(match: MatchOf[Teachable], decision: Decision) -> Thinking[_Candidate | None]:
    """Return the decision as a candidate, if any theme marks it wrong. That is far quicker to find than a slip."""
    parts, view = match.game.puzzles(), decision.view
    themes = [theme for theme, suits in parts.FOR_SLIPS.items() if suits(view)]
    if not themes or len({*view.moves, decision.played}) < 2 or not (snapshot := parts.snapshot(view)):
        return None
    try:
        joined = _joined(match, view, snapshot)
    except Refusal:  # A game that began from a position may reach one that cannot be written.
        return None
    if len(joined.state.stock) != view.stock:  # Or it may have left some pieces out.
        return None
    puzzles = []
    for theme in themes:
        with suppress(Refusal):
            puzzles.append(set_puzzle(joined, view.seat, theme))
        yield
    missed = [puzzle for puzzle in puzzles if decision.played not in puzzle.problem.task.answers]
    return _Candidate(decision, missed, "".join(f"{line}\n" for line in _lines(joined, view))) if missed else None


def _proof(game: Teachable, candidate: _Candidate) -> Thinking[Puzzle | None]:
    """Return a puzzle that proves the slip's better move, if there was a slip. The review's own theme comes first."""
    view = candidate.decision.view
    slip = yield from game.bots().weigh(view, candidate.decision.played, chance_for(view, 0))
    yield
    if not slip:
        return None
    proofs = [puzzle for puzzle in candidate.puzzles if slip.better in puzzle.problem.task.answers]
    return min(proofs, key=lambda puzzle: puzzle.theme != slip.teaching.theme, default=None)


def _joined(match: MatchOf[Teachable], view: View, snapshot: Snapshot) -> MatchOf[Teachable]:
    """Return a match that begins at the view. Its hidden pieces lie as a record's "?" would have them."""
    game, names = match.game, match.players
    joined = MatchOf(game, names, {**without_hand_limit(game.options, match.headers), **snapshot.standings})
    written = game.write_position(snapshot.position, names)
    position, laid = game.read_position(joined.state, written, partial(seat_named, players=names))
    rest = [piece for piece in game.pieces if piece not in (*laid, *view.hand)]
    spares = game.spares(joined.state, position, rest)
    hands = tuple(
        tuple(sorted(view.hand) if seat == view.seat else [spares.pop(0) for _ in range(size)])
        for seat, size in enumerate(view.sizes)
    )
    joined.deal(Deal(hands, tuple(piece for piece in rest if piece in spares), snapshot.turn, position))
    return joined


def _lines(joined: MatchOf[Teachable], view: View) -> Iterator[str]:
    """Yield the lines of that match's record, with "?" for each piece that the view's seat cannot see."""
    game, names, deal = joined.game, joined.players, joined.hands[0].deal
    yield f"game: {game.name}"
    yield f"players: {', '.join(names)}"
    for key in game.options.HEADERS:
        if (value := joined.headers.get(key)) is not None:
            yield f"{key}: {', '.join(map(str, value)) if isinstance(value, tuple) else value}"
    yield f"position: {game.write_position(deal.position, names)}"
    for seat, hand in enumerate(deal.hands):
        pieces = [game.write_piece(piece) if seat == view.seat else UNKNOWN for piece in hand]
        yield f"hand {names[seat]}: {' '.join(pieces)}"
    yield f"first: {names[deal.first or 0]}"
