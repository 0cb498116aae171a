"""What can be learnt from a rule set: whether it holds together, and what its odds are."""
