"""One rule file, read and validated but not yet merged with others."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from .. import limits, words
from ..files import read_text
from ..problems import Place, Problem, RuleError, Snippet, Source
from . import catalogue
from .catalogue import Kind, Listing
from .merge import spelled_out
from .nodes import Map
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

    def is_named_by(self, reference: str, folder: Path) -> bool:
        if catalogue.is_path(reference):
            return _located(folder, reference).resolve() == self.path.resolve()
        return reference == self.name


def read_listed(listing: Listing) -> Layer:
    return _read(listing.path, listing.label, is_listed=True)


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
        return [_read(path, str(path), is_listed=False)]
    if listings := catalogue.find(text, kind):
        return [read_listed(listing) for listing in listings]
    hint = words.suggest(text, catalogue.names(kind)) or "see 'tarok list'"
    if other := next((other for other in Kind if catalogue.find(text, other)), None):
        keys = {Kind.VARIANT: "extends", Kind.HOUSE_RULE: "house_rules", Kind.PART: "include"}
        hint = f"that is a {other.value}, which a file names under '{keys[other]}'"
    elif _exists(_located(folder, f"{text}.yaml")):
        hint = f"for the file, write '{text}.yaml'"
    elif "+" in text:
        hint = "in a file, list house rules under 'house_rules'"
    raise RuleError([Problem(reference.place, f"there is no {kind.value} '{text}'", hint)])


def _located(folder: Path, reference: str) -> Path:
    return folder / reference.replace("\0", "\ufffd")


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:
        return False


def _read(path: Path, label: str, *, is_listed: bool) -> Layer:
    return _parse(path, label, is_listed, read_text(path, limits.RULE_FILE_BYTES, RuleError, label).text)


@lru_cache(maxsize=512)
def _parse(path: Path, label: str, is_listed: bool, text: str) -> Layer:
    problems: list[Problem] = []
    written = read_yaml(Source(label, text, is_listed), RuleError, problems)
    if (version := written.scalar("format")) and isinstance(version.value, int) and version.value > 1:
        # The rest of a newer file would only give misleading messages.
        message = f"this file has format {version.text}, and this version of tarok reads format 1"
        raise RuleError([Problem(version.place, message, "upgrade tarok")])
    document = validate(written, "rules", problems)
    document = Map(document.entries, document.keys, Place(document.place.source))
    name = path.stem if is_listed else document.text("name", path.stem)
    return Layer(name, path, is_listed, document, spelled_out(document.without(*_HEADER)), tuple(problems))
