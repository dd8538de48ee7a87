"""Fives in words."""

from collections.abc import Callable, Sequence

from asobikata.core.phrase import Phrase, Seat, say, sentences, verbatim, written_sum
from asobikata.render import description
from asobikata.render.description import Section

from .rules.arms import EndName, Link, arms_of, name_of_end
from .rules.ends import CROSSWISE, END_NAMES, HALF, LEAD_SIDE, SIDE, SPINNER, TipKind, Tips, count, points, terms
from .rules.pieces import Tile, is_double, pips, write_tile
from .rules.play import Move
from .rules.presets import Preset
from .rules.scoring import Result, bonus_for, bonus_pips, side_of, top_scorer
from .rules.turns import next_seat
from .view import Event, View

NAME = say("fives.name")
ABOUT = say("fives.about")
HELPER_ABOUT = say("fives.helper-about")
SOURCES: tuple[Phrase, ...] = (say("credits.portable"), say("credits.presets"))

_TIP_KEYS: dict[TipKind, str] = {
    CROSSWISE: "fives-table.tip-crosswise",
    SPINNER: "fives-table.tip-spinner",
    LEAD_SIDE: "fives-table.tip-lead-side",
    SIDE: "fives-table.tip-side",
}
_MOST_NAMED = 4  # A longer run of draws is only counted.


def piece(piece: Tile) -> Phrase:
    return verbatim(write_tile(piece))


def pieces(count: int) -> Phrase:
    return say("fives-table.tiles", n=count)


def group_of(players: int) -> Phrase:
    """Return a phrase such as “3 players”. Japanese has a reading of its own for two."""
    return say("fives-task.pair") if players == 2 else say("fives-task.group", n=players)


def way(move: Move) -> Phrase:
    """Return how a double lies."""
    return say("fives.inline") if move.inline else say("fives.crosswise")


def end(name: EndName, show: Callable[[Tile], object] = write_tile) -> Phrase:
    """Return an end as the reader sees it: "the 5", "the 5 of 6-5" or "the left of 5-5"."""
    if name.side is None:
        if name.tile is None:
            return say("fives-table.end", n=name.number)
        return say("fives-table.end-of", n=name.number, tile=show(name.tile))
    if name.tile is None:
        return say("fives-table.end-not-open", side=END_NAMES[name.side])
    return say("fives-table.side-of", side=END_NAMES[name.side], tile=show(name.tile))


def placement(move: Move, on: EndName | None, hide: frozenset[str] = frozenset()) -> Phrase:
    """Return a tile and where it goes: "5-0 on the 5"."""
    tile = write_tile(move.tile)
    if on is None:
        return say("fives-table.lead", tile=tile)
    if (is_double(move.tile) or move.inline) and "way" not in hide:
        return say("fives-table.double-at", tile=tile, end=end(on), way=way(move))
    return say("fives-table.tile-at", tile=tile, end=end(on))


def placement_in(view: View, move: Move) -> Phrase:
    """Return the placement of a tile that is laid next."""
    return placement(move, view.end_of(move))


def move(move: Move, view: View) -> Phrase:
    if move.action == "play":
        return say("fives-table.play", what=placement_in(view, move))
    return say("fives-table.draw") if move.action == "draw" else say("fives-table.pass")


def event(event: Event, hide: frozenset[str] = frozenset()) -> Phrase:
    who = Seat(event.seat)
    if event.move.action == "pass":
        return say("table.passed", who=who)
    if event.drawn:
        return say("table.drew-these", who=who, pieces=write_tile(event.drawn))
    if event.move.action == "draw":
        return say("fives-table.drew", who=who)
    if event.points and hide.isdisjoint({"sum", "scores"}):
        return say("fives-table.scored", who=who, what=placement(event.move, event.on, hide), n=event.points)
    return say("fives-table.played", who=who, what=placement(event.move, event.on, hide))


def is_draw(event: Event) -> bool:
    return event.move.action == "draw"


