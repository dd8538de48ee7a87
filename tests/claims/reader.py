"""A reader who knows the rules and every hand, and holds each sentence against them.

A check is a function of the reader and of those details of the sentence that it names, and returns whether the
sentence is true. Sentences are read in order, since one that names a move makes those after it speak of that move.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from inspect import signature
from typing import Any, ClassVar

from asobikata.core.phrase import Phrase, Sentences
from asobikata.games import SomeMatch
from asobikata.learn.tasks import SomeTask
from asobikata.render.markup import Html
from asobikata.words import LANGUAGES, Voice

from .no_claim import NO_CLAIM

Checks = Mapping[str, Callable[..., object]]
ENGLISH = Voice("en", "ABCDEFGH")
_VOICES = [Voice(language, "ABCDEFGH") for language in LANGUAGES]
_SUM = re.compile(r"(?<![\d,-])(\d+(?: [-+−×÷] \d+)+) = (\d+)")


class Findings:
    """How often each sentence was read, and those that were false or had no check."""

    def __init__(self) -> None:
        self.met: Counter[str] = Counter()
        self.faults: list[str] = []

    def fault(self, kind: str, key: str, words: str, where: str) -> None:
        self.faults.append(f"{kind}: {key}: {words} [{where}]")


class Listener(Voice):
    """Puts a number in the markup in place of each phrase, so that the phrases of any part can be had back."""

    def __init__(self, names: tuple[str, ...]) -> None:
        super().__init__("en", names)
        self._phrases: list[Phrase] = []

    def html(self, phrase: Phrase | str, /, **details: object) -> Html:
        self._phrases.append(Phrase(phrase, details) if isinstance(phrase, str) else phrase)
        return Html(f"⟦{len(self._phrases) - 1}⟧")

    def phrases_in(self, markup: str) -> list[Phrase]:
        return [self._phrases[int(number)] for number in re.findall(r"⟦(\d+)⟧", markup)]


def sentences_of(phrase: Phrase) -> Iterator[Phrase]:
    """Yields each sentence, once it has been worded in every language."""
    parts = phrase.details.get("text")
    if isinstance(parts, Sentences):
        for part in parts:
            yield from sentences_of(part)
    else:
        assert all(voice.text(phrase) for voice in _VOICES)
        yield phrase


def topic(name: str, checks: Checks) -> Checks:
    return {f"{name}.{key}": check for key, check in checks.items()}


def terms_of(written: str) -> list[int]:
    """Returns the numbers before the equals sign, the lowest first."""
    return sorted(map(int, re.findall(r"\d+", written.partition("=")[0])))


def result_of(written: str) -> int:
    return int(written.rpartition("=")[2])


def _adds_up(words: str) -> bool:
    """Returns whether every sum that is written out comes to what it says."""
    for left, right in _SUM.findall(words):
        first, *rest = left.split()
        value: float = int(first)
        for sign, term in zip(rest[::2], map(int, rest[1::2]), strict=True):
            value = {"+": value + term, "−": value - term, "×": value * term, "÷": value / (term or 1)}[sign]
        if value != int(right):
            return False
    return True


@cache
def _details_wanted(check: Callable[..., object]) -> list[str]:
    return list(signature(check).parameters)[1:]


class Reader:
    """One seat in one position. Each game adds its own checks, and what they need."""

    CHECKS: ClassVar[Checks]

    def __init__(
        self, findings: Findings, match: SomeMatch, seat: int, where: str = "", open_hands: bool = False
    ) -> None:
        self.findings, self.match, self.seat, self.where = findings, match, seat, where
        self.state: Any = match.state
        self.rules, self.hand, self.players = self.state.rules, self.state.hands[seat], len(match.players)
        self.legal = list(match.moves(seat))
        self.shown = list(match.seats) if open_hands or not self.state.live else [seat]
        self.last: Any = match.events[-1] if match.events else None
        self.task: Any = None
        self.theme = ""
        self.in_this_text: set[str] = set()
        self.asked = seat  # Whom the question is about.
        self.named: Any = None  # The move that the question names.
        self.about(None)

    def pose(self, task: SomeTask, asked: int | None = None, named: object = None, theme: str = "") -> None:
        self.task, self.named, self.theme = task, named, theme
        self.asked = self.seat if asked is None else asked

    def about(self, answer: Any, move: Any = None) -> None:
        """Begins a text on that answer and that move. With none it is a hint or a key, whose moves must be right."""
        self.answer, self.move = answer, move
        self.must_be_right: bool | None = True  # Of the next move that is named.

    def read(self, *phrases: Phrase | None) -> None:
        text = [each for phrase in phrases if phrase for each in sentences_of(phrase)]
        self.in_this_text = {sentence.key for sentence in text}
        faults = len(self.findings.faults)
        for sentence in text:
            self._hold(sentence)
            if len(self.findings.faults) > faults:  # What follows may rest on it.
                return

    def _hold(self, sentence: Phrase) -> None:
        key, words = sentence.key, ENGLISH.text(sentence)
        self.findings.met[key] += 1
        if not (_adds_up(words) and self.bears_out(words)):
            self.findings.fault("false", key, words, self.where)
        elif key not in NO_CLAIM:
            check, details = self.CHECKS.get(key), self.plain(sentence.details)
            if not check or not details.keys() >= {*_details_wanted(check)}:
                self.findings.fault("no check", key, words, self.where)
            elif not check(self, *(details[name] for name in _details_wanted(check))):
                self.findings.fault("false", key, words, self.where)

    def plain(self, details: Mapping[str, Any]) -> dict[str, Any]:
        """Returns the details with their pieces and suits as the rules have them."""
        raise NotImplementedError

    def bears_out(self, words: str) -> bool:
        """Returns whether the turns of speech that any sentence might use are true here."""
        return True

    def move_said(self, phrase: Phrase) -> Any:
        """Returns the move that these words tell a person to make."""
        raise NotImplementedError

    def pieces_of(self, move: Any) -> list[Any]:
        raise NotImplementedError

    def piece_said(self, phrase: Phrase) -> Any:
        raise NotImplementedError

    def after(self, seat: int) -> int:
        """Returns who sits next in the order of play."""
        return (seat + getattr(self.state, "direction", 1)) % self.players

    def names(self, move: Any) -> bool:
        """Takes the move as the one now spoken of. Returns whether it is legal, and as right as it is said to be."""
        self.move = move
        is_right = move in self.task.answers if self.task and self.task.kind == "move" else self.must_be_right
        return move in self.legal and self.must_be_right in (None, is_right)

    def then_names(self, must_be_right: bool) -> bool:
        self.about(None)
        self.must_be_right = must_be_right
        return True

    def asks(self, *answers: object) -> bool:
        """Returns whether just these are marked right."""
        return set(self.task.answers) == set(answers)

    def asks_whether(self, truth: object) -> bool:
        return self.asks("yes" if truth else "no")

    def asks_for_seats(self, *seats: int | None) -> bool:
        return self.asks(*("nobody" if seat is None else str(seat) for seat in seats))

    def asks_for_moves(self, good: Callable[[Any], object]) -> bool:
        return self.asks(*filter(good, self.legal))

    def asks_for_pieces(self, good: Callable[[Any], object]) -> bool:
        return self.asks(*filter(good, self.hand))

    @property
    def plays(self) -> list[Any]:
        return [move for move in self.legal if move.action == "play"]

    @property
    def mover(self) -> int:
        """Whose move is spoken of."""
        return self.asked if self.named else self.seat

    @property
    def tried(self) -> Any:
        return self.move or self.named

    @property
    def right(self) -> Any:
        return self.task.answers[0]


def _allowed(at: Reader, who: int, move: Phrase) -> bool:
    return at.move_said(move) == at.named and who == at.asked and at.asks_whether(at.named in at.match.moves(who))


def _looks_at(at: Reader, pieces: list[Phrase]) -> bool:
    moves = at.task.answers if at.task else [at.move]
    return sorted(map(at.piece_said, pieces)) in [sorted(at.pieces_of(move)) for move in moves]


def _answer_is(at: Reader, answer: object) -> bool:
    if at.task.kind == "number":
        return answer == at.right
    return at.task.options[at.task.labels.index(answer)] in at.task.answers


SHARED: Checks = {
    "task.right": lambda at: at.answer in at.task.answers or at.answer == set(at.task.answers),
    "task.wrong": lambda at: at.answer not in at.task.answers and at.answer != set(at.task.answers),
    "task.look-at": _looks_at,
    "task.no-piece": lambda at: not at.pieces_of(at.right if at.task else at.move),
    "task.how-many": lambda at, n: n == len(at.task.answers) and len(at.task.marked) == 1,
    "task.answer-is": _answer_is,
    "task.all-found": lambda at: at.answer == set(at.task.answers),
    "task.missed": lambda at: at.answer < set(at.task.answers),
    "task.not-asked": lambda at, move: at.move in at.legal and at.move_said(move) == at.named != at.move,
    "task.whose-turn": lambda at: at.asks_for_seats(at.state.turn),
    "task.turn-next": lambda at, last, who: last == at.last.seat and who == at.state.turn == at.after(last),
    "task.legal": _allowed,
    "table.holds": lambda at, who, pieces: pieces.details["n"] == len(at.state.hands[who]),
    "table.turn": lambda at, who: who == at.state.turn,
    "table.passed": lambda at, who: any(event.seat == who and event.move.action == "pass" for event in at.match.events),
    "game.no-hand": lambda at: not at.state.live,
    "game.over": lambda at: at.state.over,
    "task.story": lambda at, move: at.move_said(move) in set(at.task.answers) - {at.move},
    "puzzle.also": lambda at: at.then_names(must_be_right=True) and len(at.task.answers) > 1,
    "puzzle.tempting": lambda at, move: at.then_names(must_be_right=False) and at.names(at.move_said(move)),
}
