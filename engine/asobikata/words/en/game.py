"""Refusals that both games share."""

WORDS = {
    "game.over": "The game is already over.",
    "game.no-hand": "No hand is being played. Deal first.",
    "game.not-held": "{who} {who:does|do} not hold {piece}.",
}
