"""A table's questions about Fives. Each sets up as much of a position as matters, and has the rules judge it."""

from __future__ import annotations

from asobikata.core.errors import Illegal
from asobikata.core.game import Deal
from asobikata.core.phrase import Phrase, Seat, say, sentences
from asobikata.guide.pictures import CLOCKWISE, portrait, row
from asobikata.guide.steps import NO, YES, Choice, Script, Step, Talk, answer, figures, find_out, people
from asobikata.render.markup import Html

from .. import describe
from ..helper.scoreboard import tip_face
from ..helper.scorekeeper import LEAD, Place, Tally, ends, tips_of
from ..render import pieces
from ..rules import play
from ..rules.ends import CROSSWISE, HALF, LEAD_SIDE, SIDE, Tip, TipKind, Tips, fitting, open_numbers, points, terms
from ..rules.pieces import NUMBERS, TILES
from ..rules.play import Move
from ..rules.turns import next_seat
from . import tiles

_KEYS: dict[TipKind, str] = {HALF: "helper.key-half", CROSSWISE: "helper.key-double"}
_LINES = {
    0: say("fives-guide.lone-double"),
    2: say("fives-guide.line"),
    3: say("fives-guide.branches", n=1),
    4: say("fives-guide.branches", n=2),
}
_TO_DO = {"draw": say("fives-guide.must-draw"), "pass": say("fives-guide.pass"), "": say("fives-guide.block")}


def _ends(talk: Talk[Tally], *, to_join: bool) -> Script[Tips]:
    """Return the tips. Those that a tile could join, but that add nothing, are asked for only with `to_join`."""
    preset = talk.tally.state.rules.preset
    if talk.known and (yield Step(say("fives-guide.still-so"), tiles.table(talk), [YES, NO])):
        return play.tips_from(preset, talk.known)
    every = ends(preset)
    if preset.double_leads:
        says, shapes = say("fives-guide.touching"), figures(range(len(every) + 1))
    else:
        says, shapes = say("fives-guide.shape"), [Choice(n, line) for n, line in _LINES.items() if n <= len(every)]
    arms = yield Step(says, tiles.UNKNOWN, shapes + [Choice(None, say("fives-guide.no-tiles"))] * to_join)
    if arms is None:
        return ()
    places: dict[Place, Tip] = {}
    if arms < 2 or (to_join and arms < len(every)):
        may_lack = preset.late_spinner and arms == 2
        says = say("fives-guide.any-spinner" if may_lack else "fives-guide.which-double")
        if double := (yield Step(says, tiles.UNKNOWN, tiles.choices(tiles.DOUBLES) + [NO] * may_lack)):
            places[LEAD] = Tip(double[0], CROSSWISE)
    for at, end in enumerate(every[:arms], 1):
        offered = [Tip(number, kind) for kind in _KEYS for number in NUMBERS]
        keys = [
            Choice(tip, say(_KEYS[tip.kind], n=tip.number), tip_face(tip))
            for tip in offered
            if tip.kind == HALF or tip not in places.values()
        ]
        so_far = row(*[tip_face(tip) for place, tip in places.items() if place != LEAD], "?")
        picture = so_far if at > 1 else tiles.ways_to_lie(preset, 3)
        places[end] = yield Step(say("fives-guide.which-tip", n=at, of=arms), picture, keys)
    return tuple(tip for tip in tips_of(preset, places) if LEAD in places or tip.kind != SIDE)


def _added_up(tips: Tips) -> Html:
    led = [Tip(tip.number, CROSSWISE) for tip in tips if tip.kind == LEAD_SIDE][:1]
    counted = [tip_face(tip, counted=True) for tip in (*led, *tips) if tip.kind not in (LEAD_SIDE, SIDE)]
    return row(*counted, f"={sum(terms(tips))}")


