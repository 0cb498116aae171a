"""One rule file, read and validated but not yet merged with others."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from .. import limits, words
from ..files import decoded, read_text
from ..problems import Place, Problem, RuleError, Snippet, Source, start_of
from . import catalogue, plugins
from .catalogue import Kind, Listing
from .merge import dotted, spelled_out
from .nodes import Map, walk
from .reader import read_yaml
from .schema import validate

# Keys about the file itself. All others are rules, and are inherited.
_HEADER = (
    *("format", "name", "description", "sources", "unconfirmed", "examples"),
    *("extends", "include", "house_rules", "applies_to", "not_for", "builds_on", "conflicts_with", "remove", "restore"),
)


@dataclass(frozen=True, eq=False)
class Layer:
    name: str
    path: Path
    is_listed: bool
    document: Map
    rules: Map
    problems: tuple[Problem, ...]

    @property
    def description(self) -> str:
        return " ".join(self.document.text("description").split())

    @property
    def is_house_rule(self) -> bool:
        return "applies_to" in self.document.entries

    @property
    def reference(self) -> str:
        """A name or path that finds this file."""
        return (
            self.name
            if self.is_listed
            else self.source.name
            if catalogue.is_path(self.source.name)
            else f"./{self.path}"
        )

    @property
    def source(self) -> Source:
        return self.document.place.source

    def fits(self, lineage: "Sequence[Layer]") -> bool:
        """Whether this house rule is for a variant with these ancestors."""

        def covers(key: str) -> bool:
            references = self.document.texts(key)
            return any(variant.is_named_by(each, self.path.parent) for each in references for variant in lineage)

        return (covers("applies_to") or not self.is_house_rule) and not covers("not_for")

    def is_named_by(self, reference: str, folder: Path) -> bool:
        if catalogue.is_path(reference):
            return _located(folder, reference).resolve() == self.path.resolve()
        return reference == self.name


def read_listed(listing: Listing) -> Layer:
    return _read(listing, is_listed=True)


def find_layers(reference: Snippet, folder: Path, kind: Kind) -> list[Layer]:
    """The files that a name or a path may mean. A path starts from `folder`."""
    text = reference.text
    if catalogue.is_path(text):
        path = _located(folder, text)
        if not _exists(path):
            hint = (
                words.suggest(path.name, (file.name for file in path.parent.glob("*.y*ml")))
                if _exists(path.parent)
                else ""
            )
            raise RuleError([Problem(reference.place, f"there is no file '{path}'", hint if "mean" in hint else "")])
        return [_read(Listing(path.stem, kind, path, str(path)), is_listed=False)]
    # No plug-in can change what a shipped file means.
    if listings := catalogue.find(text, kind, shipped_only=reference.place.source.is_shipped):
        if len(listings) > 1 and kind is not Kind.HOUSE_RULE:
            raise RuleError([name_clash(reference.place, text, (listing.label for listing in listings))])
        return [read_listed(listing) for listing in listings]
    hint = words.suggest(text, catalogue.names(kind)) or "see 'tarok list'"
    if other := next((other for other in Kind if catalogue.find(text, other)), None):
        keys = {Kind.VARIANT: "extends", Kind.HOUSE_RULE: "house_rules", Kind.PART: "include"}
        hint = f"that is a {other.value}, which a file names under '{keys[other]}'"
    elif _exists(_located(folder, f"{text}.yaml")):
        hint = f"for the file, write '{text}.yaml'"
    elif "+" in text:
        hint = "in a file, list house rules under 'house_rules'"
    hint = "; ".join(filter(None, (hint, plugins.broken_hint())))
    raise RuleError([Problem(reference.place, f"there is no {kind.value} '{text}'", hint)])


def layer_from_text(text: str, label: str) -> Layer:
    data = text.encode("utf-8", "replace")
    if len(data) > limits.RULE_FILE_BYTES:
        raise RuleError(
            [Problem(start_of(label), f"the text is past the size limit of {limits.RULE_FILE_BYTES:,} bytes")]
        )
    # No file can lie in this folder, so nothing is ever found beside the text.
    return parse_layer(Listing(label, None, Path(os.devnull, "text"), label), False, decoded(data, label, RuleError))


def find_by_name(reference: Snippet, folder: Path, kind: Kind) -> list[Layer]:
    """As `find_layers`, except that a text from elsewhere may not name a file."""
    if folder == Path(os.devnull) and catalogue.is_path(reference.text):
        raise RuleError(
            [Problem(reference.place, "rules given as text cannot name a file", "put its rules in this text")]
        )
    return find_layers(reference, folder, kind)


def name_clash(place: Place, name: str, files: Iterable[str]) -> Problem:
    return Problem(place, f"the name '{name}' is claimed by {words.listing(files)}", "rename one of them")


def _located(folder: Path, reference: str) -> Path:
    return folder / reference.replace("\0", "\ufffd")


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:
        return False


def _read(listing: Listing, *, is_listed: bool) -> Layer:
    return parse_layer(
        listing, is_listed, read_text(listing.path, limits.RULE_FILE_BYTES, RuleError, listing.label).text
    )


@lru_cache(maxsize=512)
def parse_layer(listing: Listing, is_listed: bool, text: str) -> Layer:
    problems: list[Problem] = []
    written = read_yaml(Source(listing.label, text, listing.is_shipped), RuleError, problems)
    if (version := written.scalar("format")) and isinstance(version.value, int) and version.value > 1:
        # The rest of a newer file would only give misleading messages.
        message = f"this file has format {version.text}, and this version of tarok reads format 1"
        raise RuleError([Problem(version.place, message, "upgrade tarok")])
    for path, node in walk(written):
        if isinstance(node, Map) and len(node.entries) > limits.ENTRIES_IN_A_MAP:
            message = f"{dotted(path) or 'the file'} is past the limit of {limits.ENTRIES_IN_A_MAP} entries"
            raise RuleError([Problem(node.place, message)])
    # The tests validate the shipped files, which saves a tenth of a second at every start.
    document = written if listing.is_shipped else validate(written, "rules", problems)
    document = Map(document.entries, document.keys, Place(document.place.source))
    name = listing.name if is_listed else document.text("name", listing.name)
    return Layer(name, listing.path, is_listed, document, spelled_out(document.without(*_HEADER)), tuple(problems))
