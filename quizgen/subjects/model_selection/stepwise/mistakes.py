"""The mistakes of a stepwise search."""

from quizgen.authoring import Mistake

STOPPED_EARLY = Mistake(
    "stopped-early", "The search stopped too soon", "That stops while a move would still improve the model."
)
NOT_BEST_MOVE = Mistake(
    "not-best-move", "A better move overlooked", "Another move is better, and each step makes only the best one."
)
MOVE_FORCED = Mistake(
    "move-forced",
    "A move made where the search stops",
    "That is the best of the moves, but it is not good enough to be made.",
)
CHANGE_FOR_TOTAL = Mistake(
    "change-for-total",
    "The change in RSS given for the RSS",
    "That is the change in RSS. Apply it to the current model’s RSS.",
)
SIZE_NOT_UPDATED = Mistake(
    "size-not-updated",
    "Size not updated after a move",
    "That keeps the current model’s ‹k›. The move changes ‹k› by the row’s Df.",
)
MOVE_RAISES_SCORE = Mistake(
    "move-raises-score", "A move that worsens the score", "That move raises the score above the current model’s."
)
PENALTY_FORGOTTEN = Mistake(
    "penalty-forgotten",
    "Saving in penalty forgotten",
    "That is the loss of fit alone. One coefficient fewer also saves 2.",
)
PENALTY_ADDED = Mistake(
    "penalty-added", "Penalty added to the smaller model", "That adds 2. The smaller model pays 2 less."
)
TEST_FOR_AIC = Mistake(
    "test-for-aic", "A test’s move given for AIC’s", "That is the move of a significance test. AIC sets its own bar."
)
CHANGE_MISREAD = Mistake(
    "change-misread", "The change in AIC misread", "step() makes a move exactly when it lowers AIC."
)
P_VALUE_MISREAD = Mistake(
    "p-value-misread", "A p-value misread", "Set the predictors’ largest p-value against the level."
)
INTERCEPT_TESTED = Mistake(
    "intercept-tested",
    "Intercept treated as a predictor",
    "The intercept is not a predictor. It stays, whatever its p-value.",
)
ONLY_THE_WEAKEST = Mistake(
    "only-the-weakest",
    "Only the weakest predictor listed",
    "That has the largest p-value. Set each p-value against the level.",
)
SMALLEST_ESTIMATE = Mistake(
    "smallest-estimate",
    "Smallest estimate taken for weakest",
    "That estimate is nearest 0, but its size depends on the units.",
)

STEPWISE_MISTAKES = (
    NOT_BEST_MOVE,
    STOPPED_EARLY,
    MOVE_FORCED,
    MOVE_RAISES_SCORE,
    SIZE_NOT_UPDATED,
    CHANGE_FOR_TOTAL,
    TEST_FOR_AIC,
    INTERCEPT_TESTED,
    SMALLEST_ESTIMATE,
    ONLY_THE_WEAKEST,
    PENALTY_FORGOTTEN,
    PENALTY_ADDED,
    CHANGE_MISREAD,
    P_VALUE_MISREAD,
)
