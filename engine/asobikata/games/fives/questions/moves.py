"""Tasks that are answered with a move."""

from asobikata.core.phrase import Phrase, say, sentences
from asobikata.learn.tasks import Task

from .. import describe
from ..rules.arms import name_of_end
from ..rules.ends import count, fitting, points
from ..rules.pieces import upright, write_tile
from ..rules.play import Move, plays, tips_after
from ..view import View
from .common import Ask, Question, against_best, find_move, play_idea, what_it_scores, why_allowed


def _play(ask: Ask) -> Task[Move]:
    view = ask.view
    if ask.words:
        return _named_move(view, ask.move())
    return find_move(
        view,
        prompt=say("fives-task.play") if view.tips else say("fives-task.lead"),
        idea=play_idea(view),
        good=lambda _: True,
        explain=lambda move: why_allowed(view, move),
    )


def _named_move(view: View, named: Move) -> Task[Move]:
    wanted = named._replace(tile=upright(named.tile))
    if wanted.action == "play":
        request = say("fives-task.follow", what=describe.placement_in(view, wanted))
    else:
        request = say("fives-task.follow-draw" if wanted.action == "draw" else "fives-task.follow-pass")

    def explain(move: Move) -> Phrase:
        return what_it_scores(view, move) if move == wanted else say("task.not-asked", move=request)

    return find_move(
        view,
        prompt=request,
        idea=say("fives-task.follow-idea"),
        good=lambda move: move == wanted,
        explain=explain,
    )


def score(ask: Ask) -> Task[Move]:
    view = ask.view
    return find_move(
        view,
        prompt=say("fives-task.score"),
        idea=say("fives-task.score-idea"),
        good=lambda move: view.gain(move) > 0,
        explain=lambda move: what_it_scores(view, move),
    )


def best_score(ask: Ask) -> Task[Move]:
    view = ask.view
    most = max(map(view.gain, view.moves), default=0)
    return find_move(
        view,
        prompt=say("fives-task.best-score"),
        idea=say("fives-task.best-score-idea"),
        good=lambda move: most > 0 and view.gain(move) == most,
        explain=lambda move: against_best(view, move, most),
    )


def _make(ask: Ask) -> Task[Move]:
    view, wanted = ask.view, ask.number()

    def good(move: Move) -> bool:
        return move.action == "play" and count(view.tips_after(move)) == wanted

    def explain(move: Move) -> Phrase:
        made = describe.count_is(view.tips_after(move)) if move.action == "play" else why_allowed(view, move)
        return sentences(made, None if good(move) else say("fives-task.wanted", n=wanted))

    prompt, idea = say("fives-task.make", n=wanted), say("fives-task.make-idea")
    return find_move(view, prompt=prompt, idea=idea, good=good, explain=explain)


def heaviest(ask: Ask) -> Task[Move]:
    view = ask.view
    most = max((sum(move.tile) for move in view.moves), default=0)

    def good(move: Move) -> bool:
        return move.action == "play" and sum(move.tile) == most

    def explain(move: Move) -> Phrase:
        if move.action != "play":
            return why_allowed(view, move)
        key = "fives-task.heaviest-right" if good(move) else "fives-task.heaviest-wrong"
        return say(key, tile=write_tile(move.tile), n=sum(move.tile))

    prompt, idea = say("fives-task.heaviest"), say("fives-task.heaviest-idea")
    return find_move(view, prompt=prompt, idea=idea, good=good, explain=explain)


def _ends_the_hand(view: View, move: Move) -> bool:
    """Return whether the move goes out or reaches the target."""
    return move.action == "play" and (len(view.hand) == 1 or view.gain(move) >= view.need(view.seat))


def best_reply(view: View, move: Move) -> Move | None:
    """Return the next player's top-scoring play after this move, with any tile they might hold or draw, if any."""
    preset, tips = view.rules.preset, view.tips_after(move)

    def gain(reply: Move) -> int:
        return points(tips_after(preset, tips, reply))

    if _ends_the_hand(view, move):
        return None
    open_hand = view.hands[view.next_seat]
    replies = plays(preset, tips, view.unseen if open_hand is None else open_hand)
    if not replies and view.can_draw:
        replies = plays(preset, tips, view.unseen)
    return max(filter(gain, replies), key=gain, default=None)


def might_play(view: View, move: Move, reply: Move) -> Phrase:
    """Return that the next player might answer the move with this reply."""
    on = name_of_end((*view.laid, move), view.tips_after(move), reply.end)
    return say("fives-task.safe-wrong", who=view.next_seat, what=describe.placement(reply, on))


def safe(ask: Ask) -> Task[Move]:
    view, who = ask.view, ask.view.next_seat

    def explain(move: Move) -> Phrase:
        reply = best_reply(view, move)
        if not reply:
            if _ends_the_hand(view, move):
                return say("fives-task.safe-over", who=who)
            last_tile = view.hands[who] or view.unseen
            if view.sizes[who] == 1 and any(fitting(view.tips_after(move), tile) for tile in last_tile):
                return sentences(say("fives-task.safe-ends", who=who), say("fives-coach.may-go-out", who=who))
            return say("fives-task.safe-right", who=who)
        tips = tips_after(view.rules.preset, view.tips_after(move), reply)
        return sentences(might_play(view, move, reply), describe.counting(tips))

    return find_move(
        view,
        prompt=say("fives-task.safe", who=who),
        idea=say("fives-task.safe-idea", who=who),
        good=lambda move: move.action == "play" and not best_reply(view, move),
        explain=explain,
    )


def _keep_playing(ask: Ask) -> Task[Move]:
    view = ask.view

    def follow_ups(move: Move) -> list[str]:
        return [write_tile(tile) for tile in view.hand if tile != move.tile and fitting(view.tips_after(move), tile)]

    def explain(move: Move) -> Phrase:
        tiles = follow_ups(move)
        return say("fives-task.keep-right", tiles=tiles) if tiles else say("fives-task.keep-wrong")

    return find_move(
        view,
        prompt=say("fives-task.keep"),
        idea=say("fives-task.keep-idea"),
        good=lambda move: move.action == "play" and bool(follow_ups(move)),
        explain=explain,
    )


QUESTIONS: dict[str, Question] = {
    "play": _play,
    "best-score": best_score,
    "make": _make,
    "heaviest": heaviest,
    "safe": safe,
    "keep-playing": _keep_playing,
}
