"""Fives: dominoes with a spinner."""
