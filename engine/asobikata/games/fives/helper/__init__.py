"""Keeping the score of Fives at a real table."""

from asobikata.helper.sheet import Helper

from . import scoreboard, scorekeeper, taps

HELPER: Helper[scorekeeper.Tally] = Helper(
    start=scorekeeper.start,
    enter=scorekeeper.enter,
    press=taps.press,
    undo=taps.undo,
    draw=scoreboard.draw,
    spoken=scoreboard.spoken,
)
