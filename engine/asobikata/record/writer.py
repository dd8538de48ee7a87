"""Write a match as a record that reads back the same."""

from collections.abc import Iterator

from asobikata.core.game import Move, Piece, SomeRules, State
from asobikata.core.match import Hand, MatchOf, Turn
from asobikata.core.text import normalise

from .keywords import write_keyword


def write(match: MatchOf[SomeRules]) -> str:
    return write_headers(match) + "".join(write_hand(match, hand) for hand in match.hands)


def write_headers(match: MatchOf[SomeRules]) -> str:
    lines = [f"game: {match.game.name}", f"players: {', '.join(match.players)}"]
    for key in match.game.options.HEADERS:
        if key in match.headers:
            lines.append(f"{_keyword(key, match)}: {write_value(match.headers[key])}")
    return "\n".join(lines) + "\n"


def write_value(value: object) -> str:
    """Return what follows a header's name."""
    return ", ".join(map(str, value)) if isinstance(value, tuple) else str(value)


def write_hand(match: MatchOf[SomeRules], hand: Hand[Piece, Move, State]) -> str:
    return "\n" + "".join(f"{line.rstrip()}\n" for line in _hand_lines(match, hand))


def _hand_lines(match: MatchOf[SomeRules], hand: Hand[Piece, Move, State]) -> Iterator[str]:
    game, names, deal = match.game, match.players, hand.deal

    def listed(pieces: tuple[Piece, ...]) -> str:
        return " ".join(map(game.write_piece, pieces))

    if deal.position is not None:
        yield f"{_keyword('position', match)}: {game.write_position(deal.position, names)}"
    for name, pieces in zip(names, deal.hands, strict=True):
        yield f"hand {name}: {listed(pieces)}"
    yield f"stock: {'' if deal.position is None else 'only '}{listed(deal.stock)}"
    if deal.first is not None:
        yield f"first: {names[deal.first]}"
    for turn in hand.turns:
        yield from turn_lines(match, turn)


def turn_lines(match: MatchOf[SomeRules], turn: Turn[Piece, Move]) -> Iterator[str]:
    if turn.reshuffle:
        yield f"reshuffle: {' '.join(map(match.game.write_piece, turn.reshuffle))}"
    yield f"{match.players[turn.seat]}: {match.game.write_move(turn.move)}"


def _keyword(word: str, match: MatchOf[SomeRules]) -> str:
    return write_keyword(word, [normalise(name) for name in match.players])
