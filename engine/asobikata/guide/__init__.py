"""The guide, which talks a real table through a game, answers its questions, and writes on the helper's sheet."""
