"""The colours of the cards."""

WORDS = {
    "pack.four-colours": "4色《しょく》トランプ",
}
