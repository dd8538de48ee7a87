"""The rules of Fives under any options, one by one: in plain words, and each with a position that shows it."""

from asobikata.core.options import Headers
from asobikata.core.phrase import Phrase, say, sentences
from asobikata.learn.house import Start, Stop, Topic

from .rules.play import start
from .rules.presets import Preset

STARTS = (
    Start(say("fives-option.rules-all-fives"), 2, {"rules": "all-fives"}, "5-5, 5-0 left, 5-3 right"),
    Start(say("fives-option.rules-muggins"), 2, {"rules": "muggins"}, "1-3, 3-3 right"),
    Start(say("fives-option.teams"), 4, {"teams": "yes"}, "2-3 ? 4-1 ?", "2+2"),
)


def _doubles(preset: Preset) -> Topic:
    heading = say("fives-house.doubles-heading")
    if preset.double_leads:
        return Topic("doubles", heading, say("fives-house.spinner"), "5-5, 5-0 left, 5-1 up")
    if preset.late_spinner:
        return Topic("doubles", heading, say("fives-house.late-spinner"), "5-5, 5-0 left, 5-3 right")
    return Topic("doubles", heading, say("fives-house.no-spinner"), "1-3, 3-3 right")


def _bonus(preset: Preset) -> Phrase:
    worth = say("fives-house.fifths" if preset.bonus_in_fifths else "fives-house.nearest")
    return sentences(say("fives-house.hand-ends"), worth)


def topics(chosen: Headers, players: int) -> list[Topic]:
    rules = start(players, chosen).rules
    preset, size, reserve = rules.preset, rules.hand_size(players), rules.reserve
    lead = say("fives-house.double-leads" if preset.double_leads else "fives-house.any-leads")
    kept = say("fives-house.reserve", n=reserve) if reserve else say("fives-house.no-reserve")
    teams = (
        sentences(say("fives-house.teams"), say("fives-house.team-bonus"))
        if rules.teams
        else say("fives-house.no-teams")
    )
    about = say("fives-house.ask-rules")
    return [
        Topic("rules", say("fives-option.rules"), say("fives-house.about-rules"), "0-0 1-1 2-2", "", about, True),
        Topic(
            "hand-size",
            say("form.hand-size"),
            say("fives-house.deal", n=size),
            "? ? ?",
            str(size),
            say("fives-house.ask-size"),
        ),
        Topic("lead", say("fives-house.lead-heading"), lead, "6-6" if preset.double_leads else "6-4", "1"),
        Topic("turn", say("fives-house.turn-heading"), say("fives-house.turn"), "1-4, 4-2 right"),
        Topic(
            "reserve",
            say("fives-option.reserve"),
            kept,
            "? ?",
            str(reserve),
            say("fives-house.ask-reserve"),
            not reserve,
        ),
        _doubles(preset),
        Topic("score", say("fives-house.score-heading"), say("fives-house.score"), "4-1, 1-6 right", "count"),
        Topic("bonus", say("fives-house.bonus-heading"), _bonus(preset), "6-1", "+"),
        Topic(
            "teams",
            say("fives-option.teams"),
            teams,
            "2-3 ? 4-1 ?",
            "2+2",
            say("fives-house.ask-teams"),
            not rules.teams,
        ),
        Topic(
            "target",
            say("fives-option.target"),
            say("fives-house.target", n=rules.target),
            "5-5 5-0",
            str(rules.target)[:4],
            say("fives-house.ask-target"),
        ),
    ]


def stop(name: str, chosen: Headers, _course: Headers, players: int) -> Stop:
    rules = start(players, chosen).rules
    others = ["Ben", "Chie", "Dai"][: players - 1]
    unknown = [f"hand {other}: ? ?" for other in others]
    line = "position: 4-4, 4-1 left, 4-6 right"  # The same under every preset.

    def at(question: str, *lines: str) -> Stop:
        return Stop(players, lines, question)

    if name == "lead":
        return at("legal 6-4", "position:", "hand You: 6-4 6-6 2-1", *unknown)
    if name == "doubles":
        laid = line if rules.preset.late_spinner else "position: 4-4, 4-1 left"
        return at("ends", laid, "hand You: 4-2 5-3", *unknown)
    if name == "reserve":
        stock = " ".join(["6-5", "2-0"][: rules.reserve or 1])
        return at("legal draw", line, "hand You: 5-3 3-2", "hand Ben: 1-0 ?", *unknown[1:], f"stock: only {stock}")
    if name in ("bonus", "teams"):
        left = [f"hand {other}: {tiles}" for other, tiles in zip(others, ("6-5 2-0", "5-4", "3-0"), strict=False)]
        return at("bonus" if name == "bonus" else "bonus-pips", line, "hand You: 2-1", *left, "You: 2-1 left")
    if name == "target":
        scores = ", ".join([str(rules.target * 3 // 4)] * players)
        return at("to-target", f"scores: {scores}", line, "hand You: 5-3 3-2", *unknown)
    return at("pieces", "position:", f"hand You: {' '.join('?' * rules.hand_size(players))}", *unknown)
