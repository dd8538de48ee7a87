"""What puzzles of either game say."""

WORDS = {
    "puzzle.also": "Also right:",
    "puzzle.tempting": "Careful! This one looks good, but is wrong: {move}",
    "puzzle.unknown": "There is no theme called “{name}”. This game has {names:and}.",
    "puzzle.no-choice": "Every move that {who} can make here is right. A puzzle needs a wrong one too.",
    "puzzle.off-the-line": "These moves do not belong to this puzzle. Open it again.",
    "puzzle.own": "Your teacher’s puzzle",
    "puzzle.not-house": "This theme is only for the usual rules, with no house rules.",
}
