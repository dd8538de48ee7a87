"""The pages that keep score at a real table."""

from asobikata.helper.sheet import LONGEST_NAME

from .forms import form_for
from .site import Site


def add_helpers(site: Site) -> None:
    for name, game in site.games.items():
        if not game.has("helper"):
            continue
        for language in site.course.languages:
            site.add_page(
                "helper.html",
                language,
                f"{name}/table/",
                game=game,
                longest_name=LONGEST_NAME,
                **form_for(game, site.course.rules[name], language),
            )
