"""The mistakes of cross-validation and the one-standard-error rule."""

from quizgen.authoring import Mistake

FOLDS_SUMMED = Mistake("folds-summed", "Fold errors summed", "That is the total of the folds’ MSEs. Take their mean.")
FOLD_DIVISOR = Mistake(
    "fold-divisor",
    "Wrong divisor for the folds",
    "A mean divides by the number of folds, and a sample variance by one fewer.",
)
DEVIATION_FOR_ERROR = Mistake(
    "deviation-for-error",
    "Standard deviation given for standard error",
    "That is the standard deviation. Divide it by the square root of the number of folds.",
)
ROOT_NOT_TAKEN = Mistake("root-not-taken", "Square root not taken", "That leaves out a square root.")
RULE_FOR_MINIMUM = Mistake(
    "rule-for-minimum",
    "One-standard-error choice given for the minimum",
    "That allows a standard error of slack. Take the minimum.",
)
TRAINING_ERROR = Mistake(
    "smallest-training-error",
    "Chosen by training error",
    "The largest model fits its training data best. Use the CV errors.",
)
LIMIT_SUBTRACTED = Mistake(
    "limit-subtracted",
    "Standard error subtracted",
    "That subtracts the standard error. The limit lies above the minimum.",
)
TWO_ERRORS = Mistake(
    "two-standard-errors", "Two standard errors allowed", "That allows two standard errors. The rule allows one."
)
RULE_NOT_APPLIED = Mistake(
    "rule-not-applied",
    "One-standard-error rule not applied",
    "That is the minimum itself. The rule allows one standard error more.",
)
OTHER_ERROR = Mistake(
    "other-standard-error",
    "Another model’s standard error used",
    "That adds another model’s standard error. Use that of the model with the smallest CV error.",
)
LARGEST_WITHIN = Mistake(
    "largest-within-limit",
    "Largest model within the limit chosen",
    "That is the largest model within the limit. Take the simplest.",
)
ABOVE_LIMIT = Mistake(
    "above-the-limit",
    "A model above the limit chosen",
    "That model’s CV error is above the limit, so it does not qualify.",
)
NOT_SIMPLEST = Mistake(
    "not-the-simplest", "A simpler model overlooked", "That model is within the limit, but so is a simpler one."
)
LIMIT_MISJUDGED = Mistake(
    "limit-misjudged",
    "Models within the limit miscounted",
    "Find the limit, then count the models under it on both sides of the minimum.",
)
