"""Operators and the functions that need no deal. Where a name has several forms, the first that fits is used."""

from collections.abc import Iterable, Iterator

from .terms import Primitive
from .types import BONUS, CARD, CARDS, CLAIM, CONDITION, CONTRACT, DICE, LISTS, NUMBER, SEAT, SEATS, TRICK

_N = NUMBER


def _operators() -> Iterator[Primitive]:
    yield Primitive("not", (CONDITION,), CONDITION, "(not {0})")
    for word in ("and", "or"):
        yield Primitive(word, (CONDITION, CONDITION), CONDITION, f"({{0}} {word} {{1}})")
    for sign in "+-":
        yield Primitive(sign, (_N,), _N, f"({sign}{{0}})")
        yield Primitive(sign, (_N, _N), _N, f"({{0}} {sign} {{1}})")
    yield Primitive("*", (_N, _N), _N, "bounded({0} * {1}, {at})")
    yield Primitive("/", (_N, _N), _N, "divide({0}, {1}, {at})")
    for sign in ("//", "%"):
        yield Primitive(sign, (_N, _N), _N, f"({{0}} {sign} divisor({{1}}, {{at}}))")
    for kind in (CONDITION, NUMBER, CARDS, SEATS, CONTRACT, BONUS, CLAIM, TRICK):
        for sign in ("==", "!="):
            yield Primitive(sign, (kind, kind), CONDITION, f"({{0}} {sign} {{1}})")
    for kind in (NUMBER, CONTRACT):
        for sign in ("<", "<=", ">", ">="):
            yield Primitive(sign, (kind, kind), CONDITION, f"({{0}} {sign} {{1}})")
    for single, kind in ((CARD, CARDS), (SEAT, SEATS)):
        yield Primitive("|", (kind, kind), kind, "({0} | {1})")
        yield Primitive("&", (single, kind), single, "({0} & {1})")
        yield Primitive("&", (kind, kind), kind, "({0} & {1})")
        yield Primitive("-", (single, kind), single, "({0} & ~{1})")
        yield Primitive("-", (kind, kind), kind, "({0} & ~{1})")
        yield Primitive("in", (single, kind), CONDITION, "({0} & {1} != 0)")
        yield Primitive("in", (kind, kind), CONDITION, "within({0}, {1})")
        yield Primitive("not in", (kind, kind), CONDITION, "(not within({0}, {1}))")
    yield Primitive("in", (NUMBER, DICE), CONDITION, "({0} in {1})")
    yield Primitive("not in", (NUMBER, DICE), CONDITION, "({0} not in {1})")


def _functions() -> Iterator[Primitive]:
    yield Primitive("abs", (_N,), _N, "abs({0})", "the number without its sign")
    yield Primitive("sign", (CONDITION,), _N, "(1 if {0} else -1)", "1 if true, -1 if false")
    yield Primitive("power", (_N, _N), _N, "power({0}, {1}, {at})", "the first to the power of the second")
    for name, function, doc in (
        ("round", "round_nearest", "to the nearest multiple of the second number; a half goes away from zero"),
        ("round_up", "round_up", "away from zero, to a multiple of the second number"),
        ("round_down", "round_down", "towards zero, to a multiple of the second number"),
    ):
        yield Primitive(name, (_N, _N), _N, function + "({0}, {1}, {at})", doc)
    for name, doc in (("max", "the greater"), ("min", "the lesser")):
        for kind in (NUMBER, CONTRACT):
            yield Primitive(name, (kind, kind), kind, name + "({0}, {1})", doc)
    yield Primitive("max", (DICE,), _N, "max({0}, default=0)", "the highest die")
    yield Primitive("min", (DICE,), _N, "min({0}, default=0)", "the lowest die")
    yield Primitive("sum", (DICE,), _N, "sum({0})", "the dice added up")
    yield Primitive("nth", (DICE, _N), _N, "nth({0}, {1}, {at})", "that die, counting from the highest as 1")
    for kind in (CARDS, SEATS):
        yield Primitive("size", (kind,), _N, "({0}).bit_count()", "how many there are; it measures any list too")
    for kind in sorted(LISTS, key=lambda kind: kind.name):
        yield Primitive("size", (kind,), _N, "len({0})")
    yield Primitive("highest", (CARDS,), CARD, "highest({0})", "the best of some cards of one suit")
    yield Primitive("lowest", (CARDS,), CARD, "lowest({0})", "the worst of some cards of one suit")
    yield Primitive("seat_number", (SEAT,), _N, "index({0})", "0 for forehand, then 1, 2 ... in playing order")


def by_name(primitives: Iterable[Primitive]) -> dict[str, list[Primitive]]:
    table: dict[str, list[Primitive]] = {}
    for primitive in primitives:
        table.setdefault(primitive.name, []).append(primitive)
    return table


OPERATORS = by_name(_operators())
FUNCTIONS = by_name(_functions())
TRUTH = Primitive("truth", (), CONDITION, "(True if {0} else False)")
CHOICE = Primitive("if", (), CONDITION, "({1} if {0} else {2})")
KNOWN = Primitive("known", (), CONDITION, "known(lambda: {0})")
