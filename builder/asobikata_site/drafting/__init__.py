"""From a game's record to a lesson: its moments, then their steps, then the Markdown."""
