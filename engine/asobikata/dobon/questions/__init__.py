"""What a lesson can ask about a position of Dobon."""

from . import choices, counting, moves
from .choices import what_fits, why_turn
from .moves import attempts, why_legal

QUESTIONS = {**moves.QUESTIONS, **counting.QUESTIONS, **choices.QUESTIONS}

__all__ = ["QUESTIONS", "attempts", "what_fits", "why_legal", "why_turn"]
