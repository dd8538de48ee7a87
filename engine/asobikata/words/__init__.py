"""All the words of the engine and the pages: a folder for each language, with its grammar and a module a topic."""

from .languages import LANGUAGES, catalogue, grammar
from .voice import Voice, seat_called_you

__all__ = ["LANGUAGES", "Voice", "catalogue", "grammar", "seat_called_you"]
