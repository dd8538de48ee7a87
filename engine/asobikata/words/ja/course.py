"""A course's path."""

WORDS = {
    "course.start": "はじめる",
    "course.continue": "つづきから",
    "course.again": "はじめから",
    "course.all": "レッスン",
    "course.lessons": "レッスン",
    "course.done": "できた",
    "course.begun": "{done} / {tasks}問《もん》",
    "course.opened": "とちゅう",
    "course.here": "いまここ",
    "course.chapter": "ステージ{n}",
    "course.game": "しょうぶ！",
    "course.shortcut": "近道《ちかみち》",
    "course.goal": "いっしょに遊《あそ》ぼう！",
    "course.stamps": "{done} / {lessons}",
    "course.stamps-spoken": "できたレッスン：",
}
