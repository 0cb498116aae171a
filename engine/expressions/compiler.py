"""Compiles terms to Python functions.

The generated source holds only fixed templates, whole numbers and numbered names. Whatever came from a rule file
is handed to it as data.
"""

from collections.abc import Callable
from functools import lru_cache
from types import CodeType
from typing import Any

from . import types
from .runtime import NAMESPACE
from .terms import Formula, Local, Loop, Parameters, Primitive, Term, Trait

_LOOPS = {
    "sum": "sum({items})",
    "product": "product(({items}), {at})",
    "any": "any({items})",
    "all": "all({items})",
    "max": "max(({items}), default=0)",
    "min": "min(({items}), default=0)",
    "size": "len([{items}])",
    "set": "union({items})",
    "first": "next(({items}), {nothing})",
    "last": "last(({items}), {nothing})",
}
LOOP_FUNCTIONS = tuple(_LOOPS)


@lru_cache(maxsize=4096)
def _bytecode(source: str) -> CodeType:
    return compile(source, "<rule>", "eval")


class _Writer:
    def __init__(self) -> None:
        self.namespace = dict(NAMESPACE)

    def data(self, value: object) -> str:
        name = f"data{len(self.namespace)}"
        self.namespace[name] = value
        return name

    def write(self, term: Term, names: dict[str, str]) -> str:
        action = term.action
        if term.constant is not None:
            return f"({term.constant!r})" if isinstance(term.constant, int) else self.data(term.constant)
        if isinstance(action, Local):
            return names[action.name]
        if isinstance(action, Loop):
            return self._loop(term, action, names)
        arguments = [self.write(argument, names) for argument in term.arguments]
        if isinstance(action, Primitive):
            key = self.data(action.key) if "{key}" in action.code else ""
            at = self.data(term) if "{at}" in action.code else ""
            return action.code.format(*arguments, key=key, at=at)
        assert action is not None
        if isinstance(action, Trait):
            values = tuple(formula.term.constant for formula in action.formulas)
            if None not in values:
                return f"{self.data(values)}[{arguments[0]}]"
        return f"{self.data(action.run)}({', '.join(['s', *arguments])})"

    def _loop(self, term: Term, loop: Loop, names: dict[str, str]) -> str:
        collection, condition, value = term.arguments
        variable = f"item{term.span.start}"
        inner = names | {loop.variable: variable}
        source = self.write(collection, names)
        if collection.type in types.SET_OF:
            source = f"members({source})"
        items = f"{self.write(value, inner)} for {variable} in {source} if {self.write(condition, inner)}"
        nothing = "NOTHING" if term.type in types.RECORDS else "False" if term.type is types.CONDITION else "0"
        return _LOOPS[loop.function].format(items=items, nothing=nothing, at=self.data(term))


def compile_term(term: Term, parameters: Parameters = ()) -> Callable[..., Any]:
    writer = _Writer()
    names = {name: f"argument{position}" for position, (name, _) in enumerate(parameters)}
    source = f"lambda {', '.join(['s', *names.values()])}: {writer.write(term, names)}"
    function: Callable[..., Any] = eval(_bytecode(source), writer.namespace)
    return function


def compile_formula(formula: Formula) -> Callable[..., Any]:
    derive = compile_term(formula.term, formula.parameters)
    if not formula.is_fact:
        return derive
    return lambda state, *arguments: state.fact(formula, derive, arguments)
