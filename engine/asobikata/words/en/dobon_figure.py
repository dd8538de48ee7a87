"""Pictures of Dobon other than the table."""

WORDS = {
    "deal": "The players have {sizes:and} cards. The stock lies face down in the middle, with the {top} turned up beside it.",
    "pieces": "The thirteen hearts. Number cards are worth their number, and {worth:and}.",
    "suits": "The four suits: {suits:and}.",
    "ladder": "Each loss is one step: {sizes}. After that it is back to {first}, with one more lap.",
    "twos": "Cards owed",
    "twos-played": "2s in a row",
    "twos-double": "Doubling (usual)",
    "twos-add": "Adding (house rule)",
}