def draws(run: Sequence[Event]) -> Phrase:
    who, drawn = Seat(run[0].seat), [write_tile(event.drawn) for event in run if event.drawn]
    if drawn and len(drawn) <= _MOST_NAMED:
        return say("table.drew-these", who=who, pieces=drawn)
    return say("fives-summary.drew", who=who, n=len(run)) if len(run) > 1 else event(run[0])


def written_count(tips: Tips) -> str:
    """Return the count as a sum, such as `5 + 5 + 0 = 10`."""
    return written_sum(terms(tips))


def count_is(tips: Tips) -> Phrase:
    return say("fives-table.count-is", sum=written_count(tips))


def counting(tips: Tips) -> Phrase:
    """Return the sum of the ends, and what it scores."""
    if points(tips):
        return say("fives-table.scores", sum=written_count(tips), n=points(tips))
    if count(tips):
        return say("fives-table.scores-nothing", sum=written_count(tips))
    return say("fives-table.scores-zero", sum=written_count(tips))


def bonus_sum(preset: Preset, result: Result) -> str:
    """Return the bonus's pips as a sum, such as `5 + 11 + 13 − 3 = 26`."""
    assert result.winner is not None
    others, own = result.others, result.own
    if own and preset.bonus_in_fifths:
        return f"{' + '.join(map(str, others))} − {own} = {bonus_pips(preset, result)}"
    return written_sum(others)


def bonus(preset: Preset, result: Result) -> Phrase:
    """Return how the bonus follows from the pips, in groups of five."""
    assert result.winner is not None
    groups, rest = divmod(bonus_pips(preset, result), 5)
    if not rest:
        grouping = say("fives-table.groups-exact", n=groups)
    elif result.bonus == bonus_for(preset, 5 * groups):
        grouping = say("fives-table.groups-down", n=groups, rest=rest)
    else:
        grouping = say("fives-table.groups-up", n=groups, rest=rest)
    return sentences(
        say("fives-table.bonus-pips", sum=bonus_sum(preset, result)),
        grouping,
        say("fives-table.bonus-fifths" if preset.bonus_in_fifths else "fives-table.bonus-whole", n=result.bonus),
    )


