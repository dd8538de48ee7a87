"""A view of Dobon as markup."""

from asobikata.core.phrase import Phrase, Seat, say, sentences
from asobikata.render import components, outcome, seats
from asobikata.render.components import Look
from asobikata.render.faces import Mood
from asobikata.render.markup import Html, tag
from asobikata.render.summary import summary
from asobikata.words import Voice

from .. import describe
from ..rules.pieces import NUMBER, SUIT, rank, suit_called, total
from ..rules.play import DRAW
from ..rules.turns import seats_from
from ..view import View
from . import controls, felt, pieces, standings
from .controls import selections as selections
from .ui_events import ui_events as ui_events

PARTS = frozenset({"call", "hand", "news", "owed", "ready", "result", "standings", "top", "total", "turn", "values"})

_MOST_RECALLED = 3  # Cards in the bubble at a seat.


def draw(view: View, voice: Voice, look: Look) -> Html:
    return components.frame(
        "dobon",
        view,
        look,
        summary(view, voice, look, describe),
        seats.draw(view, voice, look, _seat_parts(view, voice, look)),
        components.news_line(components.news(view.history, look, describe), voice, look),
        felt.middle(view, voice, look),
        felt.sum_line(view, voice, look),
        components.cue(
            voice,
            look,
            _cue(view),
            once_chosen=say("dobon-table.which-top"),
            last_choice=say("dobon-table.cue-suit") if view.rules.wild else None,
        ),
        controls.hand_and_actions(view, voice, look),
        None if "result" in look.hide else _outcome(view, voice, look),
    )


def _cue(view: View) -> Phrase | None:
    if not view.live:
        return None
    if view.turn is None:
        if not view.moves:
            return say("dobon-table.awaiting")
        return say("dobon-table.cue-call" if view.hit is None else "dobon-table.cue-counter")
    who = Seat(view.turn)
    if view.turn != view.seat or not view.moves:
        return say("table.turn", who=who)
    if not view.moves_that("play"):
        return _cue_with_no_play(view)
    if view.owed:
        return say("dobon-table.cue-owed", n=view.owed)
    if view.drew:
        return say("dobon-table.cue-drew")
    if all(SUIT[card] not in view.follow and NUMBER[card] != NUMBER[view.top] for card in view.hand):
        return say("dobon-table.cue-wild" if DRAW in view.moves else "dobon-table.cue-only-wild", who=who)
    key = "dobon-table.cue-play" if DRAW in view.moves else "dobon-tutor.cue-play"
    return say(key, who=who, suit=list(map(suit_called, view.follow)), rank=rank(view.top))


def _cue_with_no_play(view: View) -> Phrase:
    """Return the cue for a hand with nothing to play.

    A hand that can call is not told to draw; nor to call, since seeing the chance is the game.
    """
    if view.moves_that("dobon"):
        return say("table.turn", who=Seat(view.seat))
    if view.owed:
        return say("dobon-table.cue-pay", n=view.owed)
    if view.drew:
        return say("dobon-table.cue-pass")
    return say("dobon-table.cue-keep" if len(view.hand) == view.rules.fewest_kept else "dobon-table.cue-draw")


def _seat_parts(view: View, voice: Voice, look: Look) -> seats.SeatParts:
    def face_up(seat: int) -> Html:
        return tag("span", *(felt.card(card, look) for card in sorted(view.hands[seat] or ())))

    def note(seat: int) -> Html | None:
        was_skipped = any(event.skipped == seat for event in components.recent(view.history, look))
        return (
            voice.html("dobon-table.skip-note")
            if was_skipped and view.turn not in (None, seat) and "turn" not in look.hide
            else None
        )

    def score(seat: int) -> Html | None:
        if view.standings.points and "standings" not in look.hide:
            return voice.html("dobon-table.score", n=tag("b", view.standings.points[seat]))
        return standings.deal_size(view.standings, seat, voice) if shows_size else None

    shows_size = look.live is not None and "standings" not in look.hide
    return seats.SeatParts(
        back=pieces.BACK,
        order=seats_from(view.seat, view.players),
        score=score,
        note=note,
        face_up=face_up,
        worth=lambda seat: None if "total" in look.hide else tag("b", f"= {total(view.hands[seat] or ())}"),
        did=lambda seat: _did(view, voice, look, seat),
        moods={} if "result" in look.hide else _moods(view),
    )


def _did(view: View, voice: Voice, look: Look, seat: int) -> list[Html]:
    """Return the player's draws added up, and the latest cards that they laid."""
    events = [event for event in components.recent(view.history, look) if event.seat == seat]
    drawn, laid = sum(event.took for event in events), [card for event in events for card in event.laid]
    parts = [tag("span", voice.html("table.did-draw", n=drawn), class_="drew")] if drawn else []
    if len(laid) > _MOST_RECALLED:
        parts.append(tag("span", "…"))
    parts += [pieces.inline(card, voice) for card in laid[-_MOST_RECALLED:]]
    if events and events[-1].move.action == "pass":
        parts.append(tag("span", voice.html("dobon-table.pass-button")))
    return parts


def _moods(view: View) -> dict[int, Mood]:
    moods: dict[int, Mood] = {}
    if view.hit is not None:
        moods[view.hit] = "sad" if view.result else "surprised"
    if view.turn is None and view.by is not None and not view.sizes[view.by]:
        moods[view.by] = "happy"
    return moods


def _outcome(view: View, voice: Voice, look: Look) -> Html | None:
    with_standings = "standings" not in look.hide
    said = describe.outcome(view, with_standings and not look.live, with_places=False)
    if not said:
        return None
    if not view.result or not with_standings:
        picture = None
    elif view.over and look.live:
        said, picture = describe.who_won(view.result), standings.final_places(view, voice, look)
    elif view.standings.points and look.live:  # The seats show everyone's points.
        said, picture = (
            sentences(describe.who_won(view.result), *describe.size_changes(view.result, view.standings)),
            None,
        )
    elif not look.live:
        picture = standings.standings_grid(view.standings, voice)
    else:  # The ladder and the winner's panel say the rest.
        said, picture = describe.who_won(view.result), standings.ladder(view.standings, view.result, voice, look)
    return outcome.panel(voice, look, said=said, picture=picture, champions=view.champions)
