"""The helper's form and buttons."""

WORDS = {
    "helper-form.name": "Player {mark}",
    "helper-form.carry-on": "Carry on a game already begun",
    "helper-form.start": "Start keeping score",
    "helper-form.new": "New game",
    "helper-form.back": "Back",
    "helper-form.waiting": "Your saved game will be here in a moment.",
    "helper-form.marks": "12345678",
    "helper-form.redo": "Redo",
    "helper-form.awake": "Keep the screen awake",
}
