"""The mistakes that the four criteria invite, which many kinds share."""

from quizgen.authoring import Mistake

INTERCEPT_NOT_COUNTED = Mistake(
    "intercept-not-counted", "Intercept not counted", "That leaves out the intercept, which is a coefficient too."
)
INTERCEPT_COUNTED = Mistake(
    "intercept-counted",
    "Intercept counted where it does not belong",
    "That counts an intercept which the formula, or the model, leaves out.",
)
INTERCEPT_COUNTED_TWICE = Mistake(
    "intercept-counted-twice", "Intercept counted twice", "That adds an intercept which ‹k› already includes."
)
VARIANCE_NOT_COUNTED = Mistake(
    "variance-not-counted",
    "Error variance not counted as a parameter",
    "That leaves out the error variance, which this formula charges for as it does a coefficient.",
)
VARIANCE_COUNTED = Mistake(
    "variance-counted",
    "Error variance counted as a parameter",
    "That counts the error variance, where only the coefficients count.",
)
ONLY_PREDICTORS_COUNTED = Mistake(
    "only-predictors-counted",
    "Only the predictors counted",
    "That counts neither the intercept nor the error variance, and both are estimated.",
)
FACTOR_COUNTED_ONCE = Mistake(
    "factor-counted-once",
    "A factor counted as one coefficient",
    "That counts a factor as one coefficient. It takes one for each level after the first.",
)
FULL_MODEL_SIZE = Mistake(
    "full-model-size",
    "The full model’s size used",
    "That charges for the full model’s coefficients, not for the candidate’s own.",
)
OWN_VARIANCE = Mistake(
    "own-variance",
    "The candidate’s own variance estimate used",
    "That uses the candidate’s own mean square. Every candidate shares one estimate, the full model’s.",
)
VARIANCE_DIVISOR = Mistake(
    "variance-divisor",
    "Wrong divisor for the variance estimate",
    "A variance estimate is an RSS divided by its residual degrees of freedom: observations less coefficients.",
)
SIGMA_NOT_SQUARED = Mistake(
    "sigma-not-squared",
    "Standard error used for the variance",
    "That uses the standard error. The variance estimate is its square.",
)
PLAIN_R2_GIVEN = Mistake(
    "plain-r2",
    "Plain R² given for adjusted R²",
    "That is plain ‹R2›. Divide each sum of squares by its degrees of freedom.",
)
COMPLEMENT_NOT_TAKEN = Mistake(
    "complement-not-taken",
    "The ratio not taken from 1",
    "That is the share left unexplained. Adjusted ‹R2› is one minus that ratio.",
)
TOTAL_DIVISOR = Mistake(
    "total-divisor",
    "Wrong divisor for the total sum of squares",
    "That divides TSS by ‹n›. It has ‹n - 1› degrees of freedom, because the mean is estimated.",
)
BASE_10_LOG = Mistake(
    "base-10-log",
    "Base-10 logarithm used for ln",
    "That uses base-10 logarithms. The formula needs natural ones: the ln key, not the log key.",
)
SWAPPED_PENALTY = Mistake(
    "swapped-penalty", "AIC and BIC swapped", "That mixes up AIC and BIC. Only BIC’s penalty grows with ‹log(n)›."
)
PENALTY_NOT_DOUBLED = Mistake(
    "penalty-not-doubled", "Penalty not doubled", "That charges for each coefficient only once. The penalty doubles it."
)
PENALTY_SIGN = Mistake(
    "penalty-sign", "Penalty given the wrong sign", "That gives the penalty the wrong sign. Size makes a score worse."
)
N_NOT_SUBTRACTED = Mistake(
    "n-not-subtracted", "Sample size not subtracted", "That does not subtract ‹n›, as Mallows’ formula does."
)
RSS_OVER_N = Mistake(
    "rss-over-n",
    "RSS divided by n in Frees’s AIC",
    "That has ‹RSS/n› inside the logarithm. This formula divides RSS by ‹n - k›.",
)
OTHER_CONVENTION = Mistake(
    "other-convention",
    "Another convention’s formula used",
    "That is the value by another book’s or program’s formula. Use the one that the question names.",
)
OTHER_MODEL = Mistake(
    "other-model", "Another row’s value given", "That is the right quantity for the wrong row. Check which is asked."
)
WRONG_CUTOFF = Mistake(
    "wrong-cutoff",
    "Compared with the wrong cut-off",
    "That compares the statistic with the wrong value, or reads the comparison backwards.",
)
CHANGE_NOT_LEVEL = Mistake(
    "change-not-level",
    "The change given for the new value",
    "That is only the change. Apply it to the value that you started from.",
)
RATIO_INVERTED = Mistake(
    "ratio-inverted", "A ratio turned upside down", "That turns a ratio upside down. Check which quantity goes on top."
)
ONE_COEFFICIENT_CHARGED = Mistake(
    "one-coefficient-charged",
    "Only one coefficient charged for",
    "That charges for one coefficient, and the models differ by more.",
)
WRONG_DIRECTION = Mistake(
    "wrong-direction", "Ranked in the wrong direction", "That is at the wrong end of the ranking."
)
SMALLEST_RSS = Mistake(
    "smallest-rss",
    "Best fit chosen, ignoring the penalty",
    "That model has the smallest RSS, but the criterion also charges for each coefficient.",
)
OTHER_CRITERION = Mistake(
    "other-criterion",
    "Another criterion’s choice given",
    "That is another criterion’s choice. Rank the models by the one that is asked for.",
)
SIGN_REVERSED = Mistake(
    "sign-reversed", "Sign reversed", "That has a sign the wrong way round. Check what is taken from what."
)
PENALTY_IGNORED = Mistake(
    "penalty-ignored",
    "Penalty left out",
    "That allows only for the fit. The criterion also charges for each coefficient.",
)
BASELINE_LEVEL_COUNTED = Mistake(
    "baseline-level-counted",
    "A factor’s baseline level counted",
    "That counts every level of a factor. One is the baseline, which needs no coefficient of its own.",
)
T_NOT_SQUARED = Mistake(
    "t-not-squared", "The t value not squared", "That uses ‹t›. The partial ‹F› for one coefficient is ‹t**2›."
)
CLOSEST_FOR_SMALLEST = Mistake(
    "closest-for-smallest",
    "Closest to k taken for smallest",
    "That ‹Cp› is the closest to its own ‹k›. Which is the smallest is a different question.",
)
SMALLEST_FOR_CLOSEST = Mistake(
    "smallest-for-closest",
    "Smallest taken for closest to k",
    "That is the smallest ‹Cp›. Measure each ‹Cp› from its own ‹k›.",
)

