"""The public classes and functions, which join the layers together."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from pathlib import Path
from typing import Any, Literal

from .analysis import odds as dice_odds
from .analysis.book import compile_book
from .analysis.printing import render
from .exact import Number
from .files import write_text
from .play.deal import Deal
from .play.match import PlayedMatch
from .play.record import Replayer, format_record, read_record
from .problems import Problem, RecordError, SetupError, Snippet, start_of
from .rules import catalogue
from .rules.build import build
from .rules.model import RuleSet
from .rules.stack import resolve, split_spec
from .scoring.ledger import Hand
from .scoring.standing import opening
from .sheets.rows import RowScorer
from .sheets.statement import state_deal
from .sheets.table import read_sheet, score_sheet

FilePath = str | os.PathLike[str]


@dataclass(frozen=True, eq=False, repr=False)
class Rules(RuleSet):
    """A variant with its house rules, checked and ready to play. Make one with `tarok.load`."""

    # The names and files that it was loaded from.
    references: tuple[str | Path, ...]

    def deal(
        self,
        seed: int | None = None,
        *,
        players: Sequence[str] | int | None = None,
        counters: Mapping[str, Any] | None = None,
        **cards: Any,
    ) -> Deal:
        """The first deal of a new match. `cards` may give `hands`, `throws`, or any zone by name."""
        return self.match(players, counters).deal(seed, **cards)

    def match(self, players: Sequence[str] | int | None = None, counters: Mapping[str, Any] | None = None) -> "Match":
        """A new match. `counters` may carry in counters and `totals`."""
        return Match(self, players, counters)

    def score(self, sheet: FilePath, players: Sequence[str] | None = None) -> "Match":
        """Score a sheet. Raises SheetError with the faults of all its rows."""
        table = read_sheet(Path(sheet), self, players)
        match = self.match(table.players)
        score_sheet(match, table)
        return match

    def odds(self) -> dict[Number, Fraction]:
        """For a dice game: the exact chance of each score in one player's turn."""
        return dice_odds.distribution(self)

    def rulebook(self, form: Literal["markdown", "html"] = "markdown") -> str:
        """The rules for people, generated from what the engine plays."""
        return render(compile_book(self), form)

    def spec_parts(self, folder: Path) -> list[str]:
        """The names and paths that load these rules again from a folder."""
        return [each if isinstance(each, str) else _relative(each, folder) for each in self.references]


class Match(PlayedMatch):
    """Played deals or stated hands in sequence, with totals and counters."""

    rules: Rules
    unfinished: Deal | None = None

    def add_hand(self, cells: Mapping[str, object] | None = None, **more: object) -> Hand:
        """Score a hand from the cells of a sheet, by column. Raises SheetError and changes nothing if it is wrong."""
        place = replace(start_of("hand"), line=len(self.hands) + 1)
        pairs = [
            (
                Snippet(heading, replace(place, column=column)),
                Snippet(_cell_text(value), replace(place, column=column)),
            )
            for column, (heading, value) in enumerate({**(cells or {}), **more}.items(), 1)
            if value is not None
        ]
        scorer = RowScorer(self)
        return scorer.add(scorer.labelled_row(place, pairs))

    def save(self, path: FilePath, unfinished: Deal | None = None) -> None:
        """Write the played deals as a record, perhaps ending with one that is not over."""
        if len(self.deals) != len(self.hands):
            raise SetupError("a record holds played deals, and this match has stated hands")
        if self.hands and replace(self.hands[0].before, stopping=False, dealer=0) != replace(
            opening(self.rules, self.players), dealer=0
        ):
            raise SetupError("a record starts from nothing, and this match has totals or counters carried in")
        deals = [*self.deals, *((*unfinished.redeals, unfinished) if unfinished else ())]
        write_text(Path(path), format_record("+".join(self.rules.spec_parts(Path(path).parent)), self.players, deals))

    def _described(self, deal: Deal, hand: Hand) -> Hand:
        return replace(hand, facts=state_deal(deal.position))


def load(spec: FilePath) -> Rules:
    """Load `variant+house-rule+...`, each a name or a path. Raises RuleError with every problem found."""
    if isinstance(spec, str):
        return _load(split_spec(spec, Path()), Path())
    return _load([Snippet(os.path.join(".", spec), start_of(os.fspath(spec)))], Path())  # noqa: PTH118


def _load(references: Sequence[Snippet], folder: Path) -> Rules:
    rules = build(resolve(references, folder))
    names = [each.text for each in references]
    return Rules(
        **vars(rules),
        references=tuple((folder / name).resolve() if catalogue.is_path(name) else name for name in names),
    )


def replay(path: FilePath, rules: Rules | None = None) -> Match:
    """Referee and score a record, under its own rules unless others are given. Raises RecordError."""
    record, folder = read_record(Path(path)), Path(path).parent
    if rules is None:
        if (spec := record.scalar("rules")) is None:
            raise RecordError(
                [Problem(record.place, "the record does not name its rules", "add 'rules:', or use --rules")]
            )
        rules = _load([Snippet(each.text, spec.place) for each in split_spec(spec.text, folder)], folder)
    try:
        match = rules.match(record.texts("players"))
    except SetupError as error:
        raise RecordError([Problem(record.keys["players"], str(error))]) from None
    replayer = Replayer(match)
    replayer.replay(record)
    match.unfinished = replayer.unfinished
    return match


def _cell_text(value: object) -> str:
    """A list is a throw of dice if it holds numbers, and otherwise the items of a cell."""
    if isinstance(value, list | tuple):
        return (" " if all(isinstance(item, int) for item in value) else "; ").join(map(str, value))
    return str(value).strip()


def _relative(path: Path, folder: Path) -> str:
    try:
        relative = Path(os.path.relpath(path, folder.resolve())).as_posix()
    except ValueError:  # on another drive
        return str(path)
    return relative if relative.startswith("../") else f"./{relative}"
