"""Asking for a tree's prediction, with the way that a reader could end in each other leaf."""

from collections.abc import Iterator
from typing import NamedTuple

from quizgen.authoring import Asked, Draft, Draw, Mistake, Quantity
from quizgen.subjects.trees.branches import Branch, leaf_of, paths, wrong_at_every_split, wrong_at_the_cut
from quizgen.subjects.trees.cases import Case
from quizgen.subjects.trees.mistakes import (
    ANCESTOR_LOST,
    BOUNDARY_MISPLACED,
    BRANCHES_REVERSED,
    STOPPED_ABOVE_LEAF,
    WRONG_TURN,
)
from quizgen.subjects.trees.tree_display import YES_OR_NO, describe_path

PREDICTION = Quantity(
    "prediction",
    "Only the conditions on the case’s own path matter, so some of its values may never be used.",
    "At each split, put the case’s value into the condition and take the branch with that label. Take care when a "
    "value equals the cut point.",
    positive=True,
)


class FittedTree(NamedTuple):
    root: Branch
    values: list[int]

    def misreadings(self, case: Case) -> Iterator[tuple[int, Mistake, str]]:
        """Every other leaf, with the likeliest way to end there. The commonest ways come first."""
        routes, own = paths(self.root), leaf_of(self.root, case)
        seen = {own}
        for mistake, rule in ((BOUNDARY_MISPLACED, wrong_at_the_cut), (BRANCHES_REVERSED, wrong_at_every_split)):
            if (leaf := leaf_of(self.root, case, rule)) not in seen:
                seen.add(leaf)
                yield self.values[leaf], mistake, mistake.explanation
        failed = {leaf: [step for step in path if step[0].holds(case) != step[1]] for leaf, path in routes.items()}
        for leaf in sorted(routes.keys() - seen, key=lambda leaf: (len(failed[leaf]), leaf)):
            condition, answer = step = failed[leaf][0]
            why = f"That leaf needs the answer {YES_OR_NO[answer]} to “{condition}”, which this case does not give."
            if step != routes[leaf][-1]:
                mistake = ANCESTOR_LOST if len(failed[leaf]) == 1 else WRONG_TURN
            else:
                mistake = STOPPED_ABOVE_LEAF if len(routes[leaf]) < len(routes[own]) else WRONG_TURN
            yield self.values[leaf], mistake, why


def draw_leaf_values(draw: Draw, count: int) -> list[int]:
    return draw.sample(range(150, 960, 10), count)


def ask_prediction(draft: Draft, tree: FittedTree, case: Case, prompt: str, model: str | None = None) -> Asked:
    value = tree.values[leaf_of(tree.root, case)]
    slips = [mistake.gives(wrong, why) for wrong, mistake, why in tree.misreadings(case)]
    asked = draft.ask_number(PREDICTION, prompt, value, slips, model=model)
    lead = f"Case {model}." if model else "The path."
    draft.explain(f"{describe_path(tree.root, case)} That leads to the leaf {value}.", lead=lead, about=asked)
    return asked
