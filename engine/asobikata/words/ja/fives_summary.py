"""A position of Fives in words."""

WORDS = {
    "fives-summary.ends": "端《はし》",
    "fives-summary.on-strip": "5、10、15…のなかまです。",
    "fives-summary.tiles": "場《ば》のドミノ",
    "fives-summary.middle": "まん中《なか》のドミノ",
    "fives-summary.middle-halves": "{tile}。左《ひだり》が{left}です。",
    "fives-summary.arm": "まん中《なか》から{side}に出《で》る列《れつ》",
    "fives-summary.double": "{way}の{tile}",
    "fives-summary.list": "{tiles}。",
    "fives-summary.pips": "目《め》は{n}。",
    "fives-summary.scores": "点数《てんすう》",
    "fives-summary.stock": "山札《やまふだ》",
    "fives-summary.drew": "{who}は{n}枚《まい》引《ひ》きました。",
}
