"""Dobon in words."""

from collections.abc import Sequence

from asobikata.core.phrase import Phrase, Seat, say, sentences
from asobikata.render import description
from asobikata.render.description import Section

from .rules.pieces import NUMBER, Card, rank, show_card, show_cards, show_sum, suit_called, suit_name
from .rules.play import Move, Result
from .rules.standings import Standings
from .rules.sums import show_all, show_making
from .rules.turns import CLOCKWISE, next_seat
from .view import Event, View

NAME = say("dobon.name")
ABOUT = say("dobon.about")
HELPER_ABOUT = say("dobon.helper-about")
SOURCES: tuple[Phrase, ...] = (say("credits.dobon"),)

_RANK_NAMES = {"A": say("suit.ace"), "J": say("suit.jack"), "Q": say("suit.queen"), "K": say("suit.king")}
POWER_NAMES = {
    "skip": say("dobon-option.skip"),
    "reverse": say("dobon-option.reverse"),
    "wild": say("dobon-option.wild"),
}
_FIRST_PLACES = {1: say("play.place-1"), 2: say("play.place-2"), 3: say("play.place-3")}
_MOST_NAMED = 4  # A larger draw is only counted.


def piece(card: Card) -> Phrase:
    return say("suit.card", rank=_RANK_NAMES.get(rank(card), rank(card)), suit=suit_name(card))


def pieces(count: int) -> Phrase:
    return say("dobon-table.cards", n=count)


def move(move: Move, _view: View | None = None) -> Phrase:
    if move.action == "draw":
        return say("dobon-table.draw")
    if move.action == "pass":
        return say("dobon-table.pass")
    cards = show_cards(move.cards)
    if move.action == "dobon":
        return say("dobon-table.dobon", cards=cards) if cards else say("dobon-table.plain-call")
    play = say("dobon-table.play-set" if len(move.cards) > 1 else "dobon-table.play", cards=cards)
    return play if move.suit is None else sentences(play, say("dobon-table.name", suit=suit_called(move.suit)))


def move_to_make(move: Move) -> Phrase:
    """Return a move as a task. In Japanese, `move` only says what is done, and does not ask for it."""
    if move.action == "draw":
        return say("dobon-table.do-draw")
    if move.action == "pass":
        return say("dobon-table.do-pass")
    cards = show_cards(move.cards)
    if move.action == "dobon":
        return say("dobon-table.do-dobon", cards=cards) if cards else say("dobon-table.do-plain-call")
    play = say("dobon-table.do-play-set" if len(move.cards) > 1 else "dobon-table.do-play", cards=cards)
    return play if move.suit is None else sentences(play, say("dobon-table.do-name", suit=suit_called(move.suit)))


def event(event: Event, hide: frozenset[str] = frozenset()) -> Phrase:
    who, action = Seat(event.seat), event.move.action
    if action == "pass":
        return say("table.passed", who=who)
    if action == "dobon":
        if not event.move.cards:
            return say("dobon-table.called-plainly", who=who, sum=show_making(event.laid, NUMBER[event.top]))
        return say(
            "dobon-table.called", who=who, sum=show_making(event.laid, NUMBER[event.on]), top=show_card(event.top)
        )
    if action == "draw":
        return sentences(say("dobon-table.reshuffled") if event.reshuffled else None, _drew(event))
    played = say("dobon-table.jumped" if event.jumped else "dobon-table.played", who=who, cards=show_cards(event.laid))
    effect = _effect(event, hide)
    return sentences(played, effect) if effect else played


def _effect(event: Event, hide: frozenset[str]) -> Phrase | None:
    """Return what the play did to the other players. Who was skipped would give away whose turn it is."""
    if event.move.suit is not None:
        return say("dobon-table.named", suit=suit_called(event.move.suit))
    if event.skipped is not None and "turn" not in hide:
        return say("dobon-table.skipped", who=Seat(event.skipped))
    return say("dobon-table.turned") if event.turned else None


def _drew(event: Event) -> Phrase:
    who = Seat(event.seat)
    if not event.took:
        return say("dobon-table.drew-none", who=who)
    if 0 < len(event.drawn) <= _MOST_NAMED:
        return say("table.drew-these", who=who, pieces=show_cards(event.drawn))
    return say("dobon-table.drew", who=who, n=event.took)


def is_draw(event: Event) -> bool:
    return event.move.action == "draw"


