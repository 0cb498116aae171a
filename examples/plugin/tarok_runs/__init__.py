"""An example plug-in: a function for expressions, a house rule that uses it, and a bot."""

from itertools import groupby
from pathlib import Path

import tarok


def longest_run(cards: tuple[str, ...]) -> int:
    """The most taroks in unbroken order."""
    numbers = sorted(int(card[1:]) for card in cards if card.startswith("T"))
    runs = groupby(number - place for place, number in enumerate(numbers))
    return max((len(list(run)) for _, run in runs), default=0)


class TimidBot:
    """Passes whenever it may, and otherwise makes the lowest move."""

    def __init__(self, rules: tarok.Rules, seed: int | None) -> None:
        pass

    def choose(self, view: tarok.View) -> str:
        return "pass" if "pass" in view.legal_moves else view.legal_moves[0]


plugin = tarok.Plugin(
    rules=Path(__file__).parent / "rules",
    functions={"longest_run": tarok.Function(longest_run, takes=["cards"], gives="number")},
    bots={"timid": TimidBot},
)
