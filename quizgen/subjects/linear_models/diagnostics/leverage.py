"""Questions on leverage alone."""

from fractions import Fraction

from quizgen.authoring import Asked, Compare, Draft, Draw, Formula, Quantity, listed, require, sift, solve, table, where
from quizgen.subjects.averages import draw_deviations
from quizgen.subjects.linear_models.diagnostics import mistakes
from quizgen.subjects.linear_models.givens import as_givens
from quizgen.subjects.linear_models.least_squares import mistakes as regression_mistakes
from quizgen.subjects.linear_models.least_squares.formulas import LEVERAGE, SXX
from quizgen.subjects.linear_models.least_squares.line_scenarios import LINE_SCENARIOS
from quizgen.subjects.linear_models.least_squares.wording import describe_model_size
from quizgen.subjects.model_selection.mistakes import INTERCEPT_COUNTED_TWICE, INTERCEPT_NOT_COUNTED, OTHER_CONVENTION
from quizgen.subjects.scenarios import draw_scenario

CUTOFF = Formula("cutoff", "c*k/n")
MISSING = Formula("h", "k - sum(h_i)")

_SXX = Quantity("sxx", "Find the mean first, and measure every value from it.", positive=True)
_H = Quantity(
    "leverage",
    "Leverage depends only on how far this ‹x› is from the others. The responses play no part.",
    positive=True,
    maximum=1,
)
_MISSING = _H._replace(hint="The leverages of a fit always have the same total, whatever the data.")
_CUTOFF = Quantity(
    "cutoff", "The leverages have a fixed total, so their average needs none of their values.", positive=True, maximum=1
)
_FLAGGED = Quantity("flagged", "Only a leverage above the cut-off counts, and there may be several.")


def _write_from_values(draft: Draft, draw: Draw) -> Asked:
    scenario, n, xbar = draw.pick(LINE_SCENARIOS), draw.pick((5, 5, 8, 10)), draw.integer(10, 20)
    distances = sift(
        lambda: sorted(draw_deviations(draw, n, 5)),
        lambda found: sum(d * d for d in found) in (20, 40, 50, 100, 200) and found[0] > -9,
    )
    distance = draw.pick([d for d in distances if abs(d) > 1])
    require(distances.count(distance) == 1 and len(set(distances)) > 3)
    values, x = [xbar + d for d in distances], xbar + distance
    draft.givens = as_givens("values", x=values, at=x)
    draft.tell(scenario.opening(draw, n), f"The values of ‹x› are {listed([str(value) for value in values])}.")
    draft.show_formulas(LEVERAGE)
    sxx = draft.ask_number(
        _SXX,
        "Calculate ‹Sxx›, the sum of squares of ‹x› about its mean.",
        solve(SXX, x=values, xbar=xbar),
        [
            regression_mistakes.SUMS_UNCENTRED.changes(xbar=0),
            regression_mistakes.VARIANCE_FOR_SUM_OF_SQUARES.uses(Formula("Sxx", f"{SXX.text}/(n - 1)"), n=n),
            regression_mistakes.DISTANCE_UNSQUARED.uses(SXX.altered("(x - xbar)**2", "abs(x - xbar)")),
        ],
    )
    h = draft.ask_number(
        _H,
        f"Calculate the leverage of the observation with ‹x = {x}›.",
        solve(LEVERAGE, n=n, x=x, xbar=xbar, Sxx=sxx),
        [
            regression_mistakes.ONE_OVER_N_OMITTED.uses(LEVERAGE.altered("1/n + ", "")),
            regression_mistakes.DISTANCE_UNSQUARED.uses(LEVERAGE.altered("(x - xbar)**2", "abs(x - xbar)")),
            mistakes.LEVERAGE_DIVISOR.changes(n=n - 1),
            mistakes.LEVERAGE_DIVISOR.changes(n=n - 2),
            mistakes.AVERAGE_FOR_LEVERAGE.gives(Fraction(2, n)).optional(),
            regression_mistakes.DISTANCE_OMITTED.changes(x=xbar),
            mistakes.LEVERAGE_COMPLEMENT.uses(Formula("h", f"1 - ({LEVERAGE.text})")).optional(),
        ],
    )
    draft.explain(f"The mean is ‹xbar = {xbar}›.", sxx, lead="The spread.")
    draft.explain(f"Every point has ‹1/n›, and then its own share of ‹Sxx›: {LEVERAGE}.", h, lead="The leverage.")
    draft.warn_of(h, regression_mistakes.ONE_OVER_N_OMITTED)
    return h


