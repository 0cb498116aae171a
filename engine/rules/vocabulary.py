"""The built-in names through which expressions read a deal. Their code runs on a `scoring.Situation`."""

from collections.abc import Iterator

from ..expressions.operators import by_name
from ..expressions.terms import Primitive, Read, Reads
from ..expressions.types import (
    BID,
    BIDS,
    BONUS,
    BONUSES,
    CARD,
    CARDS,
    CLAIM,
    CLAIMS,
    CONDITION,
    CONTRACT,
    CONTRACTS,
    DICE,
    DOUBLE,
    DOUBLES,
    NUMBER,
    SEAT,
    SEATS,
    TAG,
    TRICK,
    TRICKS,
    Type,
)
from .pack import Pack

_Row = tuple[str, tuple[Type, ...], Type, str, str]

_NAMES: dict[Reads, list[_Row]] = {
    Reads.MATCH: [
        ("seats", (), SEATS, "s.seats", "the players in this deal"),
        ("everyone", (), SEATS, "s.everyone", "the players at the table, any who sit out included"),
        ("forehand", (), SEAT, "s.forehand", "the player after the dealer"),
        ("dealer", (), SEAT, "s.dealer", "the player who dealt"),
        ("next", (SEAT,), SEAT, "following({0}, s.seats)", "the next player in this deal"),
        ("standing", (SEAT,), NUMBER, "s.standing_of({0})", "the running total before this hand"),
        ("hands_played", (), NUMBER, "s.before.hands_played", "hands scored before this one, void ones apart"),
        ("stopping", (), CONDITION, "s.before.stopping", "whether the players asked to stop before this hand"),
        ("contracts", (), CONTRACTS, "s.rules.contracts.active", "all contracts, lowest first"),
        ("bonuses", (), BONUSES, "s.rules.bonuses.active", "all bonuses"),
    ],
    Reads.DEAL: [
        ("bids", (), BIDS, "s.bids", "the turns of the auction so far, passes included"),
        ("highest_bid", (), CONTRACT, "s.highest_bid", "the latest contract bid"),
        ("highest_bidder", (), SEAT, "s.highest_bidder", "who bid it"),
        ("passed", (), SEATS, "s.passed", "who has passed in the auction"),
        ("game", (), CLAIM, "s.game", "the declarer's claim to the contract, which can be doubled"),
        ("announcements", (), CLAIMS, "s.announcements", "the announced claims, in order"),
        ("announced", (BONUS,), CONDITION, "s.is_announced({0})", "whether anyone announced it"),
        ("doubles", (), DOUBLES, "s.doubles", "every double so far, in order"),
        ("turn", (), NUMBER, "s.turn", "the number of this turn in the announcement round, from 1"),
        ("trick", (), TRICK, "s.trick", "the trick being played; between tricks, the one just finished"),
        ("last_trick", (), TRICK, "s.last_trick", "the latest finished trick"),
        ("tricks", (), TRICKS, "s.tricks", "the finished tricks, in order"),
        ("tricks", (SEATS,), NUMBER, "s.tricks_won({0})", "how many tricks they have won"),
        ("trick_of", (CARD,), TRICK, "s.trick_of({0})", "the trick that it was played to"),
        ("played", (), CARDS, "s.played", "all cards played to tricks"),
        ("played", (SEATS,), CARDS, "s.cards_played({0})", "the cards that they have played"),
        ("played_by", (CARD,), SEAT, "s.played_by({0})", "who played it"),
        ("to_play", (), SEAT, "s.to_play", "who plays the next card"),
        ("throw", (SEAT,), DICE, "s.throws[{0}]", "the dice that they threw, highest first"),
    ],
    Reads.WINNER: [
        ("would_win", (CARDS,), CARDS, "s.would_win({0})", "those that would be winning the trick if played now"),
    ],
    Reads.SECRET: [
        ("holder", (CARD,), SEAT, "s.holder({0})", "who has it in hand, or played it"),
        ("holder", (CARDS,), SEATS, "s.holder({0})", "who have any of them in hand, or played any"),
        ("top", (CARDS, NUMBER), CARDS, "s.top({0}, {1})", "that many of them, in the order dealt"),
    ],
    Reads.OUTCOME: [
        ("claims", (), CLAIMS, "s.claims", "each bonus that a side announced, made or tried"),
    ],
    Reads.LEDGER: [
        ("total", (TAG, SEAT), NUMBER, "s.total({0}, {1})", "their earlier lines with that name or tag, added up"),
        ("score", (SEAT,), NUMBER, "s.score_of({0})", "their lines so far in the first account, added up"),
        ("void", (), CONDITION, "s.is_void", "whether this hand is void"),
    ],
}

