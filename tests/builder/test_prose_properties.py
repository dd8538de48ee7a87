"""Whatever an author writes is on the page as GitHub would show it, or is named in a message."""

import re
from html.parser import HTMLParser
from itertools import count
from random import Random

import pytest
from markdown_it import MarkdownIt

from asobikata.games import game_named
from asobikata_site.content.links import Link
from asobikata_site.content.prose import Writer
from asobikata_site.course.load import load
from support import a_picture, scaled
from support.authoring import save

GITHUB = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])

# In all of these, each W becomes a word that is nowhere else.
INLINE = [
    *("W", "W W", "W, W.", "**W**", "*W W*", "__W__", "_W_", "***W***", "**W *W* W**", "*W **W** W*", "~~W~~"),
    *("`W`", "`*W*`", "[W](https://example.org/W)", "[**W** W](https://example.org/)", "<https://example.org/W>"),
    *("2 ** 3 ** 4", "2 * 3 * 4", "W_W_W", "#1 W", "W # W", r"\*W\*", r"\[W\]", r"\~", r"C:\W", "(W)", "[W]", "W!"),
    *("5 < 6 > 4", "W & W", "&copy;", "~5", "3-4", "10.", "W: W", '"W"', "W - W", "W + W"),
]


class Author:
    """Writes random Markdown. Each block is a list of lines."""

    def __init__(self, seed):
        self.rng, self._words = Random(seed), count()

    def filled(self, text):
        return re.sub("W", lambda _: f"w{next(self._words)}x", text)

    def sentence(self):
        first = self.rng.choice([one for one in INLINE if one != "10."])
        return self.filled(" ".join([first, *self.rng.choices(INLINE, k=self.rng.randrange(3))]))

    def paragraph(self, depth):
        lines = [self.sentence() for _ in range(self.rng.randint(1, 3))]
        return [line + self.rng.choice(["", "", "  ", "\\"]) for line in lines[:-1]] + lines[-1:]

    def heading(self, depth):
        return [f"{self.rng.choice(['###', '####'])} {self.sentence()}"]

    def rule(self, depth):
        return [self.rng.choice(["***", "* * *", "___"])]

    def table(self, depth):
        columns = self.rng.randint(2, 3)
        rows = [[self.sentence() for _ in range(columns)] for _ in range(self.rng.randint(2, 3))]
        rows.insert(1, self.rng.choices(["---", ":-:", "--:"], k=columns))
        return [f"| {' | '.join(row)} |" for row in rows]

    def quotation(self, depth):
        return [f"> {line}".rstrip(" ") if not line else f"> {line}" for line in self.blocks(depth + 1)]

    def list(self, depth):
        start, sign = self.rng.choice([(None, "-"), (None, "*"), (None, "+"), (1, "."), (1, ")"), (3, "."), (9, ".")])
        gap, lines = [""] * self.rng.randrange(2), []
        for at in range(self.rng.randint(1, 3)):
            marker = f"{'' if start is None else start + at}{sign} "
            first, *rest = self.blocks(depth + 1, first=self.paragraph)
            indent = " " * self.rng.choice([len(marker), max(4, len(marker))])
            lines += [*(gap if at else []), marker + first, *(line and indent + line for line in rest)]
        return lines

    def blocks(self, depth=0, first=None):
        kinds = [self.paragraph] * 3 + [self.list, self.list, self.quotation, self.table, self.heading, self.rule][
            : 6 * (depth < 3)
        ]
        lines, before = [], None
        for at in range(self.rng.randint(1, 4 - min(depth, 2))):
            kind = first if first and not at else self.rng.choice(kinds)
            needs_no_gap = before in (self.paragraph, self.heading) and self.rng.random() < 0.5
            block = kind(depth)
            cannot_interrupt = re.match(r"[39]\.", block[0])
            lines += [*([""] if at and (cannot_interrupt or not needs_no_gap) else []), *block]
            before = kind
        return lines


class Outline(HTMLParser):
    """Markup as its tags and words, without the differences that no reader sees."""

    def __init__(self, markup):
        super().__init__()
        self.parts = []
        self.feed(re.sub(r"<(em|strong)><(em|strong)>(\w+)</\2></\1>", r"<em><strong>\3</strong></em>", markup))

    def handle_starttag(self, tag, attributes):
        shown = {name: value.removeprefix("text-align:") for name, value in attributes}
        self.parts.append(f"<{'del' if tag == 's' else tag}{''.join(f' {value}' for value in shown.values())}>")

    def handle_endtag(self, tag):
        if tag not in ("br", "hr"):
            self.parts.append(f"</{'del' if tag == 's' else tag}>")

    def handle_data(self, data):
        self.parts += data.split()


