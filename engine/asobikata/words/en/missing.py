"""The 404 page."""

WORDS = {
    "missing.title": "There is no such page",
    "missing.about": "The address may be mistyped, or the page may have moved. Your progress is safe.",
    "missing.home": "Home page",
    "missing.climb": "Go back, or follow these links until you reach a page.",
    "missing.here": "The first page of this folder",
    "missing.up": "One folder up",
}
