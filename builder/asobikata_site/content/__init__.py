"""What authors write: a course, its lessons and its pages, read and checked against the engine."""
