"""The three sets of rules."""

from typing import Literal, NamedTuple

PLAYERS = range(2, 5)

PresetName = Literal["portable", "all-fives", "muggins"]


class Preset(NamedTuple):
    name: PresetName
    hand_sizes: tuple[int, ...]  # This and `targets` have an entry for each number of `PLAYERS`.
    targets: tuple[int, ...]
    double_leads: bool = False  # The highest double must lead, and is a spinner with four sides open at once.
    late_spinner: bool = False  # The first double is a spinner, whose ends open once both its sides are covered.
    inline: bool = False  # A double may be laid inline.
    crosswise: bool = True  # A double may be laid crosswise.
    bonus_in_fifths: bool = False  # The bonus is the difference in pips divided by five.

    def hand_size(self, players: int) -> int:
        return self.hand_sizes[PLAYERS.index(players)]

    def target(self, players: int) -> int:
        return self.targets[PLAYERS.index(players)]

    def without(self, untaught: frozenset[str]) -> "Preset":
        """Return the preset without the ideas that are untaught.

        Two ends until the spinner is taught; and until there is a choice, a double lies like any other tile.
        """
        preset = self._replace(double_leads=False, late_spinner=False) if "spinner" in untaught else self
        return preset._replace(crosswise=False) if "crosswise" in untaught and self.inline else preset


_PORTABLE = Preset(
    "portable", hand_sizes=(7, 6, 5), targets=(100, 100, 100), double_leads=True, inline=True, bonus_in_fifths=True
)
_ALL_FIVES = Preset("all-fives", hand_sizes=(9, 7, 5), targets=(250, 200, 200), late_spinner=True)
_MUGGINS = Preset("muggins", hand_sizes=(7, 5, 5), targets=(200, 200, 200))

PRESETS: dict[PresetName, Preset] = {preset.name: preset for preset in (_PORTABLE, _ALL_FIVES, _MUGGINS)}
