"""Trick play. A player who has no cards is passed over."""

from .. import bits
from ..problems import Problem, RuleError
from ..rules.model import HAND, PILE, Tricks
from .exchange import not_held
from .menu import Menu, card_moves
from .position import Position, Trick
from .step import Step, somebody

PLAY = "play"
BEFORE_EACH_CARD, AFTER_EACH_TRICK = "before-each-card", "after-each-trick"


class TricksStep(Step[Tricks]):
    def __init__(self, phase: Tricks, position: Position) -> None:
        super().__init__(phase, position)
        self.moves, self.subjects = card_moves(PLAY, position.rules.pack.names)
        self.waiting: tuple[int, ...] = ()
        self.is_trick_complete = False

    def advance(self, position: Position) -> int | str:
        if self.seat:
            return self.seat
        if self.is_trick_complete:
            self.is_trick_complete = False
            return AFTER_EACH_TRICK
        if not self.waiting and not self._begin_trick(position):
            return 0
        self.seat, self.waiting = self.waiting[0], self.waiting[1:]
        position.to_play = self.seat
        return BEFORE_EACH_CARD

    def _begin_trick(self, position: Position) -> bool:
        holding = bits.union(seat for seat, cards in position.zones[HAND].items() if cards)
        if not holding or self.phase.until.run(position):
            return False
        leader = somebody(self.phase.next if position.tricks else self.phase.first, position)
        self.waiting = bits.starting_at(leader, holding)
        position.trick = Trick(len(position.tricks) + 1, self.waiting[0])
        return True

    def menu(self, position: Position) -> Menu:
        hand = position.zones[HAND][self.seat]
        exempt = self.phase.exempt.run(position, self.seat) & hand
        menu = Menu(self.moves, hand & ~exempt).narrow(position, self.seat, self.phase.duties, self.subjects)
        menu.offered, menu.allowed = hand, menu.allowed | exempt
        return menu

    def why_not(self, position: Position, verb: str, argument: str) -> str:
        return not_held(position, argument) if verb == PLAY else ""

    def apply(self, position: Position, option: int) -> None:
        position.zones[HAND][self.seat] ^= option
        position.played |= option
        position.trick = position.trick.with_card(self.seat, option)
        self.seat = position.to_play = 0
        if not self.waiting:
            self._finish_trick(position)

    def _finish_trick(self, position: Position) -> None:
        if not (best := position.best_card()):
            cards = " ".join(position.rules.pack.name(card) for _, card in position.trick.plays)
            raise RuleError(
                [Problem(self.phase.about.place, f"no entry under 'winner' has a card in the trick {cards}")]
            )
        trick = position.trick._replace(best=best, winner=position.played_by(best))
        position.trick = position.last_trick = trick
        position.tricks += (trick,)
        position.zones[PILE][trick.winner] |= trick.cards
        self.is_trick_complete = True
