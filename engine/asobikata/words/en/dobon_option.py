"""What the players agree before a match of Dobon."""

WORDS = {
    "dobon-option.twos": "2s in a row",
    "dobon-option.last-card": "The last card",
    "dobon-option.deal-sizes": "Starting deal sizes",
    "dobon-option.laps": "Starting laps",
    "dobon-option.rounds": "Number of hands",
    "dobon-option.twos-double": "2, 4, 8, 16",
    "dobon-option.twos-add": "2, 4, 6, 8",
    "dobon-option.last-card-keep": "Keep it",
    "dobon-option.last-card-out": "You may play it",
    "dobon-option.rounds-example": "As many as you like",
}
