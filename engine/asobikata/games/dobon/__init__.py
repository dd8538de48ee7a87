"""Dobon: a Japanese card game."""
