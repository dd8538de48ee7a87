"""The examples in messages to an author, made from what the games supply."""

from asobikata.games import NAMES, all_games, game_named

from .messages import Message, from_engine

GAME = NAMES[0]  # Where one example is enough, it is of this game.
EXAMPLES = game_named(GAME).authoring().examples
PIECES = [
    Message("[{piece}] in {game}", piece=game.authoring().examples.piece, game=from_engine(game.describe().NAME))
    for game in all_games()
]
