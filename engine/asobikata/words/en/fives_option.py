"""What the players agree before a game of Fives."""

WORDS = {
    "fives-option.rules": "Rules",
    "fives-option.target": "Target",
    "fives-option.scores": "Starting scores",
    "fives-option.rules-portable": "Portable",
    "fives-option.rules-all-fives": "All Fives",
    "fives-option.rules-muggins": "Muggins",
    "fives-option.reserve": "Tiles never drawn",
    "fives-option.teams": "Partners",
}
