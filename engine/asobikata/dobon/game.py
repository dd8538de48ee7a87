"""Dobon, as shared code sees it."""

from ..errors import Unreadable
from ..game import Game
from ..typed import numbers, one_of
from . import notation, rules, view
from .cards import CARDS, NUMBER, write_card
from .standings import DEAL_SIZES


def _deal_sizes(text: str, players: int) -> tuple[int, ...]:
    sizes = numbers(text, players)
    for size in sizes:
        if size not in DEAL_SIZES:
            raise Unreadable("record.choice", text=size, choices=DEAL_SIZES)
    return sizes


GAME = Game(
    name="dobon",
    pieces=CARDS,
    headers={
        "twos": lambda text, _: one_of(text, ("double", "add")),
        "last-card": lambda text, _: one_of(text, ("keep", "out")),
        "rounds": lambda text, _: numbers(text, 1, least=1)[0],
        "deal-sizes": _deal_sizes,
        "laps": numbers,
    },
    start=rules.start,
    hand_size=rules.hand_size,
    deal=rules.deal,
    moves=rules.moves,
    check=rules.check,
    step=rules.step,
    to_reshuffle=rules.to_reshuffle,
    is_call=lambda move: move.action == "dobon",
    event=view.event,
    view=view.view,
    read_pieces=notation.read_cards,
    write_piece=write_card,
    read_move=notation.read_move,
    write_move=notation.write_move,
    read_position=notation.read_position,
    write_position=notation.write_position,
    # High cards, well mixed: two of them are too many to call Dobon with.
    spares=lambda _state, _position, cards: sorted(cards, key=lambda card: (NUMBER[card] < 7, card * 19 % 52)),
    report_move=lambda event: {"top": write_card(event.top), "owed": event.owed},
    report_result=lambda result, names: {
        "winner": names[result.winner],
        "loser": None if result.loser is None else names[result.loser],
    },
    report_standings=lambda state, names: {
        "deal_sizes": dict(zip(names, state.standings.deal_sizes, strict=True)),
        "laps": dict(zip(names, state.standings.laps, strict=True)),
    },
)
