"""Small words that every topic uses."""

WORDS = {
    "common.text": "{text}",
    "common.yes": "Yes",
    "common.no": "No",
    "common.nobody": "Nobody",
    "common.list": "{parts}",
}
