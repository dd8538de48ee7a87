"""The move that can be played on the home page, with the judge's reply to each piece."""

from typing import NamedTuple

from asobikata.games import SomeGame
from asobikata.learn.judge import judge
from asobikata.learn.questions import pose
from asobikata.record import read
from asobikata.render.markup import Html
from asobikata.words import Voice


class Choice(NamedTuple):
    name: str
    label: str
    picture: Html
    right: bool
    says: Html


class FirstMove(NamedTuple):
    invitation: Html
    before: Html
    after: Html
    table_in_words: str
    choices: list[Choice]


def first_move(game: SomeGame, language: str) -> FirstMove:
    miniatures, voice = game.miniatures(), Voice(language)
    match = read(miniatures.FIRST_MOVE)
    view, task = match.view(0), pose(match, 0, "play", False)
    verdicts = {piece: judge(match, 0, task, game.write_piece(piece)) for piece in view.hand}
    (after,) = (verdict.after.view(0) for verdict in verdicts.values() if verdict.right and verdict.after)
    choices = [
        Choice(
            name=game.write_piece(piece),
            label=voice.text(game.describe().piece(piece)),
            picture=game.piece_art().draw(piece),
            right=verdict.right,
            says=voice.html(miniatures.cheer(after) if verdict.right else verdict.says),
        )
        for piece, verdict in verdicts.items()
    ]
    return FirstMove(
        invitation=voice.html(miniatures.INVITATION),
        before=miniatures.middle(view),
        after=miniatures.middle(after),
        table_in_words=voice.text(game.questions().what_fits(view)),
        choices=choices,
    )
