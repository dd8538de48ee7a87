"""The choice of how Japanese is written."""

WORDS = {
    "reading.title": "もじの かきかた",
    "reading.kana": "ひらがな",
    "reading.ruby": "ふりがな",
    "reading.kanji": "漢字《かんじ》",
}
