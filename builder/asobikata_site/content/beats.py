"""The beats of a demonstration. In each a teacher says one thing, and what she points at lights up."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from asobikata.core.errors import Refusal
from asobikata.core.game import Piece
from asobikata.core.names import find_seat
from asobikata.core.text import excerpt, normalise
from asobikata.games import game_named
from asobikata.learn.coach import Level
from asobikata.learn.task_view import TaskView
from asobikata.record.lines import Line
from asobikata.render.markup import Html, join, tag
from asobikata.render.news import moves_from
from asobikata.render.ui_events import UiEvent
from asobikata.words import Voice

from .faults import Mistake, suggest
from .setting_lines import listed

TEACHERS: dict[str, Level] = {"mimi": "easy", "pon": "normal", "fuku": "expert"}
_MOST_IN_A_RUN = 20  # Moves. A longer run only sets the table.
_OPEN_HANDS, _PLAYED, _FIGURE = "hands", "played", "figure"
_ROW_LABELS = {_PLAYED: "lesson.played", "unseen": "lesson.unseen", "suppose": "lesson.suppose"}
_PARTS = {"hand": ("piece",), "result": ("outcome",)}  # Those of every game.


class Beat(NamedTuple):
    at: TaskView
    since: int | None  # How many of the hand's moves had been shown before it; `None` if it shows the deal.
    line: int = 0  # Of its `say:`. The engine tells a beat that has none.
    teacher: Level | None = None  # In place of the chapter's.
    points: tuple[tuple[int, str], ...] = ()  # What the author points at, each with its line.
    rows: Mapping[str, Sequence[Piece]] = {}  # Laid out above the table, by the author's word for each row.

    def picture(self, voice: Voice) -> Html:
        rows = [self._row(word, pieces, voice) for word, pieces in self.rows.items()]
        return join([*rows, self.at._replace(look=self.at.look._replace(news=0, is_taught=True)).board(voice)])

    def _row(self, word: str, pieces: Sequence[Piece], voice: Voice) -> Html:
        game = self.at.match.game
        drawn = [
            join([" ", tag("span", game.piece_art().inline(piece, voice), data_laid_out=game.write_piece(piece))])
            for piece in pieces
        ]
        return tag("p", voice.html(_ROW_LABELS[word]), *drawn, class_="given laid-out")

    def events(self, voice: Voice) -> list[UiEvent]:
        match, seat = self.at.match, self.at.seat
        if self.at.diagram:
            return []
        return match.game.table().ui_events(
            match.view(seat, self.at.open_hands), voice, self.since, [seat], self.at.look.hide
        )

    def news(self, voice: Voice) -> Html:
        """Return its moves in the engine's words."""
        view, describe = self.at.match.view(self.at.seat), self.at.match.game.describe()
        is_news = self.since is not None and self.since < len(view.history)
        return voice.html(moves_from(self.since or 0, view.history, self.at.look.hide, describe)) if is_news else Html()


def teacher_in(line: Line) -> Level | None:
    """Return who speaks in a line such as `say Pon: …`."""
    name = str(line.key).removeprefix("say").strip()
    if name and name not in TEACHERS:
        raise Mistake("There is no teacher called “{name}”. {mend}", name=excerpt(name), mend=suggest(name, TEACHERS))
    return TEACHERS.get(name)


def one_by_one(end: TaskView, since: int) -> list[Beat]:
    """Return a beat for each move of a plain run, or none if it is no run."""
    moves = len(end.match.events)
    if end.diagram or not 2 <= moves - since <= _MOST_IN_A_RUN:
        return []
    return [Beat(end._replace(match=end.match.rewound(-1, made + 1)), made) for made in range(since, moves)]


def pointing(beat: Beat, line: Line) -> Beat:
    """Return the beat with what a `point:` line adds to it."""
    for words in listed(line.value):
        first, _, rest = normalise(words).partition(" ")
        if first in _ROW_LABELS:
            pieces = _laid_out(beat.at, rest, are_played=first == _PLAYED)
            beat = beat._replace(rows={**beat.rows, first: (*beat.rows.get(first, ()), *pieces)})
        elif first == _FIGURE:
            if rest not in (figures := beat.at.match.game.diagrams().DIAGRAMS):
                raise Mistake(
                    "There is no figure called “{name}”. {mend}", name=excerpt(rest), mend=suggest(rest, figures)
                )
            beat = beat._replace(at=beat.at._replace(diagram=rest))
        elif normalise(words) == _OPEN_HANDS:
            beat = beat._replace(at=beat.at._replace(open_hands=True))
        else:
            beat = beat._replace(points=(*beat.points, (line.number, words)))
    return beat


def _laid_out(at: TaskView, words: str, are_played: bool) -> Sequence[Piece]:
    """Return pieces that are played, or else unseen. `words` are a number, some pieces, or nothing for all."""
    game, view = at.match.game, at.match.view(at.seat)
    authoring = game_named(game.name).authoring()
    if not (among := authoring.played if are_played else authoring.unseen):
        raise Mistake("This game lays out no such pieces.")
    if words and not words.isdecimal():
        named = game.read_pieces(words)
        for piece in (game.write_piece(piece) for piece in named if piece not in among(view, None)):
            if are_played:
                raise Mistake("{piece} has not been played. Add it to the position.", piece=piece)
            raise Mistake("The learner has seen {piece} by now. Point at it without “unseen”.", piece=piece)
        return named
    if found := among(view, int(words[:9]) if words else None):
        return found
    if are_played:
        raise Mistake("No such piece has been played, so there are none to lay out.")
    raise Mistake("The learner has seen every such piece by now, so there are none to lay out.")


def lit_by(words: str, at: TaskView, picture: str) -> list[str]:
    """Return a CSS selector for each thing that those words point at. It must be in the picture."""
    game = game_named(at.match.game.name)
    parts = {**_PARTS, **game.authoring().parts}
    if (seat := find_seat(normalise(words), at.match.players)) is not None:
        found = [f"[data-seat='{seat}']"] if f'data-seat="{seat}"' in picture else []
    elif normalise(words) in parts:
        found = [f".{name}" for name in parts[normalise(words)] if re.search(f'class="{name}[ "]', picture)]
    else:
        try:
            pieces = game.read_pieces(words)
        except Refusal:
            known = [*parts, _OPEN_HANDS, *_ROW_LABELS, _FIGURE, *map(normalise, at.match.players)]
            raise Mistake(
                "“{words}” is no piece, player or part. {mend}",
                words=excerpt(words),
                mend=suggest(normalise(words), known),
            ) from None
        for piece in pieces:
            if not any(lit_pieces([piece], at, picture)):
                raise Mistake(
                    "{piece} is not in this beat's picture. "
                    "Point at one on the table or in a hand that shows, or lay it out with “unseen” or “played”.",
                    piece=game.write_piece(piece),
                )
        found = list(lit_pieces(pieces, at, picture))
    if not found:
        raise Mistake(
            "“{words}” is not in this beat's picture. It may be hidden, or be what a task asks.", words=excerpt(words)
        )
    return found


def lit_pieces(pieces: Iterable[Piece], at: TaskView, picture: str) -> Iterator[str]:
    """Yield a CSS selector for each of those pieces that is in the picture."""
    for key in map(at.match.game.write_piece, pieces):
        yield from (f"[data-{name}='{key}']" for name in ("key", "laid-out") if f'data-{name}="{key}"' in picture)
