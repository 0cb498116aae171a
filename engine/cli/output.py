"""What the commands share: arguments, and printing."""

import json
import sys
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Annotated

import typer

from .. import exact
from ..problems import Problem, printable

if TYPE_CHECKING:
    from rich.console import Console

RULES_HELP = "A variant's name or file, then any house rules: NAME+RULE+./FILE.yaml."
RulesArgument = Annotated[str, typer.Argument(metavar="RULES", help=RULES_HELP, show_default=False)]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON document.")]
PlayersOption = Annotated[str | None, typer.Option("--players", metavar="A,B,...", help="The players in seat order.")]


def split_names(players: str | None) -> list[str] | None:
    return None if players is None else players.split(",")


def console() -> "Console":
    """Users' text is never read as markup. Piped output is not wrapped."""
    from rich.console import Console

    return Console(markup=False, highlight=False, emoji=False, width=None if sys.stdout.isatty() else 10_000)


def print_table(
    headings: Sequence[str], sections: Iterable[Iterable[Sequence[str]]], right: Iterable[int] = ()
) -> None:
    """Sections are divided by a line, and the columns numbered in `right` are set to the right."""
    from rich import box
    from rich.table import Table

    table, numeric = Table(box=box.HORIZONTALS, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0)), set(right)
    for index, heading in enumerate(headings):
        is_number = index in numeric
        table.add_column(
            printable(heading), justify="right" if is_number else "left", no_wrap=is_number, overflow="fold"
        )
    for rows in sections:
        for row in rows:
            table.add_row(*map(printable, row))
        table.add_section()
    terminal = console()
    with terminal.capture() as captured:
        terminal.print(table)
    print("\n".join(line.rstrip() for line in captured.get().splitlines()))


def say(text: str = "") -> None:
    print(printable(text))


def print_json(document: object) -> None:
    def exact_number(value: object) -> object:
        if isinstance(value, Fraction):
            return exact.for_json(value)
        raise TypeError(value)

    print(json.dumps(document, indent=2, default=exact_number))


def print_problems(problems: Iterable[Problem]) -> None:
    sys.stdout.flush()
    for problem in problems:
        print(problem, file=sys.stderr)


def problem_json(problem: Problem) -> dict[str, object]:
    place = problem.place
    message = f"{problem.message}; {problem.hint}" if problem.hint else problem.message
    return {"file": place.source.name, "line": place.line, "column": place.column, "message": message}
