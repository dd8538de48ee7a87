"""Works out a puzzle's answers again, by trying everything.

It knows the rules of the games and the reader of records, and nothing of the themes, the questions, the bots or the
miner. Each function takes a match and the solver's seat.
"""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from asobikata.core.errors import Refusal
from asobikata.games.dobon.rules.play import DRAW
from asobikata.record import read


def answers(puzzle):
    """From a line of `asobikata puzzles --json`."""
    match = read(puzzle["record"])
    found = SOLVERS[puzzle["theme"]](match, match.players.index(puzzle["player"]))
    return [found] if isinstance(found, int) else sorted(map(match.game.write_move, found))


def after(match, seat, move):
    match = match.copy()
    match.play(seat, move)
    return match


def legal(match, seat, action="play"):
    return [move for move in match.moves(seat) if move.action == action]


def most(moves, worth):
    worths = {move: worth(move) for move in moves}
    return [move for move in moves if worths[move] == max(worths.values())]


# Fives


def count(match, _seat):
    return match.game.report_move(match.events[-1])["count"]


def points(match, seat, move):
    return after(match, seat, move).events[-1].points


def best_score(match, seat):
    return most(legal(match, seat), lambda move: points(match, seat, move))


def bonus(match, seat):
    pips = [sum(high + low for high, low in hand) for hand in match.state.hands]
    side = [seat, (seat + 2) % 4] if match.headers.get("teams") == "yes" else [seat]
    others = sum(pips) - sum(pips[each] for each in side)
    own = sum(pips[each] for each in side) if all(match.state.hands) else 0
    if match.headers.get("rules", "portable") == "portable":
        return round(Fraction(others - own, 5))
    return 5 * round(Fraction(others, 5))


def worlds(match, seat):
    """Deals that the solver cannot tell from the real one: each hidden tile in each place of the next hand."""
    deal, state = match.hands[-1].deal, match.state
    theirs = state.hands[(seat + 1) % len(state.hands)]
    hidden = [*state.stock, *(tile for other, hand in enumerate(state.hands) if other != seat for tile in hand)]
    yield match
    for tile in set(hidden) - set(theirs):
        for held in theirs:
            swap = {tile: held, held: tile}
            *hands, stock = (tuple(swap.get(t, t) for t in tiles) for tiles in (*deal.hands, deal.stock))
            try:
                yield match.rewound(-1, deal=deal._replace(hands=tuple(hands), stock=stock))
                break
            except Refusal:  # A draw or the lead would then have been against the rules.
                continue


def never_answered(match, seat, hurts):
    game, who, right = match.game, (seat + 1) % len(match.players), legal(match, seat)
    for world in worlds(match, seat):
        for move in list(right):
            state = game.step(world.state, seat, move, None)
            replies = [reply for reply in game.moves(state, who) if reply.action == "play"]
            if any(hurts(game.event(state, who, reply, game.step(state, who, reply, None))) for reply in replies):
                right.remove(move)
    return right


def wins(game, state, seat):
    if not state.live:
        return state.result.winner == seat
    ends = [wins(game, game.step(state, state.turn, move, None), seat) for move in game.moves(state, state.turn)]
    return any(ends) if state.turn == seat else all(ends)


def endgame(match, seat):
    assert len(match.players) == 2 and not match.state.stock
    return [move for move in match.moves(seat) if wins(match.game, after(match, seat, move).state, seat)]


def is_best_defence(match, seat, move, replies):
    """A reply must stop the solver if any can. If none can, they are all as good."""
    later = after(match, seat, move)
    could_win = wins(match.game, later.state, seat)
    for reply in replies:
        later.play(reply.seat, reply.move)
    return (replies or not later.state.live) and wins(match.game, later.state, seat) == could_win


def holding(match, seat, hand):
    """The match as though that seat held these pieces. Nothing is drawn in it, so they may lie elsewhere too."""
    match = match.copy()
    match.state = match.state._replace(hands=(*match.state.hands[:seat], hand, *match.state.hands[seat + 1 :]))
    return match


def scoring(match, seat):
    return [move for move in legal(match, seat) if points(match, seat, move)]


