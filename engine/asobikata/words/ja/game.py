"""Refusals that both games share."""

WORDS = {
    "over": "ゲームはもう終《お》わっています。",
    "no-hand": "いまはセットの途中《とちゅう》ではありません。先《さき》に配《くば》ってください。",
    "not-held": "{who}は {piece} を持《も》っていません。",
}
