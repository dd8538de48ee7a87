"""The guide to Dobon at a real table."""

from asobikata.core.phrase import say
from asobikata.guide.steps import GameGuide, Question

from . import cards, leading, questions

GUIDE = GameGuide(
    lead=leading.lead,
    questions={
        "play": Question(say("guide.ask-play"), questions.can_play),
        "call": Question(say("dobon-guide.ask-call"), questions.can_call),
    },
    troubles=[
        Question(say("dobon-guide.ask-draw"), questions.no_card),
        Question(say("guide.ask-turn"), questions.whose_turn),
        Question(say("dobon-guide.ask-stock"), leading.tell_of_no_stock),
        Question(say("dobon-guide.ask-both"), questions.two_calls),
    ],
    picture=cards.UNKNOWN,
)
