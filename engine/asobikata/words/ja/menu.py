"""A game's menu."""

WORDS = {
    "menu.title": "メニュー",
    "menu.to-lobby": "テーブルからはなれる",
    "menu.log": "これまでの手《て》",
    "menu.open-hands": "手札《てふだ》を見《み》せる",
    "menu.open-hands-sure": "みんなの手札《てふだ》が、ぜんぶ見《み》えるよ。見《み》せてもいい？",
    "menu.share": "リンク",
    "menu.download": "ダウンロード",
    "menu.leave": "べつのゲーム",
    "menu.link": "この場面《ばめん》へのリンク",
    "menu.copy-it": "このリンクをコピーしてね。開《ひら》いた人《ひと》は、みんなの手札《てふだ》を見《み》られるよ。",
    "menu.copied": "リンクをコピーしたよ。開《ひら》いた人《ひと》は、みんなの手札《てふだ》を見《み》られるよ。",
}
