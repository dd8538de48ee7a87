"""What each sentence about Fives claims: in tasks, puzzles, refusals, cues, a lesson's coach and a table's rules."""

from collections.abc import Callable
from typing import Any, ClassVar

from asobikata.core.phrase import Phrase
from asobikata.games.fives.rules import play as rules
from asobikata.games.fives.rules.ends import count, points
from asobikata.games.fives.rules.pieces import TILES, Tile, is_double, upright
from asobikata.games.fives.rules.play import DRAW, PASS, Move

from .fives_reader import FivesReader, can_force_win, ends_called, pips, placed, tile_in, winner_of
from .reader import ENGLISH, SHARED, Checks, result_of, terms_of, topic

_DEALT = {"portable": (7, 6, 5), "all-fives": (9, 7, 5), "muggins": (7, 5, 5)}


def _dealt(at: FivesReader, players: int) -> int:
    return int(at.match.headers.get("hand-size") or _DEALT[at.preset.name][players - 2])


def _doubles(at: FivesReader) -> list[Tile]:
    return sorted(tile for hand in at.state.hands for tile in hand if is_double(tile))


def _is_stuck(at: FivesReader) -> bool:
    return bool(at.state.tips) and not at.fitting(at.state, at.state.hands[at.mover])


def _must_draw(at: FivesReader) -> bool:
    return _is_stuck(at) and len(at.state.stock) > at.rules.reserve


def _must_pass(at: FivesReader) -> bool:
    return _is_stuck(at) and len(at.state.stock) <= at.rules.reserve


def _no_double(at: FivesReader) -> bool:
    return not at.state.tips and not _doubles(at)


def _in_fifths(at: FivesReader) -> bool:
    return at.preset.name == "portable"


def _is_named(at: FivesReader, what: str) -> bool:
    return placed(at.state, what) == at.named


def _why_play(at: FivesReader, tile: Tile, n: int, now: int) -> bool:
    return tile == at.tried.tile and n == at.state.tips[at.tried.end].number and sorted((n, now)) == sorted(tile)


def _heaviest(at: FivesReader) -> int:
    return max(sum(play.tile) for play in at.plays)


def _still_fit(at: FivesReader, move: Move) -> list[Tile]:
    return at.fitting(at.step(move), at.step(move).hands[at.seat])


def _might_play(at: FivesReader, who: int, what: str) -> bool:
    after = at.step(at.move)
    reply = placed(after, what)
    if who != at.next or not reply or reply not in rules.plays(at.preset, after.tips, tuple(at.could_answer(at.move))):
        return False
    at.further = after._replace(laid=(*after.laid, reply), tips=rules.tips_after(at.preset, after.tips, reply))
    return True


def _supposing(at: FivesReader, what: str, sum: str, n: int) -> bool:
    play = placed(at.state, what)
    if not play or play not in rules.plays(at.preset, at.state.tips, at.hand):
        return False
    at.further = at.step(play)
    return at.is_count(sum) and n == points(at.further.tips)


def _touching(at: FivesReader, tile: Tile) -> int:
    """Returns how many tiles touch that double, if it is the lead or the spinner."""
    laid = at.then.laid
    when = [upright(move.tile) for move in laid].index(tile)
    return len({move.end for move in laid[when + 1 :]} - ({0, 1} - {laid[when].end} if when else set())) + bool(when)


def _halves_counted(at: FivesReader, tile: Tile) -> bool:
    return is_double(tile) and at.halves_that_count().count(tile[0]) >= 2


def _which_way(at: FivesReader, tile: Tile) -> bool:
    gains = {way: at.gain(at.named._replace(inline=way == "inline")) for way in ("crosswise", "inline")}
    return tile == at.named.tile and at.asks(*(way for way in gains if gains[way] == max(gains.values())))


def _pips_asked(at: FivesReader, written: str) -> bool:
    """Of a tile, a hand or a bonus, whichever the question was about."""
    if "bonus" in at.task.prompt.key:
        return at.is_bonus_sum(written)
    tile = at.task.prompt.details.get("tile")
    return terms_of(written) == sorted(tile_in(tile) if tile else map(sum, at.state.hands[at.asked] or [(0,)]))


