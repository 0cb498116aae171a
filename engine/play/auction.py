"""The auction. A pass is final; everything else about who may bid what is a duty."""

from .. import bits
from ..rules.model import Auction
from .menu import PASS, Menu
from .position import Bid, Position
from .step import Step, somebody

_PASSING = 1


class AuctionStep(Step[Auction]):
    """An option's bit is its contract's number, so the pass is bit 0."""

    def __init__(self, phase: Auction, position: Position) -> None:
        super().__init__(phase, position)
        position.passed = position.highest_bid = position.highest_bidder = 0
        self.seat = bits.starting_at(somebody(phase.first, position), position.seats)[0]
        self.is_confirming = False

    def menu(self, position: Position) -> Menu:
        contracts = position.rules.contracts
        moves = [PASS, *(f"bid {about.name}" for about in contracts.entries.values())]
        subjects = {1 << number: (number,) for number in contracts.active}
        offered = bits.union(subjects) | (0 if self.is_confirming else _PASSING)
        return Menu(moves, offered).narrow(position, self.seat, self.phase.duties, subjects)

    def why_not(self, position: Position, verb: str, argument: str) -> str:
        return "The auction is won, and its winner must name the contract." if verb == PASS else ""

    def apply(self, position: Position, option: int) -> None:
        phase, seat, contract = self.phase, self.seat, bits.index(option)
        position.bids += (Bid(len(position.bids) + 1, seat, contract, position.highest_bid),)
        if contract:
            position.highest_bid, position.highest_bidder = contract, seat
        else:
            position.passed |= seat
        challengers = position.seats & ~position.passed & ~position.highest_bidder
        if challengers and not self.is_confirming and not phase.until.run(position):
            wanted = phase.next.run(position, seat) & challengers if phase.next else 0
            self.seat = wanted or bits.following(seat, challengers)
        elif position.highest_bidder not in (0, seat) and phase.confirm.run(position):
            self.seat, self.is_confirming = position.highest_bidder, True
        else:
            result = {
                "contract": position.highest_bid or phase.all_pass.run(position),
                "declarer": position.highest_bidder,
            }
            position.variables = position.variables | result
            self.seat = 0
