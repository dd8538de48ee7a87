"""Small words that every topic uses."""

WORDS = {
    "sentences": "{parts}",
    "space": " ",
    "comma": ", ",
    "or": " or ",
    "and": " and ",
    "You": "You",
    "you": "you",
    "text": "{text}",
    "yes": "Yes",
    "no": "No",
    "nobody": "Nobody",
    "left": "left",
    "right": "right",
    "up": "top",
    "down": "bottom",
    "crosswise": "crosswise",
    "inline": "inline",
}
