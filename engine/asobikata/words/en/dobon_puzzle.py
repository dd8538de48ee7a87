"""The puzzles of Dobon."""

WORDS = {
    "rules-keep": "{players} players. 2s in a row cost {debts} cards. The last card must be kept.",
    "rules-out": "{players} players. 2s in a row cost {debts} cards. The last card may be played.",
    "twos-add": "House rule: 2s add up instead of doubling.",
    "turned-up": "{card} was turned up at the start.",
    "spot": "Call Dobon if you can. If you cannot, play a card.",
    "places-shared": "Equal players share a place.",
    "assuming": "Count every hand of cards that you cannot see as equally likely. On the pile:",
    "suppose": "Suppose that {who} holds {cards}: Dobon!",
    "chain": "Get down to 13 or less in {n} {n:play|plays}.",
    "chain-jump": "Jump in now, and get down to 13 or less in {n} {n:play|plays}.",
    "others-draw": "A set is one play. Suppose that the others only draw.",
    "chain-idea": "Your next play must fit the card that you leave on top. In a set, you choose which card that is.",
    "dead-end": "Nothing that you may play fits {top}.",
    "at-best": "The best that can follow:",
    "go-on": "The others draw, and it is your turn again.",
    "can-win": "The solver can win at once here, and this theme would mark that wrong. Change the hand, or use “spot-dobon”.",
    "needs-twos": "This theme needs a 2 on top, with the moves that laid all the 2s written in the record and no reshuffle since.",
    "reshuffled": "This theme needs a hand with no reshuffle, since that tells more about the hidden cards.",
    "needs-chain": "This theme needs “last-card: keep”, a hand of more than 13, and enough cards left for the others to draw.",
    "no-chain": "The solver cannot get ready here within {n} plays. Change the hand.",
}
