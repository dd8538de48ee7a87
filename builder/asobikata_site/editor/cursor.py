"""Where in a draft the cursor is: its step, the line below which a tool writes, and the table there."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import TYPE_CHECKING

from asobikata.core.errors import Illegal
from asobikata.core.text import normalise, split_lines
from asobikata.games import game_named
from asobikata.learn.task_view import TaskView
from asobikata.record.headers import header_words
from asobikata.record.lines import Line, is_deal
from asobikata.words import Voice, grammar

from ..content.faults import Fault
from ..content.script import PlayedStep, Script
from ..content.setting_lines import renamings
from ..content.source import Section
from ..content.style import STYLE
from . import drafts

if TYPE_CHECKING:
    from .protocol import AtCursor, Edit


class Cursor:
    def __init__(self, request: AtCursor) -> None:
        self.game, self._request = game_named(request["game"]), request
        self.source = drafts.read(self.game.name, {request["text_language"]: request["text"]}).original
        self._lines, line = split_lines(request["text"]), request["line"]
        sections = self.source.sections
        self._is_above_all = not sections or line < sections[0].line
        self.number = sum(section.line <= line for section in sections) or min(len(sections), 1)
        self.section = sections[self.number - 1] if sections else Section(len(self._lines), "")
        self._block = [each for each in self.section.block or () if each.key not in STYLE]
        self.after = (
            line if 0 < self.section.block_line <= line < self.section.block_end else self.section.block_end - 1
        )
        # A deal's lines belong together, and so do a beat's.
        for each in (each for each in self._block if each.number > self.after):
            if each.key != "point" and not (self._sets_up(each) and self._is_in_a_deal()):
                break
            self.after = each.number

    @property
    def is_at_the_end(self) -> bool:
        return all(line.number <= self.after for line in self._block)

    @property
    def follows_a_move(self) -> bool:
        """Whether the table has changed between the block's deal, or else its start, and here."""
        deal = self.deal()
        start = self.played(until=deal[-1].number if deal else self.section.line)[0].end
        return not start or start.match.state != self.table().match.state

    def deal(self) -> list[Line]:
        """Return the lines of the block's latest deal or position, if it has one."""
        runs = [list(run) for sets_up, run in groupby(self._block, self._sets_up) if sets_up]
        return next((run for run in reversed(runs) if run[0].number <= self.after), [])

    def played(self, until: int | None = None) -> tuple[PlayedStep, list[Fault]]:
        """Return the step as it stands at that line, or else here; and the faults on the way."""
        faults: list[Fault] = []
        script = self._script(faults)
        for section in self.source.sections[: max(self.number - 1, 0)]:
            script.run(section)
        lines = [line for line in self.section.block or () if line.number <= (until or self.after) or line.key in STYLE]
        return script.run(replace(self.section, block=lines or None, solved=[])), faults

    def table(self) -> TaskView:
        """Return the position here. Refuses where there is none."""
        step, faults = self.played()
        if not step.end:
            raise Illegal("write.mend-first", n=max(fault.line or 1 for fault in faults))
        if not step.is_dealt:
            raise Illegal("write.position-first")
        return step.end

    def usual_table(self) -> TaskView:
        """Return any table with the players and the rules that a block has unless it names others."""
        faults: list[Fault] = []
        if not (table := self._script(faults).run(Section(0, "")).end):
            raise Illegal("write.mend-first", n=faults[0].line or 1)
        return table

    def voice(self, players: Sequence[str]) -> Voice:
        """Return one that speaks her language, and calls the players what this text's page does."""
        request, settings = self._request, self.source.settings
        names = {"you": grammar(request["language"]).YOU}
        names |= request["facts"]["names"].get("", {}) | request["facts"]["names"].get(request["text_language"], {})
        names |= renamings(self.source.path, settings["names"], []) if "names" in settings else {}
        return Voice.for_players(request["language"], [names.get(normalise(name), name) for name in players])

    def in_block(self, new: Sequence[str], selected: int = 0) -> Edit:
        """Return the text with those lines here. A step with no block gets one, below its prose."""
        if self.section.block is not None:
            return self.spliced(self.after, new, len(new), selected)
        prose = [(number, text) for number, text in self.section.prose if text.strip()]
        if not prose:  # The line under the heading is left for her words.
            blank = self._lines[self.section.line : self.section.line + 1] == [""]
            lines = ["", *([] if blank else [""]), "```play", *new, "```"]
            return self.spliced(self.section.line + blank, lines, len(lines) - 1, selected)
        after = max(number for number, _ in prose) + (prose[-1][1] == "```")  # Both fences have the first's number.
        return self.spliced(after, ["", "```play", *new, "```"], 2 + len(new), selected)

    def below_step(self, new: Sequence[str], cursor_on: int, selected: int) -> Edit:
        """Return the text with those lines below this step; or at its end, if she has not chosen a step yet."""
        following = [] if self._is_above_all else self.source.sections[self.number :]
        end = following[0].line - 1 if following else len(self._lines)
        after = next((number for number in range(end, 0, -1) if self._lines[number - 1].strip()), 0)
        return self.spliced(after, ["", *new], 1 + cursor_on, selected)

    def spliced(
        self, after: int, new: Sequence[str], cursor_on: int, selected: int = 0, without: Sequence[int] = ()
    ) -> Edit:
        """Return the text with new lines below that one, and the cursor on the nth. It drops the later `without`."""
        rest = [line for number, line in enumerate(self._lines[after:], after + 1) if number not in without]
        return {"text": "\n".join([*self._lines[:after], *new, *rest]), "line": after + cursor_on, "selected": selected}

    def _script(self, faults: list[Fault]) -> Script:
        return Script(self.game, self.source, self._request["facts"]["rules"][self.game.name], faults)

    def _is_in_a_deal(self) -> bool:
        return all(map(self._sets_up, [line for line in self._block if line.number <= self.after][-1:]))

    def _sets_up(self, line: Line) -> bool:
        return line.key in header_words() or is_deal(line)
