"""Pictures of Dobon other than the table."""

WORDS = {
    "dobon-diagram.deal": "The players have {sizes:and} cards. The stock lies face down in the middle, with the {top} turned up beside it.",
    "dobon-diagram.pieces": "The thirteen hearts. Number cards are worth their number, and {worth:and}.",
    "dobon-diagram.suits": "The four suits: {suits:and}.",
    "dobon-diagram.ladder": "Each loss is one step: {sizes}. After that it is back to {first}, with one more lap.",
    "dobon-diagram.twos": "Cards owed",
    "dobon-diagram.twos-played": "2s in a row",
    "dobon-diagram.twos-double": "Doubling (usual)",
    "dobon-diagram.twos-add": "Adding (house rule)",
}
