"""Pictures of Dobon other than the table."""

WORDS = {
    "deal": "手札《てふだ》は{sizes}枚《まい》。まん中《なか》に山《やま》をふせ、となりに{top}をめくってあります。",
    "pieces": "ハートの13枚《まい》。数字《すうじ》のカードはその数《かず》、ほかは {worth} です。",
    "suits": "マークは {suits} の四《よっ》つです。",
    "ladder": "負《ま》けるたびに {sizes} とふえます。その次《つぎ》は{first}にもどって、周回《しゅうかい》が1ふえます。",
    "twos": "引《ひ》く枚数《まいすう》",
    "twos-played": "続《つづ》いた2の数《かず》",
    "twos-double": "倍《ばい》になる（ふつう）",
    "twos-add": "2ずつふえる（ローカルルール）",
}
