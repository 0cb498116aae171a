"""Fills in the parts of the docs that come from the code. A test fails when they are out of date."""

import re
from pathlib import Path

import tarok
from tarok import limits
from tarok.expressions.operators import FUNCTIONS
from tarok.rules import vocabulary

DOCS = Path(__file__).parent
LIMITS = {
    "Bytes in a rule file": limits.RULE_FILE_BYTES,
    "Levels of YAML nesting": limits.NESTING,
    "Values that YAML aliases expand to": limits.ALIAS_EXPANSION,
    "Files that build on one another, or steps of `like`": limits.INHERITANCE_DEPTH,
    "Characters in an expression": limits.EXPRESSION_LENGTH,
    "Levels of nesting in an expression": limits.EXPRESSION_DEPTH,
    "Definitions that rest on one another": limits.DEFINITION_DEPTH,
    "Steps to work out an expression": limits.EXPRESSION_COST,
    "Digits in a number, above or below the line": limits.NUMBER_DIGITS,
    "Cards in a pack": limits.PACK_CARDS,
    "Players": limits.PLAYERS,
    "Moves in a deal": limits.MOVES_IN_A_DEAL,
    "Void deals in a row": limits.REDEALS,
    "Different throws for `odds`": limits.DICE_OUTCOMES,
    "Bytes in a record": limits.RECORD_BYTES,
    "Bytes in a score sheet": limits.SHEET_BYTES,
}


def table(headings, rows):
    lines = [headings, ["---"] * len(headings), *rows]
    return "".join("| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |\n" for line in lines)


def signature(form, *, is_field=False):
    kinds = [kind.name for kind in form.parameters]
    name = f"{kinds.pop(0)}.{form.name}" if is_field else form.name
    return f"`{name}({', '.join(kinds)})`" if kinds else f"`{name}`"


def built_ins():
    def rows(forms, **how):
        return [(signature(form, **how), form.result.name, form.doc) for form in forms if form.doc]

    def flat(by_name):
        return [form for forms in by_name.values() for form in forms]

    fields = sorted(flat(vocabulary.FIELDS), key=lambda form: form.parameters[0].name)
    parts = {
        "Functions": rows([*flat(FUNCTIONS), *vocabulary.pack_functions(tarok.load("slovenian").pack)]),
        "The deal and the match": rows(flat(vocabulary.NAMES)),
        "Fields": rows(fields, is_field=True),
    }
    return "\n".join(f"### {title}\n\n{table(['Name', 'Type', 'Meaning'], found)}" for title, found in parts.items())


def limit_table():
    return table(["Limit", "Most"], [(name, f"{value:,}") for name, value in LIMITS.items()])


PARTS = {"built-ins": built_ins, "limits": limit_table}


def filled(text):
    pattern = re.compile(r"<!-- ([\w-]+) -->\n.*?<!-- end -->", re.DOTALL)
    return pattern.sub(lambda match: f"<!-- {match[1]} -->\n{PARTS[match[1]]()}<!-- end -->", text)


if __name__ == "__main__":
    for page in DOCS.glob("*.md"):
        page.write_text(filled(page.read_text("utf-8")), "utf-8")
