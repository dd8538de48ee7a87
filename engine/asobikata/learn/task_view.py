"""A position as it is put before a learner, with its task if it has one: the markup, hints and replies."""

from typing import NamedTuple, NotRequired, TypedDict

from asobikata.core.match import MatchOf
from asobikata.core.phrase import Phrase, sentences
from asobikata.render.components import Look, Mode, actions, button
from asobikata.render.markup import Html, join, tag
from asobikata.render.ui_events import UiEvent
from asobikata.words import Voice

from .judge import Verdict, solution
from .parts import Teachable
from .tasks import SomeTask

_RUB_OUT = "M9 5h13v14H9l-7-7zm3 4 6 6m0-6-6 6"


class Hint(TypedDict):
    says: Html
    marks: list[str]  # The pieces to point at.


class Reply(TypedDict):
    """A verdict as the page shows it."""

    right: bool
    says: Html
    board: NotRequired[Html]  # After any legal move, and after any right answer.
    events: NotRequired[list[UiEvent]]  # What led to that board.


class TaskView(NamedTuple):
    match: MatchOf[Teachable]
    seat: int
    task: SomeTask | None = None
    look: Look = Look()
    open_hands: bool = False
    diagram: str | None = None  # Drawn in place of the table.
    withheld: frozenset[str] = frozenset()  # Parts left out after an answer, since a later task asks about them.

    def board(self, voice: Voice) -> Html:
        """Return the position before an answer, with the controls for giving one."""
        if not self.task:
            return self._picture(self.match, voice, self.look)
        return join([self._unanswered(self.task, voice, _mode(self.task)), _controls(self.task, voice)])

    def printed(self, voice: Voice) -> Html:
        """Return the position before an answer, with nothing to press."""
        assert self.task
        return self._replace(look=self.look._replace(headings=0))._unanswered(self.task, voice, "still")

    def hints(self, voice: Voice) -> list[Hint]:
        """Return three hints: the idea, the piece, and the move."""
        assert self.task
        game = self.match.game
        marks = [game.write_piece(piece) for piece in self.task.marked]
        return [
            {"says": voice.html(self.task.idea), "marks": []},
            {"says": voice.html(self.task.pointer), "marks": marks},
            {"says": voice.html(solution(game, self.match.view(self.seat), self.task)), "marks": marks},
        ]

    def reply(self, verdict: Verdict, voice: Voice, more: Phrase | None = None) -> Reply:
        heading = tag("strong", voice.html("task.right" if verdict.right else "task.wrong"))
        says = join([heading, " ", voice.html(sentences(verdict.says, more))])
        reply: Reply = {"right": verdict.right, "says": says}
        look = self.look._replace(hide=self.look.hide | self.withheld)
        if verdict.after:
            reply["board"] = self._picture(verdict.after, voice, look._replace(news=1))
            reply["events"] = self._ui_events(verdict.after, voice, look)
        elif verdict.right:
            reply["board"] = self._picture(self.match, voice, look)
        return reply

    def _ui_events(self, after: MatchOf[Teachable], voice: Voice, look: Look) -> list[UiEvent]:
        view = after.view(self.seat, self.open_hands)
        return after.game.table().ui_events(view, voice, len(self.match.events), [self.seat], look.hide)

    def _unanswered(self, task: SomeTask, voice: Voice, mode: Mode) -> Html:
        look = self.look._replace(mode=mode, hide=self.look.hide | task.hide, news=max(self.look.news, task.news))
        return self._picture(self.match, voice, look)

    def _picture(self, match: MatchOf[Teachable], voice: Voice, look: Look) -> Html:
        view = match.view(self.seat, self.open_hands)
        if diagram := self.diagram or (self.task and self.task.diagram):
            picture = tag("div", match.game.diagrams().DIAGRAMS[diagram](view, voice), class_="diagram")
        else:
            picture = match.game.table().draw(view, voice, look)
        return join([self._given(voice), picture])

    def _given(self, voice: Voice) -> Html | None:
        if not self.task or not self.task.given:
            return None
        pieces = [join([" ", self.match.game.piece_art().inline(piece, voice)]) for piece in self.task.pieces]
        return tag("p", voice.html(self.task.given), *pieces, class_="given")


def _mode(task: SomeTask) -> Mode:
    return task.kind if task.kind == "move" or task.kind == "pick" else "still"


def _controls(task: SomeTask, voice: Voice) -> Html | None:
    """Return what an answer needs besides the table's own buttons."""
    check = voice.html("task.check")
    if task.kind == "pick":
        return actions("", button(check, data_send=str(voice.html("task.pick-first")), class_="primary"))
    if task.kind == "choice":
        choices = (button(voice.html(text), data_move=key) for key, text in zip(task.options, task.labels, strict=True))
        return tag("div", *choices, class_="actions choices")
    return _number_pad(voice, check) if task.kind == "number" else None


def _number_pad(voice: Voice, check: Html) -> Html:
    """Return the pad on which a number is typed.

    ui/number-pad.js works it. `inputmode` keeps a phone's own keyboard from covering the table.
    """
    box = tag(
        "input",
        name="answer",
        aria_label=voice.text("task.your-answer"),
        placeholder="?",
        inputmode="none",
        autocomplete="off",
        maxlength=9,
    )
    icon = tag("svg", tag("path", d=_RUB_OUT), viewBox="0 0 24 24", class_="icon", aria_hidden="true")
    return tag(
        "div",
        tag("form", box, tag("button", check, class_="primary")),
        *(button(digit, data_digit=digit) for digit in "1234567890"),
        button(icon, data_rub_out=True, aria_label=voice.text("task.rub-out")),
        class_="number-pad",
        role="group",
        aria_label=voice.text("task.number-pad"),
    )
