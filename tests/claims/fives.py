"""Whether a sentence of the coach's about Fives is true. It knows only the rules."""

from functools import lru_cache

from asobikata.games.fives.rules import play as rules
from asobikata.games.fives.rules.ends import count, points
from asobikata.games.fives.rules.pieces import is_double, write_tile

WIN = 10_000


@lru_cache(maxsize=200_000)
def minimax(state, seat):
    """The seat's final lead, by the real rules. Only the order in which tiles were laid is forgotten."""
    if state.over:
        return WIN if state.scores[seat] >= state.rules.target else -WIN
    if not state.live:
        return state.scores[seat] - state.scores[1 - seat]
    values = [
        minimax(rules.step(state, state.turn, move)._replace(laid=()), seat) for move in rules.moves(state, state.turn)
    ]
    return max(values) if state.turn == seat else min(values)


def value(state, move):
    seat = state.turn
    lead = minimax(rules.step(state, seat, move), seat)
    return lead if abs(lead) == WIN else lead - state.scores[seat] + state.scores[1 - seat]


def gains(state, tiles):
    """What each of the tiles would score at best, laid next."""
    found = {}
    for move in rules.plays(state.rules.preset, state.tips, tuple(tiles)):
        gain = points(rules.tips_after(state.rules.preset, state.tips, move))
        found[write_tile(move.tile)] = max(gain, found.get(write_tile(move.tile), 0))
    return found


def won_next(state, seat):
    """All that the seat can gain by its coming turn, any bonus included, with the true tiles."""
    if state.turn != seat:
        return {0}
    gained = set()
    for move in rules.moves(state, seat):
        after = rules.step(state, seat, move)
        later = won_next(after, seat) if move.action == "draw" else {0}
        gained |= {after.scores[seat] - state.scores[seat] + more for more in later}
    return gained


def is_true(key, said, state, view, move, better=None):
    """Claims of what cannot happen are held against the true hands and boneyard, as well as the view."""
    seat, following = view.seat, (view.seat + 1) % len(view.sizes)
    if move is None:
        return {"no-hand": not state.live, "wait": said.get("who") == state.turn != seat}[key]
    after = rules.step(state, seat, move)
    if move.action != "play":
        lacks = said.get("numbers") == sorted({tip.number for tip in state.tips}) and not gains(state, view.hand)
        doubles = any(is_double(tile) for hand in state.hands for tile in hand)
        return {
            "draw": lacks,
            "pass": lacks and len(state.stock) <= state.rules.reserve,
            "no-double": not doubles and not state.tips,
        }[key]
    assert said.get("who", following) == following
    other = rules.step(state, seat, better or move)
    n, got, missed = said.get("n"), points(after.tips), points(other.tips)
    reach = (*state.hands[following], *(state.stock if state.can_draw else ()))
    real, possible, instead = gains(after, reach), gains(after, view.unseen), gains(other, reach)
    scorers = {tile for tile, gain in real.items() if gain}
    return {
        "wins": lambda: after.over and n == got and after.scores[seat] >= said["target"] == state.rules.target,
        "scores": lambda: n == got > 0 and said["sum"].split()[-1] == str(count(after.tips)),
        "goes-out": lambda: after.result.winner == seat and not after.hands[seat],
        "must-lead": lambda: view.moves == (move,) and move.tile == max(filter(is_double, sum(state.hands, ()))),
        "only-tile": lambda: len(gains(state, view.hand)) == 1,
        "no-score": lambda: not any(gains(state, view.hand).values()),
        "heaviest": lambda: sum(move.tile) > max(map(sum, after.hands[seat])),
        "passes-up": lambda: n == max(gains(state, view.hand).values()) > got,
        "stuck": lambda: not gains(after, state.hands[following]),
        "safe": lambda: not scorers and won_next(after, following) == {0},
        "may-go-out": lambda: len(state.hands[following]) == 1 and possible,
        "may-block": lambda: len(state.hands[following]) > 1,
        "better-blocks": lambda: not gains(other, (*view.unseen, *other.hands[seat])),
        "needs": lambda: (
            max(won_next(after, following)) <= max([0, *real.values()])
            and scorers <= set(said["tiles"])
            and all(possible[tile] for tile in said["tiles"])
        ),
        "at-most": lambda: max([*real.values(), *won_next(after, following)]) <= n and n in possible.values(),
        "known": lambda: set(view.unseen) == set(state.hands[following]),
        "knew": lambda: set(view.unseen) == set(state.hands[following]),
        "solved-win": lambda: value(state, move) == WIN,
        "solved-ahead": lambda: value(state, move) == n,
        "solved-behind": lambda: value(state, move) == -n == max(value(state, any_) for any_ in view.moves),
        "solved-level": lambda: value(state, move) == 0,
        "solved-threw": lambda: value(state, better) == WIN > value(state, move),
        "solved-gave": lambda: value(state, better) > -WIN == value(state, move),
        "solved-cost": lambda: value(state, better) - value(state, move) == n,
        "missed-win": lambda: other.over and n == missed and not after.over,
        "missed": lambda: (got, missed) == (0, n),
        "missed-more": lambda: (got, missed) == (said["got"], n),
        "opened": lambda: all(possible[tile] == n for tile in said["tiles"]) and said["tiles"],
        "better-safe": lambda: not any(instead.values()) and won_next(other, following) == {0},
        "better-less": lambda: max([*instead.values(), *won_next(other, following)]) <= n,
        "more-ways": lambda: (
            len(scorers) <= said["many"] <= sum(map(bool, possible.values()))
            and sum(map(bool, instead.values())) <= said["few"] < said["many"]
        ),
        "better-stuck": lambda: not gains(other, state.hands[following]),
        "no-follow": lambda: not gains(after, after.hands[seat]) and gains(other, other.hands[seat]),
        "did-better": lambda: better != move,
    }[key]()


def is_true_of_luck(key, said, state, view, move, then):
    after, following = rules.step(state, view.seat, move), (view.seat + 1) % len(state.hands)
    if key == "many-draws":
        own = [event.move.action for event in then if event.seat == view.seat]
        return own[: said["n"]] == ["draw"] * said["n"] and own[said["n"] : said["n"] + 1] != ["draw"]
    scored = next(event.points for event in then if event.move.action == "play")
    able = sum(gain >= scored for gain in gains(after, view.unseen).values())
    return key == "rare-score" and said == {"who": following, "n": scored, "few": able, "all": len(view.unseen)}


def is_true_of_idea(key, said, state, view):
    most = max(gains(state, view.hand).values(), default=0)
    return {
        "idea-win": lambda: most >= said["n"] == state.rules.target - state.scores[view.seat],
        "idea-score": lambda: most > 0,
        "idea-endgame": lambda: set(view.unseen) == set(state.hands[said["who"]]),
        "idea-ahead": lambda: True,  # Advice, with no claim.
    }[key]()


def is_true_of_hand(key, said, state, _events):
    hand = state.hands[said["who"]]
    if key == "lacks":
        return not any(number in tile for tile in hand for number in said["numbers"])
    return key == "at-most" and sum(said["number"] in tile for tile in hand) <= said["n"]
