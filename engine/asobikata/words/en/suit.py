"""The four suits."""

WORDS = {
    "suit.spades": "spades",
    "suit.hearts": "hearts",
    "suit.diamonds": "diamonds",
    "suit.clubs": "clubs",
    "suit.card": "{rank} of {suit}",
    "suit.ace": "ace",
    "suit.jack": "jack",
    "suit.queen": "queen",
    "suit.king": "king",
}
