"""A view of Fives as markup."""

from asobikata.core.phrase import Phrase, Seat, say
from asobikata.render import components, outcome, seats
from asobikata.render.components import Look
from asobikata.render.faces import Mood
from asobikata.render.markup import Html, tag
from asobikata.render.summary import summary
from asobikata.words import Voice

from .. import describe
from ..options import PRESET_LABELS
from ..rules.pieces import pips
from ..rules.turns import seats_from
from ..view import View
from . import controls, felt, pieces
from .ui_events import ui_events as ui_events

PARTS = frozenset({"hand", "news", "result", "scores", "stock", "sum", "turn"})


def draw(view: View, voice: Voice, look: Look) -> Html:
    can_move = look.mode == "move"
    ends = controls.ends(view, voice, look) if can_move else None
    rules = _rules_name(view, voice) if look.names_rules else None
    which_way = None if "way" in look.hide else say("fives-table.cue-way")
    return components.frame(
        "fives",
        view,
        look,
        summary(view, voice, look, describe),
        seats.draw(view, voice, look, _seat_parts(view, voice, look)),
        None if "stock" in look.hide else _stock(view, voice, look),
        components.news_line(components.news(view.history, look, describe), voice, look),
        None if "sum" in look.hide else felt.sum_line(view.tips, voice, with_strip="scores" not in look.hide),
        components.cue(voice, look, _cue(view), once_chosen=say("fives-table.cue-end"), last_choice=which_way),
        controls.hand(view, voice, look),
        # After the hand, so that Tab goes from a tile to the ends.
        tag("div", rules, felt.laid_tiles(view, look), ends, class_="middle"),
        controls.actions_row(view, voice, look) if can_move else None,
        None if "result" in look.hide else _outcome(view, voice, look),
    )


def selections(_view: View) -> dict[str, str]:
    """Return nothing, since every move of Fives has a button of its own."""
    return {}


def _cue(view: View) -> Phrase | None:
    if view.turn is None:
        return None
    who = Seat(view.turn)
    if not view.moves:
        return say("table.turn", who=who)
    if view.moves[0].action == "draw":
        return say("fives-table.cue-draw" if view.tips else "fives-table.cue-draw-double")
    if view.moves[0].action == "pass":
        return say("fives-table.cue-pass")
    if view.tips:
        return say("fives-table.cue-play", who=who, numbers=sorted({tip.number for tip in view.tips}))
    return say("fives-table.cue-double" if view.rules.preset.double_leads else "fives-table.cue-lead", who=who)


def _seat_parts(view: View, voice: Voice, look: Look) -> seats.SeatParts:
    def score(seat: int) -> Html | None:
        return None if "scores" in look.hide else voice.html("fives-table.score", n=tag("b", view.scores[seat]))

    def face_up(seat: int) -> Html:
        return tag("span", *map(pieces.draw_with_key, sorted(view.hands[seat] or ())))

    def pips_left(seat: int) -> Html | None:
        if view.live or "result" in look.hide or "bonus" in view.rules.untaught:
            return None
        return tag("b", voice.html("fives-table.pips", n=pips(view.hands[seat] or ())))

    return seats.SeatParts(
        back=pieces.BACK,
        order=seats_from(view.seat, view.players),
        score=score,
        face_up=face_up,
        worth=pips_left,
        did=lambda seat: _did(view, voice, look, seat),
        moods={} if "result" in look.hide else _moods(view),
        team=lambda seat: seat % 2 if view.rules.teams else None,
    )


def _did(view: View, voice: Voice, look: Look, seat: int) -> list[Html]:
    """Return the player's draws added up, the tiles laid, and the points scored."""
    events = [event for event in components.recent(view.history, look) if event.seat == seat]
    drawn, points = sum(event.move.action == "draw" for event in events), sum(event.points for event in events)
    parts = [tag("span", voice.html("table.did-draw", n=drawn), class_="drew")] if drawn else []
    parts += [pieces.inline(event.move.tile, voice) for event in events if event.move.action == "play"]
    if events and events[-1].move.action == "pass":
        parts.append(tag("span", voice.html("fives-table.pass-button")))
    if points and "scores" not in look.hide:
        parts.append(tag("b", f"+{points}", class_="hit"))
    return parts


def _moods(view: View) -> dict[int, Mood]:
    if view.champions:
        return {seat: "happy" if seat in view.champions else "sad" for seat in range(view.players)}
    return {view.result.winner: "happy"} if view.result and view.result.winner is not None else {}


def _rules_name(view: View, voice: Voice) -> Html:
    return tag("small", voice.html(PRESET_LABELS[view.rules.preset.name]), class_="rules-name")


def _stock(view: View, voice: Voice, look: Look) -> Html:
    heap = tag("span", *[pieces.BACK] * min(view.stock, 3), class_="backs")
    kept = voice.html("fives-table.kept", n=view.rules.reserve) if view.rules.reserve else None
    label = tag("small", voice.html("fives-table.stock"), tag("span", kept, class_="kept") if kept else None)
    draws = "stock" if look.mode == "move" else None
    return tag("div", heap, tag("b", view.stock), label, class_="stock", data_for=draws, aria_hidden="true")


def _outcome(view: View, voice: Voice, look: Look) -> Html | None:
    said = describe.outcome(view)
    if not said:
        return None
    if look.live and view.result and view.has_bonus:  # The winner's panel says the rest.
        said = describe.settlement(view.rules.preset, view.result)
    picture = felt.bonus_in_fives(view.rules.preset, view.result, voice) if view.has_bonus else None
    return outcome.panel(voice, look, said=said, picture=picture, champions=view.champions)
