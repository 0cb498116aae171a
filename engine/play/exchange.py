"""Taking one group of cards from a zone that is turned up, and laying cards away."""

from .. import bits
from ..expressions.runtime import fault
from ..rules.model import HAND, Discard, Take
from .menu import Menu, card_moves
from .position import Position
from .step import TurnsStep, card_count


class TakeStep(TurnsStep[Take]):
    def begin_turn(self, position: Position) -> bool:
        source = self.phase.source
        cards = position.zones[source.zone][position.owner(source, self.seat)]
        size, order = card_count(self.phase.size, position, self.seat), position.in_order(cards)
        if not size or not cards:
            return False
        if len(order) % size:
            raise fault(self.phase.size.term, f"groups of {size} do not divide the {len(order)} cards to choose from")
        position.show(cards)
        self.groups = tuple(order[start : start + size] for start in range(0, len(order), size))
        return True

    def menu(self, position: Position) -> Menu:
        moves = [f"{self.phase.verb} {number}" for number in range(1, len(self.groups) + 1)]
        subjects = {1 << index: (bits.union(group),) for index, group in enumerate(self.groups)}
        details = {
            1 << index: " ".join(map(position.rules.pack.name, group)) for index, group in enumerate(self.groups)
        }
        return Menu(moves, bits.union(subjects), details).narrow(position, self.seat, self.phase.duties, subjects)

    def why_not(self, position: Position, verb: str, argument: str) -> str:
        return f"The groups are numbered from 1 to {len(self.groups)}." if verb == self.phase.verb else ""

    def apply(self, position: Position, option: int) -> None:
        position.move(bits.union(self.groups[bits.index(option)]), HAND, self.seat)
        self.next_player(position)


class DiscardStep(TurnsStep[Discard]):
    def begin_turn(self, position: Position) -> bool:
        held = position.zones[HAND][self.seat].bit_count()
        self.remaining = min(held, card_count(self.phase.count, position, self.seat))
        return self.remaining > 0

    def menu(self, position: Position) -> Menu:
        moves, subjects = card_moves(self.phase.verb, position.rules.pack.names)
        offered = position.zones[HAND][self.seat] | self.phase.may_pass.run(position, self.seat) << len(subjects)
        return Menu(moves, offered).narrow(position, self.seat, self.phase.duties, subjects)

    def why_not(self, position: Position, verb: str, argument: str) -> str:
        return not_held(position, argument) if verb == self.phase.verb else ""

    def apply(self, position: Position, option: int) -> str | None:
        phase, seat, seen_as = self.phase, self.seat, None
        if option & position.rules.pack.everything:
            is_open = phase.face_up.run(position, seat) & option or position.rules.zones[phase.to.zone].seen_by == "all"
            if not is_open:
                # Any card that the others knew to be in this hand may now be the one laid away.
                position.face_up &= ~position.zones[HAND][seat]
                seen_as = f"{phase.verb} ?"
            position.move(option, phase.to.zone, position.owner(phase.to, seat))
            if is_open:
                position.show(option)
            self.remaining -= 1
        else:
            self.remaining = 0
        if not self.remaining:
            self.next_player(position)
        return seen_as


def not_held(position: Position, name: str) -> str:
    glossary = position.rules.pack.glossary
    return f"{name} is not in the player's hand." if glossary.find(name) else f"There is no card '{name}'."
