"""Lays out the cards and dice of a deal, from a seed or as given."""

import random
from collections.abc import Mapping, Sequence

from .. import bits, words
from ..problems import SetupError
from ..rules.model import RuleSet
from .position import Layout

Cards = str | Sequence[str]


def parse_cards(rules: RuleSet, cards: Cards) -> list[int]:
    glossary, found = rules.pack.glossary, []
    for name in cards.replace(",", " ").split() if isinstance(cards, str) else cards:
        if not isinstance(name, str) or (card := glossary.find(name)) is None:
            hint = glossary.suggest(str(name))
            raise SetupError(f"there is no card {name!r}" + (f"; {hint}" if hint else ""))
        found.append(card)
    return found


def parse_throw(rules: RuleSet, throw: str | Sequence[int]) -> tuple[int, ...]:
    if (roll := rules.roll) is None:
        raise SetupError(f"{rules.name} has no dice")
    faces = (
        throw.replace(",", " ").replace("-", " ").replace("/", " ").split()
        if isinstance(throw, str)
        else list(map(str, throw))
    )
    if len(faces) == 1 and roll.faces < 10:
        faces = list(faces[0])
    allowed = [str(face) for face in range(1, roll.faces + 1)]
    if len(faces) != roll.dice or not all(face in allowed for face in faces):
        raise SetupError(f"a throw is {words.counted(roll.dice, 'number')} from 1 to {roll.faces}, not {throw!r}")
    return tuple(map(int, faces))


def places(rules: RuleSet, seats: int) -> dict[tuple[str, int], int]:
    """How many cards are dealt to each zone of each owner."""
    sizes = {
        (name, owner): zone.dealt
        for name, zone in rules.zones.items()
        if zone.dealt
        for owner in ([1 << seat for seat in range(seats)] if zone.per_player else [0])
    }
    rest = len(rules.pack.names) - sum(sizes.values())
    return sizes | {(name, 0): rest for name, zone in rules.zones.items() if zone.gets_the_rest and rest}


def place_name(place: tuple[str, int]) -> str:
    return f"the {place[0]} of seat {bits.index(place[1])}" if place[1] else f"the {place[0]}"


def lay_out(
    rules: RuleSet,
    seats: int,
    chance: random.Random,
    cards: Mapping[tuple[str, int], Sequence[int]] | None = None,
    throws: Mapping[int, tuple[int, ...]] | None = None,
) -> Layout:
    """Whatever is not given is left to chance."""
    given, sizes = cards or {}, places(rules, seats)
    for place, held in given.items():
        if len(held) != sizes.get(place, 0):
            raise SetupError(f"{place_name(place)} needs {words.counted(sizes.get(place, 0), 'card')}, not {len(held)}")
    rest = list(bits.members(rules.pack.everything & ~distinct_cards(rules, given)))
    chance.shuffle(rest)
    dealt = {place: tuple(given.get(place) or (rest.pop() for _ in range(size))) for place, size in sizes.items()}
    thrown = {}
    if roll := rules.roll:
        thrown = {1 << seat: tuple(chance.randint(1, roll.faces) for _ in range(roll.dice)) for seat in range(seats)}
    return Layout(dealt, thrown | dict(throws or {}))


def distinct_cards(rules: RuleSet, cards: Mapping[tuple[str, int], Sequence[int]]) -> int:
    seen = 0
    for card in (card for held in cards.values() for card in held):
        if card & seen:
            raise SetupError(f"{rules.pack.name(card)} is dealt twice")
        seen |= card
    return seen
