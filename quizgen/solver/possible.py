"""Refuses a table that no fit could have produced, allowing for the rounding of its figures."""

from collections.abc import Sequence

from quizgen.errors import QuizgenError
from quizgen.maths.rounding import in_full
from quizgen.solver.entries import Entry, common_measure, misfit
from quizgen.solver.inputs import MAX_OBSERVATIONS, Figure
from quizgen.solver.measures import WORDS
from quizgen.solver.table_file import ModelTable
from quizgen.tabular.cells import quoted

_SAME_OBSERVATIONS = "Models can be compared only on the same observations."


def with_n(found: ModelTable, entries: Sequence[Entry], given: int | None) -> tuple[list[Entry], int | None]:
    """The number of observations, if --n or the table gives it, and the entries with both counts that it completes."""
    n, source = given, f"--n is {given}"
    for entry, row in zip(entries, found.table.rows, strict=True):
        cell = row.cells[found.columns["n"]] if "n" in found.columns else ""
        stated = {int(value) for value in found.numbers.parse(cell) or () if value and value == int(value)}
        says = f"its n is {quoted(cell)}"
        if entry.k and entry.freedom and not (stated and n is None):
            stated = {entry.k + entry.freedom}
            says = f"its coefficients and residual degrees of freedom add up to {entry.k + entry.freedom}"
        if stated and n is None:
            n, source = max(stated), f"n is {max(stated)} for {quoted(entry.name)}"
        if stated and n not in stated:
            raise QuizgenError(f"{entry.where}: {says}, but {source}. {_SAME_OBSERVATIONS}")
    if n is None:
        return list(entries), None
    if not isinstance(n, int) or not 2 <= n <= MAX_OBSERVATIONS:
        raise QuizgenError(f"{source}, but must be a whole number from 2 to {MAX_OBSERVATIONS:,}.")
    return [_completed(entry, n) for entry in entries], n


def _completed(entry: Entry, n: int) -> Entry:
    if entry.freedom and n - entry.freedom <= len(entry.members or ()):
        raise QuizgenError(
            f"{entry.where}: it has {entry.freedom} residual degrees of freedom, which leaves too few of the {n} "
            "observations for its coefficients."
        )
    k = entry.k or (entry.freedom and n - entry.freedom)
    if (k or entry.parameters or 0) >= n:
        count = f"{k} coefficients, counting the intercept" if k else f"{entry.parameters} parameters"
        raise QuizgenError(f"{entry.where}: it has {count}, but n is {n}. A model needs fewer than observations.")
    return entry._replace(k=k, freedom=k and n - k, members=frozenset() if k == 1 else entry.members)


def require_possible(entries: Sequence[Entry], tss: Figure | None) -> None:
    for entry in entries:
        if tss is not None and "RSS" in entry.figures:
            _require_within_total(entry, tss)
        for share in ("R2", "R2adj", "F"):
            if entry.k == 1 and share in entry.figures and entry.figures[share].value:
                raise QuizgenError(
                    f"{_its(entry, share)}, but its one coefficient is the intercept, which explains nothing. "
                    "If the column leaves the intercept out, head it 'predictors'."
                )
    if measure := common_measure([entry.figures for entry in entries]):
        misfits = [misfit(entry.figures, measure) for entry in entries]
        for smaller, least in zip(entries, misfits, strict=True):
            for larger, own in zip(entries, misfits, strict=True):
                if larger.contains(smaller) and own.exceeds(least):
                    raise _worse_than(larger, smaller, measure)


def _worse_than(larger: Entry, smaller: Entry, measure: str) -> QuizgenError:
    own, other = (entry.figures[measure].value for entry in (larger, smaller))
    side = "above" if own > other else "below"
    why = (
        "it contains. Predictors never worsen the fit"
        if larger.members != smaller.members
        else "has the same predictors"
    )
    return QuizgenError(f"{_its(larger, measure)}, {side} the {in_full(other)} of {quoted(smaller.name)}, which {why}.")


def _require_within_total(entry: Entry, tss: Figure) -> None:
    total, rss = f"the TSS of {in_full(tss.value)}", entry.figures["RSS"]
    if rss.exceeds(tss):
        raise QuizgenError(f"{_its(entry, 'RSS')}, above {total}. With an intercept, RSS is at most TSS.")
    if entry.k == 1 and tss.exceeds(rss):
        raise QuizgenError(
            f"{_its(entry, 'RSS')}, but its one coefficient is the intercept, so its RSS must be {total}. "
            "If the column leaves the intercept out, head it 'predictors'."
        )


def _its(entry: Entry, measure: str) -> str:
    return f"{entry.where}: its {WORDS[measure]} is {in_full(entry.figures[measure].value)}"
