"""What a hint, a review and the tracker say of Fives."""

WORDS = {
    "fives-review.graph": "点《てん》の差《さ》（上《うえ》ほどリード）",
    "fives-review.idea-win": "あと{n}点《てん》で勝《か》ちです。1枚《まい》ずつ、端《はし》をたしてみよう。",
    "fives-review.idea-score": "点《てん》が取《と》れるよ。いちばん多《おお》く取《と》れるのは、どれかな？",
    "fives-review.idea-endgame": "見《み》えないドミノは、全部《ぜんぶ》{who}が持《も》っています。最後《さいご》まで考《かんが》えてみよう。",
    "fives-review.idea-ahead": "{who}と自分《じぶん》に、どんな端《はし》を残《のこ》すといいかな？",
    "fives-review.rare-score": "このあと、{who}に{n}点《てん》取《と》られました。それができるのは、見《み》えない{all}枚《まい》のうち{few}枚《まい》だけでした。",
    "fives-review.many-draws": "このあと、{n}枚《まい》も引《ひ》くことになりました。",
    "fives-review.lacks": "{who}は、{numbers}のあるドミノを持《も》っていません。",
    "fives-review.at-most": "{who}の{number}は、多《おお》くても{n}枚《まい》です。",
}
