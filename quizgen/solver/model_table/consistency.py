"""Refuses a table that no fit could have produced, allowing for the rounding of its figures."""

from collections.abc import Sequence

from quizgen.errors import QuizgenError
from quizgen.maths.rounding import in_full
from quizgen.solver.entries import Entry
from quizgen.solver.figures import Figure
from quizgen.solver.measures import MEASURE_NAMES, common_measure, misfit
from quizgen.tabular.cells import quoted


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
    return f"{entry.where}: its {MEASURE_NAMES[measure]} is {in_full(entry.figures[measure].value)}"
