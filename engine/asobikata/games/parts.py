"""What a game supplies besides its rules and notation. Each protocol is met by one of the game's modules.

Only the type checker reads this file. A game's loaders, in its `game.py`, are where it compares the two.
"""

from collections.abc import Callable, Container, Hashable, Mapping, Sequence
from random import Random
from typing import Any, Protocol, TypeVar

from asobikata.core.game import Event, EventT, Move, MoveT, Piece, PieceT, State, StateT, View, ViewT
from asobikata.core.options import Headers, Ideas
from asobikata.core.phrase import Phrase, Seat
from asobikata.helper.sheet import Helper
from asobikata.learn.coach import Advice, Choice, Level, Slip, Thinking
from asobikata.learn.house import Start, Stop, Topic
from asobikata.learn.mining import Recipe
from asobikata.learn.puzzles import Theme
from asobikata.learn.questions import Ask
from asobikata.learn.sketch import Field, Sketch, Way
from asobikata.learn.tasks import SomeTask
from asobikata.render.components import Look
from asobikata.render.emblems import Emblem
from asobikata.render.happenings import Happening
from asobikata.render.markup import Html
from asobikata.render.news import Teller
from asobikata.render.summary import Section
from asobikata.words import Voice

# For the protocols that only take these types in.
PieceIn = TypeVar("PieceIn", bound=Piece, contravariant=True)
MoveIn = TypeVar("MoveIn", bound=Move, contravariant=True)
StateIn = TypeVar("StateIn", bound=State, contravariant=True)
EventIn = TypeVar("EventIn", bound=Event, contravariant=True)
ViewIn = TypeVar("ViewIn", bound=View, contravariant=True)
PieceOut = TypeVar("PieceOut", bound=Piece, covariant=True)
MoveOut = TypeVar("MoveOut", bound=Move, covariant=True)


class Describe(Teller[EventIn], Protocol[PieceIn, MoveIn, EventIn, ViewIn]):
    """`describe`: the game in words."""

    NAME: Phrase
    ABOUT: Phrase
    HELPER_ABOUT: Phrase

    def piece(self, piece: PieceIn, /) -> Phrase: ...
    def pieces(self, count: int, /) -> Phrase:
        """So many pieces: "3 tiles"."""

    def move(self, move: MoveIn, view: ViewIn, /) -> Phrase:
        """A move as something to do in that view: "Play 5-0 on the 5"."""

    def position(self, view: ViewIn, hide: frozenset[str], /) -> list[Section]:
        """All but the hands and the last moves, for someone who cannot see the table."""

    def hand(self, view: ViewIn, who: Seat, hide: frozenset[str], /) -> Phrase:
        """The pieces of a hand that lies open, and what the picture says of them."""

    def sum_after(self, view: ViewIn, /) -> Phrase:
        """The sum that matters once the view's seat has moved."""

    def goal(self, view: ViewIn, /) -> Phrase:
        """How long the game lasts."""

    def score(self, view: ViewIn, seat: int, /) -> Phrase:
        """How one player stands, in a word or two."""

    def standings(self, view: ViewIn, /) -> Phrase: ...
    def outcome(self, view: ViewIn, /) -> Phrase | None:
        """How the hand and the game have ended, if they have."""


class PieceArt(Protocol[PieceIn]):
    """`render.pieces`: single pieces, drawn."""

    BACK: Html

    def sprite(self) -> Html:
        """The shapes that the game's pictures refer to. A page holds them once."""

    def draw(self, piece: PieceIn, /) -> Html: ...
    def inline(self, piece: PieceIn, voice: Voice, /) -> Html:
        """A piece in running text."""

    def switches(self, voice: Voice, /) -> Html:
        """Buttons for the settings that change how the pieces look, if there are any."""


