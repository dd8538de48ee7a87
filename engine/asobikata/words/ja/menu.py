"""A game's menu."""

WORDS = {
    "menu.title": "メニュー",
    "menu.to-lobby": "ゲームえらびにもどる",
    "menu.log": "だれが何《なに》をした？",
    "menu.open-hands": "みんなの手札《てふだ》を見《み》る",
    "menu.open-hands-sure": "みんなの手札《てふだ》が、ぜんぶ見《み》えるよ。見《み》てもいい？",
    "menu.share": "リンク",
    "menu.download": "ダウンロード",
    "menu.leave": "べつのゲーム",
    "menu.link": "この場面《ばめん》へのリンク",
    "menu.copy-it": "このリンクをコピーしてね。",
    "menu.copied": "リンクをコピーしたよ。",
    "menu.downloaded": "ダウンロードしたよ。",
    "menu.shows-hands": "開《ひら》いた人《ひと》は、みんなの手札《てふだ》を見《み》られるよ。",
    "menu.shows-none": "手札《てふだ》はまぜなおしてあるから、だれの手札《てふだ》もわからないよ。",
    "menu.real-hands": "リンクとダウンロードに、みんなのほんとうの手札《てふだ》を入《い》れる",
}
