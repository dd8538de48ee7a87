"""Better messages for a faulty line of a block than the engine has, which knows nothing of lessons."""

import re
from collections.abc import Sequence
from difflib import get_close_matches

from asobikata.core.errors import Refusal
from asobikata.core.names import find_seat
from asobikata.core.text import excerpt, normalise
from asobikata.games import NAMES, SomeGame, all_games, game_named, read_game
from asobikata.record import RecordError
from asobikata.record.lines import DEAL_WORDS, Line, reason_of

from .messages import Message, from_engine

DIRECTIVES = ("task", "expect", "undo", "seat", "show", "hide", "figure")
_GAME_MOVES = [word for game in all_games() for word in game.authoring().patterns.move_words]
_MOVE_WORD = re.compile(rf"({'|'.join(['draw', 'pass', '引く', 'パス', *_GAME_MOVES])})\b")
_WRITTEN_BY_THE_ENGINE = ("hint", "answer", "solution", "question", "prompt", "ヒント", "答え", "正解")


def game_meant(text: str) -> str | None:
    try:
        return read_game(text).name
    except Refusal:
        return None


def wrong_folder(game: str) -> Message:
    return Message(
        "This is {game}, and a lesson's folder decides its game. Move it to lessons/{folder}/. "
        "In a browser, write it on the page for {game}.",
        game=from_engine(game_named(game).describe().NAME),
        folder=game,
    )


def explain(
    error: RecordError, lines: Sequence[Line], game: SomeGame, players: Sequence[str], are_named: bool
) -> Message:
    """Return the best message for the error. `are_named` says whether the author has a `players:` line."""
    line = next((line for line in lines if line.number == error.line), None)
    if not line or not line.key or error.kind != "unreadable":
        return from_engine(*reason_of(error))
    if not _has_pieces(game, line.value):
        for other in (name for name in NAMES if _has_pieces(game_named(name), line.value)):
            return wrong_folder(other)
    words = (*DIRECTIVES, "teaches", "say", "point", *DEAL_WORDS, "players", *game.options.HEADERS)
    word, name = line.key.partition(" ")[0], line.key.removeprefix("hand ")
    is_stranger = find_seat(name, players) is None and (word == "hand" or word not in words)
    is_move = _has_pieces(game, line.value) or _MOVE_WORD.match(normalise(line.value))
    if is_stranger and word != "hand" and (close := get_close_matches(word, words, 1, 0.7)):
        return Message("“{word}” is not known. Did you mean “{meant}”?", word=excerpt(line.key), meant=close[0])
    if is_stranger and word != "hand" and (not is_move or word in _WRITTEN_BY_THE_ENGINE):
        return Message(
            "A block has no “{word}:” line: the engine writes the hints and replies. "
            "Put your own words in the prose, after “say:” or under “[solved]”, or make it a comment with #.",
            word=excerpt(line.key),
        )
    if is_stranger and not are_named and name != "hand":
        holders = [re.split("[:：]", one.text)[0][4:].strip() for one in lines if str(one.key).startswith("hand ")]
        wanted = ", ".join([*holders, *players[len(holders) :]] if word == "hand" else [players[0], excerpt(name)])
        return Message(
            "With no “players:” line the players are {usual:and}. Add “players: {wanted}” between the “---” lines.",
            usual=list(players),
            wanted=wanted,
        )
    return from_engine(*reason_of(error))


def _has_pieces(game: SomeGame, text: str) -> bool:
    try:
        return bool(game.read_pieces(re.split("[ ,、]", text.strip())[0]))
    except Refusal:
        return False
