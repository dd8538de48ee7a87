"""What a hint, a review and the tracker say of Dobon."""

WORDS = {
    "dobon-review.graph": "Your hand’s total: above the line it is {n} or less",
    "dobon-review.idea-owed": "You owe {n} cards. Can you pass them on?",
    "dobon-review.idea-hold": "You do not have to play. Is it better to keep your cards?",
    "dobon-review.idea-ready": "You can be ready for Dobon after this move. Which number do you want to wait on?",
    "dobon-review.idea-shed": "Look for a good card to get rid of. Could anyone call Dobon on it?",
    "dobon-review.drew-it": "{who} drew just what was needed to hit your {card}.",
    "dobon-review.rare-hit": "{who} hit your {card}. Only about 1 hand in {one_in} could have done that.",
    "dobon-review.paid": "{who} last drew for {card}, and so probably had no 2 then.",
    "dobon-review.drew-on": "{who} last drew on {card}, and so probably had nothing to play on it then.",
}
