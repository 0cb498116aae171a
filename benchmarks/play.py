"""Measures how well the bots play, with 95% intervals. It uses every core."""

import statistics
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial

import tarok
from tarok.rules import catalogue

load = cache(tarok.load)
AGAINST_RANDOM, AGAINST_LESS_EFFORT = 150, 600


def lead(spec: str, ours: int, theirs: int | None, seed: int) -> float:
    """One search bot's score less the others' average, as a mean over the seats of one deal."""
    rules = load(spec)
    one = tarok.bot("search", rules, seed, effort=ours)
    rest = tarok.bot("search", rules, seed, effort=theirs) if theirs else tarok.bot("random", rules, seed)
    seats, leads = rules.players - rules.sitting_out, []
    for seat in range(seats):
        deal = rules.deal(seed)
        while not deal.is_over:
            deal.play((one if deal.player == seat else rest).choose(deal.view(deal.player)))
        leads.append(float(deal.scores[seat] * seats - sum(deal.scores)) / (seats - 1))
    return statistics.mean(leads)


def told(values: list[float]) -> str:
    mean, margin = statistics.mean(values), 1.96 * statistics.stdev(values) / len(values) ** 0.5
    return f"{mean:+,.2f} ({mean - margin:+,.2f} to {mean + margin:+,.2f})"


def main() -> None:
    with ProcessPoolExecutor() as pool:
        print("| Rules | Effort | Against | Deals | Lead a deal |\n| --- | --- | --- | --- | --- |")
        trials = [("slovenian", 300, 30, AGAINST_LESS_EFFORT), ("french-3", 300, 30, AGAINST_LESS_EFFORT)]
        names = (name for name in catalogue.names(catalogue.Kind.VARIANT) if not load(name).roll)
        for spec, ours, theirs, deals in [*trials, *((name, 300, None, AGAINST_RANDOM) for name in names)]:
            leads = list(pool.map(partial(lead, spec, ours, theirs), range(deals), chunksize=10))
            against = f"effort {theirs}" if theirs else "random"
            print(f"| {spec} | {ours} | {against} | {deals} | {told(leads)} |", flush=True)


if __name__ == "__main__":
    main()
