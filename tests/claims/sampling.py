"""Gets the site to say things, and hands them to a reader. Each function adds to the findings that it is given."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, count, islice
from random import Random
from typing import Any

from asobikata.core.errors import Refusal
from asobikata.core.match import Match
from asobikata.core.options import UNTAUGHT, Headers, rules_of
from asobikata.core.phrase import say, verbatim
from asobikata.core.text import normalise
from asobikata.games import SomeMatch, game_named
from asobikata.games.dobon.rules import play as dobon
from asobikata.games.dobon.rules.pieces import show_card
from asobikata.games.fives.rules import play as fives
from asobikata.learn.judge import judge
from asobikata.learn.puzzles import Puzzle, set_puzzle
from asobikata.learn.questions import known, pose
from asobikata.learn.themes import Problem
from asobikata.record import read
from asobikata.render.components import LiveContext, Look
from asobikata.render.description import ENDS
from asobikata.worker import our_rules
from support import NAMES, ROOT, random_headers, random_house_rules

from .dobon_checks import Dobon
from .fives_checks import Fives
from .reader import Findings, Listener, Reader

READERS: dict[str, type[Reader]] = {"fives": Fives, "dobon": Dobon}
TASKS, TOURS, TABLES = 600, 12, 250  # How many of each game CI reads.
_MOST_ANSWERS = 4  # Of each sort, to one task: legal moves, illegal ones and pieces.
_TAKES = {
    "move": "play legal count-after points scores which-way total-after owed",
    "name": "pieces score to-target pips total ready can-dobon deal-size laps place points",
    "number": "make unseen with leave hands",
    "piece": "pips value",
}


def moments(game: str, first_seed: int, cut_down: bool = False) -> Iterator[tuple[SomeMatch, Random, str]]:
    """Yields matches under random rules, after each deal and move. Players mostly shed, so that hands end."""
    for seed in count(first_seed):
        rng = Random(seed)
        players, headers = random_house_rules(game, rng)
        if seed % 3 == 0:
            players = rng.choice([2, 2, 3, 4])
            headers = random_headers(game, players, rng)
        if cut_down and seed % 6 == 0:
            ideas = game_named(game).tutor().IDEAS
            headers = {UNTAUGHT: frozenset(ideas[rng.randrange(2, len(ideas)) : -1])}
        match = Match(game_named(game), NAMES[:players], headers)
        for step in range(70):
            if match.state.over:
                break
            if match.state.live:
                legal = [(seat, move) for seat in match.seats for move in match.moves(seat)]
                calls, plays = ([each for each in legal if each[1].action == kind] for kind in ("dobon", "play"))
                match.play(*rng.choice((rng.random() < 0.85 and (calls or plays)) or legal), rng)
            else:
                match.deal_shuffled(rng)
            yield match, rng, f"seed {seed}, step {step}"


def _some(items: Sequence[Any], rng: Random) -> list[Any]:
    return rng.sample(items, min(len(items), _MOST_ANSWERS))


def _moves_to_try(match: SomeMatch, seat: int) -> list[Any]:
    """Returns moves that a learner could try, legal or not."""
    state: Any = match.state
    hand = state.hands[seat]
    if match.game.name == "fives":
        ends = range(4) if state.tips else [None]
        plays = [fives.Move("play", tile, end) for tile in hand for end in ends]
        return [fives.DRAW, fives.PASS, *plays, *(play._replace(inline=True) for play in plays[:4] if state.tips)]
    pairs = [pair for pair in combinations(sorted(hand), 2) if pair[1] - pair[0] < 5]
    plays = [*((card,) for card in hand), *pairs, *(pair[::-1] for pair in pairs)]
    tries = [dobon.Move("play", cards, 0 if state.rules.names_suit(cards[0]) else None) for cards in plays]
    return [dobon.DRAW, dobon.PASS, *(dobon.calls(state.rules, hand)[:1] if hand else []), *tries]


def _answers(puzzle: Puzzle, rng: Random) -> Iterator[tuple[str, Any, Any]]:
    """Yields answers, right and wrong: each as it is typed, as it is meant, and the move that it comes to."""
    match, task, game = puzzle.match, puzzle.problem.task, puzzle.match.game
    if task.kind == "move":
        moves = [task.answers[0], *_some(match.moves(puzzle.seat), rng), *_some(_moves_to_try(match, puzzle.seat), rng)]
        yield from ((game.write_move(move), move, move) for move in dict.fromkeys(moves))
    elif task.kind == "pick":
        for changed in [None, *_some(match.state.hands[puzzle.seat], rng)]:
            picked = (set(task.answers) ^ {changed}) - {None}
            move = dobon.Move("play", (changed,)) if game.name == "dobon" else None
            if picked:
                yield " ".join(map(game.write_piece, picked)), picked, move
    else:
        yield from ((str(each), each, None) for each in dict.fromkeys([*task.answers, *task.options]))


def read_puzzle(
    findings: Findings, puzzle: Puzzle, rng: Random, where: str, asked: int | None = None, named: Any = None
) -> None:
    """Reads the question, what is given, the hints, the key and the replies; and so on to the puzzle's last move.

    A lesson's task has no theme.
    """
    match, seat, problem, voice = puzzle.match, puzzle.seat, puzzle.problem, Listener(puzzle.match.players)
    reader = READERS[match.game.name](findings, match, seat, where, problem.open_hands)
    reader.pose(problem.task, asked, named, puzzle.theme)
    rules = problem.rules or match.game.puzzles().rules_in_force(match.view(seat)) if puzzle.theme else None
    hints = [hint["says"] for hint in puzzle.task_view.hints(voice)]
    texts = [problem.task.prompt, problem.given or problem.task.given, rules]
    for text in (*texts, *voice.phrases_in("".join([*hints, puzzle.solution(voice)]))):
        reader.about(None)
        reader.read(text)
    for typed, meant, move in _answers(puzzle, rng):
        reader.about(meant, move)
        if puzzle.theme:
            reader.read(*voice.phrases_in(puzzle.attempt(typed, voice).reply["says"]))
        else:  # The same words, without drawing the table.
            reader.read(judge(match, seat, problem.task, typed).says)
    if problem.task.kind == "move" and (outcome := puzzle.outcome(problem.task.answers[0])) and outcome.rest:
        read_puzzle(findings, outcome.rest, rng, f"{where}, a move on")


def _questions(match: SomeMatch, seat: int, name: str, rng: Random) -> Iterator[str]:
    """Yields each way to ask it."""
    game, other = match.game, rng.choice(match.seats)
    yield name
    takes = {kind for kind, names in _TAKES.items() if name in names.split()}
    if "move" in takes and (moves := _moves_to_try(match, seat) * (name == "legal") + list(match.moves(seat))):
        move = rng.choice(moves)
        yield f"{name} {game.write_move(move)}"
    if name == "legal":
        yield f"legal {match.players[other]}: {game.write_move(rng.choice(_moves_to_try(match, other)))}"
    if "name" in takes:
        yield f"{name} {match.players[other]}"
    if "number" in takes:
        yield f"{name} {rng.randrange(7 if name in ('unseen', 'with') else 14)}"
    if "piece" in takes:
        yield f"{name} {game.write_piece(rng.choice(game.pieces))}"


def read_question(
    findings: Findings, match: SomeMatch, seat: int, words: str, rng: Random, where: str, open_hands: bool = False
) -> bool:
    """Returns whether the question could be asked here."""
    try:
        if words.startswith("puzzle "):
            read_puzzle(findings, set_puzzle(match, seat, words[7:]), rng, f"{where}, seat {seat}, {words}")
            return True
        task = pose(match, seat, words, open_hands)
    except Refusal:
        return False
    rest, asked, named = normalise(words).partition(" ")[2], seat, None
    names = list(map(normalise, match.players))
    if rest in names:
        asked = names.index(rest)
    elif rest and words.split()[0] in _TAKES["move"].split():
        mover, _, move = rest.rpartition(":")
        asked = names.index(mover.strip()) if mover else seat
        named = match.game.read_move(match.state, asked, move)
    puzzle = Puzzle("", match, seat, Problem(task, open_hands=open_hands))
    read_puzzle(findings, puzzle, rng, f"{where}, seat {seat}, {words}{', open' * open_hands}", asked, named)
    return True


def _is_rare(match: SomeMatch) -> bool:
    calls = any(move.action == "dobon" for seat in match.seats for move in match.moves(seat))
    return calls or not match.events or match.state.turn is None or min(map(len, match.state.hands)) == 1


def _learner(match: SomeMatch, rng: Random) -> int:
    able = [seat for seat in match.seats if match.moves(seat)]
    return rng.choice(able if able and rng.random() < 0.9 else match.seats)


def check_tasks(findings: Findings, game: str, wanted: int, first_seed: int = 0) -> None:
    """Asks so many questions and puzzles in random positions. Those that can seldom be asked get their share."""
    names = [*known(game_named(game)), *(f"puzzle {theme}" for theme in game_named(game).puzzles().THEMES)]
    asked = Counter(dict.fromkeys(names, 0))
    for match, rng, where in moments(game, first_seed):
        if rng.random() > (0.3 if _is_rare(match) else 0.05):
            continue
        seat, open_hands, share = _learner(match, rng), rng.random() < 0.25, 1 + asked.total() / len(names)
        for name in (name for name in names if asked[name] < 1.5 * share and rng.random() < 0.35):
            for words in _questions(match, seat, name, rng):
                asked[name] += read_question(findings, match, seat, words, rng, where, open_hands)
        if asked.total() >= wanted:
            return


def bank(game: str) -> dict[str, list[str]]:
    """Returns the id, tier, player, answers and record of each mined puzzle, by id."""
    files = sorted((ROOT / "site/puzzles/mined").glob(f"{game}-*.txt"))
    lines = [line.split(" | ") for file in files for line in file.read_text("utf-8").splitlines()]
    return {name: [name, tier, *rest] for name, tier, _difficulty, *rest in lines}


def check_bank(findings: Findings, game: str, ids: Iterable[str]) -> None:
    lines = bank(game)
    for name in ids:
        _, _, player, _, record = lines[name]
        match = read(record.replace("; ", "\n"))
        read_puzzle(findings, set_puzzle(match, match.players.index(player), name[:-9]), Random(name), name)


def check_tour(findings: Findings, game: str, players: int, headers: Headers, course: Headers | None = None) -> None:
    """Reads the card of these rules, and each stop of their tour for someone who has learnt those of the course."""
    options, rng, where = rules_of(game_named(game).options, headers), Random(0), f"tour of {dict(headers)}"
    request: Any = {"game": game, "language": "en", "players": players, "options": options, "names": {}}
    request["defaults"] = {header: str(value) for header, value in (course or {}).items()}
    for stop in our_rules.tour(request)["stops"]:
        position = stop["puzzle"]["position"]
        assert read_question(findings, read(position["record"]), 0, position["question"], rng, where)
    match = Match(game_named(game), NAMES[:players], headers)
    match.deal_shuffled(rng)
    READERS[game](findings, match, 0, where).read(
        *(topic.says for topic in match.game.house().topics(headers, players))
    )


def check_tours(findings: Findings, game: str, wanted: int, first_seed: int = 0) -> None:
    for seed in range(first_seed, first_seed + wanted):
        rng = Random(seed)
        players, headers = random_house_rules(game, rng)
        check_tour(findings, game, players, headers, random_house_rules(game, rng, players)[1] if seed % 2 else None)


def read_table(findings: Findings, match: SomeMatch, seat: int, where: str) -> None:
    """Reads a live table's cue, and in Fives all that names an end."""
    game, view, voice = match.game, match.view(seat), Listener(match.players)
    reader = READERS[game.name](findings, match, seat, f"{where}, seat {seat}")
    board = game.table().draw(view, voice, Look("move", live=LiveContext(("person",) * len(match.players))))
    reader.read(*voice.phrases_in("".join(re.findall('<span class="now">(.*?)</span>', board))))
    if game.name != "fives" or "crosswise" in reader.rules.untaught:
        return
    reader.read(*(part.says for part in game.describe().position(view, frozenset()) if part.key == ENDS))
    reader.read(game.describe().event(view.history[-1]) if view.history else None)
    for label, end in set(re.findall(r'aria-label="([^"]*)" data-end="(\w+)"', board)):
        reader.about(("left", "right", "up", "down").index(end))
        reader.read(say("fives-table.end-button", end=verbatim(label.removeprefix("On "))))


def read_tutor(findings: Findings, match: SomeMatch, seat: int, rng: Random, where: str) -> None:
    """Reads what a lesson's coach tells, hints and remarks."""
    tutor, view = match.game.tutor(), match.view(seat)
    reader = READERS[match.game.name](findings, match, seat, f"{where}, seat {seat}")
    show: Any = show_card if match.game.name == "dobon" else match.game.write_piece
    if move := tutor.choose(view):
        reader.about(move, move)
        reader.read(tutor.tell(view, move, show), tutor.tip(view, move))
    for move in _some(view.moves, rng):
        reader.about(move, move)
        reader.read(tutor.remark(view, move, show))
    if view.over and reader.rules.untaught:
        reader.read(match.game.describe().outcome(view))


def check_tables(findings: Findings, game: str, wanted: int, first_seed: int = 0) -> None:
    chosen = (
        each
        for each in moments(game, first_seed, cut_down=True)
        if each[1].random() < (0.5 if _is_rare(each[0]) else 0.1)
    )
    for match, rng, where in islice(chosen, wanted):
        seat = _learner(match, rng)
        read_table(findings, match, seat, where)
        read_tutor(findings, match, seat, rng, where)
