"""Why the players' names will not do."""

WORDS = {
    "names.count": "A game needs {fewest} to {most} players, and this has {n}. In a list, put commas between their names.",
    "names.twice": "Two players are called “{name}”. Make the names differ in more than case or width.",
}
