"""Talking a table through Fives: the set-up, the first turns, the score, and each bonus."""

from __future__ import annotations

from asobikata.core.errors import Refusal
from asobikata.core.game import Deal
from asobikata.core.phrase import Seat, say, sentences
from asobikata.guide.pictures import CLOCKWISE, Picture, figure, portrait, round_table, row
from asobikata.guide.steps import (
    NEXT,
    NEXT_ROUND,
    NO,
    SKIP,
    YES,
    Choice,
    Script,
    Step,
    Talk,
    ask_number,
    figures,
    is_under_way,
    people,
)
from asobikata.render.markup import tag

from .. import describe
from ..helper import cribbage, scoreboard
from ..helper.scorekeeper import Tally, ends
from ..render import felt, miniatures, pieces
from ..rules import play
from ..rules.arms import arms_of
from ..rules.ends import LEAD_SIDE, open_numbers, points, ways
from ..rules.pieces import NUMBERS, TILES, is_double, upright
from ..rules.play import Move, tips_from
from ..rules.scoring import side_of
from ..rules.turns import next_seat
from . import tiles

_LED_TURNS = 5  # Everyone has had one by then, and no block can have come.
_DRAW = say("fives-guide.draw")


def lead(talk: Talk[Tally]) -> Script[None]:
    is_dealt = talk.tally.state.over or (yield is_under_way(tiles.EXAMPLE))
    is_led = not is_dealt
    if is_led:
        yield from _opening(talk)
    while not talk.tally.state.over:
        if not is_dealt:
            yield from _deal(talk, is_led)
        if is_led:
            is_led = yield from _first_turns(talk)
            talk.known = None
        if not is_led:
            yield from _play_on(talk)
        is_dealt = False
    state = talk.tally.state
    yield Step(
        describe.game_winner(state.scores, state.rules.target, state.rules.teams), _scores(talk), [], "", "happy"
    )


def _scores(talk: Talk[Tally]) -> Picture:
    return round_table([*map(figure, talk.tally.state.scores)])


def _opening(talk: Talk[Tally]) -> Script[None]:
    rules = talk.tally.state.rules
    talk.is_setting_up = True
    laid_out = [
        tag("g", pieces.face(tile), transform=f"translate({at % 5 * 42} {at // 5 * 22})")
        for at, tile in enumerate(TILES)
    ]
    yield Step(say("fives-guide.box", n=len(TILES)), tag("svg", *laid_out, viewBox="-22 -12 212 134"))
    yield Step(say("fives-guide.goal", n=rules.target), miniatures.emblem("4-1, 1-6 right", "count").draw())
    if rules.teams:
        pairs = [cribbage.peg(side_of(seat, teams=True)[0]) for seat in talk.seats]
        yield Step(say("fives-guide.partners"), round_table(pairs, has_names=False))


def _deal(talk: Talk[Tally], is_led: bool) -> Script[None]:
    rules, players = talk.tally.state.rules, len(talk.seats)
    size = rules.hand_size(players)
    stock = len(TILES) - size * players
    says = sentences(
        None if talk.is_setting_up else say("fives-guide.mix"),
        say("fives-guide.deal", n=size),
        say("fives-guide.boneyard", n=stock) if stock and talk.is_setting_up else None,
        say("fives-guide.reserve", n=min(rules.reserve, stock)) if rules.reserve and stock else None,
    )
    boneyard, its_name = (
        (miniatures.emblem("?", str(stock)).draw(), say("fives-guide.its-name")) if stock else (None, None)
    )
    yield Step(says, round_table([tiles.backs(size)] * players, boneyard, middle_is=its_name, has_names=False))
    turns = round_table([None] * players, CLOCKWISE, has_names=not talk.is_setting_up)
    if rules.preset.double_leads:
        doubles = row(*map(pieces.draw, tiles.DOUBLES))
        choices = [NEXT] if is_led else [Choice(True, say("fives-guide.no-double")), NEXT]
        if (yield Step(say("fives-guide.double-starts"), doubles, choices)):
            yield Step(say("fives-guide.draw-double", who=Seat(0)), turns)
    elif not is_led:
        yield Step(say("fives-guide.starts", who=_first_player(talk)), turns)
    if talk.is_setting_up:
        yield Step(say("guide.clockwise"), turns)
    talk.is_setting_up = False


def _first_player(talk: Talk[Tally]) -> Seat:
    """Return who starts, under rules that let any tile lead."""
    state = talk.tally.state
    return Seat(play.deal(state, Deal(state.hands, ())).turn or 0)


