"""The states of a live game, and which requests lead from each to which. `transitions.step` carries that out.

Where no person hides a hand from another, the whole game is played at an `OpenTable`. Otherwise the device is passed
round, through the `Hidden` states: everyone may see the two that are `Covered`, and one person the three of `Looking`.
`Replay` and `ReviewPosition` each put an earlier position on the screen, and keep the `Playing` state to which they go
back.

| From             | Request                | To               | When                                            |
|------------------|------------------------|------------------|-------------------------------------------------|
| `Curtain`        | choose, call, jump     | `Confirming`     | That person's button is on the curtain          |
| `Curtain`        | tick                   | `Confirming`     | A person is next, and others may act before her |
| `Confirming`     | cancel                 | `Curtain`        | No person is on turn                            |
| `Confirming`     | reveal                 | `PrivateLook`    |                                                 |
| `Confirming`     | reveal                 | `LastLook`       | The hand is ending, and she may not answer      |
| `Confirming`     | reveal                 | `LateCall`       | It is her first look, and a call has gone by    |
| `Confirming`     | reveal                 | `Curtain`        | She has called, and there is one way to do so   |
| `LateCall`       | go-on                  | `Looking`        |                                                 |
| `PrivateLook`    | move                   | `LastLook`       | A play that others may answer out of turn       |
| `Looking`        | move                   | `Curtain`        | Any other move that ends her part               |
| `Looking`        | hide                   | `Confirming`     | Another person is on turn, or she is again      |
| `Looking`        | hide                   | `Curtain`        | Otherwise                                       |
| `LastLook`       | undo                   | `PrivateLook`    |                                                 |
| `Hidden`         | undo, again            | `Curtain`        |                                                 |
| `Hidden`         | open-hands             | `OpenTable`      | All hands are turned face up                    |
| `OpenTable`      | open-hands             | `Curtain`        | They are hidden again                           |
| `Playing`        | look                   | `Replay`         |                                                 |
| `Replay`         | back, play-on          | `Playing`        |                                                 |
| `Replay`         | next-hand, again       | `Playing`        | In a lesson's game                              |
| `Playing`        | moment, compare        | `ReviewPosition` | The hand is over, and has been reviewed         |
| `ReviewPosition` | back, next-hand, again | `Playing`        |                                                 |
| `ReviewPosition` | undo                   | `OpenTable`      |                                                 |
| `ReviewPosition` | look                   | `Replay`         |                                                 |

Any other request leaves the game in the same kind of state. A record from a link or a file opens in `Replay`. With
hidden hands a new game opens in `Confirming`, if a person starts, and a saved game or another hand in `Curtain`.
"""

from typing import Literal, NamedTuple

from asobikata.core.game import Move, State

Wish = Literal["look", "call", "jump"]  # What a person asks for the device for.


class Handover(NamedTuple):
    """What people who hide their hands have seen, and what is kept from them."""

    have_looked: frozenset[int] = frozenset()  # At their hands, since the deal.
    chance_is_over: bool = False  # The table has had its time to answer the latest play, so a computer may cover it.
    only_mover_has_looked: bool = False  # A person made the latest move, and it can still be taken back.
    held_result: State | None = None  # The end of the hand, which is not shown while anyone might answer.


class OpenTable(NamedTuple):
    """No person hides a hand from another, and the table turns by itself to whoever must act."""

    seat: int  # The table is seen from here.
    went_on_at: int | None = None  # What `waiting.latest_chance` was when "Go on" was last pressed.


class Curtain(NamedTuple):
    """The table is in view, and every hand is covered until the hand is over."""

    handover: Handover = Handover()


class Confirming(NamedTuple):
    """The same, but the device is on its way to one person. One more press will show her hand."""

    seat: int
    handover: Handover
    wish: Wish = "look"


class PrivateLook(NamedTuple):
    """One person has the device, sees her own hand alone, and may move."""

    seat: int
    handover: Handover


class LastLook(NamedTuple):
    """She still sees her hand, to remember it, but cannot move until the others have seen the table."""

    seat: int
    handover: Handover


class LateCall(NamedTuple):
    """She sees the table as it was before her first look, and may make the call that she had then."""

    seat: int
    handover: Handover
    moves: int  # How many the hand had then.


Covered = Curtain | Confirming
Looking = PrivateLook | LastLook | LateCall
Hidden = Covered | Looking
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