def _unseen_with(at: FivesReader) -> int:
    return sum(at.task.prompt.details["number"] in tile for tile in at.unseen)


def _players(words: str) -> int:
    return int(words.split()[0])


def _pips_left(at: FivesReader, each: list[Phrase]) -> bool:
    return [(one.details["who"], one.details["n"]) for one in each] == list(enumerate(map(pips, at.state.hands)))


def _may(at: FivesReader, who: int, move: Move | None) -> bool:
    return move == at.named and who == at.asked and at.asks_whether(move in at.match.moves(who))


def _double_was_drawn(at: FivesReader) -> bool:
    moves = {event.move for event in at.match.events}
    return at.preset.double_leads and moves == {DRAW} and len(_doubles(at)) <= 1


def _pips_between(at: FivesReader, *seats: int) -> int:
    return sum(pips(at.state.hands[seat]) for seat in seats)


def _losers_pips(at: FivesReader, one: int, other: int) -> bool:
    return sorted([one, other, *at.winners]) == [0, 1, 2, 3] and at.asks(at.bonus_pips)


TASKS: Checks = {
    "may-play": lambda at, who, what: _may(at, who, placed(at.state, what)),
    "may-draw": lambda at, who: _may(at, who, DRAW),
    "may-pass": lambda at, who: _may(at, who, PASS),
    "how-many": lambda at, who: at.asks(len(at.state.hands[who])),
    "legal-idea": lambda at: not at.plays or at.plays == at.legal,
    "fits": lambda at, numbers: numbers == at.open_numbers(),
    "why-draw": _must_draw,
    "why-draw-first": _no_double,
    "why-pass": _must_pass,
    "why-lead": lambda at, tile: not at.state.tips and tile == _doubles(at)[-1],
    "why-drawn": lambda at, tile: _double_was_drawn(at) and [tile] == _doubles(at),
    "why-any": lambda at, tile: not at.state.tips and not at.preset.double_leads and tile in at.state.hands[at.mover],
    "why-play": _why_play,
    "play": lambda at: at.state.turn == at.seat and at.asks(*at.legal),
    "lead": lambda at: not at.state.laid and at.asks(*at.legal),
    "lead-idea": lambda at: at.preset.double_leads,
    "drawn-lead-idea": _double_was_drawn,
    "any-lead-idea": lambda at: not at.preset.double_leads,
    "follow": lambda at, what: at.asks(placed(at.state, what)),
    "follow-draw": lambda at: at.asks(DRAW),
    "follow-pass": lambda at: at.asks(PASS),
    "score": lambda at: at.asks_for_moves(at.gain),
    "score-idea": lambda at: at.most() % 5 == 0,
    "best-score": lambda at: at.asks_for_moves(lambda move: at.gain(move) == at.most()),
    "more": lambda at: at.gain(at.move) < at.gain(at.right),
    "make": lambda at, n: at.asks_for_moves(lambda move: move in at.plays and count(at.step(move).tips) == n),
    "make-idea": lambda at: at.plays,
    "wanted": lambda at, n: n == count(at.step(at.right).tips),
    "heaviest": lambda at: at.asks_for_moves(lambda move: sum(move.tile) == _heaviest(at)),
    "heaviest-right": lambda at, tile, n: tile == upright(at.move.tile) and n == sum(tile) == _heaviest(at),
    "heaviest-wrong": lambda at, tile, n: tile == upright(at.move.tile) and n == sum(tile) < _heaviest(at),
    "safe": lambda at, who: who == at.next and at.asks_for_moves(at.is_safe),
    "safe-idea": lambda at, who: who == at.next,
    "safe-right": lambda at, who: who == at.next and at.is_safe(at.move),
    "safe-ends": lambda at, who: who == at.next and at.is_safe(at.move),
    "safe-over": lambda at: not at.then.live,
    "safe-wrong": _might_play,
    "keep": lambda at: at.asks_for_moves(lambda move: _still_fit(at, move)),
    "keep-right": lambda at, tiles: sorted(tiles) == sorted(_still_fit(at, at.move)),
    "keep-wrong": lambda at: not _still_fit(at, at.move),
    "count": lambda at: at.asks(sum(at.halves_that_count())),
    "count-after": lambda at, what: _is_named(at, what) and at.asks(sum(at.halves_that_count())),
    "count-idea": lambda at: count(at.then.tips) == sum(at.halves_that_count()),
    "count-pointer": lambda at, terms: terms_of(terms) == at.halves_that_count(),
    "mistake-crosswise": _halves_counted,
    "mistake-lead": lambda at, tile: (
        tile == at.then.laid[0].tile and _halves_counted(at, tile) and _touching(at, tile) < 2
    ),
    "mistake-spinner": lambda at, tile: _touching(at, tile) >= 2,
    "mistake-inline": lambda at: any(move.inline for move in at.then.laid),
    "mistake-all": lambda at: at.answer == pips(move.tile for move in at.state.laid),
    "mistake-before": lambda at: at.answer == count(at.state.tips),
    "mistake-covered": lambda at, n: n == at.state.tips[at.named.end].number != at.then.tips[at.named.end].number,
    "points": lambda at: at.asks(points(at.state.tips)),
    "points-after": lambda at, what: _is_named(at, what) and at.asks(at.gain(at.named)),
    "points-idea": lambda at: bool(points(at.then.tips)) == (sum(at.halves_that_count()) in range(5, 99, 5)),
    "points-pointer": lambda at: at.right == (0 if count(at.then.tips) % 5 else count(at.then.tips)),
    "mistake-no-five": lambda at, n: n == count(at.then.tips) and n % 5,
    "mistake-fifths": lambda at: 5 * at.answer == at.right,
    "pips-tile": lambda at, tile: at.asks(sum(tile)),
    "tile-is": lambda at, tile: [tile] == list(map(upright, at.task.pieces)),
    "pips-hand": lambda at, who: at.asks(pips(at.state.hands[who])),
    "pips-pointer": lambda at, terms: _pips_asked(at, terms),
    "pips-are": lambda at, sum: _pips_asked(at, sum) and result_of(sum) == at.right,
    "bonus": lambda at, who: who in at.winners and at.asks(at.bonus),
    "bonus-idea-fifths": _in_fifths,
    "bonus-idea-out": lambda at: _in_fifths(at) and not at.own_pips,
    "bonus-idea-whole": lambda at: not _in_fifths(at),
    "bonus-idea-teams": lambda at: at.rules.teams and not at.own_pips,
    "bonus-idea-own-team": lambda at: at.rules.teams and at.own_pips,
    "bonus-pointer": lambda at, sum: at.is_bonus_sum(sum),
    "mistake-raw-fifths": lambda at: _in_fifths(at) and at.answer == at.bonus_pips,
    "mistake-raw-whole": lambda at: not _in_fifths(at) and at.answer == at.bonus_pips,
    "mistake-round-up": lambda at, n: n == at.bonus_pips % 5 >= 3,
    "mistake-round-down": lambda at, n: 0 < n == at.bonus_pips % 5 < 3,
    "mistake-own": lambda at: at.own_pips > 0,
    "bonus-pips-fifths": lambda at, who: [who] == at.winners and _in_fifths(at) and at.asks(at.bonus_pips),
    "bonus-pips-two": lambda at, who, other: (
        [who] == at.winners and at.players == 2 and other != who and _in_fifths(at) and at.asks(at.bonus_pips)
    ),
    "bonus-pips-whole": lambda at, who: [who] == at.winners and at.asks(sum(at.others_pips)),
    "bonus-pips-teams": lambda at, one, other: _losers_pips(at, one, other) and at.asks(_pips_between(at, one, other)),
    "bonus-pips-teams-less": lambda at, one, other, who, partner: (
        _losers_pips(at, one, other) and at.asks(_pips_between(at, one, other) - _pips_between(at, who, partner))
    ),
    "bonus-pips-pointer": lambda at, terms: at.is_bonus_sum(terms),
    "total": lambda at, who: at.asks(at.state.scores[who]),
    "total-is": lambda at, who, n: n == at.state.scores[who],
    "to-target": lambda at, who, target: target == at.rules.target and at.asks(max(0, target - at.state.scores[who])),
    "to-target-idea": lambda at, target: target == at.rules.target,
    "to-target-pointer": lambda at, score, target: at.state.scores[at.asked] == score <= target == at.rules.target,
    "to-target-is": lambda at, score, target, n: score == at.state.scores[at.asked] and score + n == target,
    "target-reached": lambda at, score, target: at.state.scores[at.asked] == score >= target == at.rules.target,
    "ends": lambda at: at.asks(len(at.state.tips)),
    "ends-idea": lambda at: at.preset.name != "muggins" and any(is_double(move.tile) for move in at.state.laid),
    "two-ends-idea": lambda at: len(at.state.tips) == 2,
    "ends-pointer": lambda at: at.state.live,
    "ends-are": lambda at, n: n == len(at.state.tips) and at.state.live,
    "unseen": lambda at: at.asks(_unseen_with(at)),
    "unseen-idea": lambda at, number, all: all == sum(number in tile for tile in TILES),
    "unseen-pointer": lambda at, all, seen: all - seen == _unseen_with(at),
    "unseen-are": lambda at, all, seen, n: n == all - seen == _unseen_with(at),
    "hand-size": lambda at, players: at.asks(_dealt(at, _players(players))),
    "hand-size-idea": lambda at: _dealt(at, 2) != _dealt(at, 4),
    "hand-size-agreed": lambda at: _dealt(at, 2) == _dealt(at, 4),
    "hand-size-pointer": lambda at, two, three, four: (
        [two, three, four] == [_dealt(at, n) for n in (2, 3, 4)] and 4 * four <= 28
    ),
    "hand-size-is": lambda at, players, n: n == _dealt(at, _players(players)),
    "turn-stays": lambda at, who: at.last.move == DRAW and who == at.state.turn == at.last.seat,
    "playable": lambda at: at.asks(*at.fitting(at.state, at.hand)),
    "playable-yes": lambda at, tile, n: n in tile and n in at.open_numbers(),
    "doubles": lambda at: at.asks_for_pieces(lambda tile: tile[0] == tile[1]),
    "doubles-idea": lambda at: all(high == low for high, low in at.task.answers),
    "doubles-yes": lambda at, tile: tile[0] == tile[1],
    "doubles-no": lambda at, tile: tile[0] != tile[1],
    "with": lambda at, n: at.asks_for_pieces(lambda tile: n in tile),
    "with-yes": lambda at, tile, n: n in tile,
    "with-no": lambda at, tile, n: n not in tile,
    "scorers": lambda at: at.asks(
        *(upright(play.tile) for play in rules.plays(at.preset, at.state.tips, at.hand) if at.gain(play))
    ),
    "cannot-go": lambda at, tile: all(
        upright(play.tile) != tile for play in rules.plays(at.preset, at.state.tips, at.hand)
    ),
    "scores": lambda at: at.asks_whether(points(at.state.tips)),
    "scores-after": lambda at, what: _is_named(at, what) and at.asks_whether(at.gain(at.named)),
    "which-way": _which_way,
    "which-way-idea": lambda at: at.preset.inline,
    "which-way-pointer": lambda at, both, n: (
        both == 2 * n and Move("play", (n, n)) in [play._replace(end=None) for play in at.plays]
    ),
    "winner": lambda at: at.asks_for_seats(*at.winners or [None]),
    "winner-idea": lambda at: not at.rules.teams or "fives-task.winner-teams" in at.in_this_text,
    "winner-teams": lambda at: at.rules.teams,
    "pips-left": lambda at, pips: _pips_left(at, pips),
    "leader": lambda at: _doubles(at)[-1] in at.state.hands[int(at.right)],
    "leader-pointer": lambda at, tiles: tiles == _doubles(at),
    "leader-is": lambda at, who, tile: tile == _doubles(at)[-1] and tile in at.state.hands[who],
    "if-scores": _supposing,
    "if-nothing": lambda at, what, sum: _supposing(at, what, sum, 0),
}


