"""Whether a sentence of the coach's about Dobon is true. It knows only the rules, and counts hands in its own way."""

from collections import Counter
from functools import lru_cache
from itertools import combinations
from math import comb

from asobikata.games.dobon.rules import play as rules
from asobikata.games.dobon.rules.pieces import CARDS, NUMBER, show_card, total

CARD = {show_card(card): card for card in CARDS}


def hands_making(cards, size, number):
    counts = Counter(NUMBER[card] for card in cards)
    return _ways(tuple(counts[each] for each in range(1, 14)), size, number)


@lru_cache(maxsize=100_000)
def _ways(counts, size, number):
    """By how many cards are taken of the highest number that is left."""
    if not counts or not size or number < size:
        return int(size == number == 0)
    taken = range(min(size, counts[-1]) + 1)
    return sum(comb(counts[-1], n) * _ways(counts[:-1], size - n, number - n * len(counts)) for n in taken)


def share(view, seat, card):
    size, number = view.sizes[seat], NUMBER[card]
    if size > 2:
        return hands_making(view.hidden, size, number) / comb(len(view.hidden), size)
    return _share_of_few(view.rules, tuple(view.hidden), size, number)


@lru_cache(maxsize=256)  # Each sentence about a position asks again.
def _share_of_few(house_rules, hidden, size, number):
    hits = [number in house_rules.makes(hand) for hand in combinations(hidden, size)]
    return sum(hits) / len(hits)


