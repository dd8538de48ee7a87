"""A lesson's live games have the rules being taught, and nothing before it is taught."""

import json
import re

import pytest

from asobikata.record import RecordError, read
from asobikata_site.course.load import load
from support.learner import Learner, any_move, clumsy_move, marked_move

# For each idea: the lesson that teaches it, and its terms.
IDEAS = {
    "fives": {
        "spinner": ("spinner", r"spinner|(top|bottom) (end|arm)|on the (top|bottom)|スピナー|[上下][にの]"),
        "crosswise": ("crosswise-and-inline", "crosswise|inline|like a T|横向き|縦向き|Tの ?形"),
        "draw": ("drawing-and-passing", r"boneyard|\bdr[ae]w|\bpass|山|引[きくいこ]|ひいた|パス"),
        "bonus": ("going-out", "bonus|went out|ボーナス|あがり|上がり"),
        "presets": ("other-rules", "muggins|all.fives|portable|マギンズ|ポータブル"),
    },
    "dobon": {
        "draw": ("drawing", r"\bdr[ae]w|引[きくいこ]|ひいた"),
        "sets": ("sets", r"together|\bsets?\b|まとめて"),
        "jump-in": ("jumping-in", "jump|わりこ|割り込"),
        "twos": ("twos", r"\bowe|draw \d|\d+枚引[くこか]"),
        "ready": ("getting-ready", "ready|ドボンまち"),
        "counter": ("counter", r"counter|dobon\W* back|\bpass|ドボン返し|ドボンがえし|パス"),
        "standings": ("standings", r"deal size|next deal|\blaps?\b|standings|first place|配る ?枚数|周|順位|成績"),
    },
}
GAMES = [f"{game}/{size}-game" for game in IDEAS for size in ("first", "full", "last")]
GAMES += ["fives/doubles-game", "dobon/quick-game"]


@pytest.fixture(scope="module")
def lessons(our_content):
    return {lesson.id: lesson for lessons in our_content.lessons.values() for lesson in lessons}


def boards_of(lesson, language="en"):
    return [board for step in lesson.texts[language].steps for board in step.boards]


def left_out(board):
    return set(json.loads(board.plan)["untaught"]) if board.plan else set()


def untaught_at(lesson, board, lessons):
    """By the table above; and all that the board itself claims to leave out."""
    order = list(lessons)
    later = {
        idea
        for idea, (slug, _) in IDEAS[lesson.game].items()
        if order.index(f"{lesson.game}/{slug}") > order.index(lesson.id) and lesson.slug != "tonight"
    }
    return (later | left_out(board)) & IDEAS[lesson.game].keys()


def check_moves(learner, untaught):
    """What everybody did, the computers too."""
    match = learner.session.match
    state, events = match.state, match.events
    if match.game.name == "fives":
        assert "presets" not in untaught or state.rules.preset.name == "portable"
        if state.result and state.result.winner is not None and "presets" in untaught:
            pips = state.result.pips
            taught_bonus = round((sum(pips) - 2 * pips[state.result.winner]) / 5)
            assert state.result.bonus == (0 if "bonus" in untaught else taught_bonus)
        used = {
            "draw": any(event.move.action != "play" for event in events),
            "spinner": len(state.tips) > 2,
            "crosswise": any(len(set(move.tile)) == 1 and not move.inline for move in state.laid[1:]),
        }
    else:
        used = {
            "draw": any(event.move.action == "draw" for event in events),
            "sets": any(len(event.move.cards) > 1 for event in events),
            "jump-in": any(event.jumped for event in events),
            "twos": any(event.owed for event in events),
            "counter": sum(event.move.action in ("dobon", "pass") for event in events) > 1,
            "standings": 'class="rungs"' in learner.screen["board"] or 'class="climb"' in learner.screen["board"],
        }
    assert [idea for idea in untaught if used.get(idea)] == [], learner.record


