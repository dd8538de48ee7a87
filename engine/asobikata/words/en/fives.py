"""Why a move in Fives is refused."""

WORDS = {
    "scores-too-high": "Starting scores must be below the target of {target}. Lower them, or raise “target:”.",
    "no-double-at-all": "Nobody could ever lead: put a double in a hand or in the stock.",
    "not-your-turn": "It is {who}{who:’s|r} turn.",
    "cannot-draw": "You may draw only when you cannot play, and {tile} can be played.",
    "cannot-pass": "You may pass only when you cannot play, and {tile} can be played.",
    "must-draw": "The boneyard still has tiles, so you must draw, not pass.",
    "must-pass": "The boneyard is empty, so there is nothing to draw. You must pass.",
    "lead-double": "The highest double goes down first, and that is {tile}.",
    "no-double": "A double must go down first, and nobody has one yet. Draw a tile.",
    "lead-alone": "The first tile has no end to go on and no way to lie. Write just “{tile}”.",
    "fits-nowhere": "{tile} matches no open end. You need a tile with {numbers:or}.",
    "end-closed": "The {end} end is not open yet. It opens once the first double has a tile on both its sides.",
    "no-spinner": "These rules have no spinner, so there is no {end} end: only left and right.",
    "no-match": "The {end} end shows {number}, and {tile} has no {number}.",
    "no-inline": "Under the {rules} rules a double always lies crosswise.",
    "not-double": "Only a double can be laid “inline”, and {tile} is not one.",
    "no-tile": "“{text}” is not a tile. Write two numbers from 0 to 6, such as 5-3.",
    "no-move": "“{text}” is not a move. Write a tile with numbers from 0 to 6 and its end (“5-0 left”, “2-2 up inline”), “draw” or “pass”.",
    "which-end": "{tile} fits more than one end. Write {moves:or}.",
    "position-lead": "Under the {rules} rules the first tile is a double, and {tile} is not one. Begin the position with the spinner.",
}
