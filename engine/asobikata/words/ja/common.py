"""Small words that every topic uses."""

WORDS = {
    "common.text": "{text}",
    "common.yes": "はい",
    "common.no": "いいえ",
    "common.nobody": "だれもいない",
    "common.list": "{parts}",
}
