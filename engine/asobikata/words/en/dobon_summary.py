"""A position of Dobon in words."""

WORDS = {
    "dobon-summary.top": "Top card",
    "dobon-summary.worth": "{card} ({n})",
    "dobon-summary.with": "It went down with the {cards:and}.",
    "dobon-summary.hit": "The call was on the {card}, played by {who}.",
    "dobon-summary.ready": "It is ready.",
    "dobon-summary.standings": "Standings",
    "dobon-summary.stock": "Stock",
    "dobon-summary.paid": "{who} drew all that could be drawn for the 2s: {n} {n:card|cards}.",
    "dobon-summary.paid-and-drew": "{who} drew {n} {n:card|cards}: {paid} for the 2s, then {more} more.",
    "dobon-summary.unpaid": "Played earlier, and still counting:",
    "dobon-summary.pile": "On the pile:",
    "dobon-summary.power": "{card} ({power})",
    "dobon-summary.follow": "It is followed by {suits:or}.",
    "dobon-summary.clockwise": "Play goes clockwise.",
    "dobon-summary.anticlockwise": "Play goes anticlockwise.",
    "dobon-summary.has-drawn": "The player on turn has drawn already.",
    "dobon-summary.beside": "Beside it {who} called with {cards:and}.",
}
