"""Sheets as people save them, the rows that are not hands, and exports. The evening is the one in tests/sheets/."""

import csv
import datetime
import io
import zipfile
from fractions import Fraction

import openpyxl
import pytest

import tarok
from helpers import TESTS, VARIANTS, finish, rules, write
from tarok import limits

CLEAN = TESTS / "sheets/clean.csv"
ROWS = list(csv.reader(CLEAN.read_text("utf-8").splitlines()))
FINAL = {"Ana": 70, "Boris": 120, "Cilka": 0, "Žiga": -280}
SHORT = "contract,declarer,result,note,Ana,Boris,Cilka,David\n"


def as_text(rows, separator=","):
    csv.writer(out := io.StringIO(), delimiter=separator).writerows(rows)
    return out.getvalue()


def workbook(path, **tabs):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in tabs.items():
        tab = book.create_sheet(name)
        for row in rows:
            tab.append([None if cell == "" else cell for cell in row])
    book.save(path)
    return path


def score(tmp_path, text, spec="slovenian", **options):
    return rules(spec).score(write(tmp_path, "s.csv", text), **options)


def refusal(tmp_path, text, spec="slovenian", **options):
    with pytest.raises(tarok.SheetError) as error:
        score(tmp_path, text, spec, **options)
    return str(error.value)


LAYOUTS = {
    "a title": lambda rows: [["Tarok, Friday"], [], ["", "at Ana's"], *rows],
    "empty rows and columns": lambda rows: [line for row in rows for line in (["", *row[:3], "", *row[3:], ""], [""])],
    "columns in another order": lambda rows: [[*row[9:], *row[8::-1]] for row in rows],
    "capitals and spaces": lambda rows: [rows[0], *([f" {cell.upper()}\u00a0" for cell in row] for row in rows[1:])],
    "dashes": lambda rows: [[cell.replace("-0", "−0") or "–" for cell in row] for row in rows],
    "decimal commas": lambda rows: [[{"51": "51,0", "+10": "10,00"}.get(cell, cell) for cell in row] for row in rows],
    "a totals row": lambda rows: [*rows, ["Skupaj:", *[""] * 8, "170", "220", "100", "-80"]],
    "a totals row with no label": lambda rows: [*rows, [*[""] * 9, "170", "220", "100", "(80)"]],
    "totals on top": lambda rows: [rows[0], ["Total", *[""] * 8, "170", "220", "100", "80-"], *rows[1:]],
    "a repeated header": lambda rows: [*rows[:4], rows[0], *rows[4:]],
    "numbers with no heading": lambda rows: [[str(number or ""), *row] for number, row in enumerate(rows)],
    "guarded signs": lambda rows: [[{"-0": "'-0", "+0": '="+0"'}.get(cell, cell) for cell in row] for row in rows],
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("form", [",", ";", "\t", "|", "xlsx"])
def test_a_layout_gives_what_the_clean_file_gives(tmp_path, layout, form):
    rows, path = LAYOUTS[layout](ROWS), tmp_path / "sheet"
    if form == "xlsx":
        workbook(path, Scores=[["'-0" if cell.startswith('="-') else cell.strip('="') for cell in row] for row in rows])
    else:
        path.write_text(as_text(rows, form), "utf-8")
    match = rules("slovenian").score(path)
    assert (match.final, match.warnings, len(match.hands)) == (FINAL, [], 7)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1250", "cp1252"])
def test_an_encoding_and_a_sep_line(tmp_path, encoding):
    (path := tmp_path / "s.csv").write_bytes(("sep=;\r\n" + as_text(ROWS, ";")).encode(encoding))
    assert rules("slovenian").score(path).final == FINAL


def test_a_workbook_with_numbers_dates_and_sums(tmp_path):
    rows = [["date", "contract", "declarer", "points", "A", "B", "C", "D"]]
    rows += [[datetime.datetime(2026, 12, 18), "one", "A", 45.0, 40], ["Total", "", "", "", "=SUM(E2:E2)"]]
    match = rules("slovenian").score(workbook(tmp_path / "s.xlsx", Notes=[["Bring cards"]], Friday=rows))
    assert (match.totals["A"], match.hands[0].facts["date"], match.warnings) == (40, "2026-12-18", [])
    rows[1][3] = "=40+5"
    with pytest.raises(tarok.SheetError, match=r"s.xlsx:2:4: '=40\+5' is not a number; a formula"):
        rules("slovenian").score(workbook(tmp_path / "s.xlsx", Friday=rows))


def test_a_formula_counts_with_its_saved_result(tmp_path):
    rows = [["contract", "declarer", "points", "A", "B", "C", "D"], ["one", "A", "=40+5"]]
    with (
        zipfile.ZipFile(workbook(tmp_path / "a.xlsx", S=rows)) as old,
        zipfile.ZipFile(tmp_path / "b.xlsx", "w") as new,
    ):
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"<v />", b"<v>45</v>").replace(b"<v></v>", b"<v>45</v>"))
    assert rules("slovenian").score(tmp_path / "b.xlsx").totals["A"] == 40


