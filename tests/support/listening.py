"""A learner who cannot see: rebuilds a position from its English words alone, and guesses all that they leave out.

The players are called P0, P1… Besides the words, the listener knows only the rules and which parts are hidden.
"""

import re
from html.parser import HTMLParser

from asobikata.games.dobon import view as dobon_view
from asobikata.games.dobon.rules import play as dobon
from asobikata.games.dobon.rules.pieces import CARDS, NUMBER
from asobikata.games.dobon.rules.standings import DEAL_SIZES, Standings
from asobikata.games.fives import view as fives_view
from asobikata.games.fives.rules import play as fives
from asobikata.games.fives.rules.ends import HALF, Tip
from asobikata.games.fives.rules.pieces import TILES, pips, upright
from asobikata.games.fives.rules.scoring import settle

RANKS = ["ace", *map(str, range(2, 11)), "jack", "queen", "king"]
SUITS = ["spades", "hearts", "diamonds", "clubs"]
SIGNS = [sign + rank for rank in ["A", *RANKS[1:10], *"JQK"] for sign in "♠♥♦♣"]


class _Reader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.said, self.silent = [], [False]

    def handle_starttag(self, name, attributes):
        given = dict(attributes)
        silent = self.silent[-1] or given.get("aria-hidden") == "true" or "hidden" in given
        label = given.get("aria-label")
        if label and not silent:
            self.said.append(label)
        if name not in ("input", "br"):
            self.silent.append(silent or bool(label and given.get("role") != "group"))

    def handle_endtag(self, name):
        self.silent.pop()
        if name in ("p", "div", "tr", "button"):
            self.said.append("\n")

    def handle_data(self, text):
        if not self.silent[-1]:
            self.said.append(text)


def heard(markup):
    """What a screen reader finds there, with a line for each paragraph, row and button."""
    reader = _Reader()
    reader.feed(markup)
    return "\n".join(line.strip() for line in " ".join(reader.said).splitlines() if line.strip())


def _after(pattern, words):
    """The pattern's first group, or "" if it is not said."""
    found = re.search(pattern, words)
    return found[1] if found else ""


def _seat(pattern, words):
    seat = _after(pattern, words)
    return int(seat) if seat else None


def tiles_in(words):
    return [upright((int(first), int(second))) for first, second in re.findall(r"(\d)-(\d)", words)]


def cards_in(words):
    named = re.findall(rf"(\w+) of ({'|'.join(SUITS)})", words)
    signed = re.findall(r"[♠♥♦♣]\w+", words)
    return [RANKS.index(rank) * 4 + SUITS.index(suit) for rank, suit in named] + list(map(SIGNS.index, signed))


def _hands(words, pieces_in, everything, elsewhere, rng):
    """The hands, made up with pieces that nobody has named; and the rest of those."""
    said = {int(seat): rest for seat, *rest in re.findall(r"P(\d) has (\d+) (?:tile|card)s?([^.]*)\.", words)}
    known = [pieces_in(said[seat][1]) for seat in range(len(said))]
    if asked := re.search(r"“(?P<move>.*)” May P(?P<seat>\d) do that", words) or re.search(
        r"May P(?P<seat>\d) play (?P<move>\d-\d|[♠♥♦♣][^?]*)", words
    ):
        seat = int(asked["seat"])
        known[seat] = list({*known[seat], *pieces_in(asked["move"])})
    spare = sorted(set(everything).difference(elsewhere, *known))
    rng.shuffle(spare)
    hands = [(*hand, *(spare.pop() for _ in range(int(said[seat][0]) - len(hand)))) for seat, hand in enumerate(known)]
    return tuple(hands), spare


def _moves(words):
    return [(int(seat), what) for seat, what in re.findall(r"P(\d) ((?:played|jumped|drew|found|passed)[^.]*)", words)]


def laid_tiles(words):
    middle = re.search(r"Middle tile\n?\s*(\d)-(\d)", words)
    if not middle:
        return ()
    laid = [fives.Move("play", (int(middle[1]), int(middle[2])))]
    for end, name in enumerate(["left", "right", "top", "bottom"]):
        for tile in filter(None, _after(rf"The arm that starts at the {name}\s*(.*)\.", words).split(", ")):
            laid.append(fives.Move("play", *tiles_in(tile), end, inline="inline" in tile))
    return tuple(laid)


def fives_from(words, rules, seat, hide, rng):
    """A state, and as much of a history as the words give."""
    laid, moves = laid_tiles(words), _moves(words)
    tips = fives.tips_from(rules.preset, laid)
    hands, spare = _hands(words, tiles_in, TILES, [upright(move.tile) for move in laid], rng)
    stock = _after(r"boneyard has (\d+)", words) or (0 if "\nPass" in words else len(spare))
    scores = re.findall(r"P\d (\d+)", _after(r"Points: (.*), of", words)) or [rng.randrange(9) for _ in hands]
    if together := re.findall(r"together (\d+)", _after(r"Points: (.*), of", words)):
        scores = together * 2
    turn = _seat(r"It is P(\d)’s turn", words)
    if "Whose turn" in words:
        last, what = moves[-1]
        goes_on = what.startswith("drew") and (tips or any(high == low for high, low in tiles_in(what)))
        turn = last if goes_on else (last + 1) % len(hands)
    elif "Who plays first" in words:
        turn = max(range(len(hands)), key=lambda each: fives.highest_double(hands[each]) or ())
    elif "turn" in hide and all(hands):  # A lesson that has not yet taught turns asks on the learner's.
        turn = seat
    result = None
    if turn is None:
        result = settle(rules.preset, list(map(pips, hands)), hands.index(()) if () in hands else None, rules.teams)
    state = fives.State(rules, tuple(map(int, scores)), hands, tuple(spare[: int(stock)]), laid, tips, turn, result)
    if drew := re.search(r"P(\d) had to draw when the ends were (.*?)\.", words):
        then = tuple(Tip(int(number), HALF) for number in re.findall(r"\d", drew[2]))
        return state, [fives_view.Event(int(drew[1]), fives.DRAW, then, 0, None)]
    return state, [fives_view.Event(last, fives.Move("play"), tips, 0, None) for last, _ in moves[-1:]]


