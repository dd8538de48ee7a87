"""Every request that a page sends to Python, and every reply, as JSON.

Only the type checker reads this file. `make protocol` writes the same types for JavaScript, in
site/js/python/protocol.d.ts, and a test fails when that file is out of date.
"""

from typing import Literal, NotRequired, TypedDict

from asobikata.learn.coach import Level
from asobikata.learn.plan import Plan
from asobikata.learn.task_view import Hint, Reply
from asobikata.render.markup import Html
from asobikata.render.ui_events import UiEvent

from .session.settings import Pace, SeatKind


class Request(TypedDict):
    language: str
    game: str


class Refused(TypedDict):
    """Any request may get this reply. Nothing has changed."""

    refused: Html


class Done(TypedDict):
    pass


class Ready(Request):
    """Loads what a page's first real request will need."""

    op: Literal["play.ready", "puzzles.ready", "helper.ready"]


# A live game


class GameForm(TypedDict):
    names: list[str]
    seats: list[SeatKind]
    options: dict[str, str]  # As they were typed, by header, and "minutes".
    first: int | None
    pace: Pace
    secret: bool
    learning: bool


class Origin(TypedDict):
    """Where a lesson's game began, and what the lesson asked of it."""

    record: str
    plan: Plan


class Saved(TypedDict):
    """With the record, all that is needed to go on after a reload or a crash."""

    seats: list[SeatKind]
    seed: int
    pace: Pace
    secret: bool
    learning: bool
    minutes: int
    seconds: int
    cursor: int | None  # The moment that a replay shows.
    guest: bool  # The record came from a link or a file, and nobody has played on from it.
    seated: NotRequired[bool]  # False for an imported record that did not say who sits where, and how.
    answering: NotRequired[bool]  # With hidden hands: the table is being asked for answers, so no result is shown yet.
    origin: NotRequired[Origin]


class SavedWithRecord(Saved):
    record: str


class SessionRequest(Request):
    session: str  # The page's name for it, since practice can be open on top of a game.
    chance: str  # Fresh for each request. Shuffles come from it.
    seed: int  # For the computers of a game that this request begins.
    log: bool  # Whether the list of moves is on show.
    tracker: NotRequired[bool]  # The tracker takes that list's place.
    menu: bool  # Whether the menu is, which needs the link.
    room: float  # The width of the middle of the table, over its height.
    faces: NotRequired[dict[str, str]]  # The head of each of the device's learners, by her name.


class NewGame(SessionRequest):
    op: Literal["play.new"]
    form: GameForm


class Practise(SessionRequest):
    op: Literal["play.practise"]
    record: str
    seat: int
    plan: NotRequired[Plan]  # Without one, the game has all the rules.
    as_dealt: NotRequired[bool]  # The pieces that the seat cannot see are not shuffled first.
    settings: NotRequired[str]  # As session/sharing.py writes them. Without them, the other seats are easy computers.


class Resume(SessionRequest):
    op: Literal["play.resume"]
    saved: SavedWithRecord  # From storage, so it is checked before it is believed.


class Visit(SessionRequest):
    """Look through a record, which comes in `link` or in `text`."""

    op: Literal["play.visit"]
    link: NotRequired[str]
    text: NotRequired[str]
    at: NotRequired[str | None]
    settings: NotRequired[str]  # As session/sharing.py writes them.


class Command(SessionRequest):
    """Something to do in an open session."""

    op: Literal[
        "play.show",
        "play.move",
        "play.tick",
        "play.go-on",
        "play.take",
        "play.choose",
        "play.call",
        "play.jump",
        "play.cancel",
        "play.reveal",
        "play.hide",
        "play.undo",
        "play.late-call",
        "play.hint",
        "play.next-hand",
        "play.again",
        "play.review",
        "play.moment",
        "play.compare",
        "play.open-hands",
        "play.pace",
        "play.look",
        "play.back",
        "play.play-on",
    ]
    arg: str  # The move, seat, moment or setting; "" where there is none.
    seconds: int  # Played so far.
    revision: int  # Of the last reply that the page took.


class RecordChange(TypedDict):
    """The record is the first `keep` lines of the one that the page has, and then the lines in `add`."""

    keep: int
    add: list[str]


