"""Savings in how Python handles many small objects."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

T = TypeVar("T")


def shallow_copy(original: T) -> T:
    """As `copy.copy` for a plain object, in a fifth of the time."""
    twin = object.__new__(type(original))
    twin.__dict__ = original.__dict__.copy()
    return twin


@contextmanager
def collector_paused() -> Iterator[None]:
    """The cycle collector would otherwise go over a long match again and again while it grows."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
