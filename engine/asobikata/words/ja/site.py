"""Words that many pages use."""

WORDS = {
    "site.language": "日本語《にほんご》",
    "site.welcome": "今夜《こんや》、新《あたら》しいゲームをおぼえよう",
    "site.about": "自分《じぶん》で動《うご》かしながら、少《すこ》しずつおぼえます。まちがえても、わけを教《おし》えてもらえるからだいじょうぶ。",
    "site.credits": "出典《しゅってん》とライセンス",
    "site.notice": "お知《し》らせ",
    "site.close": "とじる",
    "site.up": "{game}のページへもどる",
    "site.hint": "ヒント",
    "site.undo": "もどす",
    "site.try-again": "もう一度《いちど》",
    "site.practice": "すきに遊《あそ》ぶ",
    "site.play": "遊《あそ》ぶ",
    "site.play-about": "コンピューターや家族《かぞく》と。",
    "site.puzzles": "パズル",
    "site.puzzles-about": "画面《がめん》でも、紙《かみ》でも。",
    "site.rules": "ルール",
    "site.rules-about": "こまったら、ここを見《み》てね。",
    "site.helper": "記録係《きろくがかり》",
    "site.helper-about": "本物《ほんもの》で遊《あそ》ぶときに、点《てん》をつけるよ。",
    "site.needs-script": "このページにはJavaScriptが必要《ひつよう》です。レッスンとルールは、なくても読《よ》めます。",
}
