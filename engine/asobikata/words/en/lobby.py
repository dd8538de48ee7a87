"""The lobby. Each list of names has one for every seat, with a comma and a space between them."""

WORDS = {
    "lobby.continue": "Continue",
    "lobby.finished": "Finished",
    "lobby.forget-sure": "Delete this saved game?",
    "lobby.choose": "Who will you play?",
    "lobby.easy": "Easy",
    "lobby.normal": "Normal",
    "lobby.expert": "Expert",
    "lobby.together": "Play together",
    "lobby.together-about": "Take turns on one device",
    "lobby.you": "You",
    "lobby.names-people": "Yellow, Blue, Pink, Green, Purple, Orange, White, Red",
    "lobby.names-easy": "Mimi, Momo, Lulu, Nana, Coco, Kiki, Riri, Toto",
    "lobby.names-normal": "Pon, Maru, Koro, Kuri, Mame, Chibi, Gon, Tama",
    "lobby.names-expert": "Fuku, Sora, Tsuki, Hoshi, Mori, Kaze, Yuki, Kumo",
    "lobby.letters-right": "Do these words from the file look right?",
    "lobby.not-here": "That game is not saved here. It may be on another device, or belong to another learner. To bring a game over, use “Copy a link” in its menu.",
    "lobby.older": "Older finished games ({n})",
    "lobby.forget-older": "Delete these older games",
    "lobby.forget-older-sure": "Delete the older finished games ({n})?",
}
