"""Several trees of one split each, as bagging and boosting combine them."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from quizgen.authoring import Panels, Slip, Stream, Tree, in_full
from quizgen.subjects.trees import branches
from quizgen.subjects.trees.branches import BranchRule, Condition, one_split, wrong_at_every_split, wrong_at_the_cut
from quizgen.subjects.trees.cases import Case, draw_case
from quizgen.subjects.trees.mistakes import BOUNDARY_MISPLACED, BRANCHES_REVERSED
from quizgen.subjects.trees.scenarios import Scenario
from quizgen.subjects.trees.tree_display import tree_figure, tree_givens


class Stump(NamedTuple):
    condition: Condition
    leaves: Sequence[int | Fraction]
    """The prediction for Yes, and then for No."""

    def predict(self, case: Case, rule: BranchRule = Condition.holds) -> int | Fraction:
        return self.leaves[not rule(self.condition, case)]

    def givens(self) -> object:
        return tree_givens(one_split(self.condition), [in_full(leaf) for leaf in self.leaves])

    def figure(self) -> Tree:
        return tree_figure(one_split(self.condition), [in_full(leaf).replace("-", "−") for leaf in self.leaves])


def draw_stumps(draw: Stream, scenario: Scenario, leaves: Sequence[Sequence[int]]) -> tuple[list[Stump], Case]:
    """Each splits on a predictor of its own, and the case sits on one of the cut points."""
    domains = scenario.domains()
    names = draw.sample(list(domains), len(leaves))
    stumps = [Stump(branches.draw_condition(draw, n, domains[n]), pair) for n, pair in zip(names, leaves, strict=True)]
    name, cut = draw.pick([(name, cut) for (name, _, cut), _ in stumps if isinstance(cut, int)])
    return stumps, draw_case(draw, {name: domains[name] for name in domains if name in names}) | {name: cut}


def misreading_slips(stumps: Sequence[Stump], case: Case) -> tuple[Slip, Slip]:
    """The slips of reversing every tree's branches and of misplacing a cut point. Each changes the predictions `f`."""
    return (
        BRANCHES_REVERSED.changes(f=[stump.predict(case, wrong_at_every_split) for stump in stumps]),
        BOUNDARY_MISPLACED.changes(f=[stump.predict(case, wrong_at_the_cut) for stump in stumps]),
    )


def side_by_side(stumps: Sequence[Stump]) -> Panels:
    return Panels([stump.figure() for stump in stumps], [f"Tree {number + 1}" for number in range(len(stumps))])


def describe_predictions(stumps: Sequence[Stump], case: Case) -> str:
    return " ".join(
        f"Tree {number} gives ‹{in_full(stump.predict(case))}›, since “{stump.condition}” is "
        f"{'true' if stump.condition.holds(case) else 'false'}."
        for number, stump in enumerate(stumps, 1)
    )
