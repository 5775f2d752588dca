"""Conceptual questions about linear models."""

from quizgen.authoring import Draft, Draw, Lesson, MultipleChoice, ask_concepts
from quizgen.subjects.concept_kinds import concept_kind
from quizgen.subjects.linear_models.statements.bank import BANK


@concept_kind(
    "linear-models",
    BANK,
    title="Linear models: concepts",
    summary="Least squares, diagnostics, shrinkage, nearest neighbours and GLMs",
    lesson=Lesson(
        "A slope is the change in the mean response with the other predictors held fixed. Residuals show faults in "
        "the mean or the variance, leverage shows unusual predictors, and collinearity blurs the separate slopes. "
        "Ridge regression, the lasso, PCR and PLS accept some bias to lower the variance, and of these only the lasso "
        "drops predictors. A GLM has a link, which ties the mean to the predictors, and a distribution, which ties "
        "the variance to the mean.",
        "Ask which part of the model a statement is about. A wrong mean biases the coefficients, while a wrong "
        "variance spoils their standard errors. To choose a GLM, let the response’s possible values and its spread "
        "pick the distribution, and let the way that the effects combine pick the link.",
        "ISLR 3 and 6.2 to 6.4; Frees 2, 3, 5, 6 and 11 to 13",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    return ask_concepts(draft, draw, BANK)
