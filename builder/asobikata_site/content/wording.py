"""Words a lesson that has been played, in one language."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping

from asobikata.core.game import SomeRules
from asobikata.core.match import MatchOf
from asobikata.core.text import normalise
from asobikata.games import game_named
from asobikata.learn.coach import Thinking
from asobikata.learn.judge import solution
from asobikata.learn.task_view import TaskView
from asobikata.record import write
from asobikata.render.markup import Html, plain
from asobikata.words import Voice, grammar

from ..data import SITE
from ..phrases import needs_guessing
from . import beats, live, raw_text
from .faults import Fault, Mistake
from .lesson import Board, Lesson, ShownBeat, Step, Text
from .links import Link, Targets, followed, name_in
from .marks import Prose
from .messages import Message
from .prose import STATED_NUMBER, Writer
from .replies import tabulate
from .script import PlayedStep, needs_a_deal, no_moves, stated_number
from .setting_lines import renamings
from .source import SHOWN_SETTINGS, Section
from .task_ids import earlier_ids, task_id


def _record(match: MatchOf[SomeRules], voice: Voice) -> str:
    """Return the match's record, with the players' names in the page's language."""
    renamed = match.copy()
    names_still_differ = len({normalise(name) for name in voice.names}) == len(voice.names)
    if names_still_differ:
        renamed.players = tuple(voice.names)
    return write(renamed)


def _said(section: Section, model: Section) -> dict[int, tuple[int, str]]:
    """Return the section's words for each beat, by the line that the beat has in the file with the moves."""
    return {line: words for (line, _), words in zip(model.says, section.says, strict=True)}


