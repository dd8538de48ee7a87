"""Trouble with browser storage."""

WORDS = {
    "storage.refused": "This browser does not let the site save. Everything still works, but progress and games will be gone when you leave the page.",
    "storage.full": "The browser’s storage is full, so new progress is not being saved. Deleting old games makes room.",
    "storage.damaged": "Some saved data cannot be read. It has been left as it is, and nothing is saved over it. On the home page you can export it, and then reset.",
}
