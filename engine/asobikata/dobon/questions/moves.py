"""Tasks that are answered with a move."""

from collections.abc import Callable
from itertools import permutations

from ...phrase import Phrase, Seat, say, sentences
from ...questions import Ask, Question
from ...tasks import Task, move_task
from .. import telling
from ..bots.odds import bits, making
from ..cards import NUMBER, READY, Card, show_card, show_cards, total
from ..notation import write_move
from ..rules import DRAW, PASS, Move, debt
from ..view import View


def attempts(view: View) -> dict[str, str]:
    """Every move that the picture lets a learner try, legal or not. One set of mixed numbers, "*", stands for all."""
    tries = [DRAW, PASS, *(Move("dobon", (card,)) for card in view.hand)]
    for number in sorted({NUMBER[card] for card in view.hand}):
        alike = [card for card in view.hand if NUMBER[card] == number]
        tries += [Move("play", cards) for size in range(len(alike)) for cards in permutations(alike, size + 1)]
    mixed = write_move(Move("play", (min(view.hand), max(view.hand))))
    return {write_move(move): write_move(move) for move in tries} | (
        {"*": mixed} if len({NUMBER[card] for card in view.hand}) > 1 else {}
    )


def left(view: View, move: Move) -> list[Card]:
    return [card for card in view.hand if card not in move.cards]


def why_legal(view: View, seat: int, move: Move) -> Phrase:
    top = show_card(view.top)
    if move.action == "draw":
        return say("dobon-task.why-pay" if view.owed else "dobon-task.why-draw", n=view.owed)
    if move.action == "pass":
        return say("dobon-task.why-pass")
    if move.action == "dobon":
        return say("dobon-task.why-call", sum=telling.adding(view.hands[seat] or [view.top]), top=top)
    way = "suit" if NUMBER[move.cards[0]] != NUMBER[view.top] else "number" if seat == view.turn else "jump"
    return sentences(
        say(f"dobon-task.why-{way}", card=show_card(move.cards[0]), top=top),
        say("dobon-task.why-set", top=show_card(move.cards[-1])) if len(move.cards) > 1 else None,
    )


def leaves(view: View, move: Move) -> Phrase:
    """What a move does to the hand's total."""
    if move.action != "play":
        return say("dobon-task.draw-adds") if move == DRAW else why_legal(view, view.seat, move)
    return say("dobon-task.leaves", sum=telling.adding(left(view, move)))


def _task(
    view: View, name: str, good: Callable[[Move], bool], explain: Callable[[Move], Phrase], **details: object
) -> Task:
    prompt, idea = say(f"dobon-task.{name}", **details), say(f"dobon-task.{name}-idea", **details)
    return move_task("dobon", view, prompt, idea, good, explain, lambda move: move.cards)


def _goal(view: View, name: str, good: Callable[[Move], bool], **details: object) -> Task:
    """A task whose right moves need no more than the reason why they are legal."""

    def explain(move: Move) -> Phrase:
        return why_legal(view, view.seat, move) if good(move) else say(f"dobon-task.{name}-wrong", **details)

    return _task(view, name, good, explain, **details)


def _play(ask: Ask) -> Task:
    view: View = ask.view
    if ask.words:
        wanted = ask.move()
        return _goal(view, "follow", wanted.__eq__, move=telling.move(wanted))
    must_draw = all(move.action != "play" for move in view.moves)
    return _goal(view, "play", lambda move: move.action == "play" or must_draw)


def _set(ask: Ask) -> Task:
    most = max((len(move.cards) for move in ask.view.moves if move.action == "play"), default=0)
    return _goal(ask.view, "set", lambda move: 1 < len(move.cards) == most, n=most)


def _call(ask: Ask) -> Task:
    task = _goal(ask.view, "call" if ask.view.hit is None else "counter", lambda move: move.action == "dobon")
    return task._replace(pointer=say("dobon-task.call-pointer", sum=telling.adding(ask.view.hand)), marked=())


