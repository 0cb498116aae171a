"""Works out the score lines of a hand, and how the match stands after it."""

import copy
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from .. import bits, exact
from ..exact import Number
from ..expressions.runtime import Unknown, bounded, fault
from ..expressions.terms import Formula
from ..expressions.working import working
from ..problems import Place, Problem
from ..rules.model import Counter, Line
from .claims import Claim
from .situation import Posting, Situation
from .standing import Standing


@dataclass(frozen=True)
class LedgerLine:
    """One amount that one player writes. `label` says what it is for, and `origin` is where the rule is written."""

    rule: str
    seat: int
    player: str
    amount: Number
    account: str
    label: str
    text: str = field(repr=False, compare=False)
    origin: Place = field(repr=False, compare=False)
    _working: Callable[[], str] = field(repr=False, compare=False)

    @property
    def working(self) -> str:
        """The arithmetic, with each number named."""
        return self._working()


@dataclass(frozen=True)
class Hand:
    """A scored hand. `scores` and `totals` are by player, in the first account."""

    ledger: tuple[LedgerLine, ...]
    before: Standing = field(repr=False)
    after: Standing = field(repr=False)
    is_void: bool
    facts: Mapping[str, str] = field(default_factory=dict)
    warnings: tuple[Problem, ...] = ()

    def scores_in(self, account: str) -> dict[str, Number]:
        changes = zip(self.before.players, self.before.totals[account], self.after.totals[account], strict=True)
        return {player: exact.simplest(after - before) for player, before, after in changes}

    @property
    def scores(self) -> dict[str, Number]:
        return self.scores_in(next(iter(self.after.totals)))

    @property
    def totals(self) -> dict[str, Number]:
        return dict(zip(self.after.players, next(iter(self.after.totals.values())), strict=True))

    @property
    def dealer(self) -> str:
        return self.before.players[self.before.dealer]


class Unscorable(Exception):
    """A rule needs something that a sheet does not give."""

    def __init__(self, rule: str, facts: Sequence[str]) -> None:
        self.rule, self.facts = rule, facts


def settle(situation: Situation) -> Hand:
    rules, before = situation.rules, situation.before
    situation.claims = situation.find_claims()
    situation.is_void = is_void = _ask(rules.match_rules.void, situation)
    ledger = post(situation, [line for line in rules.scoring if line.if_void == is_void])
    dealer = _ask(rules.match_rules.next_dealer, situation)
    if not dealer:
        raise fault(rules.match_rules.next_dealer.term, "nobody is left to deal")
    after = replace(
        before,
        dealer=before.seating[dealer],
        totals=totals_after(before, ledger),
        counters={name: _next_value(counter, situation) for name, counter in rules.counters.items()},
        hands_played=before.hands_played + (not is_void),
        is_over=not is_void and _ask(rules.match_rules.ends, situation),
    )
    return Hand(ledger, before, after, is_void)


def totals_after(before: Standing, ledger: Sequence[LedgerLine]) -> dict[str, tuple[Number, ...]]:
    totals = {account: list(values) for account, values in before.totals.items()}
    for line in ledger:
        totals[line.account][before.seating[1 << line.seat]] += line.amount
    return {account: tuple(map(exact.simplest, values)) for account, values in totals.items()}


def post(situation: Situation, lines: Sequence[Line], only: int = -1) -> tuple[LedgerLine, ...]:
    """Work out some lines in order, perhaps for `only` some seats. A line sees earlier lines, never itself."""
    situation.postings = []
    ledger: list[LedgerLine] = []
    for line in lines:
        try:
            entries = list(_entries(situation, line, only))
        except Unknown as unknown:
            raise Unscorable(line.about.path, unknown.facts) from None
        situation.postings += [Posting(line, 1 << entry.seat, entry.amount) for entry in entries]
        ledger += entries
    return tuple(ledger)


def _entries(situation: Situation, line: Line, only: int) -> Iterator[LedgerLine]:
    about, earlier, name_at = line.about, len(situation.postings), situation.before.name_at

    def entry(seat: int, amount: Number, label: str, arguments: tuple[Any, ...], sign: int = 1) -> LedgerLine:
        show = partial(_working, situation, earlier, line.amount, arguments, sign)
        seat_number, place = bits.index(seat), line.amount.place
        return LedgerLine(
            about.name, seat_number, name_at(seat), sign * amount, line.account, label, about.text, place, show
        )

    for subject in [(claim,) for claim in situation.claims] if line.for_claims else [()]:
        if not line.when.run(situation, *subject):
            continue
        label = describe(situation, subject[0], about.label) if subject else about.label
        for seat in bits.members(line.to.run(situation, *subject) & only):
            if line.payers is None:
                if amount := _amount(line.amount, situation, *subject, seat):
                    yield entry(seat, amount, label, (*subject, seat))
                continue
            for payer in bits.members(line.payers.run(situation, *subject, seat) & ~seat):
                arguments = (*subject, seat, payer)
                if amount := _amount(line.amount, situation, *arguments):
                    yield entry(seat, amount, f"{label}, with {name_at(payer)}", arguments)
                    yield entry(payer, amount, f"{label}, with {name_at(seat)}", arguments, -1)


def _amount(formula: Formula, situation: Situation, *arguments: object) -> Number:
    return exact.simplest(bounded(formula.run(situation, *arguments), formula.term))


def _working(situation: Situation, earlier: int, formula: Formula, arguments: tuple[Any, ...], sign: int) -> str:
    as_it_was = copy.copy(situation)
    as_it_was.postings = situation.postings[:earlier]
    text = working(formula, as_it_was, arguments)
    return text if sign > 0 else f"-({text})"


def describe(situation: Situation, claim: Claim, line_label: str) -> str:
    """The claim as a sheet would list it, after the name of the line."""
    rules, side = situation.rules, situation.side_of(claim)
    words = ["announced" * claim.announced, "failed" * (not situation.is_made(claim))]
    words.append(rules.bonuses.entries[claim.bonus].label)
    team = next((each for each in rules.sides if each.players.run(situation) == side), None)
    if team is None or team is not rules.sides[0]:
        words.append(f"by {team.about.label if team else situation.before.name_at(bits.lowest(side))}")
    description = " ".join(filter(None, words))
    return description if line_label in description else f"{line_label}: {description}"


def _ask(formula: Formula, situation: Situation, *arguments: object) -> Any:
    try:
        return formula.run(situation, *arguments)
    except Unknown as unknown:
        raise Unscorable(formula.name, unknown.facts) from None


def _next_value(counter: Counter, situation: Situation) -> Any:
    formula = counter.if_void if situation.is_void else counter.next
    if formula is None:
        return situation.before.counters[counter.about.name]

    def value(*seat: int) -> Any:
        result = _ask(formula, situation, *seat)
        return result if isinstance(result, bool) else exact.simplest(bounded(result, formula.term))

    return tuple(map(value, situation.before.seat_of)) if counter.per_player else value()
