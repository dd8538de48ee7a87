"""Talking a table through Dobon: the set-up, the first turns, each call and its answers, and the next deal."""

from __future__ import annotations

from itertools import count

from asobikata.core.errors import Refusal
from asobikata.core.game import Deal
from asobikata.core.phrase import Phrase, Seat, say, sentences
from asobikata.guide.pictures import CLOCKWISE, Picture, captioned, figure, portrait, round_table, row
from asobikata.guide.steps import NEXT, NEXT_ROUND, SKIP, Choice, Script, Step, Talk, ask_number, is_under_way, people
from asobikata.render.faces import Mood

from .. import describe
from ..helper.scorekeeper import Tally
from ..render import miniatures, pieces
from ..rules import play
from ..rules.house import ANY, Rules
from ..rules.pieces import CARDS, NUMBER, RANKS, SUIT, Card, rank, suit_called
from ..rules.play import DRAW, PASS, Move, State
from ..rules.standings import DEAL_SIZES, SIZE_STEP, Standings
from . import cards

_FEWEST_LED = 4  # Moves. A larger table has one for each player.
_UNSEEN = CARDS[0]  # It stands for each card that the guide has not been shown.
_CALL = Choice("dobon", say("dobon-table.call-button"))
_AFTER_DRAW = {
    "end": say("dobon-guide.draw-ends"),
    "play": say("dobon-guide.draw-plays"),
    "again": say("dobon-guide.draw-again"),
}
_JUMP = Choice("jump", say("dobon-guide.did-jump"))
_LAST_CARD = {"keep": say("dobon-guide.keep"), "out": say("dobon-guide.out")}


def lead(talk: Talk[Tally]) -> Script[None]:
    is_dealt = talk.tally.state.over or (yield is_under_way(cards.EXAMPLE))
    is_led = not is_dealt
    if is_led:
        yield from _opening(talk)
    while not talk.tally.state.over:
        ended = None
        if not is_dealt:
            yield from _deal(talk, is_led)
        if is_led:
            ended = yield from _first_turns(talk)
            talk.known, is_led = None, ended is not None
        yield from _settle(talk, ended or (yield from _play_on(talk)))
        is_dealt = False
    standings = talk.tally.state.standings
    moods: dict[int, Mood] = dict.fromkeys(describe.leaders(standings), "happy")
    yield Step(describe.champions(standings), _standings(standings, moods), [], mood="happy")


def _standings(standings: Standings, moods: dict[int, Mood]) -> Picture:
    """Return each player with her points, or with her deal size and any laps."""
    scores = zip(standings.points or standings.deal_sizes, standings.laps, strict=True)
    return round_table([figure(f"{score}↻{laps}" if laps else score) for score, laps in scores], moods=moods)


def _opening(talk: Talk[Tally]) -> Script[None]:
    talk.is_setting_up = True
    yield Step(say("dobon-guide.box", n=len(CARDS)), miniatures.emblem("AS 7H QD ? ?", str(len(CARDS))).draw())
    letters = [cards.of_number(number)[1] for number, name in enumerate(RANKS, 1) if name.isalpha()]
    worth = [say("dobon-guide.worth", rank=rank(card), n=NUMBER[card]) for card in letters]
    yield Step(say("dobon-guide.values", worth=worth), row(*map(pieces.draw, letters)))
    yield Step(say("dobon-guide.goal"), cards.EXAMPLE)
    if talk.tally.state.rules.any_sums:
        three, four, queen = map(pieces.draw_rank, (3, 4, 3 * 4))
        yield Step(say("dobon-guide.any-sums"), row(three, "×", four, "=", queen))


def _deal(talk: Talk[Tally], is_led: bool) -> Script[None]:
    state = talk.tally.state
    dealt = state.standings.dealt
    deals = [say("dobon-guide.deal", n=dealt[0])]
    if len(set(dealt)) > 1:
        usual = max(dealt, key=dealt.count)
        deals = [say("dobon-guide.deal-to", who=Seat(seat), n=n) for seat, n in enumerate(dealt) if n != usual]
        deals.append(say("dobon-guide.deal-others", n=usual))
        talk.is_setting_up = False
    says = sentences(*[] if talk.is_setting_up else [_round_number(state), say("dobon-guide.shuffle")], *deals)
    hands, stock = [*map(cards.backs, dealt)], miniatures.emblem("?", str(len(CARDS) - sum(dealt))).draw()
    has_names = not talk.is_setting_up
    yield Step(says, round_table(hands, stock, middle_is=say("dobon-guide.its-name"), has_names=has_names))
    turns = round_table([None] * len(dealt), CLOCKWISE, has_names=has_names)
    if is_led:
        yield from talk.tell(row(pieces.BACK, pieces.draw(cards.of_number(7)[1])), say("dobon-guide.turn-up"))
    if is_led and not state.standings.played:
        yield Step(say("guide.clockwise"), turns)
    else:
        talk.is_setting_up = False
        last = say("helper.time-up") if talk.tally.time_is_up(talk.now) else None
        yield Step(sentences(say("dobon-guide.starts", who=Seat(play.first_player(state))), last), turns)
    talk.is_setting_up = False


