"""Pictures of Dobon other than the table."""

WORDS = {
    "dobon-diagram.deal": "手札《てふだ》は{sizes}枚《まい》。まん中《なか》に山《やま》をふせ、となりに{top}をめくってあります。",
    "dobon-diagram.pieces": "ハートの13枚《まい》。数字《すうじ》のカードはその数《かず》、ほかは {worth} です。",
    "dobon-diagram.suits": "マークは {suits} の四《よっ》つです。",
    "dobon-diagram.ladder": "負《ま》けるたびに {sizes} とふえます。その次《つぎ》は{first}にもどって、周回《しゅうかい》が1ふえます。",
    "dobon-diagram.twos": "引《ひ》く枚数《まいすう》",
    "dobon-diagram.twos-played": "続《つづ》いた2の数《かず》",
    "dobon-diagram.twos-double": "倍《ばい》になる（ふつう）",
    "dobon-diagram.twos-add": "2ずつふえる（ローカルルール）",
}
