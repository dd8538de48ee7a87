"""What a hint, a review and the tracker say of Fives."""

WORDS = {
    "fives-review.graph": "Your lead, in points",
    "fives-review.idea-win": "You need only {n} more to win. Add up the ends for each tile.",
    "fives-review.idea-score": "There are points to be had. Which tile scores the most?",
    "fives-review.idea-endgame": "{who} must hold every tile that you cannot see. Think to the end of the hand.",
    "fives-review.idea-ahead": "Think about the ends that you leave, for {who} and for yourself.",
    "fives-review.rare-score": "{who} then scored {n}. Only {few} of the {all} tiles that you could not see did that.",
    "fives-review.many-draws": "You then had to draw {n} tiles.",
    "fives-review.lacks": "{who} {who:holds|hold} no {numbers:or}.",
    "fives-review.at-most": "{who} {who:holds|hold} at most {n} with a {number}.",
}
