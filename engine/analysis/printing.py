"""Writes a rulebook as Markdown or as one HTML page. Text from rule files stays text in both."""

import re
from importlib import resources

from ..problems import SetupError, printable
from .book import Book

_TEMPLATES = {"markdown": "rulebook.md.jinja", "html": "rulebook.html.jinja"}
# Signs that Markdown acts on anywhere, and those that it acts on at the start of a line.
_MARKDOWN_SIGNS = re.compile(r"[\\`*_\[\]|~]|^[-+#=]|(?<=^\d)[.)]|(?<=^\d\d)[.)]")


def _as_markdown(value: object) -> str:
    text = _MARKDOWN_SIGNS.sub(lambda sign: "\\" + sign[0], " ".join(str(value).split()))
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def render(book: Book, form: str) -> str:
    import jinja2

    if form not in _TEMPLATES:
        raise SetupError(f"a rulebook is 'markdown' or 'html', not {form!r}")
    environment = jinja2.Environment(
        autoescape=form == "html", trim_blocks=True, lstrip_blocks=True, undefined=jinja2.StrictUndefined
    )
    environment.filters["text"] = _as_markdown
    template = resources.files("tarok.analysis").joinpath("templates", _TEMPLATES[form]).read_text(encoding="utf-8")
    return printable(environment.from_string(template).render(book=book)).rstrip() + "\n"
