"""A table's rules as markup: the questions, and the card."""

from collections.abc import Mapping, Sequence

from asobikata.core.phrase import Phrase, say, sentences, verbatim
from asobikata.games import SomeGame
from asobikata.learn.house import Topic
from asobikata.render.faces import face
from asobikata.render.markup import Html, join, tag
from asobikata.words import Voice

from .agreement import PLAYERS, Agreement

_MOST_BUTTONS = 7  # More choices go in a menu.


def _emblem(game: SomeGame, topic: Topic) -> Html:
    return tag("span", game.miniatures().emblem(topic.picture, topic.badge).draw(), class_="disc")


def _control(name: str, choices: Mapping[str, Phrase], chosen: str, question: Phrase, voice: Voice) -> Html:
    label = voice.text(question)
    if not choices:
        return tag("input", name=name, value=chosen, inputmode="numeric", maxlength=4, aria_label=label)
    if len(choices) > _MOST_BUTTONS:
        menu = (
            voice.plain_tag("option", text, value=value, selected=value == chosen) for value, text in choices.items()
        )
        return tag("select", *menu, name=name, aria_label=label)
    buttons = (
        tag("label", tag("input", type="radio", name=name, value=value, checked=value == chosen), voice.html(text))
        for value, text in choices.items()
    )
    return tag("div", *buttons, class_="answers")


def _question(name: str, question: Phrase, picture: Html, control: Html, says: Html | None, voice: Voice) -> Html:
    return tag("fieldset", tag("legend", voice.html(question)), picture, tag("div", control, says), id=f"ask-{name}")


def questions(agreed: Agreement, voice: Voice) -> Html:
    game, how_many = agreed.game, say("our-rules.how-many")
    counts = {str(count): verbatim(count) for count in game.options.PLAYERS}
    faces = tag("span", *(face("person", seat) for seat in range(agreed.players)), class_="disc table-faces")
    found = [
        _question(
            PLAYERS, how_many, faces, _control(PLAYERS, counts, str(agreed.players), how_many, voice), None, voice
        )
    ]
    for topic in agreed.topics:
        if topic.question:
            choices = game.options.HEADERS[topic.name].choices
            control = _control(topic.name, choices, agreed.options[topic.name], topic.question, voice)
            says = tag("p", voice.html(topic.says))
            found.append(_question(topic.name, topic.question, _emblem(game, topic), control, says, voice))
    return join(found)


def rule(game: SomeGame, topic: Topic, voice: Voice, differs: bool = False) -> Html:
    mark = tag("span", voice.html("our-rules.differs"), class_="differs") if differs else None
    text = tag("p", tag("b", voice.html(topic.heading)), " ", mark, " ", tag("span", voice.html(topic.says)))
    return join([_emblem(game, topic), text])


def card(agreed: Agreement, differences: Sequence[Topic], voice: Voice) -> Html:
    told = [topic for topic in agreed.topics if topic in differences or not topic.is_absent]
    rules = [tag("li", rule(agreed.game, topic, voice, topic in differences)) for topic in told]
    about = voice.html("our-rules.for", game=agreed.game.describe().NAME, n=agreed.players)
    return join([tag("p", about), tag("ul", *rules)])


def gave_way(agreed: Agreement, headers: Sequence[str], voice: Voice) -> Html:
    return voice.html(sentences(*(_changed(agreed, header) for header in headers)))


def _changed(agreed: Agreement, header: str) -> Phrase:
    if header == PLAYERS:
        return say("our-rules.players-changed", n=agreed.players)
    option = agreed.game.options.HEADERS[header]
    return say("our-rules.gave-way", option=say(option.label), value=option.choices[agreed.options[header]])
