"""The rules of the games. Only the names in `__all__` are public: every submodule is internal."""

from .record import RecordError
from .record.report import replay

__all__ = ["RecordError", "replay"]
