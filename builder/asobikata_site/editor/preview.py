"""Checks a draft, and makes the parts of its page from the build's own templates."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from asobikata.games import game_named
from asobikata.learn.coach import Thinking
from asobikata.render.markup import Html

from ..content.lesson import Lesson
from ..content.messages import in_language
from ..content.replies_file import replies_file
from ..content.source import Source
from ..phrases import title
from ..templating import render, root_from
from . import drafts
from .rewriting import words_of

if TYPE_CHECKING:
    from .protocol import CheckedLesson, CheckLesson, LessonPage, LineFault, Place

_TEACHER = "easy"  # That of a course's first chapter.


def check(request: CheckLesson) -> Thinking[CheckedLesson]:
    shown, texts = request["shown"], request["texts"]
    lesson = yield from drafts.played(request["game"], texts, request["facts"], [shown])
    source, original = lesson.sources.get(shown, lesson.original), drafts.language_with_moves(lesson)
    own = {
        (fault.line or 1, fault.warning, fault.message): fault for fault in lesson.faults if fault.path == source.path
    }
    faults: list[LineFault] = [
        {"line": line, "message": in_language(message, request["language"]), "warning": warning}
        for line, warning, message in sorted(own)
    ]
    yield
    return {
        "title": drafts.title_of(lesson, request["language"]),
        "file_name": drafts.slug_for(lesson),
        "original": original,
        "faults": faults,
        "page": _page(lesson, shown) if lesson.texts[shown].steps else None,
        "is_sound": not any(fault.path in (source.path, lesson.original.path) for fault in drafts.errors(lesson)),
        "places": list(_places(lesson, source)),
        "blocks": [[section.block_line, section.block_end] for section in source.sections if section.block_line],
        "for_prose": [
            section.line + 1
            for section in source.sections
            if section.prose and not section.says and not any(text.strip() for _, text in section.prose)
        ],
        "original_steps": [words_of(section) for section in lesson.original.sections],
    }


def _page(lesson: Lesson, language: str) -> LessonPage:
    text, root = lesson.texts[language], root_from(lesson.page)
    context = {"game": game_named(lesson.game), "text": text, "teacher": _TEACHER, "next_stop": None}
    return {
        "title": title(text.title),
        "language": text.language,
        "steps": Html(render("lesson-steps.html", language, root, **context)),
        "contents": Html(render("lesson-contents.html", language, root, **context)),
        "replies": replies_file(text),
    }


def _places(lesson: Lesson, source: Source) -> Iterator[Place]:
    steps = zip(source.sections, lesson.original.sections, lesson.played, strict=False)
    for step, (section, model, played) in enumerate(steps, 1):
        yield {"line": section.line, "step": step, "view": 0}
        line_here = {there: here for (there, _), (here, _) in zip(model.says, section.says, strict=False)}
        tasks = (line.number for line in section.tasks)
        for view, shown in enumerate(played.shown):
            if shown.task and (line := next(tasks, None)):
                yield {"line": line, "step": step, "view": view}
            for at, beat in enumerate(played.beats.get(view, ())):
                if beat.line in line_here:
                    yield {"line": line_here[beat.line], "step": step, "view": view, "beat": at}
        if section.block_end and any(text.strip() and line > section.block_end for line, text in section.prose):
            yield {"line": section.block_end + 1, "step": step, "view": 0}
