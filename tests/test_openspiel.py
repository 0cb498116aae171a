"""Plays the OpenSpiel overlays in lockstep with OpenSpiel itself.

Its defects are modelled here, from its own state, and never in the rules: its bonuses are wrong, and in negative
contracts it handles the emperor trick differently.
"""

import random
from collections import Counter

import pyspiel
import pytest

from helpers import rules

COURTS = ["J", "N", "Q", "K"]
CARDS = [f"T{number}" for number in range(1, 23)]
CARDS += [suit + rank for suit in "HD" for rank in ["4", "3", "2", "1", *COURTS]]
CARDS += [suit + rank for suit in "SC" for rank in ["7", "8", "9", "10", *COURTS]]
CONTRACTS = ["klop", "three", "two", "one", "solo-three", "solo-two", "solo-one", "beggar", "solo-without"]
CONTRACTS += ["open-beggar", "colour-valat-without", "valat-without"]
BIDS = ["pass", *(f"bid {contract}" for contract in CONTRACTS)]
WITH_BONUSES, NEGATIVE = CONTRACTS[1:7], ["klop", "beggar", "open-beggar"]
TRULA = {"T1", "T21", "T22"}
DEALS = 1500


def their_moves(state):
    phase, actions = state.current_game_phase().name, state.legal_actions()
    if phase == "BIDDING":
        return {BIDS[action]: action for action in actions}
    if phase == "TALON_EXCHANGE" and len(state.talon()) == 6:
        return {f"take {action + 1}": action for action in actions}
    verb = {"KING_CALLING": "call", "TALON_EXCHANGE": "discard", "TRICKS_PLAYING": "play"}[phase]
    return {f"{verb} {CARDS[action]}": action for action in actions}


def emperor_defect(deal, theirs):
    """Whether a difference in legal moves is one of OpenSpiel's two faults with the trula in a negative contract."""
    view = deal.view(deal.player)
    if view.variables["contract"] not in NEGATIVE or not view.tricks or view.tricks[-1].winner is not None:
        return False
    on_table = {card for _, card in view.tricks[-1].plays} & TRULA
    (missing,) = TRULA - on_table if len(on_table) == 2 else (None,)
    # It forces the pagat from a player who can follow suit, and the škis although the pagat would then win.
    return missing in ("T1", "T22") and set(theirs) == {f"play {missing}"}


def their_scores(deal):
    """Our game and mond lines, with the bonuses as OpenSpiel miscounts them."""
    view, variables = deal.view(0), deal.variables
    if variables["contract"] not in WITH_BONUSES:
        return deal.scores
    declarer, called = variables["declarer"], set(variables["called"])
    side = {declarer} | {seat for trick in view.tricks for seat, card in trick.plays if card in called}
    piles = [len(pile.cards) for pile in view.zones["pile"]]
    ours = sum(piles[seat] for seat in side) + len(deal.view(declarer).zones["discards"][declarer].cards)
    others = sum(size for seat, size in enumerate(piles) if seat not in side)
    # It takes the end of the winner's pile for the last trick, even when the rest of the talon has just been added.
    won_cards = [card for _, card in view.tricks[-1].plays]
    if called & set(won_cards):
        won_cards += [card for card in view.zones["talon"][0].shown if card in won_from_talon(view)]
    last = set(won_cards[-len(piles) :])
    bonus = (10 if called & last else 25 if "T1" in last else 0) * (1 if view.tricks[-1].winner in side else -1)
    bonus += 10 if ours == 4 else -10 if others == 4 else 0
    game = sum(line.amount for line in deal.ledger if line.rule == "game" and line.seat == declarer)
    if not others:  # It misses the declarer's valat, and scores an ordinary win.
        game = 10 * (CONTRACTS.index(variables["contract"])) + rules_points(deal) - 35
    result = 250 if ours == 48 else -250 if others == 48 else game + bonus
    mond = [sum(line.amount for line in deal.ledger if line.rule == "mond" and line.seat == seat) for seat in range(4)]
    return [mond[seat] + (result if seat in side else 0) for seat in range(len(piles))]


def won_from_talon(view):
    played = {card for trick in view.tricks for _, card in trick.plays}
    return {card for pile in view.zones["pile"] for card in pile.cards} - played


def rules_points(deal):
    return deal.rules.definitions["points"].run(deal.position)


def choose(moves, wanted, chance):
    """Steer each auction towards one contract, with some other bids on the way."""
    if not any(move.startswith("bid") for move in moves):
        return chance.choice(moves)
    fitting = [move for move in moves if BIDS.index(move) <= BIDS.index(f"bid {wanted}")]
    if "pass" not in moves and f"bid {wanted}" in moves:
        return f"bid {wanted}"
    return chance.choice(fitting if wanted not in ("klop", "three") else fitting[:1] or moves)


@pytest.mark.parametrize(("name", "players"), [("slovenian-openspiel", 4), ("slovenian-openspiel-3", 3)])
def test_lockstep(name, players):
    loaded, chance = rules(name), random.Random(players)
    game = pyspiel.load_game("tarok", {"players": players, "rng_seed": 1})
    contracts = [each for each in CONTRACTS if players == 4 or each not in CONTRACTS[4:7]]
    finished, cut_short = Counter(), 0
    for number in range(DEALS):
        state = game.new_initial_state()
        state.apply_action(0)
        hands = [[CARDS[card] for card in state.player_cards(seat)] for seat in range(players)]
        deal = loaded.deal(hands=hands, talon=[CARDS[card] for card in state.talon()])
        while not state.is_terminal():
            assert deal.player == state.current_player(), deal.moves
            theirs, ours = their_moves(state), deal.legal_moves()
            if set(theirs) != set(ours):
                assert emperor_defect(deal, theirs), (deal.moves, ours, list(theirs))
            if not (shared := sorted(set(theirs) & set(ours), key=theirs.get)):
                cut_short += 1
                break
            move = choose(shared, contracts[number % len(contracts)], chance)
            deal.play(move)
            state.apply_action(theirs[move])
        else:
            assert deal.is_over
            assert their_scores(deal) == state.returns(), (deal.moves, deal.ledger)
            finished[deal.variables["contract"]] += 1
    assert all(finished[contract] >= 50 for contract in contracts)
    assert cut_short < DEALS / 100
