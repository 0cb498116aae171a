"""Claims to the game and to bonuses, and the doubles on them."""

from dataclasses import dataclass


@dataclass(frozen=True, eq=False, slots=True)
class Claim:
    """A side's claim to a bonus. What is left at 0 or None is worked out when a rule asks for it."""

    bonus: int
    announced: bool
    player: int = 0
    side: int = 0
    made: bool | None = None
    turn: int = 0


GAME = Claim(bonus=0, announced=True)


@dataclass(frozen=True, slots=True)
class Double:
    """`against` is the opponent whose own chain this is, or 0 where a double binds everyone."""

    claim: Claim
    level: int
    seat: int
    against: int = 0
    turn: int = 0