def _rules_are(name: str) -> Callable[..., bool]:
    return lambda at, players, target: (
        (name, _players(players), target) == (at.preset.name, at.players, at.rules.target)
    )


def _stuck_on(at: FivesReader, who: int) -> list[list[int]]:
    """Returns the open numbers on each turn in which that player drew."""
    events = at.match.events
    firsts = [
        now for was, now in zip([None, *events], events, strict=False) if not was or (was.seat, was.move) != (who, DRAW)
    ]
    return [sorted({tip.number for tip in event.tips}) for event in firsts if (event.seat, event.move) == (who, DRAW)]


def _may_hold(at: FivesReader) -> list[Tile]:
    return [tile for tile in at.unseen if not {*tile} & {*_stuck_on(at, at.next)[0]}]


def _then(at: FivesReader, who: int, move: Move | None) -> bool:
    state = at.then
    if not move or move not in rules.moves(state, who):
        return False
    at.further = rules.step(state, who, move)
    return True


def _ends_blocked(at: FivesReader, who: int, own: int, other: int) -> bool:
    hands = at.then.hands
    return at.then.result.blocked and pips(hands[who]) == own < other == pips(hands[1 - who])


def _replies(at: FivesReader, move: Move) -> list[Tile]:
    """Returns the unseen tiles that the puzzle counts: those that fit, or those that would win."""
    after, need = at.step(move), at.rules.target - at.state.scores[at.next]
    fit = at.fitting(after, at.unseen)
    return [tile for tile in fit if at.best_with(after, tile) >= need] if at.theme == "save-the-game" else fit


