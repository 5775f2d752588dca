"""The symbols that mean the same in every regression problem."""

SYMBOLS = {
    "n": "the number of observations",
    "k": "the number of coefficients, counting the intercept",
    "d": "the number of coefficients other than the intercept",
    "RSS": "the residual sum of squares",
    "TSS": "the total sum of squares",
    "sigmahat2": "the error-variance estimate that all candidates share",
}
FULL_MODEL_SYMBOLS = {"RSS_F": "the full model’s RSS", "k_F": "the full model’s number of coefficients"}
SCORE_SYMBOLS = ("R2adj", "Cp", "AIC", "BIC")
"""A kind that works back from a score says whose score it is."""
