"""What puzzles of either game say."""

WORDS = {
    "puzzle.also": "これも正解《せいかい》：",
    "puzzle.tempting": "これは、まちがえやすいよ。{move}",
    "puzzle.unknown": "「{name}」というテーマはありません。使《つか》えるのは {names} です。",
    "puzzle.no-choice": "ここでは、{who}のどの手《て》も正解《せいかい》になります。パズルには、まちがいの手《て》も必要《ひつよう》です。",
    "puzzle.off-the-line": "このパズルの手《て》ではありません。もう一度《いちど》開《ひら》いてください。",
    "puzzle.own": "先生《せんせい》の問題《もんだい》",
    "puzzle.not-house": "このテーマは、ローカルルールでは使《つか》えません。",
}
