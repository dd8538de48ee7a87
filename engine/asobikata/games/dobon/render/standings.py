"""The standings as a grid, for the table, the diagrams and the helper."""

from asobikata.render.components import grid
from asobikata.render.markup import Html, tag
from asobikata.words import Voice

from ..rules.standings import Standings


def standings_grid(standings: Standings, voice: Voice, *, with_places: bool = True) -> Html:
    """A row for each player: in the order of their places, or of their seats if places are left out."""
    head = [voice.html("dobon-table.player"), voice.html("dobon-table.laps"), voice.html("dobon-table.deal-size")]
    rows: list[list[object]] = [
        [tag("bdi", voice.names[seat]), standings.laps[seat], size] for seat, size in enumerate(standings.deal_sizes)
    ]
    if with_places:
        places = standings.places
        head.append(voice.html("dobon-table.place"))
        rows = [[*rows[seat], places[seat]] for seat in sorted(range(len(places)), key=places.__getitem__)]
    return grid(voice.html("dobon-table.standings"), head, rows)
