"""The `asobikata` command. Each subcommand imports what it needs, so that `replay` needs no other package."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from asobikata.games import NAMES
from asobikata.learn.coach import LEVELS
from asobikata.words import LANGUAGES

from .data import SITE
from .errors import BuildError

_PACKAGES = (
    "budoux",
    "chardet",
    "jinja2",
    "markdown",
    "markupsafe",
    "PIL",
    "platformdirs",
    "pymdownx",
    "rcssmin",
    "watchfiles",
    "yaml",
)


def _parser() -> argparse.ArgumentParser:
    games = " and ".join(name.title() for name in NAMES)
    parser = argparse.ArgumentParser("asobikata", description=f"Learn, replay and publish {games}.")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, help: str, *, content: bool = False, records: bool = False) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=help, description=help[0].upper() + help[1:] + ".")
        if content:
            text = "a course's folder (default: the one that you are in, or else our own course)"
            sub.add_argument("--content", type=Path, metavar="DIR", help=text)
        if records:
            sub.add_argument("files", nargs="+", metavar="FILE")
            sub.add_argument("--json", action="store_true", help="print one line of JSON for each file")
            sub.add_argument("--language", choices=LANGUAGES, default="en", help="of the messages (default: en)")
        return sub

    build = command("build", "build the site", content=True)
    build.add_argument("--out", type=Path, metavar="DIR", help="where to (default: _site)")
    build.add_argument("--url", metavar="ADDRESS", help="where it will be published, for the 404 page and sitemap")
    serve = command("serve", "build the site, serve it to this computer, and rebuild on change", content=True)
    serve.add_argument("--port", type=int, help="(default: 8000, or any free one)")
    check = command("check", "check all content against the engine", content=True)
    check.add_argument("--strict", action="store_true", help="fail on warnings too")
    command("remove-locations", "take out of a course's photographs the places where they were taken", content=True)
    command("new", "start a course of your own").add_argument("folder", type=Path, metavar="DIR")
    command("replay", "replay records", records=True)
    hint = command("hint", "say what the computer would do at the end of each record", records=True)
    hint.add_argument("--level", choices=LEVELS, default="expert", help="(default: expert)")
    hint.add_argument("--player", metavar="NAME", help="(default: the one on turn)")
    hint.add_argument("--seed", type=int, default=0, metavar="N", help="(default: 0)")
    lesson = command("lesson", "print a lesson that is made from a record")
    lesson.add_argument("file", metavar="RECORD")
    lesson.add_argument("--player", metavar="NAME", help='whose hand the learner plays (default: "You", or the first)')
    lesson.add_argument("--language", choices=LANGUAGES, default="en", help="(default: en)")
    lesson.add_argument("--translation", action="store_true", help="only the words, to go beside the other language")
    puzzles = command("puzzles", "list the puzzles", content=True)
    puzzles.add_argument("--json", action="store_true", help="print one line of JSON for each")
    mine = command("mine", "add puzzles to the bank, from games that it plays")
    mine.add_argument("themes", nargs="*", metavar="THEME", help="(default: all)")
    mine.add_argument("--seed", type=int, default=1, metavar="N", help="(default: 1)")
    mine.add_argument("--more", type=int, metavar="N", help="how many to add to each theme (default: fill it)")
    mine.add_argument("--bank", type=Path, metavar="DIR", help="where it is (default: our own)")
    return parser


def _run(args: argparse.Namespace) -> bool:
    if args.command in ("replay", "hint", "lesson"):
        from .commands import records

        if args.command == "lesson":
            return records.lesson(args.file, args.language, args.player, args.translation)
        if args.command == "replay":
            return records.replay(args.files, args.language, args.json)
        return records.hint(args.files, args.language, args.json, args.level, args.player, args.seed)
    if args.command == "new":
        from .commands.new import new

        new(args.folder)
        return True
    if args.command == "mine":
        from .commands.mine import grow

        return grow(args.bank, args.seed, args.more, args.themes)
    from .course.folder import find_course

    found = None if args.content else find_course(Path.cwd())
    content = args.content or (found and Path())
    if found == Path.cwd() or not found:
        home = Path()
    else:  # A site must not be built among her lessons, nor among our sources.
        content, home = found, SITE.parent if found == SITE else found
    if args.command == "puzzles":
        from .commands.puzzles import list_puzzles

        return list_puzzles(content, args.json)
    if args.command == "remove-locations":
        from .commands.locations import remove_locations

        return remove_locations(content)
    if args.command == "serve":
        from .commands.serve import serve

        serve(content, args.port)
        return True
    from .commands import build

    if args.command == "check":
        return build.check(content, args.strict)
    build.build(content, args.out or home / "_site", args.url)
    return True


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # A pipe on Windows would otherwise take a code page.
            stream.reconfigure(encoding="utf-8", errors="replace", line_buffering=True)
    args = _parser().parse_args(argv)
    try:
        return 0 if _run(args) else 1
    except BuildError as error:
        print(error, file=sys.stderr)
    except ModuleNotFoundError as error:
        if error.name not in _PACKAGES:
            raise
        advice = "Run `make build`, or `python -m pip install -e .` in the project's folder (the README has the steps)."
        print(f"The Python package {error.name} is not installed.\n{advice}", file=sys.stderr)
    except BrokenPipeError:  # The reader, such as `head`, has seen enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    return 1
