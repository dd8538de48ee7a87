"""What the pictures of both games say."""

WORDS = {
    "holds": "{who} {who:has|have} {pieces}.",
    "hand": "{who} {who:holds|hold} {pieces}.",
    "hand-of": "{who}{who:’s|r} hand",
    "turn": "It is {who}{who:’s|r} turn.",
    "passed": "{who} passed.",
    "drew-these": "{who} drew {pieces}.",
    "cancel": "Cancel",
}
