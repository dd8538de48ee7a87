"""The rules of Dobon under any options, one by one, in plain words."""

from asobikata.core.options import Headers
from asobikata.core.phrase import Phrase, say, sentences
from asobikata.learn.house import Start, Topic

from .options import HEADERS
from .rules.house import ANY, POWERS, Power, Rules, rules_from
from .rules.pieces import RANKS
from .rules.play import debts
from .rules.standings import DEAL_SIZES, SIZE_STEP
from .tour import stop as stop

STARTS = (Start(say("dobon-option.family"), 4, {"house": "family"}, "AH JS 8D", "★"),)

_POWERS: dict[Power, tuple[str, str, str, str]] = {  # Its question, the rule with and without it, and its badge.
    "skip": ("dobon-house.ask-skip", "dobon-house.skip", "dobon-house.no-skip", "»"),
    "reverse": ("dobon-house.ask-reverse", "dobon-house.reverse", "dobon-house.no-reverse", "⇄"),
    "wild": ("dobon-house.ask-wild", "dobon-house.wild", "dobon-house.no-wild", "★"),
}
_SAYS = {
    "after-wild": {"named": "dobon-house.named", "colour": "dobon-house.colour"},
    "after-twos": {"play": "dobon-house.paid-plays", "end": "dobon-house.paid-ends"},
    "after-draw": {"end": "dobon-house.draw-ends", "play": "dobon-house.draw-plays", "again": "dobon-house.draw-again"},
    "last-card": {"keep": "dobon-house.keep", "out": "dobon-house.out"},
    "counter": {"top": "dobon-house.top", "same": "dobon-house.same", "none": "dobon-house.no-counter"},
    "standings": {"ladder": "dobon-house.ladder", "wins": "dobon-house.wins", "pips": "dobon-house.pips"},
}


def topics(chosen: Headers, _players: int) -> list[Topic]:
    return _topics(rules_from(chosen))


def differences(rules: Rules) -> Phrase:
    """Return all that is not as the source of the game has it."""
    usual = [topic.says for topic in _topics(Rules())]
    return sentences(*(topic.says for topic in _topics(rules) if topic.says not in usual))


def _asked(header: str, question: str, says: Phrase, picture: str, badge: str = "", absent: bool = False) -> Topic:
    return Topic(header, say(HEADERS[header].label), says, picture, badge, say(question), absent)


def _one_of(header: str, value: str) -> Phrase:
    return say(_SAYS[header][value], step=SIZE_STEP, least=DEAL_SIZES[0], most=DEAL_SIZES[-1])


def _power(rules: Rules, power: Power) -> Topic:
    question, has, lacks, badge = _POWERS[power]
    if not (number := getattr(rules, power)):
        return _asked(power, question, say(lacks), "?", badge, absent=True)
    return _asked(power, question, say(has, rank=RANKS[number - 1]), f"{RANKS[number - 1]}H", badge)


def _sets(rules: Rules) -> Topic:
    rank = RANKS[rules.sets - 1] if rules.sets > 0 else "7"
    key = "dobon-house.any-set" if rules.sets == ANY else "dobon-house.one-set" if rules.sets else "dobon-house.no-set"
    says = say(key, rank=rank) if rules.sets > 0 else say(key)
    return _asked("sets", "dobon-house.ask-sets", says, f"{rank}S {rank}H {rank}C", "" if rules.sets else "×")


def _topics(rules: Rules) -> list[Topic]:
    has_twos, size = rules.twos != "none", rules.hand_size or DEAL_SIZES[0]
    deal = say("dobon-house.deal" if rules.hand_size else "dobon-house.deal-first", n=size)
    twos = say("dobon-house.twos", debts=debts(rules)) if has_twos else say("dobon-house.no-twos")
    jumps = say("dobon-house.jump-in" if rules.jump_in else "dobon-house.no-jump-in")
    sums = say("dobon-house.any-sums" if rules.any_sums else "dobon-house.adding")
    wild = f"{RANKS[rules.wild - 1]}H"
    found = [
        Topic("goal", say("dobon-house.goal-heading"), say("dobon-house.goal"), "5H 7C", "total"),
        _asked("hand-size", "dobon-house.ask-size", deal, "? ? ?", str(size))._replace(
            question=say("dobon-house.ask-size") if rules.hand_size else None
        ),
        Topic("turn", say("dobon-house.turn-heading"), say("dobon-house.turn"), "7H 7C"),
        _asked("after-draw", "dobon-house.ask-draw", _one_of("after-draw", rules.after_draw), "? ? 6D"),
        *(_power(rules, power) for power in POWERS),
        _asked("after-wild", "dobon-house.ask-after-wild", _one_of("after-wild", rules.after_wild), wild, "→"),
        _asked("twos", "dobon-house.ask-twos", twos, "2H 2S", f"+{debts(rules)[1]}" if has_twos else "×"),
        _asked("after-twos", "dobon-house.ask-after-twos", _one_of("after-twos", rules.after_twos), "2C ? ?"),
        _sets(rules),
        _asked("jump-in", "dobon-house.ask-jump-in", jumps, "6C 6D", "!" if rules.jump_in else "×"),
        _asked("last-card", "dobon-house.ask-last", _one_of("last-card", rules.last_card), "9H", "1"),
        _asked("sums", "dobon-house.ask-sums", sums, "3D 4S", "×÷" if rules.any_sums else "+"),
        _asked("counter", "dobon-house.ask-counter", _one_of("counter", rules.counter), "9S 9H", "!!"),
        _asked("standings", "dobon-house.ask-standings", _one_of("standings", rules.standings), "KS ? ?", "+1"),
    ]
    idle = {"after-wild": not rules.wild, "after-twos": not has_twos}
    return [topic for topic in found if not idle.get(topic.name)]
