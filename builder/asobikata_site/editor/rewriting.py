"""Writes a lesson's Markdown again from its parts. Comments are not among those, so they are left out."""

from collections.abc import Iterator, Mapping

from ..content.marks import Prose
from ..content.source import Section, Source
from ..course.lessons import WORDING


def rewritten(words: Source, moves: Source | None, settings: Mapping[str, str] = {}) -> str:
    """Return one text's words with another's moves, or its own. With none it is a translation.

    `settings` take the place of theirs.
    """
    top = {key: line.text for key, line in words.settings.items() if key in WORDING}
    top |= {key: line.text for key, line in (moves.settings if moves else {}).items() if key not in WORDING}
    top |= {key: f"{key}: {value}" for key, value in settings.items()}
    steps = [_step(section, moves.sections[at] if moves else None) for at, section in enumerate(words.sections)]
    addresses = "\n".join(f"[{label}]: {address}" for label, address in words.addresses.items())
    return "\n\n".join(filter(None, ["\n".join(["---", *top.values(), "---"]), *steps, addresses])) + "\n"


def words_of(step: Section) -> str:
    """Return all of a step that is to be translated, with a line for each part."""
    parts = [f"## {step.heading}", _prose(step.prose), *_block(step, None), _prose(step.solved)]
    return "\n".join(filter(None, parts))


def _step(words: Section, moves: Section | None) -> str:
    block = list(_block(words, moves))
    parts = [
        f"## {words.heading}",
        "[card]" if moves and moves.is_card else "",
        _prose(words.prose),
        "\n".join(["```play", *block, "```"]) if block or (moves and moves.block is not None) else "",
        f"[solved]\n\n{_prose(words.solved)}" if words.solved else "",
    ]
    return "\n\n".join(filter(None, parts))


def _block(words: Section, moves: Section | None) -> Iterator[str]:
    if not moves:
        yield from (f"say: {said}" for _, said in words.says)
        return
    said = {number: text for (number, _), (_, text) in zip(moves.says, words.says, strict=True)}
    for line in sorted([*(moves.block or ()), *moves.teaches]):
        yield f"{line.key}: {said[line.number]}" if line.number in said else line.text


def _prose(prose: Prose) -> str:
    """Both fences of a text block are kept bare, and under the number of the first."""
    closing = {number: at for at, (number, text) in enumerate(prose) if text == "```"}
    lines = ("```text" if text == "```" and at < closing[number] else text for at, (number, text) in enumerate(prose))
    return "\n".join(lines).strip("\n")
