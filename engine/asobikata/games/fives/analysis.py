"""What a hint, a review and the tracker show of Fives."""

from collections.abc import Sequence
from itertools import takewhile

from asobikata.core.phrase import Phrase, Seat, say, sentences
from asobikata.render.components import html_table
from asobikata.render.markup import Html, join, tag
from asobikata.words import Voice

from . import describe
from .bots.inference import backs
from .questions.common import play_idea
from .render.pieces import inline
from .rules.pieces import NUMBERS, upright, write_tile
from .rules.play import Move
from .rules.scoring import add_points, side_of
from .search.bitboard import bits, hidden_tiles, play_of, tiles_of
from .search.endgame import is_endgame
from .view import Event, View

GRAPH = say("fives-review.graph")
PAR = 0

_BIG_SCORE = 15
_RARE = 4  # One unseen tile in so many, or fewer.
_MANY_DRAWS = 4


def level(view: View) -> int:
    own = side_of(view.seat, view.rules.teams)
    return view.scores[view.seat] - max(score for seat, score in enumerate(view.scores) if seat not in own)


def idea(view: View, move: Move) -> Phrase:
    gain, most = view.gain(move), max(map(view.gain, view.moves))
    if move.action != "play" or len({each.tile for each in view.moves}) == 1:
        return play_idea(view)
    if gain >= view.need(view.seat):
        return say("fives-review.idea-win", n=view.need(view.seat))
    if gain == most > 0:
        return say("fives-review.idea-score")
    return say("fives-review.idea-endgame" if is_endgame(view) else "fives-review.idea-ahead", who=view.next_seat)


def pointer(move: Move) -> tuple[Phrase, list[str]]:
    if move.action != "play":
        return say("task.no-piece"), []
    return say("task.look-at", pieces=[describe.piece(move.tile)]), [write_tile(move.tile)]


def supposing(view: View, move: Move) -> View:
    if move.action != "play":
        return view
    seat, tips, gain = view.seat, view.tips_after(move), view.gain(move)
    kept = tuple(tile for tile in view.hand if tile != upright(move.tile))
    return view._replace(
        hands=(*view.hands[:seat], kept, *view.hands[seat + 1 :]),
        sizes=(*view.sizes[:seat], len(kept), *view.sizes[seat + 1 :]),
        laid=(*view.laid, move),
        tips=tips,
        turn=view.next_seat,
        scores=add_points(view.scores, seat, gain, view.rules.teams),
        moves=(),
        history=(*view.history, Event(seat, move, tips, gain, None, view.end_of(move))),
    )


def bad_luck(view: View, move: Move, then: Sequence[Event]) -> Phrase | None:
    if move.action != "play":
        return None
    theirs = list(takewhile(lambda event: event.seat == view.next_seat, then))
    if theirs and theirs[-1].points >= _BIG_SCORE:
        hidden = hidden_tiles(view)
        able = play_of(view, move)[1].scorers(hidden, over=theirs[-1].points - 1).bit_count()
        if able * _RARE <= hidden.bit_count():
            return say(
                "fives-review.rare-score", who=view.next_seat, n=theirs[-1].points, few=able, all=hidden.bit_count()
            )
    own = (event for event in then if event.seat == view.seat)
    drawn = len(list(takewhile(lambda event: event.move.action == "draw", own)))
    return say("fives-review.many-draws", n=drawn) if drawn >= _MANY_DRAWS else None


def revealed(view: View, seat: int) -> Phrase:
    """Return what that player's draws and passes prove."""
    places, hidden = backs(view)[seat], tiles_of(hidden_tiles(view))
    lacks, limits = [], []
    for number in NUMBERS:
        suit = bits(tile for tile in hidden if number in tile)
        able = sum(bool(back.possible & suit) for back in places)
        if suit and not able:
            lacks.append(number)
        elif able < min(len(places), suit.bit_count()):
            limits.append(say("fives-review.at-most", who=Seat(seat), n=able, number=number))
    if not lacks and not limits:
        return say("review.nothing-revealed", who=Seat(seat))
    return sentences(say("fives-review.lacks", who=Seat(seat), numbers=lacks) if lacks else None, *limits)


def tracker(view: View, voice: Voice) -> Html:
    hidden = tiles_of(hidden_tiles(view))
    suits = [[tile for tile in hidden if number in tile] for number in NUMBERS]
    rows = [(number, len(suit), join(inline(tile, voice) for tile in suit)) for number, suit in enumerate(suits)]
    head = [voice.html(key) for key in ("review.number", "review.how-many", "review.which")]
    clues = [voice.html(revealed(view, seat)) for seat, size in enumerate(view.sizes) if size and seat != view.seat]
    return join([html_table(voice.html("review.unseen"), head, rows), *(tag("p", clue) for clue in clues)])
