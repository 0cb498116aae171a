"""Sets of cards and of seats are bit masks. A single card or seat is a mask with one bit."""

from collections.abc import Iterable


def _members(mask: int) -> tuple[int, ...]:
    found = []
    while mask:
        lowest = mask & -mask
        found.append(lowest)
        mask ^= lowest
    return tuple(found)


_SMALL_SETS = tuple(map(_members, range(256)))


def members(mask: int) -> tuple[int, ...]:
    """The single-bit masks in a set, lowest first."""
    return _SMALL_SETS[mask] if mask < 256 else _members(mask)


def union(masks: Iterable[int]) -> int:
    whole = 0
    for mask in masks:
        whole |= mask
    return whole


def index(member: int) -> int:
    return member.bit_length() - 1


def highest(mask: int) -> int:
    return 1 << index(mask) if mask else 0


def lowest(mask: int) -> int:
    return mask & -mask


def following(member: int, ring: int) -> int:
    """The member of `ring` that comes after `member`, going round."""
    return lowest(ring & -(member << 1) or ring)


def starting_at(member: int, ring: int) -> tuple[int, ...]:
    """Once round `ring`, from `member` or the first one after it."""
    return members(ring & -member) + members(ring & ~-member)
