"""Why the players' names will not do."""

WORDS = {
    "names.count": "名前《なまえ》が{n}個《こ》あります。{fewest}〜{most}人《にん》の名前《なまえ》を「,」で区切《くぎ》ってください。",
    "names.twice": "「{name}」という名前《なまえ》が重《かさ》なっています。ちがう名前《なまえ》にしてください。",
}
