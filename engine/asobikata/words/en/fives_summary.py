"""A position of Fives in words."""

WORDS = {
    "fives-summary.ends": "Ends",
    "fives-summary.on-strip": "That is one of 5, 10, 15…",
    "fives-summary.tiles": "Tiles on the table",
    "fives-summary.middle": "Middle tile",
    "fives-summary.middle-halves": "{tile}, with its {left} to the left.",
    "fives-summary.arm": "The arm that starts at the {side}",
    "fives-summary.double": "{tile} {way}",
    "fives-summary.list": "{tiles}.",
    "fives-summary.pips": "That is {n} {n:pip|pips}.",
    "fives-summary.scores": "Scores",
    "fives-summary.stock": "Boneyard",
    "fives-summary.drew": "{who} drew {n} {n:tile|tiles}.",
}
