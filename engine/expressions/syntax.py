"""Parses an expression into an untyped tree that knows where each part was written."""

from dataclasses import dataclass
from functools import cache, lru_cache
from importlib import resources

from lark import Lark, Token, Transformer, UnexpectedCharacters, UnexpectedToken

from .. import limits
from ..problems import Problem, RuleError, Snippet


@dataclass(frozen=True, slots=True)
class Syntax:
    """`word` is the operator, name or number, and `word_start` is where that word begins."""

    kind: str
    word: str
    parts: tuple["Syntax", ...]
    start: int
    end: int
    word_start: int
    depth: int


Child = Syntax | Token

_ADVICE = {
    "=": "write '==' to compare",
    "!": "write 'not'",
    "^": "write power(a, b)",
    "×": "write '*'",
    "−": "write a plain '-'",
    "–": "write a plain '-'",
    '"': "names need no quotes",
    "'": "names need no quotes",
    "[": "join cards or players with '|'",
    "{": "join cards or players with '|'",
    "?": "write 'if A then B else C'",
    "if": "write 'if A then B else C', in brackets if it is part of something longer",
    "&": "write 'and'",
    "|": "write 'or'",
    "*": "write power(a, b) for a power",
    "<": "write 'a < b and b < c' for a chain",
    "<=": "write 'a <= b and b <= c' for a chain",
    ",": "a decimal takes a point, as in 2.5",
}


def _start(child: Child) -> int:
    return child.start if isinstance(child, Syntax) else child.start_pos or 0


def _end(child: Child) -> int:
    return child.end if isinstance(child, Syntax) else child.end_pos or 0


def _node(kind: str, children: list[Child], word: Child, text: str = "") -> Syntax:
    parts = tuple(child for child in children if isinstance(child, Syntax))
    depth = 1 + max((part.depth for part in parts), default=0)
    return Syntax(kind, text or str(word), parts, _start(children[0]), _end(children[-1]), _start(word), depth)


class _Builder(Transformer[Token, Syntax]):
    def choice(self, children: list[Child]) -> Syntax:
        return _node("choice", children, children[0])

    def binary(self, children: list[Child]) -> Syntax:
        return _node("operator", children, children[1])

    def not_in(self, children: list[Child]) -> Syntax:
        return _node("operator", children, children[1], "not in")

    def unary(self, children: list[Child]) -> Syntax:
        return _node("operator", children, children[0])

    def member(self, children: list[Child]) -> Syntax:
        return _node("member", children, children[2])

    def number(self, children: list[Child]) -> Syntax:
        return _node("number", children, children[0])

    def name(self, children: list[Child]) -> Syntax:
        return _node("name", children, children[0])

    def aggregate(self, children: list[Child]) -> Syntax:
        """Its parts are the value, the variable, the collection and perhaps a condition."""
        variable = self.name([children[4]])
        return _node("aggregate", [*children[:4], variable, *children[5:]], children[0])

    def group(self, children: list[Child]) -> Syntax:
        return _node("group", children, children[0])


@cache
def _parser() -> Lark:
    grammar = resources.files("tarok.grammar").joinpath("expression.lark").read_text(encoding="utf-8")
    return Lark(grammar, parser="lalr", lexer="basic", keep_all_tokens=True, transformer=_Builder())


@lru_cache(maxsize=8192)
def _parse(text: str) -> Syntax:
    tree: object = _parser().parse(text)
    assert isinstance(tree, Syntax)
    return tree


def parse(snippet: Snippet) -> Syntax:
    text = snippet.text
    if len(text) > limits.EXPRESSION_LENGTH:
        message = f"this expression is past the length limit of {limits.EXPRESSION_LENGTH:,} characters"
        raise RuleError([Problem(snippet.place, message, "split it into definitions")])
    try:
        tree = _parse(text)
    except UnexpectedCharacters as failure:
        raise RuleError([_unexpected(snippet, failure.char, failure.pos_in_stream or 0)]) from None
    except UnexpectedToken as failure:
        if failure.token.type == "$END":
            raise RuleError([_unfinished(snippet)]) from None
        raise RuleError([_unexpected(snippet, str(failure.token), failure.token.start_pos or 0)]) from None
    if tree.depth > limits.EXPRESSION_DEPTH:
        message = f"this expression is past the limit of {limits.EXPRESSION_DEPTH} levels of nesting"
        raise RuleError([Problem(snippet.place, message, "split it into definitions")])
    return tree


def _unexpected(snippet: Snippet, word: str, start: int) -> Problem:
    hint = _ADVICE.get(word, "an operator may be missing before it" if word[0].isalnum() else "")
    return Problem(snippet.locate(start, start + len(word)), f"'{word}' does not belong here", hint)


def _unfinished(snippet: Snippet) -> Problem:
    text = snippet.text.rstrip()
    words = text.replace("(", " ").split()
    if text.count("(") > text.count(")"):
        hint = "a ')' is missing"
    elif words.count("if") > words.count("else"):
        hint = "write 'if A then B else C'"
    else:
        hint = "something must follow"
    return Problem(snippet.locate(max(0, len(text) - 1), len(text)), "the expression stops too soon", hint)
