"""The pictures of Dobon."""
