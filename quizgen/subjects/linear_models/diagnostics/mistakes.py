"""Mistakes in measuring leverage, influence, collinearity and unequal variances."""

from quizgen.authoring import Mistake

AVERAGE_FOR_LEVERAGE = Mistake(
    "average-leverage-given",
    "Average leverage given",
    "That is the average leverage, ‹k/n›, which is not what is asked for.",
)
LEVERAGE_DIVISOR = Mistake(
    "leverage-divisor",
    "Leverage averaged over the degrees of freedom",
    "That divides by degrees of freedom. Leverage is shared among all ‹n› observations.",
)
LEVERAGES_SUM_TO_ONE = Mistake(
    "leverages-sum-to-one",
    "Leverages taken to sum to 1",
    "That has the leverages summing to 1. They sum to the number of coefficients.",
)
LEVERAGE_COMPLEMENT = Mistake(
    "leverage-complement", "h and 1 − h exchanged", "That has ‹h› and ‹1 - h› in each other’s places."
)
LEVERAGE_IGNORED = Mistake(
    "leverage-ignored",
    "Residual not adjusted for leverage",
    "That scales by the model’s ‹s› alone. A point pulls the fit towards itself, so its residual needs "
    "‹sqrt(1 - h)› too.",
)
LEVERAGE_NOT_ROOTED = Mistake(
    "leverage-not-rooted",
    "Root of 1 − h left out",
    "That divides by ‹1 - h›, which belongs to the residual’s variance. Its standard error takes the root.",
)
LEVERAGE_ADDED = Mistake(
    "leverage-added",
    "1 + h used for 1 − h",
    "That uses ‹1 + h›, which is for a new response. A point that was used in the fit has ‹1 - h›.",
)
POINT_NOT_LEFT_OUT = Mistake(
    "standardized-for-studentized",
    "Standardized residual given for the studentized",
    "That uses ‹s› from the fit to all of the data. A studentized residual takes it from the fit without the point.",
)
DELETED_DF = Mistake(
    "deleted-fit-df",
    "The deleted observation still counted",
    "That divides by ‹n - k›. The fit without the point has one observation fewer.",
)
NEGATIVE_RESIDUAL_PASSED_OVER = Mistake(
    "negative-residual-passed-over",
    "A negative residual not seen as an outlier",
    "That passes over a negative residual. An outlier can lie on either side of the fit.",
)
RESIDUAL_UNSQUARED = Mistake(
    "cook-residual-unsquared",
    "Residual not squared in Cook’s distance",
    "That does not square the standardized residual.",
)
RAW_RESIDUAL = Mistake(
    "cook-raw-residual",
    "Raw residual used in Cook’s distance",
    "That uses the raw residual. Cook’s distance takes the standardized one, which has no units.",
)
COEFFICIENTS_LEFT_OUT = Mistake(
    "cook-without-k", "Cook’s distance not divided by k", "That does not divide by the number of coefficients."
)
LEVERAGE_FACTOR_INCOMPLETE = Mistake(
    "cook-leverage-factor",
    "Part of the leverage factor left out",
    "That has only part of the leverage factor, ‹h/(1 - h)›.",
)
RESIDUAL_OR_LEVERAGE_ALONE = Mistake(
    "influence-by-one-ingredient",
    "Influence judged by residual or leverage alone",
    "That goes by the residual alone, or the leverage alone. Influence depends on both.",
)

RESPONSE_R2 = Mistake(
    "response-r2-in-vif",
    "The response’s R² used in the VIF",
    "That uses the model’s own ‹R2›. The VIF takes ‹R2› from regressing the predictor on the other predictors, with "
    "no response in it.",
)
VIF_NOT_INVERTED = Mistake(
    "vif-not-inverted", "VIF turned upside down", "That uses ‹1 - R2_j› where its reciprocal, the VIF, belongs."
)
EXCESS_GIVEN = Mistake(
    "vif-excess-only",
    "Only the added variance given",
    "That is the extra variance alone. The VIF includes the 1 that there would be with no collinearity.",
)
VIF_ROOTED = Mistake(
    "vif-rooted",
    "The standard error’s factor given for the VIF",
    "That is the factor on the standard error. The VIF is the factor on the variance, which is its square.",
)
VIF_SQUARED = Mistake(
    "vif-squared",
    "The whole of 1 − R² squared",
    "That squares the whole denominator. Only the correlation in it is squared.",
)
VIF_UNROOTED = Mistake(
    "vif-unrooted",
    "VIF not rooted",
    "That multiplies by the VIF itself. It inflates the variance, so the standard error grows by its root.",
)
COLLINEARITY_IGNORED = Mistake(
    "collinearity-ignored",
    "Collinearity ignored",
    "That leaves out the VIF, as if the predictor were uncorrelated with the others.",
)
NOT_HALVED = Mistake(
    "breusch-pagan-not-halved",
    "Regression sum of squares not halved",
    "That does not halve the regression sum of squares.",
)
WRONG_SUM = Mistake(
    "breusch-pagan-wrong-sum",
    "Wrong sum of squares from the second regression",
    "That uses another sum of squares. The test takes the part that the second regression explains.",
)
MEAN_SQUARE_USED = Mistake(
    "breusch-pagan-mean-square",
    "Regression mean square used",
    "That divides by the number of variables. The test takes the regression sum of squares, and that number sets only "
    "the degrees of freedom.",
)
SQUARES_NOT_RESCALED = Mistake(
    "breusch-pagan-scale",
    "Sum of squares rescaled wrongly",
    "That divides by ‹s2› once. Dividing a response by ‹s2› divides its sums of squares by the square of ‹s2›.",
)
CHI_SQUARE_DF = Mistake(
    "breusch-pagan-df",
    "Wrong degrees of freedom for Breusch–Pagan",
    "That is the wrong row. There is one degree of freedom for each variable in the second regression, and none for "
    "its intercept.",
)
