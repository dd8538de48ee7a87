"""Tasks that are answered with a number."""

from ...errors import Illegal
from ...phrase import Phrase, Seat, say, sentences, written_sum
from ...questions import Ask, Question
from ...tasks import Task, number_task
from .. import telling
from ..presets import Preset
from ..scoring import Result, bonus_pips
from ..tiles import TILES, pips, write_tile
from ..tips import CROSSWISE, HALF, LEAD_SIDE, SIDE, SPINNER, Tips, count, points, terms
from ..view import View
from .moves import after


def _slips(view: View, tips: Tips) -> list[tuple[int, Phrase]]:
    """The usual ways to miscount these ends."""
    total, slips = count(tips), []
    for number, kind in tips:
        double = {"tile": write_tile((number, number))}
        if kind in (CROSSWISE, SPINNER):
            slips.append((total - number, say("fives-task.slip-crosswise", **double)))
        elif kind == LEAD_SIDE:
            slips += [(total - number * n, say("fives-task.slip-lead", **double)) for n in (1, 2)]
        elif kind == SIDE:
            slips += [(total + number * n, say("fives-task.slip-spinner", **double)) for n in (1, 2)]
        elif any(move.inline and move.tile == (number, number) for move in view.table):
            slips.append((total + number, say("fives-task.slip-inline", **double)))
    slips += [(total - tip.number, say("fives-task.slip-missed")) for tip in tips if tip.kind == HALF]
    return [*slips, (pips(move.tile for move in view.table), say("fives-task.slip-all"))]


def _pointer(tips: Tips) -> Phrase:
    return say("fives-task.count-pointer", terms=" + ".join(map(str, terms(tips))))


def count_task(view: View, tips: Tips, prompt: Phrase, slips: list[tuple[int, Phrase]] | None = None) -> Task:
    if not tips:
        raise Illegal("fives-task.needs-tile")
    working = say("fives-table.count-is", sum=written_sum(terms(tips)))
    slips, hide = [*(slips or ()), *_slips(view, tips)], ["sum"] if tips == view.tips else []
    task = number_task(prompt, say("fives-task.count-idea"), _pointer(tips), count(tips), working, slips, hide)
    return task._replace(written=written_sum(terms(tips)))


def _count_after(ask: Ask) -> Task:
    view, move = ask.view, ask.move()
    slips = [(count(view.tips), say("fives-task.slip-before"))]
    if move.end is not None and view.tips[move.end].kind == HALF:
        covered = view.tips[move.end].number
        slips.append((count(after(view, move)) + covered, say("fives-task.slip-covered", n=covered)))
    return count_task(view, after(view, move), say("fives-task.count-after", what=telling.where(move)), slips)


