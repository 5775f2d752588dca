"""A decision tree as a figure, in words, and as a problem's givens."""

from collections.abc import Sequence

from quizgen.authoring import Split, Tree
from quizgen.subjects.trees.branches import Branch, Condition, Node, branches_in, leaf_of, paths
from quizgen.subjects.trees.cases import Case

YES_OR_NO = {True: "Yes", False: "No"}


def tree_figure(root: Branch, labels: Sequence[object], *, no_on_left: bool = False, names: Sequence[str] = ()) -> Tree:
    """`labels` are the leaves' texts. `names` go before the conditions, in the order of `branches_in`."""
    prefixes = {branch: f"{name}: " for branch, name in zip(branches_in(root), names, strict=False)}

    def split(branch: Branch) -> Split:
        yes, no = (split(side) if isinstance(side, Branch) else str(labels[side]) for side in (branch.yes, branch.no))
        test = f"{prefixes.get(branch, '')}{branch.condition}"
        return Split(test, no, yes, ("No", "Yes")) if no_on_left else Split(test, yes, no)

    return Tree(split(root))


def describe_path(root: Node, case: Case) -> str:
    """The questions that a case meets, each with its answer."""
    sentences = []
    for condition, answer in paths(root)[leaf_of(root, case)]:
        value = case[condition.predictor]
        reason = "" if condition.cut == (value,) else f", as {condition.predictor} is {value}"
        sentences.append(f"{condition}? {YES_OR_NO[answer]}{reason}.")
    return " ".join(sentences)


def tree_givens(node: Node, labels: Sequence[object]) -> object:
    if isinstance(node, int):
        return labels[node]
    return {
        "if": condition_givens(node.condition),
        "yes": tree_givens(node.yes, labels),
        "no": tree_givens(node.no, labels),
    }


def condition_givens(condition: Condition) -> list[object]:
    name, relation, cut = condition
    return [name, relation, list(cut) if isinstance(cut, tuple) else cut]
