"""The typed tree that the checker produces and every later stage reads."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import Any, NamedTuple

from ..problems import Place, Snippet
from .types import Type


class Reads(Enum):
    """The kinds of thing that an expression can depend on. They decide where it may be used."""

    MATCH = auto()  # counters and running totals
    DEAL = auto()  # anything public about this deal
    OWN = auto()  # cards that only the player in the named local variable sees
    SECRET = auto()  # what some player does not see
    VARIABLE = auto()
    SIDES = auto()
    WINNER = auto()  # the rules for who wins a trick
    OUTCOME = auto()  # known when the deal is over
    LEDGER = auto()  # the score lines so far
    TAG = auto()
    DEFINITION = auto()


class Read(NamedTuple):
    kind: Reads
    name: str


Parameters = tuple[tuple[str, Type], ...]


@dataclass(frozen=True, eq=False)
class Primitive:
    """An operator or a built-in name.

    `code` is Python in which `s` is the state, {0}, {1} ... are the arguments, {key} is `key` and {at} is the term.
    `aspects` gives other readings of the same thing, so that `dealt(hand(seat))` is one step.
    """

    name: str
    parameters: tuple[Type, ...]
    result: Type
    code: str
    doc: str = ""
    reads: frozenset[Read] = frozenset()
    key: object = None
    is_private_to_argument: bool = False
    aspects: Mapping[str, "Primitive"] = field(default_factory=dict)
    cost: int = 1


@dataclass(frozen=True)
class Local:
    name: str


@dataclass(frozen=True)
class Loop:
    """Its term's arguments are the collection, the condition and the value."""

    function: str
    variable: str


@dataclass(frozen=True)
class Span:
    snippet: Snippet
    start: int
    end: int
    rule: str

    @property
    def place(self) -> Place:
        return self.snippet.locate(self.start, self.end)

    @property
    def is_shipped(self) -> bool:
        return self.snippet.place.source.is_shipped

    @property
    def text(self) -> str:
        return " ".join(self.snippet.text[self.start : self.end].split())


@dataclass(frozen=True, eq=False)
class Term:
    """`constant` is the value where that is known at load. A literal has no `action`."""

    action: "Primitive | Formula | Trait | Local | Loop | None"
    type: Type
    span: Span
    arguments: tuple["Term", ...] = ()
    constant: Any = None
    reads: frozenset[Read] = frozenset()
    cost: int = 1

    def walk(self) -> Iterator["Term"]:
        """This term's parts as written, innermost first."""
        for argument in self.arguments:
            yield from argument.walk()
        yield self


@dataclass(frozen=True, eq=False)
class Formula:
    """A checked expression with its parameters. A fact is one that a score sheet may state instead."""

    name: str
    parameters: Parameters
    term: Term
    is_fact: bool = False
    unstated: "Formula | None" = None

    @property
    def place(self) -> Place:
        return self.term.span.snippet.place

    @cached_property
    def derive(self) -> Callable[..., Any]:
        """The expression as a function of the state and then the arguments. It is compiled on first use."""
        from .compiler import compile_term

        return compile_term(self.term, self.parameters)

    @cached_property
    def run(self) -> Callable[..., Any]:
        """The same, except that a fact is what a sheet states it to be."""
        return (lambda state, *arguments: state.work_out(self, *arguments)) if self.is_fact else self.derive


@dataclass(frozen=True, eq=False)
class Trait:
    """A formula for each contract or bonus, by its number. Each takes that contract or bonus first."""

    name: str
    parameters: Parameters
    result: Type
    formulas: tuple[Formula, ...]

    def run(self, state: object, owner: int, *arguments: object) -> Any:
        return self.formulas[owner].run(state, owner, *arguments)
