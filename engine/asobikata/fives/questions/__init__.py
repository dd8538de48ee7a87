"""What a lesson can ask about a position of Fives."""

from ...questions import Question
from . import choices, counting, moves
from .choices import what_fits, why_legal, why_turn
from .moves import attempts

QUESTIONS: dict[str, Question] = {
    **moves.QUESTIONS,
    **counting.QUESTIONS,
    **choices.QUESTIONS,
    "score": lambda ask: counting.score_so_far(ask) if ask.words else moves.score(ask),
}

__all__ = ["QUESTIONS", "attempts", "what_fits", "why_legal", "why_turn"]
