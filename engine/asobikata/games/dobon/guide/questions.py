"""A table's questions about Dobon. Each sets up as much of a position as matters, and has the rules judge it.

Whoever asks sits in seat 0.
"""

from __future__ import annotations

from typing import Any

from asobikata.core.errors import Illegal
from asobikata.core.phrase import Phrase, Seat, say, sentences
from asobikata.guide.pictures import CLOCKWISE, portrait, row
from asobikata.guide.steps import DONE, NO, YES, Choice, Script, Step, Talk, answer, figures, find_out, people

from ..helper.scorekeeper import Tally
from ..render import pieces
from ..rules import play
from ..rules.pieces import CARDS, NUMBER, RANKS, SUITS, Card
from ..rules.play import DRAW, PASS, Move, State
from ..rules.standings import Standings
from ..rules.sums import show_all, show_making
from . import cards

# By the key of a refusal: the rule behind it; and other words, where its own would name a player or say too much.
_REFUSALS = {
    "dobon.no-jump-in": ("jump-in", say("guide.wait")),
    "dobon.not-your-turn": ("jump-in", say("guide.wait")),
    "dobon.no-match": ("turn", say("dobon-guide.no-match")),
    "dobon.only-a-two": ("twos", say("dobon-guide.only-a-two")),
    "dobon.after-wild": ("after-wild", None),
    "dobon.last-card": ("last-card", None),
    "dobon.call-on-starter": ("goal", say("dobon-guide.starter")),
    "dobon.call-on-own": ("goal", say("dobon-guide.own-card")),
    "dobon.wrong-sum": ("goal", None),
    "game.no-hand": ("counter", say("dobon-guide.first-call")),
}


def _refusal(state: State, move: Move) -> Phrase | None:
    try:
        play.check(state, 0, move)
    except Illegal as refused:
        return refused.phrase
    return None


def _position(talk: Talk[Tally], top: Card, *hands: tuple[Card, ...]) -> State:
    """Return a position in which seat 1 has laid that card, and seat 0 is on turn."""
    standings = Standings((4,) * len(hands), (0,) * len(hands))
    return State(talk.tally.state.rules, standings, hands, stock=CARDS, pile=(top,), by=1, turn=0)


def _known(talk: Talk[Tally]) -> Script[State | None]:
    """Return the position that the guide has been told of, if there is one and it still stands."""
    known: State | None = talk.known
    return (
        known
        if known and (yield Step(say("dobon-guide.still-top"), row(pieces.draw(known.pile[-1])), [YES, NO]))
        else None
    )


