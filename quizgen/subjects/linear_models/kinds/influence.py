"""Leverage, standardized and studentized residuals, and Cook's distance.

- Easy: Find a leverage, or flag the high ones.
- Medium: Find a standardized or a studentized residual.
- Hard: Find Cook's distance, or the most influential of three observations.
"""

from fractions import Fraction

from quizgen.authoring import (
    Asked,
    Draft,
    Draw,
    Exact,
    Formula,
    Lesson,
    Line,
    MultipleChoice,
    PairOptions,
    Quantity,
    Result,
    in_full,
    kind,
    largest,
    require,
    sift,
    solve,
    table,
)
from quizgen.subjects.linear_models.diagnostics import leverage, mistakes
from quizgen.subjects.linear_models.diagnostics.scaled_residuals import (
    STANDARDIZED,
    STANDARDIZED_DEFINITION,
    STUDENTIZED,
    Case,
    ask_standardized,
    draw_case,
    draw_n_k_and_s,
    write_standardized,
    write_studentized,
)
from quizgen.subjects.linear_models.givens import as_givens
from quizgen.subjects.linear_models.least_squares import mistakes as regression_mistakes
from quizgen.subjects.linear_models.least_squares.clean_fits import draw_sample
from quizgen.subjects.linear_models.least_squares.formulas import LEVERAGE, REGRESSION_SYMBOLS
from quizgen.subjects.linear_models.least_squares.line_scenarios import LINE_SCENARIOS
from quizgen.subjects.linear_models.least_squares.residual_error import RESIDUAL_ERROR, S_MISTAKES, ask_s
from quizgen.subjects.linear_models.least_squares.wording import describe_model_size, numbered_facts
from quizgen.subjects.model_selection.mistakes import (
    INTERCEPT_COUNTED_TWICE,
    INTERCEPT_NOT_COUNTED,
    OTHER_CONVENTION,
    SIGN_REVERSED,
    WRONG_CUTOFF,
)
from quizgen.subjects.scenarios import draw_scenario

COOK = Formula("D", "r**2*h/(k*(1 - h))")
SQUARED_RESIDUALS = Formula("RSS", "sum(e**2)")

_COOK = Quantity("cook", "Influence needs both a large standardized residual and a high leverage.", positive=True)
_MOST = Quantity("most", "Neither the residual nor the leverage settles it alone.")


