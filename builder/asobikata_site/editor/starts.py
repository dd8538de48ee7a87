"""The texts that a draft begins with: from a game, a position, one of our lessons, an example or a file."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from asobikata.core.errors import Illegal, Unreadable
from asobikata.core.phrase import Phrase, say, verbatim
from asobikata.core.text import normalise
from asobikata.games import SomeGame, SomeMatch, game_named
from asobikata.record import RecordError, read
from asobikata.words import Voice, seat_called_you
from asobikata.worker.links import unpack_text
from asobikata.worker.position.edited import EditedPosition
from asobikata.worker.session.moments import finished_hands

from ..content.file_names import slug_and_language
from ..content.teaching import known_before
from ..course.documents import language_of
from ..course.lessons import our_originals
from ..data import SITE
from ..drafting.markdown import draft
from ..drafting.moments import best_moment, task_at
from . import drafts
from .rewriting import rewritten

if TYPE_CHECKING:
    from .protocol import Begun, OpenFiles, StartLesson, Texts, Translate, Translation


def start(request: StartLesson) -> Begun:
    game, language, value = game_named(request["game"]), request["language"], request["value"]
    match request["source"]:
        case "example":
            return {"drafts": [_copy(request, SITE / "examples", game.name, {})]}
        case "copy":
            return {"drafts": [_copy(request, SITE / "lessons" / game.name, value, _taught_before(game.name, value))]}
        case "link":
            text = _from_game(game, read(unpack_text(value), from_site=True), request.get("seat"), language)
        case "saved-game":
            if not (finished := finished_hands(read(value, is_own=True))):
                raise Illegal("write.no-round-yet")
            text = _from_game(game, finished, request.get("seat"), language)
        case "position":
            text = _from_position(request, EditedPosition.unpacked(game, value))
        case "blank":
            text = _lesson(language, [(verbatim(Voice(language).text("write.first-step")), [])])
    return {"drafts": [{language: text}]}


def opened(request: OpenFiles) -> Begun:
    """Return a draft for each lesson or game. Files whose names differ only in their language are one lesson."""
    found: list[tuple[str, Texts]] = []
    for file in request["files"]:
        (slug, language), text = slug_and_language(file["name"]), file["text"]
        if not file["name"].lower().endswith(".md") and (match := _game_in(text)):
            text, language = _from_game(game_named(request["game"]), match, None, request["language"]), None
        language = language or language_of(text) or request["language"]
        if not (texts := next((texts for name, texts in found if name == slug and language not in texts), {})):
            found.append((slug, texts))
        texts[language] = text
    return {"drafts": [texts for _, texts in found]}


def translation(request: Translate) -> Translation:
    return {"text": rewritten(drafts.read(request["game"], request["texts"]).original, None)}


def _game_in(text: str) -> SomeMatch | None:
    """Return `None` for a lesson. Both have lines that begin with `##`, which in a record are comments."""
    try:
        return read(text)
    except RecordError:
        if "##" in normalise(text):
            return None
        raise


def _copy(request: StartLesson, folder: Path, name: str, settings: dict[str, str]) -> Texts:
    """Return the texts with the moves in the one that she reads, whichever has them in ours."""
    paths = sorted(folder.glob(f"{name}.*.md"))
    lesson = drafts.read(request["game"], {path.suffixes[0][1:]: path.read_text("utf-8") for path in paths})
    own = request["language"] if request["language"] in lesson.sources else drafts.language_with_moves(lesson)
    wanted = request["facts"]["languages"] if request.get("with_translations") else ()
    others = {
        code: rewritten(source, None) for code, source in lesson.sources.items() if code != own and code in wanted
    }
    return {own: rewritten(lesson.sources[own], lesson.original, settings), **others}


def _taught_before(game: str, slug: str) -> dict[str, str]:
    """A copy stands by itself, so it must name what our earlier lessons have taught."""
    ours = our_originals(game)
    known = known_before(ours, ours)[slug]
    ideas = [idea for idea in game_named(game).tutor().IDEAS if known and idea in known.taught]
    return {"teaches": ", ".join(filter(None, [*ideas, ours[slug].setting("teaches")]))} if ideas else {}


def _from_game(game: SomeGame, match: SomeMatch, seat: int | None, language: str) -> str:
    if match.game is not game:
        raise Unreadable("write.other-game", game=match.game.describe().NAME)
    if not match.hands:
        raise Illegal("draft.no-deal")
    return draft(
        match, seat if seat is not None and seat in match.seats else seat_called_you(match.players) or 0, language
    )


def _from_position(request: StartLesson, edited: EditedPosition) -> str:
    """It asks her question, or else the plainest; and then for the move that teaches most, if there is one."""
    if not (match := edited.match):
        raise Illegal("position.no-questions")
    questions = [request.get("question", ""), *edited.game.setup().QUESTIONS] if edited.draft.is_known(0) else []
    asked = next((words for words in questions if task_at(match, 0, words)), None)
    usual = edited.game.options.spelt_out(request["facts"]["rules"][edited.game.name])
    steps = [(say("write.look"), [*edited.lines(edited.names, usual), *([f"task: {asked}"] if asked else [])])]
    if asked and (moment := best_moment(match, 0)) and moment.task != asked:
        steps.append((moment.heading, [f"task: {moment.task}"]))
    return _lesson(request["language"], steps)


def _lesson(language: str, steps: list[tuple[Phrase, list[str]]]) -> str:
    words = Voice(language).as_authors_write
    lines = ["---", f"title: {Voice(language).text('write.new-title')}", "---"]
    for heading, block in steps:
        lines += ["", f"## {words(heading)}", "", "", *(["```play", *block, "```"] if block else [])]
    return "\n".join(lines) + "\n"
