"""Questions on standardized and studentized residuals."""

from fractions import Fraction
from typing import NamedTuple

from quizgen.authoring import Asked, Draft, Draw, Exact, Formula, Quantity, Slip, comparison, in_full, solve
from quizgen.subjects.linear_models.diagnostics import mistakes
from quizgen.subjects.linear_models.givens import as_givens
from quizgen.subjects.linear_models.least_squares import mistakes as regression_mistakes
from quizgen.subjects.linear_models.least_squares.formulas import ABSOLUTE_VALUE
from quizgen.subjects.linear_models.least_squares.residual_error import RESIDUAL_ERROR, ask_s
from quizgen.subjects.linear_models.least_squares.wording import describe_model_size, numbered_facts
from quizgen.subjects.model_selection.mistakes import SIGN_REVERSED, VARIANCE_DIVISOR, WRONG_CUTOFF
from quizgen.subjects.scenarios import draw_scenario

STANDARDIZED = Formula("r", "e/(s*sqrt(1 - h))")
DELETED_ERROR = Formula("s_out", "sqrt(RSS_out/(n - 1 - k))")
STUDENTIZED = Formula("t", "e/(s_out*sqrt(1 - h))")

_STANDARDIZED = Quantity(
    "standardized", "A point pulls the fit towards itself, so its residual varies less than an error does."
)
_DELETED = Quantity("s-out", "Count the observations that are left, and then the coefficients.", positive=True)
_STUDENTIZED = Quantity(
    "studentized", "An outlier inflates ‹s›, and so hides itself. Use the estimate that it cannot affect."
)
_OUTLIER = Quantity("outlier", "It is the size of the standardized residual that counts, whatever its sign.")
STANDARDIZED_DEFINITION = "A standardized residual is a residual divided by its own estimated standard error."


class Case(NamedTuple):
    """One observation."""

    root: Fraction
    """The root of 1 − h, which has one decimal."""
    r: Fraction
    """The standardized residual."""
    s: int

    @property
    def h(self) -> Fraction:
        return 1 - self.root**2

    @property
    def e(self) -> Fraction:
        return self.r * self.s * self.root

    @property
    def influence(self) -> Fraction:
        """Cook's distance times k."""
        return self.r**2 * self.h / (1 - self.h)


def draw_case(draw: Draw, s: int, low: float, high: float) -> Case:
    return Case(draw.pick((5, 6, 7, 8, 8, 9, 9)) * Fraction(1, 10), draw.pick((-1, 1)) * draw.decimal(low, high), s)


def draw_n_k_and_s(draw: Draw) -> tuple[int, int, int]:
    """There are enough degrees of freedom for any standardized residual that is drawn."""
    k = draw.integer(3, 6)
    return k + draw.integer(14, 26), k, draw.integer(2, 9)


def write_standardized(draft: Draft, draw: Draw) -> Asked:
    n, k, s = draw_n_k_and_s(draw)
    case = draw_case(draw, s, *draw.outcome.pick(((2.1, 3.1), (1.1, 1.9))))
    y, rss = draw.integer(8 * s, 20 * s), s**2 * (n - k)
    draft.givens = as_givens("standardized", n=n, k=k, rss=rss, y=y, fitted=y - case.e, h=case.h)
    draft.tell(
        draw_scenario(draw).opening(n),
        *numbered_facts(
            describe_model_size(k),
            f"The residual sum of squares is {rss}.",
            f"One observation has a response of {y}, a fitted value of {in_full(y - case.e)} and a leverage of "
            f"{in_full(case.h)}.",
        ),
        STANDARDIZED_DEFINITION,
    )
    draft.show_formulas(RESIDUAL_ERROR)
    error = ask_s(draft, rss, n, k)
    draft.explain(
        f"Observed less fitted is ‹e = {y} - {in_full(y - case.e)} = {in_full(case.e)}›.", lead="The residual."
    )
    backwards = SIGN_REVERSED.changes("That takes the residual as fitted less observed.", e=-case.e)
    r = ask_standardized(draft, case.e, error, case.h, backwards.optional())
    draft.warn_of(r, mistakes.LEVERAGE_IGNORED)
    sides = {"below": "no", "equal": "no", "above": "yes"}
    outlier = draft.ask_choice(
        _OUTLIER,
        "An outlier has a standardized residual above 2 in absolute value. Is this observation one?",
        comparison(solve(ABSOLUTE_VALUE, value=r), 2, **sides),
        [
            mistakes.LEVERAGE_IGNORED.picks(comparison(abs(case.e) / s, 2, **sides)),
            mistakes.NEGATIVE_RESIDUAL_PASSED_OVER.picks(comparison(r, 2, **sides)),
            WRONG_CUTOFF.picks(comparison(abs(case.e), 2, **sides), "That compares the raw residual with 2."),
        ],
        aliases={"outlier": "yes", "an outlier": "yes", "not an outlier": "no"},
    )
    verdict = "above 2, so it is" if outlier.key == ("yes",) else "below 2, so it is not"
    draft.explain(
        f"Its size is {verdict} an outlier. About one residual in twenty passes 2 by chance.",
        lead="The verdict.",
        about=outlier,
    )
    return r


