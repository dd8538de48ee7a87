"""What the forms for a new game and a new sheet need to know before Python has loaded."""

import json
from itertools import product

from asobikata.core.options import Options


def usual_values(options: Options, players: range) -> str:
    """For each choice of rules and number of players, what the empty fields stand for. fields.js reads it."""
    menus = {header: option.choices for header, option in options.HEADERS.items() if option.choices}
    choices = [dict(zip(menus, values, strict=True)) for values in product(*menus.values())]
    cases = [
        {
            "when": chosen,
            "players": count,
            "values": options.usual(chosen, count),
            "rulesChooseFirst": options.rules_choose_first(chosen),
        }
        for chosen, count in product(choices, players)
    ]
    return json.dumps(cases, separators=(",", ":"))
