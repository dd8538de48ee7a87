"""What learning needs of a game. Each protocol but `Teachable` is met by one of the game's modules."""

from __future__ import annotations

from collections.abc import Callable, Container, Mapping, Sequence
from typing import TYPE_CHECKING, Literal, Protocol

from asobikata.core.game import (
    Event,
    EventIn,
    EventT,
    Move,
    MoveIn,
    MoveT,
    Piece,
    PieceOut,
    PieceT,
    Position,
    State,
    StateIn,
    StateT,
    View,
    ViewIn,
    ViewT,
)
from asobikata.render.parts import Drawable

if TYPE_CHECKING:
    from asobikata.core.options import Headers, Ideas
    from asobikata.core.phrase import Phrase, Seat
    from asobikata.render.markup import Html
    from asobikata.words import Voice

    from .ask import Ask
    from .coach import Bots
    from .house import Start, Stop, Topic
    from .position_draft import Field, PositionDraft, Way
    from .slips import Snapshot
    from .tasks import SomeTask
    from .themes import Skill, Theme


class Analysis(Protocol[MoveIn, EventIn, ViewT]):
    """`analysis`: what a hint, a review and the tracker show, from a view alone."""

    GRAPH: Phrase  # What `level` measures.
    PAR: int  # The level at which the graph draws a line.

    def level(self, view: ViewT, /) -> int:
        """Return how well the view's seat stands, for the review's graph. Higher is better."""

    def idea(self, view: ViewT, move: MoveIn, /) -> Phrase:
        """Return what to think about, to find that move."""

    def pointer(self, move: MoveIn, /) -> tuple[Phrase, list[str]]:
        """Return which pieces the move uses, in words, and their names for the page to mark."""

    def supposing(self, view: ViewT, move: MoveIn, /) -> ViewT:
        """Return the view once that move's pieces have gone down. All that depends on hidden ones stays as it is."""

    def bad_luck(self, view: ViewT, move: MoveIn, then: Sequence[EventIn], /) -> Phrase | None: ...
    def tracker(self, view: ViewT, voice: Voice, /) -> Html:
        """Return the unseen pieces, and what the others' draws have revealed."""


class Tutor(Protocol[PieceOut, MoveT, ViewIn]):
    """`tutor`: the game cut down to what has been taught, and the coach's words for it.

    Where a function takes `show`, that turns a piece into a detail of a phrase: a small picture, or its name.
    """

    IDEAS: tuple[str, ...]  # What a lesson's `teaches:` line may name.
    NEEDED: Ideas  # There is no game without these.
    IN_MOVES: Ideas  # Those that `ideas_in` can find.
    EXPERT_SPEAKS_OF: Ideas  # Its hints and reviews wait until these are taught.
    ONCE_CHOSEN: Phrase  # What to do while a panel is open.

    def cut_down(self, headers: Headers, course: Headers, untaught: Ideas, /) -> Headers:
        """Return the headers for playing on from a lesson's position, in a course that teaches those rules."""

    def middle(self, view: ViewIn, /) -> object:
        """Return what the middle of the table means.

        Free play begins only where cutting the game down leaves it alone.
        """

    def hidden(self, untaught: Ideas, /) -> frozenset[str]:
        """Return the parts of the table to hide while those ideas are untaught."""

    def set_aside(self, view: ViewIn, /) -> Container[PieceOut]:
        """Return the pieces that would raise something untaught, and so go to the bottom of the stock."""

    def choose(self, view: ViewIn, /) -> MoveT | None:
        """Return a good move whose reason a child can see."""

    def tell(self, view: ViewIn, move: MoveT, show: Callable[[PieceOut], object], /) -> Phrase:
        """Return the coach's advice to make that move, with its reason."""

    def tip(self, view: ViewIn, move: MoveT, /) -> Phrase:
        """Return what to look for, to find that move."""

    def remark(self, view: ViewIn, move: MoveT, show: Callable[[PieceOut], object], /) -> Phrase | None:
        """Return a few words on a move that was made from that view."""

    def ideas_in(self, view: ViewIn, move: MoveT, /) -> Ideas:
        """Return the ideas that making this move puts to use."""

    def is_ahead(self, view: ViewIn, /) -> bool:
        """Return whether the view's seat has come out of this hand the best."""

    def is_cut_short(self, view: ViewIn, /) -> bool:
        """Return whether the game has ended with its goal unreached, where something untaught would have come next."""


