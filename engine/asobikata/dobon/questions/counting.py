"""Tasks that are answered with a number."""

from ...errors import Illegal
from ...phrase import Phrase, Seat, say, sentences
from ...questions import Ask, Question
from ...tasks import Task, number_task
from .. import telling
from ..bots.odds import bits, making
from ..cards import NUMBER, READY, Card, show_card, show_cards, total
from ..rules import Rules, debt
from ..standings import DEAL_SIZES
from ..view import View
from .moves import left


def _adding(cards: list[Card], prompt: Phrase, hide: list[str], *slips: tuple[int, Phrase]) -> Task:
    numbers = [NUMBER[card] for card in sorted(cards)]
    pointer = say("dobon-task.total-pointer", terms=" + ".join(map(str, numbers)))
    tens = sum(min(number, 10) for number in numbers), say("dobon-task.slip-courts")
    working = say("dobon-table.total-is", sum=telling.adding(cards))
    idea = say("dobon-task.total-idea" if all(1 < number < 11 for number in numbers) else "dobon-task.values")
    task = number_task(prompt, idea, pointer, total(cards), working, [*slips, tens], hide)
    return task._replace(written=telling.adding(cards))


def _total(ask: Ask) -> Task:
    seat = ask.seat()
    return _adding(list(ask.visible_hand(seat)), say("dobon-task.total", who=Seat(seat)), ["total"])


def _total_after(ask: Ask) -> Task:
    view, move = ask.view, ask.move()
    if move.action != "play":
        raise Illegal("dobon-task.needs-play")
    prompt = say("dobon-task.total-after", cards=show_cards(move.cards))
    return _adding(left(view, move), prompt, [], (total(view.hand), say("dobon-task.slip-before")))


def _value(ask: Ask) -> Task:
    card = ask.piece() if ask.words else ask.view.top
    working = say("dobon-task.value-is", card=show_card(card), n=NUMBER[card])
    prompt = say("dobon-task.value", card=show_card(card))
    return number_task(
        prompt, say("dobon-task.value-idea"), say("dobon-task.values"), NUMBER[card], working, hide=["values", "total"]
    )


def owed_task(view: View, owed: int, prompt: Phrase, hide: list[str]) -> Task:
    debts = [debt(view.rules, 0, twos) for twos in range(5)]
    twos, idea = debts.index(owed), say(f"dobon-task.owed-idea-{view.rules.twos}")
    other = debt(Rules(twos="add" if view.rules.twos == "double" else "double"), 0, twos)
    slips = [(other, idea), *((more, say("dobon-task.slip-paid")) for more in debts[twos + 1 :])]
    slips += [(fewer, say("dobon-task.slip-every-two")) for fewer in debts[1:twos]]
    slips.append((twos, idea))  # The 2s were counted, not the cards.
    working = say("dobon-task.owed-is", twos=twos, steps=" → ".join(map(str, debts[1 : twos + 1])), n=owed)
    pointer = say("dobon-task.owed-pointer", n=twos)
    return number_task(prompt, idea, pointer, owed, working if owed else say("dobon-task.owed-none"), slips, hide)


def _owed(ask: Ask) -> Task:
    view: View = ask.view
    if not ask.words:
        if view.turn is None:
            raise Illegal("game.no-hand")
        return owed_task(view, view.owed, say("dobon-task.owed", who=Seat(view.turn)), ["owed"])
    move = ask.move()
    if move.action != "play":
        raise Illegal("dobon-task.needs-play")
    owed = debt(view.rules, view.owed, sum(NUMBER[card] == 2 for card in move.cards))
    who = Seat((view.seat + 1) % len(view.sizes))
    return owed_task(view, owed, say("dobon-task.owed-after", cards=show_cards(move.cards), who=who), [])


def standing_task(view: View, seat: int, figure: str) -> Task:
    """A player's deal size or laps for the next hand."""
    now = view.standings
    before = view.result.before if view.result else now
    role = (
        "bystander"
        if not view.result or seat not in view.result[:2]
        else "winner"
        if seat == view.result.winner
        else "loser"
    )
    was = before.deal_sizes[seat]
    prompt = say(f"dobon-task.{figure}", who=Seat(seat), was=was, laps=before.laps[seat])
    pointer = say(f"dobon-task.standing-{role}", who=Seat(seat))
    working = telling.change(before, now, seat)
    if figure == "laps":
        working = sentences(working, say("dobon-task.laps-are", n=now.laps[seat]))
        slips = [(laps, say("dobon-task.laps-kept")) for laps in range(before.laps[seat])[-3:]]
        slips.append((before.laps[seat], say("dobon-task.laps-idea")))
        return number_task(prompt, say("dobon-task.laps-idea"), pointer, now.laps[seat], working, slips, ["standings"])
    past_an_end = {
        DEAL_SIZES[0]: (was - 2, say("dobon-task.slip-floor")),
        DEAL_SIZES[-1]: (was + 2, say("dobon-task.laps-idea")),
    }
    slips = [past_an_end[was]] if was in past_an_end else []
    return number_task(
        prompt, say("dobon-task.deal-size-idea"), pointer, now.deal_sizes[seat], working, slips, ["standings"]
    )


def place_task(view: View, seat: int) -> Task:
    place = view.standings.places[seat]
    working = say("dobon-task.place-is", who=Seat(seat), n=place - 1, place=place)
    return number_task(
        say("dobon-task.place", who=Seat(seat)),
        say("dobon-task.place-idea"),
        telling.standings(view),
        place,
        working,
        [(other + 1, say("dobon-task.place-idea")) for other in range(len(view.sizes))],
        hide=["result"],
    )


def _hands(ask: Ask) -> Task:
    """How many hands the next player could hold: all of them, or those that make a number."""
    view: View = ask.view
    who = next(Seat(seat) for seat in range(len(view.sizes)) if seat != view.seat)
    number = ask.number() if ask.words else 0
    if number > READY:
        raise Illegal("record.choice", text=number, choices=list(range(1, READY + 1)))
    hits, hands = making(bits(view.hidden), view.sizes[who], number)
    prompt = say("dobon-task.hands-making" if number else "dobon-task.hands", who=who, number=number)
    pointer = say("dobon-task.hands-pointer", n=view.sizes[who], hidden=len(view.hidden))
    answer = hits if number else hands
    return number_task(prompt, say("dobon-task.hands-idea"), pointer, answer, say("task.answer-is", answer=answer))


def _unseen(ask: Ask) -> Task:
    view: View = ask.view
    hidden = len(view.hidden)
    pointer = say("dobon-task.unseen-pointer", n=52 - hidden)
    return number_task(
        say("dobon-task.unseen"), say("dobon-task.hands-idea"), pointer, hidden, say("task.answer-is", answer=hidden)
    )


def _stock(ask: Ask) -> Task:
    stock = ask.view.stock
    pointer = say("dobon-task.stock-pointer", n=52 - stock)
    return number_task(
        say("dobon-task.stock"), say("dobon-task.stock-idea"), pointer, stock, say("dobon-table.stock-is", n=stock)
    )


QUESTIONS: dict[str, Question] = {
    "total": _total,
    "total-after": _total_after,
    "value": _value,
    "owed": _owed,
    "deal-size": lambda ask: standing_task(ask.view, ask.seat(), "deal-size"),
    "laps": lambda ask: standing_task(ask.view, ask.seat(), "laps"),
    "place": lambda ask: place_task(ask.view, ask.seat()),
    "hands": _hands,
    "unseen": _unseen,
    "stock": _stock,
}
