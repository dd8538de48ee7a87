"""Refusals that both games share."""

WORDS = {
    "game.over": "The game is over, so nobody has a move.",
    "game.no-hand": "No hand is being played. A new deal must come first.",
    "game.not-held": "{who} {who:does|do} not hold {piece}.",
}
