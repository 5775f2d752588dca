"""The mistakes of reading regression output."""

from quizgen.authoring import Mistake

REGRESSION_SS_USED = Mistake(
    "regression-ss-used",
    "The regression sum of squares taken for the RSS",
    "That uses the sum of squares that the model explains. The RSS is what it leaves unexplained.",
)
MEAN_SQUARE_USED = Mistake(
    "mean-square-used",
    "A mean square taken for the RSS",
    "That uses the residual mean square where the sum of squares is needed.",
)
RSS_LOWERED = Mistake(
    "rss-lowered",
    "RSS lowered by dropping a term",
    "That subtracts what the dropped terms explain. Dropping a term raises the RSS.",
)
TOTAL_DF_AS_N = Mistake(
    "total-df-as-n",
    "Total degrees of freedom taken for n",
    "That takes the total degrees of freedom for ‹n›. The intercept uses one more.",
)
RESIDUAL_DF_AS_N = Mistake(
    "residual-df-as-n",
    "Residual degrees of freedom taken for n",
    "That takes the residual degrees of freedom for ‹n›. Each coefficient has used one up.",
)
STANDARD_ERROR_NOT_SQUARED = Mistake(
    "standard-error-not-squared",
    "Residual standard error not squared",
    "That uses the residual standard error without squaring it. Its square is the residual mean square.",
)
