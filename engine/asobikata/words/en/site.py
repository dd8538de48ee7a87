"""Words that many pages use."""

WORDS = {
    "site.language": "English",
    "site.welcome": "Learn a table game tonight",
    "site.about": "Short lessons in which you make the moves, and hear why a wrong one is wrong. Then puzzles, and whole games.",
    "site.credits": "Credits and licences",
    "site.notice": "Notice",
    "site.close": "Close",
    "site.up": "Back to {game}",
    "site.hint": "Hint",
    "site.undo": "Undo",
    "site.try-again": "Try again",
    "site.practice": "Free play",
    "site.play": "Play",
    "site.play-about": "Against the computer, or together.",
    "site.puzzles": "Puzzles",
    "site.puzzles-about": "On screen, or on paper.",
    "site.rules": "Rules",
    "site.rules-about": "Not sure? Look it up.",
    "site.helper": "Table helper",
    "site.helper-about": "Keeps score at a real table.",
    "site.needs-script": "This page needs JavaScript. The lessons and the rules can be read without it.",
}
