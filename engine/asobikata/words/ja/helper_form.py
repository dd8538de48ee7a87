"""The helper's form and buttons."""

WORDS = {
    "helper-form.name": "{mark}さん",
    "helper-form.carry-on": "途中《とちゅう》からつける",
    "helper-form.start": "記録《きろく》をはじめる",
    "helper-form.new": "はじめから",
    "helper-form.back": "ゲームにもどる",
    "helper-form.waiting": "さっきのゲームを開《ひら》いているよ。",
    "helper-form.marks": "ABCDEFGH",
    "helper-form.redo": "やりなおす",
    "helper-form.awake": "画面《がめん》をつけたままにする",
}
