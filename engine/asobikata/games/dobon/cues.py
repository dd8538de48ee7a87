"""What a live game says of jumping in and of calling."""

from asobikata.core.game import OutOfTurnCues
from asobikata.core.phrase import say

CUES = OutOfTurnCues(
    to_the_viewer={
        (True, True): say("play.may-jump-or-call"),
        (True, False): say("play.may-jump"),
        (False, True): say("play.may-call"),
        (False, False): say("play.no-chance"),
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
)
