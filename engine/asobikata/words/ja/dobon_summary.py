"""A position of Dobon in words."""

WORDS = {
    "dobon-summary.top": "場《ば》のカード",
    "dobon-summary.worth": "{card}（{n}）",
    "dobon-summary.with": "いっしょに出《で》たのは、{cards}。",
    "dobon-summary.hit": "ドボンされたのは、{who}が出《だ》した{card}。",
    "dobon-summary.ready": "ドボン態勢《たいせい》です。",
    "dobon-summary.standings": "成績《せいせき》",
    "dobon-summary.stock": "山《やま》",
    "dobon-summary.paid": "{who}は2のぶんを、引《ひ》けるだけ（{n}枚《まい》）引《ひ》きました。",
    "dobon-summary.paid-and-drew": "{who}は{n}枚《まい》引《ひ》きました（2のぶんが{paid}枚《まい》と、もう{more}枚《まい》）。",
    "dobon-summary.unpaid": "前《まえ》に出《で》た、この2も数《かぞ》えます：",
    "dobon-summary.pile": "出《で》たカード：",
    "dobon-summary.power": "{card}（{power}）",
    "dobon-summary.follow": "次《つぎ》に出《だ》せるマークは、{suits:or}です。",
    "dobon-summary.clockwise": "時計回《とけいまわ》りです。",
    "dobon-summary.anticlockwise": "反対回《はんたいまわ》りです。",
    "dobon-summary.has-drawn": "番《ばん》の人《ひと》は、もう引《ひ》きました。",
    "dobon-summary.beside": "その横《よこ》に、{who}がドボンした{cards:and}があります。",
}
