"""Trouble with browser storage."""

WORDS = {
    "storage.refused": "This browser does not let the site save. Everything still works, but progress and games will not be kept.",
    "storage.full": "The browser’s storage is full. Keep this tab open: your new progress waits in it, and is saved as soon as there is room. Deleting old games makes room.",
    "storage.damaged": "Some saved data cannot be read. It has been left as it is, and nothing is saved over it. On the home page you can export it, and then reset.",
    "storage.in-an-app": "This page is inside another app, which may not keep your progress. In that app’s menu, choose “Open in browser”.",
    "storage.open-outside": "Open in my browser",
    "storage.on-ios": "An iPhone or iPad may erase your progress after a week away. To keep it: 1. Export it here. 2. In Safari’s Share menu, choose “Add to Home Screen”. 3. Open the new icon, and import the file there.",
    "storage.saved": "Everything is saved now.",
}
