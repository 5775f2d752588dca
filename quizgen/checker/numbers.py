"""Reads a number as people type it: all of the text, or none of it."""

import re
from typing import NamedTuple

from quizgen.checker.typed import MAX_LENGTH, MAX_NESTING, UnreadableError, nesting, plain_text, require_length
from quizgen.maths.tree import Node, Number, Operation, spell

_SIGNIFICANT_DIGITS = 12
"""Of a calculated value: enough for any answer, and few enough to hide the noise of floats."""
_SIDES_AGREE_WITHIN = 0.01
_NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve"

_NOISE_BEFORE = r"^(?:(?:about|approx\.?|approximately|roughly|exactly) )+|(?:^|(?<=^-))[$£€] ?(?=[-.]?\d)"
_BARE_LABEL = r"^(?!(?:ln|lg|log|exp|sqrt|pi|not?|or|nor|neg|to|sin|cos|tan|abs|max|min|top|e|x) )"
_BARE_LABEL += r"(?:[a-z]_?[a-z]{0,2}|(?:adj\.? ?|adjusted )?[a-z]\^?\(?2\)?|answer) (?=[-+.]?\d)"
"""A short name before the number, with no equals sign."""
_UNITS = (
    "(?:coefficient|parameter|predictor|variable|model|observation|fit|tree|split|cluster|component|claim|visit"
    "|dollar|tonne|hour|day|year)s?|leaves|df|degrees? of freedom"
)
"""Words that may follow a number. One that could change its scale, such as "million", is left unreadable."""
_NOISE_AFTER = (
    rf"(?:(?: (?:{_UNITS}))?(?: (?:per|a) (?:week|month|quarter|year))?"
    r"| \(?(?:to )?\d ?(?:d\.? ?p\.?|decimals|decimal places)\)?)(?:\.\.\.|\.)?$"
)
_NOT_IN_A_LABEL = r"^(?:ln|log|exp|sqrt)\b|\b(?:not?|or|nor|than|never|isn|least|most)\b|[<>!?≠≤≥±\u0338]|\d[.,]\d"
_MIXED_NUMBER = r"([-+]?) ?(\d+)(?:(?: | and )([1-9]\d?) ?/ ?(\d+)| ?frac ?\{(\d+)\} ?\{(\d+)\})"
_ONE_NUMBER = r"-?\(?-?[\d.e+-]+(?:/\(?-?[\d.]+| \+ \d+/\d+|\*10\^\(?-?\d+)?\)?"


class Reading(NamedTuple):
    value: float
    echo: str
    """The reading as it is shown to the student. Typed in again, it gives the same value."""
    decimals: int | None
    """How many decimals were typed. None for a fraction or other working."""
    note: str = ""


def read_number(typed: str, *, in_percent: bool = False) -> list[Reading]:
    """One reading, or two where a comma could mark decimals or thousands. With `in_percent`, % is only a unit."""
    require_length(typed)
    whole, _, tail = typed.removeprefix("-").partition(".")
    if typed.isascii() and (whole + tail).isdigit() and len(whole) < _SIGNIFICANT_DIGITS:
        value = float(typed)  # Most answers are plain decimals, which need no parser.
        return [Reading(value, _decimal_text(value), len(tail))]
    text = plain_text(typed).lower()
    if in_percent:
        text = re.sub(r"(?<=[\d)]) ?(?:%|per ?cent\b)", "", text)
    if not text:
        raise UnreadableError("Nothing was typed.")
    if nesting(text) > MAX_NESTING:
        raise UnreadableError(f"That has brackets more than {MAX_NESTING} deep.")
    sides = _sides(text)
    readings, failures = [], []
    for decimal_comma in (False, True) if any("," in side for side in sides) else (False,):
        try:
            readings.append(_read_sides(sides, decimal_comma))
        except UnreadableError as failure:
            failures.append(failure)
    if not readings:
        # A complaint about the comma itself says less than what stopped the other reading.
        raise failures[-1] if "','" in str(failures[0]) else failures[0]
    if len({reading.value for reading in readings}) == 1:
        return readings[:1]
    return [
        reading._replace(note=f"The comma was taken to mark {what}. {reading.note}".strip())
        for reading, what in zip(readings, ("thousands", "decimals"), strict=True)
    ]


