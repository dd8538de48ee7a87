"""When the computers wait for people who might act out of turn. The first row that holds gives the answer.

| Waiting    | When                                                           | Ended by          |
|------------|----------------------------------------------------------------|-------------------|
| `no`       | Nobody can act out of turn, the hand is over, or it is a race  |                   |
| `no`       | Hands are covered, and a computer is on turn after "Go on"     |                   |
| `table`    | Hands are hidden, whatever anyone holds                        | A move or "Go on" |
| `answer`   | A call awaits the answer of a person                           | Their move        |
| `no`       | A call awaits only computers, or "Go on" was the latest press  |                   |
| `anyone`   | There are several people, whatever they hold                   | A move or "Go on" |
| `own-turn` | The one person is on turn, and could call                      | Their move        |
| `chance`   | The one person is not on turn, and could jump in or call       | A move or "Go on" |
| `no`       | Otherwise                                                      |                   |

With several people the answer never depends on a hidden hand, since waiting would give that hand away. With
hidden hands a draw counts as "Go on", since the table had its chance before that player took the device.
"""

from typing import Literal

from asobikata.games import SomeMatch

from .settings import Settings
from .states import Curtain, OpenTable, Playing

Waiting = Literal["no", "answer", "table", "anyone", "own-turn", "chance"]


def waiting(match: SomeMatch, settings: Settings, playing: Playing) -> Waiting:
    """Return what the table above gives."""
    out_of_turn, people, turn = match.game.out_of_turn, settings.people, match.state.turn
    if not out_of_turn or not match.state.live or settings.races:
        return "no"
    if not isinstance(playing, OpenTable):
        went_on = isinstance(playing, Curtain) and playing.handover.chance_is_over
        return "no" if went_on and turn in settings.computers else "table"
    if turn is None:
        return "answer" if any(map(match.moves, people)) else "no"
    if not people or playing.went_on_at == latest_chance(match, settings):
        return "no"
    if len(people) > 1:
        return "anyone"
    moves = match.moves(people[0])
    if turn == people[0]:
        return "own-turn" if any(map(out_of_turn.is_call, moves)) else "no"
    return "chance" if moves else "no"


def latest_chance(match: SomeMatch, settings: Settings) -> int:
    """Return how many moves of the hand there had been when a person last got something new to think about."""
    out_of_turn, people = match.game.out_of_turn, settings.people
    for count in range(len(match.events), 0, -1):
        event = match.events[count - 1]
        if event.seat in people or not out_of_turn or out_of_turn.gives_chance(event.move):
            return count
    return 0
