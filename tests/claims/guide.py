"""What each sentence of the guide means, held against the table's options and its true pieces.

tests/support/families.py holds all that it hears to these. Those in `ANSWERS` are held to the engine's own verdict,
in tests/engine/test_guide_questions.py.
"""

from asobikata.core.options import rules_of
from asobikata.games.fives.rules.arms import arms_of

_VALUES = {"A": 1, "J": 11, "Q": 12, "K": 13}
_SIZES = {"portable": (7, 6, 5), "all-fives": (9, 7, 5), "muggins": (7, 5, 5)}
_DEBTS = {"double": [2, 4, 8, 16], "add": [2, 4, 6, 8]}
_SUITS = ("suit.spades", "suit.hearts", "suit.diamonds", "suit.clubs")


def _keys(topic, names):
    return {f"{topic}.{name}" for name in names.split()}


class _At:
    def __init__(self, match):
        self.table, self.players, self.events = match.state, len(match.players), match.events
        self.headers, self.rules = match.headers, rules_of(match.game.options, match.headers)

    @property
    def tiles_each(self):
        return int(self.rules["hand-size"] or _SIZES[self.rules["rules"]][self.players - 2])

    @property
    def boneyard(self):
        return 28 - self.tiles_each * self.players

    @property
    def target(self):
        usual = {"portable": 100, "all-fives": 250 if self.players == 2 else 200, "muggins": 200}
        return int(self.rules["target"] or usual[self.rules["rules"]])

    @property
    def touching(self):
        return sum(map(bool, arms_of(self.table.rules.preset, self.table.laid)[1]))

    def has_power(self, number):
        ranks = [self.rules[power] for power in ("skip", "reverse", "wild")] + ["2"] * (self.rules["twos"] != "none")
        return str(number) in [str(_VALUES.get(rank, rank)) for rank in ranks]

    def offers(self, who, suits, rank, drew):
        table, top = self.table, self.table.pile[-1]
        follow = [_SUITS[suit] for suit in table.suits or [top % 4]]
        is_top = _VALUES.get(rank, rank) in (top // 4 + 1, str(top // 4 + 1))
        return (who, [suit.key for suit in suits], drew, 0) == (table.turn, follow, table.drew, table.owed) and is_top


def _under(header, *values):
    return lambda at, **_: at.rules[header] in values


def _of_rank(header, **more):
    return lambda at, rank: at.rules[header] == rank and all(at.rules[key] == value for key, value in more.items())


_FIVES = {
    "box": lambda at, n: n == 28,
    "goal": lambda at, n: n == at.target,
    "partners": _under("teams", "yes"),
    "deal": lambda at, n: n == at.tiles_each,
    "boneyard": lambda at, n: n == at.boneyard,
    "reserve": lambda at, n: n == min(int(at.rules["reserve"]), at.boneyard),
    "double-starts": _under("rules", "portable"),
    "draw-double": lambda at, who: who == at.table.turn and at.rules["rules"] == "portable",
    "lay-double": lambda at, who: who == at.table.turn,
    **dict.fromkeys(["starts", "lay-any"], lambda at, who: who == at.table.turn and at.rules["rules"] != "portable"),
    **dict.fromkeys(["spinner", "spinner-counts", "two-ways"], _under("rules", "portable")),
    "spinner-covered": lambda at: at.touching == 2,
    "third-end": _under("rules", "portable", "all-fives"),
    "fifths": _under("rules", "portable"),
    "scored": lambda at, who, n: (who, n) == (at.events[-1].seat, at.events[-1].points),
    "late-spinner": _under("rules", "all-fives"),
    "across": _under("rules", "all-fives", "muggins"),
    "turn": lambda at, who, numbers: (who, numbers) == (at.table.turn, sorted({tip.number for tip in at.table.tips})),
    "scores": lambda at, sum, who, n: (who, n) == (at.events[-1].seat, at.events[-1].points) and sum.endswith(str(n)),
    "bonus": lambda at: at.rules["rules"] != "portable" or not at.table.result.own,
    "bonus-less-own": lambda at: at.rules["rules"] == "portable" and at.table.result.blocked,
}
_DOBON = {
    "box": lambda at, n: n == 52,
    "values": lambda at, worth: {each.details["rank"]: each.details["n"] for each in worth} == _VALUES,
    "worth": lambda at, rank, n: _VALUES[rank] == n,
    "any-sums": _under("sums", "any"),
    "deal": lambda at, n: set(at.table.standings.dealt) == {n},
    "deal-to": lambda at, who, n: at.table.standings.dealt[who] == n,
    "deal-others": lambda at, n: n in at.table.standings.dealt,
    "starts": lambda at, who: who == (at.table.result.loser or 0),
    "wild": _of_rank("wild"),
    "turn": lambda at, **said: at.offers(**said, drew=False),
    "drew": lambda at, **said: at.offers(**said, drew=True),
    "owes": lambda at, who, n: (who, n) == (at.table.turn, at.table.owed),
    "draw-ends": _under("after-draw", "end"),
    "draw-plays": _under("after-draw", "play"),
    "draw-again": _under("after-draw", "again"),
    "no-stock-ends": _under("after-draw", "play", "again"),
    "twos": lambda at, n, debts: n == 2 and debts == _DEBTS[at.rules["twos"]],
    "paid-plays": _under("after-twos", "play"),
    "paid-ends": _under("after-twos", "end"),
    "skips": _of_rank("skip"),
    "reverses": _of_rank("reverse"),
    "named": _of_rank("wild", **{"after-wild": "named"}),
    "colour": _of_rank("wild", **{"after-wild": "colour"}),
    "any-set": _under("sets", "any"),
    "one-set": _of_rank("sets"),
    "jump-in": _under("jump-in", "yes"),
    "keep": _under("last-card", "keep"),
    "out": _under("last-card", "out"),
    "round": lambda at, n, of: (n, of) == (at.table.standings.played + 1, int(at.headers.get("rounds", 0))),
    "no-power": lambda at: at.has_power(at.table.pile[-1] // 4 + 1),
    "new-cards": lambda at, ranks: all(at.has_power(int(_VALUES.get(rank, rank))) for rank in ranks),
    "counter": _under("counter", "top"),
    "ladder": lambda at, step, least: (at.rules["standings"], step, least) == ("ladder", 2, 4),
    "lap": lambda at, most, least: (most, least) == (12, 4) and any(at.table.standings.laps),
    "next-deal": lambda at, who, n: at.table.standings.dealt[who] == n,
    "answer-top": lambda at, who: at.rules["counter"] == "top" and who == at.table.by,
    "answer-same": lambda at, who: at.rules["counter"] == "same" and who == at.table.hit,
    "answer-last": lambda at, who: at.rules["last-card"] == "out" and not at.table.hands[who],
}
CHECKS = {
    "guide.step-back": lambda at, who: who == at.table.turn,
    **{f"fives-guide.{name}": check for name, check in _FIVES.items()},
    **{f"dobon-guide.{name}": check for name, check in _DOBON.items()},
}
# They hold under all options. The families play by them, so a false one would make a move that the referee refuses.
ALWAYS = frozenset().union(
    _keys("guide", "clockwise"),
    _keys("fives-guide", "mix add-ends draw round-ends who-scored past-double turned"),
    _keys("dobon-guide", "goal shuffle turn-up starter match call-now call-any-time reshuffle too-few"),
)
ANSWERS = frozenset().union(
    _keys("guide", "yes no wait rule"),
    _keys("fives-guide", "joins any-side leads must-draw pass block"),
    _keys("dobon-guide", "same-suit same-number no-match only-a-two own-card first-call wrong-sum right-sum"),
    _keys("dobon-guide", "must-draw must-pass turn-stays turn-ends no-penalty"),
)
# Questions, buttons, and how to use the page.
NO_CLAIM = frozenset().union(
    _keys("guide", "welcome names start other-rules cards to-guide to-score questions ask-play ask-turn ask-stuck"),
    _keys("guide", "how-far not-dealt under-way skip counted done trouble which-rule other-rule enter on-turn"),
    _keys("fives-guide", "who-double no-double who-drew whole-tile which-way nothing-fits fits-now which-tile"),
    _keys("fives-guide", "last-tile double-first a-double how-many who-out pips ask-ends your-tile touching"),
    _keys("fives-guide", "shape lone-double line branches no-tiles which-double any-spinner which-tip any-bigger"),
    _keys("fives-guide", "how-many-left more others-can who-last still-so its-name which-end round-over any-left"),
    _keys("dobon-guide", "its-name who-first turned-up which-suit did-play did-draw did-pass did-pay which-card"),
    _keys("dobon-guide", "which-named play-on did-jump played-out who-out who-called whose-card mistake carry-on"),
    _keys("dobon-guide", "left ask-call ask-draw ask-stock ask-both still-top which-top your-card next-card add-card"),
    _keys("dobon-guide", "is-owed who-laid by-other by-me was-played was-turned-up has-more your-hand more-hand"),
    _keys("dobon-guide", "is-second how-many-twos has-drawn has-stock who-last did-what played-rank played-other"),
    _keys("dobon-guide", "which-way was-clockwise was-reversed had-stock who-jumped is-two"),
)


def check_guide(key, details, match):
    assert key not in CHECKS or CHECKS[key](_At(match), **details), f"{key} is false: {details}"
