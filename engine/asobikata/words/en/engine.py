"""While Python loads."""

WORDS = {
    "engine.loading": "Getting the game ready…",
    "engine.failed": "The game could not be loaded. Check your connection, or ask a grown-up to. Lessons and rules still work.",
    "engine.retry": "Try again",
    "engine.gave-up": "Sorry, that did not work. Nothing has been lost.",
}