def get_ready(view: View) -> Task:
    def good(move: Move) -> bool:
        return move.action == "play" and 0 < total(left(view, move)) <= READY

    def explain(move: Move) -> Phrase:
        verdict = say("dobon-task.is-ready" if good(move) else "dobon-task.not-ready", n=total(left(view, move)))
        return sentences(leaves(view, move), verdict if move.action == "play" else None)

    return _task(view, "get-ready", good, explain)


def _leave(view: View, name: str, wanted: int) -> Task:
    def good(move: Move) -> bool:
        return move.action == "play" and total(left(view, move)) == wanted

    def explain(move: Move) -> Phrase:
        return sentences(leaves(view, move), None if good(move) else say(f"dobon-task.{name}-wrong", n=wanted))

    return _task(view, name, good, explain, n=wanted)


def _lightest(ask: Ask) -> Task:
    totals = [total(left(ask.view, move)) for move in ask.view.moves if move.action == "play"]
    return _leave(ask.view, "lightest", min(totals, default=0))


def _two(ask: Ask) -> Task:
    view: View = ask.view
    who = Seat((view.seat + 1) % len(view.sizes))

    def good(move: Move) -> bool:
        return move.action == "play" and NUMBER[move.cards[0]] == 2

    def explain(move: Move) -> Phrase:
        if good(move):
            return say("dobon-task.two-right", who=who, n=debt(view.rules, view.owed, len(move.cards)))
        return say("dobon-task.two-paid" if view.owed else "dobon-task.two-wrong", who=who, n=view.owed)

    return _task(view, "two", good, explain, who=who)


def hands_that_hit(view: View, seat: int, top: Card) -> tuple[int, int]:
    """Of the hands that this player could hold, how many add up to the card, and how many there are."""
    if (hand := view.hands[seat]) is not None:
        return int(total(hand) == NUMBER[top]), 1
    return making(bits(view.hidden), view.sizes[seat], NUMBER[top])


def _others(view: View) -> list[int]:
    return [seat for seat, size in enumerate(view.sizes) if size and seat != view.seat]


def _risks(view: View, top: Card) -> list[int]:
    return [hands_that_hit(view, seat, top)[0] for seat in _others(view)]


def danger(view: View, top: Card) -> Phrase:
    """Each other player's chance of calling on this card."""
    said = []
    for seat in _others(view):
        hits, hands = hands_that_hit(view, seat, top)
        code = ("open-" if view.hands[seat] else "") + ("hit" if hits else "miss")
        details = {"hits": f"{hits:,}", "hands": f"{hands:,}", "sum": telling.adding(view.hands[seat] or ())}
        said.append(say(f"dobon-task.{code}", who=Seat(seat), n=view.sizes[seat], number=NUMBER[top], **details))
    return sentences(*said)


def safest(view: View, action: str) -> Task:
    """Right moves are no riskier than any other against every player, so no weighing of players comes into it."""
    risks = {move: _risks(view, move.cards[-1]) for move in view.moves if move.action == action}
    least = [min(column) for column in zip(*risks.values(), strict=True)]

    def explain(move: Move) -> Phrase:
        if move not in risks:
            return say(f"dobon-task.safest-{action}-other")
        verdict = None if risks[move] == least else say("dobon-task.safer")
        return sentences(
            say("dobon-task.with-top", top=show_cards(move.cards[-1:])), danger(view, move.cards[-1]), verdict
        )

    task = _task(view, f"safest-{action}", lambda move: risks.get(move) == least, explain)
    return task if None in view.hands else task._replace(idea=say("dobon-task.safest-open-idea"))


QUESTIONS: dict[str, Question] = {
    "play": _play,
    "set": _set,
    "jump-in": lambda ask: _goal(
        ask.view, "jump-in", lambda move: move.action == "play" and NUMBER[move.cards[0]] == NUMBER[ask.view.top]
    ),
    "two": _two,
    "get-ready": lambda ask: get_ready(ask.view),
    "leave": lambda ask: _leave(ask.view, "leave", ask.number()),
    "lightest": _lightest,
    "dobon": _call,
    "safest-top": lambda ask: safest(ask.view, "dobon"),
    "safest-discard": lambda ask: safest(ask.view, "play"),
}