def _is_fewest(at: FivesReader, move: Move) -> bool:
    return len(_replies(at, move)) == min(len(_replies(at, other)) for other in at.legal)


def _left_to_fit(at: FivesReader, move: Move) -> list[Tile]:
    return at.fitting(at.step(move), [*at.unseen, *at.step(move).hands[at.seat]])


def _best_double(at: FivesReader, tile: Tile) -> bool:
    most = max(at.gain(play) for play in at.plays if play.tile == tile)
    return at.asks_for_moves(lambda move: move.tile == tile and at.gain(move) == most)


def _can_score(at: FivesReader, state: Any) -> int:
    """Returns the most that the tiles left after the move in question could score there."""
    return max(at.best_with(state, tile) for tile in at.step(at.move).hands[at.seat])


def _is_trap(at: FivesReader, move: Move) -> bool:
    after = at.step(move)
    replies = rules.plays(at.preset, after.tips, tuple(at.unseen))
    tables = [after._replace(tips=rules.tips_after(at.preset, after.tips, reply)) for reply in replies]
    return bool(tables) and all(any(at.best_with(table, tile) for tile in after.hands[at.seat]) for table in tables)


def _trap_line(at: FivesReader, who: int, what: str, answer: Phrase, n: int) -> bool:
    if not _might_play(at, who, what):
        return False
    play = placed(at.further, ENGLISH.text(answer))
    is_legal = play in rules.plays(at.preset, at.further.tips, at.step(at.move).hands[at.seat])
    return is_legal and n == points(rules.tips_after(at.preset, at.further.tips, play)) > 0


