"""For contributors: a page with every component in every state. Only `serve` has it, at `LANG/GAME/components/`."""

from asobikata.learn.questions import pose
from asobikata.learn.task_view import TaskView
from asobikata.record import read
from asobikata.render.components import LiveContext, Look
from asobikata.words import Voice

from .forms import form_for
from .site import Site


def add_components(site: Site) -> None:
    for name, game in site.games.items():
        match = read(game.miniatures().FIRST_MOVE)
        view, task = match.view(0), TaskView(match, 0, pose(match, 0, "play", False))
        for language in site.course.languages:
            voice = Voice.for_players(language, match.players)
            shown = {
                "task_board": task.board(voice),
                "open_board": TaskView(match, 0, open_hands=True).board(voice),
                "live_board": game.table().draw(view, voice, Look("move", live=LiveContext(("person", "easy")))),
                "diagrams": [draw(view, voice) for draw in game.diagrams().DIAGRAMS.values()],
            }
            form = form_for(game, site.course.rules[name], language)
            site.add_page("components.html", language, f"{name}/components/", game=game, **shown, **form)
