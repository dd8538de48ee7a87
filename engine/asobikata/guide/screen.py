"""A step of the guide as markup: the character's words, a picture, the choices, and any rule."""

from asobikata.core.phrase import Phrase, Seat, say, sentences
from asobikata.render.components import button
from asobikata.render.faces import face
from asobikata.render.markup import Html, tag
from asobikata.render.people import face_at
from asobikata.words import Voice

from .progress import Progress, Run
from .steps import Choice

TEACHER = "expert"


def _button(choice: Choice, tap: str, voice: Voice) -> Html:
    if choice.piece is not None:
        return button(choice.piece, data_tap=tap, aria_label=voice.text(choice.label), data_digit=choice.is_digit)
    label = tag("span", voice.html(choice.label))
    if isinstance(choice.value, Seat):
        return button(face_at(choice.value, voice), label, class_="with-picture", data_tap=tap)
    return button(label, class_="primary" if choice.is_main else None, data_tap=tap)


def draw(progress: Progress, run: Run, voice: Voice) -> tuple[Html, Phrase]:
    """Return the step's picture, and what to say of it."""
    step, is_early = run.step, run.talk.is_setting_up
    pieces: list[Html] = []
    words: list[Html] = []
    for index, choice in enumerate(step.choices):
        (words if choice.piece is None else pieces).append(_button(choice, f"answer {run.place} {index}", voice))
    if not step.choices:
        words.append(button(voice.html("play.again"), class_="primary", data_new=True))
    topics = [topic for topic in progress.topics() if topic.name == step.rule] if step.rule else []
    rule = say("guide.rule", rule=topics[0].says) if topics else None
    board = tag(
        "div",
        tag("div", face(TEACHER, step.mood), tag("p", voice.html(step.says), class_="speech"), class_="speaker"),
        tag("div", step.picture(voice) if callable(step.picture) else step.picture, class_="felt", aria_hidden="true"),
        tag("div", *pieces, class_="row pieces") if pieces else None,
        tag("div", *words, class_="row") if words else None,
        tag("p", voice.html(rule), class_="note-box") if rule else None,
        class_="talk",
        data_question=run.name or None,
        data_early=len(run.choices) if is_early else None,
    )
    return board, sentences(step.says, rule)
