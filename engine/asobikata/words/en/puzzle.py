"""What puzzles of either game say."""

WORDS = {
    "also": "Also right:",
    "tempting": "This one is tempting, but wrong: {move}",
    "unknown": "There is no theme called “{name}”. This game has {names:and}.",
    "no-choice": "Every move that {who} can make here is right. A puzzle needs a wrong one too.",
    "off-the-line": "These moves do not belong to this puzzle. Open it again.",
}
