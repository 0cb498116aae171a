"""Writes the recorded match of each variant that lacks one, and of any named as arguments."""

import sys

from helpers import TESTS, VARIANTS, finish, rules

for name in VARIANTS:
    path = TESTS / "records" / f"{name}.yaml"
    if name in sys.argv[1:] or not path.exists():
        match = rules(name).match()
        match.add(finish(match.deal(seed=2), seed=4))
        match.save(path)
