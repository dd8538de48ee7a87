"""A review's graph: how each player stood, move by move, with a spot for each slip and each piece of bad luck."""

from itertools import accumulate, chain, cycle

from asobikata.learn.review import Decision
from asobikata.render.markup import Html, tag
from asobikata.words import Voice

from .review_work import ReviewWork

_WIDTH, _HEIGHT, _MARGIN = 320, 110, 9
_LINES = ("var(--accent)", None), ("var(--red)", "4 2"), ("var(--accent)", "4 2"), ("var(--red)", None)
_SPOTS = {"slip": "var(--scarlet)", "luck": "var(--coal)"}


def draw(work: ReviewWork, voice: Voice) -> Html:
    review, analysis = work.review, work.review.match.game.analysis()
    every = [analysis.PAR, *(level for hands in work.levels.values() for hand in hands for level in hand)]
    low, high = min(every) - 1, max(every) + 1
    starts = [0, *accumulate(len(hand) for hand in work.levels[review.seats[0]])]

    def x(moment: float) -> int:
        return round(_MARGIN + (_WIDTH - 2 * _MARGIN) * moment / max(1, starts[-1] - 1))

    def y(level: int) -> int:
        return round(_MARGIN + (_HEIGHT - 2 * _MARGIN) * (high - level) / (high - low))

    def spot(decision: Decision, sign: object, kind: str) -> Html:
        hand = decision.hand - review.hands[0]
        across, down = x(starts[hand] + decision.turn), y(work.levels[decision.view.seat][hand][decision.turn])
        label = tag("text", sign, y=4, font_size=11, font_weight=700, text_anchor="middle", fill="var(--white)")
        disc = tag("circle", r=8, fill=_SPOTS[kind])
        return tag("g", disc, label, transform=f"translate({across} {down})", class_=kind)

    lines = [
        tag(
            "polyline",
            points=" ".join(f"{x(at)},{y(level)}" for at, level in enumerate(chain(*hands))),
            stroke=colour,
            stroke_dasharray=dashes,
        )
        for hands, (colour, dashes) in zip(work.levels.values(), cycle(_LINES))
    ]
    rules = "".join(f"M{x(start - 0.5)} 0V{_HEIGHT}" for start in starts[1:-1])
    ends = [abs(hand[-1]) if analysis.PAR else hand[-1] for hand in work.levels[review.seats[0]]]
    picture = tag(
        "svg",
        tag("rect", width=_WIDTH, height=y(analysis.PAR), fill="var(--right)"),
        tag("path", d=f"{rules}M0 {y(analysis.PAR)}H{_WIDTH}", stroke="var(--edge)", stroke_dasharray="2 3"),
        tag("g", *lines, fill="none", stroke_width=2, stroke_linejoin="round"),
        *(spot(each.decision, "☂", "luck") for each in review.lucks),
        *(spot(each.decision, at, "slip") for at, each in enumerate(review.findings, 1)),
        viewBox=f"0 0 {_WIDTH} {_HEIGHT}",
        role="img",
        aria_label=voice.text("review.graph-spoken", levels=ends),
    )
    return tag("figure", picture, tag("figcaption", voice.html(analysis.GRAPH)), class_="graph")
