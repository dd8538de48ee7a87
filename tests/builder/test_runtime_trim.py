"""Choosing the standard library's modules."""

import ast
from importlib.util import resolve_name
from typing import NamedTuple

from asobikata_site.runtime import trim
from asobikata_site.runtime.docstrings import without_docstrings
from support import ROOT


def test_the_engines_imports_are_found_wherever_they_stand():
    source = b"import re, os.path as p  # import no\r\nfrom .. import game\ndef f():\n    from heapq import (\n"
    source += b"        merge,  # (and)\n        nlargest as top,\n    )\nfrom asobikata.core.game import Game\n"
    found = trim.outside_imports({"asobikata/fives/bot.py": source})
    assert found == ["heapq.merge", "heapq.nlargest", "os.path", "re"]


def test_reading_imports_as_text_misses_none_that_the_parser_sees():
    paths = [*(ROOT / "engine").rglob("*.py"), *(ROOT / "builder").rglob("*.py")]
    assert paths
    for path in paths:
        parsed = set()
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                parsed |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                origin = resolve_name("." * node.level + (node.module or ""), "a.b.c")
                parsed |= {f"{origin}.{alias.name}" for alias in node.names}
        assert parsed <= {name for name, _ in trim._imports("a/b/c/d.py", path.read_bytes())}, path


def test_imports_are_followed_through_packages_and_functions():
    library = {
        "box/__init__.py": b"from . import lid\nimport sys",
        "box/lid.py": b"import box\ndef open():\n    import hinge",
        "box/tiles.py": b"from .pips import *",
        "box/pips.py": b"",
        "box/unused.py": b"",
        "hinge.py": b"",
    }
    assert trim.needed(library, ["box.tiles.Tile"]) == sorted(library.keys() - {"box/unused.py"})


def test_a_heavy_module_is_left_out_only_where_the_library_can_do_without():
    library = {"lazy.py": b"def test():\n    import doctest", "eager.py": b"import doctest", "doctest.py": b""}
    assert trim.needed(library, ["lazy"]) == ["lazy.py"]
    assert trim.needed(library, ["eager"]) == ["doctest.py", "eager.py"]
    assert trim.needed(library, ["doctest"]) == ["doctest.py"]


def test_docstrings_are_emptied_and_the_code_keeps_its_lines():
    source = '"""手札"""\nclass A:\n    """One.\n\n    Two."""\n    def f(self): "Three"; return "kept"\n'
    emptied = '("")\nclass A:\n    (""\n\n)\n    def f(self): (""); return "kept"\n'
    assert without_docstrings(source.encode()) == emptied.encode()


def test_functions_lose_their_annotations_and_fields_keep_theirs():
    source = """class 札(NamedTuple):
    size: int = 2
    def f(self, 名: "a -> b" = "->", *more: tuple[
        int
    ]) -> dict[
        str, int
    ]:
        return 名, more
"""
    stripped, names = without_docstrings(source.encode()), {"NamedTuple": NamedTuple}
    exec(stripped, names)
    made = names["札"]()
    assert made == (2,) and made.f() == ("->", ()) and made.f.__annotations__ == {}
    assert stripped.splitlines()[7].strip() == "return 名, more".encode()
