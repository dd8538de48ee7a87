"""What works offline, by the state in <html data-offline>."""

WORDS = {
    "offline.none": "Not saved for use offline.",
    "offline.saving": "Saving for use offline…",
    "offline.pages": "Lessons and rules work offline. Games and puzzles do not yet.",
    "offline.all": "Everything works offline.",
    "offline.old": "Offline, you get an earlier version.",
    "offline.updating": "Updating what is saved for use offline…",
    "offline.refused": "This browser cannot save the site for use offline.",
    "offline.save": "Save all",
    "offline.retry": "The site has been updated. Try again to load the new version. Your progress is safe.",
    "offline.reload": "The site has been updated. Reload this page to go on. Your progress is safe.",
    "offline.unsaved": "Not everything could be saved. Check your connection, and press “Save all” again.",
}