class Questions(Protocol[PieceT, MoveT, StateT, EventT, ViewT]):
    """`questions`: what a lesson can ask, and the game's own words for the questions that all games share."""

    LEGAL_IDEA: Phrase

    @property
    def QUESTIONS(self) -> Mapping[str, Callable[[Ask[PieceT, MoveT, StateT, EventT, ViewT]], SomeTask]]: ...
    def how_many(self, who: Seat, /) -> Phrase:
        """Return the question of how many pieces that player holds."""

    def what_fits(self, view: ViewT, /) -> Phrase: ...
    def why_legal(self, view: ViewT, seat: int, move: MoveT, /) -> Phrase: ...
    def why_turn(self, view: ViewT, /) -> Phrase:
        """Return why the turn is with the player who has it, after the latest move."""


class Setup(Protocol[PieceT, StateIn]):
    """`setup`: a position that is made by hand. The state is that before any deal, and gives the rules."""

    BACK: Html

    @property
    def BOX(self) -> Sequence[PieceT]:
        """All the pieces, in the order in which one is quickest found."""

    @property
    def QUESTIONS(self) -> Sequence[str]:
        """Those that are worth asking of any position, with no further words."""

    def ways(self, state: StateIn, draft: PositionDraft, piece: PieceT, /) -> list[Way]:
        """Return how the piece could be the next on the table. Refuses one that cannot."""

    def fields(self, state: StateIn, draft: PositionDraft, /) -> list[Field]: ...
    def position(self, draft: PositionDraft, names: Sequence[str], /) -> str:
        """Return what follows `position:` in its record."""

    def drafted(self, position: Position, /) -> PositionDraft:
        """Return the table and the fields that would give a record's position. It has no hands."""


class House(Protocol):
    """`house`: a table's own rules."""

    @property
    def STARTS(self) -> Sequence[Start]: ...
    def topics(self, chosen: Headers, players: int, /) -> list[Topic]:
        """Return all the rules of the game under those options, in the order in which to tell them."""

    def stop(self, name: str, chosen: Headers, course: Headers, players: int, /) -> Stop:
        """Return a position that shows a topic which is not as in the course."""


class Puzzles(Protocol[PieceT, MoveT, StateT, EventT, ViewT]):
    """`puzzles`: the themes."""

    HOW_TO_WRITE: Phrase  # A move, on paper.

    @property
    def THEMES(self) -> Mapping[str, Theme[PieceT, MoveT, StateT, EventT, ViewT]]: ...
    @property
    def SKILLS(self) -> Mapping[str, Skill]:
        """From the first that is learnt to the last. Each theme is in one. Ratings are stored under these keys."""

    @property
    def FOR_SLIPS(self) -> Mapping[str, Callable[[ViewT], bool]]:
        """The themes that a slip can become, the plainest first, each with a quick look at whether it suits a view.

        Each is answered with a move, and rests on nothing that a position leaves out.
        """

    def snapshot(self, view: ViewT, /) -> Snapshot | None:
        """Return the position of a view whose seat has a move, or `None` if no record could begin there."""

    def rules_in_force(self, view: ViewT, /) -> Phrase: ...
    def lessons_for(self, view: ViewT, /) -> set[str]:
        """Return the lessons that a position rests on, whatever is asked of it."""

    def visible(self, view: ViewT, headers: Headers, /) -> str:
        """Return the position as the solver sees it, and its rules.

        Ids are made from this text, so it must never change.
        """


class Teachable(Drawable, Protocol):
    """A game that lessons, puzzles and reviews can be about."""

    def bots(self) -> Bots[Move, View]: ...
    def analysis(self) -> Analysis[Move, Event, View]: ...
    def tutor(self) -> Tutor[Piece, Move, View]: ...
    def questions(self) -> Questions[Piece, Move, State, Event, View]: ...
    def puzzles(self) -> Puzzles[Piece, Move, State, Event, View]: ...
    def has(self, part: Literal["puzzles"], /) -> bool: ...


def themes_of(game: Teachable) -> Mapping[str, Theme[Piece, Move, State, Event, View]]:
    """Return the game's themes by name, which are none if it has no puzzles."""
    return game.puzzles().THEMES if game.has("puzzles") else {}


def skill_of(game: Teachable, theme: str) -> str:
    """Return the key of the skill that has this theme."""
    return next(key for key, skill in game.puzzles().SKILLS.items() if theme in skill.themes)
