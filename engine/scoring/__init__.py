"""The facts of a hand, from cards or from paper, become a ledger; ledgers add up to a match."""
