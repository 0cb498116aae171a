"""`tarok score` and `tarok replay`."""

from pathlib import Path
from typing import Annotated

import typer

from .. import api, words
from ..api import Match
from .output import RULES_HELP, JsonOption, PlayersOption, print_json, print_problems, say, split_names
from .results import match_json, print_explanation, print_match

ExplainOption = Annotated[bool, typer.Option("--explain", help="Show every line of every score, with its working.")]


def score(
    sheet: Annotated[
        Path, typer.Argument(metavar="SHEET", help="A CSV or TSV file with a row for each hand.", readable=False)
    ],
    rules: Annotated[list[str], typer.Option("--rules", metavar="RULES", help=RULES_HELP, show_default=False)],
    players: PlayersOption = None,
    explain: ExplainOption = False,
    as_json: JsonOption = False,
) -> None:
    """Score a match from its sheet, and check any scores written there."""
    matches = [api.load(spec).score(sheet, split_names(players)) for spec in rules]
    # The sheet was written under the first rule set, so only that one can find fault with it.
    print_problems(matches[0].warnings)
    if as_json:
        documents = [match_json(match, explain=explain) for match in matches]
        print_json(documents[0] if len(documents) == 1 else {"rule_sets": documents})
        return
    for index, match in enumerate(matches):
        if index:
            say()
        _print(match, explain=explain)


def replay(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A record, as 'tarok play --record' writes.", readable=False)
    ],
    rules: Annotated[
        str | None, typer.Option("--rules", metavar="RULES", help="Rules in place of the record's.")
    ] = None,
    explain: ExplainOption = False,
    as_json: JsonOption = False,
) -> None:
    """Referee and score a card-by-card record."""
    match = api.replay(file, api.load(rules) if rules else None)
    print_problems(match.warnings)
    if as_json:
        print_json(match_json(match, explain=explain) | {"unfinished": match.unfinished is not None})
        return
    _print(match, explain=explain)
    if deal := match.unfinished:
        say(f"The last deal is unfinished: {deal.players[deal.player or 0]} is to move.")
    moves = sum(len(each.history) for each in (*match.deals, *([deal] if deal else [])))
    say(f"{words.counted(moves, 'move')} refereed, all legal.")


def _print(match: Match, *, explain: bool) -> None:
    if explain:
        print_explanation(match)
    print_match(match)