def count(talk: Talk[Tally]) -> Script[None]:
    tips = yield from _ends(talk, to_join=False)
    # The rule for doubles is the one to show where a led double is what makes the sum hard.
    rule = "doubles" if talk.tally.state.rules.preset.double_leads and tips[-1].kind == LEAD_SIDE else "score"
    yield answer(describe.counting(tips), _added_up(tips), rule, "happy" if points(tips) else "calm")


def can_play(talk: Talk[Tally]) -> Script[None]:
    tile = yield from tiles.pick(say("fives-guide.your-tile"), tiles.UNKNOWN)
    tips = yield from _ends(talk, to_join=True)
    state, matched = talk.tally.state, fitting(tips, tile)
    by_double = state.rules.preset.double_leads and not tips  # Then the tiles say whose turn it is.

    def refusal(on_turn: bool, has_bigger: bool) -> Phrase | None:
        hand = (tile, TILES[-1]) if has_bigger else (tile,)
        position = state._replace(hands=(hand,), tips=tips, turn=0 if on_turn or by_double else 1)
        try:
            play.check(position, 0, Move("play", tile, matched[0] if matched else None))
        except Illegal as refused:
            if by_double:
                return say("fives-coach.must-lead")
            return refused.phrase if on_turn else say("guide.wait")
        return None

    numbers = sorted({tips[end].number for end in matched})
    picture = row(pieces.draw(tile), *["→"] * bool(tips), *map(tiles.half, numbers or open_numbers(tips)))
    facts = yield from find_out(
        lambda **facts: not refusal(**facts),
        {},
        on_turn=Step(say("guide.on-turn"), picture, [YES, NO]),
        has_bigger=Step(say("fives-guide.any-bigger"), picture, [NO, YES]),
    )
    rule = "turn" if tips else "lead"
    if why_not := refusal(**facts):
        yield answer(sentences(say("guide.no"), why_not), picture, rule, "sad")
    else:
        why = say("fives-guide.joins", numbers=numbers) if tips else say("fives-guide.leads")
        on_spinner = state.rules.preset.double_leads and any(tips[end].kind in (LEAD_SIDE, SIDE) for end in matched)
        where = say("fives-guide.any-side") if on_spinner else None
        yield answer(sentences(say("guide.yes"), why, where), picture, rule, "happy")


def no_tile(talk: Talk[Tally]) -> Script[None]:
    state = talk.tally.state
    reserve = state.rules.reserve

    def action(left: int, others_can: bool) -> str:
        """Return what a player must do whose tile does not fit 5-5, or "" if the round is over."""
        hands = (((1, 0),), *[((5 if others_can else 2, 0),)] * (len(talk.seats) - 1))
        moves = play.moves(play.deal(state, Deal(hands, TILES[:left], 0, (Move("play", (5, 5)),))), 0)
        return moves[0].action if moves else ""

    asks, amounts = say("fives-guide.any-left"), [YES, NO]
    if reserve:
        asks, amounts = say("fives-guide.how-many-left"), [Choice(n, describe.pieces(n)) for n in range(reserve + 1)]
        amounts.append(Choice(reserve + 1, say("fives-guide.more")))
    facts = yield from find_out(
        action,
        {},
        left=Step(asks, tiles.BONEYARD, amounts),
        others_can=Step(say("fives-guide.others-can"), tiles.UNKNOWN, [YES, NO]),
    )
    to_do = action(**facts)
    rule = "bonus" if not to_do else "reserve" if to_do == "pass" and facts["left"] else "turn"
    yield answer(_TO_DO[to_do], tiles.BONEYARD if to_do == "draw" else CLOCKWISE if to_do else row("×"), rule)


def whose_turn(talk: Talk[Tally]) -> Script[None]:
    last = yield Step(say("fives-guide.who-last"), tiles.UNKNOWN, people(talk.seats))
    who = Seat(next_seat(last, len(talk.seats)))
    yield answer(sentences(say("guide.clockwise"), say("table.turn", who=who)), portrait(who), "turn")