def hand_winner(result: Result) -> Phrase:
    """Return who won the hand and how, or that nobody did."""
    if result.winner is None:
        return say("fives-table.tied", n=sum(result.pips) // 2 if result.teams else min(result.pips))
    if result.teams and result.blocked:
        return say("fives-table.team-blocked", who=_side(result.winner), n=result.own)
    if result.teams:
        return say("fives-table.team-out", who=Seat(result.winner), partner=Seat((result.winner + 2) % 4))
    return say("fives-table.blocked" if result.blocked else "fives-table.went-out", who=Seat(result.winner))


def _side(seat: int) -> list[Seat]:
    return list(map(Seat, side_of(seat, teams=True)))


def settlement(preset: Preset, result: Result) -> Phrase:
    """Return who won the hand, and the bonus."""
    return sentences(hand_winner(result), None if result.winner is None else bonus(preset, result))


def game_winner(scores: Sequence[int], target: int, teams: bool) -> Phrase:
    if teams:
        return say("fives-table.team-won", who=_side(top_scorer(scores)), n=max(scores), target=target)
    return say("fives-table.won", who=Seat(top_scorer(scores)), n=max(scores), target=target)


def outcome(view: View) -> Phrase | None:
    if not view.result and not view.over:
        return None
    if view.result and view.rules.untaught:
        return _end_of_one_hand(view, view.result)
    return sentences(
        settlement(view.rules.preset, view.result) if view.result else None,
        game_winner(view.scores, view.rules.target, view.rules.teams) if view.over else None,
    )


def _end_of_one_hand(view: View, result: Result) -> Phrase:
    """Return how a game has ended that has only what is taught."""
    if view.has_bonus:
        ended = settlement(view.rules.preset, result)
    elif result.winner is not None:
        ended = say("fives-tutor.used-all", who=Seat(result.winner))
    elif "draw" in view.rules.untaught and not view.history:
        ended = say("fives-tutor.stuck-at-once")
    elif "draw" in view.rules.untaught:
        ended = say("fives-tutor.stuck", who=Seat(next_seat(view.history[-1].seat, view.players)))
    else:
        ended = say("fives-tutor.blocked")
    by_points = len(view.champions) == 1 and "count" not in view.rules.untaught
    return sentences(ended, say("fives-tutor.most-points", who=Seat(view.champions[0])) if by_points else None)


def sum_after(view: View) -> Phrase:
    return count_is(view.tips) if view.tips and "count" not in view.rules.untaught else sentences()


def goal(view: View) -> Phrase:
    if "count" in view.rules.untaught:
        return say("fives-tutor.goal")
    return say("fives-table.goal", n=view.rules.target)


def scores_are(scores: Sequence[int], target: int, teams: bool) -> Phrase:
    each = [say("fives-table.score-of", who=Seat(seat), n=score) for seat, score in enumerate(scores)]
    if teams:
        each = [say("fives-table.team-score", who=_side(seat), n=scores[seat]) for seat in (0, 1)]
    return say("fives-table.scores-are", scores=each, target=target)


def score(view: View, seat: int) -> Phrase:
    return say("fives.score", n=view.scores[seat])


def standings(view: View) -> Phrase:
    return scores_are(view.scores, view.rules.target, view.rules.teams)


def hand(view: View, who: Seat, hide: frozenset[str]) -> Phrase:
    tiles = sorted(view.hands[who] or ())
    counts_pips = who != view.seat and not view.live and "result" not in hide
    return sentences(
        say("summary.hand", who=who, size=pieces(len(tiles)), pieces=list(map(piece, tiles))),
        say("fives-summary.pips", n=pips(tiles)) if counts_pips else None,
    )


def position(view: View, hide: frozenset[str]) -> list[Section]:
    found = [Section(description.ENDS, say("fives-summary.ends"), _ends(view, hide)), *_laid(view, hide)]
    if "scores" not in hide:
        found.append(Section(description.SCORES, say("fives-summary.scores"), standings(view)))
    if "stock" not in hide:
        kept = say("fives-house.reserve", n=view.rules.reserve) if view.rules.reserve else None
        says = sentences(say("fives-table.stock-is", n=view.stock), kept)
        found.append(Section(description.STOCK, say("fives-summary.stock"), says))
    return found


def _ends(view: View, hide: frozenset[str]) -> Phrase:
    tips = view.tips
    if not tips:
        return say("fives-table.empty")
    ends = [_tip(view, at) for at in range(len(tips))]
    return sentences(
        say("fives-table.ends", ends=ends),
        None if "sum" in hide else count_is(tips),
        say("fives-summary.on-strip") if points(tips) and hide.isdisjoint({"sum", "scores"}) else None,
    )


def _tip(view: View, at: int) -> Phrase:
    (number, kind), name = view.tips[at], name_of_end(view.laid, view.tips, at)
    assert name
    return end(name) if kind == HALF else say(_TIP_KEYS[kind], side=END_NAMES[at], n=number)


def _laid(view: View, hide: frozenset[str]) -> list[Section]:
    """Return every tile on the table: the one in the middle, and then each arm that has any."""
    if not view.laid:
        return []
    root, arms, _ = arms_of(view.rules.preset, view.laid)
    if root.is_double:
        middle = say("fives-summary.list", tiles=_link(root, hide))
    else:
        middle = say("fives-summary.middle-halves", tile=_link(root, hide), left=root.inner)
    headed = [(say("fives-summary.middle"), middle)] + [
        (
            say("fives-summary.arm", side=END_NAMES[side]),
            say("fives-summary.list", tiles=[_link(link, hide) for link in arm]),
        )
        for side, arm in enumerate(arms)
        if arm
    ]
    return [Section(description.TABLE, heading, says, group=say("fives-summary.tiles")) for heading, says in headed]


def _link(link: Link, hide: frozenset[str]) -> Phrase:
    """Return a laid tile, its inner half first."""
    tile = write_tile((link.inner, link.outer))
    if not link.is_double or "way" in hide:
        return verbatim(tile)
    return say("fives-summary.double", tile=tile, way=say("fives.crosswise" if link.crosswise else "fives.inline"))
