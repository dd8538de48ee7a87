"""Round a lesson's live game."""

WORDS = {
    "tutor.start": "Start the game",
    "tutor.title": "Game time!",
    "tutor.against": "Against {who:and}",
    "tutor.will-help": "I am your coach. I will help at every turn!",
    "tutor.shuffling": "Here we go! The first game takes a moment to start.",
    "tutor.pass-by": "You can come back to this game later.",
    "tutor.needs-script": "This game needs JavaScript. You can go on without it.",
    "tutor.coach": "Coach:",
    "tutor.watch": "Let’s see what {who} {who:does|do}.",
    "tutor.wait": "Let’s see what happens.",
    "tutor.won": "You did it! That was a real game.",
    "tutor.lost": "You played to the end. Well done!",
    "tutor.again": "Again",
    "tutor.go-on": "Go on",
}
