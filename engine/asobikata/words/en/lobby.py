"""What the play page's script says."""

WORDS = {
    "lobby.continue": "Continue this game",
    "lobby.finished": "Finished game",
    "lobby.forget-sure": "Delete this saved game?",
    "lobby.copied": "The link is copied. Whoever opens it can see all the hands.",
}