def _first_tile(talk: Talk[Tally]) -> Script[tuple[int, Move]]:
    if not talk.tally.state.rules.preset.double_leads:
        who = _first_player(talk)
        tile = yield from tiles.pick(say("fives-guide.lay-any", who=who), portrait(who, "?"))
        return who, Move("play", tile)
    doubles, everyone = row(*map(pieces.draw, tiles.DOUBLES)), people(talk.seats)
    who = yield Step(say("fives-guide.who-double"), doubles, [*everyone, Choice(None, say("fives-guide.no-double"))])
    if who is None:
        says = sentences(say("fives-guide.draw-double", who=Seat(0)), say("fives-guide.who-drew"))
        who = yield Step(says, doubles, everyone)
    double = yield Step(say("fives-guide.lay-double", who=who), portrait(who, "?"), tiles.choices(tiles.DOUBLES))
    return who, Move("play", double)


def _first_turns(talk: Talk[Tally]) -> Script[bool]:
    """Lead the first turns, and return whether the round has ended in them."""
    players = len(talk.seats)
    fewest_held = [talk.tally.state.rules.hand_size(players)] * players  # Draws are not counted.
    seat, move = yield from _first_tile(talk)
    talk.known = ()
    for turn in range(1, _LED_TURNS + 1):
        if move.action == "play":
            talk.known += (move,)
            yield from _count(talk, seat)
            fewest_held[seat] -= 1
            if talk.tally.state.over:
                return True
            asking = Step(say("fives-guide.last-tile", who=Seat(seat)), portrait(seat, "?"), [YES, NO])
            if fewest_held[seat] <= 0 and (yield asking):
                yield from _settle(talk, seat)
                return True
        seat = next_seat(seat, players)
        if turn == _LED_TURNS or not (chosen := (yield from _turn(talk, Seat(seat)))):
            break
        move = chosen
    yield from _branches(talk)
    yield from talk.tell(tiles.BONEYARD, _DRAW)
    yield Step(
        say("fives-guide.round-ends"), round_table([tiles.backs(left) if left else figure(0) for left in talk.seats])
    )
    yield Step(say("guide.step-back", who=Seat(seat)), portrait(seat, mood="happy"), mood="happy")
    return False


def _turn(talk: Talk[Tally], who: Seat) -> Script[Move | None]:
    """Return the tile that is laid, or a pass; or `None` if the table would rather go on by itself."""
    preset, laid, table = talk.tally.state.rules.preset, talk.known, tiles.table(talk)
    numbers = open_numbers(tips_from(preset, laid))
    says = say("fives-guide.turn", who=who, numbers=numbers)
    number = yield Step(says, table, [*figures(numbers), Choice(None, say("fives-guide.nothing-fits")), SKIP])
    if number == SKIP.value:
        return None
    if number is None:
        talk.told.add(_DRAW.key)
        if not (yield Step(_DRAW, table, [Choice(True, say("fives-guide.fits-now")), Choice(False, say("play.pass"))])):
            return play.PASS
        number = yield Step(says, table, figures(numbers))
    gone = [move.tile for move in laid]
    fitting = tiles.choices(tile for tile in TILES if number in tile and tile not in gone)
    tile = yield Step(say("fives-guide.which-tile", who=who), table, fitting)
    places = _places(talk, number)
    end = (yield Step(say("fives-guide.which-end"), table, places)) if len(places) > 1 else places[0].value
    if is_double(tile):
        yield from _doubles(talk)
    moves = [Move("play", tile, end, way) for way in ways(preset, tile)]
    if len(moves) == 1:
        return moves[0]
    choices = [Choice(move, describe.way(move)) for move in moves]
    chosen: Move = yield Step(say("fives-guide.which-way"), tiles.ways_to_lie(preset, number), choices)
    return chosen


def _places(talk: Talk[Tally], number: int) -> list[Choice]:
    """Return the ends that show this number, each as its tile. The empty sides of a double are all one."""
    middle, arms, tips = arms_of(talk.tally.state.rules.preset, talk.known)
    places: dict[tuple[int, int], Choice] = {}
    for end, tip in enumerate(tips):
        link = arms[end][-1] if arms[end] else middle
        if tip.number == number:
            tile = number, link.inner + link.outer - number
            label = say("fives-table.end-of", n=number, tile=describe.piece(upright(tile)))
            places.setdefault(tile, Choice(end, label, pieces.draw_end(tile)))
    return [*places.values()]


