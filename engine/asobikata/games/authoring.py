"""What the site's builder needs of a game, to check an author's lessons and to advise her."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple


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
    heading: str = "The first move"
    theme: str = "THEME"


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
    # Older saves have task ids that were made from a record's text. Neither of these may change.
    old_id_headers: Sequence[str] = ()  # The headers that came first in that text, in its order.
    old_id_defaults: Mapping[str, Sequence[int]] = {}  # Those that a course could set, with a typed one's usual values.
