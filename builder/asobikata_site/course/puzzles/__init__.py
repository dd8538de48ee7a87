"""A course's puzzles: our mined bank, and the author's own."""
