"""Reads a CSV or TSV file into rows, and finds its header and its players."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from .. import limits, words
from ..files import read_text
from ..problems import Place, Problem, SetupError, SheetError, Snippet, Source, printable
from ..rules.build_sheet import CARRIED_HEADINGS, DEALER
from ..rules.model import RuleSet
from ..scoring.scoreboard import Scoreboard
from ..scoring.standing import player_names
from ..words import Glossary
from .cells import is_blank
from .rows import Row, RowScorer, heading_glossary

_SEPARATORS = ",;\t|"
_HEADER_SEARCH_ROWS = 20
_Line = tuple[int, list[str]]


@dataclass(frozen=True)
class Sheet:
    players: tuple[str, ...]
    rows: list[Row]


def read_sheet(path: Path, rules: RuleSet, players: Sequence[str] | None = None) -> Sheet:
    if path.suffix.lower() in (".xlsx", ".xls", ".ods"):
        raise SheetError([Problem(Place(Source(str(path))), "this is a workbook", "save the sheet as CSV")])
    text = read_text(path, limits.SHEET_BYTES, SheetError).text
    # A place in a sheet is a row and a column, so there is no line of text to quote.
    source, headings = Source(str(path)), heading_glossary(rules)
    separator, header_number = _find_header(text, source, headings, has_columns=bool(rules.sheet.columns))
    lines = (line for line in _lines(text, separator, source) if line[0] >= header_number)
    header = [Snippet(cell, Place(source, header_number, column)) for column, cell in enumerate(next(lines)[1], 1)]
    meanings, names = _read_header(header, rules, headings, players)
    columns = {meaning: index + 1 for index, (meaning, _) in meanings.items()}
    rows, problems = [], []
    for number, values in lines:
        cells: dict[str, Snippet] = {}
        by_player: dict[str, Snippet] = {}
        for index, value in ((index, value) for index, value in enumerate(values) if not is_blank(value)):
            cell = Snippet(value, Place(source, number, index + 1))
            if index in meanings:
                (by_player if meanings[index][1] else cells)[meanings[index][0]] = cell
            else:
                hint = f"give the column one, or quote a cell that has {separator!r} in it"
                problems.append(Problem(cell.place, f"'{value}' stands under no heading", hint))
        if by_player or cells.keys() - {DEALER, *CARRIED_HEADINGS}:
            rows.append(Row(Place(source, number), cells, by_player, columns))
    if problems:
        raise SheetError(problems)
    return Sheet(names, rows)


def score_sheet(board: Scoreboard, sheet: Sheet) -> None:
    """Raises SheetError with the faults of all rows."""
    scorer = RowScorer(board)
    problems: list[Problem] = []
    for row in sheet.rows:
        try:
            scorer.add(row)
        except SheetError as error:
            problems += error.problems
            # The deal passes on, so that one faulty row does not make faults of those after it.
            board.standing = replace(board.standing, dealer=board.standing.seating[1])
    if problems:
        raise SheetError(problems)


def _lines(text: str, separator: str, source: Source) -> Iterator[_Line]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=separator != "\t", strict=True)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            if any(
                "\n" in cell and cell.rpartition("\n")[2].count(separator) >= max(2, len(cells) - 1) for cell in cells
            ):
                raise SheetError(
                    [Problem(Place(source, number), "a quote opens in this row and runs on into the next")]
                )
            yield (
                number,
                [
                    " ".join(cell.replace("\n", "; ").split()) if "\n" in cell.strip() else " ".join(cell.split())
                    for cell in cells
                ],
            )
    except csv.Error:
        problem = Problem(Place(source, number + 1), "a quote in this row is not closed at the end of its cell")
        raise SheetError([problem]) from None


def _find_header(text: str, source: Source, headings: Glossary[str], *, has_columns: bool) -> tuple[str, int]:
    """The separator and row that give the most known headings, or failing that the most cells."""
    declared = re.match(r'"?sep=(.)"?[,;]*\n', text)
    best, found = (0, 0), None
    for separator in declared[1] if declared and declared[1] in _SEPARATORS else _SEPARATORS:
        reader = csv.reader(
            io.StringIO(text[:100_000].replace("\0", "")), delimiter=separator, skipinitialspace=separator != "\t"
        )
        for number, cells in zip(range(1, _HEADER_SEARCH_ROWS + 1), reader, strict=False):
            filled = [cell.strip() for cell in cells if not is_blank(cell)]
            known = sum(headings.find(cell) is not None for cell in filled)
            merit = (known, len(filled)) if has_columns else (sum(any(map(str.isalpha, cell)) for cell in filled), 0)
            if merit > best and not (declared and number == 1):
                best, found = merit, (separator, number)
    if found is None or not best[0]:
        wanted = words.listing(list(dict.fromkeys(headings.spellings.values()))[:3]) if has_columns else "the players"
        raise SheetError(
            [Problem(Place(source), "the sheet has no header", f"its first row names the columns, such as {wanted}")]
        )
    return found


def _read_header(
    header: list[Snippet], rules: RuleSet, headings: Glossary[str], players: Sequence[str] | None
) -> tuple[dict[int, tuple[str, bool]], tuple[str, ...]]:
    """Each column's heading or player, with whether it is a player's; and the players in order."""
    named = Glossary({name: name for name in player_names(rules, players)}) if players else None
    meanings: dict[int, tuple[str, bool]] = {}
    problems = []
    for index, cell in ((index, cell) for index, cell in enumerate(header) if not is_blank(cell.text)):
        player = named.find(cell.text) if named else None
        heading = None if player else headings.find(cell.text)
        meaning = (heading or player or printable(cell.text), heading is None)
        if named and not (player or heading):
            hint = words.suggest(cell.text, [*headings.spellings, *named.spellings])
            problems.append(Problem(cell.place, f"'{cell.text}' is neither a column nor one of the players", hint))
        elif meaning in meanings.values():
            problems.append(Problem(cell.place, f"there are two columns for '{meaning[0]}'"))
        meanings[index] = meaning
    others = {index: name for index, (name, is_player) in meanings.items() if is_player}
    if not named:
        unused = [
            spelling for spelling, heading in headings.spellings.items() if (heading, False) not in meanings.values()
        ]
        # Any other heading is a player, unless there are too many of them or it is all but a column's name.
        cutoff = 0.6 if len(others) > rules.player_range[-1] else 0.85
        if len(others) in rules.player_range:
            unused = [spelling for spelling in unused if headings.spellings[spelling] not in CARRIED_HEADINGS]
        for index, name in others.items():
            if similar := words.nearest(name, unused, cutoff):
                hint = f"did you mean '{similar}'? If it is a player, name all the players with --players"
                problems.append(Problem(header[index].place, f"there is no column '{name}'", hint))
    if problems:
        raise SheetError(problems)
    try:
        return meanings, player_names(rules, players or list(others.values()))
    except SetupError as error:
        found = f"has columns for the players {words.listing(others.values())}" if others else "names no players"
        hint = "give each player a column, or name them with --players"
        raise SheetError([Problem(header[0].place, f"the sheet {found}, but {error}", hint)]) from None
