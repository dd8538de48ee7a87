"""What the forms for a new game and a new sheet need to know before Python has loaded."""

import json
from collections.abc import Mapping

from asobikata.core.options import Options, rules_of
from asobikata.core.phrase import say
from asobikata.games import SomeGame
from asobikata.learn.house import Start
from asobikata.record import read
from asobikata.words import Voice
from asobikata.worker.our_rules.agreement import Agreement
from asobikata.worker.our_rules.pictures import emblem, questions


def form_for(game: SomeGame, course_rules: Mapping[str, str], language: str) -> dict[str, object]:
    """Return what a page's template needs for the chooser of rules, and for the form round it."""
    starts = starting_points(game, course_rules)
    return {
        "usual_players": starts[0].players,
        "usual": _usual_values(game.options),
        "starts": [(start, emblem(game, start.picture, start.badge)) for start in starts],
        "needs": _players_needed(game.options),
        "questions": questions(Agreement(game, starts[0].players, starts[0].options), Voice(language)),
    }


def starting_points(game: SomeGame, course_rules: Mapping[str, str]) -> list[Start]:
    """Return the course's rules, and then the other well-known ones, each with all its options spelt out."""
    options = game.options
    counts = sorted(options.PLAYERS, key=lambda count: abs(count - options.USUAL_PLAYERS))
    players = next(count for count in counts if not list(options.clashes(course_rules, count)))
    miniatures = game.miniatures()
    picture = miniatures.emblem_for(read(miniatures.FIRST_MOVE).view(0))
    starts = [Start(say("our-rules.course"), players, course_rules, picture), *game.house().STARTS]
    return [start._replace(options=rules_of(options, start.options)) for start in starts]


def _players_needed(options: Options) -> str:
    """Return, as JSON, each header and value that the smallest table cannot play, with the fewest players who can."""
    needs = []
    for header, option in options.HEADERS.items():
        for value in filter(None, option.choices):
            fewest = next(
                count
                for count in options.PLAYERS
                if not any("players" in clash.headers for clash in options.clashes({header: value}, count))
            )
            if fewest > options.PLAYERS[0]:
                needs.append([header, value, fewest])
    return json.dumps(needs, separators=(",", ":"))


def _usual_values(options: Options) -> str:
    """Return what the empty fields stand for, by the number of players and the value of the one header that matters."""
    cases = [
        {
            "when": chosen,
            "players": count,
            "values": options.usual(chosen, count),
            "rulesChooseFirst": options.rules_choose_first(chosen),
        }
        for chosen in ({options.USUAL_BY: value} for value in options.HEADERS[options.USUAL_BY].choices)
        for count in options.PLAYERS
    ]
    return json.dumps(cases, separators=(",", ":"))