def _owed(words, rules):
    if "How many cards does" not in words or "owe?" not in words:
        return int(_after(r"(\d+) cards are owed", words) or 0)
    if twos := cards_in(_after("2s in a row:(.*)", words)):
        return dobon.debt(rules, 0, len(twos))
    owed = 0
    for _, what in _moves(words):
        twos = 0 if what.startswith("drew") else sum(NUMBER[card] == 2 for card in cards_in(what))
        owed = dobon.debt(rules, owed, twos) if twos else 0
    return owed


def _standings(words, rules, players, rng):
    sizes, laps = [rng.choice(DEAL_SIZES) for _ in range(players)], [rng.randrange(3) for _ in range(players)]
    for pattern in (
        r"(?m)^P(?P<seat>\d) (?P<laps>\d+) (?P<size>\d+)$",
        r"P(?P<seat>\d) had (?P<laps>\d+) laps?, (?:and )?was dealt (?P<size>\d+)",
        r"P(?P<seat>\d)(?:’s deal size was| started with) (?P<size>\d+)(?P<laps>)",
    ):
        for found in re.finditer(pattern, words):
            sizes[int(found["seat"])], laps[int(found["seat"])] = int(found["size"]), int(found["laps"] or 0)
    if rules.standings == "ladder":
        return Standings(tuple(sizes), tuple(laps))
    in_sentences = re.findall(r"P(\d) (?:ha[sd]|began this round on) (-?\d+) points?", words)
    said = dict(in_sentences or re.findall(r"(?m)^P(\d) (-?\d+)$", words))
    points = tuple(int(said.get(str(seat), rng.randrange(9))) for seat in range(players))
    return Standings((rules.hand_size,) * players, (0,) * players, kind=rules.standings, points=points)


def top_cards(words):
    """The cards of the pile that the words on the top card name, the top one last."""
    patterns = ("The call was on the (.*?),", r"It went down with the (.*?)\.", "The top card is the (.*?),")
    return [card for pattern in patterns for card in cards_in(_after(pattern, words))]


def dobon_from(words, rules, seat, hide, rng):
    top, moves = top_cards(words), _moves(words)
    if not top:  # Only the standings are shown.
        standings = _standings(words, rules, len(re.findall(r"(?m)^P\d -?\d", words)), rng)
        return dobon.State(rules, standings, ((),) * len(standings.laps), pile=(0,)), []
    beneath = [card for card in cards_in(_after("Played before:(.*)", words)) if card not in top]
    calls = [(int(each), cards_in(cards)) for each, cards in re.findall(r"Beside it P(\d) called with (.*?)\.", words)]
    aside = [card for _, cards in calls for card in cards]
    hands, spare = _hands(words, cards_in, CARDS, beneath + top + aside, rng)
    direction = -1 if "anticlockwise" in words else 1
    stock = int(_after(r"stock has (\d+)", words))
    pile = (*(beneath if "Played before:" in words else spare[stock:]), *top)
    by, hit = _seat(r"top card is [^.]* played by P(\d)", words), _seat(r"call was on [^.]* by P(\d)", words)
    turn = _seat(r"It is P(\d)’s turn", words)
    if "Whose turn" in words:
        last, what = moves[-1]
        several = len(cards_in(what)) > 1 or re.search(r"\d cards$", what)
        paid = what.startswith("drew") and (several or "all that could" in what)
        stays = rules.after_twos == "play" if paid else what.startswith("drew") and rules.after_draw != "end"
        skips = not what.startswith("drew") and NUMBER[top[-1]] == rules.skip
        turn = last if stays else (last + direction * (1 + skips)) % len(hands)
    elif "turn" in hide and all(hands):  # A lesson that has not yet taught turns asks on the learner's.
        turn = seat
    standings = _standings(words, rules, len(hands), rng)
    state = dobon.State(rules, standings, hands, tuple(spare[:stock]), pile, by, turn, _owed(words, rules), hit)
    suits = tuple(at for at, suit in enumerate(SUITS) if suit in _after(r"It is followed by (.*?)\.", words))
    state = state._replace(direction=direction, suits=suits, drew="has drawn already" in words, aside=tuple(aside))
    if calls:
        by, hit = calls[-1][0], calls[0][0] if len(calls) > 1 else by
        state = state._replace(by=by, hit=hit)
    if turn is None:
        passed = [each for each, what in moves if what == "passed"]
        waiting = tuple(each for each in range(len(hands)) if dobon.can_call(state, each) and each not in passed)
        if calls:
            waiting = tuple(each for each in waiting if each == hit and rules.counter == "same" and len(calls) == 1)
        if re.search(r"Who (wins|loses)|wins(, and| the hand)", words) or not (waiting or "may still answer" in words):
            after = standings.after(by, hit, sum(NUMBER[card] for hand in hands for card in hand))
            state = state._replace(result=dobon.Result(by, hit, standings), standings=after)
        else:
            state = state._replace(waiting=waiting or (by,))
    laid = dobon.Move("play", pile[-1:])
    return state, [dobon_view.Event(by or 0, laid, pile[-1], 0, False, False, laid.cards, (), 0, ())]


LISTENERS = {"fives": fives_from, "dobon": dobon_from}