def is_true(name, said, state, view, move, better=None):
    """Claims of what cannot happen are held against the true hands, as well as the view."""
    seat, n, who, card = view.seat, said.get("n"), said.get("who"), CARD.get(said.get("card"))
    others = [other for other, size in enumerate(view.sizes) if size and other != seat]
    if view.rules.counter != "top" and (card == view.top or (move and move.action == "dobon")):
        others = [view.by] if view.rules.counter == "same" and not state.aside and view.sizes[view.by] else []
    after, instead = (rules.step(state, seat, made) if made else state for made in (move, better))
    plays = [play for play in view.moves if play.action == "play"]
    tops = [play.cards[-1] for play in plays]
    kept = total(held for held in view.hand if not move or held not in move.cards)
    left = total(instead.hands[seat])

    def danger(top):
        return max((share(view, other, top) for other in others), default=0)

    def odds():
        assert share(view, who, card) == danger(card)
        return danger(card)

    def sums_up():
        terms = [int(word) for word in said["sum"].split(" = ")[0].split()[::2]]
        return sorted(terms) == sorted(NUMBER[held] for held in view.hand) and CARD[said["top"]] == view.top

    def safe():
        return not danger(card) and all(total(state.hands[other]) != NUMBER[card] for other in others)

    return {
        "no-hand": lambda: not state.live,
        "wait": lambda: who == state.turn != seat,
        "await-answers": lambda: state.waiting and seat not in state.waiting,
        "no-match": lambda: not plays and CARD[said["top"]] == view.top,
        "keeps-last": lambda: len(view.hand) == 1 and not plays and move == rules.DRAW,
        "pays": lambda: n == state.owed and 2 not in [NUMBER[held] for held in view.hand],
        "calls": lambda: rules.can_call(state, seat) and sums_up(),
        "missed-call": lambda: rules.can_call(state, seat) and sums_up(),
        "passes": lambda: rules.can_call(state, seat) and all(map(danger, view.hand)),
        "passes-plainly": lambda: rules.can_call(state, seat) and share(view, view.by, view.top),
        "ready-on-any": lambda: (
            [int(each.split()[-1]) for each in said["sums"].split(", ")] == view.rules.makes(after.hands[seat])
        ),
        "names": lambda: n == sum(held % 4 == move.suit for held in after.hands[seat]),
        "skips": lambda: who == (seat + state.direction) % len(state.hands) != after.turn,
        "reverses": lambda: who == after.turn and after.direction != state.direction,
        "pass-safer": lambda: move == rules.PASS and card in tops and danger(card),
        "saves-wild": lambda: card in tops and NUMBER[card] == view.rules.wild,
        "price": lambda: move == rules.DRAW and n == state.owed,
        "plays-out": lambda: not after.hands[seat],
        "missed-out": lambda: not instead.hands[seat] and after.hands[seat],
        "jumps": lambda: state.turn != seat and NUMBER[move.cards[0]] == NUMBER[view.top],
        "ready": lambda: n == kept <= 13,
        "ready-same": lambda: n == kept == NUMBER[after.pile[-1]] and n in [NUMBER[other] for other in view.hidden],
        "missed-same": lambda: n == left == NUMBER[instead.pile[-1]],
        "missed-ready": lambda: n == left <= 13 < kept == said["kept"],
        "missed-set": lambda: n == len(better.cards) > 1 and said["after"] == left < kept == said["kept"],
        "two": lambda: (who, n) == (after.turn, after.owed),
        "sheds": lambda: (said["before"], said["after"]) == (total(view.hand), kept),
        "drew": lambda: move == rules.DRAW and (said["before"], said["after"]) == (total(view.hand), left),
        "paid": lambda: move == rules.DRAW and n == state.owed and NUMBER[better.cards[0]] == 2,
        "cannot-make": lambda: safe() and said["size"] == view.sizes[who] and not hands_making(CARDS, said["size"], n),
        "unseen-cannot": lambda: safe() and said["size"] == view.sizes[who] and n == NUMBER[card],
        "nobody-makes": lambda: safe() and n == NUMBER[card],
        "odds": lambda: abs(1 / odds() - said["one_in"]) <= 0.5,
        "odds-high": lambda: abs(10 * odds() - said["tenths"]) <= 0.5,
        "odds-low": lambda: 0 < odds() < 0.01,
        "stays-ready": lambda: move is None and n == kept <= 13,
        "draw-safer": lambda: move == rules.DRAW and card in tops and danger(card),
        "wait-safer": lambda: move is None and card in tops and danger(card),
        "saves": lambda: card in tops and card in after.hands[seat],
        "saves-low": lambda: card in tops and card in after.hands[seat] and NUMBER[card] <= 5,
        "saves-two": lambda: not state.owed and card in tops and NUMBER[card] == 2 and danger(card) < 0.01,
        "better-draw": lambda: better == rules.DRAW and danger(move.cards[-1]),
        "better-pass": lambda: better == rules.PASS and danger(move.cards[-1]),
        "better-less": lambda: card == better.cards[-1] and danger(card) < danger(move.cards[-1]),
        "better-safe": lambda: card == better.cards[-1] and safe(),
    }[name]()


def is_true_of_luck(key, said, state, view, move, then):
    call = next(event for event in then if event.laid)
    is_hit = call.move.action == "dobon" and call.seat == said["who"] and CARD[said["card"]] == move.cards[-1]
    drew = any(event.seat == call.seat and event.took for event in then[: then.index(call)])
    if key == "drew-it":
        return is_hit and drew and NUMBER[move.cards[-1]] not in state.rules.makes(state.hands[call.seat])
    return key == "rare-hit" and is_hit and abs(1 / share(view, call.seat, move.cards[-1]) - said["one_in"]) <= 0.5


def is_true_of_idea(key, said, state, view):
    plays = [move for move in view.moves if move.action == "play"]
    return {
        "idea-owed": lambda: said["n"] == state.owed,
        "idea-hold": lambda: len(plays) < len(view.moves) or state.turn != view.seat,
        "idea-ready": lambda: any(
            state.rules.makes(rules.step(state, view.seat, play).hands[view.seat]) for play in plays
        ),
        "idea-shed": lambda: plays,
    }[key]()


def is_true_of_hand(key, said, _state, events):
    last = [event for event in events if event.seat == said["who"] and event.move == rules.DRAW][-1]
    return CARD[said["card"]] == last.top and (key == "paid") == last.paid
