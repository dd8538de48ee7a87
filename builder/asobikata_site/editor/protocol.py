"""The editor's requests and replies, as JSON. `make protocol` writes them for JavaScript, with the engine's."""

from typing import Literal, NotRequired, TypedDict

from asobikata.render.markup import Html
from asobikata.worker.protocol import Request

Texts = dict[str, str]  # A lesson's Markdown, by language.


class Facts(TypedDict):
    """What the build has told the page of its own course."""

    languages: list[str]
    rules: dict[str, dict[str, str]]  # By game.
    names: dict[str, dict[str, str]]  # By language.
    steps: dict[str, int]  # Each page that a link can lead to.
    origin: str  # Where Asobikata can be installed from, if that is known.


class OnThisSite(Request):
    facts: Facts


# Checking and showing


class CheckLesson(OnThisSite):
    op: Literal["editor.check"]
    texts: Texts
    shown: str  # The language of the page that is wanted.


class LineFault(TypedDict):
    line: int
    message: str
    warning: bool


class LessonPage(TypedDict):
    """The parts of a lesson's page that are its own."""

    title: Html
    language: str  # Of its text.
    steps: Html
    contents: Html
    replies: dict[str, object]


class Place(TypedDict):
    """What the lesson shows for the text from this line on."""

    line: int
    step: int  # From 1. The others count from 0.
    view: int
    beat: NotRequired[int]


class CheckedLesson(TypedDict):
    title: str
    file_name: str
    original: str  # The language of the text with the moves.
    faults: list[LineFault]  # Of the text that is shown.
    page: LessonPage | None
    is_sound: bool  # Neither that text nor the original has an error.
    places: list[Place]
    blocks: list[list[int]]  # The first and the last line of each.
    for_prose: list[int]  # The empty line under each heading that has no words yet.
    original_steps: list[str]  # For a translator.


# Beginning


class StartLesson(OnThisSite):
    op: Literal["editor.start"]
    source: Literal["blank", "example", "copy", "link", "saved-game", "position"]
    value: str  # A lesson's slug, a record, or a link to a record or a position.
    seat: NotRequired[int]
    question: NotRequired[str]  # About the position.
    with_translations: NotRequired[bool]


class ChosenFile(TypedDict):
    name: str
    text: str


class OpenFiles(OnThisSite):
    """Each is a lesson, a lesson's translation, or a game's record."""

    op: Literal["editor.open"]
    files: list[ChosenFile]


class Begun(TypedDict):
    drafts: list[Texts]


class Translate(OnThisSite):
    op: Literal["editor.translate"]
    texts: Texts


class Translation(TypedDict):
    text: str  # Only the words of the original.


# The tools


class AtCursor(OnThisSite):
    text: str
    text_language: str
    line: int
    tool: Literal["step", "say", "position", "move", "turn", "task"]
    value: str  # A position's link, a move, a seat, or a task.
    seat: NotRequired[int]  # Who is to move.


class AskOffer(AtCursor):
    op: Literal["editor.offer"]


class Offered(TypedDict):
    """What a tool lets her choose from."""

    step: Html
    choices: Html  # The tasks, or the players.
    board: Html
    seat: int
    position: str  # A link to the one that is there.
    names: dict[str, str]  # For the position's editor.
    defaults: dict[str, str]


class WriteLines(AtCursor):
    op: Literal["editor.write"]


class Edit(TypedDict):
    text: str
    line: int  # The cursor goes to its end.
    selected: int  # So many characters there are for her to type over.


class Written(Edit):
    says: Html  # What has been written.


# Handing on


class GiveLesson(OnThisSite):
    op: Literal["editor.give"]
    texts: Texts


class GivenText(TypedDict):
    title: str
    text: str


class Given(TypedDict):
    lesson: dict[str, GivenText]  # By language.


class CourseDraft(TypedDict):
    game: str
    texts: Texts


class MakeCourse(OnThisSite):
    op: Literal["editor.course"]
    title: str
    drafts: list[CourseDraft]
    with_ours: bool
    address: str  # Of Asobikata, as she has typed it, where the site does not know it.


class CourseFiles(TypedDict):
    files: dict[str, str]
    workflow: str
    left_out: list[str]  # The titles of the drafts that have errors.


EditorRequest = CheckLesson | StartLesson | OpenFiles | Translate | AskOffer | WriteLines | GiveLesson | MakeCourse

REPLIES: dict[type, object] = {
    CheckLesson: CheckedLesson,
    StartLesson: Begun,
    OpenFiles: Begun,
    Translate: Translation,
    AskOffer: Offered,
    WriteLines: Written,
    GiveLesson: Given,
    MakeCourse: CourseFiles,
}
