"""The pages that keep score at a real table."""

from asobikata.game import part
from asobikata.scoresheet import LONGEST_NAME, keeper

from .website import Site

_CARRIED_OVER = ("scores", "deal-sizes", "laps")
_PLAY_ONLY = ("twos",)  # It changes how a hand is played, and nothing that is written down after it.


def add_table_helpers(site: Site) -> None:
    for game in site.content.lessons:
        options = part(game, "options")
        asked = [option for option in options.OPTIONS if option.header not in _PLAY_ONLY]
        form = {
            "agreed": [option for option in asked if option.header not in _CARRIED_OVER],
            "carried": [option for option in asked if option.header in _CARRIED_OVER],
            "defaults": site.course.rules[game],
            "timed": bool(options.CLOCK_SETS),
            "players": options.PLAYERS,
            "most_players": keeper(game).MOST_PLAYERS,
            "longest_name": LONGEST_NAME,
        }
        for language in site.course.languages:
            site.add_page("table-helper.html", language, f"{game}/table/", game=game, **form)