def can_play(talk: Talk[Tally]) -> Script[None]:
    rules, known = talk.tally.state.rules, (yield from _known(talk))
    top = known.pile[-1] if known else (yield from cards.pick(say("dobon-guide.which-top"), cards.UNKNOWN))
    chosen: tuple[Card, ...] = ()

    def refusal(on_turn: bool, is_owed: bool, named: int | None, has_more: bool) -> Phrase | None:
        owed = play.debt(rules, 0, is_owed and NUMBER[top] == 2)
        suits = (
            ()
            if named is None
            else play.suits_after(rules, Move("play", (top,), named if rules.names_suit(top) else None))
        )
        state = _position(talk, top, (*chosen, top) if has_more else chosen, ())._replace(
            turn=0 if on_turn else 1, owed=known.owed if known else owed, suits=known.suits if known else suits
        )
        return _refusal(state, Move("play", chosen, 0 if rules.names_suit(chosen[0]) else None))

    told: dict[str, Any] = {}
    wants_more = True
    while wants_more:
        says = say("dobon-guide.next-card" if chosen else "dobon-guide.your-card")
        chosen += (
            (yield from cards.pick(says, row(*map(pieces.draw, chosen), "?", "→", pieces.draw(top)), (top, *chosen))),
        )
        picture = row(*map(pieces.draw, chosen), "→", pieces.draw(top))
        ways = cards.SUIT_CHOICES if rules.after_wild == "named" else [Choice(0, say("dobon-guide.was-played"))]
        asks_wild = "dobon-guide.which-named" if rules.after_wild == "named" else "dobon-guide.who-laid"
        told.pop("has_more", None)
        facts = yield from find_out(
            lambda **facts: not refusal(**facts),
            told,
            on_turn=Step(say("guide.on-turn"), picture, [YES, NO]),
            is_owed=Step(say("dobon-guide.is-owed"), picture, [NO, YES]),
            named=Step(say(asks_wild), picture, [Choice(None, say("dobon-guide.was-turned-up")), *ways]),
            has_more=Step(say("dobon-guide.has-more"), picture, [YES, NO]),
        )
        if why_not := refusal(**facts):
            rule, words = _REFUSALS.get(why_not.key, ("sets", None))
            yield answer(sentences(say("guide.no"), words or why_not), picture, rule, "sad")
            return
        rule, why = "turn", say("dobon-guide.same-suit")
        if NUMBER[chosen[0]] == NUMBER[top]:
            rule, why = "jump-in", say("dobon-guide.same-number")
        elif NUMBER[chosen[0]] == rules.wild:
            rule, why = "wild", say("dobon-guide.wild", rank=RANKS[rules.wild - 1])
        more = [Choice(True, say("dobon-guide.add-card"))] * (len(chosen) < len(SUITS))
        says = sentences(say("guide.yes"), why)
        wants_more = yield Step(says, picture, [*more, DONE], "sets" if len(chosen) > 1 else rule, "happy")


def can_call(talk: Talk[Tally]) -> Script[None]:
    rules = talk.tally.state.rules
    number = yield Step(say("dobon-guide.which-top"), cards.UNKNOWN, cards.NUMBERS)
    top, shown = cards.of_number(number)[0], pieces.draw_rank(number)
    hand: tuple[Card, ...] = ()  # Suits do not matter, so each card is the next one of its number.
    while True:
        held = [pieces.draw_rank(NUMBER[card]) for card in hand]
        left = {each: [card for card in cards.of_number(each) if card not in (top, *hand)] for each in set(NUMBER)}
        keys = [choice for choice in cards.NUMBERS if left[choice.value]]
        whole = [Choice(None, say("guide.counted"), is_main=True)] * bool(hand)
        says = say("dobon-guide.more-hand" if hand else "dobon-guide.your-hand")
        if not (chosen := (yield Step(says, row(*held, "?"), [*keys, *whole]))):
            break
        hand += (left[chosen][0],)

    def refusal(by: int | None, is_second: bool) -> Phrase | None:
        state = _position(talk, top, hand, (top,), (top,))._replace(by=by)
        if is_second and by is not None and rules.counter != "top":  # Under "top", a call leaves a new top card.
            state = play.step(state, 2, play.PLAIN_CALL)
        return _refusal(state, play.calls(rules, hand)[0])

    adds_up = number in rules.makes(hand)
    picture = row(*held, "=" if adds_up else "≠", shown)
    layers = [
        Choice(1, say("dobon-guide.by-other")),
        Choice(0, say("dobon-guide.by-me")),
        Choice(None, say("dobon-guide.was-turned-up")),
    ]
    facts = yield from find_out(
        lambda **facts: not refusal(**facts),
        {},
        by=Step(say("dobon-guide.who-laid"), row(shown), layers),
        is_second=Step(say("dobon-guide.is-second"), row(shown), [NO, YES]),
    )
    if why_not := refusal(**facts):
        rule, words = _REFUSALS[why_not.key]
        words = words or say("dobon-guide.wrong-sum", sum=show_all(rules, hand), n=number)
        yield answer(sentences(say("guide.no"), words, say("dobon-guide.no-penalty")), picture, rule, "sad")
    else:
        says = sentences(say("guide.yes"), say("dobon-guide.right-sum", sum=show_making(hand, number)))
        yield answer(says, picture, "counter" if facts["is_second"] else "goal", "happy")


