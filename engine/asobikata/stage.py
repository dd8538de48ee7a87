"""A position as it is put before a learner, with its task if it has one: the markup, hints and replies."""

from typing import Any, NamedTuple

from .markup import Html, join, tag
from .match import Match
from .phrase import Phrase, sentences
from .scene import Look, actions, button, figures, picture
from .tasks import Reply, Task, solution
from .words import Voice


class Stage(NamedTuple):
    match: Match
    seat: int
    task: Task | None = None
    look: Look = Look()
    open_hands: bool = False
    figure: str | None = None  # Drawn in place of the table.

    def board(self, voice: Voice) -> Html:
        """The position before an answer, with the controls for giving one."""
        task = self.task
        if not task:
            return self._picture(self.match, voice, self.look)
        mode = task.kind if task.kind in ("move", "pick") else "still"
        look = self.look._replace(mode=mode, hide=self.look.hide | task.hide)
        return join([self._picture(self.match, voice, look), _controls(task, voice)])

    def hints(self, voice: Voice) -> list[dict[str, Any]]:
        """From the idea, to the piece, to the move."""
        assert self.task
        game = self.match.game
        marked = [game.write_piece(piece) for piece in self.task.marked]
        said = self.task.idea, self.task.pointer, solution(game.name, self.task)
        return [{"says": voice.html(phrase), "marks": marked if step else []} for step, phrase in enumerate(said)]

    def show(self, reply: Reply, voice: Voice, more: Phrase | None = None) -> dict[str, Any]:
        """A reply for the page's controller. It has a picture after any legal move, and after any right answer."""
        verdict = tag("strong", voice.html("task.right" if reply.right else "task.wrong"))
        words = join([verdict, " ", voice.html(sentences(reply.says, more))])
        said: dict[str, Any] = {"right": reply.right, "says": words}
        if reply.after:
            said["board"] = self._picture(reply.after, voice, self.look._replace(news=1))
        elif reply.right:
            said["board"] = self._picture(self.match, voice, self.look)
        return said

    def _picture(self, match: Match, voice: Voice, look: Look) -> Html:
        game, view = match.game.name, match.view(self.seat, self.open_hands)
        if self.figure:
            return tag("div", figures(game)[self.figure](view, voice), class_="figure")
        return picture(game).table(view, voice, look)


def _controls(task: Task, voice: Voice) -> Html | None:
    check = voice.html("task.check")
    if task.kind == "pick":
        return actions("", button(check, data_send=voice.text("task.pick-first"), class_="primary"))
    if task.kind == "choice":
        keys_and_labels = zip(task.options, task.labels, strict=True)
        return tag("div", *(button(voice.html(text), data_move=key) for key, text in keys_and_labels), class_="actions")
    if task.kind == "number":
        field = tag("input", name="answer", inputmode="numeric", autocomplete="off", maxlength=9, required=True)
        label = tag("label", tag("span", voice.html("task.your-answer")), field)
        return tag("form", label, tag("button", check, class_="primary"), class_="actions number")
    return None
