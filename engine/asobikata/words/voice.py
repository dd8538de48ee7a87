"""Turns a phrase into HTML or plain text. README.md gives the syntax of a wording."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from asobikata.core.phrase import Phrase, Seat, Sentences
from asobikata.render.markup import BOUNDARY, Html, escape, kana, plain, ruby, tag, with_boundaries

from .languages import LANGUAGES, grammar
from .wordings import wordings

GAP = re.compile(r"\{(\w+)(?::([^}]*))?\}")


class _Medium(NamedTuple):
    """How our own wording, and a detail that fills a gap in it, are written out."""

    wording: Callable[[str], str]
    detail: Callable[[object], str]


_HTML = _Medium(wording=ruby, detail=escape)
_TEXT = _Medium(wording=plain, detail=str)
_KANA = _Medium(wording=kana, detail=str)
_SOURCE = _Medium(wording=lambda wording: wording.replace(BOUNDARY, " "), detail=str)


@lru_cache(maxsize=2048)
def _split(wording: str, medium: _Medium) -> tuple[str, list[tuple[str, str | None, str]]]:
    """The text before the first gap; then each gap's name, its choice if it has one, and the text after it."""
    opening, *rest = GAP.split(medium.wording(with_boundaries(wording)))
    return opening, list(zip(rest[::3], rest[1::3], rest[2::3], strict=True))


def seat_called_you(names: Sequence[str], languages: Sequence[str] = LANGUAGES) -> int | None:
    """The seat that a record addresses as "you". A record has only names, and may be from any of the languages."""
    words_for_you = [grammar(language).YOU for language in languages]
    return next((seat for seat, name in enumerate(names) if name in words_for_you), None)


class Voice:
    """Words phrases in one language, for one group of players. Details never become markup or readings."""

    def __init__(self, language: str, names: Sequence[str] = (), you: int | None = None) -> None:
        """`you` is the reader's seat, which is called "you" whatever its name."""
        self.language = language
        self.you = you
        self._grammar = grammar(language)
        self.has_readings = bool(self._grammar.BETWEEN_PHRASES)
        self.names = [self._grammar.YOU if seat == you else name for seat, name in enumerate(names)]
        self.chosen_faces: Mapping[str, str] = {}  # By name, for the players who are learners on this device.

    @classmethod
    def for_players(cls, language: str, names: Sequence[str]) -> "Voice":
        """For a game on a page, which may have been begun in another language."""
        return cls(language, names, you=seat_called_you(names))

    @classmethod
    def for_record(cls, language: str, names: Sequence[str]) -> "Voice":
        """For messages about a file, in which a name from another language must stay as the file spells it."""
        return cls(language, names, you=seat_called_you(names, [language]))

    def html(self, phrase: Phrase | str, /, **details: object) -> Html:
        return Html(self._word(Phrase(phrase, details) if isinstance(phrase, str) else phrase, _HTML))

    def text(self, phrase: Phrase | str, /, **details: object) -> str:
        return self._word(Phrase(phrase, details) if isinstance(phrase, str) else phrase, _TEXT)

    def kana(self, phrase: Phrase | str, /, **details: object) -> str:
        """Plain text for a reader who knows no kanji."""
        return self._word(Phrase(phrase, details) if isinstance(phrase, str) else phrase, _KANA)

    def as_authors_write(self, phrase: Phrase) -> str:
        """Text for a lesson's file, with its readings in 《》 and its spaces. Details are left as they are."""
        return self._word(phrase, _SOURCE)

    def plain_tag(self, name: str, phrase: Phrase | str, /, **attributes: object) -> Html:
        """An element that is only spoken, and so has no readings. The page may swap its text for `data-kana`."""
        text = self.text(phrase)
        in_kana = self.kana(phrase) if self.has_readings else text
        return tag(name, text, **attributes, data_kana=in_kana if in_kana != text else None)

    def wording(self, key: str) -> str:
        return wordings(self.language)[key]

    def with_slots(self, key: str) -> Html:
        """The wording with an empty `<slot>` in each gap, for a page's script to put text into."""
        slots = {name: tag("slot", name=name) for name, _ in GAP.findall(self.wording(key))}
        return self.html(key, **slots)

    def _word(self, phrase: Phrase, medium: _Medium) -> str:
        said, gaps = _split(self.wording(phrase.key), medium)
        for name, choice, text in gaps:
            detail = phrase.details[name]
            if choice and "|" in choice:
                said += self._form(choice.split("|"), detail)
            elif isinstance(detail, Seat) and detail == self.you:
                said += self._grammar.you_after(said)
            else:
                said += self._detail(detail, medium, conjunction=choice)
            said += text
        return said

    def _form(self, forms: Sequence[str], detail: object) -> str:
        if isinstance(detail, Seat):
            return self._grammar.form_for_player(forms, is_you=detail == self.you)
        return self._grammar.form_for_number(forms, re.sub("<.*?>", "", str(detail)))  # It may come in bold.

    def _detail(self, detail: object, medium: _Medium, conjunction: str | None = None) -> str:
        if isinstance(detail, Phrase):
            return self._word(detail, medium)
        if not isinstance(detail, (list, tuple)):
            return medium.detail(self.names[detail] if isinstance(detail, Seat) else detail)
        if isinstance(detail, Sentences):
            return self._grammar.BETWEEN_SENTENCES.join(self._each(detail, medium))
        return self._grammar.listing(self._each(detail, medium), conjunction)

    def _each(self, items: Sequence[object], medium: _Medium) -> list[str]:
        """Each item begins a phrase of its own."""
        boundary, _ = _split(self._grammar.BETWEEN_PHRASES, medium)
        return [(boundary if at else "") + self._detail(item, medium) for at, item in enumerate(items)]