def exchanges(match, seat, move):
    """For each play of any hidden tile after the move: its points, and the most that the solver can score next."""
    who, hidden, found = 1 - seat, hidden_tiles(match, seat), {}
    for tile, spare in zip(hidden, [*hidden[1:], hidden[0]], strict=True):
        supposed = holding(after(match, seat, move), who, (tile, spare))
        for reply in (reply for reply in legal(supposed, who) if reply.tile == tile):
            later = after(supposed, who, reply)
            most = max((points(later, seat, then) for then in legal(later, seat)), default=0)
            found[reply] = later.events[-1].points, most
    return found


def trap(match, seat):
    assert len(match.players) == 2 and match.state.stock and not match.state.rules.reserve
    return [move for move in legal(match, seat) if min(most for _, most in exchanges(match, seat, move).values())]


def is_best_escape(match, seat, move, replies):
    """The reply must stop the score if any can, and then gain the most."""
    worths = {reply: (not most, own - most) for reply, (own, most) in exchanges(match, seat, move).items()}
    return len(replies) == 1 and worths[replies[0].move] == max(worths.values())


def hidden_tiles(match, seat):
    return [*match.state.stock, *(tile for other in match.seats if other != seat for tile in match.state.hands[other])]


def answers_to(match, seat, move, tiles):
    """What each of the tiles could score for the next player, if it fits."""
    game, who, found = match.game, (seat + 1) % len(match.players), {}
    state = game.step(match.state, seat, move, None)
    for tile in tiles:
        supposed = state._replace(hands=tuple((tile, tile) for _ in state.hands), turn=who)
        for reply in (reply for reply in game.moves(supposed, who) if reply.action == "play"):
            gain = game.event(supposed, who, reply, game.step(supposed, who, reply, None)).points
            found[tile] = max(gain, found.get(tile, 0))
    return found


def fewest(match, seat, enough):
    tiles = hidden_tiles(match, seat)
    return most(
        legal(match, seat), lambda move: -sum(gain >= enough for gain in answers_to(match, seat, move, tiles).values())
    )


def block(match, seat):
    def blocks(move):
        later = after(match, seat, move)
        while later.state.live and later.moves(later.state.turn)[0].action != "play":
            later.play(later.state.turn, later.moves(later.state.turn)[0])
        return later.state.result is not None and later.state.result.blocked

    return list(filter(blocks, legal(match, seat)))


# Dobon


def number(card):
    return card // 4 + 1


def is_ready(state, seat):
    return sum(map(number, state.hands[seat])) <= 13


def owed(match, seat):
    return len(after(match, seat, DRAW).state.hands[seat]) - len(match.state.hands[seat])


def get_ready(match, seat):
    return [move for move in legal(match, seat) if is_ready(after(match, seat, move).state, seat)]


def safest(match, seat, action):
    """Deals each other player every hand that they could hold, and takes the least chance of a hit."""
    state = match.state
    hidden = [number(card) for card in range(52) if card not in (*state.pile, *state.hands[seat])]
    sizes = [len(hand) for other, hand in enumerate(state.hands) if other != seat and hand]
    totals = {size: Counter(map(sum, combinations(hidden, size))) for size in set(sizes)}

    def chances(move):
        return [Fraction(totals[size][number(move.cards[-1])], totals[size].total()) for size in sizes]

    moves = legal(match, seat, action)
    right = most(moves, lambda move: -sum(chances(move)))
    # However the players are weighed against each other, these are the safest.
    assert all(a <= b for move in moves for best in right for a, b in zip(chances(best), chances(move), strict=True))
    return right


def chain(match, seat):
    game = match.game

    def gets_there(state, move, plays):
        state = game.step(state, seat, move, None)
        if plays == 1:
            return is_ready(state, seat)
        while state.turn != seat:
            state = game.step(state, state.turn, DRAW, None)
        return any(gets_there(state, then, plays - 1) for then in game.moves(state, seat) if then.action == "play")

    for plays in range(1, 5):
        if right := [move for move in legal(match, seat) if gets_there(match.state, move, plays)]:
            return right
    return []


def hidden_cards(match, seat):
    return [card for card in range(52) if card not in (*match.state.pile, *match.state.hands[seat])]


def calls_on(match, seat, move):
    """Each match in which the player with one card, whichever it is, has called on the move."""
    (who,) = (other for other in match.seats if other != seat and len(match.state.hands[other]) == 1)
    supposed = [holding(after(match, seat, move), who, (card,)) for card in hidden_cards(match, seat)]
    return [after(each, who, call) for each in supposed for call in legal(each, who, "dobon")]


