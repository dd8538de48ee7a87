"""What the players agree before a game of Fives."""

WORDS = {
    "fives-option.rules": "ルール",
    "fives-option.target": "ゲームスコア",
    "fives-option.scores": "はじめの点《てん》",
    "fives-option.rules-portable": "ポータブル",
    "fives-option.rules-all-fives": "オールファイブズ",
    "fives-option.rules-muggins": "マギンズ",
}
