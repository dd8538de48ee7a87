"""Tasks about the cards that are answered with a number."""

from collections.abc import Iterable, Sequence
from itertools import takewhile
from math import comb

from asobikata.core.errors import Illegal
from asobikata.core.phrase import Phrase, Seat, say, sentences, written_sum
from asobikata.learn.tasks import LARGEST_ANSWER, Task, WrongNumber, number_task

from ..rules.house import Rules
from ..rules.odds import bits, odds_of_total
from ..rules.pieces import CARDS, NUMBER, RANKS, READY, SUITS, Card, rank, show_card, show_cards, show_sum, total
from ..rules.play import Move, debt, debts
from ..view import View
from .asking import DobonAsk, Question, with_pile
from .risks import hidden_hand_making


def _named_play(ask: DobonAsk) -> Move:
    move = ask.move()
    if move.action != "play":
        raise Illegal("dobon-task.needs-play")
    return move


def _adding_up(
    cards: Sequence[Card],
    *,
    prompt: Phrase,
    working: Phrase,
    mistakes: Iterable[WrongNumber] = (),
    hide: Iterable[str] = (),
) -> Task[int]:
    numbers = [NUMBER[card] for card in sorted(cards)]
    courts_as_ten = sum(min(number, 10) for number in numbers)
    all_numerals = all(rank(card).isdigit() for card in cards)
    return number_task(
        prompt=prompt,
        idea=say("dobon-task.total-idea") if all_numerals else say("dobon-task.values"),
        pointer=say("dobon-task.total-pointer", terms=" + ".join(map(str, numbers or [0]))),
        answer=total(cards),
        working=working,
        mistakes=[*mistakes, (courts_as_ten, say("dobon-task.mistake-courts"))],
        hide=hide,
        written=show_sum(cards),
    )


def _total(ask: DobonAsk) -> Task[int]:
    seat = ask.seat()
    hand = ask.visible_hand(seat)
    working = say("dobon-table.total-is", sum=show_sum(hand))
    return _adding_up(hand, prompt=say("dobon-task.total", who=Seat(seat)), working=working, hide=["total"])


def _total_after(ask: DobonAsk) -> Task[int]:
    move = _named_play(ask)
    return _adding_up(
        ask.view.kept_after(move),
        prompt=say("dobon-task.total-after", cards=show_cards(move.cards)),
        working=say("dobon-task.would-leave", cards=show_cards(move.cards), sum=show_sum(ask.view.kept_after(move))),
        mistakes=[(total(ask.view.hand), say("dobon-task.mistake-before"))],
    )


def _how_to_count(card: Card) -> Phrase:
    """Return a hint on what the card counts.

    Helps with this card alone, since a lesson goes on to ask about the others.
    """
    if rank(card).isdigit():
        return say("dobon-task.value-written")
    if NUMBER[card] == 1:
        return say("dobon-task.value-ace")
    return say("dobon-task.value-court", ranks=RANKS[RANKS.index("10") : NUMBER[card]])


def _value(ask: DobonAsk) -> Task[int]:
    card = ask.piece() if ask.words else ask.view.top
    return number_task(
        prompt=say("dobon-task.value", card=show_card(card)),
        idea=say("dobon-task.value-idea"),
        pointer=_how_to_count(card),
        answer=NUMBER[card],
        working=say("dobon-task.value-is", card=show_card(card), n=NUMBER[card]),
        hide=["values", "total"],
    )


def owed(ask: DobonAsk) -> Task[int]:
    """Return the task of counting the cards that are owed now, or after the play that the author names."""
    view = ask.view
    if ask.words:
        move = _named_play(ask)
        if not view.kept_after(move):  # Playing out clears the debt.
            raise Illegal("dobon-task.needs-cards")
        twos = sum(NUMBER[card] == 2 for card in move.cards)
        prompt = say("dobon-task.owed-after", cards=show_cards(move.cards), who=Seat(view.next_seat))
        return _debt_task(view, debt(view.rules, view.owed, twos), prompt=prompt)
    if view.turn is None:
        raise Illegal("game.no-hand")
    could_answer = view.owed and view.turn == view.seat and view.moves_that("play")
    prompt = say("dobon-task.owed-unanswered" if could_answer else "dobon-task.owed", who=Seat(view.turn))
    return _with_unpaid_twos(_debt_task(view, view.owed, prompt=prompt, hide=["owed"]), view)


def _with_unpaid_twos(task: Task[int], view: View) -> Task[int]:
    """Return the task with all the 2s that count in one row, in the order played and with the top card last.

    A single 2 needs no row if a move tells of it. The move before it is told too, and shows that no more 2s count.
    """
    unpaid = [0, *debts(view.rules)].index(view.owed)
    plays = list(takewhile(lambda event: event.owed, reversed(view.history)))
    if not unpaid or (unpaid == 1 and plays):
        return task._replace(news=len(plays) + 1)
    twos = tuple(card for card in view.pile[-unpaid:] if NUMBER[card] == 2)
    return task._replace(given=say("dobon-summary.unpaid"), pieces=twos)


