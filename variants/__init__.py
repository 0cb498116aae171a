"""The shipped rule files. This package holds data only."""
