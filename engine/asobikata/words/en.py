"""How English puts words together."""

from collections.abc import Sequence

STAMP = "star"  # The mark of good work: see render/stamp.py.
YOU = "You"
BETWEEN_SENTENCES = " "
BETWEEN_PHRASES = ""  # For a language with no spaces, and more than one way to be written.


def listing(items: Sequence[str], conjunction: str | None) -> str:
    """`a, b, c`; or `a, b and c` when the conjunction is "and" or "or"."""
    if not conjunction or len(items) < 2:
        return ", ".join(items)
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}"


def form_for_number(forms: Sequence[str], number: str) -> str:
    """`{n:tile|tiles}`"""
    one, other = forms
    return one if number in ("1", "-1") else other


def form_for_player(forms: Sequence[str], is_you: bool) -> str:
    """`{who:has|have}`"""
    named, you = forms
    return you if is_you else named


def you_after(text: str) -> str:
    """The word for the reader, with a capital only where it begins a sentence."""
    begins_sentence = not text or text.endswith((". ", "! ", "? "))
    return YOU if begins_sentence else "you"
