"""What a live game says of jumping in and of calling."""

from asobikata.core.errors import Illegal
from asobikata.core.game import OutOfTurnCues
from asobikata.core.phrase import Phrase, say, sentences

from .rules.pieces import NUMBER, RANKS, rank, total
from .rules.play import Move, State, calls, check
from .view import View

CUES = OutOfTurnCues(
    to_the_viewer={
        (True, True): say("play.may-jump-or-call"),
        (True, False): say("play.may-jump"),
        (False, True): say("play.may-call"),
    },
    to_anyone={
        (True, True): say("play.anyone"),
        (True, False): say("play.anyone-jump"),
        (False, True): say("play.anyone-call"),
        (False, False): say("play.all-ready"),
    },
    may_counter=say("play.may-counter"),
    may_call_last=say("play.may-call-last"),
    called=say("play.called"),
    too_late=say("play.too-late"),
    call_button=say("dobon-table.call-button"),
    jump_in_button=say("play.jump-button"),
    calls=lambda who: say("play.says-dobon", who=who),
    jumps_in=lambda who: say("play.says-jump", who=who),
    can_call=say("play.can-call"),
    can_jump_in=say("play.can-jump"),
    cannot_answer=say("play.cannot-answer"),
    may_call_late=say("play.may-call-late"),
    called_late=lambda who: say("play.called-late", who=who),
)


def reminder(view: View) -> Phrase:
    """Return the cards on which this hand could call, or that there are none; and those on which it could jump in."""
    rules, hand = view.rules, view.hand
    if made := rules.makes(hand):
        call = say("play.call-on", ranks=[RANKS[number - 1] for number in made])
    else:
        call = say("play.call-on-none", n=total(hand))
    if not rules.jump_in or len(hand) <= rules.fewest_kept:
        return call
    return sentences(call, say("play.jump-on", ranks=list(dict.fromkeys(map(rank, sorted(hand))))))


def why_no_call(state: State, seat: int) -> Phrase | None:
    return _refusal(state, seat, calls(state.rules, state.hands[seat])[0])


def why_no_jump_in(state: State, seat: int) -> Phrase | None:
    top = state.pile[-1]
    card = next((card for card in state.hands[seat] if NUMBER[card] == NUMBER[top]), None)
    if card is None:
        return say("play.nothing-to-jump", rank=rank(top))
    return _refusal(state, seat, Move("play", (card,), 0 if state.rules.names_suit(card) else None))


def _refusal(state: State, seat: int, move: Move) -> Phrase | None:
    try:
        check(state, seat, move)
    except Illegal as refusal:
        return refusal.phrase
    return None
