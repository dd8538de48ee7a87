"""The three sets of rules."""

from typing import NamedTuple


class Preset(NamedTuple):
    name: str
    hand_sizes: tuple[int, int, int]  # For two, three and four players.
    targets: tuple[int, int, int]
    double_leads: bool  # The highest double must lead, and is a spinner with four sides open at once.
    late_spinner: bool  # The first double is a spinner, whose ends open once both its sides are covered.
    inline: bool  # A double may be laid inline.
    bonus_in_fifths: bool  # The bonus is the difference in pips divided by five.


PRESETS = {
    preset.name: preset
    for preset in (
        Preset("portable", (7, 6, 5), (100, 100, 100), True, False, True, True),
        Preset("all-fives", (9, 7, 5), (250, 200, 200), False, True, False, False),
        Preset("muggins", (7, 5, 5), (200, 200, 200), False, False, False, False),
    )
}