def _points(ask: Ask) -> Task:
    view: View = ask.view
    move = ask.move() if ask.words else None
    tips = after(view, move) if move else view.tips
    if not tips:
        raise Illegal("fives-task.needs-tile")
    prompt = say("fives-task.points-after", what=telling.where(move)) if move else say("fives-task.points")
    pointer = sentences(_pointer(tips), say("fives-task.points-pointer"))
    slips = [
        (count(tips), say("fives-task.slip-no-five", n=count(tips))),
        (count(tips) // 5, say("fives-task.slip-fifths")),
    ]
    slips = slips[bool(points(tips)) : 1 + bool(points(tips))]
    hide = [] if move else ["sum", "scores"]
    return number_task(
        prompt, say("fives-task.points-idea"), pointer, points(tips), telling.counting(tips), slips, hide
    )


def _pips(ask: Ask) -> Task:
    if ask.words[:1].isdigit():
        tile = ask.piece()
        prompt, parts = say("fives-task.pips-tile", tile=write_tile(tile)), list(tile)
    else:
        seat = ask.seat()
        prompt, parts = (
            say("fives-task.pips-hand", who=Seat(seat)),
            [sum(tile) for tile in sorted(ask.visible_hand(seat))],
        )
    pointer = say("fives-task.pips-pointer", terms=" + ".join(map(str, parts)))
    working = say("fives-task.pips-are", sum=written_sum(parts))
    task = number_task(prompt, say("fives-task.pips-idea"), pointer, sum(parts), working, hide=["result"])
    return task._replace(written=written_sum(parts))


def _won(view: View) -> Result:
    if not view.result or view.result.winner is None:
        raise Illegal("fives-task.needs-bonus")
    return view.result


def bonus_task(preset: Preset, result: Result) -> Task:
    assert result.winner is not None
    raw, unit = bonus_pips(preset, result.pips, result.winner), 1 if preset.bonus_in_fifths else 5
    way = "fifths" if preset.bonus_in_fifths else "whole"
    slips = [(raw, say(f"fives-task.slip-raw-{way}")), (raw // 5 * unit, say("fives-task.slip-round-up", n=raw % 5))]
    if raw % 5:
        slips.append(((raw // 5 + 1) * unit, say("fives-task.slip-round-down", n=raw % 5)))
    if preset.bonus_in_fifths:
        slips.append(((raw + result.pips[result.winner] + 2) // 5, say("fives-task.slip-own")))
    pointer = say("fives-task.bonus-pointer", sum=telling.bonus_sum(preset, result))
    nothing_to_take_away = preset.bonus_in_fifths and not result.pips[result.winner]
    idea = say("fives-task.bonus-idea-out" if nothing_to_take_away else f"fives-task.bonus-idea-{way}")
    prompt = say("fives-task.bonus", who=Seat(result.winner))
    return number_task(prompt, idea, pointer, result.bonus, telling.bonus(preset, result), slips, ["result", "scores"])


def _bonus_pips(ask: Ask) -> Task:
    preset, result = ask.view.rules.preset, _won(ask.view)
    assert result.winner is not None
    written = telling.bonus_sum(preset, result)
    code = "fives-task.bonus-pips-fifths" if preset.bonus_in_fifths else "fives-task.bonus-pips-whole"
    return number_task(
        say(code, who=Seat(result.winner)),
        say("fives-task.pips-idea"),
        say("fives-task.bonus-pips-pointer", terms=written.partition(" =")[0]),
        bonus_pips(preset, result.pips, result.winner),
        say("fives-table.bonus-pips", sum=written),
        [(sum(result.pips) - result.pips[result.winner], say("fives-task.slip-own"))],
        ["result", "scores"],
    )._replace(written=written)


def score_so_far(ask: Ask) -> Task:
    who = Seat(ask.seat())
    score = ask.view.scores[who]
    where = say("fives-task.total-pointer")
    return number_task(
        say("fives-task.total", who=who),
        say("fives-task.total-idea"),
        where,
        score,
        say("fives-task.total-is", who=who, n=score),
    )


def _to_target(ask: Ask) -> Task:
    who, target = Seat(ask.seat()), ask.view.rules.target
    score = ask.view.scores[who]
    details = {"who": who, "target": target, "score": score, "n": max(0, target - score)}
    prompt, idea, pointer, working = (
        say(f"fives-task.to-target{part}", **details) for part in ("", "-idea", "-pointer", "-is")
    )
    return number_task(prompt, idea, pointer, max(0, target - score), working)


def _ends(ask: Ask) -> Task:
    view: View = ask.view
    if not view.tips:
        raise Illegal("fives-task.needs-tile")
    working = say("fives-task.ends-are", n=len(view.tips), numbers=[tip.number for tip in view.tips])
    return number_task(
        say("fives-task.ends"), say("fives-task.ends-idea"), say("fives-task.ends-pointer"), len(view.tips), working
    )


def _unseen(ask: Ask) -> Task:
    number = ask.number()
    every = [tile for tile in TILES if number in tile]
    unseen = [write_tile(tile) for tile in every if tile in ask.view.unseen]
    seen = [write_tile(tile) for tile in every if tile not in ask.view.unseen]
    details = {"number": number, "all": len(every), "seen": len(seen), "n": len(unseen)}
    prompt, idea, pointer, working = (
        say(f"fives-task.unseen{part}", **details) for part in ("", "-idea", "-pointer", "-are")
    )
    return number_task(prompt, idea, pointer, len(unseen), working)


def _hand_size(ask: Ask) -> Task:
    players = ask.number() if ask.words else len(ask.view.sizes)
    if not 2 <= players <= 4:
        raise Illegal("record.player-count", n=players)
    sizes = ask.view.rules.preset.hand_sizes
    who = say("fives-task.pair") if players == 2 else say("fives-task.group", n=players)  # 2人 has its own reading.
    details = {"players": who, "n": sizes[players - 2], "two": sizes[0], "three": sizes[1], "four": sizes[2]}
    prompt, idea, pointer, working = (
        say(f"fives-task.hand-size{part}", **details) for part in ("", "-idea", "-pointer", "-is")
    )
    return number_task(prompt, idea, pointer, sizes[players - 2], working)


QUESTIONS: dict[str, Question] = {
    "count": lambda ask: count_task(ask.view, ask.view.tips, say("fives-task.count")),
    "count-after": _count_after,
    "points": _points,
    "pips": _pips,
    "bonus": lambda ask: bonus_task(ask.view.rules.preset, _won(ask.view)),
    "bonus-pips": _bonus_pips,
    "to-target": _to_target,
    "ends": _ends,
    "unseen": _unseen,
    "hand-size": _hand_size,
}
