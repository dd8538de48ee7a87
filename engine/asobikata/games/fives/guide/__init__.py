"""The guide to Fives at a real table."""

from asobikata.core.phrase import say
from asobikata.guide.steps import GameGuide, Question

from . import leading, questions, tiles

GUIDE = GameGuide(
    lead=leading.lead,
    questions={
        "play": Question(say("guide.ask-play"), questions.can_play),
        "ends": Question(say("fives-guide.ask-ends"), questions.count),
    },
    troubles=[
        Question(say("fives-guide.nothing-fits"), questions.no_tile),
        Question(say("guide.ask-turn"), questions.whose_turn),
    ],
    picture=tiles.UNKNOWN,
)
