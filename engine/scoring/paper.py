"""A hand known only from what a score sheet states."""

from collections.abc import Callable
from typing import Any, NoReturn

from ..expressions.runtime import Unknown
from ..expressions.terms import Formula
from ..rules.model import RuleSet
from .claims import Claim, Double
from .situation import Situation
from .standing import Standing

# A fact's name, followed by its seat if it takes one.
FactKey = tuple[Any, ...]


class _Variables(dict[str, Any]):
    def __missing__(self, name: str) -> NoReturn:
        raise Unknown(name)


class _Throws(dict[int, tuple[int, ...]]):
    def __missing__(self, seat: int) -> tuple[int, ...]:
        if seat:
            raise Unknown
        return ()


class PaperHand(Situation):
    """Reading anything about the cards raises Unknown, which the nearest fact with an `unstated` value absorbs."""

    def __init__(self, rules: RuleSet, before: Standing) -> None:
        super().__init__(rules, before)
        self.variables = _Variables(
            {name: variable.unstated for name, variable in rules.variables.items() if variable.unstated is not None}
        )
        self.throws: dict[int, tuple[int, ...]] = _Throws()
        self.stated: dict[FactKey, Any] = {}
        self.assumes_defaults = True

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        raise Unknown

    def turn_of(self, said: Claim | Double) -> int:
        raise Unknown

    def fact(self, formula: Formula, derive: Callable[..., Any], arguments: tuple[object, ...]) -> Any:
        key = (formula.name, *arguments)
        if key in self.stated:
            return self.stated[key]
        if formula.term.constant is not None and not self.assumes_defaults:
            raise Unknown(formula.name)
        try:
            return derive(self, *arguments)
        except Unknown as unknown:
            if formula.unstated and self.assumes_defaults:
                return formula.unstated.term.constant
            unknown.facts.append(formula.name)
            raise

    def derived(self, key: FactKey) -> Any:
        """What the other stated facts make of a stated one, or None if they leave it open."""
        value = self.stated.pop(key)
        self.assumes_defaults = False
        try:
            return self.rules.definitions[key[0]].run(self, *key[1:])
        except Unknown:
            return None
        finally:
            self.stated[key], self.assumes_defaults = value, True
