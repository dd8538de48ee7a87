"""The standings as a grid, as a ladder, and as the final places."""

from asobikata.render.components import Look
from asobikata.render.markup import Html, join, tag
from asobikata.render.seats import face_of
from asobikata.words import Voice

from .. import describe
from ..rules.play import Result
from ..rules.standings import DEAL_SIZES, Standings
from ..view import View


def standings_grid(standings: Standings, voice: Voice, *, with_places: bool = True) -> Html:
    """Return a row for each player: in the order of their places, or of their seats if places are left out.

    Each row has its `data-seat`, by which a beat lights it.
    """
    columns = {"dobon-table.laps": standings.laps, "dobon-table.deal-size": standings.deal_sizes}
    if standings.points:
        columns = {"dobon-table.points": standings.points}
    seats = list(range(len(standings.laps)))
    if with_places:
        columns["dobon-table.place"] = standings.places
        seats.sort(key=standings.places.__getitem__)

    def row(seat: int) -> Html:
        name = tag("th", tag("bdi", voice.names[seat]), scope="row")
        return tag("tr", name, *(tag("td", column[seat]) for column in columns.values()), data_seat=seat)

    head = tag("tr", *(tag("th", voice.html(key), scope="col") for key in ("dobon-table.player", *columns)))
    caption = tag("caption", voice.html("dobon-table.standings"))
    return tag("table", caption, tag("thead", head), tag("tbody", *map(row, seats)))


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
