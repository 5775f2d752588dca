"""Refuses a table that no fit could have produced, allowing for the rounding of its figures."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from quizgen.errors import QuizgenError
from quizgen.maths.exact import solve
from quizgen.maths.rounding import in_full
from quizgen.solver.entries import Entry
from quizgen.solver.figures import Figure
from quizgen.solver.measures import MEASURE_NAMES, SCALES, SHARES, TO_PLAIN_MEASURES, common_measure, misfit
from quizgen.tabular.cells import quoted

_HEAD_IT_PREDICTORS = "If the column leaves the intercept out, head it 'predictors'."


def require_possible(entries: Sequence[Entry], n: int | None, tss: Figure | None) -> None:
    figures = [_implied_figures(entry, n) | dict(entry.figures) for entry in entries]
    for entry, known in zip(entries, figures, strict=True):
        if tss is not None and "RSS" in known:
            _require_within_total(entry, known["RSS"], tss)
            _require_agreeing_r2(entry, known, tss)
        _require_possible_share(entry, known)
    if measure := common_measure(figures):
        misfits = [misfit(known, measure) for known in figures]
        for smaller, least in zip(entries, misfits, strict=True):
            for larger, own in zip(entries, misfits, strict=True):
                if larger.contains(smaller) and own.exceeds(least):
                    raise _worse_than(larger, smaller, measure)


def _implied_figures(entry: Entry, n: int | None) -> dict[str, Figure]:
    """A measure that allows for size may worsen as predictors are added. The plain one behind it may not."""
    implied, counts = {}, entry.counts(n)
    for measure, (value, slack) in entry.figures.items():
        formula = TO_PLAIN_MEASURES.get(measure)
        if formula and {*counts, measure} >= set(formula.inputs):
            low, high = (solve(formula, **counts, **{measure: value + step}).fraction for step in (-slack, slack))
            implied[formula.symbol] = Figure((low + high) / 2, (high - low) / 2)
        elif measure == "AIC":
            # This is off by a constant, which is the same for every model.
            implied["minus_2loglik"] = Figure(value - 2 * entry.size, slack)
    return implied


def _require_within_total(entry: Entry, rss: Figure, tss: Figure) -> None:
    total, opening = f"the TSS of {in_full(tss.value)}", _about_figure(entry, *SCALES)
    if rss.exceeds(tss):
        above = "above" if "RSS" in entry.figures else "which puts its RSS above"
        raise QuizgenError(f"{opening}, {above} {total}. With an intercept, RSS is at most TSS.")
    if entry.k == 1 and tss.exceeds(rss):
        raise QuizgenError(
            f"{opening}, but its one coefficient is the intercept, so its RSS must be {total}. {_HEAD_IT_PREDICTORS}"
        )


def _require_agreeing_r2(entry: Entry, known: Mapping[str, Figure], tss: Figure) -> None:
    if "R2" not in known or "F" in entry.figures:  # An F may test some other hypothesis than the overall one.
        return
    # Some books cut a figure short instead of rounding it, so R² may be off by a whole unit of its last place.
    rss, unexplained = known["RSS"], Figure(1 - known["R2"].value, 2 * known["R2"].slack)
    share = Figure(Fraction(rss.value) / tss.value, (rss.slack + tss.slack) / tss.value)
    if share.differs_from(unexplained):
        raise QuizgenError(
            f"{_about_figure(entry, *SHARES)}, but the TSS of {in_full(tss.value)} gives it an R² of "
            f"{float(1 - share.value):.4g}. Correct the TSS, or leave it out."
        )


def _require_possible_share(entry: Entry, known: Mapping[str, Figure]) -> None:
    if entry.k == 1 and any(entry.figures[share].value for share in SHARES if share in entry.figures):
        raise QuizgenError(
            f"{_about_figure(entry, *SHARES)}, but its one coefficient is the intercept, which explains nothing. "
            f"{_HEAD_IT_PREDICTORS}"
        )
    if "R2" in known and known["R2"].value < -known["R2"].slack:
        raise QuizgenError(f"{_about_figure(entry, *SHARES)}, which puts its R² below 0. Check its size, and n.")


def _worse_than(larger: Entry, smaller: Entry, measure: str) -> QuizgenError:
    if measure in larger.figures and measure in smaller.figures:
        own, other = (entry.figures[measure].value for entry in (larger, smaller))
        fit = f"{_about_figure(larger, measure)}, {'above' if own > other else 'below'} the {in_full(other)} of"
    else:
        fit = f"{_about_figure(larger, *larger.figures)}, so it fits worse than"
    if larger.members == smaller.members:
        return QuizgenError(f"{fit} {quoted(smaller.name)}, which has the same predictors.")
    return QuizgenError(f"{fit} {quoted(smaller.name)}, which it contains. Predictors never worsen the fit.")


def _about_figure(entry: Entry, *measures: str) -> str:
    """Opens a message with the first of these measures that the table gives for the model."""
    measure = next(measure for measure in measures if measure in entry.figures)
    return f"{entry.where}: its {MEASURE_NAMES[measure]} is {in_full(entry.figures[measure].value)}"
