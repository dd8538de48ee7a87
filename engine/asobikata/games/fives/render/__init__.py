"""The pictures of Fives."""
