"""While Python loads."""

WORDS = {
    "engine.loading": "Getting the game ready…",
    "engine.failed": "The game could not be loaded. Check your connection. Lessons and rules still work.",
    "engine.retry": "Try again",
    "engine.gave-up": "Something went wrong, and that could not be done. Nothing has been lost.",
}
