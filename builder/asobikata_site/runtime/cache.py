"""Files that are slow to get, kept in the user's cache folder under a hash of all that they were made from."""

import hashlib
import os
import time
import uuid
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from ..errors import BuildError
from .archive import Files, pack, unpack

Say = Callable[[str], None]
KEPT = 20  # Entries of one kind: an engine being worked on leaves one behind with every edit.
_DAY = 24 * 60 * 60


def folder() -> Path:
    chosen = os.environ.get("ASOBIKATA_CACHE")
    return Path(chosen).expanduser().absolute() if chosen else user_cache_path("asobikata", False, opinion=False)


def fingerprint(files: Mapping[str, bytes]) -> str:
    digest = hashlib.sha256()
    for name, content in sorted(files.items()):
        digest.update(f"{name}\0{len(content)}\0".encode())
        digest.update(content)
    return digest.hexdigest()


def cached(kind: str, inputs: object, make: Callable[[], Files], say: Say) -> Files:
    """What `make` returns, made once for each `repr(inputs)`. A damaged entry is made again."""
    found = read(kind, inputs, say)
    return write(kind, inputs, make) if found is None else found


def read(kind: str, inputs: object, say: Say) -> Files | None:
    """Return the entry, unless it is missing or damaged."""
    path = _path(kind, inputs)
    try:
        entry = path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise _unusable(error) from None
    if entry[:32] != hashlib.sha256(memoryview(entry)[32:]).digest():
        say(f"The cached file {path} is damaged. Replacing it.")
        return None
    with suppress(OSError):
        path.touch()  # In use, so the last to be pruned.
    return unpack(entry[32:])


def write(kind: str, inputs: object, make: Callable[[], Files]) -> Files:
    """Store what `make` returns, in place of any earlier entry, and return it."""
    path = _path(kind, inputs)
    with _replacing(path) as draft:
        files = make()
        body = pack(files, deflate=False)
        try:
            draft.write_bytes(hashlib.sha256(body).digest() + body)
        except OSError as error:
            raise _unusable(error) from None
    _prune(path.parent, kind)
    return files


def _path(kind: str, inputs: object) -> Path:
    return folder() / f"{kind}-{hashlib.sha256(repr(inputs).encode()).hexdigest()[:32]}.entry"


@contextmanager
def scratch() -> Iterator[Path]:
    """A temporary folder for another program to work in."""
    try:
        with TemporaryDirectory(prefix="asobikata-", ignore_cleanup_errors=True) as name:
            yield Path(name)
    except OSError as error:
        raise BuildError(
            f"Cannot work in the temporary folder: {error}.\nFree some space, or set TMPDIR to another folder."
        ) from None


@contextmanager
def _replacing(path: Path) -> Iterator[Path]:
    """A draft that takes the place of `path` in one step, so no build ever reads half an entry."""
    draft = path.with_suffix(f".{uuid.uuid4().hex}.draft")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.touch()  # Fail before the slow work, not after it.
    except OSError as error:
        raise _unusable(error) from None
    try:
        yield draft
        try:
            draft.replace(path)
        except OSError as error:
            if not path.is_file():  # Else Windows refused because another build is reading the same entry.
                raise _unusable(error) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def _prune(cache: Path, kind: str) -> None:
    ours = f"{kind}-{'[0-9a-f]' * 32}"
    with suppress(OSError):  # Another build may be pruning too.
        for entry in sorted(cache.glob(f"{ours}.entry"), key=lambda path: -path.stat().st_mtime)[KEPT:]:
            entry.unlink()
        for draft in cache.glob(f"{ours}.*.draft"):
            if draft.stat().st_mtime < time.time() - _DAY:
                draft.unlink()


def _unusable(error: OSError) -> BuildError:
    return BuildError(
        f"Cannot use the cache folder {folder()}: {error}.\n"
        "Make it writable and see that its disk has room, or set ASOBIKATA_CACHE to another folder."
    )