def write_studentized(draft: Draft, draw: Draw) -> Asked:
    n, k, s_out = draw_n_k_and_s(draw)
    case = draw_case(draw, s_out, 1.8, 3.6)
    rss_out = s_out**2 * (n - 1 - k)
    rss = rss_out + case.e**2 / (1 - case.h)
    draft.givens = as_givens("studentized", n=n, k=k, rss=rss, rss_out=rss_out, e=case.e, h=case.h)
    draft.tell(
        draw_scenario(draw).opening(n),
        *numbered_facts(
            describe_model_size(k),
            f"One observation has a residual of ‹{in_full(case.e)}› and a leverage of {in_full(case.h)}.",
            f"The residual sum of squares is {in_full(rss)}. Refitted without that observation, the model has a "
            f"residual sum of squares of {rss_out}.",
        ),
        "A studentized residual is a standardized one whose error variance is estimated without the observation.",
    )
    draft.show_formulas(DELETED_ERROR, STUDENTIZED)
    error = draft.ask_number(
        _DELETED,
        "Calculate the residual standard error of the refitted model.",
        solve(DELETED_ERROR, RSS_out=rss_out, n=n, k=k),
        [
            mistakes.POINT_NOT_LEFT_OUT.changes(RSS_out=rss, n=n + 1),
            mistakes.DELETED_DF.changes(n=n + 1),
            regression_mistakes.S2_FOR_S.uses(DELETED_ERROR.altered("sqrt", "")),
            VARIANCE_DIVISOR.changes(k=0),
        ],
    )
    draft.explain(
        f"It has {n - 1} observations and, with the intercept, {k} coefficients.", error, lead="The refitted model."
    )
    t = draft.ask_number(
        _STUDENTIZED,
        "Calculate the observation’s studentized residual.",
        solve(STUDENTIZED, e=case.e, s_out=error, h=case.h),
        _leverage_slips(STUDENTIZED),
    )
    draft.explain(
        f"The residual still comes from the full fit. Use {STUDENTIZED}.", t, lead="The studentized residual."
    )
    draft.warn_of(t, mistakes.POINT_NOT_LEFT_OUT)
    return t


def _leverage_slips(formula: Formula) -> list[Slip]:
    return [
        mistakes.LEVERAGE_IGNORED.uses(formula.altered("*sqrt(1 - h)", "")),
        mistakes.LEVERAGE_NOT_ROOTED.uses(formula.altered("sqrt", "")),
        mistakes.LEVERAGE_COMPLEMENT.uses(formula.altered("1 - h", "h")).optional(),
        mistakes.LEVERAGE_ADDED.uses(formula.altered("1 - h", "1 + h")),
    ]


def ask_standardized(
    draft: Draft, e: Exact, s: Asked, h: Fraction | Asked, *slips: Slip, whose: str = "the observation"
) -> Asked:
    draft.show_formulas(STANDARDIZED)
    prompt = f"Calculate the standardized residual of {whose}."
    r = draft.ask_number(
        _STANDARDIZED, prompt, solve(STANDARDIZED, e=e, s=s, h=h), [*_leverage_slips(STANDARDIZED), *slips]
    )
    draft.explain(
        "The residual’s own standard error is ‹s*sqrt(1 - h)›. Divide by that.", r, lead="The standardized residual."
    )
    return r
