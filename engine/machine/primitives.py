"""The compiled form of each operator and built-in name, found by the Python that the referee runs for it."""

import math
import operator
import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from ..exact import Number
from ..expressions import types
from ..expressions.terms import Primitive, Term
from .amounts import ANY_PARTS, Amount, Arithmetic, fitting
from .claims import Claims
from .code import NotCompilable
from .foreign import Foreign
from .memory import Array
from .state import GAME_CLAIM, State
from .table import Table
from .values import WORD, Operand, Value

_ZONE = re.compile(r"s\.(zones|dealt|shown)\[")
_COMPARISONS = {"==": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le, ">": operator.gt}
_ON_LIKE_PARTS: dict[str, Callable[[Value, Value], Value]] = {
    **{f"({{0}} {sign} {{1}})": each for sign, each in (_COMPARISONS | {">=": operator.ge}).items()},
    "({0} + {1})": operator.add,
    "({0} - {1})": operator.sub,
    "max({0}, {1})": Operand.at_least,
    "min({0}, {1})": Operand.at_most,
}
_WHOLE_STEPS: dict[str, Callable[[Value, Value], Value]] = {
    "round": lambda size, step: (size * 2 + step).quotient(step * 2),
    "round_up": lambda size, step: (size + step - 1).quotient(step),
    "round_down": lambda size, step: size.quotient(step),
}


