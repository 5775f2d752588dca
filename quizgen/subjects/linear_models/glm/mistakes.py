"""Mistakes in using and judging a generalized linear model."""

from quizgen.authoring import Mistake

# The linear predictor, and ratios of means or odds.
INTERCEPT_OMITTED = Mistake(
    "glm-intercept-omitted", "Intercept left out of the linear predictor", "That leaves out the intercept."
)
COEFFICIENT_SIGN = Mistake(
    "glm-coefficient-sign", "A coefficient’s minus sign lost", "That treats a negative coefficient as positive."
)
VALUES_IGNORED = Mistake(
    "glm-values-ignored",
    "Coefficients added without their values",
    "That adds the coefficients as they stand. Multiply each by its predictor’s value first.",
)
VALUES_EXCHANGED = Mistake(
    "glm-values-exchanged", "Predictors’ values exchanged", "That pairs each coefficient with the other’s value."
)
INTERACTION_OMITTED = Mistake(
    "glm-interaction-omitted",
    "Interaction left out",
    "That leaves out the interaction. Its value is the product of its two predictors’ values.",
)
INTERACTION_MISAPPLIED = Mistake(
    "glm-interaction-misapplied",
    "Interaction used where it is 0",
    "That includes the interaction, but one of its two predictors is 0 here, so their product is 0.",
)
WRONG_BASELINE = Mistake(
    "glm-wrong-baseline",
    "Wrong baseline level",
    "That mistakes the baseline. It is the level with no row in the table, and only it adds nothing.",
)
LEVELS_ADDED = Mistake(
    "glm-levels-added", "Every level’s coefficient added", "That adds both levels’ coefficients. A case has one level."
)
LINK_NOT_UNDONE = Mistake(
    "glm-link-not-undone",
    "Left on the scale of the link",
    "That is still on the scale of the linear predictor. Undo the link.",
)
POWER_OF_TEN = Mistake(
    "glm-power-of-ten", "Power of 10 used for exp", "That raises 10 to the power. The logarithm is natural, so use exp."
)
ONE_UNIT = Mistake(
    "glm-one-unit", "Effect of one unit given", "That is the effect of one unit, and the change is more."
)
EFFECTS_ADDED = Mistake(
    "glm-effects-added",
    "Multiplying effects added",
    "That adds effects which multiply. Add on the scale of the logarithm, and take one exponential at the end.",
)
CHANGE_FOR_RATIO = Mistake(
    "glm-change-for-ratio",
    "Relative change given for a ratio",
    "That is the relative change, which is the ratio less 1.",
)
COMPARISON_REVERSED = Mistake(
    "glm-comparison-reversed", "Comparison made the wrong way round", "That is the ratio the other way round."
)
INTERCEPT_KEPT = Mistake(
    "glm-intercept-kept", "Intercept kept in a ratio", "That keeps the intercept, which cancels from a ratio."
)
PREDICTOR_MISTAKES = (INTERCEPT_OMITTED, COEFFICIENT_SIGN, VALUES_IGNORED, VALUES_EXCHANGED)
FACTOR_MISTAKES = (INTERACTION_OMITTED, WRONG_BASELINE, LEVELS_ADDED, INTERACTION_MISAPPLIED)
MULTIPLIER_MISTAKES = (ONE_UNIT, EFFECTS_ADDED, CHANGE_FOR_RATIO, COMPARISON_REVERSED, INTERCEPT_KEPT, POWER_OF_TEN)

# Links and exposure.
WRONG_LINK = Mistake("glm-wrong-link", "Another link used", "That undoes a different link from the one in this model.")
LINK_APPLIED = Mistake(
    "glm-link-applied",
    "Link used the wrong way",
    "That takes a logarithm where an exponential is needed, or the reverse.",
)
EXPOSURE_OMITTED = Mistake("glm-exposure-omitted", "Exposure left out", "That treats the exposure as one year.")
EXPOSURE_UNLOGGED = Mistake(
    "glm-exposure-unlogged",
    "Exposure used as the offset without its logarithm",
    "That uses the exposure itself as the offset. The offset is its logarithm, so the exposure multiplies the mean.",
)
EXPOSURE_INVERTED = Mistake(
    "glm-exposure-inverted", "Exposure used upside down", "The mean is the yearly rate times the exposure."
)
UNITS_KEPT = Mistake("glm-units-kept", "Left in the model’s units", "That is in the model’s units. Convert it.")
KNOWN_TERMS_IGNORED = Mistake(
    "glm-known-terms-ignored", "The other terms ignored", "That ignores what the other terms already contribute."
)

# Probabilities.
ODDS_FOR_PROBABILITY = Mistake(
    "odds-for-probability", "Odds and probability confused", "Odds are ‹p/(1 - p)›. They are not the probability ‹p›."
)
OTHER_OUTCOME = Mistake(
    "other-outcome", "Probability of the opposite outcome", "That uses the probability of the opposite outcome."
)
PROBABILITY_MULTIPLIED = Mistake(
    "probability-multiplied",
    "Odds ratio applied to the probability",
    "That multiplies the probability. An odds ratio multiplies the odds.",
)
LOGIT_FOR_PROBIT = Mistake(
    "logit-for-probit", "Logit used for probit", "That uses the logistic curve. A probit model uses the normal one."
)
BASELINE_CATEGORY_OMITTED = Mistake(
    "baseline-category-omitted",
    "Baseline category left out of the total",
    "That leaves the baseline out of the denominator. Its linear predictor is 0, so it adds ‹exp(0) = 1›.",
)
TWO_CATEGORIES = Mistake(
    "two-categories-only",
    "Only two categories counted",
    "That is the formula for two categories. The denominator needs a term for every category.",
)
OTHER_CATEGORY = Mistake("other-category", "Another category’s probability", "That is another category’s probability.")
CUMULATIVE_FOR_SINGLE = Mistake(
    "cumulative-for-single",
    "Cumulative probability given for one category",
    "That includes the lower categories. Subtract the cumulative probability of the category below.",
)
ORDINAL_SIGN = Mistake(
    "ordinal-sign",
    "The slope subtracted in a cumulative logit",
    "That subtracts the predictor’s term, as some software does. This model adds it.",
)

