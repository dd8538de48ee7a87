"""The `puzzles` command."""

import json
import sys
from collections import Counter
from pathlib import Path

from ..content.faults import Fault
from ..course.puzzles.gathering import gather
from ..course.settings import load_course


def list_puzzles(folder: Path | None, as_json: bool) -> bool:
    faults: list[Fault] = []
    entries = gather(load_course(folder, faults), faults)
    errors = [fault for fault in faults if not fault.warning]
    for fault in errors:
        print(fault, file=sys.stderr)
    if as_json:
        for entry in entries:
            print(json.dumps(entry._asdict() | {"skill": entry.skill}, ensure_ascii=False))
        return not errors
    tiers = Counter((entry.game, entry.theme, entry.tier) for entry in entries)
    print(f"{'game':7}{'theme':16}{'tier 1':>8}{'tier 2':>8}{'tier 3':>8}")
    for game, theme in dict.fromkeys((entry.game, entry.theme) for entry in entries):
        print(f"{game:7}{theme:16}" + "".join(f"{tiers[game, theme, tier]:8}" for tier in (1, 2, 3)))
    print(f"{len(entries)} in all")
    return not errors
