"""The impurity of a split: its children's, weighted by their sizes."""

from collections.abc import Sequence

from quizgen.authoring import Asked, Draft, Formula, Line, Mistake, in_full, require, solve
from quizgen.subjects.trees.mistakes import ONE_CHILD, SPLIT_IGNORED
from quizgen.subjects.trees.node_impurity import Measure, class_shares

WEIGHTED = Formula("I", "(n_L*I_L + n_R*I_R)/(n_L + n_R)")
UNWEIGHTED = Mistake(
    "children-unweighted", "Children not weighted by size", "That treats the children alike. Weight each by its size."
)
IMPURITIES_ADDED = Mistake(
    "child-impurities-added",
    "Children’s impurities added",
    "That adds the children’s values. Weight each by its share.",
)
WEIGHTS_EXCHANGED = Mistake(
    "child-weights-exchanged", "Children’s weights exchanged", "That weights each child by the other one’s size."
)
Children = Sequence[Sequence[int]]


def ask_split(draft: Draft, measure: Measure, children: Children, split: str, model: str | None = None) -> Asked:
    left, right = (draft.derive(measure.of(counts), *measure.slips(counts)) for counts in children)
    n_left, n_right = map(sum, children)
    slips = [
        UNWEIGHTED.changes(n_L=1, n_R=1),
        IMPURITIES_ADDED.uses(Formula("I", "I_L + I_R")),
        WEIGHTS_EXCHANGED.changes(n_L=n_right, n_R=n_left),
        SPLIT_IGNORED.gives(measure.of(parent_counts(children)), "That is the parent’s impurity, before the split."),
        ONE_CHILD.changes(n_L=0),
        ONE_CHILD.changes(n_R=0),
    ]
    asked = draft.ask_number(
        measure.quantity,
        f"Calculate the weighted {measure.name} of {split}.",
        solve(WEIGHTED, n_L=n_left, I_L=left, n_R=n_right, I_R=right),
        [slips[0], *(slip.optional() for slip in slips[1:])],
        model=model,
    )
    # A hint prints the shares, so none may happen to be the answer.
    require(str(asked) not in [in_full(share) for counts in children for share in class_shares(counts)])
    draft.show_formulas(measure.formula)
    lines = (
        Line(left, "Left", detailed=False),
        Line(right, "Right", detailed=False),
        Line(asked, "Split", detailed=False),
    )
    lead = f"The {measure.name} of {split}."
    draft.explain(f"The children hold {n_left} and {n_right} observations.", *lines, lead=lead)
    return asked


def parent_counts(children: Children) -> list[int]:
    return [sum(column) for column in zip(*children, strict=True)]
