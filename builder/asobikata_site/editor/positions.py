"""Between the lines of a position in a draft, and the position that is set up by tapping."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from asobikata.core.errors import Illegal, Refusal
from asobikata.core.match import MatchOf
from asobikata.core.names import find_seat
from asobikata.core.text import normalise
from asobikata.games import game_named
from asobikata.learn.parts import Teachable
from asobikata.learn.position_draft import UNKNOWN, PositionDraft
from asobikata.record.lines import Line
from asobikata.record.writer import write_value
from asobikata.worker.position.edited import NAMES, USUAL_HAND, EditedPosition

from .cursor import Cursor
from .protocol import Edit


def at_cursor(cursor: Cursor) -> tuple[EditedPosition, tuple[str, ...]]:
    """Return the table as the step has it before its moves, or else an empty one; and the names of its players."""
    game, lines = cursor.game, cursor.deal()
    step = cursor.played(until=lines[-1].number if lines else cursor.section.line)[0]
    match = (step.end or cursor.usual_table()).match
    if step.end and step.is_dealt and (draft := _draft_of(match, lines, _named(cursor))):
        with suppress(Refusal):
            return EditedPosition(game, draft), match.players
    # With no unknown pieces, so that a hand holds just those that she gives it.
    empty = EditedPosition.empty(game, defaults(match)).draft
    return EditedPosition(game, empty._replace(hands=((),) * len(match.players))), match.players


def _named(cursor: Cursor) -> set[str]:
    """Return the pieces that she has written in any block."""
    game, named = cursor.game, set[str]()
    for line in (line for section in cursor.source.sections for line in section.block or ()):
        for words in (line.value.replace(UNKNOWN, " "), *line.value.split()):
            with suppress(Refusal):
                named.update(map(game.write_piece, game.read_pieces(words)))
    return named


def _draft_of(match: MatchOf[Teachable], lines: list[Line], named: set[str]) -> PositionDraft | None:
    """Those lines have dealt it, if there are any. A piece that she left to the engine stays unknown."""
    game, state, position = game_named(match.game.name), match.state, match.hands[-1].deal.position
    hands = [tuple(map(game.write_piece, hand)) for hand in state.hands]
    if lines and position is not None:
        for seat, dealt in enumerate(match.hands[-1].deal.hands):
            typed = [line.value for line in lines if _holder(line, match.players) == seat]
            known = len(dealt) - normalise(typed[0]).count(UNKNOWN) if typed else 0
            hands[seat] = (*map(game.write_piece, dealt[:known]), *[UNKNOWN] * (len(dealt) - known if seat else 0))
    elif state.turn is not None and game.has("puzzles") and (now := game.puzzles().snapshot(match.view(state.turn))):
        position = now.position
        for seat, hand in enumerate(hands[1:], 1):
            hands[seat] = (*(each for each in hand if each in named), *(UNKNOWN for each in hand if each not in named))
    else:
        return None
    draft = game.setup().drafted(position)
    own = {"turn": str(state.turn), "stock": "rest" if state.stock else "none"}
    return draft._replace(hands=tuple(hands), chosen={**game.options.spelt_out(match.headers), **draft.chosen, **own})


def with_turn(cursor: Cursor, seat: int) -> Edit:
    """Return the text with the same table, where it is that player's turn. The scores of earlier steps go on."""
    edited = at_cursor(cursor)[0].after(f"set turn {seat}", 0)[0]
    now, afresh = _standings(cursor.table().match), _standings(edited.match)
    return written(cursor, edited.packed(), [] if cursor.deal() else [line for line in now if line not in afresh])


def _standings(match: MatchOf[Teachable] | None) -> list[str]:
    """Return the headers that would begin a game with its scores."""
    now = match and match.game.has("puzzles") and match.game.puzzles().snapshot(match.view(0))
    return [f"{header}: {write_value(value)}" for header, value in now.standings.items()] if now else []


def written(cursor: Cursor, link: str, standings: Sequence[str] = ()) -> Edit:
    """Return the text with that position in place of the block's own. What no tap can set, such as scores, stays."""
    edited, usual = EditedPosition.unpacked(cursor.game, link), cursor.usual_table().match
    if not edited.match:
        raise Illegal("position.no-questions")
    first, *others = edited.draft.hands
    with suppress(Refusal):  # Too few pieces may be left.
        edited = EditedPosition(
            cursor.game, edited.draft._replace(hands=(first, *(hand or USUAL_HAND for hand in others)))
        )
    names = at_cursor(cursor)[1]
    spare = [name for name in NAMES[1:] if find_seat(normalise(name), names) is None]
    names = (*names, *spare)[: len(edited.names)]
    rules = cursor.game.options.spelt_out(usual.headers)
    players, *new = edited.lines(names, rules)
    old = cursor.deal()
    kept = [line for line in old if not _is_set_by_tapping(cursor, line, rules, edited.draft.chosen["stock"])]
    headers, stock = ([line.text for line in kept if (line.key == "stock") is wanted] for wanted in (False, True))
    new = [*([players] if names != usual.players else []), *headers, *standings, *new, *stock]
    if old:
        return cursor.spliced(old[0].number - 1, new, len(new), without=[line.number for line in old])
    if cursor.section.block is None:
        return cursor.in_block(new)
    return cursor.spliced(cursor.section.block_line, new, len(new))


def defaults(match: MatchOf[Teachable]) -> dict[str, str]:
    """Return its rules as a course would give them, for an empty position to begin with."""
    return {header: value for header, value in match.game.options.spelt_out(match.headers).items() if value}


def _holder(line: Line, players: Sequence[str]) -> int | None:
    """Return whose hand that line deals."""
    return find_seat(line.key.removeprefix("hand "), players) if line.key and line.key.startswith("hand ") else None


def _is_set_by_tapping(cursor: Cursor, line: Line, rules: Mapping[str, str], stock: str) -> bool:
    if line.key == "stock":
        return "none" in (stock, normalise(line.value))
    option = cursor.game.options.HEADERS.get(str(line.key))
    return not option or option.is_preset or line.key in rules
