"""True things to say about a move, each checked against the view."""

from ...phrase import Phrase, Seat, say, sentences, written_sum
from ..rules import Move, tips_after
from ..tiles import write_tile
from ..tips import terms
from ..view import View
from .deals import may_hold
from .endgame import WIN
from .spots import PIPS, Play, bits, choices, play_of, tiles_of, unseen, wins


def _say(code: str, /, **details: object) -> Phrase:
    return say(f"fives-coach.{code}", **details)


def _next(view: View) -> Seat:
    return Seat((view.seat + 1) % len(view.sizes))


def _threats(view: View) -> int:
    """The tiles that the next player might lay: any unseen one, while there are some to draw."""
    return unseen(view) if view.stock else may_hold(view, _next(view))


def no_play(view: View) -> Phrase:
    if view.turn is None:
        return _say("no-hand")
    if not view.moves:
        return _say("wait", who=Seat(view.turn))
    if not view.tips:
        return _say("no-double")
    return _say(view.moves[0].action, numbers=sorted({tip.number for tip in view.tips}))


def for_play(view: View, move: Move, solved: int | None, guessed: bool) -> Phrase:
    """What the move gains and what it leaves.

    `solved` is its value in a solved endgame, and `guessed` says that playouts on fresh deals chose it.
    """
    play = bit, spot = play_of(view, move)
    if wins(view, play):
        return _say("wins", n=spot.points, target=view.rules.target)
    count = written_sum(terms(tips_after(view.rules.preset, view.tips, move)))
    gain = _say("scores", n=spot.points, sum=count) if spot.points else None
    if len(view.hand) == 1:
        return sentences(gain, _say("goes-out"))
    if not view.tips and view.rules.preset.double_leads:
        return sentences(_say("must-lead"), gain)
    plays = choices(view)
    if len(plays) == 1:
        return sentences(_say("only-tile"), gain)
    if solved is not None and solved > -WIN:
        return sentences(gain, _say("known", who=_next(view)), _outcome(solved))
    most = max(after.points for _, after in plays)
    if guessed and most > spot.points:
        return sentences(gain, _say("passes-up", n=most), _leaves(view, play))
    if not most:
        heaviest = PIPS[bit] > max(map(sum, tiles_of(bits(view.hand) ^ bit)))
        return sentences(_say("no-score"), _leaves(view, play), _say("heaviest") if heaviest else None)
    return sentences(gain, _leaves(view, play))


def _leaves(view: View, play: Play) -> Phrase:
    spot, who, threats = play[1], _next(view), _threats(view)
    if not spot.fits & may_hold(view, who):
        return _say("stuck", who=who)
    scorers = tiles_of(spot.scorers(threats))
    if not scorers:
        return _say("safe", who=who)
    if len(scorers) <= 2:
        return _say("needs", who=who, tiles=list(map(write_tile, scorers)))
    return _say("at-most", who=who, n=spot.most(threats))


def _outcome(value: int) -> Phrase:
    if value == WIN:
        return _say("solved-win")
    return _say("solved-ahead" if value > 0 else "solved-behind" if value else "solved-level", n=abs(value))


def for_slip(view: View, played: Play, better: Play, solved: tuple[int, int] | None = None) -> Phrase:
    """Why one play is worse than another. `solved` holds their values, in that order, in a solved endgame."""
    who, threats = _next(view), _threats(view)
    got, missed = played[1].points, better[1].points
    if wins(view, better):
        return _say("missed-win", n=missed)
    if solved:
        worse, best = solved
        code = "solved-threw" if best == WIN else "solved-gave" if worse == -WIN else "solved-cost"
        return sentences(_say("knew", who=who), _say(code, who=who, n=best - worse))
    if missed > got:
        return _say("missed-more", got=got, n=missed) if got else _say("missed", n=missed)
    gave, least = played[1].most(threats), better[1].most(threats)
    if gave > least:
        tiles = list(map(write_tile, tiles_of(played[1].scorers(threats, over=gave - 1))))
        instead = _say("better-less", who=who, n=least) if least else _say("better-safe", who=who)
        return sentences(_say("opened", who=who, n=gave, tiles=tiles), instead)
    many, few = (play[1].scorers(threats).bit_count() for play in (played, better))
    if many > few:
        return _say("more-ways", who=who, many=many, few=few)
    held = may_hold(view, who)
    if played[1].fits & held and not better[1].fits & held:
        return _say("better-stuck", who=who)
    hand = bits(view.hand)
    if better[1].fits & (hand ^ better[0]) and not played[1].fits & (hand ^ played[0]):
        return _say("no-follow")
    return _say("did-better")
