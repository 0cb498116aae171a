"""The types of the expression language."""

from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class Type:
    """`noun` is for messages. A collection has an `element` type and a typical `length`, which prices a loop."""

    name: str
    noun: str
    element: "Type | None" = None
    length: int = 0

    def __repr__(self) -> str:
        return self.name


CONDITION = Type("condition", "true or false")
NUMBER = Type("number", "a number")
CARD = Type("card", "a card")
CARDS = Type("cards", "a set of cards", CARD, 60)
SEAT = Type("seat", "one player")
SEATS = Type("seats", "a set of players", SEAT, 5)
CONTRACT = Type("contract", "a contract")
CONTRACTS = Type("contracts", "a list of contracts", CONTRACT, 20)
BONUS = Type("bonus", "a bonus")
BONUSES = Type("bonuses", "a list of bonuses", BONUS, 10)
CLAIM = Type("claim", "a claim")
CLAIMS = Type("claims", "a list of claims", CLAIM, 10)
TRICK = Type("trick", "a trick")
TRICKS = Type("tricks", "a list of tricks", TRICK, 20)
BID = Type("bid", "a turn in the auction")
BIDS = Type("bids", "a list of turns in the auction", BID, 20)
DOUBLE = Type("double", "a double")
DOUBLES = Type("doubles", "a list of doubles", DOUBLE, 10)
DICE = Type("dice", "a throw of dice", NUMBER, 6)
TAG = Type("tag", "the name or tag of a score line")
NONE = Type("none", "none")

# One card or player serves wherever a set of them does, since both are bit masks.
SET_OF = {CARD: CARDS, SEAT: SEATS, CARDS: CARDS, SEATS: SEATS}

# Types whose `none` is 0, and which count as true when they are anything else.
NUMBERED = frozenset({CARD, CARDS, SEAT, SEATS, CONTRACT, BONUS})
RECORDS = frozenset({CLAIM, TRICK, BID, DOUBLE})
LISTS = frozenset({CONTRACTS, BONUSES, CLAIMS, TRICKS, BIDS, DOUBLES, DICE})

# What a definition may take as an argument. A side is a set of players.
BY_NAME = {kind.name: kind for kind in (NUMBER, CARD, CARDS, SEAT, SEATS, CONTRACT, BONUS, CLAIM, TRICK, BID, DOUBLE)}
BY_NAME |= {"side": SEATS, "dice": DICE, "condition": CONDITION}


def fits(actual: Type, wanted: Type) -> bool:
    return actual is wanted or SET_OF.get(actual) is wanted or (actual is NONE and wanted in NUMBERED)


def has_truth(kind: Type) -> bool:
    """Whether a value may stand as a condition, meaning "is not empty". A number may not: say `> 0`."""
    return kind in NUMBERED or kind in RECORDS or kind in LISTS


def common(first: Type, second: Type) -> Type | None:
    if fits(first, second):
        return second
    return first if fits(second, first) else None
