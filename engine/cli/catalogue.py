"""`tarok list`."""

from itertools import groupby
from typing import Annotated

import typer

from ..api import load
from ..problems import Problem, RuleError
from ..rules import catalogue
from ..rules.catalogue import Kind
from ..rules.layer import Layer, name_clash, read_listed
from ..rules.model import RuleSet
from .output import RULES_HELP, JsonOption, print_json, print_problems, print_table


def sound_layers(rules: RuleSet | None, problems: list[Problem]) -> list[Layer]:
    """The variants, or the house rules that fit some rules, by name. A faulty file is left out with a warning."""
    layers = []
    for listing in catalogue.listings(Kind.HOUSE_RULE if rules else Kind.VARIANT):
        try:
            layer = read_listed(listing)
            faults = layer.problems
        except RuleError as error:
            faults = error.problems
        if faults:
            message = f"'{listing.name}' is left out: {faults[0].message}"
            problems.append(Problem(faults[0].place, message, faults[0].hint, is_warning=True))
        elif rules is None or layer.fits(rules.lineage):
            layers.append(layer)
    return sorted(layers, key=lambda layer: layer.name)


def list_rules(
    rules: Annotated[str | None, typer.Argument(metavar="[RULES]", help=RULES_HELP, show_default=False)] = None,
    as_json: JsonOption = False,
) -> None:
    """List the variants, or the house rules that fit one."""
    problems = catalogue.warnings()
    layers = sound_layers(load(rules) if rules else None, problems)
    for name, group in groupby(layers, key=lambda layer: layer.name):
        if len(namesakes := list(group)) > 1:
            problems.append(name_clash(namesakes[-1].document.place, name, (layer.source.name for layer in namesakes)))
    if as_json:
        entries = [{"name": layer.name, "description": layer.description} for layer in layers]
        print_json({"house_rules" if rules else "variants": entries})
    else:
        print_table(
            ["House rule" if rules else "Variant", "Description"],
            [[(layer.name, layer.description) for layer in layers]],
        )
    print_problems(problems)
    if not all(problem.is_warning for problem in problems):
        raise typer.Exit(1)
