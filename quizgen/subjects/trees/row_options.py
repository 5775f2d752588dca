"""Options that are whole rows of values, such as the means of four leaves."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from quizgen.authoring import Asked, Draft, Draw, ListedOptions, Mistake, fixed, require

_WRONG_OPTIONS = 4
_SETS_COMPARED = 25

Row = tuple[str, ...]


class WrongRow(NamedTuple):
    mistake: Mistake
    feedback: str
    values: Sequence[Fraction]


def row_options(
    draft: Draft, draw: Draw, question: str, answers: Sequence[Asked], slips: Sequence[WrongRow]
) -> ListedOptions:
    """Each slip gives a value for every answer. The first is always offered."""
    key = _rounded([answer.fraction for answer in answers])
    wrong: dict[Row, WrongRow] = {}
    for slip in slips:
        wrong.setdefault(_rounded(slip.values), slip)
    wrong.pop(key, None)
    require(len(wrong) >= _WRONG_OPTIONS, "the mistakes did not give four different rows of values")
    commonest, *others = wrong
    place, more_typical = draw.outcome.integer(0, _WRONG_OPTIONS), draw.outcome.integer(0, _WRONG_OPTIONS)
    # If the key were always the most typical row, that would be a clue. So its rank in that is drawn too.
    sets = ([commonest, *draw.sample(others, _WRONG_OPTIONS - 1)] for _ in range(_SETS_COMPARED))
    rows = draw.shuffled(min(sets, key=lambda rows: abs(_count_more_typical(key, rows) - more_typical)))
    options = [(_printed(row), wrong[row].mistake, wrong[row].feedback) for row in rows]
    options.insert(place, (_printed(key), *options[0][1:]))
    quantity = answers[0].quantity.of("all")
    chosen = draft.ask_choice(quantity, question, _printed(key), choices=[text for text, _, _ in options])
    return ListedOptions(question, options, place, quantity.hint, [chosen, *answers])


def _count_more_typical(key: Row, rows: Sequence[Row]) -> float:
    """How many rows share more entries with the rest than the key does. A tie counts as half."""
    five = [key, *rows]
    own, *others = (sum(a == b for other in five for a, b in zip(row, other, strict=True)) for row in five)
    return sum((shared > own) + (shared == own) / 2 for shared in others)


def _rounded(values: Sequence[Fraction]) -> Row:
    return tuple(fixed(value, 1).replace("-", "−") for value in values)


def _printed(row: Row) -> str:
    return f"({', '.join(row)})"