class Table(Protocol[ViewIn]):
    """`render.table`: the picture of a position."""

    PARTS: frozenset[str]  # What `Look.hide` may name.

    def draw(self, view: ViewIn, voice: Voice, look: Look, /) -> Html: ...
    def happenings(
        self, view: ViewIn, voice: Voice, since: int | None, people: Container[int], hide: frozenset[str] = ..., /
    ) -> list[Happening]:
        """The view's history from that index on, for the page to show and sound; or, for `None`, its deal."""

    def selections(self, view: ViewIn, /) -> Mapping[str, str]:
        """The moves that are sent by picking pieces and not by a button of their own, for a lesson to tabulate.

        Each is under its own name, or under "*" if it stands for all that are not listed.
        """


class Diagrams(Protocol[ViewIn]):
    """`render.diagrams`: pictures of something other than the table."""

    @property
    def DIAGRAMS(self) -> Mapping[str, Callable[[ViewIn, Voice], Html]]:
        """By the name that a lesson's `figure:` line gives."""

    def showcase(self) -> Html:
        """A small picture that stands for the game."""


class Miniatures(Protocol[ViewIn]):
    """`render.miniatures`: a lesson's emblem, and the first move on the home page."""

    FIRST_MOVE: str  # A record in which one piece of the first seat's can be played, and in only one way.
    INVITATION: Phrase

    def middle(self, view: ViewIn, /) -> Html:
        """What has been played, with nothing round it."""

    def cheer(self, view: ViewIn, /) -> Phrase:
        """What the first move has brought."""

    def emblem(self, written: str, badge: str, /) -> Emblem:
        """From a `picture` line of a course. Refuses pieces that it cannot read or lay."""

    def emblem_for(self, view: ViewIn, /) -> str:
        """Such a line's pieces, to stand for this position."""


class Bots(Protocol[MoveT, ViewIn]):
    """`bots`: the computer's thinking."""

    def think(self, view: ViewIn, level: Level, rng: Random, /) -> Thinking[Advice[MoveT]]: ...
    def weigh(self, view: ViewIn, move: MoveT, rng: Random, /) -> Thinking[Slip[MoveT] | None]:
        """Whether the move is clearly worse than another."""

    def suspect(self, view: ViewIn, move: MoveT, rng: Random, /) -> Thinking[float]:
        """A quick guess at what the move costs, to know which to weigh first."""

    def rank(self, view: ViewIn, best: MoveT, rng: Random, /) -> Thinking[dict[MoveT, Choice[MoveT]]]:
        """Every legal move against that one."""


class Analysis(Protocol[MoveIn, EventIn, ViewT]):
    """`analysis`: what a hint, a review and the tracker show, from a view alone."""

    GRAPH: Phrase  # What `level` measures.
    PAR: int  # The level at which the graph draws a line.

    def level(self, view: ViewT, /) -> int:
        """Higher is better."""

    def idea(self, view: ViewT, move: MoveIn, /) -> Phrase:
        """What to think about, to find that move."""

    def pointer(self, move: MoveIn, /) -> tuple[Phrase, list[str]]:
        """Which pieces it uses, and their names for the page to mark."""

    def supposing(self, view: ViewT, move: MoveIn, /) -> ViewT:
        """The view once that move's pieces have gone down. All that depends on hidden ones stays as it is."""

    def bad_luck(self, view: ViewT, move: MoveIn, then: Sequence[EventIn], /) -> Phrase | None: ...
    def tracker(self, view: ViewT, voice: Voice, /) -> Html:
        """The unseen pieces, and what the others' draws have revealed."""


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
        """The headers for playing on from a lesson's position, in a course that teaches those rules."""

    def middle(self, view: ViewIn, /) -> object:
        """What the middle of the table means. Free play begins only where cutting the game down leaves it alone."""

    def hidden(self, untaught: Ideas, /) -> frozenset[str]:
        """For `Look.hide`."""

    def set_aside(self, view: ViewIn, /) -> Container[PieceOut]:
        """The pieces that would raise something untaught, and so go to the bottom of the stock."""

    def choose(self, view: ViewIn, /) -> MoveT | None:
        """A good move whose reason a child can see."""

    def tell(self, view: ViewIn, move: MoveT, show: Callable[[PieceOut], object], /) -> Phrase:
        """That move, and why."""

    def tip(self, view: ViewIn, move: MoveT, /) -> Phrase:
        """What to look for, to find that move."""

    def remark(self, view: ViewIn, move: MoveT, show: Callable[[PieceOut], object], /) -> Phrase | None:
        """A few words on a move that was made from that view."""

    def ideas_in(self, view: ViewIn, move: MoveT, /) -> Ideas:
        """Those that making this move puts to use."""

    def is_ahead(self, view: ViewIn, /) -> bool:
        """Whether the view's seat has come out of this hand the best."""

    def is_cut_short(self, view: ViewIn, /) -> bool:
        """Whether the game has ended with its goal unreached, where something untaught would have come next."""


