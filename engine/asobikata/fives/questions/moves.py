"""Tasks that are answered with a move."""

from collections.abc import Callable

from ...phrase import Phrase, Seat, say, sentences, written_sum
from ...questions import Ask, Question
from ...tasks import Task, move_task
from .. import telling
from ..notation import write_move
from ..rules import DRAW, PASS, Move, plays, tips_after
from ..tiles import upright, write_tile
from ..tips import Tips, count, fitting, points, terms, ways
from ..view import View


def attempts(view: View) -> dict[str, str]:
    """Every move that the picture lets a learner try, legal or not, under its own name."""
    tries = [DRAW, PASS]
    for tile in view.hand:
        fits = fitting(view.tips, tile)
        for end in range(len(view.tips)) or [None]:
            tries += [
                Move("play", tile, end, way) for way in (ways(view.rules.preset, tile) if end in fits else [False])
            ]
    return {write_move(move): write_move(move) for move in tries}


def after(view: View, move: Move) -> Tips:
    return tips_after(view.rules.preset, view.tips, move) if move.action == "play" else view.tips


def gain(view: View, move: Move) -> int:
    return points(after(view, move)) if move.action == "play" else 0


def matching(view: View, move: Move) -> Phrase:
    """Why a legal move is legal."""
    if move.action != "play":
        return say(f"fives-task.why-{move.action}" if view.tips else "fives-task.why-draw-first")
    if move.end is None:
        return say(
            "fives-task.why-lead" if view.rules.preset.double_leads else "fives-task.why-any",
            tile=write_tile(move.tile),
        )
    tips = after(view, move)
    return say(
        "fives-task.why-play", tile=write_tile(move.tile), n=view.tips[move.end].number, now=tips[move.end].number
    )


def counted(view: View, move: Move) -> Phrase:
    return telling.counting(after(view, move)) if move.action == "play" else matching(view, move)


def _task(
    view: View, name: str, good: Callable[[Move], bool], explain: Callable[[Move], Phrase], **details: object
) -> Task:
    prompt, idea = say(f"fives-task.{name}", **details), say(f"fives-task.{name}-idea", **details)
    return move_task(
        "fives", view, prompt, idea, good, explain, lambda move: [move.tile] if move.action == "play" else []
    )


def _play(ask: Ask) -> Task:
    view: View = ask.view
    if not ask.words:
        return _task(view, "play" if view.tips else "lead", lambda _: True, lambda move: matching(view, move))
    wanted = ask.move()
    wanted = wanted._replace(tile=upright(wanted.tile))

    def explain(move: Move) -> Phrase:
        return counted(view, move) if move == wanted else say("task.not-asked", move=telling.move(wanted))

    return _task(view, "follow", wanted.__eq__, explain, move=telling.move(wanted))


def score(ask: Ask) -> Task:
    view: View = ask.view
    return _task(view, "score", lambda move: gain(view, move) > 0, lambda move: counted(view, move))


def best_score(view: View) -> Task:
    best = max((gain(view, move) for move in view.moves), default=0)

    def explain(move: Move) -> Phrase:
        return sentences(counted(view, move), say("fives-task.more") if 0 < gain(view, move) < best else None)

    return _task(view, "best-score", lambda move: 0 < gain(view, move) == best, explain)


def _make(ask: Ask) -> Task:
    view: View = ask.view
    wanted = ask.number()

    def good(move: Move) -> bool:
        return move.action == "play" and count(after(view, move)) == wanted

    def explain(move: Move) -> Phrase:
        made = say("fives-table.count-is", sum=written_sum(terms(after(view, move))))
        why = made if move.action == "play" else matching(view, move)
        return sentences(why, None if good(move) else say("fives-task.wanted", n=wanted))

    return _task(view, "make", good, explain, n=wanted)


def _heaviest(ask: Ask) -> Task:
    view: View = ask.view
    most = max((sum(move.tile) for move in view.moves), default=0)

    def explain(move: Move) -> Phrase:
        code = "fives-task.heaviest-right" if sum(move.tile) == most else "fives-task.heaviest-wrong"
        return (
            say(code, tile=write_tile(move.tile), n=sum(move.tile)) if move.action == "play" else matching(view, move)
        )

    return _task(view, "heaviest", lambda move: move.action == "play" and sum(move.tile) == most, explain)


def best_reply(view: View, move: Move) -> Move | None:
    """The most that the next player could score after this move, with any tile that they might hold."""
    tips, preset = after(view, move), view.rules.preset
    known = view.hands[(view.seat + 1) % len(view.sizes)]
    replies = plays(preset, tips, view.unseen if known is None else known)
    best = max(replies, key=lambda reply: points(tips_after(preset, tips, reply)), default=None)
    return best if best and points(tips_after(preset, tips, best)) else None


def safe(view: View) -> Task:
    who = Seat((view.seat + 1) % len(view.sizes))

    def explain(move: Move) -> Phrase:
        if (reply := best_reply(view, move)) is None:
            return say("fives-task.safe-right", who=who)
        tips = tips_after(view.rules.preset, after(view, move), reply)
        return sentences(say("fives-task.safe-wrong", who=who, what=telling.where(reply)), telling.counting(tips))

    return _task(view, "safe", lambda move: move.action == "play" and not best_reply(view, move), explain, who=who)


def _keep_playing(ask: Ask) -> Task:
    view: View = ask.view

    def follow_ups(move: Move) -> list[str]:
        return [write_tile(tile) for tile in view.hand if tile != move.tile and fitting(after(view, move), tile)]

    def explain(move: Move) -> Phrase:
        tiles = follow_ups(move)
        return say("fives-task.keep-right", tiles=tiles) if tiles else say("fives-task.keep-wrong")

    return _task(view, "keep", lambda move: move.action == "play" and bool(follow_ups(move)), explain)


QUESTIONS: dict[str, Question] = {
    "play": _play,
    "best-score": lambda ask: best_score(ask.view),
    "make": _make,
    "heaviest": _heaviest,
    "safe": lambda ask: safe(ask.view),
    "keep-playing": _keep_playing,
}