class Wording:
    def __init__(self, lesson: Lesson, language: str, names: Mapping[str, str], targets: Targets, reused: bool) -> None:
        """`names` renames players in the whole course. A `reused` lesson is one of ours in an author's course."""
        self._lesson, self._language, self._targets, self._reused = lesson, language, targets, reused
        self._source = source = lesson.sources[language]
        words = "\n".join(text for section in source.sections for _, text in section.words)
        self._writer = Writer(game_named(lesson.game), language, source.addresses, not needs_guessing(words))
        own = renamings(source.path, source.settings["names"], lesson.faults) if "names" in source.settings else {}
        self._names: Mapping[str, str] = {"you": grammar(language).YOU} | dict(names) | own

    def text(self, offers: list[list[live.Offer | None]]) -> Thinking[Text]:
        source, original, steps = self._source, self._lesson.original, []
        for section, model, played, offered in zip(
            source.sections, original.sections, self._lesson.played, offers, strict=True
        ):
            step = Step(
                heading=self._line(section.line, section.heading, played.start, played.is_dealt),
                prose=self._prose(section.prose, played.start, played.is_dealt),
                solved=self._prose(section.solved, played.end, played.is_dealt),
                boards=[],
                is_card=model.is_card,
            )
            for at, offer in enumerate(offered):
                yield
                step.boards.append(self._board(played, at, offer, _said(section, model)))
            steps.append(step)
        for number, title in source.titles:
            self._report(raw_text.in_title(title), [(number, title)])
        printed = normalise(original.setting("print"))
        sheet = int(printed) if printed.isdecimal() and len(printed) < 4 else len(steps)
        title, summary, learnt, note = map(source.setting, SHOWN_SETTINGS)
        return Text(self._language, title, summary, learnt or summary, note, steps, sheet)

    def _board(
        self, played: PlayedStep, at: int, offer: live.Offer | None, said: Mapping[int, tuple[int, str]]
    ) -> Board:
        shown = played.shown[at]
        if "/learn/" in self._lesson.page:  # A rules page's many pictures would flood its outline.
            shown = shown._replace(look=shown.look._replace(headings=3))
        match = shown.match
        voice = self._voice(shown)
        if played.game and offer:
            invitation = live.invitation(offer, played.game.challenge, voice)
            board = Board(invitation, task_id(played.questions[at], shown), rival=played.game.challenge["against"])
        else:
            board = Board(shown.board(voice))
        if at in played.beats and "/learn/" in self._lesson.page:
            board.beats = list(self._beats(played.beats[at], said, played.is_dealt))
            board.opens_at_its_end = not said
        if shown.task:
            board.id = task_id(played.questions[at], shown)
            board.earlier_ids = earlier_ids(played.questions[at], match, not self._source.path.is_relative_to(SITE))
            board.prompt = voice.html(shown.task.prompt)
            board.solution = voice.html(solution(match.game, match.view(shown.seat), shown.task))
            replies = tabulate(shown, voice, played.next_moves.get(at))
            board.replies = json.dumps(replies, ensure_ascii=False, separators=(",", ":"))
        if offer:
            board.record, board.seat = _record(offer.match, voice), offer.seat
            board.plan = json.dumps(offer.plan, separators=(",", ":")) if offer.plan else ""
        return board

    def _voice(self, at: TaskView) -> Voice:
        return Voice.for_players(self._language, [self._names.get(normalise(name), name) for name in at.match.players])

    def _beats(
        self, played: Iterable[beats.Beat], said: Mapping[int, tuple[int, str]], is_dealt: bool
    ) -> Iterator[ShownBeat]:
        before = None
        for beat in played:
            voice = self._voice(beat.at)
            picture, news, events = beat.picture(voice), beat.news(voice), beat.events(voice)
            number, text = said.get(beat.line, (0, ""))
            lit = list(beats.lit_pieces(self._writer.pieces_named(text), beat.at, picture))
            for line, words in beat.points:
                try:
                    lit += beats.lit_by(words, beat.at, picture)
                except Mistake as mistake:
                    self._lesson.faults.append(Fault(self._lesson.original.path, line, mistake.message))
            moods = [each["mood"] for event in events for each in event["reactions"] if each["seat"] == beat.at.seat]
            yield ShownBeat(
                words=self._line(number, text, beat.at, is_dealt) if number else news,
                news=news if number else Html(),
                picture=None if picture == before else picture,
                lit=",".join(dict.fromkeys(lit)),
                events=events,
                teacher=beat.teacher,
                mood=moods[-1] if moods else "calm",
            )
            before = picture

    def _fault(self, line: int | None, message: str) -> None:
        self._lesson.faults.append(Fault(self._source.path, line, message))

    def _report(self, found: Iterable[tuple[str, str, bool]], prose: Prose) -> None:
        """Gives each fault in rendered text the line on which that text was typed."""
        for shown, message, is_warning in found:
            mark = normalise(plain(shown))
            scraps = (mark, mark[-6:], mark[:6], *re.findall("[《》]", mark))
            lines = (number for scrap in scraps for number, text in prose if scrap in normalise(plain(text)))
            self._lesson.faults.append(Fault(self._source.path, next(lines, prose[0][0]), message, is_warning))

    def _number(self, words: str, position: TaskView | None, is_dealt: bool) -> str:
        """Return what `{{count}}` or `{{sum count}}` stands for."""
        if not position:
            return "?"  # The fault that left the position unknown is reported already.
        question = normalise(words).removeprefix("sum ")
        wants_sum = question != normalise(words)
        task = stated_number(position, question)
        if wants_sum and not task.written:
            raise Mistake("“{question}” is no sum. Write {{{{{question}}}}}.", question=question)
        if not is_dealt and needs_a_deal(position, question):
            has_moves = self._lesson.original.has_moves
            mend = Message("Give this step a block with a “position:” line.") if has_moves else no_moves(self._source)
            raise Mistake("There is no position yet to read “{question}” from. {mend}", question=question, mend=mend)
        return task.written.replace(" ", "\u00a0") if wants_sum else f"{task.answers[0]:,}"

    def _with_numbers(self, line: int, text: str, position: TaskView | None, is_dealt: bool) -> str:
        def number(found: re.Match[str]) -> str:
            try:
                return self._number(found[1], position, is_dealt)
            except Mistake as mistake:
                self._fault(line, mistake.message)
                return "?"

        return STATED_NUMBER.sub(number, text)

    def _line(self, number: int, text: str, position: TaskView | None, is_dealt: bool) -> Html:
        """Return a heading, or the words of a beat."""
        html = self._writer.heading(self._with_numbers(number, text, position, is_dealt))
        self._report(raw_text.in_markup(html), [(number, text)])
        return html

    def _prose(self, prose: Prose, position: TaskView | None, is_dealt: bool) -> Html:
        def link(address: str, is_picture: bool) -> Link | None:
            if file := self._targets.pictures.get(name_in(address)):
                self._lesson.picture_files.add(file.path)
            found = followed(address, is_picture, self._lesson.page, self._targets)
            self._lesson.links[address, is_picture] = found
            if isinstance(found, str):
                if not self._reused:  # One of our lessons may well link to another that she has left out.
                    lines = (number for number, text in prose if normalise(address) in normalise(text))
                    self._fault(next(lines, prose[0][0]), found)
                return None
            if found.picture:
                self._lesson.pictures[found.picture.name] = found.picture.data
                self._lesson.picture_files |= found.picture.embedded
            return found

        if not prose:
            return Html()
        html = self._writer.prose("\n".join(self._with_numbers(*line, position, is_dealt) for line in prose), link)
        self._report([*((*error, False) for error in self._writer.errors), *raw_text.in_markup(html)], prose)
        return html
