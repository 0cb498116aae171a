"""Numbers every move that some rules could ever allow, for compiled code and for learning agents."""

from itertools import product

from ..rules import model
from ..rules.model import Phase, RuleSet
from .announce import ANNOUNCE, DOUBLE
from .menu import PASS, card_moves
from .tricks import PLAY


def option_moves(rules: RuleSet, phase: Phase, seats: int) -> list[str]:
    """A phase's moves in the order of its menu. For announcements that order varies, and this is the whole list."""
    match phase:
        case model.Auction():
            bids = (f"bid {about.name}" for about in rules.contracts.entries.values())
            return [PASS, *bids, *(option.about.name for option in phase.options)]
        case model.Choose():
            named = (f"{phase.verb} {option.about.name}" for option in phase.options)
            return [*card_moves(phase.verb, rules.pack.names)[0], *named]
        case model.Discard() | model.Reveal():
            return list(card_moves(phase.verb, rules.pack.names)[0])
        case model.Tricks():
            return list(card_moves(PLAY, rules.pack.names)[0][:-1])
        case model.Take():
            return [f"{phase.verb} {number}" for number in range(1, len(rules.pack.names) + 1)]
        case model.Announce():
            names = [about.name for about in rules.bonuses.entries.values()]
            doubles = (
                f"{DOUBLE} {name}{ending}" for name in ("game", *names) for ending in double_endings(rules, seats)
            )
            return [PASS, *(f"{ANNOUNCE} {name}" for name in names), *doubles]
        case model.Roll():
            return ["roll"]
    return []


def double_endings(rules: RuleSet, seats: int) -> list[str]:
    """A double names no seat, or one, or two where each opponent has a chain of their own."""
    most = 1 if rules.doubling.separately.term.constant is False else 2
    named = (each for count in range(most + 1) for each in product(range(seats), repeat=count))
    return ["".join(f" {seat}" for seat in each) for each in named]


def actions(rules: RuleSet, seats: int) -> dict[str, int]:
    moves = dict.fromkeys([PASS, *(move for phase in rules.phases for move in option_moves(rules, phase, seats))])
    return {move: number for number, move in enumerate(moves)}
