"""The puzzle bank and its pages."""
