"""The F and likelihood ratio tests among the results, with their degrees of freedom and p-values."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from quizgen.authoring import Asked, Draft, Result, Table, Text, distributions, fixed
from quizgen.solver.solution.facts import Facts
from quizgen.solver.solution.parts import Answers
from quizgen.solver.solution.quantities import OVERALL_F, PARTIAL_F, STEP_F, TESTS, Wanted
from quizgen.solver.solution.results import Column
from quizgen.solver.solution.tables import as_table, printed

_SMALLEST_P_VALUE = 2e-16


class Test(NamedTuple):
    wanted: Wanted
    model: str
    """The model that its part is about."""
    smaller: str
    """Empty for the intercept alone."""
    larger: str
    statistic: Result
    freedom: tuple[int, ...]
    p_value: float


def tests_of(facts: Facts, columns: Sequence[Column], answers: Answers) -> Iterator[Test]:
    entries = {entry.name: entry for entry in facts.givens.entries}
    for column in columns:
        wanted = column.wanted
        for name, statistic in answers.values[wanted].items() if wanted in (OVERALL_F, *TESTS) else ():
            if wanted is OVERALL_F:
                entry = entries[name]
                if not (entry.k and entry.freedom):
                    continue
                smaller, larger, freedom = "", name, [entry.k - 1, entry.freedom]
            else:
                pair = column.pairs[name]
                smaller, larger, freedom = pair.smaller.name, pair.larger.name, [pair.added]
                if wanted in (PARTIAL_F, STEP_F):
                    freedom.append((pair.larger if wanted is PARTIAL_F else facts.givens.entries[-1]).freedom or 0)
            tail = distributions.f_tail if freedom[1:] else distributions.chi_square_tail
            yield Test(wanted, name, smaller, larger, statistic, tuple(freedom), tail(statistic.value, *freedom))


def explain_tests(draft: Draft, columns: Sequence[Column], tests: Sequence[Test]) -> None:
    if not tests:
        return
    sentences = ["A small p-value is evidence that the larger model fits better than chance would explain."]
    if any(column.pairs[name].is_assumed for column in columns if column.pairs for name in column.results):
        sentences.append("A test holds only if the larger model contains the smaller, which the table does not show.")
    draft.explain(" ".join(sentences), _tests_table(tests), lead="Tests.")


def _tests_table(tests: Sequence[Test]) -> Table:
    return as_table(
        {
            "Test": [test.wanted.heading for test in tests],
            "Model": [test.smaller or "intercept only" for test in tests],
            "Against": [test.larger for test in tests],
            "Statistic": [_with_trailing_zeros(test.statistic) for test in tests],
            "df": [", ".join(map(str, test.freedom)) for test in tests],
            "p-value": [p_value_text(test.p_value) for test in tests],
        }
    )


def p_value_text(p: float) -> Text:
    if p < _SMALLEST_P_VALUE:
        return f"< {_SMALLEST_P_VALUE}"
    return f"{p:.1e}" if p < 1e-4 else fixed(p, 4)


def _with_trailing_zeros(result: Result) -> Text:
    return fixed(Fraction(printed(result)), result.part.decimals) if isinstance(result, Asked) else printed(result)