SCORE_MISTAKES = (
    INTERCEPT_NOT_COUNTED,
    INTERCEPT_COUNTED,
    INTERCEPT_COUNTED_TWICE,
    OWN_VARIANCE,
    VARIANCE_DIVISOR,
    VARIANCE_NOT_COUNTED,
    VARIANCE_COUNTED,
    ONLY_PREDICTORS_COUNTED,
    FACTOR_COUNTED_ONCE,
    FULL_MODEL_SIZE,
    PLAIN_R2_GIVEN,
    COMPLEMENT_NOT_TAKEN,
    TOTAL_DIVISOR,
    BASE_10_LOG,
    SWAPPED_PENALTY,
    PENALTY_NOT_DOUBLED,
    N_NOT_SUBTRACTED,
    RSS_OVER_N,
    OTHER_CONVENTION,
)
"""All that a score can invite, under any criterion and convention."""
MALLOWS_MISTAKES = (
    INTERCEPT_NOT_COUNTED,
    INTERCEPT_COUNTED_TWICE,
    OWN_VARIANCE,
    PENALTY_NOT_DOUBLED,
    N_NOT_SUBTRACTED,
    OTHER_CONVENTION,
)
"""Those that Mallows' Cp invites even when it is given the variance estimate and has no factor to count."""
CHOICE_MISTAKES = (WRONG_DIRECTION, SMALLEST_RSS, OTHER_CRITERION, SWAPPED_PENALTY)


def score_mistakes_except(*absent: Mistake) -> list[Mistake]:
    """A kind declares only what it can invite, since its lesson lists them and practice seeks them out there."""
    return [mistake for mistake in SCORE_MISTAKES if mistake not in absent]
