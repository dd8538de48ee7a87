"""Looking ahead quickly, for the bots and the puzzles alike."""
