"""Where a mistake leads: its value and its own tolerance, from the key's formula with one thing changed."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations
from typing import NamedTuple

from quizgen.blocks import Text
from quizgen.expression.formula import Formula
from quizgen.expression.tolerance import WORKING_DECIMALS, band, estimates
from quizgen.quiz import NumberPart, WrongValue
from quizgen.solver.exact import Exact, Result


class Slip(NamedTuple):
    """A mistake, as the one thing that it changes: some of the inputs, or the formula."""

    mistake: str
    feedback: Text
    changes: Mapping[str, Exact | float] = {}
    formula: Formula | None = None


class Bands:
    """The values that are accepted as a result, and as each of its mistakes."""

    def __init__(self, result: Result, decimals: int, working_decimals: int) -> None:
        self._formula, self._decimals, self._working = result.formula, decimals, working_decimals
        self.numbers = _as_numbers(result.inputs)
        self._inputs = estimates(self.numbers, working_decimals)
        self.key = result.value, band(result.formula.routes, self._inputs, decimals, working_decimals)[1]

    def of(self, slips: Iterable[Slip]) -> Iterator[WrongValue]:
        for mistake, feedback, changes, formula in slips:
            inputs = self._inputs | estimates(_as_numbers(changes), self._working) if changes else self._inputs
            try:
                value, tolerance = band((formula or self._formula).routes, inputs, self._decimals, self._working)
            except (ArithmeticError, ValueError):
                continue  # The mistake leads to no number at all.
            yield WrongValue(mistake, float(value), tolerance, feedback)


def double_slips(part: NumberPart, result: Result, slips: Iterable[Slip]) -> Iterator[WrongValue]:
    """Where two of a part's mistakes lead together. They fill options that no single mistake can."""
    # A model's own variance depends on its size, so it does not combine with a miscount.
    listed = {wrong.feedback for wrong in part.mistakes if wrong.mistake != "own-variance"}
    doubles = []
    for first, second in combinations([slip for slip in slips if slip.feedback in listed], 2):
        formula, changes = first.formula or second.formula or result.formula, {**first.changes, **second.changes}
        clash = (first.formula and second.formula) or first.changes.keys() & second.changes.keys()
        if not clash and changes.keys() <= set(formula.inputs):
            feedback = f"Two mistakes together. First: {first.feedback} Second: {second.feedback}"
            doubles.append(Slip("two-mistakes", feedback, changes, formula))
    return Bands(result, part.decimals, WORKING_DECIMALS).of(doubles)


def _as_numbers(inputs: Mapping[str, Exact | float]) -> dict[str, float]:
    return {
        name: value if isinstance(value, int | float) else value.numerator if value.denominator == 1 else float(value)
        for name, value in inputs.items()
    }
