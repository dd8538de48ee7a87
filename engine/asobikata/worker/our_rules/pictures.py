"""A table's rules as markup: the questions, and the card."""

from collections.abc import Mapping, Sequence

from asobikata.core.phrase import Phrase, say, sentences
from asobikata.games import SomeGame
from asobikata.learn.house import Topic
from asobikata.render.markup import Html, join, tag
from asobikata.render.options import option
from asobikata.words import Voice

from .agreement import PLAYERS, Agreement


def emblem(game: SomeGame, picture: str, badge: str = "") -> Html:
    return tag("span", game.miniatures().emblem(picture, badge).draw(), class_="disc")


def _control(name: str, choices: Mapping[str, Phrase], chosen: str, question: Phrase, voice: Voice) -> Html:
    if not choices:
        return tag("input", name=name, value=chosen, inputmode="numeric", maxlength=4, aria_label=voice.text(question))
    buttons = (option(name, value, tag("span", voice.html(text)), value == chosen) for value, text in choices.items())
    return tag("div", *buttons, class_="options")


def questions(agreed: Agreement, voice: Voice) -> Html:
    """Return a question for each rule that a table may choose, with its picture and what the answer means."""
    found = []
    for topic in agreed.topics:
        if topic.question:
            choices = agreed.game.options.HEADERS[topic.name].choices
            parts = (
                tag("legend", voice.html(topic.question)),
                emblem(agreed.game, topic.picture, topic.badge),
                tag("p", voice.html(topic.says)),
                _control(topic.name, choices, agreed.options[topic.name], topic.question, voice),
            )
            found.append(tag("fieldset", *parts, id=f"ask-{topic.name}"))
    return join(found)


def rule(game: SomeGame, topic: Topic, voice: Voice, differs: bool = False) -> Html:
    mark = tag("span", voice.html("our-rules.differs"), class_="pill differs") if differs else None
    text = tag("p", tag("b", voice.html(topic.heading)), " ", mark, " ", tag("span", voice.html(topic.says)))
    return join([emblem(game, topic.picture, topic.badge), text])


def card(agreed: Agreement, differences: Sequence[Topic], voice: Voice) -> Html:
    told = [topic for topic in agreed.topics if topic in differences or not topic.is_absent]
    rules = [tag("li", rule(agreed.game, topic, voice, topic in differences), class_="line") for topic in told]
    about = voice.html("our-rules.for", game=agreed.game.describe().NAME, n=agreed.players)
    return join([tag("p", about), tag("ul", *rules, role="list")])


def gave_way(agreed: Agreement, headers: Sequence[str], voice: Voice) -> Html:
    return voice.html(sentences(*(_changed(agreed, header) for header in headers)))


def _changed(agreed: Agreement, header: str) -> Phrase:
    if header == PLAYERS:
        return say("our-rules.players-changed", n=agreed.players)
    rule = agreed.game.options.HEADERS[header]
    return say("our-rules.gave-way", option=say(rule.label), value=rule.choices[agreed.options[header]])
