"""Reads working as a calculator would, into an expression tree. Nothing typed is ever run."""

import math
import re
from collections.abc import Iterator

from quizgen.checker.typed import UnreadableError
from quizgen.maths.tree import FLOAT_OPERATIONS, FUNCTIONS, Name, Node, Number, Operation

MAX_SIZE = 1e100

_EXPONENT = r"(?:e[-+]?\d+)?"
_SPACED_THOUSANDS = r"[1-9]\d{0,2}(?:[ ']\d{3})+(?!\d)"
_DECIMAL_DIGITS = r"(?:\d{3}(?: \d{3})*(?: \d{1,3})(?![\d/])|\d+)"
_COMMA_THOUSANDS = r"[1-9]\d{0,2}(?:,\d\d)*(?:,\d{3})+(?!\d)"
_POINT_THOUSANDS = r"[1-9]\d{0,2}(?:\.\d{3})+(?!\d)"
_WITH_DECIMAL_POINT = (
    rf"(?:(?:{_COMMA_THOUSANDS}|{_SPACED_THOUSANDS}|\d+)(?:\.{_DECIMAL_DIGITS}?)?|\.{_DECIMAL_DIGITS})"
)
_WITH_DECIMAL_COMMA = rf"(?:(?:{_POINT_THOUSANDS}|{_SPACED_THOUSANDS}|\d+)(?:,{_DECIMAL_DIGITS})?|^,\d+)"
_WORD = r"log_?\(10\)|log_?10(?=[ (])|log_10|log_\(?e\)?|[^\W\d_]+"
_SPELLINGS = {
    "ln": "log", "loge": "log", "lg": "log10", "√": "sqrt", "π": "pi", "x": "*", "times": "*", "^": "**",
}  # fmt: skip
_BRACKETS = str.maketrans("[]{}", "()()")
_STARTS_OF_A_FACTOR = ("(", "pi", "e", "frac", *FUNCTIONS)
_USUAL_SPELLINGS = {"log": "ln", "**": "^"}


def parse_working(text: str, *, decimal_comma: bool) -> Node:
    """`text` has been through `plain_text`, and is in lower case."""
    parser = _Parser(list(_tokens(text.translate(_BRACKETS), decimal_comma)))
    tree = parser.sum()
    if parser.next:
        raise parser.error_at_next()
    return tree


def value_of(node: Node) -> float:
    try:
        if isinstance(node, Operation):
            value: float = FLOAT_OPERATIONS[node.operator](*map(value_of, node.operands))
        else:
            value = math.pi if isinstance(node, Name) else float(node.text)
    except ZeroDivisionError:
        raise UnreadableError("That divides by zero.") from None
    except ValueError:
        raise UnreadableError("That takes a logarithm, root or power that has no real value.") from None
    except OverflowError:
        value = math.inf
    if abs(value) > MAX_SIZE:
        raise UnreadableError("That holds a value over the limit of 10^100.")
    return value


def _tokens(text: str, decimal_comma: bool) -> Iterator[str | Number]:
    numeral = _WITH_DECIMAL_COMMA if decimal_comma else _WITH_DECIMAL_POINT
    for digits, word in re.findall(rf"({numeral}{_EXPONENT})|({_WORD}|\*\*|\S)", text):
        if digits:
            digits = digits.replace(".", "").replace(",", ".") if decimal_comma else digits.replace(",", "")
            yield Number(digits.replace(" ", "").replace("'", ""))
        else:
            name = re.sub("[_()]", "", word) if word.startswith("log") else word
            yield _SPELLINGS.get(name, name)


class _Parser:
    def __init__(self, tokens: list[str | Number]) -> None:
        self._tokens = [*tokens, ""]
        self._place = 0

    @property
    def next(self) -> str | Number:
        return self._tokens[self._place]

    def error_at_next(self) -> UnreadableError:
        token = self.next
        if isinstance(token, Number):
            return UnreadableError(f"The reading stopped at '{token.text}', a second number. Give one value.")
        if not token:
            return UnreadableError("That ends too soon: a number or a closing bracket is missing.")
        shown = _USUAL_SPELLINGS.get(token, token) if token.isprintable() else ascii(token)[1:-1]
        return UnreadableError(
            f"The reading stopped at '{shown}'. Give one number with no words, or working such as 40 ln(9.5) + 6."
        )

    def sum(self) -> Node:
        if self._tokens[self._place : self._place + 2] == ["+", "-"]:
            raise UnreadableError("That has two signs. Give one value.")
        tree = self._product()
        while sign := self._take("+", "-"):
            tree = Operation(sign, (tree, self._product()))
        return tree

    def _take(self, *wanted: str) -> str:
        token = self.next
        if isinstance(token, Number) or token not in wanted:
            return ""
        self._place += 1
        return token

    def _product(self) -> Node:
        tree = self._signed()
        while (sign := self._take("*", "/")) or self.next in _STARTS_OF_A_FACTOR:
            tree = Operation(sign or "*", (tree, self._signed()))
        return tree

    def _signed(self) -> Node:
        if sign := self._take("+", "-"):
            return Operation("negate", (self._signed(),)) if sign == "-" else self._signed()
        tree = self._atom()
        if self._take("**"):
            return Operation("**", (tree, self._signed()))
        return Operation("/", (tree, Number("100"))) if self._take("%", "percent") else tree

    def _atom(self) -> Node:
        if isinstance(token := self.next, Number):
            self._place += 1
            return token
        if self._take("pi"):
            return Name("pi")
        if self._take("frac"):
            return Operation("/", (self._bracketed(), self._bracketed()))
        if function := self._take(*FUNCTIONS):
            return Operation(function, (self._bracketed() if self.next == "(" else self._bare_argument(function),))
        if token == "e" and self._tokens[self._place + 1] == "**":
            self._place += 2
            return Operation("exp", (self._signed(),))
        return self._bracketed()

    def _bracketed(self) -> Node:
        if self._take("("):
            tree = self.sum()
            if self._take(")"):
                return tree
        raise self.error_at_next()

    def _bare_argument(self, function: str) -> Node:
        """A function's argument with no brackets. `ln 40` and `ln 2π` are clear, but `ln 950/40` is not."""
        tree = self._atom()
        if self._take("pi"):
            tree = Operation("*", (tree, Name("pi")))
        if self.next in ("/", "**"):
            name, sign = _USUAL_SPELLINGS.get(function, function), "/" if self.next == "/" else "^"
            raise UnreadableError(f"That could mean {name}(a{sign}b) or {name}(a){sign}b. Add brackets.")
        return tree
