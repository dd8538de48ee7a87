"""Fills in the templates, for the build and for the editor in a browser alike."""

from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from asobikata.games import game_named
from asobikata.render import faces
from asobikata.render.markup import Html, plain, tag
from asobikata.render.options import option, options
from asobikata.render.stamp import stamp
from asobikata.words import Voice
from asobikata.worker.session.settings import PACES, SEAT_KINDS

from .data import TEMPLATES
from .phrases import in_kana, in_kanji, title


def render(template: str, language: str, root: str, **context: object) -> str:
    """`root` leads from the page to the site's root."""
    voice = Voice(language)
    known = {"language": language, "root": root, "game": None, "stamp": stamp(language)}
    words = {"voice": voice, "t": voice.html, "label": voice.text}
    return _environment().get_template(template).render({**known, **words, **context})


def root_from(page: str) -> str:
    """`page` is the path under the language, such as `GAME/play/`."""
    return "../" * (page.count("/") + 1)


@cache
def _sprite(game: str) -> Html:
    return game_named(game).piece_art().sprite()


@cache
def _environment() -> Environment:
    templates = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    templates.filters |= {"ruby": title, "plain": plain, "in_kana": in_kana, "in_kanji": in_kanji}
    templates.globals |= {"sprite": _sprite, "voice_of": Voice, "faces": faces, "paces": PACES, "kinds": SEAT_KINDS}
    templates.globals |= {"option": option, "option_row": options, "tag": tag}
    return templates
