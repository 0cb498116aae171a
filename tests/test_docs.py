"""The examples in the docs run, and the generated parts are current."""

import re
import runpy
import shlex
import shutil

import pytest

import tarok
from helpers import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
pytestmark = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def test_the_examples_run(page, run, tmp_path, monkeypatch):
    """A block whose fence names a file, as in ```yaml club.yaml, is saved for the commands after it."""
    monkeypatch.chdir(tmp_path)
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    text = page.read_text("utf-8")
    assert text.count("```") % 2 == 0
    for language, name, body in re.findall(r"^```(\w+) ?(\S*)\n(.*?)^```", text, re.DOTALL | re.MULTILINE):
        path = tmp_path / (name or f"example.{language}")
        path.write_text(body, "utf-8")
        if language == "python" and not name:
            runpy.run_path(str(path))
        elif language == "yaml" and not name:
            assert run("check", path).err == ""
        elif language == "csv" and not name:
            assert run("score", path, "--rules", "slovenian").err == ""
        elif language == "console":
            for command, shown in re.findall(r"^\$ tarok (.*)\n((?:[^$].*\n)*)", body, re.MULTILINE):
                result = run(*shlex.split(command))
                for part in re.split(r" *\.\.\.\n", shown):
                    assert part.strip("\n") in result.err + result.out


def test_the_generated_parts_are_current(page):
    text = page.read_text("utf-8")
    assert runpy.run_path(str(ROOT / "docs/generate.py"))["filled"](text) == text, "run docs/generate.py"


def test_the_links_lead_somewhere(page):
    text = page.read_text("utf-8")
    links = re.findall(r"\]\((?!http)([^)#]+)", text)
    assert [link for link in links if not (page.parent / link).exists()] == []
    if page.name == "api.md":
        assert [name for name in tarok.__all__ if f"`{name}" not in text and f"## {name}" not in text] == []