class Questions(Protocol[PieceT, MoveT, StateT, EventT, ViewT]):
    """`questions`: what a lesson can ask, and the game's own words for the questions that all games share."""

    LEGAL_IDEA: Phrase

    @property
    def QUESTIONS(self) -> Mapping[str, Callable[[Ask[PieceT, MoveT, StateT, EventT, ViewT]], SomeTask]]: ...
    def how_many(self, who: Seat, /) -> Phrase:
        """Asks how many pieces that player holds."""

    def what_fits(self, view: ViewT, /) -> Phrase: ...
    def why_legal(self, view: ViewT, seat: int, move: MoveT, /) -> Phrase: ...
    def why_turn(self, view: ViewT, /) -> Phrase:
        """Why the turn is with the player who has it, after the latest move."""


class Setup(Protocol[PieceT, StateIn]):
    """`setup`: a position that is made by hand. The state is that before any deal, and gives the rules."""

    BACK: Html

    @property
    def BOX(self) -> Sequence[PieceT]:
        """All the pieces, in the order in which one is quickest found."""

    @property
    def QUESTIONS(self) -> Sequence[str]:
        """Those that are worth asking of any position, with no further words."""

    def ways(self, state: StateIn, sketch: Sketch, piece: PieceT, /) -> list[Way]:
        """How the piece could be the next on the table. Refuses one that cannot."""

    def fields(self, state: StateIn, sketch: Sketch, /) -> list[Field]: ...
    def position(self, sketch: Sketch, names: Sequence[str], /) -> str:
        """What follows `position:` in its record."""


class House(Protocol):
    """`house`: a table's own rules."""

    @property
    def STARTS(self) -> Sequence[Start]: ...
    def topics(self, chosen: Headers, players: int, /) -> list[Topic]:
        """All the rules of the game under those options, in the order in which to tell them."""

    def stop(self, name: str, chosen: Headers, course: Headers, players: int, /) -> Stop:
        """For a topic that is not as in the course."""


class Puzzles(Protocol[PieceT, MoveT, StateT, EventT, ViewT]):
    """`puzzles`: the themes."""

    HOW_TO_WRITE: Phrase  # A move, on paper.

    @property
    def THEMES(self) -> Mapping[str, Theme[PieceT, MoveT, StateT, EventT, ViewT]]: ...
    def rules_in_force(self, view: ViewT, /) -> Phrase: ...
    def lessons_for(self, view: ViewT, /) -> set[str]:
        """Those that a position rests on, whatever is asked of it."""

    def visible(self, view: ViewT, headers: Headers, /) -> str:
        """The position as the solver sees it, and its rules. Ids are made from this text, so it must never change."""


class Mining(Protocol[MoveOut, StateIn, ViewT]):
    """`puzzles.mining`: how to find puzzles."""

    @property
    def RECIPES(self) -> Mapping[str, Recipe[ViewT]]:
        """By theme."""

    def headers(self, rng: Random, players: int, /) -> Headers: ...
    def next_move(self, state: StateIn, rng: Random, /) -> tuple[int, MoveOut]:
        """Plausible play. It is not a bot's, so that a better bot does not change what a seed finds."""

    def shape(self, view: ViewT, /) -> Hashable:
        """The same for positions that differ only by suits, arms or order."""


SomeHelper = Helper[Any]  # Only the game's own helper looks inside its tally.
