"""The states of a live game, and which requests lead from each to which. `transitions.step` carries that out.

Where no person hides a hand from another, the whole game is played at an `OpenTable`. Otherwise the device is passed
round, through the three `Hidden` states. `Replay` and `ReviewPosition` each put an earlier position on the screen, and
keep the `Playing` state to which they go back.

| From             | Request                      | To               | When                                    |
|------------------|------------------------------|------------------|-----------------------------------------|
| `Curtain`        | choose                       | `Confirming`     | That person may look now                |
| `Confirming`     | reveal                       | `PrivateLook`    |                                         |
| `PrivateLook`    | go-on                        | `Curtain`        |                                         |
| `Hidden`         | move, tick                   | `Curtain`        | The move gives another something to do  |
| `Hidden`         | undo, next-hand, again       | `Curtain`        |                                         |
| `Hidden`         | open-hands                   | `OpenTable`      | All hands are turned face up            |
| `OpenTable`      | open-hands                   | `Curtain`        | They are hidden again                   |
| `Playing`        | look                         | `Replay`         |                                         |
| `Replay`         | back, play-on                | `Playing`        |                                         |
| `Replay`         | next-hand, again             | `Playing`        | In a lesson's game                      |
| `Playing`        | moment, compare              | `ReviewPosition` | The hand is over, and has been reviewed |
| `ReviewPosition` | back, undo, next-hand, again | `Playing`        |                                         |
| `ReviewPosition` | look                         | `Replay`         |                                         |

Any other request leaves the game in the same kind of state. A record from a link or a file opens in `Replay`.
"""

from typing import NamedTuple

from asobikata.core.game import Move, State


class Handover(NamedTuple):
    """How far the device has gone round since the latest play, among people who hide their hands."""

    have_looked: frozenset[int] = frozenset()
    only_mover_has_looked: bool = False  # A person made the latest move, and it can still be taken back.
    held_result: State | None = None  # The end of the hand, which is not shown until all who might answer have looked.


class OpenTable(NamedTuple):
    """No person hides a hand from another, and the table turns by itself to whoever must act."""

    seat: int  # The table is seen from here.
    went_on_at: int | None = None  # What `waiting.latest_chance` was when "Go on" was last pressed.


class Curtain(NamedTuple):
    """The device is between two people, and every hand is covered until the hand is over."""

    handover: Handover = Handover()


class Confirming(NamedTuple):
    """Someone has pressed their name on the curtain. A second press will show their hand."""

    seat: int
    handover: Handover


class PrivateLook(NamedTuple):
    """One person has the device, and sees their own hand alone."""

    seat: int
    handover: Handover


Hidden = Curtain | Confirming | PrivateLook
Playing = OpenTable | Hidden


class Replay(NamedTuple):
    """The players are stepping through the record. Nobody can move, and the computers wait."""

    moment: int
    playing: Playing


class ReviewPosition(NamedTuple):
    """The table shows a position in which the review found a better move."""

    finding: int  # Its index among the review's findings.
    move: Move | None  # The move that is drawn there. With none, the player is asked to find one.
    playing: Playing


SessionState = Playing | Replay | ReviewPosition
