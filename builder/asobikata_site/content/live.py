"""The live games that a lesson offers: free play from a position, and a coached game."""

import re
from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from asobikata.core.match import MatchOf
from asobikata.core.options import Headers, Ideas, untaught_in
from asobikata.core.phrase import Seat
from asobikata.core.text import normalise
from asobikata.learn.coach import Level
from asobikata.learn.parts import Teachable
from asobikata.learn.plan import Challenge, Coaching, Plan, coach_of
from asobikata.record import RecordError, read, write
from asobikata.render.components import PlayerKind
from asobikata.render.faces import face
from asobikata.render.markup import Html, tag
from asobikata.render.people import face_at
from asobikata.words import Voice

from .faults import Mistake, will_not_do

_ANIMALS: Mapping[str, Level] = {"rabbit": "easy", "tanuki": "normal", "owl": "expert"}
_COACHING: Mapping[str, Coaching] = {"moves": "moves", "tips": "tips"}


class Offer(NamedTuple):
    match: MatchOf[Teachable]  # With only what has been taught. A coached game's may have no deal yet.
    seat: int
    plan: Plan | None  # `None` for free play with all the rules.


def read_challenge(words: str) -> Challenge:
    """Return the coached game in words such as `game tanuki tips`. Either of the last two may be left out."""
    challenge: Challenge = {"against": "easy", "coaching": "moves", "aims": []}
    for word in re.findall("[^ ,、]+", normalise(words))[1:]:
        if word in _ANIMALS:
            challenge["against"] = _ANIMALS[word]
        elif word in _COACHING:
            challenge["coaching"] = _COACHING[word]
        else:
            raise Mistake("{words}", words=will_not_do(word, "task: game", [*_ANIMALS, *_COACHING]))
    return challenge


def free_play(match: MatchOf[Teachable], seat: int, course: Headers, untaught: Ideas) -> Offer | None:
    """Return free play from here, or `None` where the game could not go on without something untaught."""
    cut = _cut_down(match, seat, course, untaught) if match.state.live else None
    if not cut or not cut.state.live:
        return None
    left_out = sorted(untaught_in(cut.headers))
    return Offer(cut, seat, {"untaught": left_out} if left_out else None)


def coached_game(match: MatchOf[Teachable], seat: int, course: Headers, untaught: Ideas, challenge: Challenge) -> Offer:
    if missing := sorted(untaught & match.game.tutor().NEEDED):
        raise Mistake(
            "A game needs “{idea}” to be taught first. Add it to “teaches:”, here or earlier.", idea=missing[0]
        )
    if match.hands and not match.state.live:
        raise Mistake("This hand is over. To deal a new one for the game, begin the block with a “players:” line.")
    cut = _cut_down(match, seat, course, untaught)
    if not cut or (cut.hands and not cut.state.live):
        ideas = ", ".join(sorted(untaught))
        raise Mistake(
            "No game can begin here without one of these ideas, which are not taught yet: {ideas}.", ideas=ideas
        )
    return Offer(cut, seat, {"untaught": sorted(untaught_in(cut.headers)), "game": challenge})


def _cut_down(match: MatchOf[Teachable], seat: int, course: Headers, untaught: Ideas) -> MatchOf[Teachable] | None:
    """Return the same moves under the rules being taught, if they lead to the same table."""
    tutor = match.game.tutor()
    if untaught & tutor.NEEDED:
        return None
    if not untaught:
        return match
    restated = match.copy()
    restated.headers = dict(tutor.cut_down(match.headers, course, untaught))
    try:
        cut = read(write(restated), untaught_in(restated.headers))
    except RecordError:
        return None
    is_same = cut.state.turn == match.state.turn and tutor.middle(cut.view(seat)) == tutor.middle(match.view(seat))
    return cut if is_same else None


def invitation(offer: Offer, challenge: Challenge, voice: Voice) -> Html:
    """Return what stands in a lesson for a coached game: who plays, the goal, and the coach."""
    match = offer.match.copy()
    if not match.hands:
        match.deal_shuffled(Random(0))
    rivals = [Seat(seat) for seat in match.seats if seat != offer.seat]
    kinds: list[PlayerKind] = ["person" if seat == offer.seat else challenge["against"] for seat in match.seats]
    own, *others = [face_at(seat, voice, kinds, "happy") for seat in (offer.seat, *rivals)]
    players = tag("div", own, tag("b", "VS"), *others, class_="with-picture versus", aria_hidden="true")
    goal = tag("strong", voice.html(match.game.describe().goal(match.view(offer.seat))), class_="aim")
    says = tag("p", voice.html("tutor.will-help"), class_="speech")
    coach = tag("div", face(coach_of(challenge)), says, class_="speaker")
    return tag("div", players, tag("p", voice.html("tutor.against", who=rivals)), goal, coach, class_="challenge felt")
