"""Conceptual questions about the basics of statistical learning."""

from quizgen.authoring import Draft, Draw, Lesson, MultipleChoice, ask_concepts
from quizgen.subjects.basics.statements.bank import BANK
from quizgen.subjects.concept_kinds import concept_kind


@concept_kind(
    "basics",
    BANK,
    title="Statistical learning: concepts",
    summary="Kinds of learning, bias and variance, error curves and resampling",
    lesson=Lesson(
        "Supervised learning has a response to predict or explain, and unsupervised learning has none. The expected "
        "test MSE is the squared bias plus the variance plus the irreducible error. As a method grows more flexible "
        "its bias falls and its variance rises, so the training error keeps falling while the test error is usually "
        "U-shaped.",
        "A flexible fit follows the noise in its training set as well as the signal, and the noise does not recur in "
        "new data. So only observations that played no part in the fit can judge it. A validation set does that once, "
        "and cross-validation does it for every observation in turn.",
        "ISLR 2.1, 2.2 and 5.1",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    return ask_concepts(draft, draw, BANK)
