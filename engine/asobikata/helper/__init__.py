"""The helper, which keeps score at a real table."""
