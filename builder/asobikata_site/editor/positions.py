"""Between the lines of a position in a draft, and the position that is set up by tapping."""

from collections.abc import Mapping
from contextlib import suppress

from asobikata.core.errors import Illegal, Refusal
from asobikata.core.match import MatchOf
from asobikata.core.names import find_seat
from asobikata.core.text import normalise
from asobikata.learn.parts import Teachable
from asobikata.learn.position_draft import UNKNOWN
from asobikata.record.lines import Line
from asobikata.worker.position.edited import NAMES, EditedPosition

from .cursor import Cursor
from .protocol import Written


def at_cursor(cursor: Cursor) -> tuple[EditedPosition, tuple[str, ...]]:
    """Return the block's own position, or else an empty one; and the names of its players."""
    game, lines = cursor.game, cursor.deal()
    table = cursor.played(until=lines[-1].number)[0].end if lines else None
    match = (table or cursor.usual_table()).match
    deal, rules = match.hands[-1].deal, game.options.spelt_out(match.headers)
    empty = EditedPosition.empty(game, defaults(match)).after(f"set players {len(match.players)}", 0)[0]
    if not table or deal.position is None:
        return empty, match.players
    typed = {find_seat(str(line.key).removeprefix("hand "), match.players): line for line in lines if _is_hand(line)}
    hands = []
    for seat, hand in enumerate(deal.hands):
        named = len(hand) - normalise(typed[seat].value).count(UNKNOWN) if seat in typed else 0
        hands.append((*map(game.write_piece, hand[:named]), *[UNKNOWN] * (len(hand) - named if seat else 0)))
    draft = game.setup().drafted(deal.position)
    chosen = {**rules, **draft.chosen, "turn": str(match.state.turn), "stock": "rest" if deal.stock else "none"}
    with suppress(Refusal):
        return EditedPosition(game, draft._replace(hands=tuple(hands), chosen=chosen)), match.players
    return empty, match.players


def written(cursor: Cursor, link: str) -> Written:
    """Return the text with that position in place of the block's own. What no tap can set, such as scores, stays."""
    edited, usual = EditedPosition.unpacked(cursor.game, link), cursor.usual_table().match
    if not edited.match:
        raise Illegal("position.no-questions")
    names = at_cursor(cursor)[1]
    spare = [name for name in NAMES[1:] if find_seat(normalise(name), names) is None]
    names = (*names, *spare)[: len(edited.names)]
    rules = cursor.game.options.spelt_out(usual.headers)
    players, *new = edited.lines(names, rules)
    old = cursor.deal()
    kept = [line for line in old if not _is_set_by_tapping(cursor, line, rules, edited.draft.chosen["stock"])]
    headers, stock = ([line.text for line in kept if (line.key == "stock") is wanted] for wanted in (False, True))
    new = [*([players] if names != usual.players else []), *headers, *new, *stock]
    if old:
        return cursor.spliced(old[0].number - 1, new, len(new), without=[line.number for line in old])
    if cursor.section.block is None:
        return cursor.in_block(new)
    return cursor.spliced(cursor.section.block_line, new, len(new))


def defaults(match: MatchOf[Teachable]) -> dict[str, str]:
    """Return its rules as a course would give them, for an empty position to begin with."""
    return {header: value for header, value in match.game.options.spelt_out(match.headers).items() if value}


def _is_hand(line: Line) -> bool:
    return str(line.key).startswith("hand ")


def _is_set_by_tapping(cursor: Cursor, line: Line, rules: Mapping[str, str], stock: str) -> bool:
    if line.key == "stock":
        return "none" in (stock, normalise(line.value))
    option = cursor.game.options.HEADERS.get(str(line.key))
    return not option or option.is_preset or line.key in rules
