"""Setting up a position of Dobon."""

WORDS = {
    "dobon-setup.by": "The top card was laid by",
    "dobon-setup.turned-up": "Nobody: it was turned up",
    "dobon-setup.owed": "Owed for the 2s",
    "dobon-setup.to": "The wild named",
    "dobon-setup.direction": "Direction",
    "dobon-setup.drawn": "Drawn this turn",
    "dobon-setup.not-yet": "Not yet",
    "dobon-setup.has": "Yes",
}
