"""The sentences that cannot be false: they only ask, praise, head a part, or say how to use the page."""


def _keys(topic: str, names: str) -> set[str]:
    return {f"{topic}.{name}" for name in names.split()}


NO_CLAIM = frozenset().union(
    _keys("task", "turn-idea size-idea size-pointer"),
    _keys("review", "nothing-revealed"),
    _keys("dobon-task", "legal-idea play-instead follow-idea lightest-idea total-idea value-written stock-idea"),
    _keys("dobon-task", "safest-play-idea"),
    _keys("dobon-tutor", "drew"),
    _keys("dobon-table", "cue-suit"),
    _keys("fives-table", "cue-end cue-way"),
    _keys("fives-task", "play-idea follow-idea best-score-idea heaviest-idea keep-idea mistake-missed total-idea"),
    _keys("fives-task", "total-pointer with-idea which-way-other pips-idea"),
    _keys("fives-puzzle", "endgame-idea block-idea trap-idea"),
    _keys("fives-house", "about-rules"),
)

# The rest of the topics that the checker covers. None is a sentence about a position or a rule.
NOT_SENTENCES = frozenset().union(
    # Messages to an author, or about text that is no answer.
    _keys("task", "unknown no-deal extra-words no-answer one-piece own-move hidden-hand needs-move needs-result"),
    _keys("task", "no-number digits choose"),
    _keys("puzzle", "unknown no-choice off-the-line not-house"),
    _keys("dobon-task", "needs-play needs-cards needs-hidden too-many-hands"),
    _keys("dobon-task", "too-many-twos not-here points-below"),
    _keys("dobon-puzzle", "can-win needs-twos reshuffled needs-chain no-chain needs-wild needs-two"),
    _keys("dobon-puzzle", "needs-caller needs-safe-top"),
    _keys("fives-task", "needs-tile needs-play needs-bonus needs-double needs-lead"),
    _keys("fives-puzzle", "needs-double needs-middle needs-no-clues needs-one-draw needs-endgame too-many"),
    _keys("fives-puzzle", "needs-plain needs-equal needs-teams needs-reply"),
    # Buttons, and how signs are read aloud.
    _keys("task", "check your-answer pick-first number-first number-pad rub-out rubbed-out listen read-aloud"),
    _keys("task", "say-tile say-plus say-minus say-times say-divided say-equals say-star"),
    # Parts of a sentence, which are checked with it.
    _keys("fives-task", "pair group pips-of"),
    # Titles, and the questions of the form.
    _keys("puzzle", "own"),
    _keys("dobon-puzzle", "how-to-write name-playable name-owed name-get-ready name-spot-dobon name-safest-discard"),
    _keys("dobon-puzzle", "name-safest-top name-chain name-deal-size name-ranking name-hand-total name-lightest"),
    _keys("dobon-puzzle", "name-best-wait name-after-wild name-four-ways name-counter"),
    _keys("dobon-puzzle", "skill-adding skill-matching skill-calling skill-scoring skill-planning"),
    _keys("fives-puzzle", "how-to-write name-count name-best-score name-which-way name-bonus name-no-score"),
    _keys("fives-puzzle", "name-draw-tells name-endgame name-heaviest name-two-ends name-first-score name-unseen"),
    _keys("fives-puzzle", "name-fewest-replies name-block name-save-the-game name-team-bonus name-trap"),
    _keys("fives-puzzle", "skill-adding skill-scoring skill-bonuses skill-counting skill-planning"),
    _keys("dobon-house", "goal-heading turn-heading ask-size ask-draw ask-skip ask-reverse ask-wild ask-after-wild"),
    _keys("dobon-house", "ask-twos ask-after-twos ask-sets ask-jump-in ask-last ask-sums ask-counter ask-standings"),
    _keys("fives-house", "ask-rules ask-size ask-reserve ask-teams ask-target lead-heading turn-heading"),
    _keys("fives-house", "doubles-heading score-heading bonus-heading"),
    _keys("dobon-tutor", "goal"),
    _keys("fives-tutor", "goal"),
)
