"""The examples in messages to an author, made from what the games supply."""

from asobikata.games import NAMES, all_games, game_named

GAME = NAMES[0]  # Where one example is enough, it is of this game.
EXAMPLES = game_named(GAME).authoring().examples
PIECES = " or ".join(f"[{game.authoring().examples.piece}] in {game.name.title()}" for game in all_games())
