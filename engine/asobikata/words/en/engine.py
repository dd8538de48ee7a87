"""While Python loads."""

WORDS = {
    "engine.loading": "Getting the game ready…",
    "engine.failed": "The game could not be loaded. Check your connection, or ask a grown-up to. Lessons and rules still work.",
    "engine.retry": "Try again",
    "engine.gave-up": "Sorry, that did not work. Nothing has been lost.",
    "engine.too-old": "This browser is too old for games and puzzles. Lessons and rules still work. To play, ask a grown-up to update it: to iOS 16.4, Chrome 112 or anything newer.",
}
