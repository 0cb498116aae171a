"""What one seat knows. It follows from who sees each zone, so no game needs code for it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from .. import bits
from ..exact import Number
from ..expressions import types
from ..rules.model import HAND, RuleSet
from .menu import Menu
from .position import Position, Trick


class Turn(NamedTuple):
    """A move as it was made. `seen_as` is what the other players saw, and `detail` is as in `View.details`."""

    seat: int
    move: str
    seen_as: str
    phase: str
    detail: str


class Holding(NamedTuple):
    """One zone of one owner: the cards known to lie there, how many others do, and all that were ever shown there."""

    cards: tuple[str, ...]
    hidden: int
    shown: tuple[str, ...]


class SeenTrick(NamedTuple):
    plays: tuple[tuple[int, str], ...]
    winner: int | None


@dataclass(frozen=True)
class View:
    """`zones` holds a Holding for each seat, or a single one for the table. Totals and counters go by seat."""

    seat: int
    player: int | None
    phase: str | None
    legal_moves: tuple[str, ...]
    details: Mapping[str, str]
    hand: tuple[str, ...]
    zones: Mapping[str, tuple[Holding, ...]]
    moves: tuple[tuple[int, str], ...]
    tricks: tuple[SeenTrick, ...]
    variables: Mapping[str, Any]
    throws: tuple[tuple[int, ...], ...]
    counters: Mapping[str, Any]
    totals: tuple[Number, ...]


def make_view(
    position: Position, seat: int, player: int | None, phase: str | None, menu: Menu | None, history: Sequence[Turn]
) -> View:
    rules, seats, own = position.rules, bits.members(position.seats), 1 << seat
    legal = menu.options(menu.allowed) if menu else {}
    zones = {
        name: tuple(_holding(position, name, owner, own) for owner in (seats if zone.per_player else [0]))
        for name, zone in rules.zones.items()
    }
    unfinished = [position.trick] if position.trick and not position.trick.winner else []
    return View(
        seat,
        player,
        phase,
        tuple(legal),
        {move: menu.details[option] for move, option in legal.items() if menu and option in menu.details},
        rules.pack.named(position.zones[HAND][own]) if HAND in zones else (),
        zones,
        tuple((turn.seat, turn.move if turn.seat == seat else turn.seen_as) for turn in history),
        tuple(_seen(rules, trick) for trick in (*position.tricks, *unfinished)),
        {name: outward(rules, rules.variables[name].type, value) for name, value in position.variables.items()},
        tuple(position.throws[each] for each in seats),
        {
            name: tuple(position.counter(name, each) for each in seats) if isinstance(value, tuple) else value
            for name, value in position.before.counters.items()
        },
        tuple(map(position.standing_of, seats)),
    )


def _holding(position: Position, name: str, owner: int, viewer: int) -> Holding:
    pack, seen_by, cards = position.rules.pack, position.rules.zones[name].seen_by, position.zones[name][owner]
    visible = cards if seen_by == "all" or (seen_by == "owner" and owner == viewer) else cards & position.face_up

    def named(some: int) -> tuple[str, ...]:
        # The order of a player's cards as dealt is theirs alone; the table's cards keep theirs.
        return () if not some else pack.named(some) if owner else tuple(map(pack.name, position.in_order(some)))

    return Holding(named(visible), (cards & ~visible).bit_count(), named(position.shown[name][owner]))


def _seen(rules: RuleSet, trick: Trick) -> SeenTrick:
    plays = tuple((bits.index(seat), rules.pack.name(card)) for seat, card in trick.plays)
    return SeenTrick(plays, bits.index(trick.winner) if trick.winner else None)


def outward(rules: RuleSet, kind: types.Type, value: Any) -> Any:
    """A value as programs see it: names for cards and contracts, numbers for seats, and None for none."""
    if kind is types.CARDS:
        return rules.pack.named(value)
    if kind is types.SEATS:
        return tuple(map(bits.index, bits.members(value)))
    names = {
        types.CARD: rules.pack.name,
        types.SEAT: bits.index,
        types.CONTRACT: rules.contracts.name,
        types.BONUS: rules.bonuses.name,
    }
    if kind in names:
        return names[kind](value) if value else None
    return value
