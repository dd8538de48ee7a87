"""Refusals that both games share."""

WORDS = {
    "over": "The game is over, so nobody has a move.",
    "no-hand": "No hand is being played. A new deal must come first.",
    "not-held": "{who} {who:does|do} not hold {piece}.",
}
