"""A whole deal as machine code, generated from the checked rules. The referee in play/ is its specification."""
