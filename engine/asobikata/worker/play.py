"""The ops of a live game. A request names its `table`, since practice can be open on top of a game.

Every request brings fresh `chance` for shuffles. A reply of `{"lost": true}` asks the page to `resume` first.
"""

from collections.abc import Callable, Generator
from random import Random
from typing import Any

from .. import coach
from ..coach import Thinking
from ..errors import Refusal
from ..game import part
from ..match import Match
from ..phrase import Phrase, Seat, say, sentences
from ..scene import picture, telling
from ..words import Voice
from . import Json, links, screen, seating
from .sitting import Sitting

_sittings: dict[str, Sitting] = {}

Extra = Json | None  # What an op adds to the usual reply.


def _reply(sitting: Sitting, request: Json, rng: Random) -> Json:
    voice, match = _voice(sitting, request), sitting.match
    playing = sitting.cursor is None
    return {
        **screen.draw(sitting, voice),
        "log": screen.log(sitting, voice) if request.get("log") else None,
        "at": f"{len(match.hands)}/{len(match.events)}/{sitting.holder}/{sitting.cursor}",
        "delay": sitting.delay(rng),
        "can": {
            "undo": playing and sitting.last_own_move() is not None,
            "hint": playing and match.state.live and sitting.holder in sitting.people,
        },
        "saved": seating.save(sitting),
        "players": match.players,
        "over": match.state.over,
    }


def _voice(sitting: Sitting, request: Json) -> Voice:
    return Voice(request["language"], sitting.match.players)


def _opening(begin: Callable[[Json, Random], Sitting]) -> Callable[[Json], Json]:
    def op(request: Json) -> Json:
        rng = Random(request["chance"])
        sitting = _sittings[request["table"]] = begin(request, rng)
        return _reply(sitting, request, rng)

    return op


def _during(act: Callable[[Sitting, Json, Random], Extra | Thinking[Extra]]) -> Callable[[Json], Thinking[Json]]:
    def op(request: Json) -> Thinking[Json]:
        sitting, rng = _sittings.get(request["table"]), Random(request["chance"])
        if not sitting:
            return {"lost": True}
        sitting.seconds = max(sitting.seconds, request.get("seconds", 0))
        extra = act(sitting, request, rng)
        if isinstance(extra, Generator):
            extra = yield from extra
        return _reply(sitting, request, rng) | (extra or {})

    return op


def _says(sitting: Sitting, request: Json, phrase: Phrase, tone: str) -> Json:
    return {"says": _voice(sitting, request).html(phrase), "tone": tone}


def _move(sitting: Sitting, request: Json, rng: Random) -> Thinking[Extra]:
    match, seat = sitting.match, sitting.holder
    if seat not in sitting.people or seat is None or sitting.cursor is not None:
        return None
    try:
        move = match.game.read_move(match.state, seat, request["arg"])
        match.game.check(match.state, seat, move)
    except Refusal as refusal:
        return _says(sitting, request, refusal.phrase, "wrong")
    if sitting.computers_go_first(seat, move) and (yield from sitting.consult(rng, out_of_turn_only=True)):
        return _says(sitting, request, say("play.quicker", who=Seat(sitting.match.events[-1].seat)), "hint")
    sitting.play(seat, move, rng)
    return None


def _tick(sitting: Sitting, _request: Json, rng: Random) -> Thinking[Extra]:
    if sitting.delay(rng) is not None:
        yield from sitting.consult(rng)
    return None


def _hint(sitting: Sitting, request: Json, _rng: Random) -> Thinking[Extra]:
    match, seat = sitting.match, sitting.holder
    if seat is None:
        return None
    game = match.game
    move, reason = yield from coach.advise(game.name, match.view(seat), "expert", 0)
    marks = game.write_move(move).split() if move else []
    return _says(sitting, request, sentences(move and telling(game.name).move(move), reason), "hint") | {"marks": marks}


def _review(sitting: Sitting, request: Json, _rng: Random) -> Thinking[Extra]:
    if sitting.match.state.live:
        return None
    found: list[tuple[int, coach.Moment]] = []
    for seat in sitting.people:
        found += [(seat, moment) for moment in (yield from coach.review(sitting.match, seat, 0))]
    worst = sorted(found, key=lambda item: -item[1].slip.cost)[: coach.MOMENTS]
    return {"review": screen.review(sitting, _voice(sitting, request), sorted(worst, key=lambda item: item[1].turn))}


def _take(sitting: Sitting, request: Json, _rng: Random) -> None:
    if int(request["arg"]) in sitting.people:
        sitting.holder = int(request["arg"])


def _look(sitting: Sitting, request: Json, _rng: Random) -> None:
    sitting.cursor = seating.moment(request["arg"], sitting.match)


def _back(sitting: Sitting, _request: Json, _rng: Random) -> None:
    sitting.cursor = None


def _play_on(sitting: Sitting, _request: Json, _rng: Random) -> None:
    if sitting.guest:
        sitting.match = screen.at_moment(sitting.match, sitting.cursor or 0)
        sitting.guest, sitting.cursor, sitting.settings = False, None, sitting.settings._replace(learning=False)
        sitting.settle()


def _again(sitting: Sitting, request: Json, rng: Random) -> Json:
    """The same players and rules. The page saves it as another game."""
    old = sitting.match
    headers = dict(old.headers)
    if sitting.settings.minutes:
        headers.pop(part(old.game.name, "options").CLOCK_SETS, None)
    sitting.match, sitting.seconds = Match(old.game, old.players, headers), 0
    sitting.settings = sitting.settings._replace(seed=request["seed"])
    sitting.next_hand(rng)
    return {"fresh": True}


def _learning(sitting: Sitting, _request: Json, _rng: Random) -> None:
    sitting.settings = sitting.settings._replace(learning=not sitting.settings.learning)


def _link(sitting: Sitting, _request: Json, _rng: Random) -> Json:
    at = seating.moment(sitting.cursor, sitting.match)
    return {"link": f"record={links.pack(sitting.record)}&at={at}&seats={','.join(sitting.settings.seats)}"}


def _ready(request: Json) -> Json:
    """Python's first answer. It brings in what the first move will need."""
    picture(request["game"])
    return {}


OPS: dict[str, Callable[[Json], Any]] = {
    "ready": _ready,
    "new": _opening(seating.new),
    "practise": _opening(seating.practice),
    "resume": _opening(lambda request, _: seating.resume(request)),
    "visit": _opening(lambda request, _: seating.visit(request)),
    "show": _during(lambda *_: None),
    "move": _during(_move),
    "tick": _during(_tick),
    "go-on": _during(lambda sitting, *_: sitting.go_on()),
    "take": _during(_take),
    "undo": _during(lambda sitting, *_: sitting.undo()),
    "hint": _during(_hint),
    "next-hand": _during(lambda sitting, _, rng: sitting.next_hand(rng)),
    "again": _during(_again),
    "review": _during(_review),
    "learning": _during(_learning),
    "look": _during(_look),
    "back": _during(_back),
    "play-on": _during(_play_on),
    "link": _during(_link),
}
