"""The judge's reply to all that a learner can do in a lesson, so that lessons never wait for Python."""

from typing import Any

from asobikata.game import Move, part
from asobikata.phrase import say
from asobikata.scene import telling
from asobikata.stage import Stage
from asobikata.tasks import judge
from asobikata.words import Voice

_NO_USUAL_SLIP = "999999999"


def tabulate(stage: Stage, voice: Voice, story: Move | None) -> dict[str, Any]:
    """Replies by answer; "*" is for any other. For picks, "+x" is for picking x wrongly and "-x" for missing it."""
    match, seat, task = stage.match, stage.seat, stage.task
    assert task
    game = match.game
    if task.kind == "move":
        tries = part(game.name, "questions").attempts(match.view(seat))
    elif task.kind == "pick":
        hand = [game.write_piece(piece) for piece in sorted(match.state.hands[seat])]
        right = [game.write_piece(piece) for piece in task.answers]
        tries = {f"+{piece}": piece for piece in hand if piece not in right}
        tries |= {f"-{piece}": " ".join(other for other in right if other != piece) for piece in right}
        tries["*"] = " ".join(right)
    else:
        tries = {str(answer): str(answer) for answer in (*task.answers, *task.options)}
        if task.kind == "number":
            tries |= {"*": _NO_USUAL_SLIP, "": ""}

    replies = {}
    for key, answer in tries.items():
        reply = judge(match, seat, task, answer)
        strays = story and reply.right and reply.after and reply.after.hands[-1].turns[-1].move != story
        replies[key] = stage.show(
            reply, voice, say("task.story", move=telling(game.name).move(story)) if strays else None
        )
    return {"kind": task.kind, "replies": replies, "hints": stage.hints(voice)}
