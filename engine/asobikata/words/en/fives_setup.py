"""Setting up a position of Fives."""

WORDS = {
    "fives-setup.double-first": "Under these rules the first tile is a double. Begin with that, or choose other rules below.",
}
