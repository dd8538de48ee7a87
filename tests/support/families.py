"""Families who have never played. They know what the guide has said, and nothing else.

A match holds their pieces and is their referee: it refuses a wrong move and keeps the true score. They look at its
pieces, but never ask it what is legal or whose turn it is. A rule that they have not heard, they get wrong.
"""

from random import Random

from asobikata.core.game import Deal
from asobikata.core.match import Match
from asobikata.games.dobon.rules import play as dobon
from asobikata.games.dobon.rules.pieces import CARDS, NUMBER, RANKS, SUIT, SUIT_WORDS
from asobikata.games.fives.rules import play as fives
from asobikata.games.fives.rules.arms import arms_of
from asobikata.games.fives.rules.pieces import TILES, write_tile
from claims.guide import check_guide

from .phone import Phone


class Family:
    """A screen goes to the method that is named after its last sentence which has one. Any other is only heard.

    Such a method presses what the screen asks for, or returns `True` to have “Next” pressed.
    """

    def __init__(self, players, headers, seed, deaf_to=None, **typed):
        self.rng, self.deaf_to = Random(seed), deaf_to
        self.phone = Phone(self.GAME, players, headers, **typed)
        self.match = Match(self.phone.game, self.phone.names, headers)
        self.names, self.seats = self.phone.names, range(players)
        self.heard, self.hands, self.turn = {}, 0, 0

    @property
    def table(self):
        return self.match.state

    def listen(self):
        said = self.phone.said
        for key, details in said.items():
            check_guide(key, details, self.match)
            if key != self.deaf_to:
                self.heard[key.partition(".")[2]] = details
        return said

    def play(self, hands):
        """Plays so many hands, or to the end of the game."""
        phone = self.phone
        while self.hands < hands:
            if self.rng.random() < 0.01:
                before = phone.words, phone.buttons
                phone.reload(self.rng.choice(["en", "ja"]))
                assert (phone.words, phone.buttons) == before
            said = self.listen()
            if not phone.run.step.choices:
                self.at_the_end(said)
                break
            acts = {key: getattr(self, "on_" + key.partition(".")[2].replace("-", "_"), None) for key in said}
            key = next((key for key in reversed(acts) if acts[key]), None)
            if not key or acts[key](said[key]) is True:
                phone.press("Next round" if "Next round" in phone.buttons else "Next")
        return self

    def name(self, seat, otherwise=None):
        self.phone.press(otherwise if seat is None else self.names[seat])

    def shuffled(self, pieces, sizes):
        stock = self.rng.sample(pieces, len(pieces))
        return tuple(tuple(stock.pop() for _ in range(size)) for size in sizes), tuple(stock)

    def on_step_back(self, said):
        self.turn = said["who"]
        return True


