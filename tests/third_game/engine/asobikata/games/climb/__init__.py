"""Climb: beat the number on the table, and be the first to run out."""
