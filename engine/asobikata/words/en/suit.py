"""The four suits."""

WORDS = {
    "S": "spades",
    "H": "hearts",
    "D": "diamonds",
    "C": "clubs",
    "card": "{rank} of {suit}",
    "A": "ace",
    "J": "jack",
    "Q": "queen",
    "K": "king",
}