PUZZLES: Checks = {
    "rules-portable": _rules_are("portable"),
    "rules-all-fives": _rules_are("all-fives"),
    "rules-muggins": _rules_are("muggins"),
    "rules-plain": lambda at: len(at.state.tips) == 2 and not any(map(is_double, at.hand)),
    "which-way": _best_double,
    "not-the-double": lambda at, tile: at.move in at.legal and at.move.tile != tile == at.right.tile,
    "blocked": lambda at: at.is_blocked,
    "bonus-fifths": _in_fifths,
    "bonus-whole": lambda at: not _in_fifths(at),
    "any-unseen": lambda at, who: not _stuck_on(at, who) and at.state.can_draw,
    "draw-tells": lambda at, who: (
        who == at.next and at.asks_for_moves(lambda move: not at.fitting(at.step(move), _may_hold(at)))
    ),
    "draw-tells-idea": lambda at: _stuck_on(at, at.next),
    "drew-on": lambda at, who, numbers: _stuck_on(at, who) == [numbers],
    "lacks": lambda at, who, numbers: not any({*tile} & {*numbers} for tile in at.state.hands[who]),
    "rest-seen": lambda at, numbers: not any({*tile} & {*numbers} for tile in _may_hold(at)),
    "stuck": lambda at, numbers, who: numbers == at.open_numbers(at.then) and rules.moves(at.then, who) == [DRAW],
    "endgame": lambda at: at.asks_for_moves(lambda move: can_force_win(at.step(move), at.seat)),
    "endgame-given": lambda at: not at.state.stock and at.players == 2,
    "unstoppable": lambda at: can_force_win(at.then, at.seat),
    "stoppable": lambda at: not can_force_win(at.then, at.seat),
    "then-play": lambda at, who, what: _then(at, who, placed(at.then, what)),
    "then-pass": lambda at, who: _then(at, who, PASS),
    "ends-out": lambda at, who: not at.then.hands[who] and winner_of(at.then) == who,
    "ends-target": lambda at, who: at.then.scores[who] >= at.rules.target,
    "ends-blocked": _ends_blocked,
    "ends-tied": lambda at: at.then.result.blocked and len(set(map(pips, at.then.hands))) == 1,
    "they-are": lambda at, tiles: sorted(tiles) == sorted(_replies(at, at.move)),
    "fewest": lambda at: _is_fewest(at, at.move),
    "fewer": lambda at: not _is_fewest(at, at.move),
    "fewest-replies": lambda at: at.asks_for_moves(lambda move: _is_fewest(at, move)),
    "suit-idea": lambda at: all(sum(number in tile for tile in TILES) == 7 for number in range(7)),
    "fit": lambda at, n: n == len(_replies(at, at.move)),
    "save": lambda at, who, n: (
        at.state.scores[who] + n == at.rules.target and at.asks_for_moves(lambda move: _is_fewest(at, move))
    ),
    "save-for-sure": lambda at, who, n: (
        at.state.scores[who] + n == at.rules.target and at.asks_for_moves(lambda move: not _replies(at, move))
    ),
    "save-idea": lambda at, who, n: who == at.next and at.state.scores[who] + n == at.rules.target,
    "win": lambda at, who, n: who == at.next and n == len(_replies(at, at.move)),
    "none-win": lambda at, who: who == at.next and not _replies(at, at.move),
    "none-fit": lambda at: not _replies(at, at.move),
    "block": lambda at: at.asks_for_moves(lambda move: not _left_to_fit(at, move)),
    "still-fits": lambda at, tile: tile in _left_to_fit(at, at.move),
    "all-down": lambda at, numbers: numbers == at.open_numbers(at.then) and not _left_to_fit(at, at.move),
    "trap": lambda at, who: who == at.next and at.asks_for_moves(lambda move: _is_trap(at, move)),
    "trap-set": lambda at, who: who == at.next and _is_trap(at, at.move),
    "trap-fails": lambda at: at.further and not _can_score(at, at.further),
    "trap-reply": _might_play,
    "trap-line": _trap_line,
    "draws-all": lambda at, who: rules.moves(at.then, who) == [DRAW] and not at.fitting(at.then, at.state.stock),
}


