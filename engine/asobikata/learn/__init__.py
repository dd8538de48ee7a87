"""Tasks, puzzles and the coach, for any game."""
