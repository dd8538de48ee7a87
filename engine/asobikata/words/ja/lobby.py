"""The lobby. Each list of names has one for every seat, with a comma and a space between them."""

WORDS = {
    "lobby.continue": "つづきから",
    "lobby.finished": "おわったゲーム",
    "lobby.forget-sure": "このゲームを消《け》してもいい？",
    "lobby.choose": "だれとあそぶ？",
    "lobby.easy": "やさしい",
    "lobby.normal": "ふつう",
    "lobby.expert": "つよい",
    "lobby.together": "いっしょにあそぶ",
    "lobby.together-about": "1台《だい》をかわりばんこに",
    "lobby.you": "あなた",
    "lobby.names-people": "きいろ, あお, ピンク, みどり, むらさき, オレンジ, しろ, あか",
    "lobby.names-easy": "ミミ, モモ, ルル, ナナ, ココ, キキ, リリ, トト",
    "lobby.names-normal": "ポン, マル, コロ, クリ, マメ, チビ, ゴン, タマ",
    "lobby.names-expert": "フク, ソラ, ツキ, ホシ, モリ, カゼ, ユキ, クモ",
    "lobby.letters-right": "ファイルの中《なか》の文字《もじ》は、これで合《あ》っている？",
    "lobby.not-here": "そのゲームは、ここにはないよ。ほかのスマホか、ほかの人《ひと》のゲームかもしれないね。ゲームのメニューの「リンク」で送《おく》ってもらおう。",
    "lobby.older": "もっと前《まえ》におわったゲーム（{n}）",
    "lobby.forget-older": "この古《ふる》いゲームを、まとめて消《け》す",
    "lobby.forget-older-sure": "前《まえ》におわったゲームを、{n}こ消《け》してもいい？",
}