def _played(at: FivesReader, who: int, what: str) -> bool:
    return who == at.last.seat and placed(at.match.rewound(-1, -1).state, what) == at.last.move._replace(
        tile=upright(at.last.move.tile)
    )


def _open_ends(at: FivesReader, ends: list[Phrase]) -> bool:
    def is_called(end: int, words: str) -> bool:
        if "side of" in words:
            return ends_called(at.state, f"{words.split()[2]} of {words.split()[-1]}") == [end]
        if "crosswise" in words:
            return ends_called(at.state, f"{words[-1]} of {words[-3:]}") == [end] and _halves_counted(
                at, tile_in(words)
            )
        return ends_called(at.state, words) == [end]

    return len(ends) == len(at.state.tips) and all(is_called(*each) for each in enumerate(map(ENGLISH.text, ends)))


TABLE: Checks = {
    "play": lambda at, what: at.names(placed(at.state, what)),
    "draw": lambda at: at.names(DRAW),
    "pass": lambda at: at.names(PASS),
    "played": _played,
    "scored": lambda at, who, what, n: _played(at, who, what) and n == points(at.state.tips),
    "drew": lambda at, who: (who, DRAW) == (at.last.seat, at.last.move),
    "ends": _open_ends,
    "empty": lambda at: not at.state.laid,
    "end-button": lambda at, end: ends_called(at.state, end) == [at.answer],
    "count-is": lambda at, sum: at.is_count(sum),
    "scores": lambda at, sum, n: at.is_count(sum) and n == points(at.then.tips) > 0,
    "scores-nothing": lambda at, sum: at.is_count(sum) and result_of(sum) % 5,
    "scores-zero": lambda at, sum: at.is_count(sum) and not result_of(sum),
    "bonus-pips": lambda at, sum: at.is_bonus_sum(sum),
    "groups-exact": lambda at, n: 5 * n == at.bonus_pips,
    "groups-down": lambda at, n, rest: 5 * n + rest == at.bonus_pips and rest in (1, 2),
    "groups-up": lambda at, n, rest: 5 * n + rest == at.bonus_pips and rest in (3, 4),
    "bonus-fifths": lambda at, n: n == at.bonus,
    "bonus-whole": lambda at, n: n == at.bonus and not _in_fifths(at),
    "tied": lambda at, n: not at.winners and n == min(map(at.team_pips, at.match.seats)),
    "blocked": lambda at, who: at.is_blocked and [who] == at.winners,
    "went-out": lambda at, who: not at.state.hands[who],
    "team-blocked": lambda at, who, n: at.is_blocked and who == at.winners and n == at.team_pips(who[0]),
    "team-out": lambda at, who, partner: not at.state.hands[who] and sorted((who, partner)) == at.winners,
    "cue-draw": _must_draw,
    "cue-draw-double": lambda at: _no_double(at) and at.legal == [DRAW],
    "cue-pass": _must_pass,
    "cue-play": lambda at, who, numbers: who == at.state.turn and at.plays and numbers == at.open_numbers(),
    "cue-double": lambda at, who: who == at.state.turn and at.legal == [Move("play", _doubles(at)[-1])],
    "cue-lead": lambda at, who: who == at.state.turn and len(at.plays) == len(at.hand) and not at.state.laid,
}


