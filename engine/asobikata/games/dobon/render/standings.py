"""The standings as a grid, as a ladder, and as the final places."""

from asobikata.render.components import Look, html_table
from asobikata.render.markup import Html, join, tag
from asobikata.render.seats import face_of
from asobikata.words import Voice

from .. import describe
from ..rules.play import Result
from ..rules.standings import DEAL_SIZES, Standings
from ..view import View


def standings_grid(standings: Standings, voice: Voice, *, with_places: bool = True) -> Html:
    """Return a row for each player: in the order of their places, or of their seats if places are left out."""
    head = [voice.html("dobon-table.player"), voice.html("dobon-table.laps"), voice.html("dobon-table.deal-size")]
    rows: list[list[object]] = [
        [tag("bdi", voice.names[seat]), standings.laps[seat], size] for seat, size in enumerate(standings.deal_sizes)
    ]
    if standings.points:
        head[1:] = [voice.html("dobon-table.points")]
        rows = [[row[0], points] for row, points in zip(rows, standings.points, strict=True)]
    if with_places:
        places = standings.places
        head.append(voice.html("dobon-table.place"))
        rows = [[*rows[seat], places[seat]] for seat in sorted(range(len(places)), key=places.__getitem__)]
    return html_table(voice.html("dobon-table.standings"), head, rows)


def final_places(view: View, voice: Voice, look: Look) -> Html:
    """Return every player's place at the end of a match, with the score that earned it."""
    places = view.standings.places

    def row(seat: int) -> Html:
        place, name = tag("b", voice.html(describe.nth(places[seat]))), tag("bdi", voice.names[seat])
        score = tag("small", voice.html(describe.score(view, seat)))
        return tag("li", place, " ", face_of(voice, look, seat), name, " ", score)

    rows = map(row, sorted(range(view.players), key=places.__getitem__))
    return tag("ul", *rows, class_="final-places", aria_label=voice.text("dobon-table.standings"))


def deal_size(standings: Standings, seat: int, voice: Voice) -> Html:
    """Return how a player stands on the ladder, in few enough words for a seat."""
    size = tag("span", voice.html("dobon-table.dealt", n=tag("strong", standings.deal_sizes[seat])))
    laps = standings.laps[seat]
    return join([size, " ", tag("span", voice.html("dobon-table.seat-laps", n=laps)) if laps else None])


def ladder(standings: Standings, result: Result, voice: Voice, look: Look) -> Html:
    """Return the deal sizes in a row, with each player standing on theirs. `data-from` is where one stood before."""

    def player(seat: int) -> Html:
        was = result.before.deal_sizes[seat]
        moved_from = was if was != standings.deal_sizes[seat] else None
        return tag("span", face_of(voice, look, seat), _laps(standings, seat), data_seat=seat, data_from=moved_from)

    def rung(size: int) -> Html:
        players = [player(seat) for seat, own in enumerate(standings.deal_sizes) if own == size]
        return tag("div", tag("div", *players), tag("b", size), data_rung=size)

    caption = tag("small", voice.html("dobon-table.next-deal"))
    return tag("div", caption, *map(rung, DEAL_SIZES), class_="climb", aria_hidden="true")


def _laps(standings: Standings, seat: int) -> Html | None:
    return tag("small", f"↻{standings.laps[seat]}", class_="pill alert laps") if standings.laps[seat] else None
