"""Markup, and the parts that the pictures of all games share."""
