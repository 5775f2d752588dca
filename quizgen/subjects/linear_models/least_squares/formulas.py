"""The formulas and symbols that several kinds use."""

from quizgen.authoring import Formula
from quizgen.subjects.symbols import SYMBOLS

SXX = Formula("Sxx", "sum((x - xbar)**2)")
LEVERAGE = Formula("h", "1/n + (x - xbar)**2/Sxx")
PREDICTION = Formula("yhat", "b_0 + b_1*x")
ABSOLUTE_VALUE = Formula("size", "abs(value)")

REGRESSION_SYMBOLS = {name: SYMBOLS[name] for name in ("n", "k", "RSS", "TSS")} | {
    "x": "a value of the predictor",
    "xbar": "the predictor’s mean",
    "Sxx": "the predictor’s sum of squares about its mean",
    "s_x": "the predictor’s sample standard deviation",
    "b_0": "the intercept",
    "b_1": "the slope",
    "s": "the residual standard error",
    "R2": "the share of the response’s variation that the model explains",
}
