"""What the site's builder needs of a game, to check an author's lessons and to advise her."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from asobikata.core.phrase import Phrase


class Patterns(NamedTuple):
    """Regular expressions for normalised text. They find lines and pieces that are misplaced or mistyped."""

    piece: str
    mistyped_piece: str  # In square brackets: what was meant for a piece's picture, if it is left as text.
    after_piece: Sequence[str] = ()  # The other words of a position or a move.
    before_pieces: Sequence[str] = ()  # The words with which a move may begin.
    move_words: Sequence[str] = ()  # The game's own moves, besides drawing and passing, as people type them.


class Examples(NamedTuple):
    """Mostly for the builder's messages. Where one example is enough, it is that of the first game."""

    piece: str
    picture: str  # A `picture` line of a course, after "GAME/".
    title: str = "Games for Year 3"
    theme: str = "THEME"
    # For the editor's help:
    number: str = "pieces"  # A question that prose can state the answer to.
    sum: str = "hand"  # A part of the table that can be hidden.
    notation: str = ""  # The wording that says how pieces are written.


class Moment(NamedTuple):
    """What one move of a real game can teach. A lesson that is drafted from the game has one step for each heading."""

    heading: Phrase
    worth: int  # Those worth the most are chosen, and of equals the earliest.
    task: str = ""  # As an author writes it. It is set before the move.
    rule: str = ""  # The topic, in the game's `house.py`, that is told before that.
    is_missed: bool = False  # The move was not what the task asks for.
    then: Sequence[str] = ()  # The first of these tasks that makes sense is set after the move.
    then_rule: str = ""


class Authoring(NamedTuple):
    """Each game's `authoring` module has one, as `AUTHORING`."""

    patterns: Patterns
    examples: Examples
    # For the teachers' page: the questions that practise each kind of arithmetic, by its wording, plainest first.
    arithmetic: Mapping[str, str] = {}
    manners: Mapping[str, str] = {}  # For the ladder: the wording in which each level of computer says how it plays.
    needs_a_position: Sequence[str] = ()  # Questions that mean nothing before a deal, though every deal agrees.
    about_the_unseen: Sequence[str] = ()  # Questions whose answer would change if the other hands were shown.
    # What a beat may point at, besides pieces and players: each word, with that part's classes in the picture.
    parts: Mapping[str, Sequence[str]] = {}
    # Given a view and a number: the pieces with that number that it has not seen. Given `None`: all of those.
    unseen: Callable[[Any, int | None], Sequence[Any]] | None = None
    played: Callable[[Any, int | None], Sequence[Any]] | None = None  # Likewise, those that lie in the middle.
    # For `asobikata lesson`: what a move from a view can teach; and what the end of a hand can, from its last view.
    moments: Callable[[Any, Any], Iterable[Moment]] | None = None
    ending: Callable[[Any], Moment] | None = None
    # Older saves have task ids that were made from a record's text. Neither of these may change.
    old_id_headers: Sequence[str] = ()  # The headers that came first in that text, in its order.
    old_id_defaults: Mapping[str, Sequence[int]] = {}  # Those that a course could set, with a typed one's usual values.
