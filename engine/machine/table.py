"""What is done with cards and tricks, as `play.Position` does it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ..rules.model import Tricks
from .code import routine
from .state import State
from .values import Operand, Value

Evaluate = Callable[..., Value]


class Table:
    """`before_showing` may put other cards in the place of those about to be shown, and gives them."""

    def __init__(self, state: State, evaluate: Evaluate) -> None:
        self.state, self.code, self.evaluate = state, state.code, evaluate
        self.tricks = next((phase for phase in state.rules.phases if isinstance(phase, Tricks)), None)
        self.before_showing: Callable[[Value], Value] = lambda cards: cards

    def no_cards(self) -> Value:
        return self.code.value(0, self.state.wide)

    def card_at(self, slot: Operand) -> Value:
        return self.code.member(slot - 1, self.state.wide)

    @routine()
    def move(self, cards: Operand, place: Operand) -> None:
        s, moved = self.state, self.no_cards()
        self.code.give_if(cards.none)
        for zone, owner in s.places():
            holding = s.zones[s.place(zone, owner)]
            found = holding & cards
            holding.remove(found)
            moved |= found
            if s.rules.zones[zone].seen_by == "all":
                s.face_up.include(found)
        s.zones[place].include(moved)

    @routine()
    def show(self, cards: Value) -> Value:
        s, cards = self.state, self.before_showing(cards)
        s.face_up.include(cards)
        for place in (s.place(zone, owner) for zone, owner in s.places()):
            s.shown[place].include(s.zones[place] & cards)
        return cards

    @routine()
    def top(self, cards: Operand, count: Operand) -> Value:
        code, taken = self.code, self.code.local(self.no_cards())
        with code.count(count.at_most(cards.size())):
            first = code.local(1 << 16)
            with code.each(cards.without(taken)) as card:
                first.set(first.at_most(self.state.dealt_at[card.slot()] << 8 | card.slot()))
            taken.include(self.card_at(first & 0xFF))
        return taken.get()

    def holder(self, cards: Operand) -> Value:
        s, holders = self.state, self.code.value(0)
        for seat in s.each_player():
            holders |= ((s.hand(seat) | s.played_cards[seat.bit_length()] & s.played) & cards).select(seat, 0)
        return holders

    def if_played(self, card: Operand, answer: Operand) -> Value:
        """What is recorded of a card means nothing until it is played."""
        return (card & (self.state.played | self.state.on_table)).select(answer, 0)

    def put_on_table(self, seat: Operand, card: Operand) -> None:
        s, slot = self.state, card.slot()
        s.lead.set(s.lead.otherwise(card))
        s.on_table.include(card)
        s.trick_size.add(1)
        s.played_cards[seat.slot()].include(card)
        s.trick_of[slot], s.played_by[slot], s.place_in_trick[slot] = s.trick, seat, s.trick_size

    @contextmanager
    def supposing(self, card: Operand) -> Iterator[None]:
        """The trick as it would be with one more card."""
        s, slot = self.state, card.slot()
        cells = [s.lead, s.on_table, s.trick_size, s.played_cards[s.to_play.slot()]]
        cells += [s.trick_of[slot], s.played_by[slot], s.place_in_trick[slot]]
        real = [cell.get() for cell in cells]
        self.put_on_table(s.to_play, card)
        yield
        for cell, value in zip(cells, real, strict=True):
            cell.set(value)

    def winning_sets(self) -> Iterator[Value]:
        """Each set of cards that can win the trick, best first; empty if its condition fails."""
        for each in self.tricks.winner if self.tricks else ():
            cards = self.code.local(self.no_cards())
            with self.code.when(self.evaluate(each.when)):
                cards.set(self.evaluate(each.cards))
            yield cards.get()

    @routine()
    def best_card(self) -> Value:
        present = self.no_cards()
        for cards in self.winning_sets():
            present = present.otherwise(cards & self.state.on_table)
        return present.highest()

    @routine()
    def would_win(self, cards: Operand) -> Value:
        winning = self.code.local(self.no_cards())
        with self.code.each(cards) as card, self.supposing(card):
            winning.include(self.best_card() & card)
        return winning.get()

    @routine()
    def card_in(self, cards: Operand, place: Operand) -> Value:
        with self.code.each(cards) as card:
            self.code.give_if(self.state.place_in_trick[card.slot()] == place, card)
        return self.no_cards()
