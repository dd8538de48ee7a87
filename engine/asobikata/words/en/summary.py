"""A position in words: what both games share."""

WORDS = {
    "summary.last": "Last moves",
    "summary.turn": "Turn",
    "summary.hands": "Hands, in turn order",
    "summary.hand": "{who} {who:has|have} {size}: {pieces}.",
    "summary.keys": "Keys that read the table aloud: {keys}",
    "summary.key": "{letter}: {reads}.",
}
