"""Keeping the score of Fives at a real table."""

from asobikata.helper.sheet import Helper

from . import entries, scoreboard, scorekeeper, taps

HELPER: Helper[scorekeeper.Tally] = Helper(
    start=scorekeeper.start,
    enter=scorekeeper.enter,
    press=taps.press,
    is_half_made=taps.is_half_made,
    can_undo=taps.can_undo,
    once_undone=taps.once_undone,
    tell=entries.tell,
    fields=entries.fields,
    read=entries.read,
    heading=entries.heading,
    once_corrected=entries.once_corrected,
    once_removed=entries.once_removed,
    draw=scoreboard.draw,
    spoken=scoreboard.spoken,
    standings=scoreboard.standings,
)
