"""Drafts as they leave the editor: one for pupils, or all as a course. Only those with no error do."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import count
from typing import TYPE_CHECKING
from urllib.parse import unquote

from asobikata.core.errors import Illegal, Unreadable
from asobikata.core.phrase import say
from asobikata.core.text import normalise
from asobikata.learn.coach import Thinking
from asobikata.words import LANGUAGES, Voice

from ..content.lesson import Lesson
from ..content.links import Link
from ..course.folder import SETTINGS
from ..course.settings import our_course
from ..course.starter import WORKFLOW, starter
from . import drafts
from .rewriting import rewritten

if TYPE_CHECKING:
    from .protocol import CourseFiles, Facts, GiveLesson, Given, MakeCourse

_REPOSITORY = re.compile(r"(?:git\+)?(?:https://)?((?:[a-z0-9-]+\.)+[a-z]{2,}/[\w.-]+/[\w.@-]+)/?", re.ASCII)


def for_pupils(request: GiveLesson) -> Thinking[Given]:
    """Return the texts without their comments, which she may have written for herself alone."""
    lesson = yield from drafts.played(request["game"], request["texts"], request["facts"], request["texts"])
    for fault in drafts.errors(lesson):
        raise Illegal("write.mend-to-give", text=fault.path.name, n=fault.line or 1)
    return {
        "lesson": {
            language: {
                "title": drafts.title_of(lesson, language),
                "text": rewritten(source, source if source is lesson.original else None),
            }
            for language, source in lesson.sources.items()
        }
    }


def as_a_course(request: MakeCourse) -> Thinking[CourseFiles]:
    facts, ours = request["facts"], our_course().lessons
    files = starter(facts["origin"] or _address(request["address"]))
    files = {name: text for name, text in files.items() if not name.startswith("lessons/")}
    # A link to a lesson that only this site has would lead nowhere in hers.
    facts = {**facts, "steps": {page: steps for page, steps in facts["steps"].items() if _is_in_any_course(page)}}
    listed: dict[str, list[str]] = {}
    lessons, left_out = [], []
    for draft in request["drafts"]:
        game, texts = draft["game"], draft["texts"]
        lesson = yield from drafts.played(game, texts, facts, texts)
        if drafts.errors(lesson):
            left_out.append(drafts.title_of(lesson, request["language"]))
            continue
        taken, name = {"all", *ours[game], *listed.setdefault(game, [])}, drafts.slug_for(lesson)
        slug = next(slug for n in count(1) if (slug := f"{name}-{n}" if n > 1 else name) not in taken)
        listed[game].append(slug)
        lessons.append(lesson)
        files |= {f"lessons/{game}/{slug}.{language}.md": text for language, text in texts.items()}
    if not lessons:
        raise Illegal("write.none-to-publish")
    if request["with_ours"]:
        listed = {game: [*slugs, "all"] for game, slugs in listed.items()}
    for game, slugs in (linked for lesson in lessons for linked in _linked(lesson)):
        listed.setdefault(game, []).extend(slugs)
    files[SETTINGS] = "\n".join([*_settings(request, lessons, listed), ""])
    return {"files": files, "workflow": files[WORKFLOW], "left_out": left_out}


def _address(typed: str) -> str:
    if not typed.strip():
        return ""
    if not (found := _REPOSITORY.fullmatch(normalise(typed))):
        raise Unreadable("write.bad-address")
    return f"git+https://{found[1]}"


def _is_in_any_course(page: str) -> bool:
    game, _, slug = page.rstrip("/").partition("/learn/")
    return not slug or slug in our_course().lessons[game]


def _linked(lesson: Lesson) -> Iterator[tuple[str, list[str]]]:
    """Yield the game of each page that it links to, with that page if it is one of our lessons."""
    for link in lesson.links.values():
        found = re.match(r"(?:\.\./)+(\w+)/(?:learn/([^/]+)/)?", link.address) if isinstance(link, Link) else None
        if found and found[1] in our_course().lessons:
            yield found[1], [unquote(found[2])] if found[2] else []


def _settings(request: MakeCourse, lessons: list[Lesson], listed: dict[str, list[str]]) -> Iterator[str]:
    """Yield the lines of its `course.txt`, with this site's rules and names, under which she has seen her lessons."""
    facts: Facts = request["facts"]
    languages = [code for code in LANGUAGES if any(code in lesson.sources for lesson in lessons)]
    unnamed = Voice(request["language"]).as_authors_write(say("write.my-course"))
    yield f"title: {' '.join(request['title'].split()) or unnamed}"
    yield f"languages: {', '.join(languages)}"
    for game, slugs in listed.items():
        yield f"{game}: {', '.join(dict.fromkeys(slugs))}".rstrip()
        yield from (f"{game} {header}: {value}" for header, value in facts["rules"][game].items())
    for language, names in facts["names"].items():
        if names and names != our_course().names.get(language):
            yield f"names {language}".rstrip() + ": " + ", ".join(f"{name} = {shown}" for name, shown in names.items())
