"""Prints the types of the engine's and the editor's protocols for JavaScript. `make protocol` saves them."""

import types
import typing
from collections.abc import Iterator

from asobikata.learn.task_view import Reply
from asobikata.worker import protocol
from asobikata_site.editor import protocol as editor

_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", type(None): "null", object: "unknown"}


class Writer:
    def __init__(self) -> None:
        self.interfaces: dict[str, list[str]] = {}

    def spell(self, kind: object) -> str:
        """The type in TypeScript. Any `TypedDict` in it is added to `interfaces`."""
        origin, arguments = typing.get_origin(kind), typing.get_args(kind)
        if origin is typing.Literal:
            return " | ".join(f'"{value}"' if isinstance(value, str) else str(value).lower() for value in arguments)
        if origin in (typing.Union, types.UnionType):
            return " | ".join(map(self.spell, arguments))
        if origin is list:
            return f"Array<{self.spell(arguments[0])}>"
        if origin is dict:
            return f"Record<string, {self.spell(arguments[1])}>"
        assert isinstance(kind, type), f"{kind} cannot travel as JSON."
        if typing.is_typeddict(kind):
            self.interfaces[kind.__name__] = list(self._fields(kind))
            return kind.__name__
        return "string" if issubclass(kind, str) else _PLAIN[kind]

    def _fields(self, kind: type) -> Iterator[str]:
        marked = typing.get_type_hints(kind, include_extras=True)
        for name, field in typing.get_type_hints(kind).items():
            optional = name in vars(kind)["__optional_keys__"] or typing.get_origin(marked[name]) is typing.NotRequired
            yield f"{name}{'?' if optional else ''}: {self.spell(field)}"


def main() -> None:
    writer, ops = Writer(), []
    for request, reply in (protocol.REPLIES | editor.REPLIES).items():
        for op in typing.get_args(typing.get_type_hints(request)["op"]):
            ops.append(f'"{op}": {{ request: {writer.spell(request)}; reply: {writer.spell(reply)} }}')
    for other in (protocol.Refused, protocol.DrawnPuzzle, Reply):
        writer.spell(other)
    print("// Written by `make protocol` from worker/protocol.py and editor/protocol.py, which explain the fields.")
    for name, fields in {**writer.interfaces, "Ops": ops}.items():
        print(f"\nexport interface {name} {{", *(f"  {field};" for field in fields), "}", sep="\n")


if __name__ == "__main__":
    main()
