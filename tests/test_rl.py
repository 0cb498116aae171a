import random

import numpy
import pytest
from pettingzoo.test import api_test, seed_test

import tarok
from helpers import VARIANTS, rules
from tarok.rl import env


# PettingZoo advises against observations that are dictionaries, though action masks need them.
@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("name", VARIANTS)
def test_pettingzoo_accepts_it(name):
    api_test(env(rules(name)), num_cycles=30)
    seed_test(lambda: env(rules(name)), num_cycles=10)


def test_an_episode_is_a_deal_and_the_rewards_are_its_scores():
    table, chance, rewards = env("slovenian", render_mode="ansi"), random.Random(1), {}
    table.reset(seed=1)
    raw = table.unwrapped
    with pytest.raises(tarok.IllegalMove):
        table.step(raw.moves.index("play T1"))
    for agent in table.agent_iter():
        seen, rewards[agent], is_over, _, _ = table.last()
        legal = numpy.flatnonzero(seen["action_mask"])
        held = {raw.rules.pack.names[card] for card in numpy.flatnonzero(seen["observation"][raw.layout["hand"]])}
        assert {raw.moves[action] for action in legal} == set(raw.deal.legal_moves())
        assert held == set(raw.deal.hands[int(agent[-1])])
        table.step(None if is_over else chance.choice(legal))
    assert [rewards[agent] for agent in table.possible_agents] == raw.deal.scores
    assert "seat 0: " in table.render()
