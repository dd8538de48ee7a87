"""What the play page's script says."""

WORDS = {
    "lobby.continue": "ゲームのつづき",
    "lobby.finished": "終《お》わったゲーム",
    "lobby.forget-sure": "このゲームを消《け》しますか？",
    "lobby.copied": "リンクをコピーしました。開《ひら》いた人《ひと》には、全員《ぜんいん》の手札《てふだ》が見《み》えます。",
}