def _round_number(state: State) -> Phrase | None:
    return say("dobon-guide.round", n=state.standings.played + 1, of=state.rules.rounds) if state.rules.rounds else None


def _powers(rules: Rules) -> dict[int, list[Phrase]]:
    """Return what there is to tell about each number that does something when it is played."""
    found = {}
    if rules.twos != "none":
        paid = "dobon-guide.paid-plays" if rules.after_twos == "play" else "dobon-guide.paid-ends"
        found[2] = [say("dobon-guide.twos", n=play.debts(rules)[0], debts=play.debts(rules)), say(paid)]
    after_wild = "dobon-guide.named" if rules.after_wild == "named" else "dobon-guide.colour"
    keys = {rules.skip: "dobon-guide.skips", rules.reverse: "dobon-guide.reverses", rules.wild: after_wild}
    return found | {number: [say(key, rank=RANKS[number - 1])] for number, key in keys.items() if number}


def _tell_power(talk: Talk[Tally], number: int) -> Script[None]:
    alike = row(*map(pieces.draw, cards.of_number(number)))
    yield from talk.tell(alike, *_powers(talk.tally.state.rules).get(number, ()))


def _first_turns(talk: Talk[Tally]) -> Script[State | None]:
    """Lead the first turns. Returns how the round ended, if it did so in them."""
    state = talk.tally.state
    rules, first = state.rules, None
    if not state.standings.played:
        says = sentences(_round_number(state), say("dobon-guide.who-first"))
        first = yield Step(says, round_table([None for _ in talk.seats], CLOCKWISE), people(talk.seats))
    top = yield from cards.pick(say("dobon-guide.turned-up"), cards.UNKNOWN)
    hands = tuple((_UNSEEN,) * size for size in state.standings.dealt)
    state = talk.known = play.deal(
        state, Deal(hands, (top, *[_UNSEEN] * (len(CARDS) - 1 - sum(map(len, hands)))), first)
    )
    idle = [say("dobon-guide.no-power")] * (NUMBER[top] in _powers(rules))
    yield from talk.tell(row(pieces.draw(top)), say("dobon-guide.starter"), *idle, say("dobon-guide.match"))
    yield from talk.tell(row(pieces.BACK), _AFTER_DRAW[rules.after_draw])
    if rules.wild:
        wild = say("dobon-guide.wild", rank=RANKS[rules.wild - 1])
        yield from talk.tell(row(*map(pieces.draw, cards.of_number(rules.wild))), wild)
    for moves in count():
        assert state.turn is not None
        who = Seat(state.turn)
        if moves >= max(_FEWEST_LED, len(talk.seats)) and not (state.owed or state.drew):
            break
        if len(state.hands[who]) == 1:
            yield from talk.tell(row(pieces.BACK), _LAST_CARD[rules.last_card])
        if moves:
            yield from _tell_jump_in(talk)
        action = yield _turn(state, who, knows_jumps="dobon-guide.jump-in" in talk.told)
        if action == SKIP.value:
            break
        if is_jump := action == _JUMP.value:
            able = [seat for seat in talk.seats if len(state.hands[seat]) > rules.fewest_kept]
            asking = say("dobon-guide.who-jumped")
            action, who = "play", (yield Step(asking, row(pieces.draw(state.pile[-1])), people(able)))
        if action == _CALL.value or (action == "play" and len(state.hands[who]) == 1):
            if ended := (yield from _ending(talk, None if action == _CALL.value else who)):
                return ended
        else:
            state = talk.known = yield from (
                _play(talk, who, is_jump) if action == "play" else _draw_or_pass(talk, who)
            )
    yield from _last_rules(talk)
    yield Step(say("guide.step-back", who=who), portrait(who, mood="happy"), mood="happy")
    return None


