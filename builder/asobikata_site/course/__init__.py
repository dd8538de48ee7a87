"""An author's folder: which files make up her course, and all of them read and checked."""
