"""Players. A bot sees only a seat's view."""

import random
from collections.abc import Callable
from typing import Protocol

from .. import words
from ..play.view import View
from ..problems import SetupError
from ..rules.model import RuleSet


class Bot(Protocol):
    def choose(self, view: View) -> str: ...


class RandomBot:
    """Makes any legal move with equal chance."""

    def __init__(self, rules: RuleSet, seed: int | None = None) -> None:
        self._chance = random.Random(None if seed is None else f"bot {seed}")

    def choose(self, view: View) -> str:
        if not view.legal_moves:
            raise SetupError(f"it is not the turn of seat {view.seat}")
        return self._chance.choice(view.legal_moves)


BOTS: dict[str, Callable[[RuleSet, int | None], Bot]] = {"random": RandomBot}
DEFAULT_BOT = "random"


def bot(name: str, rules: RuleSet, seed: int | None = None) -> Bot:
    """A player for these rules. Its choices come from a stream of chance apart from the deal's."""
    if name not in BOTS:
        raise SetupError(f"there is no bot '{name}'; {words.suggest(name, BOTS)}")
    return BOTS[name](rules, seed)