class SaveSummary(TypedDict):
    """How a game stands. It is stored beside the save. The text is plain, by language and `ja-kana`."""

    hand: int
    heads: NotRequired[list[str]]  # Of the players. An older summary has none.
    scores: dict[str, list[str]]
    latest: dict[str, str]


class GameResult(TypedDict):
    """How a whole game has ended for its one person."""

    rival: Level  # The strongest computer at the table.
    outcome: Literal["won", "lost", "tied"]


class SharedGame(TypedDict):
    """A game as it is sent to someone else."""

    link: str  # What follows "#" in a link to the moment on show.
    download: str


class Menu(SharedGame):
    whole: SharedGame | None  # Where the menu's own has its hidden pieces shuffled: the game as it really is.
    hands_open: bool
    may_race: bool


Tone = Literal["right", "wrong", "hint"]


class Extras(TypedDict, total=False):
    """What some commands add to the screen."""

    says: Html
    tone: Tone
    pause: int  # Milliseconds for which the computers should leave that on show.
    marks: list[str]
    aside: Html  # A review, or a question.
    beside: Html  # The review as it now stands, for wherever it is on show already or has room.
    unfinished: bool  # The page should ask for more of it.
    fresh: bool  # Another game has begun, which is saved apart from the last.
    address: str  # What follows "#" in a link to a record that came as a file or as text.


class Screen(Extras):
    revision: int
    board: Html
    status: Html
    spoken: Html
    log: Html | None
    events: list[UiEvent]  # Since the last reply, as the viewer may see them.
    at: str  # It changes whenever the table does.
    beat: str  # It changes whenever the computers have something new to react to.
    delay: int | None  # Milliseconds until the page should send `play.tick`.
    menu: Menu | None
    glance: SaveSummary
    saved: Saved
    record: RecordChange
    players: list[str]
    over: bool
    result: GameResult | None


class Lost(TypedDict):
    """Python has been restarted. The page should `play.resume`, and ask again."""

    lost: Literal[True]


# Puzzles


class PuzzlePosition(TypedDict):
    theme: str
    record: str
    seat: int
    names: list[str]
    question: NotRequired[str]  # In place of a theme, in a puzzle that a teacher has set up.
    faces: NotRequired[dict[str, str]]  # The head of each rival, by name, in a puzzle from a game.


class DrawnPuzzle(TypedDict):
    """All that a page shows or prints of a puzzle."""

    name: Html  # Of its theme.
    prompt: Html
    board: Html
    printed: Html
    blank: Html  # The label of the space for an answer on paper.
    rules: Html
    hints: list[Hint]  # For its first move.
    solution: Html
    position: PuzzlePosition


class PuzzleRequest(Request):
    position: PuzzlePosition
    line: list[str]  # The solver's right moves so far.


class AnswerPuzzle(PuzzleRequest):
    op: Literal["puzzles.answer"]
    answer: str


class PuzzleReply(Reply):
    counts: bool  # False for what could not be read as an answer.
    prompt: Html | None  # For the next move to find, if there is one.


class HintPuzzle(PuzzleRequest):
    op: Literal["puzzles.hints"]


class PuzzleHints(TypedDict):
    hints: list[Hint]


class DrawPuzzle(Request):
    """A puzzle that a teacher has set up."""

    op: Literal["puzzles.draw"]
    puzzle: str  # A question's name, and below it a record. In a link of version 1 they are packed.
    names: dict[str, str]  # What the players are called on this page, by normalised name.


class DrawListedPuzzle(Request):
    """A puzzle from the course's list."""

    op: Literal["puzzles.draw-listed"]
    theme: str
    record: str
    player: str
    names: dict[str, str]
    faces: NotRequired[dict[str, str]]


class ExamineGame(Request):
    """Looks for slips in the next finished hand of a saved game that has one person."""

    op: Literal["puzzles.from-game"]
    record: str
    seats: list[SeatKind]
    examined: int  # So many of its hands have been looked through already.


class OwnPuzzle(TypedDict):
    id: str
    theme: str
    difficulty: float
    record: str
    player: str
    faces: dict[str, str]


