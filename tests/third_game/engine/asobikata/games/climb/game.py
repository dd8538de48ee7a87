"""Climb, as shared code sees it. It has none of the optional parts."""

from asobikata.games.authoring import Authoring, Examples, Patterns
from asobikata.games.game import Game, Spellings

from . import learning, options, pictures, rules


class Climb(Game):
    name = "climb"
    spellings = Spellings(names=("クライム",))
    pieces = rules.PIECES
    options = options
    start = staticmethod(lambda _players, headers: rules.State(options.spelt_out(headers)["order"]))
    hand_size = staticmethod(lambda _state, _seat: rules.HAND_SIZE)
    deal = staticmethod(rules.deal)
    moves = staticmethod(rules.moves)
    check = staticmethod(rules.check)
    step = staticmethod(rules.step)
    to_reshuffle = None
    out_of_turn = None
    event = staticmethod(lambda _before, seat, move, _after: rules.Event(seat, move))
    view = staticmethod(rules.view)
    read_pieces = staticmethod(rules.read_pieces)
    write_piece = write_move = staticmethod(rules.write)
    read_move = staticmethod(rules.read_move)
    read_position = staticmethod(lambda _state, text, _seat_of: (rules.read_piece(text), rules.read_pieces(text)))
    write_position = staticmethod(lambda top, _names: rules.write(top))
    spares = staticmethod(lambda _state, _top, pieces: list(pieces))
    report_move = staticmethod(lambda _event: {})
    report_result = staticmethod(lambda state, names: {"winner": names[state.result.winner]})
    report_standings = staticmethod(lambda _state, _names: {})

    describe = pictures.Describe
    piece_art = pictures.PieceArt
    table = pictures.Table
    diagrams = pictures.Diagrams
    miniatures = pictures.Miniatures
    bots = learning.Bots
    analysis = learning.Analysis
    tutor = learning.Tutor
    questions = learning.Questions
    house = learning.House

    def authoring(self):
        return Authoring(Patterns(piece="n[1-9]", mistyped_piece=r"\[n[0-9]+\]"), Examples("n7", "beating: n5 n7"))


GAME = Climb()
