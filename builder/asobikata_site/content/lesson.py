"""A lesson or a rules page, as a template shows it."""

from dataclasses import dataclass, field
from pathlib import Path

from asobikata.render.markup import Html
from asobikata.render.ui_events import UiEvent

from .faults import Fault
from .links import Link
from .script import PlayedStep
from .source import Source
from .teaching import Known


@dataclass
class ShownBeat:
    words: Html
    news: Html  # Its moves in the engine's words, for one who cannot see them made.
    picture: Html | None  # `None` where it is that of the beat before.
    lit: str  # A CSS selector.
    events: list[UiEvent]
    teacher: str | None
    mood: str  # The teacher feels as the learner does.


@dataclass
class Board:
    """A picture in a step, with its task if it has one; or a demonstration."""

    html: Html
    id: str = ""  # Of its task.
    earlier_ids: list[str] = field(default_factory=list)  # Those that still count for it.
    prompt: Html | None = None
    solution: Html | None = None
    replies: str = ""  # JSON for the page's controller.
    record: str = ""  # Of a live hand, to play on from.
    plan: str = ""  # JSON: what that game leaves out, and how it is coached.
    rival: str = ""  # Of a coached game.
    seat: int = 0
    beats: list[ShownBeat] = field(default_factory=list)
    opens_at_its_end: bool = False  # A plain run of moves does, since the prose tells of where it leads.

    @property
    def is_game(self) -> bool:
        """Whether it is a coached game, which is done once it has been played to its end."""
        return bool(self.rival)


@dataclass
class Step:
    heading: Html
    prose: Html
    solved: Html
    boards: list[Board]
    is_card: bool


@dataclass
class Text:
    """A lesson in one language."""

    language: str  # Not the page's own where a translation is missing.
    title: str
    summary: str
    learnt: str  # What the learner can do once it is finished.
    note: str  # For grown-ups, at its end.
    steps: list[Step]
    printed: int  # How many steps make up a rules page's summary sheet.

    @property
    def tasks(self) -> list[str]:
        return list(dict.fromkeys(board.id for step in self.steps for board in step.boards if board.id))

    @property
    def ids_by_task(self) -> list[str]:
        """All that count for each task, with spaces between."""
        ids: dict[str, list[str]] = {task: [task] for task in self.tasks}
        for board in (board for step in self.steps for board in step.boards if board.id):
            ids[board.id] += board.earlier_ids
        return [" ".join(dict.fromkeys(each)) for each in ids.values()]

    @property
    def has_game(self) -> bool:
        return bool(self.rival)

    @property
    def rival(self) -> str:
        """The level of computer that plays in its first coached game, if it has one."""
        return next((board.rival for step in self.steps for board in step.boards if board.rival), "")


@dataclass
class Lesson:
    game: str
    page: str  # Its path under a language.
    sources: dict[str, Source]
    texts: dict[str, Text] = field(default_factory=dict)
    played: list[PlayedStep] = field(default_factory=list)
    asked: set[str] = field(default_factory=set)  # The kinds of question in its tasks.
    emblem: Html | None = None  # Drawn from its first table, if it has one.
    faults: list[Fault] = field(default_factory=list)
    pictures: dict[str, bytes] = field(default_factory=dict)  # As they are published, by name.
    picture_files: set[Path] = field(default_factory=set)
    links: dict[tuple[str, bool], Link | str] = field(default_factory=dict)  # What `followed` gave for each.
    known: Known | None = None  # Without it, its games have all the rules.

    @property
    def id(self) -> str:
        """What progress is saved under: `GAME/SLUG`."""
        return self.page.replace("/learn/", "/").rstrip("/")

    @property
    def slug(self) -> str:
        return self.id.partition("/")[2]

    @property
    def original(self) -> Source:
        """The file with the moves."""
        return max(self.sources.values(), key=lambda source: source.has_moves)
