"""Setting up a position of Dobon."""

WORDS = {
    "dobon-setup.by": "場《ば》のカードを出《だ》した人《ひと》",
    "dobon-setup.turned-up": "山《やま》からめくった",
    "dobon-setup.owed": "2で引《ひ》く枚数《まいすう》",
}