class FivesFamily(Family):
    GAME = "fives"

    def on_deal(self, said):
        self.match.deal(Deal(*self.shuffled(TILES, [said["n"]] * len(self.seats))))
        self.turn = self.laying = self.last = None
        return True

    def biggest_double(self):
        held = [(tile, seat) for seat, hand in enumerate(self.table.hands) for tile in hand if tile[0] == tile[1]]
        return max(held, default=(None, None))

    def on_double_starts(self, _):
        if self.biggest_double()[0] or "Nobody has one" not in self.phone.buttons:
            return True
        return self.phone.press("Nobody has one")

    def on_who_double(self, _):
        self.name(self.biggest_double()[1], "Nobody has one")

    def on_draw_double(self, said):
        seat = said["who"]
        while not self.biggest_double()[0]:
            self.match.play(seat, fives.DRAW)
            seat = (seat + 1) % len(self.seats)
        return self.name(self.biggest_double()[1]) if "Next" not in self.phone.buttons else True

    def on_starts(self, said):
        self.turn = said["who"]
        return True

    def lay(self, seat, tile, end=None, inline=False):
        self.match.play(seat, fives.Move("play", tile, end, inline))
        self.last, self.laying, self.turn = seat, None, (seat + 1) % len(self.seats)

    def on_lay_double(self, said):
        tile = self.biggest_double()[0]
        self.lay(said["who"], tile)
        self.phone.press(write_tile(tile))

    def on_lay_any(self, said):
        tile = self.rng.choice(self.table.hands[said["who"]])
        self.lay(said["who"], tile)
        self.phone.press(self.rng.choice(tile), write_tile(tile))

    def ends(self):
        """The number and the tile at each end that they know to be open."""
        middle, arms, _ = arms_of(self.table.rules.preset, self.table.laid)
        spins = "spinner" in self.heard or ("late-spinner" in self.heard and middle.is_double and all(arms[:2]))
        links = [arm[-1] if arm else middle for arm in arms[: 4 if spins else 2]]
        return [
            (link.inner if link is middle and not end else link.outer, tuple(sorted((link.inner, link.outer))[::-1]))
            for end, link in enumerate(links)
        ]

    def count(self):
        middle, arms, _ = arms_of(self.table.rules.preset, self.table.laid)
        both_count = not self.heard.keys().isdisjoint({"two-ways", "across"})
        tips = [arm[-1] for arm in arms if arm][: 4 if "third-end" in self.heard else 2]
        total = sum(tip.outer * (2 if tip.crosswise and both_count else 1) for tip in tips)
        if middle.is_double and ("spinner-counts" in self.heard or "across" in self.heard):
            return total + 2 * middle.inner * (sum(map(bool, arms)) < 2)
        return total + middle.inner * (not arms[0]) + middle.outer * (not arms[1])

    def fits(self, seat):
        ends = self.ends()
        return [
            (tile, end) for tile in self.table.hands[seat] for end, (number, _) in enumerate(ends) if number in tile
        ]

    def can_draw(self):
        return "draw" in self.heard and len(self.table.stock) > self.heard.get("reserve", {"n": 0})["n"]

    def draw_or_pass(self, seat):
        """Returns whether a tile fits."""
        while not self.fits(seat) and self.can_draw():
            self.match.play(seat, fives.DRAW)
        if not self.fits(seat) and not self.is_round_over():
            self.match.play(seat, fives.PASS)
            self.turn = (seat + 1) % len(self.seats)
        return bool(self.fits(seat))

    def on_turn(self, said):
        seat = said["who"]
        if not self.fits(seat):
            self.phone.press("Nothing fits")
            self.listen()
            if not self.draw_or_pass(seat):
                return self.phone.press("Pass")
            self.phone.press("One fits now")
        tile, end = self.rng.choice(self.fits(seat))
        number, joined = self.ends()[end]
        if "fives-guide.which-end" in self.phone.press(number, write_tile(tile)).said:
            self.phone.press(f"the {number} of {write_tile(joined)}")
        self.laying = seat, tile, end
        if tile[0] != tile[1] or "across" in self.heard or "fives-guide.across" in self.phone.said:
            self.lay(*self.laying)
        return False

    def on_which_way(self, _):
        inline = self.rng.random() < 0.5
        self.lay(*self.laying, inline)
        self.phone.press("inline" if inline else "crosswise")

    def on_last_tile(self, said):
        self.phone.press("No" if self.table.hands[said["who"]] else "Yes")

    def is_round_over(self):
        is_blocked = not self.can_draw() and not any(map(self.fits, self.seats))
        return "round-ends" in self.heard and (is_blocked or not all(self.table.hands))

    def on_who_scored(self, _):
        """They play by themselves until there is something to tell the guide."""
        while not (self.table.laid and self.is_round_over()):
            if self.table.laid:
                seat = self.turn
                if not self.draw_or_pass(seat):
                    continue
                tile, end = self.rng.choice(self.fits(seat))
            elif self.turn is None:
                (tile, seat), end = self.biggest_double(), None
            else:
                seat, tile, end = self.turn, self.rng.choice(self.table.hands[self.turn]), None
            if tile[0] == tile[1] and "double-first" in self.heard and "A double?" in self.phone.buttons:
                return self.phone.press("A double?")
            inline = self.rng.random() < 0.5 if "two-ways" in self.heard else "across" not in self.heard
            self.lay(seat, tile, end, inline and tile[0] == tile[1] and end is not None)
            if "add-ends" in self.heard and (total := self.count()) and not total % 5:
                return self.phone.press(self.names[seat], total)
        self.phone.press("End the round")
        return self.name(next((seat for seat in self.seats if not self.table.hands[seat]), None), "Nobody could play")

    def on_pips(self, said):
        self.phone.type(sum(map(sum, self.table.hands[said["who"]])))

    def on_scores_are(self, _):
        assert self.table.result and self.phone.state.scores == self.table.scores
        self.hands += 1
        return True

    def at_the_end(self, said):
        assert self.table.over and self.phone.state.scores == self.table.scores
        assert said.keys() & {"fives-table.won", "fives-table.team-won"}
        self.hands += 1


