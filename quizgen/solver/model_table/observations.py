"""Settles the number of observations behind a table of models, and the counts that follow from it."""

from collections.abc import Iterator, Sequence

from quizgen.errors import QuizgenError
from quizgen.solver.entries import MAX_OBSERVATIONS, Entry
from quizgen.solver.model_table.file import ModelTable
from quizgen.tabular.cells import Row, quoted

_SAME_OBSERVATIONS = "Models can be compared only on the same observations."


def number_of_observations(found: ModelTable, entries: Sequence[Entry], given: int | None) -> int | None:
    """It comes from --n, a column, or the sum of two counts. All of these must agree."""
    n, source = given, f"--n is {given}"
    for entry, row in zip(entries, found.table.rows, strict=True):
        for possible, says in _statements_of_n(found, entry, row):
            if n is None:
                n, source = max(possible), f"n is {max(possible)} for {quoted(entry.name)}"
            if n not in possible:
                raise QuizgenError(f"{entry.where}: {says}, but {source}. {_SAME_OBSERVATIONS}")
    if n is not None and not (isinstance(n, int) and 2 <= n <= MAX_OBSERVATIONS):
        raise QuizgenError(f"{source}, but must be a whole number from 2 to {MAX_OBSERVATIONS:,}.")
    return n


def _statements_of_n(found: ModelTable, entry: Entry, row: Row) -> Iterator[tuple[set[int], str]]:
    """The values of n that each of a row's statements allows, with its words. A cell such as 1,000 allows two."""
    cell = row.cells[found.columns["n"]] if "n" in found.columns else ""
    if stated := {int(value) for value in found.numbers.parse(cell) or () if value and value == int(value)}:
        yield stated, f"its n is {quoted(cell)}"
    if entry.k and entry.freedom:
        total = entry.k + entry.freedom
        yield {total}, f"its coefficients and residual degrees of freedom add up to {total}"


def with_both_counts(entry: Entry, n: int) -> Entry:
    """Its coefficients and its residual degrees of freedom add up to n, so either gives the other."""
    if entry.freedom and n - entry.freedom <= len(entry.members or ()):
        raise QuizgenError(
            f"{entry.where}: it has {entry.freedom} residual degrees of freedom, which leaves too few of the {n} "
            "observations for its coefficients."
        )
    k = entry.k or (entry.freedom and n - entry.freedom)
    if (k or entry.parameters or 0) >= n:
        count = f"{k} coefficients, counting the intercept" if k else f"{entry.parameters} parameters"
        raise QuizgenError(f"{entry.where}: it has {count}, but n is {n}. There must be more observations.")
    return entry._replace(k=k, freedom=k and n - k, members=frozenset() if k == 1 else entry.members)
