"""Which unreadable lines round a pasted record are mistyped moves or deals, and not talk."""

import re
from contextlib import suppress
from difflib import get_close_matches

from asobikata.core.errors import Refusal
from asobikata.core.text import normalise
from asobikata.games import SomeMatch

from .lines import MAX_LINE, Line, is_deal

_TOKEN = re.compile(r"[A-Za-z]+|\d+|[ァ-ー]+|[ぁ-ゖー]+|\S")
_MOST_TOKENS = 3  # In one piece: "5-0", "ace of spades", "ハートの10".
_LONGEST_SEARCHED = 120
# "15" is a tile and "as" is a card, but not in the middle of a sentence.
_EVERYDAY = re.compile(r"[\s!-/:-?、。！？]*(?:\d+|[A-Z]?[a-z]+)[\s!-/:-?、。！？ぁ-ゖ]*")


def is_meant_for_the_record(line: Line, match: SomeMatch) -> bool:
    if line.key is None:
        return False
    text = line.value[:_LONGEST_SEARCHED]
    if is_deal(line) or line.key == "reshuffle":
        return _holds_a_piece(text, match, anywhere=True)
    names = [normalise(name) for name in match.players]
    meant = get_close_matches(line.key[:MAX_LINE], names, 1)
    if not meant:
        return False
    legal = [normalise(match.game.write_move(move)) for move in match.moves(names.index(meant[0]))]
    if get_close_matches(normalise(text), legal, 1, 0.75):  # Such as "drwa".
        return True
    # With no colon, a sentence may merely begin with a name.
    return _holds_a_piece(text, match, anywhere=bool(re.search("[:：]", line.text)))


def _holds_a_piece(text: str, match: SomeMatch, *, anywhere: bool) -> bool:
    tokens = list(_TOKEN.finditer(text))
    for at, first in enumerate(tokens if anywhere else tokens[:1]):
        for last in tokens[at : at + _MOST_TOKENS]:
            words = text[first.start() : last.end()]
            with suppress(Refusal):
                if not (at and _EVERYDAY.fullmatch(words)) and len(match.game.read_pieces(words)) == 1:
                    return True
    return False
