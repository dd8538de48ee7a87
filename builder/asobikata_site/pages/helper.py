"""The pages that keep score at a real table."""

from asobikata.helper.sheet import LONGEST_NAME

from .forms import usual_values
from .site import Site


def add_helpers(site: Site) -> None:
    for name, game in site.games.items():
        for language in site.course.languages:
            site.add_page(
                "helper.html",
                language,
                f"{name}/table/",
                game=game,
                defaults=site.course.rules[name],
                usual=usual_values(game.options, game.options.HELPER_PLAYERS),
                longest_name=LONGEST_NAME,
            )