class DobonFamily(Family):
    GAME = "dobon"

    @staticmethod
    def label(card):
        rank = RANKS[NUMBER[card] - 1]
        return f"{_COURT.get(rank, rank)} of {SUIT_WORDS[SUIT[card]]}"

    def on_deal(self, said):
        self.sizes = [said["n"]] * len(self.seats)
        return True

    def on_deal_others(self, said):
        self.sizes = [said["n"]] * len(self.seats)
        for sentence in self.phone.run.step.says.details["text"]:
            if sentence.key == "dobon-guide.deal-to":
                self.sizes[sentence.details["who"]] = sentence.details["n"]
        return True

    def deal(self, first):
        assert self.sizes == self.table.standings.dealt
        self.match.deal(Deal(*self.shuffled(CARDS, self.sizes), first))
        self.turn, self.way, self.by, self.twos, self.drew, self.suits = first, 1, None, 0, False, None

    def on_who_first(self, _):
        self.deal(self.rng.choice(self.seats))
        self.name(self.turn)

    def on_starts(self, said):
        self.deal(said["who"])
        return True

    def on_turned_up(self, _):
        top = self.table.pile[-1]
        self.phone.press(RANKS[NUMBER[top] - 1], self.label(top))

    def has_power(self, rule, card):
        return self.heard.get(rule, {}).get("rank") == RANKS[NUMBER[card] - 1]

    def can_call(self, seat, number):
        numbers = [NUMBER[card] if "values" in self.heard else min(10, NUMBER[card]) for card in self.table.hands[seat]]
        made = {sum(numbers)}
        if "any-sums" in self.heard and len(numbers) == 2:
            low, high = sorted(numbers)
            made |= {high - low, high * low, high / low}
        return number in made

    def caller(self):
        if self.by is None and "starter" in self.heard:
            return None
        knows_own = not self.heard.keys().isdisjoint({"call-now", "call-any-time"})
        others = [seat for seat in self.seats if seat != self.by or not knows_own]
        able = [seat for seat in others if self.can_call(seat, NUMBER[self.table.pile[-1]])]
        return self.rng.choice(able) if able and self.rng.random() < 0.8 else None

    def plays(self, seat):
        """The cards and sets that they believe this player may put down, the heaviest last."""
        top, hand, found = self.table.pile[-1], self.table.hands[seat], []
        by_suit = seat == self.turn and not self.twos and "match" in self.heard
        for card in hand:
            follows = SUIT[card] in (self.suits or [SUIT[top]]) or self.has_power("wild", card)
            if NUMBER[card] == NUMBER[top] or (by_suit and follows):
                found.append((card,))
                if "any-set" in self.heard or self.has_power("one-set", card):
                    found.append((card, *(other for other in hand if other != card and NUMBER[other] == NUMBER[card])))
        kept = [cards for cards in found if len(cards) < len(hand) or "keep" not in self.heard]
        return sorted(kept, key=lambda cards: NUMBER[cards[0]] * len(cards))

    def hear_out(self, until):
        """Listens to each step that only tells, up to the screen for which `until` is true."""
        while not until():
            self.listen()
            self.phone.press("Next")

    def lay(self, seat, cards):
        card = cards[-1]
        suit = self.rng.randrange(4) if self.has_power("named", card) else None
        self.match.play(seat, dobon.Move("play", cards, suit))
        self.suits = None if suit is None else [suit]
        if self.has_power("colour", card):
            self.suits = [1, 2] if SUIT[card] in (1, 2) else [0, 3]
        self.twos = self.twos + len(cards) if NUMBER[card] == 2 and "twos" in self.heard else 0
        self.way *= -1 if self.has_power("reverses", card) else 1
        self.by, self.drew = seat, False
        self.turn = (seat + self.way * (2 if self.has_power("skips", card) else 1)) % len(self.seats)
        return suit

    def owed(self):
        return self.heard["twos"]["debts"][self.twos - 1] if self.twos else 0

    def draw_or_pass(self):
        had_stock = bool(self.table.stock)
        self.match.play(self.turn, dobon.PASS if self.drew else dobon.DRAW, self.rng)
        if self.twos:
            stays = "paid-plays" in self.heard
        else:
            stays = not self.drew and not self.heard.keys().isdisjoint({"draw-plays", "draw-again"})
            stays &= had_stock or "no-stock-ends" not in self.heard
            self.drew = stays and "draw-plays" in self.heard
        self.twos = 0
        self.turn = self.turn if stays else (self.turn + self.way) % len(self.seats)

    def choice(self):
        """The cards that the player on turn lays, if any. Now and then she draws although she could play."""
        plays = self.plays(self.turn)
        return plays[-1] if plays and (self.rng.random() < 0.9 or len(self.table.stock) < 2) else None

    def on_turn(self, said):
        assert said["who"] == self.turn or self.deaf_to
        if (seat := self.caller()) is not None:
            return self.call(seat)
        seat = self.rng.choice(self.seats)
        if seat != self.turn and "Jumped in" in self.phone.buttons and (jumps := self.plays(seat)):
            self.phone.press("Jumped in", self.names[seat])
            return self.show_card(seat, jumps[0])
        if not (cards := self.choice()):
            self.phone.press("Passed" if "Passed" in self.phone.buttons else "Drew")
            self.hear_out(lambda: not self.phone.said.keys() & _TOLD_ON_DRAWING)
            return self.draw_or_pass()
        self.phone.press("Played")
        return self.show_card(self.turn, cards)

    def show_card(self, seat, cards):
        if len(self.table.hands[seat]) == 1:
            return self.lay_last(seat, cards)
        self.phone.press(self.label(cards[0]))
        self.hear_out(lambda: not self.phone.said.keys() & _TOLD_ON_PLAYING)
        if (suit := self.lay(seat, cards[:1])) is not None:
            self.phone.press(SUIT_WORDS[suit])
        return False

    def on_owes(self, said):
        assert said["n"] == self.owed()
        return self.on_turn(said)

    def on_drew(self, said):
        return self.on_turn(said)

    def lay_last(self, seat, cards):
        # A suit that is named on a last card changes nothing, and only the referee wants one.
        self.match.play(seat, dobon.Move("play", cards, 0 if self.table.rules.names_suit(cards[0]) else None))

    def on_play_on(self, _):
        """They play by themselves until there is something to tell the guide, or to ask it."""
        phone, is_back = self.phone, lambda: "dobon-guide.play-on" in self.phone.said
        while (seat := self.caller()) is None:
            seat = self.rng.choice(self.seats)
            jumps = self.plays(seat) if seat != self.turn and "jump-in" in self.heard else []
            seat, cards = (seat, jumps[-1]) if jumps else (self.turn, self.choice())
            if not cards:
                if not self.drew and len(self.table.stock) < (self.owed() or 1) and "reshuffle" not in self.heard:
                    phone.send("question stuck").press("No stock left")
                    self.hear_out(is_back)
                self.draw_or_pass()
            elif len(cards) == len(self.table.hands[seat]):
                self.lay_last(seat, cards)
                return phone.press("A last card was played", self.names[seat])
            else:
                if "new-cards" in self.heard and (rank := RANKS[NUMBER[cards[0]] - 1]) in phone.buttons:
                    phone.press(rank)
                    self.hear_out(is_back)
                self.lay(seat, cards)
        return self.call(seat)

    def lay_hand(self, seat):
        self.match.play(seat, self.rng.choice(dobon.calls(self.table.rules, self.table.hands[seat])))

    def call(self, seat):
        self.lay_hand(seat)
        self.phone.press("Dobon!", self.names[seat], self.names[self.by])

    def on_answer_top(self, _):
        number = NUMBER[self.table.pile[-1]]
        able = [seat for seat in self.seats if self.names[seat] in self.phone.buttons and self.can_call(seat, number)]
        assert sorted(able) == sorted(self.table.waiting)
        if able and self.rng.random() < 0.8:
            self.lay_hand(seat := self.rng.choice(able))
            return self.name(seat)
        for seat in able:
            self.match.play(seat, dobon.PASS)
        return self.phone.press("Nobody")

    def on_answer_same(self, said):
        return self.on_answer_top(said)

    def on_answer_last(self, said):
        return self.on_answer_top(said)

    def on_left(self, said):
        self.phone.type(sum(NUMBER[card] for card in self.table.hands[said["who"]]))

    def on_settled(self, _):
        assert self.table.result and self.phone.state.standings == self.table.standings
        self.hands += 1
        return True

    def on_played_out(self, said):
        return self.on_settled(said)

    def at_the_end(self, said):
        places = self.table.standings.places
        assert self.table.over and said["dobon-table.match-over"]["who"] == [s for s in self.seats if places[s] == 1]


_COURT = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}
_TOLD_ON_DRAWING = {f"dobon-guide.{name}" for name in ("reshuffle", "no-stock-ends", "too-few")}
_TOLD_ON_PLAYING = {
    f"dobon-guide.{name}"
    for name in ("call-now", "twos", "paid-plays", "paid-ends", "skips", "reverses", "named", "colour")
}
FAMILIES = {family.GAME: family for family in (FivesFamily, DobonFamily)}
