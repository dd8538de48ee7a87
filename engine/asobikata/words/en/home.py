"""The first move on the home page."""

WORDS = {
    "home.fives-invitation": "Which tile joins on? Tap it!",
    "home.fives-cheer": "The ends make {sum}, so you score {n} points!",
    "home.dobon-invitation": "Tap a card with the same suit or number!",
    "home.dobon-cheer": "You have {sum} left. If anyone plays a {n}, shout “Dobon!”",
}