@pytest.mark.parametrize(("language", "seed"), [("en", 1), ("ja", 2)])
@pytest.mark.parametrize("game", IDEAS)
def test_no_game_from_any_board_shows_or_does_anything_untaught(lessons, game, language, seed):
    played = 0
    for lesson in (lesson for lesson in lessons.values() if lesson.game == game):
        for at, board in enumerate(boards_of(lesson, language)):
            if not board.record or not (untaught := untaught_at(lesson, board, lessons)):
                continue
            learner = Learner(game, board, 100 * seed + at, language)
            learner.play(clumsy_move, until=lambda learner: not learner.view.live or learner.own_moves > 7)
            learner("show", log=True, menu=True)
            check_moves(learner, untaught)
            terms = re.compile("|".join(IDEAS[game][idea][1] for idea in untaught), re.IGNORECASE)
            assert [words for words in learner.words if terms.search(words)] == [], lesson.id
            played += 1
    assert played > 60


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("game", IDEAS)
def test_those_terms_do_show_once_they_are_taught(lessons, game, language):
    words = set()
    for seed in range(6):
        [board] = boards_of(lessons[f"{game}/last-game"], language)
        learner = Learner(game, board, seed, language)
        learner.play(marked_move, until=lambda learner: not learner.view.live)
        words |= learner.words
    missing = {idea for idea, (_, terms) in IDEAS[game].items() if not re.search(terms, " ".join(words), re.IGNORECASE)}
    assert missing <= {"presets", "counter"}  # Our games have one preset, and a counter is rare.


def test_free_play_stays_on_offer_once_there_is_a_move_to_make(lessons):
    for lesson in lessons.values():
        live = [shown for step in lesson.played for shown in step.shown if shown.match.state.live and not shown.diagram]
        offered = sum(bool(board.record) for board in boards_of(lesson))
        if lesson.id in ("fives/tiles", "dobon/cards"):
            assert live and not offered
        else:
            assert offered >= 0.75 * len(live), lesson.id


@pytest.mark.parametrize("name", GAMES)
def test_a_child_who_follows_the_coach_wins_a_short_game(lessons, name):
    lesson = lessons[name]
    [board] = [board for board in boards_of(lesson) if board.is_game]
    assert lesson.texts["en"].tasks == lesson.texts["ja"].tasks == [board.id]

    def follow(learner):
        assert 'class="advice"' in learner.screen["board"] and "Coach:" in learner.screen["spoken"]
        assert bool(learner.screen["marks"]) == (json.loads(board.plan)["game"]["coaching"] == "moves")
        return marked_move(learner)

    wins = 0
    for seed in range(4):
        learner = Learner(lesson.game, board, seed)
        learner.play(follow)
        wins += learner.view.champions == [board.seat] and not learner.session.match.game.tutor().is_cut_short(
            learner.view
        )
        assert "data-leave" in learner.screen["board"] and ("again", "") in learner.offers
        assert 5 <= learner.own_moves <= 20
    assert wins >= 3


def test_the_coach_says_the_same_whatever_is_hidden_or_laid_open(lessons):
    [board] = boards_of(lessons["dobon/quick-game"])
    learner = Learner("dobon", board, 1)
    coach = re.compile('<div class="speaker coach">.*?</div>')
    said = coach.findall(learner.screen["board"])
    assert said and coach.findall(learner("open-hands", arg="true")["board"]) == said


@pytest.mark.parametrize("name", ["fives/first-game", "dobon/first-game"])
def test_a_game_outlives_a_restart_of_python_and_can_be_played_again(lessons, name):
    [board] = boards_of(lessons[name])
    learner = Learner(lessons[name].game, board, 1)
    learner.play(any_move, until=lambda learner: learner.own_moves == 2)
    before, first_deal = learner.screen["board"], learner.session.match.hands[0].deal
    assert learner("resume", saved={**learner.screen["saved"], "record": learner.record})["board"] == before
    learner("again")
    assert learner.view.live and not learner.view.history and learner.session.match.hands[0].deal != first_deal
    assert learner.session.untaught == left_out(board)


def test_a_record_has_no_way_to_say_what_is_untaught():
    for record in ("untaught: spinner\nposition: 6-3", "position: 6-3"):
        with pytest.raises(RecordError):
            read(f"game: fives\nplayers: A, B\n{record}\n")


# A teacher's course

LAST_TILE = "rules: muggins\nposition: 6-3\nhand You: 3-1\nhand Ben: 6-6 6-5 4-3\nstock: none"


def course_with(folder, order="mine", settings="", block=LAST_TILE, course="", more=""):
    (folder / "lessons/fives").mkdir(parents=True)
    (folder / "course.txt").write_text(f"title: Year 3\nlanguages: en\nfives: {order}\n{course}")
    lesson = f"---\ntitle: Mine\n{settings}\n---\n## One\n```play\n{block}\n```\n{more}"
    (folder / "lessons/fives/mine.en.md").write_text(lesson)
    content = load(folder)
    return {lesson.slug: boards_of(lesson) for lesson in content.lessons["fives"]}, content.faults