class Examined(TypedDict):
    puzzles: list[OwnPuzzle]
    examined: int
    more: bool  # Another finished hand is left.


# The position page


class PositionRequest(Request):
    link: str  # The position, or "" for an empty one.
    defaults: dict[str, str]  # The course's rules.
    names: dict[str, str]


class ShowPosition(PositionRequest):
    op: Literal["position.show"]
    tap: str  # What to do first, or "".
    place: int  # Where pieces go: a seat, or -1 for the table.
    chance: str


class PositionScreen(TypedDict):
    link: str
    place: int
    picture: Html
    findings: Html
    editor: Html
    fields: Html
    says: Html  # Why the tap did nothing, or the ways among which to choose.
    is_empty: bool  # No piece is on the table yet.
    record: str  # To play on from, if that can be done.


class PonderPosition(PositionRequest):
    op: Literal["position.ponder"]


class OwnQuestion(TypedDict):
    name: str
    prompt: Html
    puzzle: str  # For `puzzles.draw`.
    block: str  # For a lesson.


class Pondered(TypedDict):
    advice: Html
    questions: list[OwnQuestion]


# A table's own rules


class RulesRequest(Request):
    players: int
    options: dict[str, str]
    defaults: dict[str, str]  # The course's rules.


class ShowRules(RulesRequest):
    op: Literal["house.show"]
    changed: str  # The header that has just been answered, "players", "preset", or "".


class RulesScreen(TypedDict):
    players: int  # This and `options` are as they now stand.
    options: dict[str, str]
    questions: Html
    card: Html
    differences: int  # From the course.
    says: Html  # What had to give way.
    settings: str  # For a course.txt.


class TourRules(RulesRequest):
    op: Literal["house.tour"]
    names: dict[str, str]


class DrawnStop(TypedDict):
    rule: Html
    puzzle: DrawnPuzzle


class TourScreen(TypedDict):
    stops: list[DrawnStop]


# The guide and the score sheet


class StoredTap(TypedDict):
    press: str
    at: int
    form: dict[str, str]


class StoredHelper(TypedDict):
    sheet: object  # All sheets stay as they are stored, even when they are damaged.
    earlier: object  # The one just before it.
    older: NotRequired[list[object]]
    later: NotRequired[list[object]]
    draft: str
    taps: list[StoredTap]


class ShowHelper(Request):
    op: Literal["helper.show"]
    stored: StoredHelper
    lacks_older: NotRequired[bool]  # The `older` sheets have stayed behind. They come before any in the reply.
    now: int
    faces: NotRequired[dict[str, str]]  # As in a `SessionRequest`.


class NeedsOlder(TypedDict):
    """Nothing has been done. The page must ask again, with all the sheets."""

    needs_older: Literal[True]


class HelperScreen(TypedDict):
    stored: StoredHelper
    board: Html  # Empty when there is no game to draw.
    spoken: Html
    news: Html  # That another game is now on show, or has been deleted.
    trouble: Html | None


Opening = NewGame | Practise | Resume | Visit
_OfPuzzles = AnswerPuzzle | HintPuzzle | DrawPuzzle | DrawListedPuzzle | ExamineGame
SomeRequest = (
    Ready | Opening | Command | _OfPuzzles | ShowPosition | PonderPosition | ShowRules | TourRules | ShowHelper
)
_OfPages = PuzzleReply | PuzzleHints | DrawnPuzzle | PositionScreen | Pondered | RulesScreen | TourScreen | HelperScreen
SomeReply = Done | Screen | Lost | NeedsOlder | Examined | _OfPages | Refused

REPLIES: dict[type, object] = {
    Ready: Done,
    NewGame: Screen,
    Practise: Screen,
    Resume: Screen,
    Visit: Screen,
    Command: Screen | Lost,
    AnswerPuzzle: PuzzleReply,
    HintPuzzle: PuzzleHints,
    DrawPuzzle: DrawnPuzzle,
    DrawListedPuzzle: DrawnPuzzle,
    ExamineGame: Examined,
    ShowPosition: PositionScreen,
    PonderPosition: Pondered,
    ShowRules: RulesScreen,
    TourRules: TourScreen,
    ShowHelper: HelperScreen | NeedsOlder,
}
