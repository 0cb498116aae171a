"""A player's options, and the duties that narrow them. Listing, playing and refusing all use the same menu."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from .. import bits
from ..rules.model import Duty
from .position import Position

PASS = "pass"
_MOST_LISTS_KEPT = 20_000


class Menu:
    """Each option is one bit, and `moves` names them by bit. `details` says more about some of them."""

    def __init__(self, moves: Sequence[str], offered: int, details: Mapping[int, str] | None = None) -> None:
        self.moves, self.offered, self.allowed = moves, offered, offered
        self.details = details or {}
        self.removed: list[tuple[Duty, int]] = []

    def narrow(
        self, position: Position, seat: int, duties: Sequence[Duty], subjects: Mapping[int, tuple[object, ...]]
    ) -> "Menu":
        """Apply each duty in turn. Only a `never` may leave nothing; any other duty that would is skipped.

        `subjects` gives what a duty is asked about for each option. An option without one, such as a pass, meets
        no duty and breaks none.
        """
        for duty in duties:
            if not duty.when.run(position, seat):
                continue
            if duty.gives_cards:
                matching = duty.test.run(position, seat)
            else:
                options = (option for option in bits.members(self.allowed) if option in subjects)
                matching = bits.union(option for option in options if duty.test.run(position, seat, *subjects[option]))
            kept = self.allowed & matching if duty.kind == "must" else self.allowed & ~matching
            if kept != self.allowed and (kept or duty.kind == "never"):
                self.removed.append((duty, self.allowed & ~kept))
                self.allowed = kept
        return self

    def move(self, option: int) -> str:
        return self.moves[bits.index(option)]

    def options(self, mask: int) -> dict[str, int]:
        return {self.moves[option.bit_length() - 1]: option for option in bits.members(mask)}

    def objection(self, option: int) -> Duty:
        return next(duty for duty, removed in self.removed if removed & option)


@lru_cache(maxsize=256)
def card_moves(verb: str, names: tuple[str, ...]) -> tuple[tuple[str, ...], dict[int, tuple[object, ...]]]:
    """The move for each card, followed by a pass; and each card as the subject of its option."""
    subjects: dict[int, tuple[object, ...]] = {1 << index: (1 << index,) for index in range(len(names))}
    return (*(f"{verb} {name}" for name in names), PASS), subjects


class Listing(dict[int, tuple[str, ...]]):
    """The moves in each mask of options. `options` gives the bit of each move."""

    def __init__(self, moves: Sequence[str]) -> None:
        self.options = {move: 1 << index for index, move in enumerate(moves)}
        self._moves = {option: move for move, option in self.options.items()}

    def __missing__(self, mask: int) -> tuple[str, ...]:
        if len(self) >= _MOST_LISTS_KEPT:
            self.clear()
        moves, rest = [], mask
        while rest:
            moves.append(self._moves[option := rest & -rest])
            rest ^= option
        self[mask] = found = tuple(moves)
        return found


listing = lru_cache(maxsize=64)(Listing)
