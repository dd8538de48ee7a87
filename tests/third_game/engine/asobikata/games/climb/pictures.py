"""Climb in words and in pictures."""

from types import MappingProxyType

from asobikata.core.phrase import Seat, say, verbatim
from asobikata.render import components, outcome, seats
from asobikata.render.description import TABLE, Section
from asobikata.render.emblems import Emblem
from asobikata.render.markup import Html, join, tag
from asobikata.render.summary import summary
from asobikata.render.ui_events import dealt, ui_event, won

from .rules import PASS, read_pieces, write


class Describe:
    NAME = say("climb.name")
    SOURCES = ()
    ABOUT = HELPER_ABOUT = say("climb.about")

    def event(self, event, _hide=frozenset()):
        return say("table.passed" if event.move == PASS else "climb.played", who=Seat(event.seat), n=event.move)

    def is_draw(self, _event):
        return False

    def piece(self, piece):
        return verbatim(piece)

    def pieces(self, count):
        return say("climb.pieces", n=count)

    def move(self, move, _view):
        return say("climb.pass" if move == PASS else "climb.play", n=move)

    def position(self, view, _hide):
        return [Section(TABLE, say("climb.table"), self.sum_after(view))]

    def hand(self, view, who, _hide):
        return say("table.holds", who=who, pieces=sorted(view.hands[who]))

    def sum_after(self, view):
        return say("climb.top" if view.top else "climb.empty", n=view.top)

    def goal(self, _view):
        return self.ABOUT

    def score(self, view, seat):
        return self.pieces(view.sizes[seat])

    def standings(self, view):
        return self.outcome(view) or self.ABOUT

    def outcome(self, view):
        return say("table.wins", who=Seat(view.result.winner)) if view.result else None


class PieceArt:
    BACK = tag("span", "?")

    def sprite(self):
        return components.sprite_of([])

    def draw(self, piece):
        return tag("b", piece, class_="number")

    def inline(self, piece, _voice):
        return self.draw(piece)

    def switches(self, _voice):
        return Html()


WORDS, ART = Describe(), PieceArt()


class Table:
    PARTS = frozenset({"hand", "news", "turn"})

    def draw(self, view, voice, look):
        at_seats = seats.SeatParts(
            back=ART.BACK,
            order=(view.seat, 1 - view.seat),
            score=lambda _: None,
            face_up=lambda seat: join(map(ART.draw, view.hands[seat])),
            worth=lambda _: None,
            did=lambda _: [],
            moods={},
        )
        can_move, said = look.mode == "move", WORDS.outcome(view)
        held = [
            components.button(ART.draw(piece), data_move=write(piece)) if can_move else ART.draw(piece)
            for piece in sorted(view.hand)
        ]
        passing = components.button(voice.html("climb.pass"), data_move=write(PASS))
        return components.frame(
            "climb",
            view,
            look,
            summary(view, voice, look, WORDS),
            seats.draw(view, voice, look, at_seats),
            components.hand(view, voice, look, held),
            tag("div", Miniatures().middle(view), class_="middle"),
            components.actions("", passing) if can_move else None,
            said and outcome.panel(voice, look, said=said, picture=None, champions=[view.result.winner]),
        )

    def ui_events(self, view, _voice, since, people, _hide=frozenset()):
        if since is None:
            return dealt(view.sizes, [list(map(write, hand or ())) for hand in view.hands])
        played = [ui_event("play", seat, pieces=[write(move)]) for seat, move in view.history[since:] if move != PASS]
        return [*played, won([view.result.winner], len(view.sizes), people)] if view.result else played

    def selections(self, _view):
        return {}


class Diagrams:
    DIAGRAMS = MappingProxyType({})

    def showcase(self):
        return ART.draw(9)


class Miniatures:
    FIRST_MOVE = "game: climb\nplayers: You, Ben\nposition: n5\nhand You: n2 n7\nhand Ben: ? ?\n"
    INVITATION = say("climb.prompt")

    def middle(self, view):
        return ART.draw(view.top) if view.top else Html()

    def cheer(self, view):
        return WORDS.sum_after(view)

    def emblem(self, written, badge):
        return Emblem(tag("text", " ".join(map(str, read_pieces(written)))), badge)

    def emblem_for(self, view):
        return write(view.hand[0])
