"""The children who share a device."""

WORDS = {
    "family.title": "Who is learning?",
    "family.who": "Learner",
    "family.name": "Name",
    "family.unnamed": "Learner {n}",
    "family.add": "Add a learner",
    "family.remove": "Remove this learner",
    "family.reset": "Reset progress",
    "family.about": "Progress and games are kept in this browser only, and some browsers clear them after a week away. Export them to keep a copy or to move to another device.",
    "family.export": "Export",
    "family.import": "Import",
    "family.reset-sure": "Erase all the progress and saved games of {name}?",
    "family.remove-sure": "Remove {name}, with all their progress and saved games?",
    "family.too-big": "That file is larger than the limit of 10 MB. Nothing has changed.",
    "family.not-progress": "That file is not progress exported from this site, or it is damaged. Nothing has changed.",
    "family.newer": "That file comes from a newer version of the site. Reload the page and try again.",
    "family.imported": "Imported as another learner, so that nobody’s progress was replaced.",
    "family.imported-for-now": "The browser could not store all of it. Keep the file, and import it again once there is room.",
}
