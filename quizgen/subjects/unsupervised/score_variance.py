"""The question that finds a component's variance from a covariance matrix."""

from fractions import Fraction

from quizgen.authoring import Asked, Draft, Draw, Formula, Quantity, in_full, solve, table
from quizgen.subjects.unsupervised import mistakes
from quizgen.subjects.unsupervised.scenarios import component_opening

SCORE_VARIANCE = Formula("v", "phi_1**2*s2_1 + phi_2**2*s2_2 + 2*phi_1*phi_2*c")
LOST = Formula("MSE", "s2_1 + s2_2 - v")


def ask_score_variance(draft: Draft, draw: Draw) -> Asked:
    """The matrix is built from its eigenvectors and eigenvalues."""
    (p, q), sign, small = draw.shuffled((3, 4)), draw.pick((-1, 1)), draw.integer(8, 120)
    # The eigenvalues differ by 25 of these, which keeps the matrix whole without making either of them round.
    excess = draw.integer(1, small // 8 + 2)
    first, second, covariance = small + p * p * excess, small + q * q * excess, sign * p * q * excess
    phi_1, phi_2 = Fraction(p, 5), Fraction(sign * q, 5)
    draft.tell(
        f"{component_opening(draw, 2)} The variables are centred but not scaled. Their covariance matrix, with "
        "divisor ‹n›, is this.",
        table({"": ["‹x_1›", "‹x_2›"], "‹x_1›": [first, covariance], "‹x_2›": [covariance, second]}),
        f"The first component has the loadings ‹{in_full(phi_1)}› on ‹x_1› and ‹{in_full(phi_2)}› on ‹x_2›.",
    )
    draft.show_formulas(SCORE_VARIANCE)
    draft.givens = {
        "covariance": [[first, covariance], [covariance, second]],
        "loadings": [in_full(phi_1), in_full(phi_2)],
    }
    variance = draft.ask_number(
        Quantity("score-variance", "The score is a weighted sum of two correlated variables.", positive=True),
        "Calculate the variance of the first component’s scores.",
        solve(SCORE_VARIANCE, phi_1=phi_1, phi_2=phi_2, s2_1=first, s2_2=second, c=covariance),
        [
            mistakes.COVARIANCE_TERM.uses(SCORE_VARIANCE.altered("2*phi_1*phi_2*c", "0")),
            mistakes.WEIGHTS_UNSQUARED.uses(
                SCORE_VARIANCE.altered("phi_1**2*s2_1 + phi_2**2*s2_2", "abs(phi_1)*s2_1 + abs(phi_2)*s2_2")
            ),
            mistakes.COVARIANCE_TERM.uses(SCORE_VARIANCE.altered("2*phi_1*phi_2*c", "phi_1*phi_2*c")),
            mistakes.COVARIANCE_TERM.uses(SCORE_VARIANCE.altered("2*phi_1*phi_2*c", "2*c")),
            mistakes.OTHER_COMPONENT.changes(phi_1=-phi_2, phi_2=phi_1),
            mistakes.WRONG_TOTAL.uses(
                Formula("v", "s2_1 + s2_2"), "That is the total variance, which the two components share."
            ),
        ],
    )
    share = draft.ask_number(
        Quantity("share", "Turning the axes leaves the total variance as it was.", positive=True, maximum=1),
        "Calculate the proportion of variance that the first component explains.",
        solve(Formula("PVE", "v/(s2_1 + s2_2)"), v=variance, s2_1=first, s2_2=second),
        [mistakes.SHARE_LEFT_OUT.uses(Formula("PVE", "1 - v/(s2_1 + s2_2)"))],
    )
    lost = draft.ask_number(
        Quantity("lost", "Whatever variance the kept component does not carry is lost.", minimum=0),
        "Each observation is approximated from its first score alone. Calculate the mean squared distance between the "
        "observations and their approximations.",
        solve(LOST, s2_1=first, s2_2=second, v=variance),
        [
            mistakes.SHARE_LEFT_OUT.uses(Formula("MSE", "v")),
            mistakes.WRONG_TOTAL.uses(
                Formula("MSE", f"({LOST.text})/(s2_1 + s2_2)"),
                "That is the proportion lost. The mean squared distance is the variance lost.",
            ),
        ],
    )
    draft.explain(
        "Use the variance of a weighted sum, with the loadings as the weights.", variance, lead="The scores’ variance."
    )
    draft.explain("The total variance is the sum of the diagonal.", share, lead="Its share.")
    draft.explain(
        "An approximation misses by exactly the second score, so the mean squared distance is the second component’s "
        "variance.",
        lost,
        lead="What is lost.",
    )
    draft.warn_of(variance, mistakes.COVARIANCE_TERM)
    return variance
