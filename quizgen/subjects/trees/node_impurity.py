"""A node's class counts, the three measures of its impurity, and the ways that each goes wrong."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import log
from typing import NamedTuple

from quizgen.authoring import Draw, Formula, Mistake, Quantity, Result, Slip, solve
from quizgen.subjects.trees.mistakes import COMPLEMENT

ERROR = Formula("E", "1 - max(p)")
GINI = Formula("G", "sum(p*(1 - p))", "1 - sum(p**2)")
ENTROPY = Formula("D", "-sum(p*log(p))")

ONE_CLASS = Mistake(
    "one-class-only", "Only one class counted", "That has the term of one class only. Add every class’s."
)
LOG_BASE = Mistake("impurity-log-base", "Wrong base of logarithm", "That uses another base. Use natural logarithms.")
OTHER_MEASURE = Mistake("other-impurity", "Another impurity measure used", "That is another measure of impurity.")
WEIGHTS_MISPLACED = Mistake(
    "log-weights-misplaced",
    "Logarithms wrongly weighted",
    "That gives a logarithm the wrong weight. Multiply each by its own class’s share or count.",
)
BASE_2, BASE_10 = (f"That uses logarithms to base {base}. Use natural logarithms." for base in (2, 10))


class Measure(NamedTuple):
    name: str
    formula: Formula
    quantity: Quantity
    meaning: str

    def of(self, counts: Sequence[int]) -> Result:
        return solve(self.formula, p=class_shares(counts))

    def approximate(self, counts: Sequence[int]) -> float:
        """A float, which is much quicker to find than the exact value when draws are sifted."""
        p = [count / sum(counts) for count in counts]
        if self.formula == ERROR:
            return 1 - max(p)
        return sum(share * (1 - share if self.formula == GINI else -log(share)) for share in p)

    def slips(self, counts: Sequence[int]) -> list[Slip]:
        """The first class stands for the one that a student would count alone."""
        first = class_shares(counts)[:1]
        if self.formula == ERROR:
            own = [COMPLEMENT.uses(ERROR.altered("1 - ", ""), "That is the share classified correctly.")]
        elif self.formula == GINI:
            own = [
                ONE_CLASS.changes(p=first),
                COMPLEMENT.uses(Formula("G", "sum(p**2)"), "That is the sum of the squared shares. Take it from 1."),
                ONE_CLASS.uses(Formula("G", "1 - max(p)**2"), "That subtracts the squared share of one class only."),
            ]
        else:
            own = [
                LOG_BASE.uses(ENTROPY.altered("log(p)", "log(p)/log(2)"), BASE_2),
                ONE_CLASS.changes(p=first),
                LOG_BASE.uses(ENTROPY.altered("log(p)", "log(p)/log(10)"), BASE_10),
                WEIGHTS_MISPLACED.uses(ENTROPY.altered("p*", "(1 - p)*")),
            ]
        others = [other for other in MEASURES if other != self]
        return own + [OTHER_MEASURE.uses(other.formula, f"That is the {other.name}.") for other in others]


def class_shares(counts: Sequence[int]) -> list[Fraction]:
    return [Fraction(count, sum(counts)) for count in counts]


def draw_counts(draw: Draw, size: int, classes: int, commonest: int) -> list[int]:
    """Counts whose shares end within two decimals. No class is empty, and class number `commonest` leads clearly."""
    unit = next(unit for unit in range(1, size) if 100 * unit % size == 0)
    counts = [unit * draw.integer(1, size * 4 // (5 * classes * unit)) for _ in range(classes - 1)]
    counts.insert(commonest, size - sum(counts))
    return counts


def class_columns(classes: Sequence[str], nodes: Iterable[Sequence[int]]) -> dict[str, Sequence[int]]:
    """A table's column for each class, from each node's counts."""
    return dict(zip(classes, zip(*nodes, strict=True), strict=True))


BY_ERROR, BY_GINI, BY_ENTROPY = MEASURES = (
    Measure(
        "classification error rate",
        ERROR,
        Quantity("error", "A node predicts its commonest class, and gets all the rest wrong.", minimum=0, maximum=1),
        "A node predicts its commonest class, so the others are its errors.",
    ),
    Measure(
        "Gini index",
        GINI,
        Quantity(
            "gini", "Turn the counts into shares of their own node. Every class adds a term.", minimum=0, maximum=1
        ),
        "The Gini index adds each class’s share times the share of the rest.",
    ),
    Measure(
        "entropy",
        ENTROPY,
        Quantity("entropy", "Use shares of each node. Their logarithms are negative, and entropy is not.", minimum=0),
        "Entropy weights each class’s logarithm by its share, and changes the sign.",
    ),
)
