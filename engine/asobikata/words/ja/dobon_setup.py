"""Setting up a position of Dobon."""

WORDS = {
    "dobon-setup.by": "場《ば》のカードを出《だ》した人《ひと》",
    "dobon-setup.turned-up": "山《やま》からめくった",
    "dobon-setup.owed": "2で引《ひ》く枚数《まいすう》",
    "dobon-setup.to": "ワイルドで決《き》めたマーク",
    "dobon-setup.direction": "回《まわ》る向《む》き",
    "dobon-setup.drawn": "この番《ばん》で引《ひ》いた？",
    "dobon-setup.not-yet": "まだ",
    "dobon-setup.has": "引《ひ》いた",
}
