"""What the pictures of both games say."""

WORDS = {
    "holds": "{who}の手札《てふだ》は{pieces}。",
    "hand": "{who}が持《も》っているのは、{pieces}。",
    "hand-of": "{who}の手札《てふだ》",
    "turn": "{who}の番《ばん》です。",
    "passed": "{who}はパスしました。",
    "drew-these": "{who}は {pieces} を引《ひ》きました。",
    "cancel": "やめる",
}
