"""Refusals that both games share."""

WORDS = {
    "game.over": "ゲームはもう終《お》わっています。",
    "game.no-hand": "まだ手札《てふだ》がありません。先《さき》に配《くば》ってください。",
    "game.not-held": "{who}は {piece} を持《も》っていません。",
}