def _debt_task(view: View, answer: int, *, prompt: Phrase, hide: Iterable[str] = ()) -> Task[int]:
    by_twos = [0, *debts(view.rules)]
    if view.rules.twos == "none":
        raise Illegal("dobon-task.not-here")
    if answer not in by_twos:  # A position may state a debt without the 2s that made it, and more 2s can follow.
        raise Illegal("dobon-task.too-many-twos", owed=answer, debts=debts(view.rules))
    twos = by_twos.index(answer)
    if view.rules.twos == "double":
        idea, other_rule = say("dobon-task.owed-idea-double"), Rules(twos="add")
    else:
        idea, other_rule = say("dobon-task.owed-idea-add"), Rules(twos="double")
    if twos > 1:
        working = say("dobon-task.owed-is", steps=" → ".join(map(str, by_twos[1 : twos + 1])))
    else:
        working = say("dobon-task.owed-first", n=answer) if twos else say("dobon-task.owed-none")
    return number_task(
        prompt=prompt,
        idea=idea,
        pointer=say("dobon-task.owed-pointer", n=twos),
        answer=answer,
        working=working,
        mistakes=[
            (debt(other_rule, 0, twos), idea),
            *((more, say("dobon-task.mistake-paid")) for more in by_twos[twos + 1 :]),
            *((fewer, say("dobon-task.mistake-every-two")) for fewer in by_twos[1:twos]),
            (twos, idea),  # The 2s were counted, not the cards.
        ],
        hide=hide,
    )


def _hands(ask: DobonAsk) -> Task[int]:
    """Return the task of counting the hands that the first other player could hold: all, or
    those that make a number.
    """
    view = ask.view
    who = next(Seat(seat) for seat in range(view.players) if seat != view.seat)
    if view.hands[who] is not None:
        raise Illegal("dobon-task.needs-hidden", who=who)
    size = view.sizes[who]
    if not size:
        raise Illegal("dobon-task.needs-cards")
    number = ask.number() if ask.words else 0
    if number > READY:
        raise Illegal("record.choice", text=number, choices=list(range(1, READY + 1)))
    odds = odds_of_total(bits(view.hidden), size, number, view.rules.any_sums)
    answer = odds.hits if number else odds.hands
    if answer > LARGEST_ANSWER:
        raise Illegal("dobon-task.too-many-hands")
    hidden = len(view.hidden)
    pointer = say("dobon-task.hands-pointer", n=size, hidden=hidden)
    if not number:
        prompt = say("dobon-task.hands", who=who)
        working = say("dobon-task.hands-are", n=size, hidden=hidden, sum=_choosing(size, hidden))
    elif size == 1:
        prompt, pointer = say("dobon-task.one-card", number=number), say("dobon-task.one-card-pointer", number=number)
        seen = len(SUITS) - answer
        working = say("dobon-task.one-card-is", number=number, seen=seen, sum=_taking_away(len(SUITS), seen))
    else:
        making = say("dobon-task.hands-making", who=who, n=size, number=number)
        prompt, working = sentences(making, say("dobon-task.hands-or-none")), _ways_to_make(view, size, number, answer)
    idea = say("dobon-task.hands-idea")
    return with_pile(number_task(prompt=prompt, idea=idea, pointer=pointer, answer=answer, working=working), view)


def _choosing(size: int, among: int) -> str:
    """Return the number of ways to choose, as a sum that is whole at every step: `45 × 44 ÷ 2 = 990`."""
    steps = "".join(f" × {among - at} ÷ {at + 1}" for at in range(1, min(size, among - size)))
    return f"{among}{steps} = {comb(among, size)}" if steps else str(comb(among, size))


def _taking_away(whole: int, part: int) -> str:
    return f"{whole} − {part} = {whole - part}"


def _ways_to_make(view: View, size: int, number: int, ways: int) -> Phrase:
    """Return one of the hidden hands that make the number, or why there is none."""
    if ways:
        example = show_cards(hidden_hand_making(view, size, number))
        return say("dobon-task.hands-such-as", cards=example, number=number, ways=ways)
    smallest = view.hidden[:size]
    if total(smallest) > number and not (view.rules.any_sums and size == 2):
        return say("dobon-task.hands-too-big", sum=show_sum(smallest), number=number)
    return say("dobon-task.hands-none", n=size, number=number)


def _unseen(ask: DobonAsk) -> Task[int]:
    view = ask.view
    hidden = [view.stock, *(size for size, hand in zip(view.sizes, view.hands, strict=True) if hand is None)]
    task = number_task(
        prompt=say("dobon-task.unseen"),
        idea=say("dobon-task.hands-idea"),
        pointer=say("dobon-task.unseen-pointer"),
        answer=len(view.hidden),
        working=say("dobon-task.unseen-are", sum=written_sum(hidden)),
    )
    return with_pile(task, view)


def _stock(ask: DobonAsk) -> Task[int]:
    stock = ask.view.stock
    return number_task(
        prompt=say("dobon-task.stock"),
        idea=say("dobon-task.stock-idea"),
        pointer=say("dobon-task.stock-pointer", n=len(CARDS) - stock),
        answer=stock,
        working=say("dobon-table.stock-is", n=stock),
    )


QUESTIONS: dict[str, Question] = {
    "total": _total,
    "total-after": _total_after,
    "value": _value,
    "owed": owed,
    "hands": _hands,
    "unseen": _unseen,
    "stock": _stock,
}