def _doubles(talk: Talk[Tally]) -> Script[None]:
    preset = talk.tally.state.rules.preset
    talk.told.add("doubles")
    lying = say("fives-guide.two-ways" if preset.inline else "fives-guide.across")
    yield from talk.tell(tiles.ways_to_lie(preset, 3), lying)
    yield from talk.tell(tiles.counted("4-3, 3-3 right, 3-1 right"), say("fives-guide.past-double"))
    if preset.late_spinner:
        yield from talk.tell(tiles.EXAMPLE, say("fives-guide.late-spinner"))
        yield from _branches(talk)


def _branches(talk: Talk[Tally]) -> Script[None]:
    """Tell of a spinner's third and fourth arms, if the table knows of a spinner."""
    if talk.told & {"fives-guide.spinner", "fives-guide.late-spinner"}:
        yield from talk.tell(tiles.counted("6-6, 6-4 left, 6-5 right, 6-1 top"), say("fives-guide.third-end"))


def _count(talk: Talk[Tally], seat: int) -> Script[None]:
    """Add up the ends after a tile, with any rule that they need, and write down what they score."""
    preset, laid = talk.tally.state.rules.preset, talk.known
    tips, table = tips_from(preset, laid), tiles.table(talk, with_ends=False)
    yield from talk.tell(table, say("fives-guide.add-ends"))
    if preset.double_leads:
        yield from talk.tell(tiles.table(talk), say("fives-guide.spinner"))
        yield from talk.tell(table, say("fives-guide.spinner-counts"))
        if all(tip.kind != LEAD_SIDE for tip in tips):
            yield from talk.tell(table, say("fives-guide.spinner-covered"))
    elif is_double(laid[-1].tile):
        yield from _doubles(talk)
    if len(laid) > 1:
        yield from talk.tell(table, say("fives-guide.turned"))
    if sum(map(bool, arms_of(preset, laid)[1])) > 2:
        yield from _branches(talk)
    if gain := points(tips):
        talk.enter(["points", int(seat), gain])
        says = say("fives-guide.scores", sum=describe.written_count(tips), who=Seat(seat), n=gain)
        yield Step(says, table, mood="happy")
    else:
        yield Step(describe.counting(tips), table)


def _play_on(talk: Talk[Tally]) -> Script[None]:
    """Keep the score until the round is over."""
    most = 2 * sum(NUMBERS[-len(ends(talk.tally.state.rules.preset)) :])  # With the biggest doubles at the ends.
    scored = None
    while not talk.tally.state.over:
        is_new = "doubles" not in talk.told
        choices = people(talk.seats) + [Choice("double", say("fives-guide.a-double"))] * is_new
        warning = say("fives-guide.double-first") if is_new and not scored else None
        says, scored = sentences(scored, say("fives-guide.who-scored"), warning), None
        who = yield Step(says, _scores(talk), [*choices, Choice(None, say("fives-guide.round-over"))])
        if who == "double":
            yield from _doubles(talk)
        elif who is not None:
            gain = yield Step(say("fives-guide.how-many", who=who), portrait(who, "+?"), figures(range(5, most + 1, 5)))
            talk.enter(["points", int(who), gain])
            scored = say("fives-guide.scored", who=who, n=gain)
        else:
            endings = [*people(talk.seats), Choice(None, say("helper.blocked"))]
            yield from _settle(talk, (yield Step(say("fives-guide.who-out"), _scores(talk), endings)))
            return


def _settle(talk: Talk[Tally], went_out: int | None) -> Script[None]:
    """Ask for the pips that matter, and work the bonus out on the screen."""
    rules = talk.tally.state.rules
    while True:
        pips = [0 for _ in talk.seats]
        for seat in talk.seats:
            if went_out is None or seat not in side_of(went_out, rules.teams):
                pips[seat] = yield from ask_number(say("fives-guide.pips", who=Seat(seat)), seat)
        try:
            talk.enter(["settle", None if went_out is None else int(went_out), pips])
            break
        except Refusal as refusal:
            yield Step(refusal.phrase, round_table([*map(figure, pips)]), mood="surprised")
    state = talk.tally.state
    assert state.result
    result, winner = state.result, state.result.winner
    if winner is None:
        yield Step(describe.hand_winner(result), round_table([*map(figure, pips)]))
    else:
        in_fifths = rules.preset.bonus_in_fifths
        how = say("fives-guide.bonus-less-own" if result.own and in_fifths else "fives-guide.bonus")
        says = sentences(describe.hand_winner(result), how, say("fives-guide.fifths") if in_fifths else None)
        yield Step(says, portrait(winner, "+?", mood="happy"), mood="happy")
        yield Step(
            describe.bonus(rules.preset, result), lambda voice: row(felt.bonus_in_fives(rules.preset, result, voice))
        )
    if not state.over:
        yield Step(scoreboard.standings(talk.tally), _scores(talk), [NEXT_ROUND])