class Primitives:
    def __init__(self, state: State, table: Table, claims: Claims, foreign: Foreign, tags: dict[str, Array]) -> None:
        self.state, self.code, self.table, self.claims = state, state.code, table, claims
        self.foreign, self.tags, self.arithmetic = foreign, tags, Arithmetic(state)
        self._plain = {**_operators(), **self._deal(), **self._claims()}

    def apply(self, primitive: Primitive, term: Term, arguments: Sequence[Amount]) -> Amount:
        python, values = primitive.code, [argument.value for argument in arguments]
        if python.startswith("{key}({at}"):
            return self.foreign.call(primitive, term, arguments)
        if python.startswith("{0}.") or python == "({0}.claim or NOTHING)":
            return Amount(self._field(primitive.parameters[0], primitive.name, values[0]).get())
        if function := self._plain.get(python):
            result = function(*values)
            return Amount(result.get() if isinstance(result, Operand) else self.code.value(result))
        if zone := _ZONE.search(python):
            return Amount(self._zone(getattr(self.state, zone[1]), primitive, values))
        if amount := self._arithmetic(python, term, arguments) or self._stored(primitive, term, arguments):
            return amount
        raise NotCompilable(f"'{primitive.name}' has no compiled form")

    def from_table(self, values: Sequence[Number], index: Operand, bits: int = WORD) -> Amount:
        parts = math.lcm(*(value.denominator for value in values))
        items = [int(value * parts) for value in values]
        if bits == 1:
            return Amount(self.code.look_up(items, index, 8).any)
        return Amount(self.code.look_up(items, index, bits), parts)

    def _arithmetic(self, python: str, term: Term, arguments: Sequence[Amount]) -> Amount | None:
        numbers, name = self.arithmetic, term.action.name if isinstance(term.action, Primitive) else ""
        if python in _ON_LIKE_PARTS:
            return numbers.combine(arguments[0], arguments[1], _ON_LIKE_PARTS[python])
        match name, arguments:
            case "+" | "-" | "abs", [(value, parts)]:
                return Amount(value if name == "+" else -value if name == "-" else value.magnitude(), parts)
            case "*", [first, second]:
                return numbers.multiply(first, second)
            case "/", [top, bottom]:
                return numbers.divide(top, bottom, term.arguments[1].constant, self._divisor_parts(term.arguments[1]))
            case "//" | "%", [top, bottom]:
                left, right, parts = numbers.alike(top, bottom)
                quotient = numbers.floor_quotient(left, right)
                return Amount(quotient) if name == "//" else Amount(left - quotient * right, parts)
            case "power", [base, exponent]:
                return numbers.power(base, exponent)
            case "round" | "round_up" | "round_down", [number, step]:
                return numbers.rounded(number, step, _WHOLE_STEPS[name])
        return None

    def _divisor_parts(self, divisor: Term) -> int:
        action = divisor.action
        counts_players = isinstance(action, Primitive) and (action.name, action.parameters) == ("size", (types.SEATS,))
        return math.lcm(*range(1, self.state.players + 1)) if counts_players else ANY_PARTS

    def _stored(self, primitive: Primitive, term: Term, arguments: Sequence[Amount]) -> Amount | None:
        """What reads an amount from memory or a table, or takes one."""
        s, key, values = self.state, primitive.key, [argument.value for argument in arguments]
        unit = s.unit if term.type is types.NUMBER else 1
        match primitive.code:
            case "s.variables[{key}]":
                return Amount(s.variables[str(key)].get(), unit)
            case "s.counter({key}, {0})" | "s.before.counters[{key}]":
                return Amount(s.counters[str(key)][values[0].slot() if values else 0].get(), unit)
            case "s.standing_of({0})" | "s.score_of({0})":
                return Amount((s.score if primitive.name == "score" else s.standing)[values[0].slot()].get(), unit)
            case "s.total({0}, {1})":
                totals = self.tags.get(term.arguments[0].constant)
                return Amount(totals[values[1].slot()].get() if totals else self.code.value(0), unit)
            case "s.factor({0})" | "s.factor({0}, {1})":
                level = self.claims.level(values[0], values[1] if values[1:] else self.code.value(0))
                return self.from_table(s.rules.doubling.factors, level)
            case "{key}[{0}]":
                assert isinstance(key, Mapping)
                return self.from_table(
                    [key[0], *(key[1 << bit] for bit in range(s.card_count))], values[0].slot(), s.wide
                )
            case "{key}({0})":
                return self._card_values(values[0])
            case "s.top({0}, {1})":
                return Amount(self.table.top(values[0], values[1].quotient(arguments[1].parts)))
            case "s.card_in({0}, {1})":
                return Amount(
                    self.table.card_in(self.trick_cards(values[0]), self.arithmetic.in_parts(arguments[1], 1))
                )
            case "s.doubler({0}, {1})":
                return Amount(self.claims.doubler(values[0], self.arithmetic.in_parts(arguments[1], 1)))
            case "s.turn_of({0})":
                return Amount(
                    (s.claim_turn if primitive.parameters[0] is types.CLAIM else s.double_turn)[values[0]].get()
                )
        return None

    def _card_values(self, cards: Value) -> Amount:
        by_value = self.state.rules.pack.cards_by_value
        parts, total = math.lcm(*(value.denominator for value in by_value)), self.code.value(0)
        for value, worth_that in by_value.items():
            total += (cards & worth_that).size() * (fitting(int(value * parts) << 8) >> 8)
        return Amount(total, parts)

    def _zone(self, store: Array, primitive: Primitive, owners: Sequence[Value]) -> Value:
        s, name = self.state, str(primitive.key)
        if primitive.parameters == (types.SEATS,):
            cards = self._gathered(owners[0], lambda seat: store[s.place(name, seat)], operator.or_)
        else:
            cards = store[s.place_of(name, owners[0]) if owners else s.place(name)].get()
        if "face_up" in primitive.code:
            return cards & s.face_up
        return cards.size() if primitive.result is types.NUMBER else cards

    def _gathered(self, seats: Value, read: Callable[[int], Operand], join: Callable[[Value, Value], Value]) -> Value:
        first, *rest = ((seats & seat).select(read(seat), 0) for seat in self.state.each_player())
        for each in rest:
            first = join(first, each)
        return first

    def trick_cards(self, trick: Value) -> Value:
        return (trick == self.state.trick).select(self.state.on_table, self.state.trick_cards[trick])

    def _field(self, owner: types.Type, name: str, row: Value) -> Operand:
        s = self.state
        if name == "number":
            return row
        if owner is not types.TRICK:
            cell: Operand = getattr(s, f"{owner.name}_{name}")[row]
            return cell.any if name == "announced" else cell
        match name:
            case "cards":
                return self.trick_cards(row)
            case "lead":
                return (row == s.trick).select(s.lead, s.trick_lead[row])
            case "best" | "winner":
                return (row <= s.finished).select(getattr(s, f"trick_{name}")[row], 0)
        return s.trick_leader[row]

    def _deal(self) -> dict[str, Callable[..., Any]]:
        s, table = self.state, self.table
        return {
            "s.seats": lambda: s.seats,
            "s.everyone": lambda: s.everyone,
            "s.forehand": lambda: 1,
            "s.dealer": lambda: 1 << (s.players - 1),
            "following({0}, s.seats)": lambda seat: self.code.value(s.seats).following(seat),
            "s.before.hands_played": lambda: s.hands_played,
            "s.before.stopping": lambda: s.stopping.any,
            "s.rules.contracts.active": lambda: len(s.rules.contracts.active),
            "s.rules.bonuses.active": lambda: len(s.rules.bonuses.active),
            "s.bids": lambda: s.bid_count,
            "s.highest_bid": lambda: s.highest_bid,
            "s.highest_bidder": lambda: s.highest_bidder,
            "s.passed": lambda: s.passed,
            "s.turn": lambda: s.turn,
            "s.trick": lambda: s.trick,
            "s.last_trick": lambda: s.finished,
            "s.tricks": lambda: s.finished,
            "s.tricks_won({0})": lambda seats: self._gathered(
                seats, lambda seat: s.tricks_won[seat.bit_length()], operator.add
            ),
            "s.trick_of({0})": lambda card: table.if_played(card, s.trick_of[card.slot()]),
            "s.played": lambda: s.played,
            "s.cards_played({0})": lambda seats: self._gathered(
                seats, lambda seat: s.played_cards[seat.bit_length()], operator.or_
            ),
            "s.played_by({0})": lambda card: table.if_played(card, s.played_by[card.slot()]),
            "s.place_in({0}, {1})": lambda trick, card: (self.trick_cards(trick) & card).select(
                s.place_in_trick[card.slot()], 0
            ),
            "s.to_play": lambda: s.to_play,
            "s.would_win({0})": table.would_win,
            "s.holder({0})": table.holder,
            "s.is_void": lambda: s.is_void.any,
        }

    def _claims(self) -> dict[str, Callable[..., Any]]:
        s, claims = self.state, self.claims
        return {
            "s.game": lambda: GAME_CLAIM,
            "s.announcements": lambda: s.announced_count,
            "s.claims": lambda: s.claim_count,
            "s.doubles": lambda: s.double_count,
            "s.is_announced({0})": lambda bonus: claims.announcers(bonus).any,
            "s.player_of({0})": claims.player_of,
            "s.side_of({0})": claims.side_of,
            "s.is_made({0})": claims.is_made,
            "s.level({0})": lambda claim: claims.level(claim, self.code.value(0)),
            "s.level({0}, {1})": claims.level,
            "s.doublers({0})": claims.doublers,
            "s.seat_of({0})": lambda double: s.double_seat[double],
        }


def _within(part: Value, whole: Value) -> Value:
    return part.any & part.without(whole).none


def _operators() -> dict[str, Callable[..., Any]]:
    return {
        "(not {0})": operator.invert,
        "({0} | {1})": operator.or_,
        "({0} & {1})": operator.and_,
        "({0} & ~{1})": Operand.without,
        "({0} & {1} != 0)": lambda member, members: (member & members).any,
        "within({0}, {1})": _within,
        "(not within({0}, {1}))": lambda part, whole: ~_within(part, whole),
        "(1 if {0} else -1)": lambda condition: condition.select(1, -1),
        "({0}).bit_count()": Operand.size,
        "len({0})": lambda length: length,
        "highest({0})": Operand.highest,
        "lowest({0})": Operand.lowest,
        "index({0})": lambda seat: seat.slot() - 1,
    }