def _write_flags(draft: Draft, draw: Draw) -> Asked:
    k, multiple, n = (
        draw.integer(3, 9),
        draw.pick((3, 3, 2)),
        draw.pick((20, 24, 25, 30, 36, 40, 45, 48, 50, 60, 75, 80)),
    )
    limit, high = Fraction(multiple * k, n), draw.outcome.integer(1, 3)
    require(0.15 <= limit <= 0.6 and (1000 * limit).denominator == 1)
    # One leverage lies just below the cut-off, where a student who forgets the intercept would flag it.
    edge, step = float(limit), multiple / n
    sizes = [draw.decimal(edge + 0.01, 1.3 * edge, 0.01) for _ in range(high)]
    sizes += [draw.decimal(edge - step + 0.001, edge - 0.01, 0.01)]
    sizes += [draw.decimal(1 / n + 0.01, edge - 0.02, 0.01) for _ in range(4 - high)]
    require(sum(sizes) + Fraction(n - 5, n) < k - 0.5)
    cases = dict(zip(map(str, sorted(draw.sample(range(1, n + 1), 5))), draw.shuffled(sizes), strict=True))
    draft.givens = as_givens(
        "flags", n=n, k=k, multiple=multiple, cases=[int(case) for case in cases], h=list(cases.values())
    )
    times = {2: "twice", 3: "three times"}
    draft.tell(
        f"{draw_scenario(draw).opening(n)} {describe_model_size(k)} An observation is flagged if its leverage is "
        f"more than {times[multiple]} the average leverage."
    )
    draft.show_formulas(CUTOFF)
    cutoff = draft.ask_number(
        _CUTOFF,
        "Calculate the leverage above which an observation is flagged.",
        solve(CUTOFF, c=multiple, k=k, n=n),
        [
            INTERCEPT_NOT_COUNTED.changes(k=k - 1),
            mistakes.LEVERAGE_DIVISOR.changes(n=n - k),
            mistakes.AVERAGE_FOR_LEVERAGE.changes(c=1),
            INTERCEPT_COUNTED_TWICE.changes(k=k + 1),
            mistakes.LEVERAGES_SUM_TO_ONE.changes(k=1),
            OTHER_CONVENTION.changes(
                f"That is {times[5 - multiple]} the average. Use the multiple that the question gives.", c=5 - multiple
            ).optional(),
        ],
    )
    draft.explain(
        f"The leverages sum to the number of coefficients, ‹k = {k}›, so their average is ‹k/n›.",
        cutoff,
        lead="The cut-off.",
    )
    draft.warn_of(cutoff, INTERCEPT_NOT_COUNTED)
    if draw.style == "open":
        _ask_flagged(draft, cases, cutoff, without_intercept=Fraction(multiple * (k - 1), n))
    return cutoff


def _ask_flagged(draft: Draft, cases: dict[str, Fraction], cutoff: Asked, *, without_intercept: Fraction) -> None:
    draft.tell(
        "These are five of the leverages.",
        table({"Observation": list(cases), "Leverage": list(cases.values())}, across=True),
    )
    flagged = draft.ask_choice(
        _FLAGGED,
        "Which of these observations are flagged? Give their numbers.",
        where({case: Compare(h, ">", cutoff) for case, h in cases.items()}),
        [INTERCEPT_NOT_COUNTED.picks([case for case, h in cases.items() if h > without_intercept])],
        several=True,
        aliases={f"{word} {case}": case for case in cases for word in ("observation", "observations")},
    )
    draft.explain(
        f"The leverage is above {cutoff} for {'observations' if flagged.key[1:] else 'observation'} "
        f"{listed(flagged.key)}. A flag says that the predictors’ values are unusual, and nothing about the "
        "response.",
        lead="The flags.",
    )


def ask_missing_leverage(draft: Draft, others: list[Fraction], case: int) -> Asked:
    """The regression must be a simple one, whose leverages sum to 2."""
    draft.show_formulas(MISSING)
    h = draft.ask_number(
        _MISSING,
        f"Calculate the leverage of observation {case}.",
        solve(MISSING, k=2, h_i=others),
        [
            mistakes.AVERAGE_FOR_LEVERAGE.gives(Fraction(2, len(others) + 1)),
            mistakes.LEVERAGE_COMPLEMENT.uses(Formula("h", "sum(h_i) - 1")),
            mistakes.LEVERAGES_SUM_TO_ONE.changes(k=1).optional(),
        ],
    )
    draft.explain(
        "The leverages sum to the number of coefficients, which is 2: the intercept and the slope.",
        h,
        lead="The leverage.",
    )
    return h


FORMS = (_write_from_values, _write_flags)
