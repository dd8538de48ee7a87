"""The lists of lessons."""

WORDS = {
    "course.start": "Start learning",
    "course.continue": "Continue",
    "course.again": "Start again",
    "course.all": "All lessons",
    "course.lessons": "Lessons",
    "course.done": "✓ Done",
    "course.begun": "{done} of {tasks}",
}
