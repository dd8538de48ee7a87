"""A course's path."""

WORDS = {
    "course.start": "Start",
    "course.continue": "Continue",
    "course.again": "Start again",
    "course.all": "All lessons",
    "course.lessons": "Lessons",
    "course.done": "Done",
    "course.begun": "{done} of {tasks}",
    "course.opened": "Begun",
    "course.here": "You are here",
    "course.chapter": "Chapter {n}",
    "course.game": "Game time!",
    "course.shortcut": "Shortcut",
    "course.goal": "Come and play with us!",
    "course.stamps": "{done} of {lessons}",
    "course.stamps-spoken": "Lessons finished:",
}
