"""The lists of lessons."""

WORDS = {
    "course.start": "はじめる",
    "course.continue": "つづきから",
    "course.again": "はじめから",
    "course.all": "レッスン一覧《いちらん》",
    "course.lessons": "レッスン",
    "course.done": "✓ できた",
    "course.begun": "{done} / {tasks}問《もん》",
}
