"""A position in words: what both games share."""

WORDS = {
    "summary.last": "いまの動《うご》き",
    "summary.turn": "だれの番《ばん》",
    "summary.hands": "手札《てふだ》（まわる順《じゅん》）",
    "summary.hand": "{who}の手札《てふだ》は{size}で、{pieces}。",
    "summary.keys": "キーをおすと、読《よ》みあげるよ。{keys}",
    "summary.key": "{letter}は、{reads}。",
}