def _could_play(at: FivesReader, tile: Tile) -> bool:
    return tile in [upright(move.tile) for move in at.match.moves(at.mover) if move.action == "play"]


REFUSALS: Checks = {
    "not-your-turn": lambda at, who: who == at.state.turn != at.mover,
    "cannot-draw": _could_play,
    "cannot-pass": _could_play,
    "must-draw": lambda at: at.match.moves(at.mover) == [DRAW],
    "must-pass": lambda at: _must_pass(at) and not at.state.stock,
    "only-reserve": lambda at, n: _must_pass(at) and n == len(at.state.stock),
    "lead-double": lambda at, tile: not at.state.tips and tile == _doubles(at)[-1],
    "no-double": _no_double,
    "fits-nowhere": lambda at, tile, numbers: numbers == at.open_numbers() and not at.fitting(at.state, [tile]),
    "end-closed": lambda at: at.preset.name == "all-fives" and at.tried.end >= len(at.state.tips),
    "no-spinner": lambda at: at.preset.name == "muggins",
    "no-match": lambda at, tile, number: number == at.state.tips[at.tried.end].number and number not in tile,
    "no-inline": lambda at: at.tried.inline and not at.preset.inline,
    "not-double": lambda at, tile: not is_double(tile),
}


def _put(at: FivesReader, tile: Tile, end: str) -> bool:
    return at.move in at.plays and tile == at.move.tile and ends_called(at.state, end) == [at.move.end]


