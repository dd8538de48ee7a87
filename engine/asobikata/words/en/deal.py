"""Why a deal cannot stand."""

WORDS = {
    "deal.missing-hand": "The deal is not complete. Add a line “hand {who}: …” before the first move.",
    "deal.too-few": "Too few pieces are left to fill the hand of {who}. Use fewer “?”, or name fewer pieces.",
    "deal.position-first": "“position:” must be the first line of its deal. Move it above the hands.",
    "deal.hand-size": "This hand has {n} {n:piece|pieces}, but the rules deal {who} {size}. List {size}, or begin the deal with “position:” to start in mid-hand.",
    "deal.empty-hand": "{who} must hold something. Name a piece, or write “?” for any piece.",
    "deal.over": "The game is over, so there is no further deal. Start a new record.",
    "deal.mid-hand": "This hand is still being played. Finish it before the next deal.",
    "deal.line-twice": "This deal already has a “{key}:” line. Keep one of the two.",
    "deal.piece-twice": "{piece} is dealt twice, and there is only one. Put another piece in one of the two places.",
}
