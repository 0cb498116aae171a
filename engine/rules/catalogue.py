"""Finds rule files by name."""

from dataclasses import dataclass
from enum import Enum
from functools import cache
from importlib import resources
from pathlib import Path


class Kind(Enum):
    VARIANT = "variant"
    HOUSE_RULE = "house rule"
    PART = "part"


@dataclass(frozen=True)
class Listing:
    """`label` stands for the file in messages."""

    name: str
    kind: Kind
    path: Path
    label: str


@cache
def _shipped() -> tuple[Listing, ...]:
    root = Path(str(resources.files("tarok.variants")))
    kinds = {"house-rules": Kind.HOUSE_RULE, "parts": Kind.PART}
    return tuple(
        Listing(
            path.stem, kinds.get(path.parent.name, Kind.VARIANT), path, f"variants/{path.relative_to(root).as_posix()}"
        )
        for path in sorted(root.rglob("*.yaml"), key=lambda path: (path.stem, path))
    )


def listings(kind: Kind) -> list[Listing]:
    return [listing for listing in _shipped() if listing.kind is kind]


def names(kind: Kind) -> list[str]:
    return list(dict.fromkeys(listing.name for listing in listings(kind)))


def find(name: str, kind: Kind) -> list[Listing]:
    """House rules for different games may share a name."""
    return [listing for listing in listings(kind) if listing.name == name]


def is_path(reference: str) -> bool:
    return "/" in reference or "\\" in reference or reference.lower().endswith((".yaml", ".yml"))
