"""What the players agree before a game of Fives."""

WORDS = {
    "fives-option.rules": "ルール",
    "fives-option.target": "ゲームスコア",
    "fives-option.scores": "はじめの点《てん》",
    "fives-option.rules-portable": "ポータブル",
    "fives-option.rules-all-fives": "オールファイブズ",
    "fives-option.rules-muggins": "マギンズ",
    "fives-option.reserve": "引《ひ》かない枚数《まいすう》",
    "fives-option.teams": "ペア戦《せん》",
}
