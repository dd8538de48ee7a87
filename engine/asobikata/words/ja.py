"""How Japanese puts words together. Its words do not change with number or person."""

from collections.abc import Sequence

from asobikata.render.markup import BOUNDARY

YOU = "あなた"
STAMP = "flower"
BETWEEN_SENTENCES = ""
BETWEEN_PHRASES = BOUNDARY

_CONJUNCTIONS = {"and": "と", "or": "か"}


def listing(items: Sequence[str], conjunction: str | None) -> str:
    """`a、b、c`; or `aとbとc` when the conjunction is "and" or "or"."""
    return (_CONJUNCTIONS[conjunction] if conjunction else "、").join(items)


def form_for_number(forms: Sequence[str], number: str) -> str:
    """A few counters have a reading of their own for one: `{n:人《ひとり》|人《にん》}`."""
    one, other = forms
    return one if number == "1" else other


def form_for_player(forms: Sequence[str], is_you: bool) -> str:
    """A name can take a title that "you" does not: `{who:さん|}`."""
    named, you = forms
    return you if is_you else named


def you_after(text: str) -> str:
    return YOU
