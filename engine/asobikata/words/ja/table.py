"""What the pictures of both games say."""

WORDS = {
    "table.holds": "{who}の手札《てふだ》は{pieces}。",
    "table.hand-of": "{who}の手札《てふだ》",
    "table.turn": "{who}の番《ばん》です。",
    "table.passed": "{who}はパスしました。",
    "table.drew-these": "{who}は {pieces} を引《ひ》きました。",
    "table.cancel": "やめる",
    "table.wins": "{who}の勝《か》ち！",
    "table.share-win": "いっしょに1位《い》！",
    "table.did-draw": "{n}まい ひいた",
}