def no_card(talk: Talk[Tally]) -> Script[None]:
    rules = talk.tally.state.rules

    def outcome(twos: int, has_drawn: bool, has_stock: bool) -> tuple[int, bool]:
        """Return how many cards a player draws who plays none, and whether the turn then stays."""
        owed = play.debt(rules, 0, twos)
        state = _position(talk, CARDS[-1], (), ())._replace(
            owed=owed, drew=has_drawn and rules.after_draw == "play" and not owed, stock=CARDS * has_stock, pile=CARDS
        )
        after = play.step(state, 0, play.moves(state, 0)[0])
        return len(after.hands[0]), after.turn == 0

    picture = row(*map(pieces.draw, cards.of_number(2)))
    is_two = rules.twos != "none" and (yield Step(say("dobon-guide.is-two"), picture, [YES, NO]))
    facts = yield from find_out(
        outcome,
        {} if is_two else {"twos": 0},
        twos=Step(say("dobon-guide.how-many-twos"), picture, figures(range(len(SUITS) + 1))),
        has_drawn=Step(say("dobon-guide.has-drawn"), cards.STOCK, [NO, YES]),
        has_stock=Step(say("dobon-guide.has-stock"), cards.STOCK, [YES, NO]),
    )
    drawn, stays = outcome(**facts)
    says = sentences(
        None if facts["has_stock"] else say("dobon-guide.reshuffle"),
        say("dobon-guide.must-draw", n=drawn) if drawn else say("dobon-guide.must-pass"),
        say("dobon-guide.turn-stays" if stays else "dobon-guide.turn-ends"),
    )
    rule = "twos" if facts["twos"] else "after-draw" if facts["has_stock"] else "turn"
    yield answer(says, cards.backs(drawn) if drawn else CLOCKWISE, rule)


def whose_turn(talk: Talk[Tally]) -> Script[None]:
    rules = talk.tally.state.rules
    last = yield Step(say("dobon-guide.who-last"), cards.UNKNOWN, people(talk.seats))
    powers = [number for number in (rules.skip, rules.reverse) if number]
    plain = next(number for number in range(3, 7) if number not in powers)
    moves = [Choice(number, say("dobon-guide.played-rank", rank=RANKS[number - 1])) for number in powers]
    moves += (
        Choice(plain, say("dobon-guide.played-other" if powers else "dobon-guide.did-play")),
        Choice("draw", say("dobon-guide.did-draw")),
    )
    moves += [Choice("pay", say("dobon-guide.did-pay"))] * (rules.twos != "none")
    moves += [Choice("pass", say("dobon-guide.did-pass"))] * (rules.after_draw == "play")

    def turn(did: int | str, direction: int, has_stock: bool) -> int:
        state = _position(talk, CARDS[0], *[CARDS] * len(talk.seats))._replace(
            direction=direction if rules.reverse else 1,
            owed=2 * (did == "pay"),
            drew=did == "pass",
            stock=CARDS * has_stock,
        )
        move = Move("play", cards.of_number(did)[:1]) if isinstance(did, int) else PASS if did == "pass" else DRAW
        return play.step(state, last, move).turn or 0

    directions = Choice(1, say("dobon-guide.was-clockwise")), Choice(-1, say("dobon-guide.was-reversed"))
    facts = yield from find_out(
        turn,
        {},
        did=Step(say("dobon-guide.did-what", who=last), portrait(last, "?"), moves),
        direction=Step(say("dobon-guide.which-way"), CLOCKWISE, directions),
        has_stock=Step(say("dobon-guide.had-stock"), cards.STOCK, [YES, NO]),
    )
    who = Seat(turn(**facts))
    behind = {
        rules.skip: "skip",
        rules.reverse: "reverse",
        "pay": "after-twos",
        "draw": "after-draw",
        "pass": "after-draw",
    }
    yield answer(say("table.turn", who=who), portrait(who), behind.get(facts["did"], "reverse"))


def two_calls(_talk: Talk[Tally]) -> Script[None]:
    yield answer(say("dobon-guide.first-call"), cards.EXAMPLE, "goal")
