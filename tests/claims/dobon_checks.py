"""What each sentence about Dobon claims: in tasks, puzzles, refusals, cues, a lesson's coach and a table's rules."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar

from asobikata.games.dobon.rules import play as rules
from asobikata.games.dobon.rules.pieces import NUMBER, RANKS, total
from asobikata.games.dobon.rules.play import DRAW, PASS, Move

from .dobon_reader import DobonReader, cards_in, is_sum_of, least_left, numbers, suit_of
from .reader import ENGLISH, SHARED, Checks, result_of, terms_of, topic


def _on_ladder(at: DobonReader) -> bool:
    return at.rules.standings == "ladder"


def _makes_top(at: DobonReader, sum: str, top: int) -> bool:
    return top == at.top and at.shows_making(sum, at.hand, at.number) and at.may("dobon")


def _why_call(at: DobonReader, sum: str, top: int) -> bool:
    """Of a hidden hand only the number is given."""
    seat = at.asked
    is_shown = at.shows_making(sum, at.state.hands[seat], at.number) if seat in at.shown else sum == str(at.number)
    return top == at.top and at.may("dobon", seat) and is_shown


def _draw_ends_turn(at: DobonReader) -> bool:
    return at.step(DRAW, at.mover).turn != at.mover


def _draws_one(at: DobonReader) -> bool:
    return at.may("draw", at.mover) and not at.state.owed


def _makes_owe(at: DobonReader, move: Move) -> bool:
    return move.action == "play" and NUMBER[move.cards[0]] == 2 and at.step(move).owed > 0


def _lightest(at: DobonReader) -> int:
    return min(total(at.left_by(play)) for play in at.plays)


def _leaving(at: DobonReader, n: int) -> bool:
    return at.asks_for_moves(lambda move: move.action == "play" and total(at.left_by(move)) == n)


def _largest_set(at: DobonReader) -> int:
    return max(len(play.cards) for play in at.plays)


def _cards_added(at: DobonReader) -> Sequence[int]:
    return at.left_by(at.named) if at.named else at.state.hands[at.asked]


def _play_or(at: DobonReader, other: Move) -> bool:
    """A call is as good, where there is no play."""
    return at.asks(*at.plays) if at.plays else other in at.task.answers


def _asks_laps(at: DobonReader, who: int, was: int, laps: int) -> bool:
    return (was, laps) == (at.before.deal_sizes[who], at.before.laps[who]) and at.asks(at.state.standings.laps[who])


def _hit(at: DobonReader, who: int, sum: str, n: int) -> bool:
    number, pool = NUMBER[at.move.cards[-1]], numbers(at.hidden)
    could_hold = all(terms_of(sum).count(each) <= pool.count(each) for each in terms_of(sum))
    fits = len(terms_of(sum)) == len(at.state.hands[who]) and result_of(sum) == number
    hits, hands = at.odds(who, number)
    return could_hold and fits and hits > 0 and abs(100 * hits / hands - n) <= 0.5


def _turn(at: DobonReader, last: int, who: int) -> bool:
    return last == at.last.seat and who == at.state.turn == at.after(last)


def _first_other(at: DobonReader) -> int:
    return next(seat for seat in at.match.seats if seat != at.seat)


def _may(at: DobonReader, who: int, move: Move) -> bool:
    return (who, move) == (at.asked, at.named) and at.asks_whether(move in at.match.moves(who))


def _size(at: DobonReader) -> int:
    return len(at.state.hands[_first_other(at)])


def _ways(at: DobonReader, number: int) -> int:
    return at.odds(_first_other(at), number)[0]


def _seen(at: DobonReader, number: int) -> int:
    return 4 - numbers(at.hidden).count(number)


def _counts_one_number(at: DobonReader, number: int) -> bool:
    return _size(at) == 1 and at.asks(4 - _seen(at, number))


def _drew(at: DobonReader) -> bool:
    return at.last.move == DRAW and not at.last.paid


def _low_card_is_safest(at: DobonReader) -> bool:
    return at.is_safest(min((move for move in at.legal if move.action == "dobon"), key=lambda m: m.cards), "dobon")


TASKS: Checks = {
    "how-many": lambda at, who: at.asks(len(at.state.hands[who])),
    "may-play": lambda at, who, cards: _may(at, who, Move("play", cards)),
    "may-play-set": lambda at, who, cards: _may(at, who, Move("play", cards)),
    "may-draw": lambda at, who: _may(at, who, DRAW),
    "may-pass": lambda at, who: _may(at, who, PASS),
    "fits": lambda at, top, suit, rank: (top, suit, rank) == (at.top, suit_of(at.top), at.number),
    "fits-wild": lambda at, top, suits, rank: (
        (top, suits) == (at.top, at.following) and rank == at.rules.wild == at.number
    ),
    "why-draw": lambda at: _draws_one(at) and _draw_ends_turn(at),
    "why-draw-play": lambda at: _draws_one(at) and at.step(DRAW, at.mover).drew,
    "why-draw-again": lambda at: _draws_one(at) and not _draw_ends_turn(at) and not at.step(DRAW, at.mover).drew,
    "why-pay": lambda at, n: n == at.state.owed and not _draw_ends_turn(at),
    "why-pay-ends": lambda at, n: n == at.state.owed and _draw_ends_turn(at),
    "why-pass": lambda at: at.mover in at.state.waiting,
    "why-pass-turn": lambda at: at.state.drew and at.step(PASS, at.mover).turn != at.mover,
    "why-call": _why_call,
    "why-suit": lambda at, card, top: at.may_play(card) and top == at.top and suit_of(card) == suit_of(top),
    "why-number": lambda at, card, top: at.may_play(card) and top == at.top and NUMBER[card] == at.number,
    "why-jump": lambda at, card, top: at.rules.jump_in and top == at.top and NUMBER[card] == at.number,
    "why-wild": lambda at, card: at.may_play(card) and NUMBER[card] == at.rules.wild,
    "why-follows": lambda at, card, suit: at.may_play(card) and suit == suit_of(card) and suit in at.state.suits,
    "why-set": lambda at, top: len(at.tried.cards) > 1 and top == at.tried.cards[-1],
    "draw-adds": lambda at: at.move == DRAW and total(at.step(DRAW).hands[at.seat]) > total(at.hand),
    "leaves": lambda at, sum: is_sum_of(sum, at.kept),
    "leaves-none": lambda at: not at.kept,
    "would-leave": lambda at, cards, sum: cards == at.named.cards and is_sum_of(sum, at.left_by(at.named)),
    "follow": lambda at, move: at.asks(at.move_said(move)),
    "follow-wrong": lambda at, move: at.move_said(move) == at.named != at.move,
    "play": lambda at: not at.state.drew and not at.state.owed and _play_or(at, DRAW),
    "play-owing": lambda at: at.state.owed > 0 and _play_or(at, DRAW),
    "play-or-pass": lambda at: _play_or(at, PASS),
    "play-idea": lambda at: not at.state.owed and at.following == [suit_of(at.top)],
    "owed-play-idea": lambda at: at.state.owed > 0,
    "play-wrong": lambda at: at.plays,
    "set": lambda at: at.asks_for_moves(lambda move: move in at.plays and len(move.cards) == _largest_set(at)),
    "set-idea": lambda at: _largest_set(at) > 1,
    "set-wrong": lambda at, n: n == _largest_set(at),
    "jump-in": lambda at: at.asks_for_moves(lambda move: move in at.plays and NUMBER[move.cards[0]] == at.number),
    "jump-in-idea": lambda at: at.rules.jump_in,
    "jump-in-wrong": lambda at: at.number in numbers(at.hand),
    "call": lambda at: at.asks_for_moves(lambda move: move.action == "dobon"),
    "call-idea": lambda at: (
        at.makes(at.state.hands[at.asked]) <= {total(at.state.hands[at.asked])}
        or "dobon-task.any-idea" in at.in_this_text
    ),
    "any-idea": lambda at: at.rules.any_sums,
    "call-pointer": lambda at, sum: at.shows_all(sum, at.state.hands[at.asked]),
    "call-wrong": _makes_top,
    "counter": lambda at: at.state.hit is not None and at.asks_for_moves(lambda move: move.action == "dobon"),
    "counter-idea": lambda at: at.rules.counter == "top",
    "counter-same-idea": lambda at: at.rules.counter == "same",
    "counter-wrong": lambda at, sum, top: at.state.hit is not None and _makes_top(at, sum, top),
    "get-ready": lambda at: at.asks_for_moves(lambda move: move in at.plays and 0 < total(at.left_by(move)) <= 13),
    "get-ready-any": lambda at: at.asks_for_moves(lambda move: move in at.plays and at.makes(at.left_by(move))),
    "get-ready-idea": lambda at: at.rules.sets != 0,
    "big-cards-idea": lambda at: at.plays,
    "is-ready": lambda at, n: n == total(at.kept) <= 13 and at.makes(at.kept),
    "not-ready": lambda at, n: n == total(at.kept) > 13 and not at.makes(at.kept),
    "ready-by-two": lambda at, sums: len(at.kept) == 2 and at.rules.any_sums and at.shows_all(sums, at.kept),
    "keep-some": lambda at: not at.kept,
    "leave": _leaving,
    "leave-idea": _leaving,
    "leave-wrong": _leaving,
    "lightest": lambda at: _leaving(at, _lightest(at)),
    "lightest-wrong": lambda at, n: n == _lightest(at),
    "two": lambda at, who: who == at.after(at.seat) and at.asks_for_moves(lambda move: _makes_owe(at, move)),
    "two-idea": lambda at: at.rules.twos != "none",
    "two-right": lambda at, who, n: (who, n) == (at.step(at.move).turn, at.step(at.move).owed),
    "two-paid": lambda at, who, n: at.move == DRAW and n == at.state.owed and who == at.step(at.right).turn,
    "two-wrong": lambda at: not at.step(at.move).owed and not (at.move in at.plays and 2 in numbers(at.move.cards)),
    "hit": _hit,
    "hit-with-one": lambda at, who, number, n: (
        len(at.state.hands[who]) == 1 and number == NUMBER[at.move.cards[-1]] and n == at.odds(who, number)[0] > 0
    ),
    "miss-with-one": lambda at, who, number: (
        len(at.state.hands[who]) == 1 and number == NUMBER[at.move.cards[-1]] and not at.odds(who, number)[0]
    ),
    "hit-rarely": lambda at, who, sum: _hit(at, who, sum, 0),
    "miss": lambda at, who, n, number: (
        n == len(at.state.hands[who]) and not at.odds(who, number)[0] and number == NUMBER[at.move.cards[-1]]
    ),
    "open-hit": lambda at, who, sum: at.shows_making(sum, at.state.hands[who], NUMBER[at.move.cards[-1]]),
    "open-miss": lambda at, who, sum, number: at.shows_all(sum, at.state.hands[who]) and not at.odds(who, number)[0],
    "with-top": lambda at, top: top == at.step(at.move).pile[-1],
    "safer": lambda at: not at.is_safest(at.move, at.move.action),
    "safest": lambda at: at.is_safest(at.move, at.move.action),
    "safest-play": lambda at: at.asks_for_moves(lambda move: at.is_safest(move, "play")),
    "safest-dobon": lambda at: at.asks_for_moves(lambda move: at.is_safest(move, "dobon")),
    "safest-dobon-idea": _low_card_is_safest,
    "safest-open-idea": lambda at: len(at.shown) == at.players,
    "safest-count-idea": lambda at: len(at.shown) < at.players,
    "total": lambda at, who: at.asks(total(at.state.hands[who])),
    "total-after": lambda at, cards: cards == at.named.cards and at.asks(total(at.left_by(at.named))),
    "total-pointer": lambda at, terms: terms_of(terms) == (numbers(_cards_added(at)) or [0]),
    "values": lambda at: [NUMBER[card] for card in cards_in("♠A ♠J ♠Q ♠K")] == [1, 11, 12, 13],
    "mistake-courts": lambda at: at.answer == sum(min(each, 10) for each in numbers(_cards_added(at))),
    "mistake-before": lambda at: at.answer == total(at.hand),
    "value": lambda at, card: at.asks(card // 4 + 1),
    "value-idea": lambda at: " ".join(RANKS) == "A 2 3 4 5 6 7 8 9 10 J Q K",
    "value-ace": lambda at: at.right == 1,
    "value-court": lambda at, ranks: list(ranks) == ["10", "J", "Q", "K"][: at.right - 9],
    "value-is": lambda at, card, n: n == card // 4 + 1 == at.right,
    "owed": lambda at, who: who == at.state.turn and at.asks(at.state.owed),
    "owed-unanswered": lambda at, who: who == at.state.turn == at.seat and at.plays and at.asks(at.state.owed),
    "owed-after": lambda at, cards, who: (
        cards == at.named.cards and at.asks(at.owed()) and (not at.owed() or who == at.step(at.named).turn)
    ),
    "owed-idea-double": lambda at: at.rules.twos == "double",
    "owed-idea-add": lambda at: at.rules.twos == "add",
    "owed-pointer": lambda at, n: n == at.twos_counted(),
    "owed-is": lambda at, steps: at.twos_counted() > 1 and terms_of(steps) == at.debts()[: at.twos_counted()],
    "owed-first": lambda at, n: at.twos_counted() == 1 and n == at.debts()[0],
    "owed-none": lambda at: not at.owed(),
    "mistake-paid": lambda at: at.answer > at.owed(),
    "mistake-every-two": lambda at: at.answer < at.owed(),
    "deal-size": lambda at, who, was: was == at.before.deal_sizes[who] and at.asks(at.state.standings.deal_sizes[who]),
    "deal-size-dealt": lambda at, who, was: (
        was == rules.hand_size(at.match.hands[-1].before, who) and at.asks(at.state.standings.deal_sizes[who])
    ),
    "deal-size-idea": _on_ladder,
    "laps": _asks_laps,
    "laps-lost": lambda at, who, was, laps: who == at.state.result.loser and _asks_laps(at, who, was, laps),
    "laps-idea": _on_ladder,
    "laps-are": lambda at, n: n == at.state.standings.laps[at.asked],
    "laps-kept": lambda at: at.answer < at.before.laps[at.asked],
    "mistake-floor": lambda at: _on_ladder(at) and at.answer < 4,
    "mistake-ceiling": lambda at: _on_ladder(at) and at.answer > 12,
    "next-size": lambda at, who, n: n == at.state.standings.deal_sizes[who],
    "standing-winner": lambda at, who: _on_ladder(at) and at.role(who) == "winner",
    "standing-loser": lambda at, who: _on_ladder(at) and at.role(who) == "loser",
    "standing-bystander": lambda at, who: not at.role(who),
    "standing": lambda at, who, laps, n: (
        _on_ladder(at) and (laps, n) == (at.state.standings.laps[who], at.state.standings.deal_sizes[who])
    ),
    "points": lambda at, who, was: was == at.before.points[who] and at.asks(at.state.standings.points[who]),
    "points-left": lambda at, sum: (
        is_sum_of(sum, [card for hand in at.state.hands for card in hand]) and result_of(sum) == at.gain(at.asked)
    ),
    "point-won": lambda at, who: at.role(who) == "winner" and at.gain(who) == 1,
    "point-lost": lambda at, who: at.role(who) == "loser" and at.gain(who) == -1,
    "points-stay": lambda at, who: at.role(who) != "winner" and not at.gain(who),
    "place": lambda at, who: at.asks(at.place(who)),
    "place-idea": _on_ladder,
    "place-points-idea": lambda at: not _on_ladder(at),
    "place-is": lambda at, who, place: ENGLISH.text(place)[:-2] == str(at.place(who)),
    "leader": lambda at: at.asks_for_seats(*at.leaders()),
    "leader-is": lambda at, who: who == at.leaders(),
    "hands": lambda at, who: at.asks(at.odds(who, 0)[1]),
    "hands-making": lambda at, who, n, number: n == len(at.state.hands[who]) and at.asks(at.odds(who, number)[0]),
    "hands-or-none": lambda at: at.task.kind == "number",
    "hands-are": lambda at, n, hidden, sum: (n, hidden, result_of(sum)) == (_size(at), len(at.hidden), at.right),
    "hands-such-as": lambda at, cards, number, ways: (
        {*cards} <= {*at.hidden} and len(cards) == _size(at) and number in at.makes(cards) and ways == _ways(at, number)
    ),
    "hands-too-big": lambda at, sum, number: (
        terms_of(sum) == numbers(at.hidden)[: _size(at)] and result_of(sum) > number and not _ways(at, number)
    ),
    "hands-none": lambda at, n, number: n == _size(at) and not _ways(at, number),
    "one-card": _counts_one_number,
    "one-card-pointer": _counts_one_number,
    "one-card-is": lambda at, number, seen, sum: seen == _seen(at, number) and sum == f"4 − {seen} = {at.right}",
    "hands-idea": lambda at: not {*at.hand, *at.state.pile} & set(at.hidden),
    "hands-pointer": lambda at, n, hidden: (n, hidden) == (len(at.state.hands[_first_other(at)]), len(at.hidden)),
    "unseen": lambda at: at.asks(len(at.hidden)),
    "unseen-pointer": lambda at: len(at.state.stock) <= len(at.hidden),
    "unseen-are": lambda at, sum: result_of(sum) == len(at.hidden) and int(sum.split()[0]) == len(at.state.stock),
    "stock": lambda at: at.asks(len(at.state.stock)),
    "stock-pointer": lambda at, n: n == len(at.state.pile) + len(at.state.aside) + sum(map(len, at.state.hands)),
    "turn-paid": lambda at, who: at.last.paid and who == at.state.turn == at.last.seat,
    "turn-paid-ends": lambda at, last, who: at.last.paid and _turn(at, last, who),
    "turn-jumped": lambda at, last, who: at.last.jumped and _turn(at, last, who),
    "turn-drew": lambda at, last, who: _drew(at) and at.rules.after_draw == "end" and _turn(at, last, who),
    "turn-emptied": lambda at, last, who: (
        _drew(at) and not at.match.rewound(-1, -1).state.stock and _turn(at, last, who)
    ),
    "turn-stays": lambda at, who: _drew(at) and who == at.state.turn == at.last.seat,
    "turn-skipped": lambda at, skipped, who: (
        at.number == at.rules.skip and skipped == at.after(at.last.seat) and who == at.state.turn == at.after(skipped)
    ),
    "turn-turned": lambda at, last, who: at.number == at.rules.reverse and _turn(at, last, who),
    "playable": lambda at: at.asks_for_pieces(lambda card: any(play.cards == (card,) for play in at.plays)),
    "playable-alone": lambda at: at.asks_for_pieces(lambda card: any(play.cards == (card,) for play in at.plays)),
    "matching": lambda at, top: (
        top == at.top and at.asks_for_pieces(lambda card: suit_of(card) == suit_of(top) or NUMBER[card] == NUMBER[top])
    ),
    "same-suit": lambda at, top: top == at.top and at.asks_for_pieces(lambda card: suit_of(card) == suit_of(top)),
    "same-suit-yes": lambda at, card: suit_of(card) == suit_of(at.top),
    "same-suit-no": lambda at, card, top: top == at.top and suit_of(card) != suit_of(top),
    "same-number": lambda at, top: top == at.top and at.asks_for_pieces(lambda card: NUMBER[card] == at.number),
    "same-number-yes": lambda at, card: NUMBER[card] == at.number,
    "same-number-no": lambda at, card, top: top == at.top and NUMBER[card] != at.number,
    "ready": lambda at, who: at.asks_whether(at.makes(at.state.hands[who])),
    "ready-idea": lambda at: (
        bool(at.makes(at.kept)) == (total(at.kept) <= 13) or "dobon-task.any-idea" in at.in_this_text
    ),
    "can-call": lambda at, who: at.asks_whether(at.may("dobon", who)),
    "winner": lambda at: at.asks_for_seats(at.state.result.winner),
    "loser": lambda at: at.asks_for_seats(at.state.result.loser),
    "winner-idea": lambda at: (
        at.state.result.winner == [e.seat for e in at.match.events if e.move.action == "dobon"][-1]
    ),
    "played-out-idea": lambda at: all(event.move.action != "dobon" for event in at.match.events),
}


def _turns_for_chain(at: DobonReader) -> int:
    return next(n for n in range(1, 5) if any(_chain_left(at, play, n) <= 13 for play in at.plays))


def _chain_left(at: DobonReader, play: Move, turns: int) -> int:
    return least_left(at.left_by(play), play.cards[-1], turns - 1)


def _chain(at: DobonReader, n: int) -> bool:
    gets_there = at.asks_for_moves(lambda move: move in at.plays and _chain_left(at, move, n) <= 13)
    return n == _turns_for_chain(at) and gets_there


def _plays_next(at: DobonReader) -> list[Move]:
    return rules.plays(at.rules, tuple(at.kept), [at.move, *at.line][-1].cards[-1], True)


def _other_lines(at: DobonReader, lines: list[str]) -> bool:
    def gets_ready(line: str) -> bool:
        at.about(None)
        plays = [cards_in(play) for play in line.split("→")]
        return all(_play(at, cards) for cards in plays) and total(at.kept) <= 13 and len(plays) == _turns_for_chain(at)

    return all(map(gets_ready, lines))


def _to_come(at: DobonReader, move: Move) -> int:
    return numbers(at.hidden).count(total(at.left_by(move)))


def _usual_rules(at: DobonReader, players: int, debts: list[int], last_card: str) -> bool:
    return (players, debts) == (at.players, at.debts()) and at.rules == rules.Rules(
        at.rules.twos, last_card, at.rules.rounds
    )


def _called_by_one_card(at: DobonReader, move: Move, who: int) -> list[Any]:
    """Returns each state in which that player, whose one card is any hidden one, has called on the move."""
    after = at.step(move)
    supposed = [after._replace(hands=(*after.hands[:who], (card,), *after.hands[who + 1 :])) for card in at.hidden]
    return [
        rules.step(state, who, call)
        for state in supposed
        for call in rules.moves(state, who)
        if call.action == "dobon" and len(at.state.hands[who]) == 1
    ]


def _caller(at: DobonReader) -> int:
    return at.task.prompt.details["who"]


def _can_counter(at: DobonReader, move: Move) -> set[bool]:
    return {at.seat in state.waiting for state in _called_by_one_card(at, move, _caller(at))}


def _bait_taken(at: DobonReader, who: int, card: int) -> bool:
    return card in [state.pile[-1] for state in _called_by_one_card(at, at.move, who)]


def _is_out_of_reach(at: DobonReader, card: int, *but: int) -> bool:
    return not any(at.odds(seat, NUMBER[card])[0] for seat in at.rivals if seat not in but)


PUZZLES: Checks = {
    "rules-keep": lambda at, players, debts: _usual_rules(at, players, debts, "keep"),
    "rules-out": lambda at, players, debts: _usual_rules(at, players, debts, "out"),
    "rules-values": TASKS["values"],
    "twos-add": lambda at: at.rules.twos == "add",
    "turned-up": lambda at, card: card == at.state.pile[0] == at.match.rewound(-1, 0).state.pile[0],
    "call-or-play": lambda at: at.asks_for_moves(lambda move: move.action == ("dobon" if at.may("dobon") else "play")),
    "places-shared": _on_ladder,
    "assuming": lambda at: (
        sorted(at.task.pieces) == sorted(at.state.pile[:-1]) and not any(event.reshuffled for event in at.match.events)
    ),
    "suppose": lambda at, who, cards: (
        {*cards} <= {*at.hidden}
        and len(cards) == len(at.state.hands[who])
        and NUMBER[at.move.cards[-1]] in at.makes(cards)
    ),
    "chain": lambda at, n: at.state.turn == at.seat and _chain(at, n),
    "chain-jump": lambda at, n: at.state.turn != at.seat and _chain(at, n),
    "others-draw": lambda at: at.rules.sets == -1,
    "chain-idea": lambda at: at.rules.sets == -1 and not at.rules.wild,
    "dead-end": lambda at, top: top == at.move.cards[-1] and not _plays_next(at),
    "at-best": lambda at: _plays_next(at) and _chain_left(at, at.move, _turns_for_chain(at)) > 13,
    "go-on": lambda at: at.move in at.task.answers and total(at.kept) > 13,
    "other-lines": _other_lines,
    "more-lines": lambda at, n: n == 13,
    "bait": lambda at: at.asks_for_moves(lambda move: move in at.plays and _can_counter(at, move) == {True}),
    "bait-idea": lambda at, who: (
        len(at.state.hands[who]) == 1
        and at.asks_for_moves(lambda move: move in at.plays and total(at.left_by(move)) == NUMBER[move.cards[-1]])
    ),
    "must-hold": lambda at, who, n: {NUMBER[state.pile[-1]] for state in _called_by_one_card(at, at.move, who)} == {n},
    "can-counter": lambda at: _can_counter(at, at.move) == {True},
    "cannot-counter": lambda at: _can_counter(at, at.move) == {False},
    "bait-taken": _bait_taken,
    "safe-tops": lambda at, top: (
        top and all(card in at.kept and _is_out_of_reach(at, card, _caller(at)) for card in top)
    ),
    "counter-safely": lambda at: (
        at.state.hit == at.seat
        and at.asks_for_moves(lambda move: move.action == "dobon" and _is_out_of_reach(at, move.cards[-1]))
    ),
    "best-wait": lambda at: at.asks_for_moves(lambda move: move in at.plays and _to_come(at, move)),
    "best-wait-idea": lambda at: numbers((*at.hand, *at.state.pile, *at.hidden)) == sorted([*range(1, 14)] * 4),
    "to-come": lambda at, number, n: number == total(at.kept) and n == _to_come(at, at.move) > 0,
    "all-seen": lambda at, number: number == total(at.kept) and numbers((*at.hand, *at.state.pile)).count(number) == 4,
}


def _play(at: DobonReader, cards: tuple[int, ...]) -> bool:
    """In a chain, a play that is named after the first follows on from it."""
    if at.theme == "chain" and at.move:
        follows = Move("play", cards) in _plays_next(at)
        at.line.append(Move("play", cards))
        return follows
    named = [move for move in at.legal if move.action == "play" and move.cards == cards]
    return any(map(at.names, named))


def _happened(at: DobonReader, who: int, action: str, test: Callable[[Any], object]) -> bool:
    return any(event.seat == who and event.move.action == action and test(event) for event in at.match.events)


def _called(at: DobonReader, who: int, sum: str) -> bool:
    return _happened(at, who, "dobon", lambda event: at.shows_making(sum, event.laid, NUMBER[event.on]))


def _size_goes(at: DobonReader, who: int, was: int, now: int, laps: int) -> bool:
    after = at.state.standings
    return (was, now, laps) == (at.before.deal_sizes[who], after.deal_sizes[who], after.laps[who] - at.before.laps[who])


def _offers(at: DobonReader, suit: list[int], rank: int) -> bool:
    """The cue names what follows, and the hand may play one of those."""
    is_named = [play for play in at.plays if suit_of(play.cards[0]) in suit or NUMBER[play.cards[0]] == rank]
    return (suit, rank) == (at.following, at.number) and bool(is_named) and not at.state.owed


def _may_play_wild(at: DobonReader) -> bool:
    return any(NUMBER[play.cards[0]] == at.rules.wild for play in at.plays)


def _matches_nothing(at: DobonReader) -> bool:
    return not any(suit_of(card) in at.following or NUMBER[card] in (at.number, at.rules.wild) for card in at.hand)


def _keeps_last(at: DobonReader) -> bool:
    return len(at.state.hands[at.mover]) == 1 and at.rules.last_card == "keep"


TABLE: Checks = {
    "play": _play,
    "play-set": _play,
    "name": lambda at, suit: at.names(at.move._replace(suit=suit)),
    "draw": lambda at: at.names(DRAW),
    "pass": lambda at: at.names(PASS),
    "dobon": lambda at, cards: at.names(Move("dobon", cards)),
    "plain-call": lambda at: at.names(Move("dobon")),
    "played": lambda at, who, cards: _happened(at, who, "play", lambda event: event.move.cards == cards),
    "jumped": lambda at, who, cards: _happened(
        at, who, "play", lambda event: event.move.cards == cards and event.jumped
    ),
    "called": lambda at, who, sum, top: _called(at, who, sum) and top == at.top,
    "called-plainly": _called,
    "drew": lambda at, who, n: _happened(at, who, "draw", lambda event: event.took == n),
    "drew-none": lambda at, who: _happened(at, who, "draw", lambda event: not event.took),
    "reshuffled": lambda at: any(event.reshuffled for event in at.match.events),
    "named": lambda at, suit: any(event.move.suit == suit for event in at.match.events),
    "skipped": lambda at, who: at.number == at.rules.skip and who == at.after(at.last.seat),
    "turned": lambda at: at.number == at.rules.reverse,
    "total-is": lambda at, sum: is_sum_of(sum, at.state.hands[at.asked]),
    "stock-is": lambda at, n: n == len(at.state.stock),
    "has-points": lambda at, who, n: n == at.state.standings.points[who],
    "lapped": lambda at, who, was, now: _size_goes(at, who, was, now, 1),
    "stays": lambda at, who, now: _size_goes(at, who, now, now, 0),
    "becomes": lambda at, who, was, now: _size_goes(at, who, was, now, 0),
    "settled": lambda at, who, loser: (at.role(who), at.role(loser)) == ("winner", "loser"),
    "played-out": lambda at, who: at.role(who) == "winner" and at.state.result.loser is None,
    "awaiting": lambda at: at.state.waiting and not at.legal,
    "cue-counter": lambda at: at.may("dobon") and at.state.hit is not None,
    "cue-call": lambda at: at.may("dobon"),
    "cue-owed": lambda at, n: n == at.state.owed and at.plays and at.may("draw"),
    "cue-pay": lambda at, n: n == at.state.owed and at.legal == [DRAW],
    "cue-play": lambda at, who, suit, rank: who == at.state.turn and _offers(at, suit, rank) and at.may("draw"),
    "cue-wild": lambda at, who: who == at.state.turn and _may_play_wild(at) and at.may("draw"),
    "cue-only-wild": lambda at, who: who == at.state.turn and _may_play_wild(at) and not at.may("draw"),
    "cue-draw": lambda at: _matches_nothing(at) and at.legal == [DRAW] and _draws_one(at),
    "cue-keep": lambda at: _keeps_last(at) and at.legal == [DRAW] and _draws_one(at),
    "cue-drew": lambda at: at.plays and at.may("pass"),
    "cue-pass": lambda at: at.legal == [PASS],
}


def _does_not_fit(at: DobonReader, card: int) -> bool:
    return suit_of(card) not in at.following and NUMBER[card] not in (at.number, at.rules.wild)


def _out_of_turn(at: DobonReader, who: int) -> bool:
    return who == at.state.turn != at.mover


REFUSALS: Checks = {
    "no-pass": lambda at: not at.may("pass", at.mover),
    "nothing-to-pass": lambda at, who: not at.may("dobon", who),
    "after-call": lambda at: at.state.turn is None and not all(at.state.hands),
    "draw-out-of-turn": _out_of_turn,
    "nothing-to-draw": lambda at: not at.state.stock and len(at.state.pile) == 1 and at.may("play", at.mover),
    "call-on-starter": lambda at, top: top == at.top and at.state.by is None,
    "call-on-own": lambda at, who, top: (
        (who, top) == (at.asked, at.top) and [e.seat for e in at.match.events if top in e.laid][-1:] in ([who], [])
    ),
    "wrong-sum": lambda at, sum, top, number: (
        at.shows_all(sum, at.state.hands[at.asked])
        and (top, number) == (at.top, at.number)
        and number not in at.makes(at.state.hands[at.asked])
    ),
    "passed": lambda at, who: _happened(at, who, "pass", lambda event: event.top == at.top),
    "mixed-set": lambda at: len({*numbers(at.tried.cards)}) > 1,
    "not-your-turn": lambda at, who, card, top: _out_of_turn(at, who) and top == at.top and NUMBER[card] != at.number,
    "only-a-two": lambda at, card, owed: owed == at.state.owed and NUMBER[card] != 2,
    "wrong-bottom": lambda at, card, better: _does_not_fit(at, card) and not _does_not_fit(at, better),
    "no-match": lambda at, card, top, suit, rank: (
        _does_not_fit(at, card) and (top, [suit], rank) == (at.top, at.following, at.number)
    ),
    "after-wild": lambda at, card, suits, rank: _does_not_fit(at, card) and (suits, rank) == (at.following, at.number),
    "last-card": lambda at: at.rules.last_card == "keep" and len(at.tried.cards) == len(at.state.hands[at.mover]),
    "drew-already": lambda at: at.state.drew and at.state.turn == at.mover,
    "only-the-hit": lambda at, who: at.rules.counter == "same" and who == at.state.hit != at.asked,
    "no-jump-in": lambda at, who: _out_of_turn(at, who) and not at.rules.jump_in,
    "only-these-sets": lambda at, rank: rank == at.rules.sets,
}


def _tells(at: DobonReader, *cards: int) -> bool:
    return at.move.cards == cards and at.move in at.plays


def _left(at: DobonReader) -> int:
    return total(at.left_by(at.move))


def _gets_ready(at: DobonReader, play: Move) -> bool:
    return 0 < total(at.left_by(play)) <= 13 < total(at.hand)


TUTOR: Checks = {
    "one-card": lambda at: all(len(move.cards) < 2 for move in at.match.moves(at.mover)),
    "call": lambda at, n, top: at.may("dobon") and (n, top) == (at.number, at.top),
    "counter": lambda at, n, top: at.may("dobon") and (n, top) == (at.number, at.top) and at.state.hit is not None,
    "set": lambda at, first, rest: _tells(at, first, *rest),
    "jump": lambda at, card: _tells(at, card) and at.state.turn != at.seat,
    "two": lambda at, card, n: _tells(at, card) and n == at.step(at.move).owed,
    "same-number": lambda at, card: _tells(at, card) and NUMBER[card] == at.number,
    "same-suit": lambda at, card: _tells(at, card) and suit_of(card) == suit_of(at.top),
    "wild": lambda at, card, suit: _tells(at, card) and NUMBER[card] == at.rules.wild and suit == at.move.suit,
    "goes": lambda at, card: _tells(at, card),
    "last-card": lambda at, card: _tells(at, card) and len(at.hand) == 1,
    "no-card": _matches_nothing,
    "keep-last": _keeps_last,
    "draw": lambda at: at.may("draw"),
    "draw-owed": lambda at, n: n == at.state.owed and not at.plays and at.may("draw"),
    "pass": lambda at: not at.plays and at.may("pass"),
    "tip-call": lambda at: at.may("dobon") and total(at.hand) == at.number,
    "tip-two-cards": lambda at: at.may("dobon") and len(at.hand) == 2 and at.rules.any_sums,
    "tip-counter": lambda at: at.may("dobon") and at.state.hit is not None,
    "tip-jump": lambda at: at.plays and at.state.turn != at.seat,
    "tip-two": lambda at: at.state.owed and at.state.turn == at.seat,
    "tip-ready": lambda at, n: n == 13 and any(_gets_ready(at, play) for play in at.plays),
    "tip-set": lambda at: _largest_set(at) > 1,
    "tip-match": _offers,
    "tip-wild": _may_play_wild,
    "missed-call": lambda at, top: top == at.top and at.may("dobon") and at.move.action != "dobon",
    "could-play": lambda at, card: at.may_play(card) and at.move == DRAW,
    "got-ready": lambda at: _gets_ready(at, at.move),
    "jumped": lambda at: at.move in at.plays and at.state.turn != at.seat,
    "waits-for": lambda at, n: n == _left(at) and n in at.makes(at.left_by(at.move)),
    "shed": lambda at, n: n == _left(at) < total(at.hand),
    "cue-play": lambda at, who, suit, rank: who == at.state.turn and _offers(at, suit, rank),
    "stuck-at-once": lambda at: not at.match.events and not rules.moves(at.state._replace(turn=0), 0),
    "stuck": lambda at, who: not rules.moves(at.state._replace(turn=who), who) and not at.state.result,
}


def _rule(field: str, value: object) -> Callable[[DobonReader], bool]:
    return lambda at: getattr(at.rules, field) == value


def _deals(at: DobonReader, n: int) -> bool:
    return {rules.hand_size(at.match.hands[0].before, seat) for seat in at.match.seats} == {
        n
    } or "deal-sizes" in at.match.headers


HOUSE: Checks = {
    "goal": TASKS["values"],
    "deal": lambda at, n: not _on_ladder(at) and _deals(at, n),
    "deal-first": lambda at, n: _on_ladder(at) and _deals(at, n),
    "turn": lambda at: (
        at.state.turn is None
        or rules.step(at.state._replace(stock=(), owed=0), at.state.turn, DRAW).turn != at.state.turn
    ),
    "draw-ends": _rule("after_draw", "end"),
    "draw-plays": _rule("after_draw", "play"),
    "draw-again": _rule("after_draw", "again"),
    "skip": lambda at, rank: rank == at.rules.skip,
    "no-skip": _rule("skip", 0),
    "reverse": lambda at, rank: rank == at.rules.reverse,
    "no-reverse": _rule("reverse", 0),
    "wild": lambda at, rank: rank == at.rules.wild,
    "no-wild": _rule("wild", 0),
    "named": _rule("after_wild", "named"),
    "colour": _rule("after_wild", "colour"),
    "twos": lambda at, debts: debts == at.debts(),
    "no-twos": _rule("twos", "none"),
    "paid-plays": _rule("after_twos", "play"),
    "paid-ends": _rule("after_twos", "end"),
    "any-set": _rule("sets", -1),
    "one-set": lambda at, rank: rank == at.rules.sets,
    "no-set": _rule("sets", 0),
    "jump-in": _rule("jump_in", True),
    "no-jump-in": _rule("jump_in", False),
    "keep": _rule("last_card", "keep"),
    "out": _rule("last_card", "out"),
    "adding": _rule("any_sums", False),
    "any-sums": _rule("any_sums", True),
    "top": _rule("counter", "top"),
    "same": _rule("counter", "same"),
    "no-counter": _rule("counter", "none"),
    "ladder": lambda at, step, least, most: _on_ladder(at) and (step, least, most) == (2, 4, 12),
    "wins": _rule("standings", "wins"),
    "pips": _rule("standings", "pips"),
}


class Dobon(DobonReader):
    CHECKS: ClassVar[Checks] = {
        **SHARED,
        **topic("dobon", REFUSALS),
        **topic("dobon-task", TASKS),
        **topic("dobon-puzzle", PUZZLES),
        **topic("dobon-table", TABLE),
        **topic("dobon-tutor", TUTOR),
        **topic("dobon-house", HOUSE),
        "table.drew-these": lambda at, who, pieces: who in at.shown and at.last.drawn == cards_in(pieces),
        "dobon-summary.pile": lambda at: sorted(at.task.pieces) == sorted(at.state.pile[:-1]),
        "dobon-summary.unpaid": lambda at: (
            set(numbers(at.task.pieces)) == {2} and at.task.pieces == at.state.pile[-at.twos_counted() :]
        ),
    }
