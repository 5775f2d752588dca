"""Conceptual questions about unsupervised learning."""

from quizgen.authoring import Draft, Draw, Lesson, MultipleChoice, ask_concepts
from quizgen.subjects.concept_kinds import concept_kind
from quizgen.subjects.unsupervised.statements.bank import BANK


@concept_kind(
    "unsupervised",
    BANK,
    title="Unsupervised learning: concepts",
    summary="Principal components, K-means and hierarchical clustering",
    lesson=Lesson(
        "Principal components are uncorrelated linear combinations of the variables, each with as much variance as it "
        "can have. K-means needs the number of clusters in advance, and reaches a local optimum that depends on its "
        "random start. Hierarchical clustering fuses the two closest clusters at each step, so its clusters are "
        "nested, and one dendrogram gives every number of them.",
        "All three work from variances or distances, so the scales of the variables matter. With no response there is "
        "no test error, and so no objective best number of components or clusters. In a dendrogram only the heights "
        "of the fusions carry information, and not the order of the leaves.",
        "ISLR 12.1, 12.2 and 12.4",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    return ask_concepts(draft, draw, BANK)