def _scoring(at: FivesReader) -> int:
    return 0 if "count" in at.rules.untaught else at.most()


TUTOR: Checks = {
    "lead": lambda at, tile: Move("play", tile) in at.legal,
    "lead-double": lambda at, tile: at.legal == [Move("play", tile)] and tile == _doubles(at)[-1],
    "put": _put,
    "put-way": lambda at, tile, end, way: _put(at, tile, end) and at.move.inline == (way == "inline"),
    "makes": lambda at, n: n == count(at.then.tips),
    "last-tile": lambda at: len(at.hand) == 1,
    "matches": lambda at, n: n in at.move.tile and n == at.state.tips[at.move.end].number,
    "draw": _must_draw,
    "draw-double": _no_double,
    "pass": _must_pass,
    "tip-lead": lambda at: not at.state.laid and len(at.plays) == len(at.hand),
    "tip-double": lambda at: at.legal == [Move("play", _doubles(at)[-1])],
    "tip-score": lambda at, n: n == _scoring(at) > 0,
    "tip-way": lambda at, n: at.preset.inline and any(is_double(play.tile) and at.gain(play) == n for play in at.plays),
    "tip-match": lambda at, numbers: at.plays and not _scoring(at) and numbers == at.open_numbers(),
    "drew": lambda at: at.move == DRAW,
    "scored": lambda at, n: n == at.gain(at.move) and _scoring(at),
    "missed": lambda at, tile, n: not at.gain(at.move) and n == _scoring(at) == at.best_with(at.state, tile),
    "missed-place": lambda at, n: not at.gain(at.move) and n == _scoring(at) == at.best_with(at.state, at.move.tile),
    "fitted": lambda at: at.move in at.plays,
    "used-all": lambda at, who: at.state.over and not at.state.hands[who],
    "stuck-at-once": lambda at: not at.match.events and not at.fitting(at.state, at.state.hands[0]),
    "stuck": lambda at, who: at.state.over and not at.fitting(at.state, at.state.hands[who]),
    "blocked": lambda at: at.state.over and not any(at.fitting(at.state, hand) for hand in at.state.hands),
    "most-points": lambda at, who: sorted(at.state.scores)[-2] < at.state.scores[who],
}

HOUSE: Checks = {
    "deal": lambda at, n: n == _dealt(at, at.players),
    "double-leads": lambda at: at.preset.name == "portable",
    "any-leads": lambda at: at.preset.name != "portable",
    "turn": TASKS["legal-idea"],
    "reserve": lambda at, n: n == at.rules.reserve > 0,
    "no-reserve": lambda at: not at.rules.reserve,
    "spinner": lambda at: at.preset.name == "portable",
    "late-spinner": lambda at: at.preset.name == "all-fives",
    "no-spinner": lambda at: at.preset.name == "muggins",
    "score": TASKS["points-idea"],
    "hand-ends": lambda at: not at.state.result or at.state.result.winner in (at.winners or [None]),
    "fifths": _in_fifths,
    "nearest": lambda at: not _in_fifths(at),
    "teams": lambda at: at.rules.teams,
    "team-bonus": lambda at: at.rules.teams,
    "no-teams": lambda at: not at.rules.teams,
    "target": lambda at, n: n == at.rules.target,
}


class Fives(FivesReader):
    CHECKS: ClassVar[Checks] = {
        **SHARED,
        **topic("fives", REFUSALS),
        **topic("fives-task", TASKS),
        **topic("fives-puzzle", PUZZLES),
        **topic("fives-table", TABLE),
        **topic("fives-tutor", TUTOR),
        **topic("fives-house", HOUSE),
        "table.drew-these": lambda at, who, pieces: who in at.shown and at.state.hands[who][-1] == tile_in(pieces),
        "fives-summary.on-strip": lambda at: points(at.state.tips),
        "fives-coach.may-go-out": lambda at, who: len(at.state.hands[who]) == 1 and at.could_answer(at.move),
    }
