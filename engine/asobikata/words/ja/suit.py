"""The four suits."""

WORDS = {
    "suit.spades": "スペード",
    "suit.hearts": "ハート",
    "suit.diamonds": "ダイヤ",
    "suit.clubs": "クラブ",
    "suit.card": "{suit}の{rank}",
    "suit.ace": "エース",
    "suit.jack": "ジャック",
    "suit.queen": "クイーン",
    "suit.king": "キング",
}
