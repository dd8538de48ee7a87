"""Asks the editor's Python as its page does."""

import json
from functools import cache

from asobikata.games import all_games
from asobikata.learn.coach import finish
from asobikata_site.content.links import pages_of
from asobikata_site.course.lessons import our_originals
from asobikata_site.course.settings import our_course
from asobikata_site.editor import answer
from asobikata_site.phrases import in_kanji


@cache
def our_facts():
    course, steps = our_course(), {"": 0}
    for game in all_games():
        steps |= {f"{game.name}/{page}/": 0 for page in pages_of(game)}
        steps |= {f"{game.name}/learn/{slug}/": len(text.sections) for slug, text in our_originals(game.name).items()}
    return {"languages": course.languages, "rules": course.rules, "names": course.names, "steps": steps, "origin": ""}


def ask(op, game="fives", language="en", facts=None, **details):
    request = {"op": op, "game": game, "language": language, "facts": our_facts() | (facts or {}), **details}
    return json.loads(json.dumps(finish(answer(json.loads(json.dumps(request))))))


def started(source, game="fives", language="en", value="", **details):
    [texts] = ask("editor.start", game, language, source=source, value=value, **details)["drafts"]
    return texts


def checked(texts, game="fives", language="en", shown=None, **details):
    return ask("editor.check", game, language, texts=texts, shown=shown or next(iter(texts)), **details)


def refusal(reply):
    return in_kanji(reply["refused"])
