"""The part that asks for the residual standard error, s."""

from quizgen.authoring import Asked, Draft, Exact, Formula, Quantity, Result, solve
from quizgen.subjects.linear_models.least_squares import mistakes
from quizgen.subjects.model_selection.mistakes import INTERCEPT_COUNTED_TWICE, INTERCEPT_NOT_COUNTED, VARIANCE_DIVISOR

RESIDUAL_ERROR = Formula("s", "sqrt(RSS/(n - k))")

S_MISTAKES = (
    mistakes.S2_FOR_S,
    VARIANCE_DIVISOR,
    INTERCEPT_NOT_COUNTED,
    INTERCEPT_COUNTED_TWICE,
    mistakes.RSS_NOT_AVERAGED,
)

_S = Quantity("s", "Each estimated coefficient, the intercept included, uses up one degree of freedom.", positive=True)


def ask_s(draft: Draft, rss: Exact | Result, n: int, k: int) -> Asked:
    s = draft.ask_number(
        _S,
        "Calculate the residual standard error, ‹s›.",
        solve(RESIDUAL_ERROR, RSS=rss, n=n, k=k),
        [
            mistakes.S2_FOR_S.uses(RESIDUAL_ERROR.altered("sqrt", "")),
            INTERCEPT_NOT_COUNTED.changes(
                f"That divides by ‹n - {k - 1}›. The intercept uses a degree of freedom too.", k=k - 1
            ),
            VARIANCE_DIVISOR.changes(k=0),
            INTERCEPT_COUNTED_TWICE.changes(k=k + 1),
            mistakes.RSS_NOT_AVERAGED.uses(RESIDUAL_ERROR.altered("/(n - k)", "")).optional(),
        ],
    )
    draft.explain(
        f"With the intercept there are ‹k = {k}› coefficients, which leaves {n - k} degrees of freedom. Use "
        f"{RESIDUAL_ERROR}.",
        s,
        lead="The residual standard error.",
    )
    return s
