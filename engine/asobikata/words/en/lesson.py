"""Around a lesson or a rules page."""

WORDS = {
    "lesson.untranslated": "This lesson has not been translated into English yet.",
    "lesson.go-on": "Go on",
    "lesson.answer": "Show the answer",
    "lesson.practise": "Try it from here",
    "lesson.steps": "Steps",
    "lesson.back": "Back",
    "lesson.next": "Next",
    "lesson.following": "Next lesson",
    "lesson.to-play": "Play a game",
    "lesson.contents": "Contents",
    "lesson.print": "Print the summary",
}
