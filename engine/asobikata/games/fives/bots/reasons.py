"""True things to say about a move, each checked against the view."""

from asobikata.core.phrase import Phrase, Seat, say, sentences
from asobikata.learn.coach import Teaching

from .. import describe
from ..rules.ends import open_numbers
from ..rules.pieces import write_tile
from ..rules.play import Move
from ..search.bitboard import (
    Play,
    bits,
    distinct_plays,
    hidden_tiles,
    play_of,
    points_of,
    reaches_target,
    tiles_of,
)
from ..search.endgame import WIN
from ..view import View
from .inference import may_hold


def for_no_play(view: View) -> Phrase:
    """Return why the seat cannot lay a tile."""
    if view.turn is None:
        return say("fives-coach.no-hand")
    if not view.moves:
        return say("fives-coach.wait", who=Seat(view.turn))
    if not view.tips:
        return say("fives-coach.no-double")
    key = "fives-coach.draw" if view.moves[0].action == "draw" else "fives-coach.pass"
    return say(key, numbers=open_numbers(view.tips))


def for_play(view: View, move: Move, value: int | None, guessed: bool) -> Phrase:
    """Return what the move gains and what it leaves.

    `value` is its value in a solved endgame, and `guessed` says that playouts on fresh deals chose it.
    """
    play = play_of(view, move)
    _, after = play
    if reaches_target(view, play):
        return say("fives-coach.wins", n=after.points, target=view.rules.target)
    count = describe.written_count(view.tips_after(move))
    gain = say("fives-coach.scores", n=after.points, sum=count) if after.points else None
    if len(view.hand) == 1:
        return sentences(gain, say("fives-coach.goes-out"))
    if not view.tips and view.rules.preset.double_leads:
        return sentences(say("fives-coach.must-lead"), gain)
    plays = distinct_plays(view)
    if len(plays) == 1:
        return sentences(say("fives-coach.only-tile"), gain)
    if value is not None and value > -WIN:
        return sentences(gain, say("fives-coach.known", who=view.next_seat), _forecast(value))
    most, leaves = max(map(points_of, plays)), _leaves(view, play)
    if guessed and most > after.points:
        return sentences(gain, say("fives-coach.passes-up", n=most), leaves)
    if not most:
        heaviest = all(sum(tile) < sum(move.tile) for tile in view.hand if tile != move.tile)
        return sentences(say("fives-coach.no-score"), leaves, say("fives-coach.heaviest") if heaviest else None)
    return sentences(gain, leaves)


def _threats(view: View) -> int:
    """Return the tiles that the next player might lay: any hidden one, while there are some to draw."""
    return hidden_tiles(view) if view.can_draw else may_hold(view, view.next_seat)


def _could_end(view: View, play: Play) -> bool:
    """Return whether the next player's turn could end the hand, with a bonus that the ends do not show."""
    bit, after = play
    kept, hidden = bits(view.hand) ^ bit, hidden_tiles(view)
    if view.sizes[view.next_seat] == 1 and after.fits & may_hold(view, view.next_seat):
        return True
    never_drawn = hidden.bit_count() - sum(view.sizes) + len(view.hand) - max(0, view.stock - view.rules.reserve)
    tables = [(0, after), *(reply for reply in after.expand() if reply[0] & _threats(view))]
    return any(
        not node.fits & kept and (node.fits & hidden & ~laid).bit_count() <= never_drawn for laid, node in tables
    )


def _leaves(view: View, play: Play) -> Phrase:
    """Return what the next player can do from there."""
    who, threats, (_, after) = view.next_seat, _threats(view), play
    if not after.fits & may_hold(view, who):
        return say("fives-coach.stuck", who=who)
    if _could_end(view, play):
        return say("fives-coach.may-go-out" if view.sizes[who] == 1 else "fives-coach.may-block", who=who)
    scorers = tiles_of(after.scorers(threats))
    if not scorers:
        return say("fives-coach.safe", who=who)
    if len(scorers) <= 2:
        return say("fives-coach.needs", who=who, tiles=list(map(write_tile, scorers)))
    return say("fives-coach.at-most", who=who, n=after.most(threats))


def _forecast(value: int) -> Phrase:
    if value == WIN:
        return say("fives-coach.solved-win")
    if value > 0:
        return say("fives-coach.solved-ahead", n=value)
    if value < 0:
        return say("fives-coach.solved-behind", n=-value)
    return say("fives-coach.solved-level")


def for_slip(view: View, played: Play, better: Play, values: tuple[int, int] | None = None) -> tuple[Phrase, Teaching]:
    """Return why one play is worse than another. In a solved endgame, `values` has theirs, in that order."""
    got, missed = points_of(played), points_of(better)
    if reaches_target(view, better):
        return say("fives-coach.missed-win", n=missed), Teaching("playing-to-the-score", "best-score")
    if values:
        knew = say("fives-coach.knew", who=view.next_seat)
        return sentences(knew, _solved_cost(view, *values)), Teaching("endgames", "endgame")
    if missed > got:
        says = say("fives-coach.missed-more", got=got, n=missed) if got else say("fives-coach.missed", n=missed)
        return says, Teaching("scoring", "best-score")
    if not better[1].fits & (hidden_tiles(view) | bits(view.hand) ^ better[0]):
        return say("fives-coach.better-blocks"), Teaching("blocking", "block")
    held = may_hold(view, view.next_seat)
    if played[1].fits & held and not better[1].fits & held:
        return say("fives-coach.better-stuck", who=view.next_seat), Teaching("reading-draws", "draw-tells")
    if reason := _helped_next_player(view, played, better):
        return reason, Teaching("defence", "no-score")
    follows = _can_follow(view, better) and not _can_follow(view, played)
    says = say("fives-coach.no-follow" if follows else "fives-coach.did-better")
    return says, Teaching("counting-a-suit", "fewest-replies")


def _solved_cost(view: View, value: int, best_value: int) -> Phrase:
    if best_value == WIN:
        return say("fives-coach.solved-threw")
    if value == -WIN:
        return say("fives-coach.solved-gave", who=view.next_seat)
    return say("fives-coach.solved-cost", n=best_value - value)


def _helped_next_player(view: View, played: Play, better: Play) -> Phrase | None:
    """Return how the play left the next player more than the better one does, if it did."""
    (_, after_played), (_, after_better) = played, better
    if _could_end(view, played) or _could_end(view, better):
        return None
    who, threats = view.next_seat, _threats(view)
    gave, least = after_played.most(threats), after_better.most(threats)
    if gave > least:
        tiles = list(map(write_tile, tiles_of(after_played.scorers(threats, over=gave - 1))))
        return sentences(
            say("fives-coach.opened", who=who, n=gave, tiles=tiles),
            say("fives-coach.better-less", who=who, n=least) if least else say("fives-coach.better-safe", who=who),
        )
    many, few = after_played.scorers(threats).bit_count(), after_better.scorers(threats).bit_count()
    if many > few:
        return say("fives-coach.more-ways", who=who, many=many, few=few)
    return None


def _can_follow(view: View, play: Play) -> bool:
    """Return whether another of the seat's tiles fits after the play."""
    bit, after = play
    return bool(after.fits & (bits(view.hand) ^ bit))
