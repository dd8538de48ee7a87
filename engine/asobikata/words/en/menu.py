"""A game's menu."""

WORDS = {
    "menu.title": "Menu",
    "menu.to-lobby": "Leave the table",
    "menu.log": "The moves",
    "menu.open-hands": "Show all hands",
    "menu.open-hands-sure": "Everyone will see all the hands. Open them?",
    "menu.share": "Copy a link",
    "menu.download": "Download",
    "menu.leave": "New game",
    "menu.link": "A link to this moment",
    "menu.copy-it": "Copy this link.",
    "menu.copied": "The link is copied.",
    "menu.downloaded": "The game is downloaded.",
    "menu.shows-hands": "Whoever opens it can look at all the hands.",
    "menu.shows-none": "Its hidden hands are shuffled, so it gives nobody’s away.",
    "menu.real-hands": "Put everyone’s real hand in the link or download",
}
