"""What the position page says of a position: its picture, its sum, and what may be played."""

from asobikata.core.game import Move
from asobikata.core.phrase import Phrase, Seat, sentences
from asobikata.games import SomeMatch
from asobikata.render.components import Look
from asobikata.render.markup import Html, join, tag
from asobikata.words import Voice

from .edited import EditedPosition

_MOST_LISTED = 12


def _known(edited: EditedPosition) -> list[int]:
    return [seat for seat in range(len(edited.names)) if edited.draft.is_known(seat)]


def able_to_move(edited: EditedPosition) -> list[int]:
    """Return the players whose whole hand is known and who have a move, the one on turn first."""
    match = edited.match
    able = [seat for seat in _known(edited) if match and match.moves(seat)]
    return sorted(able, key=lambda seat: match is None or seat != match.state.turn)


def picture(edited: EditedPosition, voice: Voice) -> Html:
    match, known = edited.match, _known(edited)
    if not match:
        return tag("p", voice.html("position.begin"), class_="felt padded")
    # A hand that has ended would be settled by pieces that only stand in for the unknown ones.
    hide = frozenset({"news"} if len(known) == len(edited.names) else {"news", "result"})
    view = match.game.view(match.state, 0, [], known)
    return match.game.table().draw(view, voice, Look(hide=hide, headings=2))


def in_words(edited: EditedPosition, voice: Voice) -> Html:
    match = edited.match
    if not match:
        return Html()
    view = match.game.view(match.state, 0, [], _known(edited))
    parts = [tag("p", tag("b", voice.html(match.game.describe().sum_after(view))))]
    if match.state.turn is not None and not edited.draft.is_known(match.state.turn):
        parts.append(tag("p", voice.html("position.give-hand", who=Seat(match.state.turn))))
    for seat in able_to_move(edited):
        moves = match.moves(seat)
        listed = [tag("li", voice.html(_with_its_sum(match, seat, move))) for move in moves[:_MOST_LISTED]]
        more = tag("li", voice.html("position.more", n=len(moves) - len(listed))) if moves[_MOST_LISTED:] else None
        parts += [tag("p", voice.html("position.may", who=Seat(seat))), tag("ul", *listed, more)]
    return join(parts)


def _with_its_sum(match: SomeMatch, seat: int, move: Move) -> Phrase:
    after, describe = match.copy(), match.game.describe()
    after.play(seat, move)
    has_laid = len(after.state.hands[seat]) < len(match.state.hands[seat])
    return sentences(describe.move(move, match.view(seat)), describe.sum_after(after.view(seat)) if has_laid else None)


def advice(seat: int, says: Phrase, voice: Voice) -> Html:
    return join([tag("b", voice.html("position.advice", who=Seat(seat))), " ", voice.html(says)])