def draws(run: Sequence[Event]) -> Phrase:
    """Return one player's draws in a row, in words.

    Paying for 2s leaves the turn with the payer, so it is told apart from the one card that ends a turn.
    """
    first, took = run[0], sum(event.took for event in run)
    who = Seat(first.seat)
    if first.paid and len(run) > 1:
        drew = say("dobon-summary.paid-and-drew", who=who, n=took, paid=first.took, more=took - first.took)
    elif first.paid and took < 2:  # The stock ran out.
        drew = say("dobon-summary.paid", who=who, n=took)
    else:
        drew = _drew(first._replace(took=took, drawn=tuple(card for event in run for card in event.drawn)))
    return sentences(say("dobon-table.reshuffled") if any(event.reshuffled for event in run) else None, drew)


def hand(view: View, who: Seat, hide: frozenset[str]) -> Phrase:
    cards = sorted(view.hands[who] or ())
    held = say(
        "summary.hand", who=who, size=pieces(len(cards)), pieces=[_with_power(view, card, hide) for card in cards]
    )
    if "total" in hide:
        return held
    is_ready = view.live and who == view.seat and bool(view.rules.makes(cards)) and "ready" not in hide
    added_up = made_by(view, cards)
    return sentences(held, added_up, say("dobon-summary.ready") if is_ready else None)


def made_by(view: View, cards: Sequence[Card]) -> Phrase:
    if view.rules.any_sums and len(cards) == 2:
        return say("dobon-table.makes", sums=show_all(view.rules, cards))
    return say("dobon-table.total-is", sum=show_sum(cards))


def _with_power(view: View, card: Card, hide: frozenset[str]) -> Phrase:
    power = view.rules.power(card)
    return say("dobon-summary.power", card=_face(card, hide), power=POWER_NAMES[power]) if power else _face(card, hide)


def position(view: View, hide: frozenset[str]) -> list[Section]:
    stock = view.stock + 1 if "top" in hide else view.stock  # The top card is then still to be turned up.
    found = [Section(description.STOCK, say("dobon-summary.stock"), say("dobon-table.stock-is", n=stock))]
    if "top" not in hide:
        found.append(Section(description.ENDS, say("dobon-summary.top"), _top(view, hide)))
    if "standings" not in hide:
        found.append(Section(description.SCORES, say("dobon-summary.standings"), standings(view)))
    return found


def _face(card: Card, hide: frozenset[str]) -> Phrase:
    """Return a card as it is drawn: an A, J, Q or K says what it is worth."""
    if "values" in hide or rank(card).isdigit():
        return piece(card)
    return say("dobon-summary.worth", card=piece(card), n=NUMBER[card])


def _top(view: View, hide: frozenset[str]) -> Phrase:
    """Return the top card, those that went down with it, and the card that they hit if they were a call."""
    if view.aside:
        return _beside_the_pile(view, hide)
    if view.by is None:
        top = say("dobon-table.top-turned", top=_face(view.top, hide))
    else:
        top = say("dobon-table.top-by", top=_face(view.top, hide), who=Seat(view.by))
    together = next((len(event.laid) for event in reversed(view.history) if event.laid), 1)
    beneath = [_face(card, hide) for card in view.pile[-together:-1]]
    hit = None
    if view.hit is not None:
        hit = say("dobon-summary.hit", card=_face(view.pile[-together - 1], hide), who=Seat(view.hit))
    # Only a hand that can answer is waited for, so this would tell how the hand ends.
    awaiting = view.live and view.turn is None and "result" not in hide
    return sentences(
        top,
        say("dobon-summary.with", cards=beneath) if beneath else None,
        hit,
        None if "owed" in hide else _owed(view),
        say("dobon-table.awaiting") if awaiting else None,
        say("dobon-summary.follow", suits=list(map(suit_called, view.suits))) if view.suits else None,
        _direction(view) if view.rules.reverse and view.turn is not None else None,
        say("dobon-summary.has-drawn") if view.drew else None,
    )


def _direction(view: View) -> Phrase:
    return say("dobon-summary.clockwise" if view.direction == CLOCKWISE else "dobon-summary.anticlockwise")


