"""Round a lesson's live game."""

WORDS = {
    "tutor.start": "ゲームをはじめる",
    "tutor.title": "ゲームの時間《じかん》！",
    "tutor.against": "あいては{who:and}",
    "tutor.will-help": "コーチのフクだよ。いっしょにやろう！",
    "tutor.shuffling": "もうすぐはじまるよ。少《すこ》し待《ま》ってね。",
    "tutor.pass-by": "このゲームは、あとでやってもいいよ。",
    "tutor.needs-script": "このゲームにはJavaScriptがいります。とばして、つぎへ進《すす》んでもいいよ。",
    "tutor.coach": "コーチ：",
    "tutor.watch": "{who}はどうするかな？",
    "tutor.wait": "どうなるかな？",
    "tutor.won": "やったね！とてもじょうずだったよ。",
    "tutor.lost": "さいごまで、よくがんばったね！",
    "tutor.again": "もう1回《かい》",
    "tutor.go-on": "つぎへ",
}
