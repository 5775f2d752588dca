"""A question on a whole table of coefficients: which predictors are significant."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from quizgen.authoring import (
    Asked,
    Chosen,
    Compare,
    Draft,
    Draw,
    Formula,
    Line,
    Quantity,
    Result,
    WrongPick,
    distributions,
    fixed,
    listed,
    solve,
    table,
    where,
)
from quizgen.subjects import critical_values
from quizgen.subjects.linear_models.givens import as_givens
from quizgen.subjects.linear_models.least_squares import mistakes
from quizgen.subjects.linear_models.least_squares.formulas import ABSOLUTE_VALUE
from quizgen.subjects.linear_models.least_squares.t_table import ask_t_value, t_value
from quizgen.subjects.scenarios import draw_scenario

T_RATIO = Formula("t", "b/se")

_T = Quantity("t", "Count how many of its own standard errors each estimate is from zero.")
_PICKED = Quantity(
    "predictors",
    "The size of an estimate says nothing alone. It counts only against its own standard error.",
    "A coefficient is significant if its p-value is below the level, which is when ‹abs(t)› is above the critical "
    "value.",
)
_LOGISTIC_SCENARIOS = (
    ("whether a policy lapses", "policies", ("age", "premium", "duration", "income", "bonus")),
    ("whether a claim is fraudulent", "claims", ("amount", "delay", "tenure", "witnesses", "age")),
    ("whether a loan defaults", "loans", ("balance", "income", "term", "rate", "savings")),
)
_PREDICTOR_COUNT = 4


class _Row(NamedTuple):
    name: str
    t: Fraction
    se: Fraction

    @property
    def estimate(self) -> Fraction:
        return self.t * self.se


def write(draft: Draft, draw: Draw) -> Chosen:
    names: Sequence[str]
    is_logistic, shows_p = draw.shape.pick(((False, False), (False, False), (False, True), (True, True)))
    to_drop, level, k = draw.shape.chance(0.4), draw.pick((5, 5, 10)), _PREDICTOR_COUNT + 1
    if is_logistic:
        (response, units, names), n = draw.pick(_LOGISTIC_SCENARIOS), 50 * draw.integer(8, 40)
        opening = f"A logistic regression models {response}, using {n} {units}."
        critical, one_tailed = (critical_values.value_in(critical_values.NORMAL, tail) for tail in (level / 2, level))
    else:
        scenario, n = draw_scenario(draw), draw.integer(14, 30)
        opening, names = scenario.opening(n), scenario.predictors
        critical, one_tailed = t_value(n - k, level), t_value(n - k, level, 1)
    rows = _draw_rows(draw, draw.sample(names, _PREDICTOR_COUNT), critical, one_tailed, is_logistic)
    all_rows = [
        _Row("Intercept", draw.decimal(1, 6) * (-1 if is_logistic else 1), 5 * max(row.se for row in rows)),
        *rows,
    ]
    names, estimates, errors = zip(*((row.name, row.estimate, row.se) for row in all_rows), strict=True)
    draft.givens = as_givens(
        "table", n=n, level=level, logistic=is_logistic, drop=to_drop, names=names, b=estimates, se=errors
    )
    columns = {"Term": names, "Estimate": estimates, "Standard error": errors}
    if shows_p:
        columns["p-value"] = tuple(_format_p_value(p_value(row.t, None if is_logistic else n - k)) for row in all_rows)
    draft.tell(
        opening, table(columns), f"Each coefficient is tested against zero, in a two-sided test at the {level}% level."
    )
    draft.show_formulas(T_RATIO)

    ratios = _ask_ratios(draft, rows)
    sizes: Mapping[str, Result | Fraction] = {name: solve(ABSOLUTE_VALUE, value=t) for name, t in ratios.items()}
    cutoff: Result | Fraction = critical
    if shows_p:
        sizes, test = {row.name: abs(row.t) for row in rows}, f"its p-value is below {level / 100:g}"
    else:
        cutoff = ask_t_value(draft, draw, n, k, level)
        test = f"‹abs(t)› is above {cutoff}"

    def answer_if(significant: Sequence[bool]) -> list[str]:
        return [row.name for row, is_so in zip(rows, significant, strict=True) if is_so != to_drop]

    picks = [
        mistakes.WRONG_TAILS.picks(answer_if([abs(row.t) > one_tailed for row in rows])),
        mistakes.NEGATIVE_T_PASSED_OVER.picks(answer_if([row.t > critical for row in rows])),
        mistakes.SIGNIFICANCE_REVERSED.picks(answer_if([abs(row.t) < critical for row in rows])),
    ]
    picked = _ask_predictors(draft, draw, sizes, cutoff, picks, to_drop)
    passing = [row.name for row in rows if abs(row.t) > critical]
    failing = [row.name for row in rows if row.name not in passing]
    draft.explain(
        f"A coefficient is significant if {test}. That holds for {listed(passing)}, and not for "
        f"{listed(failing, 'or')}. Each test assumes that the other predictors stay, so in practice drop one at a time "
        "and refit.",
        lead="The tests.",
        about=picked,
    )
    draft.warn_of(picked, mistakes.WRONG_TAILS, mistakes.NEGATIVE_T_PASSED_OVER)
    return picked


def _draw_rows(
    draw: Draw, names: Sequence[str], critical: Fraction, one_tailed: Fraction, is_logistic: bool
) -> list[_Row]:
    """The first row that fails would pass a one-sided test, and the first that passes is negative."""
    passing = draw.outcome.integer(1, _PREDICTOR_COUNT - 1)
    edge = float(critical)
    ratios = [-draw.decimal(edge + 0.1, 4), draw.pick((-1, 1)) * draw.decimal(float(one_tailed) + 0.05, edge - 0.05)]
    sizes = [draw.decimal(edge + 0.1, 6) for _ in range(passing - 1)]
    sizes += [draw.decimal(0.3, 1.2) for _ in range(_PREDICTOR_COUNT - passing - 1)]
    ratios += [draw.pick((-1, 1, 1)) * size for size in sizes]
    errors = [draw.decimal(0.02, 0.3, 0.01) if is_logistic else draw.decimal(0.2, 4.5) for _ in names]
    return [_Row(*row) for row in zip(names, draw.shuffled(ratios), errors, strict=True)]


def p_value(t: Fraction, df: int | None) -> float:
    """Two-sided. With no degrees of freedom, as in a logistic regression, it is from the normal distribution."""
    size = abs(float(t))
    return 2 * (distributions.normal_tail(size) if df is None else distributions.t_tail(size, df))


def _format_p_value(p: float) -> str:
    return "< 0.001" if p < 0.001 else fixed(p, 3)


def _ask_ratios(draft: Draft, rows: Sequence[_Row]) -> dict[str, Asked]:
    ratios = {row.name: _ask_ratio(draft, row) for row in rows}
    draft.grid(
        "Calculate each predictor’s test statistic.",
        ["Predictor", "Statistic"],
        [(name, [t]) for name, t in ratios.items()],
    )
    draft.explain(
        "Divide each estimate by its standard error.",
        *(Line(t, name) for name, t in ratios.items()),
        lead="The statistics.",
    )
    return ratios


def _ask_ratio(draft: Draft, row: _Row) -> Asked:
    slips = [
        mistakes.ERROR_SQUARED.uses(T_RATIO.altered("se", "se**2")),
        mistakes.ERROR_ROOTED.uses(T_RATIO.altered("se", "sqrt(se)")),
    ]
    result = solve(T_RATIO, b=row.estimate, se=row.se)
    return draft.ask_number(
        _T, f"Calculate the test statistic for {row.name}.", result, [slip.optional() for slip in slips], model=row.name
    )


def _ask_predictors(
    draft: Draft,
    draw: Draw,
    sizes: Mapping[str, Result | Fraction],
    cutoff: Result | Fraction,
    picks: Sequence[WrongPick],
    to_drop: bool,
) -> Chosen:
    """An open question takes any set. Multiple choice needs each set to be one choice."""
    which = (
        "predictors are candidates for removal, because they are not significant"
        if to_drop
        else "predictors are significant"
    )

    def test(name: str, is_named: bool) -> Compare:
        return Compare(sizes[name], ">" if is_named != to_drop else "≤", cutoff)

    if draw.style == "open":
        return draft.ask_choice(
            _PICKED,
            f"Which {which}? Name them all.",
            where({name: test(name, True) for name in sizes}),
            picks,
            several=True,
        )
    groups = {
        f"{listed(group)} only": group for size in range(1, _PREDICTOR_COUNT) for group in combinations(sizes, size)
    }
    traps = {text: pick for pick in picks for text, group in groups.items() if list(group) == pick.picked}
    return draft.ask_choice(
        _PICKED.of("listed"),
        f"Determine which {which}.",
        where({text: [test(name, name in group) for name in sizes] for text, group in groups.items()}),
        [(traps[text].mistake if text in traps else mistakes.ROW_MISJUDGED).picks(text) for text in groups],
    )
