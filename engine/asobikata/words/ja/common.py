"""Small words that every topic uses."""

WORDS = {
    "sentences": "{parts}",
    "space": "",
    "comma": "、",
    "or": "か",
    "and": "と",
    "You": "あなた",
    "you": "あなた",
    "text": "{text}",
    "yes": "はい",
    "no": "いいえ",
    "nobody": "だれもいない",
    "left": "左《ひだり》",
    "right": "右《みぎ》",
    "up": "上《うえ》",
    "down": "下《した》",
    "crosswise": "横向《よこむ》き",
    "inline": "縦向《たてむ》き",
}
