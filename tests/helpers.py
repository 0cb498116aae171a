"""What the tests share."""

import functools
import random
import textwrap
from pathlib import Path

import pytest

import tarok
from tarok.analysis.trial import varied_move
from tarok.rules import catalogue

TESTS = Path(__file__).parent
ROOT = TESTS.parent
SHARED = ROOT.parent / "shared"
VARIANTS = catalogue.names(catalogue.Kind.VARIANT)
HOUSE_RULES = catalogue.names(catalogue.Kind.HOUSE_RULE)
CLUB = "format: 1\nname: club\nextends: slovenian\n"

needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="the folder ../shared is absent")

rules = functools.cache(tarok.load)


def write(folder, name, text):
    path = folder / name
    path.write_text(textwrap.dedent(text), encoding="utf-8")
    return path


def club(folder, text, name="club.yaml"):
    """A file that extends slovenian. Its own lines start at line 4."""
    return write(folder, name, CLUB + textwrap.dedent(text).lstrip("\n"))


def house_rule(folder, name, text):
    """Its own lines start at line 3."""
    return write(folder, f"{name}.yaml", "format: 1\napplies_to: slovenian\n" + textwrap.dedent(text).lstrip("\n"))


def problems(spec):
    with pytest.raises(tarok.RuleError) as refusal:
        tarok.load(spec)
    return refusal.value.problems


def scores(loaded, counters=None, **cells):
    return list(loaded.match(counters=counters).add_hand(cells).scores.values())


def play(deal, moves):
    for move in moves.split(", "):
        deal.play(move)
    return deal


def finish(deal, seed=0):
    chance = random.Random(seed)
    while not deal.is_over:
        deal.play(varied_move(deal, chance))
    return deal
