"""The choice of how Japanese is written."""

WORDS = {
    "reading.title": "How Japanese is written",
    "reading.kana": "Kana",
    "reading.ruby": "Furigana",
    "reading.kanji": "Kanji",
}
