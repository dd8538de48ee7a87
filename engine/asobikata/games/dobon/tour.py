"""For each rule that a table may change, a position that shows it at work under that table's rules."""

from asobikata.core.options import Headers
from asobikata.learn.house import Stop

from .rules.house import ANY, POWERS, Rules, rules_from
from .rules.pieces import RANKS
from .rules.standings import DEAL_SIZES

_TOPS = (9, 7, 10, 6, 5, 12, 11)  # Enough that two are plain, whichever have powers or go in sets.


def stop(name: str, chosen: Headers, course: Headers, players: int) -> Stop:
    rules, seats = rules_from(chosen), min(players, 3)
    last = "Chie" if seats == 3 else "Ben"
    special = {*(getattr(rules, power) for power in POWERS), rules.sets}
    number, other = [each for each in _TOPS if each not in special][:2]
    top, plain = _rank(number), _rank(other)
    mine, bens = f"position: {top}H by {last}", f"position: {top}H by You"
    making = f"{_rank(number - 3)}S 3D"

    def at(question: str, *lines: str) -> Stop:
        return Stop(seats, lines, question)

    if name in POWERS:
        card = f"{_rank(getattr(rules, name) or getattr(rules_from(course), name))}"
        if name == "wild":
            position = f"position: {plain if card == top else top}H by {last}"
            return at(
                "play" if rules.wild else f"legal {_played(rules, card, 'C')}", position, f"hand You: {card}C ? ?"
            )
        position = f"position: {plain if card == top else top}H by {last}"
        return at("whose-turn", position, f"hand You: {card}H ? ?", f"You: {_played(rules, card, 'H')}")
    if name == "after-wild":
        wild = _rank(rules.wild)
        hand = f"hand You: {top}S {top}D {plain}H {plain}C"
        return at(
            "playable", f"position: {wild}H by {last}" + (", to spades" if rules.after_wild == "named" else ""), hand
        )
    if name == "twos" and rules.twos == "none":
        laid = f"position: 2H by {last}" + (", to hearts" if _played(rules, "2", "H") != "2H" else "")
        return at("playable", laid, f"hand You: {top}H {top}S {plain}C", "first: You")
    if name == "twos":
        return at("owed 2S", f"position: 2D 2H by {last}, owed 4", f"hand You: 2S {top}C {plain}D")
    if name == "after-twos":
        return at("whose-turn", f"position: 2H by {last}, owed 2", f"hand You: {top}C {plain}D", "You: draw")
    if name == "after-draw":
        question = {"end": "whose-turn", "play": "play", "again": "legal draw"}[rules.after_draw]
        drawn = f"{plain}H" if rules.after_draw == "play" else f"{plain}D"
        return at(question, mine, f"hand You: {plain}S {plain}C", f"stock: {drawn}", "You: draw")
    if name == "sets":
        rank = plain if rules.sets in (0, ANY) else _rank(rules.sets)
        hand = f"hand You: {rank}H {rank}S {top}S {top}D"
        return at("set" if rules.sets else f"legal {rank}H {rank}S", mine, hand)
    if name == "jump-in":
        return at("jump-in" if rules.jump_in else f"legal {top}S", bens, f"hand You: {top}S {plain}C {plain}D")
    if name == "last-card":
        return at("play" if rules.last_card == "out" else f"legal {plain}H", mine, f"hand You: {plain}H")
    if name == "sums":
        high = min(number + 3, len(RANKS))
        return at("dobon" if rules.any_sums else "can-dobon", mine, f"hand You: {_rank(high)}S {_rank(high - number)}D")
    if name == "counter":
        return at(*_countering(rules, number, other))
    if name == "standings":
        hands = [f"hand You: {making}", "hand Ben: KC QC AC", *["hand Chie: KD JD 2C"] * (seats - 2)]
        return at("points" if rules.hand_size else f"deal-size {last}", mine, *hands, "You: dobon 3D")
    dealt = " ".join("?" * (rules.hand_size or DEAL_SIZES[0]))
    return at("pieces", f"position: {top}H", *(f"hand {each}: {dealt}" for each in ("You", "Ben", "Chie")[:seats]))


def _rank(number: int) -> str:
    return RANKS[number - 1]


def _played(rules: Rules, rank: str, suit: str) -> str:
    names_suit = rank == _rank(rules.wild) and rules.wild and rules.after_wild == "named"
    return f"{rank}{suit}" + (" to spades" if names_suit else "")


def _countering(rules: Rules, number: int, other: int) -> tuple[str, ...]:
    """Return the lines in which Ben calls on the learner's card, and the learner's hand makes what a counter needs."""
    own = "AH 2C" if rules.counter == "top" else f"{_rank(number - 1)}C AD"
    hands = f"hand You: {_rank(number)}H {own}", f"hand Ben: {_rank(number - 3)}S 3D"
    moves = f"You: {_rank(number)}H", "Ben: dobon 3D"
    question = "winner" if rules.counter == "none" else "dobon"
    return question, f"position: {_rank(other)}H by Ben", *hands, "first: You", *moves