def _decimal_text(value: float) -> str:
    """The shortest digits that read back to the value, with no exponent at everyday sizes."""
    digits, _, exponent = repr(value + 0.0).partition("e")
    if exponent and -_SIGNIFICANT_DIGITS <= int(exponent) < 0:
        return f"{value:.{len(digits.partition('.')[2]) - int(exponent)}f}"
    return repr(value + 0.0).removesuffix(".0")


def _sides(text: str) -> list[str]:
    """The values in `x = 19/4 = 4.75`, without the label."""
    text = re.sub(_NOISE_AFTER, "", text, count=1)
    text = re.sub(r"^([^\W\d][^:=]*):", r"\1=", text)
    sides = [side.strip() for side in re.split(r"(?:(?:[=~]|\bis\b|\bequals\b) ?)+", text)]
    while len(sides) > 1 and _is_label(sides[0]):
        del sides[0]
    return [re.sub(_BARE_LABEL, "", re.sub(_NOISE_BEFORE, "", side)) for side in sides]


def _is_label(side: str) -> bool:
    return not side or (side.lstrip("({")[:1].isalpha() and not re.search(_NOT_IN_A_LABEL, side))


def _read_sides(sides: list[str], decimal_comma: bool) -> Reading:
    """The last side is the answer, and those before it must lead there."""
    *working, answer = (_read_side(side, decimal_comma) for side in sides)
    last_place = 0.0 if answer.decimals is None else 10.0 ** -max(answer.decimals, 0)
    for side in working:
        if abs(side.value - answer.value) >= max(last_place, _SIDES_AGREE_WITHIN * max(abs(side.value), 1)):
            first, second = _decimal_text(side.value), _decimal_text(answer.value)
            raise UnreadableError(f"The two sides of = differ: {first} and {second}. Give one value.")
    return answer


def _read_side(text: str, decimal_comma: bool) -> Reading:
    from quizgen.checker.calculator import parse_working, value_of  # A plain number has no need of it.

    if text in (counts := _NUMBER_WORDS.split()):
        text = str(counts.index(text))
    if mixed := re.fullmatch(_MIXED_NUMBER, text):
        top, bottom = mixed[3] or mixed[5], mixed[4] or mixed[6]
        if int(top) < int(bottom):
            text = f"{mixed[1]}({mixed[2]}+{top}/{bottom})"
    tree = parse_working(text, decimal_comma=decimal_comma)
    value, decimals = value_of(tree), _decimals_typed(tree)
    if isinstance(tree, Operation) and not value.is_integer():
        value = float(f"{value:.{_SIGNIFICANT_DIGITS}g}")
    note = "log was read as ln, the natural logarithm." if re.search(r"log(?!_|10[ (]|e)", text) else ""
    return Reading(value, _echo(tree, value), decimals, note)


def _decimals_typed(tree: Node) -> int | None:
    match tree:
        case Number(text):
            digits, _, exponent = text.partition("e")
            return min(len(digits.partition(".")[2]) - int(exponent or 0), MAX_LENGTH)
        case Operation("negate", (operand,)):
            return _decimals_typed(operand)
        case Operation("/", (operand, Number("100"))) if (decimals := _decimals_typed(operand)) is not None:
            return decimals + 2
    return None


def _echo(tree: Node, value: float) -> str:
    """A single number in any form is shown as its value. Working is shown with every operation explicit."""
    working, result = spell(tree).replace("log(", "ln(").replace("**", "^"), _decimal_text(value)
    echo = f"{working} = {result}"
    if re.fullmatch(_ONE_NUMBER, working) or len(echo) > MAX_LENGTH or nesting(echo) > MAX_NESTING:
        return result
    return echo
