"""A review as markup: its findings, and the buttons for the one that is on the table."""

import json
from typing import NamedTuple

from asobikata.core.game import Move
from asobikata.core.phrase import Phrase, Seat, say, sentences
from asobikata.learn.coach import Choice
from asobikata.learn.plan import Plan
from asobikata.learn.review import Decision, Review
from asobikata.record import write
from asobikata.render.components import button, html_table
from asobikata.render.markup import Html, join, tag
from asobikata.words import Voice

from . import review_graph
from .review_work import Ranking, ReviewWork
from .states import ReviewPosition

_MOST_RANKED = 6


class Practice(NamedTuple):
    """What "Play on from here" carries over from the game, beside its record."""

    plan: Plan | None
    settings: str  # As sharing.py writes them.


def draw(work: ReviewWork, position: ReviewPosition | None, voice: Voice, practice: Practice) -> Html:
    """Return the review's panel. Nothing that is listed ever moves, since a finger may be on its way to it."""
    review, shown = work.review, position.finding if position else None
    findings = [_finding(work, at, at == shown, voice, practice) for at in range(len(review.findings))]
    lucks = [tag("li", tag("b", voice.html(place(each.decision))), " ", voice.html(each.says)) for each in review.lucks]
    if review.progress < 1:
        ending = tag("label", voice.html("review.looking"), tag("progress", value=f"{review.progress:.2f}"))
    else:
        verdict = tag("p", voice.html(_verdict(work)), class_="summing-up")
        ending = join([verdict, *(_accuracy(review, seat, voice) for seat in review.seats)])
    return join(
        [
            tag("h2", voice.html("play.review")),
            review_graph.draw(work, voice),
            tag("div", *findings),
            ending,
            join([tag("h3", voice.html("review.bad-luck")), tag("ul", *lucks, class_="lucks")]) if lucks else None,
        ]
    )


def place(decision: Decision) -> Phrase:
    return say("review.place", hand=decision.hand + 1, n=decision.turn + 1, who=Seat(decision.view.seat))


def _verdict(work: ReviewWork) -> Phrase:
    review = work.review
    play = say("play.reviewed" if review.findings else "play.no-slips")
    return sentences(play, say("review.only-luck") if review.lucks and not review.findings else None)


def _accuracy(review: Review, seat: int, voice: Voice) -> Html | None:
    if (percent := review.accuracy(seat)) is None:
        return None
    choices = review.choices[seat]
    figure = tag("b", voice.html("review.accuracy", n=percent), class_="pill")
    working = voice.html("review.good-choices", who=Seat(seat), good=choices - review.slips[seat], n=choices)
    return tag("p", figure, " ", working, class_="accuracy")


def _finding(work: ReviewWork, at: int, is_shown: bool, voice: Voice, practice: Practice) -> Html:
    """Return its entry in the list, which gives nothing away until the better move has been found, or asked for."""
    finding, choices = work.findings[at], work.answered.get(at)
    title = tag("span", tag("b", voice.html(place(finding.decision))), " ", tag("small", voice.html("review.find")))
    current = "step" if is_shown else None
    opener = button(
        tag("b", at + 1, class_="pill alert"), title, class_="line", data_op="moment", data_arg=at, aria_current=current
    )
    answer = _answer(work, at, choices, voice, practice) if choices else None
    return tag("section", opener, answer, class_="finding", id=f"finding-{at}")


def _answer(work: ReviewWork, at: int, choices: Ranking, voice: Voice, practice: Practice) -> Html:
    match = work.review.match
    (hand, turn, view, played, _), slip = work.findings[at]
    describe = match.game.describe()
    ranked = sorted(set(choices.values()), key=lambda each: (each.move != slip.better, each.cost, str(each.move)))

    def row(choice: Choice[Move]) -> list[object]:
        yours = tag("b", voice.html("review.yours")) if choice.move == played else None
        shows = f"{at} {match.game.write_move(choice.move)}"
        cost = f"−{choice.cost:.0f}" if choice.cost >= 0.5 else "0"
        margin = tag("small", f" ± {max(1, choice.margin):.0f}") if choice.margin else None
        return [
            button(voice.html(describe.move(choice.move, view)), " ", yours, data_op="compare", data_arg=shows),
            join([cost, margin]),
        ]

    rows = [row(choice) for number, choice in enumerate(ranked) if number < _MOST_RANKED or choice.move == played]
    record, planned = write(match.rewound(hand, turn)), json.dumps(practice.plan) if practice.plan else None
    onward = [
        tag("a", voice.html("review.lesson"), class_="button", data_lesson=slip.teaching.lesson),
        tag("a", voice.html("review.puzzles"), class_="button", data_theme=slip.teaching.theme),
        button(
            voice.html("play.try-again"),
            data_practise=record,
            data_seat=view.seat,
            data_plan=planned,
            data_settings=practice.settings,
        ),
    ]
    head = [voice.html("review.move"), voice.html("review.cost")]
    return join(
        [
            tag("p", voice.html(work.explain(at)), class_="better"),
            html_table(voice.html("review.ranking"), head, rows),
            tag("p", tag("small", voice.html("review.about-cost"))),
            tag("p", *onward, class_="row"),
        ]
    )


def cue(work: ReviewWork, position: ReviewPosition) -> Phrase:
    finding = work.findings[position.finding]
    describe, view, played = work.review.match.game.describe(), finding.decision.view, finding.decision.played
    if position.move is None:
        return say("review.ask", move=describe.move(played, view))
    is_own = position.move == played
    return say(
        "review.own-shown" if is_own else "review.other-shown",
        move=describe.move(position.move, view),
    )


def controls(work: ReviewWork, position: ReviewPosition, voice: Voice) -> Html:
    finding = work.findings[position.finding]

    def shows(label: str, move: Move) -> Html:
        written, is_drawn = work.review.match.game.write_move(move), move == position.move
        kind = "primary" if is_drawn else None
        return button(voice.html(label), data_op="compare", data_arg=f"{position.finding} {written}", class_=kind)

    leave = button(voice.html("review.leave"), data_op="back")
    if position.move is None:
        return tag(
            "div",
            leave,
            button(voice.html("review.show"), data_op="compare", data_arg=position.finding),
            class_="tools",
        )
    both = shows("review.yours", finding.decision.played), shows("review.better", finding.slip.better)
    return tag(
        "div", *both, button(voice.html("review.list"), data_op="review"), leave, class_="flow rewinder comparing"
    )
