"""What the players agree before a match of Dobon."""

WORDS = {
    "dobon-option.twos": "2が続《つづ》いたら",
    "dobon-option.last-card": "最後《さいご》の1枚《まい》",
    "dobon-option.deal-sizes": "はじめの配《くば》り枚数《まいすう》",
    "dobon-option.laps": "はじめの周回《しゅうかい》",
    "dobon-option.rounds": "セットの数《かず》",
    "dobon-option.twos-double": "2、4、8、16",
    "dobon-option.twos-add": "2、4、6、8",
    "dobon-option.last-card-keep": "のこす",
    "dobon-option.last-card-out": "だしてもよい",
    "dobon-option.rounds-example": "すきなだけ",
}
