"""Mistakes in ridge regression and the lasso."""

from quizgen.authoring import Mistake

PENALTIES_EXCHANGED = Mistake(
    "ridge-and-lasso-exchanged",
    "Ridge and lasso exchanged",
    "That is the other method. Ridge charges for the squares of the slopes, and the lasso for their absolute values.",
)
INTERCEPT_PENALISED = Mistake(
    "intercept-penalised",
    "Intercept penalised",
    "That charges for the intercept. It only sets the level of the response, so neither method shrinks it.",
)
SIGNS_KEPT = Mistake(
    "slope-signs-kept",
    "Slopes allowed to cancel",
    "That adds the slopes with their signs, so that they cancel. Square each one, or take its absolute value, before "
    "adding.",
)
NORM_ROOTED = Mistake(
    "ridge-penalty-rooted",
    "Root taken of the ridge penalty",
    "That takes the root of the sum of squares. Ridge charges for the sum itself.",
)
LAMBDA_MISPLACED = Mistake(
    "lambda-misplaced",
    "λ left out or misplaced",
    "That has ‹lambda› in the wrong place. It multiplies the penalty once, and nothing else.",
)
BUDGET_IGNORED = Mistake(
    "budget-ignored", "Budget ignored", "That candidate’s slopes are over the budget, however well it fits."
)
BUDGET_MINIMISED = Mistake(
    "budget-minimised",
    "Chosen by its slopes, not its fit",
    "Another candidate within the budget fits better. The budget only rules candidates out, and the smallest RSS "
    "decides among the rest.",
)
THRESHOLD_NOT_HALVED = Mistake(
    "lasso-threshold-lambda",
    "Lasso threshold of λ",
    "That moves each estimate by ‹lambda›. The derivative of a square brings a 2, so the move is ‹lambda/2›.",
)
PAST_ZERO = Mistake(
    "shrunk-past-zero", "Shrunk past zero", "That carries an estimate through zero. The lasso stops there."
)
AWAY_FROM_ZERO = Mistake(
    "shrunk-away-from-zero",
    "Moved away from zero",
    "That moves an estimate away from zero. Shrinking makes a negative estimate less negative, and a positive one "
    "less positive.",
)
NOT_SHRUNK = Mistake(
    "survivors-not-shrunk",
    "Surviving estimates left unshrunk",
    "That leaves an estimate at its least-squares value. The penalty pulls every one of them towards zero.",
)
RIDGE_DIVISOR = Mistake(
    "ridge-divisor",
    "Wrong divisor for a ridge estimate",
    "That has the wrong divisor. Both terms are squares, so the 2 cancels from the derivative and leaves ‹1 + lambda›.",
)
SHRINKAGE_GIVEN = Mistake(
    "shrinkage-for-estimate",
    "The shrinkage given for the estimate",
    "That is the amount taken off. The estimate is what remains.",
)