@pytest.mark.parametrize(
    ("settings", "course", "bonus"),
    [
        ("", "", 30),
        ("teaches: match, count, draw, bonus", "", 6),
        ("teaches: match, count, draw", "", 0),
        ("teaches: match, count, draw, bonus", "rules: muggins", 30),
        ("teaches: match, count, draw, bonus, presets", "", 30),
    ],
)
def test_the_bonus_for_30_pips_is_the_one_that_the_course_teaches(tmp_path, settings, course, bonus):
    boards, _ = course_with(tmp_path, settings=settings, course=course)
    learner = Learner("fives", boards["mine"][0], 1)
    learner.replace_match(read(boards["mine"][0].record, learner.session.untaught))  # Ben's hand as written.
    learner("move", arg="3-1 right")
    assert (learner.view.result.pips, learner.view.result.bonus) == ((0, 30), bonus)


def test_a_lesson_without_teaches_has_its_position_as_written(tmp_path):
    boards, faults = course_with(tmp_path, "tiles, matching, mine")
    assert not faults and not boards["mine"][0].plan and "rules: muggins" in boards["mine"][0].record


def test_our_lessons_know_what_comes_before_them_in_either_course(tmp_path):
    boards, faults = course_with(tmp_path, "tonight, scoring, mine, spinner, matching", "teaches: draw")
    assert not faults
    assert {
        slug: left_out(next(b for b in found[::-1] if b.record)) for slug, found in boards.items() if slug != "tonight"
    } == {
        "scoring": {"spinner", "crosswise", "draw", "bonus"},
        "mine": {"spinner", "crosswise", "bonus"},
        "spinner": {"crosswise", "bonus"},
        "matching": {"spinner", "crosswise", "bonus"},  # Its positions are lines.
    }


def test_an_idea_in_a_block_counts_from_that_step(tmp_path):
    more = "## Two\n```play\nteaches: draw\n```\n## Three\n```play\n```\n"
    boards, _ = course_with(tmp_path, settings="teaches: match, draw", more=more)
    assert ["draw" in left_out(board) for board in boards["mine"]] == [True, False, False]


def test_a_position_that_needs_something_untaught_has_no_free_play(tmp_path):
    boards, faults = course_with(tmp_path, settings="teaches: match", block="position: 5-5\nhand You: 5-1")
    assert not faults and not boards["mine"][0].record


@pytest.mark.parametrize(
    ("settings", "block"),
    [
        ("", "task: game"),
        ("teaches: match", "task: game tips"),
        ("teaches: match, spinner, draw", "players: You, Ben, Chie\ntask: game"),
        ("teaches: match, count", "rules: all-fives\ntask: game tanuki"),
        ("", "scores: 90, 80\nposition: 5-5\nhand You: 5-0 5-1\ntask: game owl"),
    ],
)
def test_a_teachers_game_can_be_played_to_its_end(tmp_path, settings, block):
    boards, faults = course_with(tmp_path, settings=settings, block=block, more="[solved]\nWell done.")
    assert not faults
    learner = Learner("fives", boards["mine"][0], 1)
    learner.play(marked_move)
    assert 'class="outcome"' in learner.screen["board"]


@pytest.mark.parametrize(
    ("settings", "block", "message"),
    [
        ("teaches: match, spiner", LAST_TILE, "“spiner” will not do after “teaches:”. Did you mean “spinner”?"),
        ("", f"{LAST_TILE}\nteaches: twos", "“twos” will not do after “teaches:”. Use one of: bonus, count,"),
        ("", "task: game rabit", "“rabit” will not do after “task: game”. Did you mean “rabbit”?"),
        ("", f"{LAST_TILE}\ntask: play\ntask: game", "A game is the only task of its step."),
        ("", f"{LAST_TILE}\nYou: 3-1\ntask: game", "This hand is over."),
        ("teaches: count", "task: game", "A game needs “match” to be taught first."),
        ("teaches: match", "position: 5-5\nhand You: 5-1\ntask: game", "No game can begin here"),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path, settings, block, message):
    _, [fault] = course_with(tmp_path, settings=settings, block=block)
    assert fault.message.startswith(message) and fault.line
