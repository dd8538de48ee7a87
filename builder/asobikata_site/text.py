"""The pages' own words, from site/text/TOPIC.toml, where each key has a wording in every language."""

import tomllib

from asobikata.markup import Html, escape, plain, ruby

from .data import SITE


class PageText:
    def __init__(self) -> None:
        self._topics = {path.stem: tomllib.loads(path.read_text("utf-8")) for path in sorted(SITE.glob("text/*.toml"))}

    def html(self, language: str, key: str, /, **details: object) -> Html:
        """`key` is `topic.name`. Details fill gaps such as `{n}`, as text."""
        return Html(ruby(self._wording(language, key)).format(**{name: escape(text) for name, text in details.items()}))

    def plain(self, language: str, key: str, /, **details: object) -> str:
        return plain(self._wording(language, key)).format(**details)

    def topic(self, language: str, topic: str) -> dict[str, Html]:
        """A whole topic with its gaps unfilled, for a page's scripts."""
        return {f"{topic}.{name}": ruby(wordings[language]) for name, wordings in self._topics[topic].items()}

    def _wording(self, language: str, key: str) -> str:
        topic, _, name = key.partition(".")
        return str(self._topics[topic][name][language])
