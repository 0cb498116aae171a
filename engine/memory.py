"""Savings in how Python handles many small objects."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

T = TypeVar("T")


def shallow_copy(original: T) -> T:
    """As `copy.copy` for a plain object, but quicker to make and to use."""
    twin = object.__new__(type(original))
    # Set one by one, the attributes keep the layout that Python's quick look-ups depend on.
    for name, value in original.__dict__.items():
        setattr(twin, name, value)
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
