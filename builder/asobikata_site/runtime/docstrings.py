"""Leaves the engine's docstrings out of what a visitor downloads. Python's `-OO` would drop its assertions too."""

import ast


def without_docstrings(source: bytes) -> bytes:
    """Return the source with each docstring emptied, and every line where it was."""
    try:
        tree = ast.parse(source)
    except SyntaxError:
        return source  # The compiler names its file and line.
    owners = ast.Module, ast.ClassDef, ast.FunctionDef
    docstrings = [node.body[0] for node in ast.walk(tree) if isinstance(node, owners) and ast.get_docstring(node)]
    lines = source.splitlines(keepends=True)
    for docstring in docstrings:
        first, last = docstring.lineno - 1, (docstring.end_lineno or 0) - 1
        before, after = lines[first][: docstring.col_offset], lines[last][docstring.end_col_offset :]
        emptied = before + b'(""' + b"\n" * (last - first) + b")" + after
        lines[first : last + 1] = emptied.splitlines(keepends=True)
    return b"".join(lines)
