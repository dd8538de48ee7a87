"""Whose face is whose. A face goes by a person's name, so that she has the same one in every seat."""

from collections.abc import Iterator, Sequence
from functools import cache
from zlib import crc32

from asobikata.core.text import normalise
from asobikata.words import LANGUAGES, Voice, wordings

from .components import PlayerKind
from .faces import ANIMALS, LEARNER, OTHER_HEADS, OWN_HEADS, Mood, face
from .markup import Html, plain

_NAMED = {"lobby.names-people": OWN_HEADS, "lobby.names-cast": OTHER_HEADS}


@cache
def _known(language: str) -> dict[str, str]:
    """Return the head of each name that the site itself gives to people."""
    names = {key: plain(wordings(language)[key]).split(", ") for key in _NAMED}
    return {name: head for key, heads in _NAMED.items() for name, head in zip(names[key], heads, strict=True)}


def heads(voice: Voice, kinds: Sequence[PlayerKind] = ()) -> list[str]:
    """Return each seat's head. Without `kinds`, all are people.

    A computer is its animal, unless it plays on for somebody from a lesson.
    """
    found: list[str] = []
    for seat, name in enumerate(voice.names):
        kind = kinds[seat] if kinds else "person"
        if kind != "person" and not any(_known(each).get(name) in OTHER_HEADS for each in LANGUAGES):
            found.append(kind)
        elif seat == voice.you:
            found.append(LEARNER)
        else:
            found.append(next(head for head in _wishes(name, voice) if head not in found))
    return found


def _wishes(name: str, voice: Voice) -> Iterator[str]:
    """Yield the head of the person with this name, and then others, in case somebody at her table has that one."""
    if voice.chosen_faces.get(name) in OWN_HEADS + ANIMALS:
        yield voice.chosen_faces[name]
    yield from (_known(each)[name] for each in (voice.language, *LANGUAGES) if name in _known(each))
    yield from OTHER_HEADS[crc32(normalise(name).encode()) % len(OTHER_HEADS) :]
    yield from OTHER_HEADS


def face_at(seat: int, voice: Voice, kinds: Sequence[PlayerKind] = (), mood: Mood = "calm") -> Html:
    seated = heads(voice, kinds)
    return face(seated[seat], mood, bow=seated[:seat].count(seated[seat]))
