"""What students get wrong in splitting a test error into bias, variance and noise."""

from quizgen.authoring import Mistake

BIAS_UNSQUARED = Mistake("bias-unsquared", "Bias not squared", "That uses the bias itself. It enters as its square.")
NOISE_OMITTED = Mistake(
    "noise-omitted",
    "Irreducible error left out",
    "That leaves out the irreducible error, which a new response still has.",
)
NOISE_MISUSED = Mistake(
    "noise-misused", "Irreducible error misused", "The irreducible error is the variance of the noise, counted once."
)
TERM_OMITTED = Mistake(
    "bias-or-variance-omitted", "Bias or variance left out", "Both the variance and the squared bias count."
)
VARIANCE_SQUARED = Mistake(
    "fit-variance-squared", "Variance squared", "That squares the variance, which is already in squared units."
)
ABOUT_THE_TRUTH = Mistake(
    "fits-measured-from-truth",
    "Single fits measured from the truth",
    "That measures each fit from the true value, which mixes the variance with the squared bias.",
)
SAMPLE_DIVISOR = Mistake(
    "fit-variance-divisor",
    "Wrong divisor for the variance of the fits",
    "These equally likely fits are the whole distribution, so divide by their number.",
)
LEAST_BIAS = Mistake("least-bias-chosen", "Least bias chosen", "That has the least bias, but its variance counts too.")
LEAST_VARIANCE = Mistake(
    "least-variance-chosen", "Least variance chosen", "That has the least variance, but its bias counts too."
)
