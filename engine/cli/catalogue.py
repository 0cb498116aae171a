"""`tarok list`."""

from contextlib import suppress
from itertools import groupby
from pathlib import Path
from typing import Annotated

import typer

from ..api import load
from ..problems import Problem, RuleError
from ..rules import catalogue
from ..rules.catalogue import Kind
from ..rules.layer import Layer, name_clash, read_listed
from ..rules.model import RuleSet
from ..rules.nodes import Map, walk
from ..rules.stack import resolve_on
from .output import RULES_HELP, JsonOption, print_json, print_problems, print_table, say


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


def _caveats(layer: Layer) -> dict[str, list[str]]:
    """The rules that are omitted and the points that are unconfirmed, with those that a variant inherits."""
    layers, tree = [layer], layer.rules
    if not layer.is_house_rule:
        with suppress(RuleError):
            stack = resolve_on(layer, (), Path())
            layers, tree = stack.layers, stack.tree
            for path in stack.gone():
                tree = tree.without_path(path)
    omitted = [tree.child("omitted").child(name).text("text") for name in tree.child("omitted").entries]
    entries = [*(each.document for each in layers), *(node for _, node in walk(tree) if isinstance(node, Map))]
    doubts = dict.fromkeys(filter(None, (entry.text("unconfirmed") for entry in entries)))
    return {
        "omitted": [" ".join(text.split()) for text in omitted],
        "unconfirmed": [" ".join(text.split()) for text in doubts],
    }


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
        entries = [{"name": layer.name, "description": layer.description} | _caveats(layer) for layer in layers]
        print_json({"house_rules" if rules else "variants": entries})
    else:
        rows = [
            (each.name, *(str(len(found) or "") for found in _caveats(each).values()), each.description)
            for each in layers
        ]
        print_table(["House rule" if rules else "Variant", "Omits", "Unconfirmed", "Description"], [rows], right=(1, 2))
        say("\n'tarok rulebook NAME' prints what each omits of its sources, and the points that they leave open.")
    print_problems(problems)
    if not all(problem.is_warning for problem in problems):
        raise typer.Exit(1)
