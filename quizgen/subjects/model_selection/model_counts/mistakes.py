"""The mistakes in counting the models that a search fits."""

from quizgen.authoring import Mistake
from quizgen.subjects.model_selection.mistakes import INTERCEPT_COUNTED

END_NOT_COUNTED = Mistake(
    "end-not-counted",
    "First or last model not counted",
    "That leaves out a model at one end of the search. It is fitted too.",
)
STEP_MISCOUNTED = Mistake(
    "step-miscounted",
    "A step miscounted",
    "That is one step out. Count the predictors that are left to try at each step.",
)
POOL_NOT_SHRUNK = Mistake(
    "pool-not-shrunk",
    "Used predictors tried again",
    "That tries every predictor at every step. Each step has one fewer to try.",
)
STEPWISE_FOR_BEST = Mistake(
    "stepwise-for-best",
    "Stepwise count given for best subset",
    "That is a stepwise count. Best-subset selection tries every subset.",
)
BEST_FOR_STEPWISE = Mistake(
    "best-for-stepwise",
    "Best-subset count given for stepwise",
    "That counts every subset, as only best-subset selection does.",
)
WINNERS_ONLY = Mistake(
    "winners-only",
    "Only the winners counted",
    "That counts only the winner of each size. Its rivals had to be fitted too.",
)
POWER_REVERSED = Mistake(
    "power-reversed", "Base and power swapped", "That is ‹p**2›. Each predictor doubles the count."
)
ORDER_COUNTED = Mistake(
    "order-counted",
    "Orders counted as different models",
    "That counts each set of predictors once for every order of its members.",
)
SIZE_MISCOUNTED = Mistake(
    "size-miscounted",
    "Models of the wrong size counted",
    "That counts models of another size than the question asks for.",
)
DIRECTION_REVERSED = Mistake(
    "direction-reversed", "Deletions counted for additions", "That counts deletions, as backward selection would."
)
LAST_STEP_MISSED = Mistake(
    "last-step-missed",
    "The fruitless last step missed",
    "To learn that no addition helps, the search must also try each remaining predictor.",
)
STOP_IGNORED = Mistake("stop-ignored", "Early stop ignored", "That runs the search on to the full model.")
NOT_SUBTRACTED = Mistake(
    "not-subtracted", "A total given for a difference", "That is a total. The question asks how many more."
)
NOT_COMBINED = Mistake(
    "not-combined",
    "New predictors counted alone",
    "That counts subsets of the new predictors alone. Each can join any old subset.",
)
DOUBLING_ADDED = Mistake(
    "doubling-added",
    "Doublings added, not multiplied",
    "That multiplies by ‹2*q›. Each new predictor doubles the count, so the factor is ‹2**q›.",
)
COUNT_MISTAKES = (
    END_NOT_COUNTED,
    INTERCEPT_COUNTED,
    STEP_MISCOUNTED,
    POOL_NOT_SHRUNK,
    STEPWISE_FOR_BEST,
    BEST_FOR_STEPWISE,
    WINNERS_ONLY,
    POWER_REVERSED,
    ORDER_COUNTED,
    SIZE_MISCOUNTED,
    DIRECTION_REVERSED,
    LAST_STEP_MISSED,
    STOP_IGNORED,
    NOT_SUBTRACTED,
    NOT_COMBINED,
    DOUBLING_ADDED,
)
INTERCEPT_IS_NO_CHOICE = "That counts the intercept as a predictor. It is in every model, so it is never chosen."
