"""`tarok list`."""

from pathlib import Path
from typing import Annotated

import typer

from ..api import load
from ..rules import catalogue
from ..rules.catalogue import Kind
from ..rules.layer import read_listed
from ..rules.stack import resolve, split_spec
from .output import RULES_HELP, JsonOption, print_json, print_table


def list_rules(
    rules: Annotated[str | None, typer.Argument(metavar="[RULES]", help=RULES_HELP, show_default=False)] = None,
    as_json: JsonOption = False,
) -> None:
    """List the variants, or the house rules that fit one."""
    kind = Kind.HOUSE_RULE if rules else Kind.VARIANT
    layers = [read_listed(listing) for listing in catalogue.listings(kind)]
    if rules:
        load(rules)
        stack = resolve(split_spec(rules, Path()), Path())
        layers = [layer for layer in layers if stack.fits(layer)]
    if as_json:
        entries = [{"name": layer.name, "description": layer.description} for layer in layers]
        print_json({"house_rules" if rules else "variants": entries})
    else:
        print_table([kind.value.capitalize(), "Description"], [[(layer.name, layer.description) for layer in layers]])
