"""Conceptual questions about decision trees."""

from quizgen.authoring import Draft, Draw, Lesson, MultipleChoice, ask_concepts
from quizgen.subjects.concept_kinds import concept_kind
from quizgen.subjects.trees.statements.bank import BANK


@concept_kind(
    "trees",
    BANK,
    title="Decision trees: concepts",
    summary="Growing and pruning trees, bagging, random forests and boosting",
    lesson=Lesson(
        "A tree cuts the predictors into boxes, one greedy split at a time, and predicts one value in each. A deep "
        "tree has low bias and high variance, and pruning trades one for the other. Bagging averages deep trees grown "
        "on bootstrap samples, and a random forest also draws the candidate predictors afresh at each split. Boosting "
        "adds small trees in sequence, each fitted to the residuals so far.",
        "Averaging lowers variance, and does so most when the trees are least alike, which is why a forest limits "
        "each split’s candidates. More trees only steady such an average. In boosting each new tree fits the training "
        "data more closely, so too many can overfit.",
        "ISLR 8.1 and 8.2",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    return ask_concepts(draft, draw, BANK)
