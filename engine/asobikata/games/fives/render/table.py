"""A view of Fives as markup."""

from asobikata.render import components
from asobikata.render.components import Look
from asobikata.render.markup import Html, join, tag
from asobikata.render.summary import summary
from asobikata.words import Voice

from .. import describe
from ..rules.pieces import pips
from ..view import View
from . import controls, felt, pieces
from .happenings import happening as happening

PARTS = frozenset({"hand", "news", "result", "scores", "stock", "sum", "turn"})


def draw(view: View, voice: Voice, look: Look) -> Html:
    return components.frame(
        "fives",
        summary(view, voice, look, describe),
        _seats(view, voice, look),
        _open_hands(view, voice, look),
        _felt(view, voice, look),
        controls.hand(view, voice, look),
        controls.panels(view, voice, look) if look.mode == "move" else None,
        None if "result" in look.hide else _outcome(view, voice),
    )


def selections(_view: View) -> dict[str, str]:
    """There are none: every move of Fives has a button of its own."""
    return {}


def _seats(view: View, voice: Voice, look: Look) -> Html:
    def score(points: int) -> Html | None:
        return None if "scores" in look.hide else tag("b", voice.html("fives-table.points", n=points))

    stock = join([tag("span", voice.html("fives-table.stock"), class_="name"), tag("span", view.stock, class_="facts")])
    return components.seats(
        view,
        voice,
        look,
        counted=describe.pieces,
        notes=list(map(score, view.scores)),
        stock=None if "stock" in look.hide else stock,
    )


def _open_hands(view: View, voice: Voice, look: Look) -> Html:
    def pips_left(seat: int) -> Html | None:
        if view.live or "result" in look.hide:
            return None
        return tag("b", voice.html("fives-table.pips", n=pips(view.hands[seat] or ())))

    return components.open_hands(view, voice, view.hands, pieces.draw_with_key, pips_left)


def _felt(view: View, voice: Voice, look: Look) -> Html:
    news = components.news(view.history, look, describe.event)
    just_laid = bool(view.history) and view.history[-1].move.action == "play"
    return tag(
        "div",
        tag("p", voice.html(news) if news else None, class_="news"),
        felt.laid_tiles(view.rules.preset, view.laid, look, live=view.live, just_laid=just_laid),
        None if "sum" in look.hide else felt.sum_line(view.tips, voice, with_strip="scores" not in look.hide),
        class_="felt",
        aria_hidden="true",
    )


def _outcome(view: View, voice: Voice) -> Html | None:
    said = describe.outcome(view)
    return felt.outcome(voice.html(said), view.rules.preset, view.result) if said else None