def _tell_jump_in(talk: Talk[Tally]) -> Script[None]:
    if talk.tally.state.rules.jump_in:
        one, other = map(pieces.draw, cards.of_number(6)[:2])
        yield from talk.tell(row(one, "→", other), say("dobon-guide.jump-in"))


def _turn(state: State, who: Seat, *, knows_jumps: bool) -> Step:
    top = state.pile[-1]
    suits = [suit_called(suit) for suit in state.suits or [SUIT[top]]]
    if state.owed:
        says = say("dobon-guide.owes", who=who, n=state.owed)
    else:
        says = say("dobon-guide.drew" if state.drew else "dobon-guide.turn", who=who, suits=suits, rank=rank(top))
    may_play = len(state.hands[who]) > state.rules.fewest_kept
    choices = [Choice("play", say("dobon-guide.did-play"))] * may_play
    choices.append(Choice("", say("dobon-guide.did-pass" if state.drew else "dobon-guide.did-draw")))
    return Step(says, portrait(who, "→", pieces.draw(top)), [*choices, *[_JUMP] * knows_jumps, _CALL, SKIP])


def _play(talk: Talk[Tally], who: Seat, is_jump: bool) -> Script[State]:
    state: State = talk.known
    rules, top = state.rules, state.pile[-1]
    by_suit = not state.owed and not is_jump
    fitting = sorted(play.fitting(top, by_suit, state.suits, rules.wild) - {top}, key=lambda c: (SUIT[c], c))
    card: Card = yield Step(say("dobon-guide.which-card", who=who), row(pieces.draw(top)), cards.choices(fitting))
    picture = row(pieces.draw(card))
    yield from talk.tell(picture, say("dobon-guide.call-now", who=who, n=NUMBER[card]))
    yield from _tell_power(talk, NUMBER[card])
    suit = (yield Step(say("dobon-guide.which-named"), picture, cards.SUIT_CHOICES)) if rules.names_suit(card) else None
    # The rules take the card out of the hand by its name, so the others must have another.
    hand = (card, *[top] * (len(state.hands[who]) - 1))
    hands = (*state.hands[:who], hand, *state.hands[who + 1 :])
    return play.step(state._replace(hands=hands), who, Move("play", (card,), suit))


def _draw_or_pass(talk: Talk[Tally], who: Seat) -> Script[State]:
    state: State = talk.known
    move = PASS if state.drew else DRAW
    if play.to_reshuffle(state, move) is not None:
        yield from tell_of_no_stock(talk)
    return play.step(state, who, move)


def tell_of_no_stock(talk: Talk[Tally]) -> Script[None]:
    yield from talk.tell(row(*map(pieces.draw, CARDS[20:47:13]), "→", pieces.BACK), say("dobon-guide.reshuffle"))
    if talk.tally.state.rules.after_draw != "end":
        yield from talk.tell(cards.STOCK, say("dobon-guide.no-stock-ends"))
    yield from talk.tell(cards.STOCK, say("dobon-guide.too-few"))


def _last_rules(talk: Talk[Tally]) -> Script[None]:
    """Tell what the first turns have not brought up, and that no single card will."""
    rules = talk.tally.state.rules
    if "dobon-guide.call-now" not in talk.told:  # Everyone has drawn so far.
        yield from talk.tell(cards.EXAMPLE, say("dobon-guide.call-any-time"))
    if rules.sets:
        number = 7 if rules.sets == ANY else rules.sets
        sets = say("dobon-guide.any-set" if rules.sets == ANY else "dobon-guide.one-set", rank=RANKS[number - 1])
        yield from talk.tell(row(*map(pieces.draw, cards.of_number(number)[:3])), sets)
    yield from _tell_jump_in(talk)
    yield from talk.tell(row(pieces.BACK), _LAST_CARD[rules.last_card])


