import json
import math
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

import tarok
from helpers import finish, rules, write

WORTH = {
    "high-turk": lambda low, middle, high: Fraction(high * middle, low),
    "low-turk": lambda low, middle, high: Fraction(low * middle, high),
}


@pytest.mark.parametrize("name", WORTH)
@pytest.mark.parametrize("house_rule", ["", "+rounded"])
def test_the_odds_are_those_of_all_216_throws(run, name, house_rule):
    values = [WORTH[name](*sorted(throw)) for throw in product(range(1, 7), repeat=3)]
    if house_rule:
        values = [math.floor(value + Fraction(1, 2)) for value in values]
    document = json.loads(run("odds", name + house_rule, "--json").out)
    found = {Fraction(score): Fraction(chance) for score, chance in document["distribution"].items()}
    assert found == {value: Fraction(count, 216) for value, count in Counter(values).items()}
    assert Fraction(document["mean"]) == Fraction(sum(values), 216)


@pytest.mark.parametrize("players", [1, 2, 7, 70])
def test_any_number_of_players_play_five_rounds(players):
    match, totals = rules("low-turk").match(players), Counter()
    while not match.is_over:
        deal = finish(match.deal(seed=3))
        assert deal.moves == ["roll"] * players
        for player, throw in zip(deal.players, deal.view(0).throws, strict=True):
            totals[player] += WORTH["low-turk"](*sorted(throw))
        match.add(deal)
    assert len(match.hands) == 5
    assert match.final == totals
    assert match.winners == [player for player in match.players if totals[player] == min(totals.values())]


def test_a_table_sets_its_own_players_and_rounds(tmp_path, run):
    path = write(tmp_path, "ours.yaml", "format: 1\nextends: high-turk\nplayers: 6\nparams: {rounds: 9}")
    document = json.loads(run("play", path, "--bots-only", "--json").out)
    assert (len(document["players"]), len(document["hands"])) == (6, 9)


def test_scores_are_exact_and_ties_are_shared():
    match = rules("low-turk").match(3)
    match.add(deal := finish(match.deal(throws=[[1, 1, 6], [6, 1, 1], [6, 6, 6]])))
    assert [(type(score), score) for score in deal.scores] == [(Fraction, Fraction(1, 6))] * 2 + [(int, 6)]
    assert match.winners == ["Ana", "Boris"]


def test_a_dice_sheet(tmp_path, run):
    sheet = write(tmp_path, "dice.csv", "Ana,Boris\n6 3 1,1 1 6\n631,6-6-6\n")
    assert json.loads(run("score", sheet, "--rules", "low-turk", "--json").out)["final"] == {"Ana": 1, "Boris": "37/6"}
    result = run("score", write(tmp_path, "bad.csv", "Ana,Boris\n6 3 7,1 1\n6 3 1,\n"), "--rules", "low-turk")
    assert [line.split(": ")[0][-4:] for line in result.err.splitlines()] == [":2:1", ":2:2", ":3:2"]


def test_odds_are_refused_where_a_turn_has_none(tmp_path):
    text = "format: 1\nextends: high-turk\nscoring:\n  throw: {amount: worth(seat) - worth(next(seat))}"
    for loaded in (rules("slovenian"), tarok.load(write(tmp_path, "duel.yaml", text))):
        with pytest.raises(tarok.SetupError, match=r"no (exact )?odds"):
            loaded.odds()
