"""A handful of options as a row of large buttons. css/components/options.css styles it."""

from collections.abc import Mapping

from .markup import Html, tag


def option(name: str, value: object, label: object, chosen: bool, **attributes: object) -> Html:
    return tag("label", tag("input", type="radio", name=name, value=value, checked=chosen, **attributes), label)


def options(name: str, legend: object, labels: Mapping[str, object], chosen: str, *, pictured: bool = False) -> Html:
    """Return the row under its legend. A label is one element; or, if `pictured`, a picture and then its words."""
    buttons = [option(name, value, label, value == chosen) for value, label in labels.items()]
    row = tag("div", *buttons, class_="options pictured" if pictured else "options")
    return tag("fieldset", tag("legend", legend), row, data_key=name)
