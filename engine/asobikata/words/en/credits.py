"""The credits page."""

WORDS = {
    "credits.about": "This site is made with Asobikata, which is free software under the MIT licence. Its lessons and pictures are its own; the rules come from the sources below.",
    "credits.sources": "Sources of the rules",
    "credits.portable": "The article on portable dominoes at Usotaba Online (うそたばオンライン): Fives under the portable rules, and the 5-5 example.",
    "credits.presets": "“All Fives” and “Muggins” at pagat.com, and “Muggins” in Britannica: the other two sets of rules.",
    "credits.dobon": "The introduction and example at DOBON.NET (ドボンの遊び方): Dobon, and the game of Hideki and Naoki. Where those pages are silent we made our own rulings, which the rules page marks.",
    "credits.privacy": "Your data",
    "credits.privacy-about": "There are no accounts and no tracking. Progress and games stay in your browser.",
    "credits.software": "Software and licences",
}
