"""What a lesson can ask about a position of Dobon."""

from . import choices, counting, moves, risks, standings
from .explanations import LEGAL_IDEA, how_many, what_fits, why_legal, why_turn

QUESTIONS = moves.QUESTIONS | risks.QUESTIONS | counting.QUESTIONS | standings.QUESTIONS | choices.QUESTIONS

__all__ = ["LEGAL_IDEA", "QUESTIONS", "how_many", "what_fits", "why_legal", "why_turn"]
