"""What the pictures of both games say."""

WORDS = {
    "table.holds": "{who} {who:has|have} {pieces}.",
    "table.hand-of": "{who}{who:’s|r} hand",
    "table.turn": "It is {who}{who:’s|r} turn.",
    "table.passed": "{who} passed.",
    "table.drew-these": "{who} drew {pieces}.",
    "table.cancel": "Cancel",
    "table.wins": "{who} {who:wins|win}!",
    "table.share-win": "First place, together!",
    "table.did-draw": "drew {n}",
}
