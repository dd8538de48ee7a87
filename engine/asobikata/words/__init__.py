"""All that the engine and the pages say. Each language has its wordings in `LANG.json` and its grammar in `LANG.py`."""

from .languages import LANGUAGES, grammar
from .voice import Voice, seat_called_you
from .wordings import add_wordings, wordings

__all__ = ["LANGUAGES", "Voice", "add_wordings", "grammar", "seat_called_you", "wordings"]