def sure_calls(match, seat):
    """The calls whose top card no hand of hidden cards can make."""
    hands = {(0, 0)}  # Each size and total, up to a king's.
    for card in hidden_cards(match, seat):
        hands |= {(size + 1, total + number(card)) for size, total in hands if total + number(card) <= 13}
    sizes = [len(hand) for other, hand in enumerate(match.state.hands) if other != seat]
    return [call for call in legal(match, seat, "dobon") if all((n, number(*call.cards)) not in hands for n in sizes)]


def counter(match, seat):
    called = {move: calls_on(match, seat, move) for move in legal(match, seat)}
    assert all(called.values())
    return [move for move, each in called.items() if all(sure_calls(later, seat) for later in each)]


def is_called_if_it_can_be(match, seat, move, replies):
    """A play meets the one call that there is, and a counter that can be hit is hit. Nothing follows any other move."""
    if move.action == "play":
        return [reply.move for reply in replies] in [[each.events[-1].move] for each in calls_on(match, seat, move)]
    can_be_hit = move.action == "dobon" and move not in sure_calls(match, seat)
    hits = [reply.move.action == "dobon" and set(reply.laid) <= set(hidden_cards(match, seat)) for reply in replies]
    return hits == [True] * can_be_hit


def best_wait(match, seat):
    def can_come(move):
        state = after(match, seat, move).state
        wanted = sum(map(number, state.hands[seat]))
        return any(number(card) == wanted for card in range(52) if card not in (*state.pile, *state.hands[seat]))

    return list(filter(can_come, legal(match, seat)))


def call_or_play(match, seat):
    return legal(match, seat, "dobon") or legal(match, seat)


def ranking(match, seat):
    sizes, laps, *_ = match.state.standings
    return sorted(zip(laps, sizes, strict=True)).index((laps[seat], sizes[seat])) + 1


SOLVERS = {
    "count": count,
    "best-score": best_score,
    "which-way": best_score,  # No other tile may do as well as the double.
    "bonus": bonus,
    "no-score": lambda match, seat: never_answered(match, seat, lambda reply: reply.points > 0),
    "draw-tells": lambda match, seat: never_answered(match, seat, lambda reply: True),
    "endgame": endgame,
    "playable": legal,
    "owed": owed,
    "get-ready": get_ready,
    "spot-dobon": call_or_play,
    "safest-discard": lambda match, seat: safest(match, seat, "play"),
    "safest-top": lambda match, seat: safest(match, seat, "dobon"),
    "chain": chain,
    "deal-size": lambda match, seat: match.state.standings.deal_sizes[seat],
    "ranking": ranking,
    "heaviest": lambda match, seat: most(legal(match, seat), lambda move: sum(move.tile)),
    "two-ends": count,
    "first-score": scoring,
    "unseen": lambda match, seat: sum(match.state.tips[0].number in tile for tile in hidden_tiles(match, seat)),
    "fewest-replies": lambda match, seat: fewest(match, seat, 0),
    "block": block,
    "save-the-game": lambda match, seat: fewest(match, seat, match.state.rules.target - match.state.scores[1 - seat]),
    "team-bonus": bonus,
    "hand-total": lambda match, seat: sum(map(number, match.state.hands[seat])),
    "lightest": lambda match, seat: most(legal(match, seat), lambda move: sum(map(number, move.cards))),
    "best-wait": best_wait,
    "after-wild": legal,
    "four-ways": call_or_play,
    "trap": trap,
    "counter": counter,
}


class Lines(NamedTuple):
    """How to judge a puzzle of several moves once it has begun."""

    later: Callable  # Finds the right moves after the first.
    is_best_answer: Callable  # Of the events that follow a move of the solver's, right or wrong.
    is_reached: Callable  # Of the match at the end of a right line.
    answers_later: bool = True  # The moves after the first are answered too.


LINES = {
    "endgame": Lines(endgame, is_best_defence, lambda match, seat: match.state.result.winner == seat),
    "trap": Lines(scoring, is_best_escape, lambda match, seat: match.events[-1].points > 0, answers_later=False),
    "chain": Lines(
        chain,
        lambda match, seat, move, replies: all(reply.move == DRAW for reply in replies if reply.seat != seat),
        lambda match, seat: is_ready(match.state, seat),
    ),
    "counter": Lines(sure_calls, is_called_if_it_can_be, lambda match, seat: match.state.result.winner == seat),
}