def test_of_several_tabs_one_must_be_chosen(tmp_path):
    path = workbook(tmp_path / "s.xlsx", November=ROWS[:2], December=ROWS)
    with pytest.raises(tarok.SheetError, match=r"'November' and 'December'.*--tab"):
        rules("slovenian").score(path)
    assert rules("slovenian").score(path, tab="december").final == FINAL


def test_limits_and_damage_are_named(tmp_path):
    path = workbook(tmp_path / "s.xlsx", S=ROWS)
    whole = path.read_bytes()
    with (
        zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as book,
        book.open("xl/big.xml", "w") as part,
    ):
        for _ in range(limits.UNPACKED_BYTES // 10**6 + 1):
            part.write(bytes(10**6))
    files = {
        path.read_bytes(): "unpacked, the workbook is past the limit of 150,000,000 bytes",
        whole[:900]: "damaged",
        b"\xd0\xcf\x11\xe0" + bytes(50): "save it as XLSX",
        SHORT.encode() + b"\n" * limits.SHEET_ROWS + b"beggar,Ana,won\n": "250,000 rows",
        SHORT.encode() + b"beggar,Ana,won," + b"x" * 200_000: "5,000 characters",
    }
    for data, words in files.items():
        path.write_bytes(data)
        with pytest.raises(tarok.SheetError, match=words):
            rules("slovenian").score(path)


def test_a_misspelt_column_is_no_player_but_a_player_may_be_like_a_column(tmp_path):
    assert "did you mean 'mond'" in refusal(tmp_path, "contract,declarer,result,mnod,A,B,C\nbeggar,A,won\n")
    assert score(tmp_path, "contract,declarer,result,Mona,A,B,C\nbeggar,Mona,won\n").totals["Mona"] == 70
    crowded = "contract,declarer,result,pub,A,B,C,D\nbeggar,A,won,Lev\n"
    assert "--ignore" in refusal(tmp_path, crowded)
    assert score(tmp_path, crowded, ignore=["Pub"]).totals["A"] == 70


def test_totals_and_radli_carried_in_and_an_adjustment(tmp_path):
    text = (
        SHORT
        + "carried,,,,100,-50,,20\nradli,,,,●○,,2,\nbeggar,Ana,won\nadjustment,,,spilt wine,,-25\nbeggar,Boris,won\n"
    )
    match = score(tmp_path, text + "total,,,,240,65,0,20\nradli,,,,2,1,4,2\n")
    # Ana's radl doubles her 70 and is spent. Boris's comes from that hand.
    assert (match.totals, match.warnings) == ({"Ana": 240, "Boris": 65, "Cilka": 0, "David": 20}, [])
    assert [hand.dealer for hand in match.hands] == ["David", "Ana", "Ana"]
    assert [(line.rule, line.amount, line.text) for line in match.hands[1].ledger] == [
        ("adjustment", -25, "spilt wine")
    ]


def test_carrying_on_from_an_earlier_sheet(tmp_path, run):
    later = write(tmp_path, "later.csv", "contract,declarer,result,Žiga,Ana,Boris,Cilka\nbeggar,Žiga,won\n")
    match = rules("slovenian").score(later, after=rules("slovenian").score(CLEAN))
    assert match.totals == {"Žiga": -80 + 140, "Ana": 170, "Boris": 220, "Cilka": 100}
    assert "Carried in" in run("score", later, "--rules", "slovenian", "--carry", CLEAN).out
    strangers = write(tmp_path, "s.csv", SHORT)
    assert "on the earlier sheet" in run("score", strangers, "--rules", "slovenian", "--carry", CLEAN).err


def test_rows_of_numbers_are_never_guessed_at(tmp_path):
    assert "label it 'carried'" in refusal(tmp_path, SHORT + "total,,,,100,0,0,0\nbeggar,Ana,won\n")
    assert ":3:1: this row has scores and no hand" in refusal(tmp_path, SHORT + "beggar,Ana,won\n,,,,-20\n")
    wrong = score(tmp_path, SHORT + "beggar,Ana,won\ntotal,,,,75\n").warnings
    assert [each.message for each in wrong] == ["the row 'total' gives Ana 75, and the rules give 70"]


@pytest.mark.parametrize("header", [SHORT, "contract,declarer,result,note,Ana,Boris,Cilka,David,Ana total\n"])
def test_scores_written_as_running_totals(tmp_path, header):
    gap = ",,,," * ("total" in header)
    lines = [
        f"beggar,Ana,{result},,{gap}{total}\n"
        for result, total in (("won", 70), ("won", 210), ("lost", 70), ("won", 200))
    ]
    match = score(tmp_path, header + "".join(lines))
    assert [hand.discrepancies for hand in match.hands] == [{}, {}, {}, {"Ana": (130, 140)}]


def test_a_dice_sheet_with_a_title_and_totals(tmp_path):
    plain = score(tmp_path, "Ana,Boris\n6 3 1,2 2 5\n4 4 1,6 5 3\n", "low-turk")
    totals = ";".join(map(str, plain.totals.values()))
    typed = score(
        tmp_path, f"Turk; on; Friday\nRound;Ana;Boris\n1;6-3-1;225\n2;4,4,1;6 5 3\nSum;{totals}\n", "low-turk"
    )
    assert (typed.totals, typed.warnings) == (plain.totals, [])
    assert score(tmp_path, "Ana,Boris,note\n631,225,start\n441,653,final\n", "low-turk").totals == plain.totals


@pytest.mark.parametrize("name", VARIANTS)
def test_an_export_reads_back(tmp_path, name):
    match = rules(name).match(counters={"totals": 7})
    for seed in range(3):
        match.add(finish(match.deal(seed), seed))
    match.adjust({match.players[0]: Fraction(-1, 6)}, "=a note")
    for suffix in (".csv", ".tsv", ".xlsx"):
        match.export(tmp_path / f"s{suffix}")
        again = rules(name).score(tmp_path / f"s{suffix}")
        assert [hand.after for hand in again.hands] == [hand.after for hand in match.hands]
        assert (again.final, again.warnings, again.hands[-1].facts) == (match.final, [], {"note": "=a note"})


def test_names_stay_text_in_every_export(tmp_path, run):
    names = ["=1+1", "<b>", "@x", "'=y"]
    rows = [["contract", "declarer", "difference", "=1+1", "<b>", "@x", "''=y"], ["one", "=1+1", "-0"]]
    sheet = write(tmp_path, "s.csv", as_text(rows))
    for suffix in ("csv", "xlsx", "html"):
        assert run("score", sheet, "--rules", "slovenian", "-o", tmp_path / f"out.{suffix}").status == 0
    for suffix in ("csv", "xlsx"):
        assert rules("slovenian").score(tmp_path / f"out.{suffix}").totals == dict(
            zip(names, (-30, 0, 0, 0), strict=True)
        )
    cells = [cell for row in csv.reader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines()) for cell in row]
    assert not [cell for cell in cells if cell[:1] in ("=", "@") or cell == "-0"]
    assert "f" not in {cell.data_type for row in openpyxl.load_workbook(tmp_path / "out.xlsx").active for cell in row}
    page = (tmp_path / "out.html").read_text("utf-8")
    assert ("<b>" in page, "&lt;b&gt;" in page, "<polyline" in page, "http" in page) == (False, True, True, False)


def test_the_input_is_never_overwritten(tmp_path, run):
    sheet = write(tmp_path, "s.csv", text := SHORT + "beggar,Ana,won\n")
    (tmp_path / "link.csv").symlink_to(sheet)
    for target in (sheet, tmp_path / "link.csv"):
        assert run("score", sheet, "--rules", "slovenian", "-o", target).status == 1
    with pytest.raises(tarok.SetupError):
        rules("slovenian").score(sheet).export(sheet)
    assert sheet.read_text("utf-8") == text
    assert sorted(path.name for path in tmp_path.iterdir()) == ["link.csv", "s.csv"]


def test_radli_are_drawn_as_on_paper(tmp_path, run):
    out = run("score", write(tmp_path, "s.csv", SHORT + "beggar,Ana,won\n" * 2), "--rules", "slovenian").out
    assert "Radli ●○ ○○ ○○ ○○" in " ".join(out.split())