def _play_on(talk: Talk[Tally]) -> Script[State]:
    """Wait for the round to end, and return how it did. Meanwhile the table may ask about a card that is new to it."""
    rules = talk.tally.state.rules
    while True:
        new = [cards.NUMBERS[number - 1] for number, told in _powers(rules).items() if told[0].key not in talk.told]
        ranks = [RANKS[choice.value - 1] for choice in new]
        says = sentences(say("dobon-guide.play-on"), say("dobon-guide.new-cards", ranks=ranks) if new else None)
        out = [Choice("out", say("dobon-guide.played-out"))] * (rules.last_card == "out")
        chosen = yield Step(says, cards.EXAMPLE, [*new, *out, _CALL._replace(is_main=True)])
        if isinstance(chosen, int):
            yield from _tell_power(talk, chosen)
            continue
        who = (yield Step(say("dobon-guide.who-out"), cards.UNKNOWN, people(talk.seats))) if chosen == "out" else None
        if ended := (yield from _ending(talk, who)):
            return ended


def _ending(talk: Talk[Tally], played_out: int | None) -> Script[State | None]:
    """Follow a call, or a last card, and its answers. Returns the settled round, or `None` for a mistaken call."""
    # Here every hand makes every card. So the rules say who may answer, and the table says who does.
    state = talk.tally.state._replace(hands=((_UNSEEN,),) * len(talk.seats), pile=(_UNSEEN,), result=None)
    call = play.calls(state.rules, (_UNSEEN,))[0]
    if played_out is not None:
        state = play.step(state, played_out, Move("play", (_UNSEEN,)))
    else:
        who = yield Step(say("dobon-guide.who-called"), cards.EXAMPLE, people(talk.seats))
        others = [*people(seat for seat in talk.seats if seat != who), Choice(None, say("dobon-guide.mistake"))]
        if (
            hit := (yield Step(say("dobon-guide.whose-card", who=who), portrait(who, "!", mood="happy"), others))
        ) is None:
            yield Step(say("dobon-guide.carry-on"), cards.EXAMPLE)
            return None
        state = play.step(state._replace(by=hit), who, call)
    while state.waiting:
        who = Seat(state.waiting[0] if state.aside else state.by or 0)
        if state.hit is not None and not state.aside:
            yield from talk.tell(row(*map(pieces.draw, cards.of_number(9)[:2]), "!!"), say("dobon-guide.counter"))
        on_pile = "dobon-guide.answer-last" if state.hit is None else "dobon-guide.answer-top"
        says = say("dobon-guide.answer-same" if state.aside else on_pile, who=who)
        nobody = Choice(None, say("common.nobody"), is_main=True)
        answers = yield Step(says, portrait(who, "?"), [nobody, *people(state.waiting)])
        for seat in state.waiting if answers is None else [answers]:
            state = play.step(state, seat, PASS if answers is None else call)
    return state


def _settle(talk: Talk[Tally], ended: State) -> Script[None]:
    """Write the round down, and show what it does to the standings."""
    assert ended.result
    winner, loser = int(ended.result.winner), None if ended.result.loser is None else int(ended.result.loser)
    while True:
        left = []
        for seat in talk.seats if ended.rules.standings == "pips" else ():
            asking = ask_number(say("dobon-guide.left", who=Seat(seat)), seat)
            left.append((yield from asking) if ended.hands[seat] else 0)
        try:
            talk.enter(["hand", winner, loser, talk.now, *left])
            break
        except Refusal as refusal:
            yield Step(refusal.phrase, round_table([*map(figure, left)]), mood="surprised")
    state = talk.tally.state
    result, standings = ended.result, state.standings
    moods: dict[int, Mood] = {winner: "happy"} if loser is None else {winner: "happy", loser: "sad"}
    picture, go_on = _standings(standings, moods), [NEXT if state.over else NEXT_ROUND]
    if standings.points:
        says = sentences(describe.who_won(result), *describe.size_changes(result, standings))
        yield Step(says, picture, go_on, "standings", "happy")
        return
    yield Step(describe.who_won(result), round_table([None for _ in talk.seats], moods=moods), mood="happy")
    least, most = DEAL_SIZES[0], DEAL_SIZES[-1]
    growing = captioned((cards.backs(least), ""), (cards.backs(least + SIZE_STEP), f"+{SIZE_STEP}"))
    yield from talk.tell(growing, say("dobon-guide.ladder", step=SIZE_STEP, least=least))
    if any(standings.laps):
        yield from talk.tell(
            captioned((cards.backs(most), ""), (cards.backs(least), "↻")),
            say("dobon-guide.lap", most=most, least=least),
        )
    if not state.over:
        sizes = [say("dobon-guide.next-deal", who=Seat(seat), n=standings.dealt[seat]) for seat in reversed(moods)]
        yield Step(sentences(*sizes), picture, go_on)
