"""Puts an expression into words, for a rule that has no text of its own."""

from ..expressions import types
from ..expressions.terms import Local, Loop, Primitive, Term, Trait
from ..rules.model import RuleSet

# Each operator's words, and how tightly it binds.
_OPERATORS = {
    **{"or": ("or", 1), "and": ("and", 2)},
    **{"==": ("is", 4), "!=": ("is not", 4), "in": ("is in", 4), "not in": ("is not in", 4)},
    **{"<": ("is below", 4), "<=": ("is at most", 4), ">": ("is above", 4), ">=": ("is at least", 4)},
    **{"|": ("with", 5), "&": ("among", 6), "+": ("+", 7), "-": ("−", 7)},
    **{"*": ("×", 8), "/": ("÷", 8), "//": ("÷, rounded down,", 8), "%": ("modulo", 8)},
}
_ATOM = 9
_LOOPS = {"any": "for some", "all": "for every", "size": "the number of", "set": "each", "max": "the greatest"}
_LOOPS |= {
    "min": "the least",
    "sum": "the sum of",
    "product": "the product of",
    "first": "the first",
    "last": "the last",
}
_LOCALS = {"seat": "the player", "bid": "the bid", "side": "the side", "card": "the card", "payer": "the payer"}


def spaced(name: str) -> str:
    return name.replace("_", " ").replace("-", " ").strip()


def phrase(term: Term, rules: RuleSet) -> str:
    return _phrase(term, rules, 0)


def _phrase(term: Term, rules: RuleSet, outer: int) -> str:
    text, binding = _words(term, rules)
    return f"({text})" if binding < outer else text


def _words(term: Term, rules: RuleSet) -> tuple[str, int]:
    action, parts = term.action, term.arguments
    if term.constant is not None and (text := _constant(term, rules)):
        return text, _ATOM
    if isinstance(action, Local):
        return _LOCALS.get(action.name, action.name), _ATOM
    if isinstance(action, Loop):
        return _loop(action, term, rules), 0
    assert action is not None
    name = action.name
    if name == "truth":
        return _words(parts[0], rules)
    if name == "if":
        condition, first, second = (_phrase(part, rules, 1) for part in parts)
        return f"{first} if {condition}, otherwise {second}", 0
    if name == "not":
        return f"not {_phrase(parts[0], rules, _ATOM)}", 3
    if name in _OPERATORS:
        word, binding = _OPERATORS[name]
        if len(parts) == 1:
            return word + _phrase(parts[0], rules, _ATOM), _ATOM
        word = "except" if name == "-" and term.type is not types.NUMBER else word
        return f"{_phrase(parts[0], rules, binding)} {word} {_phrase(parts[1], rules, binding + 1)}", binding
    shown = [_phrase(part, rules, _ATOM) for part in parts]
    is_field = isinstance(action, Primitive) and any(read.name.startswith(".") for read in action.reads)
    if isinstance(action, Trait) or is_field:
        return f"{shown[0]}'s {spaced(name)}" + (f" for {', '.join(shown[1:])}" if shown[1:] else ""), _ATOM
    return (f"{spaced(name)} of {' and '.join(shown)}" if shown else spaced(name)), _ATOM


def _constant(term: Term, rules: RuleSet) -> str:
    """A fixed number is given as it stands now. A named set of cards reads better by its name."""
    value = term.constant
    if term.type is types.CONDITION:
        return "always" if value else "never"
    if term.type is types.NUMBER:
        return str(value).replace("-", "−")
    if term.type is types.TAG:
        return f"'{value}'"
    if not value:
        return "nobody" if term.type in (types.SEAT, types.SEATS) else "none"
    table = {types.CONTRACT: rules.contracts, types.BONUS: rules.bonuses}.get(term.type)
    return spaced(table.entries[value].label) if table else ""


def _loop(loop: Loop, term: Term, rules: RuleSet) -> str:
    collection, condition, value = (_phrase(part, rules, 1) for part in term.arguments)
    items = f"{loop.variable} in {collection}" + ("" if term.arguments[1].constant else f" where {condition}")
    if loop.function in ("any", "all"):
        return f"{_LOOPS[loop.function]} {items}, {value}"
    return (
        f"{_LOOPS[loop.function]} {items}"
        if value == loop.variable
        else f"{_LOOPS[loop.function]} {value} over {items}"
    )
