"""A teacher's good course, for tests to spoil."""

import unicodedata

from asobikata_site.course.load import load
from support import a_picture

EN, JA = "lessons/fives/mine.en.md", "lessons/fives/mine.ja.md"
GOOD = {
    "course.txt": "title: Year 3\nlanguages: en, ja\nfives: mine, tiles\ntarget: 100\n",
    EN: """---
title: Ben’s turn
---

## The ends make 3

It’s **easy**: try [2-0] or [6-3]. ![the 5-3 tile](pictures/box.png)

- Look
- Add

```play
position: 5-5, 5-0 left, 5-3 right
hand You: 0-2 3-6 4-4
hand Ben: 4-1 6-4
task: score
You: 0-2 left
```

[solved]

Well done: {{count}}.
""",
    JA: """---
title: けんの番《ばん》
---

## 手札《てふだ》

これは**大事《だいじ》**です。手札《てふだ》をよく見《み》よう。![写真](pictures/box.png)

[solved]

よくできました。
""",
    "rules/fives.en.md": "---\ntitle: Our rules\n---\n## Deal\n\nTake {{hand-size 2}} tiles each and begin.\n",
    "rules/fives.ja.md": "---\ntitle: きまり\n---\n## くばる\n\n{{hand-size 2}}まいずつ、くばります。\n",
    "puzzles/mine.txt": "puzzle: count\ngame: fives\nplayers: Aki, Ben\nposition: 6-6, 6-1 left, 6-2 right\n",
    "pictures/box.png": a_picture(),
}


def save(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


def typed(name, old, new, files=GOOD):
    assert old in files[name]
    return {**files, name: files[name].replace(old, new)}


def moved(old, new, files=GOOD):
    return {new if name == old else name: text for name, text in files.items()}


def outcome(folder, files):
    """All that the site is made from, and the messages."""
    content = load(
        save(
            folder, {**files, "course.txt": files["course.txt"] + "puzzles: own\n"} if "course.txt" in files else files
        )
    )
    pages = [*content.lessons.get("fives", []), *content.rules.values()]
    texts = {lesson.page: lesson.texts for lesson in pages}
    site = (
        texts,
        [entry.id for entry in content.puzzles if entry.record.count("Aki")][:1],
        content.pictures,
        content.course.titles,
    )
    names = [unicodedata.normalize("NFC", fault.path.relative_to(folder).as_posix()) for fault in content.faults]
    return site, [(name, fault.line, fault.message) for name, fault in zip(names, content.faults, strict=True)]
