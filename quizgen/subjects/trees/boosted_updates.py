"""What every boosting problem shares: its opening, its two updates, and the ways that they go wrong."""

from fractions import Fraction

from quizgen.authoring import Draft, Formula, Mistake, Quantity, Slip, in_full, table
from quizgen.subjects.trees.cases import Case, case_columns
from quizgen.subjects.trees.scenarios import Scenario
from quizgen.subjects.trees.stumps import Stump

BOOSTED = Formula("fhat", "lambda*sum(f)")
RESIDUAL = Formula("r", "y - fhat")

SHRINKAGE_OMITTED = Mistake(
    "shrinkage-omitted", "Shrinkage left out", "That adds a tree in full. Multiply each by ‹lambda›."
)
STARTED_AT_MEAN = Mistake(
    "boosting-started-at-mean",
    "Started at the mean",
    "That starts the prediction at the mean response. It starts at 0.",
)
TREES_AVERAGED = Mistake(
    "boosted-trees-averaged", "Boosted trees averaged", "That averages the trees, as bagging does. Boosting adds them."
)
RESIDUAL_FOR_PREDICTION = Mistake(
    "residual-for-prediction",
    "Residual and prediction exchanged",
    "The prediction is the sum of the shrunken trees, and the residual is what that leaves of the response.",
)
REFITTED_TO_Y = Mistake(
    "refitted-to-response",
    "Next tree fitted to the response",
    "That fits the new tree to ‹y›. Fit it to the residuals.",
)
SHRINKAGE_MISPLACED = Mistake(
    "shrinkage-misplaced",
    "Shrinkage applied to the wrong thing",
    "Each tree’s prediction is multiplied by ‹lambda›, just once, and nothing else is.",
)
RESPONSE_SHRUNK = Mistake(
    "response-shrunk", "Response shrunk in a residual", "That shrinks the response too. Only the trees are shrunk."
)
EARLIER_TREES_DROPPED = Mistake(
    "earlier-trees-dropped", "Only the last tree used", "That uses only the last tree. The model keeps every tree."
)
UPDATE_SIGN = Mistake(
    "residual-update-sign", "Wrong sign in a residual", "The residual is the response minus the prediction."
)
IS_RESIDUAL = "That is the residual. The prediction is the sum of the shrunken trees."
IS_PREDICTION = "That is the prediction. The residual is what it leaves of the response."
PREDICTION = Quantity("prediction", "The model takes only a small step towards each tree’s value.", positive=True)
RESIDUAL_QUANTITY = Quantity(
    "residual", "A residual is what the model so far, and not a whole tree, leaves unexplained."
)


def model_slips(mean_response: int | Fraction) -> list[Slip]:
    """The slips in a prediction that can be made with any number of trees."""
    return [
        SHRINKAGE_OMITTED.uses(BOOSTED.altered("lambda*", "")),
        STARTED_AT_MEAN.uses(Formula("fhat", f"ybar + {BOOSTED.text}"), ybar=mean_response),
        SHRINKAGE_MISPLACED.uses(BOOSTED.altered("lambda", "(1 - lambda)"), "That multiplies by ‹1 - lambda›."),
    ]


def residual_slips(shrinkage: Fraction) -> list[Slip]:
    return [
        RESIDUAL_FOR_PREDICTION.uses(Formula("r", "fhat"), IS_PREDICTION),
        UPDATE_SIGN.uses(RESIDUAL.altered("-", "+")),
        RESPONSE_SHRUNK.uses(Formula("r", "lambda*y - fhat"), lambda_=shrinkage),
    ]


def opening(scenario: Scenario, shrinkage: Fraction) -> str:
    return (
        f"{scenario.analyst} boosts regression trees for ‹y›, the {scenario.amount}. The model starts at 0, and the "
        f"shrinkage parameter is ‹lambda = {in_full(shrinkage)}›."
    )


def tell_first_tree(
    draft: Draft, scenario: Scenario, shrinkage: Fraction, tree: Stump, cases: list[Case], y: list[int], caption: str
) -> None:
    draft.givens = {"shrinkage": in_full(shrinkage), "trees": [tree.givens()], "cases": cases, "y": y}
    draft.tell(f"{opening(scenario, shrinkage)} This is the first tree.", tree.figure(), caption)
    draft.tell(table({"Observation": range(1, len(y) + 1), **case_columns(cases), "‹y›": y}))
