"""Climb's bot, coach, questions and rules card. All of them play the weakest piece that will do."""

from types import MappingProxyType

from asobikata.core.phrase import say
from asobikata.learn.coach import Advice, Choice
from asobikata.learn.house import Stop, Topic
from asobikata.learn.tasks import move_task
from asobikata.render.markup import tag

from .pictures import WORDS
from .rules import PASS, write

_IDEA = say("climb.idea")


def _weakest(view):
    return view.moves[0] if view.moves else None


class Bots:
    """It holds no move to be worse than another."""

    def think(self, view, _level, _rng):
        yield
        return Advice(_weakest(view), _IDEA)

    def weigh(self, _view, _move, _rng):
        yield

    def suspect(self, _view, _move, _rng):
        yield
        return 0.0

    def rank(self, view, _best, _rng):
        yield
        return {move: Choice(move, 0, 0) for move in view.moves}


class Analysis:
    GRAPH = say("climb.table")
    PAR = 0

    def level(self, view):
        return view.sizes[1 - view.seat] - view.sizes[view.seat]

    def idea(self, _view, _move):
        return _IDEA

    def pointer(self, move):
        return WORDS.move(move, None), [write(move)]

    def supposing(self, view, move):
        return view._replace(top=max(move, 0), hand=tuple(piece for piece in view.hand if piece != move))

    def bad_luck(self, _view, _move, _then):
        return None

    def tracker(self, view, _voice):
        return tag("p", " ".join(map(str, view.unseen)))


class Tutor:
    """The game has one idea, and cannot be cut down."""

    IDEAS = ("beating",)
    NEEDED = IN_MOVES = EXPERT_SPEAKS_OF = frozenset(IDEAS)
    ONCE_CHOSEN = _IDEA

    def cut_down(self, headers, _course, _untaught):
        return headers

    def middle(self, view):
        return view.top

    def hidden(self, _untaught):
        return frozenset()

    def set_aside(self, _view):
        return ()

    def choose(self, view):
        return _weakest(view)

    def tell(self, view, move, _show):
        return WORDS.move(move, view)

    def tip(self, _view, _move):
        return _IDEA

    def remark(self, _view, _move, _show):
        return None

    def ideas_in(self, _view, move):
        return frozenset() if move == PASS else self.IN_MOVES

    def is_ahead(self, view):
        return not view.sizes[view.seat]

    def is_cut_short(self, _view):
        return False


def _play(ask):
    return move_task(
        ask.view.moves,
        prompt=say("climb.prompt"),
        idea=_IDEA,
        good=lambda move: move != PASS,
        explain=lambda move: say("climb.top", n=move),
        pieces=lambda move: [move],
        name_piece=WORDS.piece,
    )


class Questions:
    LEGAL_IDEA = _IDEA
    QUESTIONS = MappingProxyType({"play": _play})

    def how_many(self, who):
        return say("climb.how-many", who=who)

    def what_fits(self, view):
        return WORDS.sum_after(view)

    def why_legal(self, view, _seat, _move):
        return WORDS.sum_after(view)

    def why_turn(self, view):
        return WORDS.event(view.history[-1])


class House:
    STARTS = ()

    def topics(self, chosen, _players):
        says = say("climb.down" if chosen.get("order") == "down" else "climb.up")
        return [Topic("order", say("climb.order"), says, "n5", question=say("climb.order"))]

    def stop(self, _name, _chosen, _course, _players):
        return Stop(2, ["position: n5", "hand You: n2 n7", "hand Ben: ? ?"], "play")
