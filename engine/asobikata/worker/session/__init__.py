"""A live game: people and computers round one device. Read `states.py` first."""
