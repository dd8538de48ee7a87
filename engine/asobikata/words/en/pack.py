"""The colours of the cards."""

WORDS = {
    "pack.four-colours": "Four-colour cards",
}
