"""Reads an author's text file."""

from pathlib import Path

from asobikata.core.errors import Refusal
from asobikata.record import MAX_BYTES
from asobikata.record.decoding import decode
from asobikata.render.markup import with_boundaries

from ..content.faults import Fault, in_words
from ..data import SITE


def read_text(path: Path, faults: list[Fault]) -> str | None:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        if len(data) <= MAX_BYTES:
            return with_boundaries(decode(data)) if path.is_relative_to(SITE) else decode(data)
        reason = "This file is larger than the limit of 1 MB. Split it into smaller ones."
    except OSError as error:
        reason = f"This file cannot be read: {error.strerror}."
    except Refusal as refusal:
        reason = in_words(refusal)
    faults.append(Fault(path, None, reason))
    return None
