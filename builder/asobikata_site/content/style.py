"""The lines of a lesson that say how a position is shown. They hold for a whole block, wherever they stand in it."""

from collections.abc import Callable, Iterable, Sequence

from asobikata.core.text import normalise
from asobikata.games import SomeMatch
from asobikata.learn.task_view import TaskView
from asobikata.record.lines import Line
from asobikata.render.components import Look

from .faults import will_not_do
from .setting_lines import listed

STYLE = ("seat", "show", "hide", "figure")
_EXTRAS = ("hands", "preview", "rules")  # Unlike the parts of the table, these are hidden unless they are shown.


def styled(match: SomeMatch, style: Iterable[Line], fault: Callable[[int, str], None]) -> TaskView:
    """Return the position as those lines want it. A later line overrules an earlier one."""

    def known(line: Line, given: Iterable[str], allowed: Sequence[str]) -> list[str]:
        words = [normalise(word) for word in given]
        for word in words:
            if word not in allowed:
                fault(line.number, will_not_do(word, f"{line.key}:", allowed))
        return [word for word in words if word in allowed]

    names, parts = [normalise(name) for name in match.players], match.game.table().PARTS
    seat, diagram, hidden = 0, None, set(_EXTRAS)
    for line in style:
        if line.key == "seat":
            for name in known(line, [line.value], names):
                seat = names.index(name)
        elif line.key == "figure":
            for name in known(line, [line.value], list(match.game.diagrams().DIAGRAMS)):
                diagram = name
        else:
            named = set(known(line, listed(line.value), [*parts, *_EXTRAS]))
            hidden = hidden | named if line.key == "hide" else hidden - named
    look = Look(hide=frozenset(hidden & parts), preview="preview" not in hidden, names_rules="rules" not in hidden)
    return TaskView(match, seat, look=look, open_hands="hands" not in hidden, diagram=diagram)