_FIELDS: dict[Reads, list[_Row]] = {
    Reads.DEAL: [
        ("number", (TRICK,), NUMBER, "{0}.number", "its number, from 1"),
        ("cards", (TRICK,), CARDS, "{0}.cards", "its cards"),
        ("leader", (TRICK,), SEAT, "{0}.leader", "who leads to it"),
        ("lead", (TRICK,), CARD, "{0}.lead", "its first card"),
        ("best", (TRICK,), CARD, "{0}.best", "the card that won it; none until it is finished"),
        ("winner", (TRICK,), SEAT, "{0}.winner", "who won it; nobody until it is finished"),
        ("card", (TRICK, NUMBER), CARD, "s.card_in({0}, {1})", "its card in that place, from 1"),
        ("place", (TRICK, CARD), NUMBER, "s.place_in({0}, {1})", "the place of that card, from 1; 0 if absent"),
        ("seat", (BID,), SEAT, "{0}.seat", "who spoke"),
        ("contract", (BID,), CONTRACT, "{0}.contract", "what they bid; none for a pass"),
        ("over", (BID,), CONTRACT, "{0}.over", "the highest bid when they spoke"),
        ("number", (BID,), NUMBER, "{0}.number", "its number in the auction, from 1"),
        ("bonus", (CLAIM,), BONUS, "{0}.bonus", "its bonus; none for the game"),
        ("announced", (CLAIM,), CONDITION, "{0}.announced", "whether it was announced"),
        ("player", (CLAIM,), SEAT, "s.player_of({0})", "who announced it, or is credited with it"),
        ("turn", (CLAIM,), NUMBER, "s.turn_of({0})", "the turn in which it was announced"),
        ("level", (CLAIM,), NUMBER, "s.level({0})", "how often it was doubled"),
        ("kontra", (CLAIM,), NUMBER, "s.factor({0})", "the multiplier of that level; 1 if not doubled"),
        ("level", (CLAIM, SEAT), NUMBER, "s.level({0}, {1})", "its level against that opponent"),
        ("kontra", (CLAIM, SEAT), NUMBER, "s.factor({0}, {1})", "its multiplier against that opponent"),
        ("doublers", (CLAIM,), SEATS, "s.doublers({0})", "all who doubled it"),
        ("doubler", (CLAIM, NUMBER), SEAT, "s.doubler({0}, {1})", "who raised it to that level"),
        ("seat", (DOUBLE,), SEAT, "s.seat_of({0})", "who doubled"),
        ("claim", (DOUBLE,), CLAIM, "({0}.claim or NOTHING)", "what they doubled"),
        ("level", (DOUBLE,), NUMBER, "{0}.level", "the level that it reached, from 1"),
        ("turn", (DOUBLE,), NUMBER, "s.turn_of({0})", "the turn in which it was said"),
    ],
    Reads.SIDES: [("side", (CLAIM,), SEATS, "s.side_of({0})", "the players whose claim it is")],
    Reads.OUTCOME: [("made", (CLAIM,), CONDITION, "s.is_made({0})", "whether the bonus was made")],
}


def _primitives(rows: dict[Reads, list[_Row]], prefix: str = "") -> Iterator[Primitive]:
    for kind, group in rows.items():
        for name, parameters, result, code, doc in group:
            reads = frozenset({Read(kind, prefix + name)})
            yield Primitive(name, parameters, result, code, doc, reads, cost=20 if "(" in code else 1)


NAMES = by_name(_primitives(_NAMES))
FIELDS = by_name(_primitives(_FIELDS, "."))


def pack_functions(pack: Pack) -> Iterator[Primitive]:
    yield Primitive("pack", (), CARDS, "{key}", "all the cards", key=pack.everything)
    yield Primitive("value", (CARDS,), NUMBER, "{key}({0})", "their values added up", key=pack.value)
    yield Primitive("suit", (CARD,), CARDS, "{key}[{0}]", "all cards of its suit", key=pack.suit_of)
    above = {card: suit & -(card << 1) for card, suit in pack.suit_of.items()}
    yield Primitive("above", (CARD,), CARDS, "{key}[{0}]", "the better cards of its suit", key=above)


def zone_forms(name: str, *, per_player: bool, seen_by: str) -> list[Primitive]:
    """How an expression reads a zone: as it is now, as dealt, as ever shown, as now face up, and its size."""
    public = frozenset({Read(Reads.DEAL, name)})
    secret = public if seen_by == "all" else public | {Read(Reads.SECRET, name)}
    shapes: list[tuple[tuple[Type, ...], str]] = [((), "s.STORE[{key}][0]")]
    if per_player:
        shapes = [((SEAT,), "s.STORE[{key}][{0}]"), ((SEATS,), "gather(s.STORE[{key}], {0})")]
    forms = []
    for parameters, code in shapes:
        is_private = seen_by == "owner" and parameters == (SEAT,)
        reads, now = public if is_private else secret, code.replace("STORE", "zones")
        aspects = {
            "dealt": Primitive(name, parameters, CARDS, code.replace("STORE", "dealt"), "", reads, name, is_private),
            "shown": Primitive(name, parameters, CARDS, code.replace("STORE", "shown"), "", public, name),
            "visible": Primitive(name, parameters, CARDS, f"({now} & s.face_up)", "", public, name),
            "size": Primitive(name, parameters, NUMBER, now + ".bit_count()", "", public, name),
        }
        forms.append(Primitive(name, parameters, CARDS, now, "", reads, name, is_private, aspects))
    return forms