@pytest.mark.parametrize("first_seed", range(0, 600, 200))
def test_prose_has_the_text_and_the_structure_that_it_has_on_github(first_seed):
    writer = Writer(game_named("fives"), "en")
    for seed in range(first_seed, first_seed + 200):
        text = "\n".join(Author(seed).blocks())
        ours = writer.prose(text, lambda address, _: Link(address))
        assert (Outline(ours).parts, writer.errors) == (Outline(GITHUB.render(text)).parts, []), f"{seed}\n{text}"


PLAY = "```play\nposition: 5-5, 5-0 left, 5-3 right\nhand You: 0-2 3-6\ntask: count\n```"
# What people really write, sound or not. Each S becomes a word that must stay off the page.
LINES = [
    *("[W]: W", "- [2-0]: W", "[W]: https://example.org/W", '[W]: W "W"', "[W][W]", "[^W]: W", "[W] W", "- [ ] W"),
    *("<!-- S -->", "W <!-- S --> W", "<!--\n## S\n\nS\n-->", "W <!-- S\nS --> W", "`<!-- W -->`", "[//]: # (S)"),
    *("<details><summary>W</summary>\n\nW\n\n</details>", "<details>W</details> W", "<b>W</b>", "<W>", "<br>W"),
    *(
        "| W | W |\n|---|---|\n| W | W | W |",
        "W | W\n--|--\nW",
        "| W |\n|---|---|\n| W |",
        "| W | W |\n|-|-|\n| [5|0] | W |",
    ),
    *("> [!NOTE]\n> W", "> [!TIP] W", "> [!NOTE] W\n> W", "W\n: W", ": W", "W\n===", "W\n---", "# W #", "#W", "###W"),
    *(
        "![W](pictures/a.png)",
        '![W](pictures/a.png "W")',
        "![W](pictures/W.png)",
        "[W](W.md)",
        "[W](W)",
        "![W]",
        "[W](",
    ),
    *(
        "```text\nW\n## W\n<!-- W -->\n```",
        "    W",
        "\tW",
        "　W",
        "・W",
        "１．W",
        "1. W\n\n   W",
        "3) W",
        "-W",
        "{W}",
        "{{W}}",
    ),
    *(
        "W《よみ》",
        "｜W《よみ》",
        "|W《よみ》",
        "W|W",
        "**W",
        "~~W",
        "`W",
        "\\W",
        "&W;",
        "[solved] W",
        "[card]",
        "[done]\nW",
    ),
]


def a_lesson(seed):
    author = Author(seed)
    rng, secrets = author.rng, count()
    parts = ["---\ntitle: W\nsummary: \"W \\\"W\\\"\"\nlearnt: 'W''W'\n# S\n---"]
    for _ in range(rng.randint(1, 2)):
        prose = [rng.choice(LINES) if rng.random() < 0.8 else "\n".join(author.blocks(1)) for _ in range(4)]
        prose.insert(rng.randrange(5), PLAY)
        parts += [f"## W{rng.choice(['', ' #', '#', ' `W`', ' <!-- S -->'])}", *prose]
    text = "".join(part + rng.choice(["\n", "\n\n"]) for part in parts)
    return re.sub(r"\bS\b", lambda _: f"secret{next(secrets)}", author.filled(text))


def test_every_word_outside_a_comment_is_on_the_page_or_in_a_message(tmp_path):
    lessons = {f"lessons/fives/{seed}.en.md": a_lesson(seed) for seed in range(scaled(300))}
    settings = {"course.txt": "title: x\nlanguages: en\npuzzles: own", "pictures/a.png": a_picture()}
    content = load(save(tmp_path, settings | lessons))
    assert len(content.lessons["fives"]) == len(lessons)
    sound = 0
    for lesson in content.lessons["fives"]:
        text, path = lesson.texts["en"], lesson.original.path
        page = " ".join([text.title, text.summary, text.learnt, *(s.heading + s.prose + s.solved for s in text.steps)])
        typed = path.read_text("utf-8")
        errors = {fault.line for fault in content.faults if fault.path == path and not fault.warning}
        words = [
            word
            for n, line in enumerate(typed.split("\n"), 1)
            if n not in errors
            for word in re.findall(r"w\d+x", line)
        ]
        assert [word for word in words if word not in page] == [], typed
        assert "secret" not in page, typed
        sound += not errors
    assert sound > scaled(50)
