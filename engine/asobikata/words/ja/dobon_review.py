"""What a hint, a review and the tracker say of Dobon."""

WORDS = {
    "dobon-review.graph": "手札《てふだ》の合計《ごうけい》（線《せん》より上《うえ》は{n}まで）",
    "dobon-review.idea-owed": "このままだと{n}枚《まい》引《ひ》きます。次《つぎ》の人《ひと》に回《まわ》せるかな？",
    "dobon-review.idea-hold": "出《だ》さなくてもいいんだよ。持《も》っていたほうがいいかな？",
    "dobon-review.idea-ready": "ドボンをねらえる手札《てふだ》にできるよ。どの数《かず》で待《ま》とうかな？",
    "dobon-review.idea-shed": "へらしたいカードをさがそう。ドボンされそうにないかな？",
    "dobon-review.drew-it": "{who}は、{card} にドボンできるカードを、ちょうど引《ひ》きました。",
    "dobon-review.rare-hit": "{who}に {card} でドボンされました。それができる手札《てふだ》は、{one_in}回《かい》に1回《かい》くらいです。",
    "dobon-review.paid": "{who}は {card} で引《ひ》きました。そのとき、2はなかったようです。",
    "dobon-review.drew-on": "{who}は {card} のときに引《ひ》きました。そのとき、出《だ》せるカードはなかったようです。",
}