def _beside_the_pile(view: View, hide: frozenset[str]) -> Phrase:
    """Return what lies beside the pile, after a call that leaves the top card where it is."""
    calls = [event for event in view.history if event.move.action == "dobon"]
    layer = view.by if len(calls) > 1 else view.hit
    return sentences(
        say("dobon-table.top-by", top=_face(view.top, hide), who=Seat(layer or 0)),
        *(
            say("dobon-summary.beside", who=Seat(call.seat), cards=[_face(card, hide) for card in call.laid])
            for call in calls
        ),
        say("dobon-table.awaiting") if view.live and "result" not in hide else None,
    )


def sum_after(view: View) -> Phrase:
    return sentences(_own_total(view), _owed(view))


def _own_total(view: View) -> Phrase | None:
    return made_by(view, view.hand) if view.hand else None


def _owed(view: View) -> Phrase | None:
    return say("dobon-table.owed-is", n=view.owed) if view.owed else None


def goal(view: View) -> Phrase:
    if "standings" in view.rules.untaught:
        return say("dobon-tutor.goal")
    return say("dobon-table.goal", n=view.rules.rounds) if view.rules.rounds else say("dobon-table.endless")


def score(view: View, seat: int) -> Phrase:
    if view.standings.points:
        return say("dobon.points", n=view.standings.points[seat])
    size, laps = view.standings.deal_sizes[seat], view.standings.laps[seat]
    return say("dobon.score-with-laps", n=size, laps=laps) if laps else say("dobon.score", n=size)


def standings(view: View) -> Phrase:
    return standings_are(view.standings)


def standings_are(now: Standings) -> Phrase:
    if points := now.points:
        return sentences(*(say("dobon-table.has-points", who=Seat(seat), n=n) for seat, n in enumerate(points)))
    sizes, laps = now.deal_sizes, now.laps
    return sentences(
        *(say("dobon-task.standing", who=Seat(seat), laps=laps[seat], n=size) for seat, size in enumerate(sizes))
    )


def outcome(view: View, with_standings: bool = True, with_places: bool = True) -> Phrase | None:
    if not view.result:
        return _cut_short(view) if view.over else None
    if "standings" in view.rules.untaught:
        return who_won(view.result)
    changes = size_changes(view.result, view.standings) if with_standings else []
    ending = [champions(view.standings), *(_other_places(view.standings) if with_places else [])] if view.over else []
    return sentences(who_won(view.result), *changes, *ending)


def _other_places(standings: Standings) -> list[Phrase]:
    """Return each place after the first, with those who share it."""
    places = standings.places
    return [
        say("play.place-of", place=nth(place), who=[Seat(seat) for seat, own in enumerate(places) if own == place])
        for place in sorted(set(places) - {1})
    ]


def nth(place: int) -> Phrase:
    return _FIRST_PLACES.get(place) or say("play.place-n", n=place)


def _cut_short(view: View) -> Phrase:
    """Return how a game ends while drawing is not taught yet."""
    if view.by is None:
        return say("dobon-tutor.stuck-at-once")
    steps = 2 if NUMBER[view.top] == view.rules.skip else 1
    return say("dobon-tutor.stuck", who=Seat(next_seat(view.by, view.players, steps * view.direction)))


def who_won(result: Result) -> Phrase:
    if result.loser is None:
        return say("dobon-table.played-out", who=Seat(result.winner))
    return say("dobon-table.settled", who=Seat(result.winner), loser=Seat(result.loser))


def size_changes(result: Result, after: Standings) -> list[Phrase]:
    """Return what a hand did to the deal sizes, or the points, of its loser and its winner."""
    seats = [seat for seat in (result.loser, result.winner) if seat is not None]
    if not after.points:
        return [size_change(result.before, after, seat) for seat in seats]
    changes = [(Seat(seat), result.before.points[seat], after.points[seat]) for seat in reversed(seats)]
    return [say("dobon-table.points-become", who=who, was=was, now=now) for who, was, now in changes if was != now]


def size_change(before: Standings, after: Standings, seat: int) -> Phrase:
    who, was, now = Seat(seat), before.deal_sizes[seat], after.deal_sizes[seat]
    if after.laps[seat] > before.laps[seat]:
        return say("dobon-table.lapped", who=who, was=was, now=now)
    if was == now:
        return say("dobon-table.stays", who=who, now=now)
    return say("dobon-table.becomes", who=who, was=was, now=now)


def leaders(standings: Standings) -> list[Seat]:
    return [Seat(seat) for seat, place in enumerate(standings.places) if place == 1]


def champions(standings: Standings) -> Phrase:
    """Return that the match is over, and who has won it."""
    return say("dobon-table.match-over", who=leaders(standings))