# Distributions.
DISPERSION_OMITTED = Mistake(
    "glm-dispersion-omitted", "Dispersion left out", "That leaves out the dispersion parameter, ‹phi›."
)
DISPERSION_MISPLACED = Mistake(
    "glm-dispersion-misplaced", "Dispersion in the wrong place", "That has ‹phi› in the wrong place in the formula."
)
WRONG_POWER = Mistake(
    "glm-wrong-power",
    "Wrong power of the mean",
    "That has the wrong power of the mean. It is 0 for the normal, 1 for the Poisson, 2 for the gamma and 3 for the "
    "inverse Gaussian.",
)
DEVIATION_GIVEN = Mistake(
    "glm-deviation-for-variance", "Standard deviation given for the variance", "That is the standard deviation."
)
WRONG_DERIVATIVE = Mistake(
    "glm-wrong-derivative",
    "Wrong derivative of b",
    "The mean is the first derivative of ‹b›, and the variance is ‹phi› times the second.",
)
TWEEDIE_FACTOR_OMITTED = Mistake(
    "tweedie-factor-omitted", "The factor 2 − p left out", "That leaves ‹2 - p› out of the divisor."
)
ZERO_MODELS_EXCHANGED = Mistake(
    "zero-models-exchanged",
    "Zero-inflated and hurdle models exchanged",
    "That is the other model. Only a hurdle model takes all of its zeros from the binary part, and rescales the rest.",
)
HURDLE_NOT_RESCALED = Mistake(
    "hurdle-not-rescaled",
    "Hurdle model not rescaled",
    "That is the zero-inflated model’s value. Past a hurdle the count cannot be 0, so divide by the Poisson chance of "
    "a positive count.",
)
BINARY_PART_OMITTED = Mistake(
    "zero-part-omitted",
    "The binary part left out",
    "That describes the count part alone. Weight it by its probability.",
)
COUNT_PART_MISUSED = Mistake(
    "zero-count-part-misused", "The Poisson part misused", "That takes the wrong probability from the Poisson part."
)
MIXING_IGNORED = Mistake(
    "zero-mixing-ignored",
    "Variance of a mixture misjudged",
    "A mixture’s variance is its mean square less its squared mean.",
)

# Residuals and dispersion.
VARIANCE_UNROOTED = Mistake(
    "glm-variance-unrooted",
    "Variance used for the standard deviation",
    "That uses the variance where its square root is needed.",
)
RESIDUAL_UNSCALED = Mistake(
    "glm-residual-unscaled",
    "Raw residual used",
    "That uses the raw residual. Each must be set against its own variance.",
)
VARIANCE_AT_OBSERVED = Mistake(
    "glm-variance-at-observed",
    "Variance taken at the observed value",
    "That puts the observed value into the variance. The variance depends on the fitted mean.",
)
RESIDUAL_SQUARED = Mistake(
    "glm-residual-squared", "Squared residual given", "That is the square, which is its share of Pearson’s statistic."
)
DISPERSION_DIVISOR = Mistake(
    "glm-dispersion-divisor",
    "Wrong divisor for the dispersion",
    "That has the wrong divisor. Use the number of observations less the number of coefficients.",
)

# Likelihoods, deviance and tests.
SHORTFALL_GIVEN = Mistake(
    "glm-shortfall-given", "Share not achieved given", "That is the share of the possible gain that the model misses."
)
WRONG_BENCHMARK = Mistake(
    "glm-wrong-benchmark", "Compared with the wrong model", "That puts one model’s log-likelihood in another’s place."
)
POISSON_DIFFERENCE_OMITTED = Mistake(
    "poisson-difference-omitted",
    "The term y − μ left out of a Poisson deviance",
    "That leaves out ‹y - mu›. Those terms can cancel over a whole fit, but not for single observations.",
)
PEARSON_FOR_DEVIANCE = Mistake(
    "pearson-for-deviance", "Pearson’s measure given for the deviance", "That is Pearson’s measure, not the deviance’s."
)
EVENTS_ONLY = Mistake(
    "binary-events-only",
    "Only one outcome counted in a likelihood",
    "That counts only one outcome. Cases with the event and cases without it both contribute.",
)
WRONG_TEST_DF = Mistake(
    "glm-test-freedom",
    "Wrong degrees of freedom for a likelihood-ratio test",
    "That reads the wrong row. The degrees of freedom are the number of groups less 1.",
)
NULL_NOT_FITTED = Mistake(
    "glm-null-not-fitted",
    "The shared value not estimated from the pooled data",
    "Under the null hypothesis, the shared value is estimated from all the data together.",
)

TWO_OMITTED_FEEDBACK = "That leaves out the factor of 2."
