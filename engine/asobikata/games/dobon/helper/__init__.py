"""Keeping the score of Dobon at a real table."""

from asobikata.helper.sheet import Helper

from . import entries, scoreboard, scorekeeper

HELPER = Helper(
    start=scorekeeper.start,
    enter=scorekeeper.enter,
    press=scorekeeper.press,
    is_half_made=scorekeeper.is_half_made,
    can_undo=scorekeeper.can_undo,
    once_undone=scorekeeper.once_undone,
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
