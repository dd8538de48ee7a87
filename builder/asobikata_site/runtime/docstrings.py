"""Leaves docstrings and functions' annotations out of what a visitor downloads. `-OO` would drop assertions too."""

import ast
from itertools import accumulate


def without_docstrings(source: bytes) -> bytes:
    """Return the source with each docstring emptied and no function annotated, and every line where it was."""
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
    return _without_annotations(b"".join(lines))


def _without_annotations(source: bytes) -> bytes:
    """Return the source without the annotations of its functions, for each of which Python compiles another."""
    starts = [0, 0, *accumulate(map(len, source.splitlines(keepends=True)))]
    spans = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.arg) and (annotation := node.annotation):
            first = starts[node.lineno] + node.col_offset + len(node.arg.encode())
        elif isinstance(node, ast.FunctionDef) and (annotation := node.returns):
            first = source.rindex(b"->", 0, starts[annotation.lineno] + annotation.col_offset)
        else:
            continue
        spans.append((first, starts[annotation.end_lineno or 0] + (annotation.end_col_offset or 0)))
    for first, last in sorted(spans, reverse=True):
        source = source[:first] + b"\\\n" * source.count(b"\n", first, last) + source[last:]
    return source
