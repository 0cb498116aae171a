"""Shows a match: as a table, line by line, or as JSON."""

from collections.abc import Mapping, Sequence

from .. import exact, words
from ..exact import Number
from ..rules.build_sheet import CARRIED_HEADINGS, DEALER
from ..rules.model import RuleSet
from ..scoring.ledger import Hand, LedgerLine
from ..scoring.scoreboard import Scoreboard
from ..scoring.standing import Standing
from .output import print_table, problem_json, say


def summary(board: Scoreboard, hand: Hand, *, in_full: bool = False) -> str:
    """A few words that tell a hand from its neighbours: its first three columns, and perhaps the rest by name."""
    facts = {heading: text for heading, text in hand.facts.items() if heading not in (DEALER, *CARRIED_HEADINGS)}
    if board.rules.roll:
        return " | ".join(facts.values())
    leading = list(dict.fromkeys(column.heading for column in board.rules.sheet.columns))[:3]
    brief = ", ".join(["void"] * hand.is_void + [facts[heading] for heading in leading if heading in facts])
    rest = "; ".join(f"{heading}: {text}" for heading, text in facts.items() if heading not in leading)
    return f"{brief} ({rest})" if rest and (in_full or hand.is_void) else brief


def _numbers(values: Mapping[str, Number], blank_zeros: bool = False) -> list[str]:
    return ["" if blank_zeros and not value else str(value) for value in values.values()]


def print_match(board: Scoreboard) -> None:
    main, *others = board.rules.accounts
    by_hand = [main, *(account for account in others if any(line.account == account for line in board.rules.scoring))]
    for account in by_hand:
        rows = [
            [
                hand.facts.get("hand", str(number)),
                summary(board, hand),
                *_numbers(hand.scores_in(account), blank_zeros=True),
            ]
            for number, hand in enumerate(board.hands, 1)
        ]
        foot = [["", "Total", *_numbers(board.totals_in(account))]]
        for name, counter in board.rules.counters.items():
            if counter.per_player and not counter.hidden:
                foot.append(["", counter.about.label.capitalize(), *_numbers(board.counters[name])])
        if board.final_in(account) != board.totals_in(account):
            foot.append(["", "Final", *_numbers(board.final_in(account))])
        foot += [["", other.capitalize(), *_numbers(board.final_in(other))] for other in others if other not in by_hand]
        title = board.rules.name + (f" ({account})" if len(by_hand) > 1 else "")
        print_table(["#", title, *board.players], [rows, foot], right=[0, *range(2, 2 + len(board.players))])
        say()
    if board.hands:
        say(f"{'Winner' if len(board.winners) == 1 else 'Winners'}: {words.listing(board.winners)}")


def table_notices(rules: RuleSet, standing: Standing) -> list[str]:
    """The table's counters that are not at rest, such as a special hand that is due."""
    return [
        counter.about.label + ("" if value is True else f" {value}")
        for name, counter in rules.counters.items()
        if not (counter.hidden or counter.per_player) and (value := standing.counters[name])
    ]


def print_explanation(board: Scoreboard) -> None:
    for number, hand in enumerate(board.hands, 1):
        say(f"Hand {hand.facts.get('hand', number)}: {summary(board, hand, in_full=True)}")
        print_hand(board, hand)
        say()
    if final := board.final_ledger:
        say("At the end")
        _print_ledger(board, final)
        say()


def print_hand(board: Scoreboard, hand: Hand) -> None:
    _print_ledger(board, hand.ledger)
    if not hand.ledger:
        say("  Nobody scores.")
    for name, counter in board.rules.counters.items():
        before, after = hand.before.counters[name], hand.after.counters[name]
        if counter.per_player and not counter.hidden and before != after:
            changes = zip(board.players, before, after, strict=True)
            say(
                f"  {counter.about.label}: "
                + ", ".join(f"{player} {old} → {new}" for player, old, new in changes if old != new)
            )
    for notice in table_notices(board.rules, hand.after):
        say(f"  next: {notice}")


def _print_ledger(board: Scoreboard, ledger: Sequence[LedgerLine]) -> None:
    """Players who write exactly the same lines are shown together."""
    groups: dict[tuple[tuple[Number, str, str, str], ...], list[str]] = {}
    for player in board.players:
        for account in board.rules.accounts:
            own = [line for line in ledger if line.player == player and line.account == account]
            if own:
                groups.setdefault(tuple((line.amount, line.label, line.working, account) for line in own), []).append(
                    player
                )
    for lines, players in groups.items():
        unit = f" {lines[0][3]}" if len(board.rules.accounts) > 1 else ""
        total = exact.signed(exact.simplest(sum(line[0] for line in lines)))
        say(f"  {words.listing(players)}: {total}{unit}{' each' * (len(players) > 1)}")
        width = max(len(line[1]) for line in lines)
        for amount, label, working, _ in lines:
            say(f"    {exact.signed(amount):>6}  {label:<{width}}  {working}")


def match_json(board: Scoreboard, *, explain: bool) -> dict[str, object]:
    def lines(ledger: Sequence[LedgerLine]) -> list[dict[str, object]]:
        return [
            {
                "rule": line.rule,
                "player": line.player,
                "amount": line.amount,
                "account": line.account,
                "label": line.label,
            }
            | ({"working": line.working, "text": line.text, "origin": str(line.origin)} if explain else {})
            for line in ledger
        ]

    hands = [
        {"facts": dict(hand.facts), "dealer": hand.dealer, "void": hand.is_void}
        | {"scores": hand.scores, "totals": hand.totals, "lines": lines(hand.ledger)}
        for hand in board.hands
    ]
    return {
        "rules": board.rules.name,
        "players": board.players,
        "hands": hands,
        "totals": board.totals,
        "final_lines": lines(board.final_ledger),
        "final": board.final,
        "accounts": {
            name: {"totals": board.totals_in(name), "final": board.final_in(name)} for name in board.rules.accounts
        },
        "counters": board.counters,
        "winners": board.winners,
        "warnings": [problem_json(warning) for warning in board.warnings],
    }