@kind(
    "influence",
    title="Leverage, outliers and influence",
    summary="Leverage, standardized and studentized residuals, and Cook's distance",
    topic="linear-models",
    minutes=4,
    formulas=[LEVERAGE, leverage.CUTOFF, STANDARDIZED, STUDENTIZED, COOK],
    symbols=REGRESSION_SYMBOLS
    | {
        "e": "the residual",
        "h": "the leverage",
        "c": "the multiple of the average leverage that is flagged",
        "h_i": "the leverage of one of the other observations",
        "r": "the standardized residual",
        "s_out": "the residual standard error of the fit without the observation",
        "RSS_out": "that fit’s residual sum of squares",
    },
    mistakes=[
        mistakes.LEVERAGE_IGNORED,
        mistakes.LEVERAGE_NOT_ROOTED,
        mistakes.RESIDUAL_UNSQUARED,
        *S_MISTAKES,
        regression_mistakes.ONE_OVER_N_OMITTED,
        mistakes.POINT_NOT_LEFT_OUT,
        mistakes.LEVERAGE_COMPLEMENT,
        mistakes.LEVERAGE_ADDED,
        mistakes.DELETED_DF,
        mistakes.RAW_RESIDUAL,
        mistakes.COEFFICIENTS_LEFT_OUT,
        mistakes.LEVERAGE_FACTOR_INCOMPLETE,
        mistakes.RESIDUAL_OR_LEVERAGE_ALONE,
        mistakes.NEGATIVE_RESIDUAL_PASSED_OVER,
        mistakes.AVERAGE_FOR_LEVERAGE,
        mistakes.LEVERAGE_DIVISOR,
        mistakes.LEVERAGES_SUM_TO_ONE,
        regression_mistakes.SUMS_UNCENTRED,
        regression_mistakes.VARIANCE_FOR_SUM_OF_SQUARES,
        regression_mistakes.DISTANCE_UNSQUARED,
        regression_mistakes.DISTANCE_OMITTED,
        SIGN_REVERSED,
        WRONG_CUTOFF,
        OTHER_CONVENTION,
    ],
    lesson=Lesson(
        "An observation can be unusual in its predictors, which leverage measures, or in its response, which a scaled "
        "residual measures. It changes the fit most when it is both, and Cook’s distance measures that. These are "
        "Frees’s names. ISLR says “studentized” for what is here called standardized.",
        "The leverage ‹h› is the weight of a response in its own fitted value, and the leverages sum to ‹k›. Because "
        "the fit leans towards the point, its residual has variance ‹sigma2*(1 - h)›, which gives the standardized "
        "residual its denominator. A studentized residual estimates ‹sigma› without the point, so that an outlier "
        "cannot inflate its own yardstick. Cook’s distance adds up the squared changes in all the fitted values when "
        "the point is removed, in units of ‹k*s2›.",
        "Frees 5.3 and 5.4; ISLR 3.3.3",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    forms = draw.by_level(
        leverage.FORMS,
        (write_standardized, write_studentized),
        (_write_cook, _write_cook_from_table, _write_most_influential),
    )
    return draw.shape.pick(forms)(draft, draw)


def _write_cook(draft: Draft, draw: Draw) -> Asked:
    n, k, s = draw_n_k_and_s(draw)
    case = sift(
        lambda: draw_case(draw, s, 1.2, 3.2),
        lambda case: (1000 * case.influence / k).denominator == 1 and 0.2 < case.influence / k < 3,
    )
    draft.givens = as_givens("cook", n=n, k=k, rss=s**2 * (n - k), e=case.e, h=case.h)
    draft.tell(
        draw_scenario(draw).opening(n),
        *numbered_facts(
            describe_model_size(k),
            f"The residual sum of squares is {s**2 * (n - k)}.",
            f"One observation has a residual of ‹{in_full(case.e)}› and a leverage of {in_full(case.h)}.",
        ),
    )
    _define_standardized_if_asked(draft, draw)
    draft.show_formulas(RESIDUAL_ERROR)
    r = ask_standardized(draft, case.e, ask_s(draft, s**2 * (n - k), n, k), case.h)
    return _explain_cook(draft, _ask_cook(draft, "the observation", r, case.e, case.h, k))


def _write_cook_from_table(draft: Draft, draw: Draw) -> Asked:
    scenario = draw.pick(LINE_SCENARIOS)
    sample = sift(lambda: draw_sample(draw, scenario.direction, 5), lambda sample: sample.sxx in (20, 40, 50, 80, 100))
    leverages = [Fraction(1, 5) + Fraction((x - sample.line.xbar) ** 2, sample.sxx) for x in sample.x]
    place = draw.pick((0, 4))
    e, others = sample.residuals[place], leverages[:place] + leverages[place + 1 :]
    require(abs(e) > 1)
    draft.givens = as_givens("table", x=sample.x, e=sample.residuals, case=place + 1)
    shown = ["?" if index == place else in_full(h) for index, h in enumerate(leverages)]
    draft.tell(
        scenario.opening(draw, 5),
        table({"Observation": range(1, 6), "Residual": sample.residuals, "Leverage": shown}, across=True),
    )
    _define_standardized_if_asked(draft, draw)
    h = leverage.ask_missing_leverage(draft, others, place + 1)
    rss = solve(SQUARED_RESIDUALS, e=sample.residuals)
    draft.explain("Square the residuals, and add them.", rss, lead="The RSS.")
    draft.show_formulas(RESIDUAL_ERROR)
    r = ask_standardized(draft, e, ask_s(draft, rss, 5, 2), h, whose=f"observation {place + 1}")
    return _explain_cook(draft, _ask_cook(draft, f"observation {place + 1}", r, e, h, 2))


def _write_most_influential(draft: Draft, draw: Draw) -> MultipleChoice:
    k = draw.integer(4, 6)
    n, roots = k + draw.integer(22, 34), sorted(draw.sample(range(5, 10), 3))
    winner = draw.outcome.integer(0, 2)

    def draw_cases() -> list[Case]:
        """The higher the leverage, the smaller the residual."""
        sizes = sorted(draw.sample(range(5, 31), 3))
        return [
            Case(Fraction(root, 10), draw.pick((-1, 1)) * Fraction(size, 10), 1)
            for root, size in zip(roots, sizes, strict=True)
        ]

    def is_clear(cases: list[Case]) -> bool:
        return all(cases[winner].influence > 1.15 * case.influence for case in cases if case is not cases[winner])

    names = [f"observation {number}" for number in sorted(draw.sample(range(1, n + 1), 3))]
    cases = dict(zip(names, draw.shuffled(sift(draw_cases, is_clear)), strict=True))
    residuals, leverages = [case.r for case in cases.values()], [case.h for case in cases.values()]
    draft.givens = as_givens("compare", n=n, k=k, names=names, r=residuals, h=leverages)
    numbers = [name.split()[1] for name in names]
    draft.tell(
        f"{draw_scenario(draw).opening(n)} {describe_model_size(k)} Three observations are singled out.",
        table({"Observation": numbers, "Standardized residual": residuals, "Leverage": leverages}),
    )
    distances = {name: _ask_cook(draft, name, case.r, None, case.h, k, model=name) for name, case in cases.items()}
    draft.explain(
        f"With the intercept, ‹k = {k}›. Use {COOK}.",
        *(Line(distance, name.capitalize()) for name, distance in distances.items()),
        lead="Cook’s distances.",
    )
    most = draft.ask_choice(
        _MOST,
        "Which of the three is the most influential?",
        largest(distances),
        [
            mistakes.RESIDUAL_OR_LEVERAGE_ALONE.picks(largest({name: abs(case.r) for name, case in cases.items()})),
            mistakes.RESIDUAL_OR_LEVERAGE_ALONE.picks(largest({name: case.h for name, case in cases.items()})),
        ],
        aliases=dict(zip(numbers, names, strict=True)),
    )
    draft.explain(
        f"Removing {most} would move the fitted values most, as it has the largest distance.",
        lead="The choice.",
        about=most,
    )
    draft.warn_of(most, mistakes.RESIDUAL_OR_LEVERAGE_ALONE)
    return PairOptions("Determine the most influential of the three, and its Cook’s distance.", most, distances)


def _define_standardized_if_asked(draft: Draft, draw: Draw) -> None:
    if draw.style == "open":
        draft.tell(STANDARDIZED_DEFINITION)


def _ask_cook(
    draft: Draft,
    whose: str,
    r: Fraction | Result,
    e: Exact | None,
    h: Fraction | Result,
    k: int,
    model: str | None = None,
) -> Asked:
    draft.show_formulas(COOK)
    slips = [
        INTERCEPT_NOT_COUNTED.changes(k=k - 1),
        mistakes.RESIDUAL_UNSQUARED.uses(COOK.altered("r**2", "abs(r)")),
        mistakes.LEVERAGE_FACTOR_INCOMPLETE.uses(COOK.altered("*(1 - h)", "")),
        mistakes.COEFFICIENTS_LEFT_OUT.changes(k=1),
        mistakes.LEVERAGE_COMPLEMENT.uses(Formula("D", "r**2*(1 - h)/(k*h)")).optional(),
        INTERCEPT_COUNTED_TWICE.changes(k=k + 1),
        *([mistakes.RAW_RESIDUAL.uses(COOK.altered("r**2", "e**2"), e=e).optional()] if e else []),
    ]
    return draft.ask_number(
        _COOK, f"Calculate Cook’s distance for {whose}.", solve(COOK, r=r, h=h, k=k), slips, model=model
    )


def _explain_cook(draft: Draft, distance: Asked) -> Asked:
    draft.explain(f"Combine the residual with the leverage: {COOK}.", distance, lead="Cook’s distance.")
    draft.warn_of(distance, INTERCEPT_NOT_COUNTED)
    return distance
