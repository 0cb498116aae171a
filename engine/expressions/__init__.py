"""The expression language: text is parsed, type-checked into terms, and compiled to Python functions."""
