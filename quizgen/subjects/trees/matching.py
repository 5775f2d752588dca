"""Matching a tree to the plot of its regions, in either direction."""

from collections.abc import Sequence

from quizgen.authoring import Draft, Draw, ListedOptions, MultipleChoice, Panels, Quantity, table
from quizgen.subjects.trees import partitions
from quizgen.subjects.trees.branches import Branch, leaf_of, paths
from quizgen.subjects.trees.cases import describe_case
from quizgen.subjects.trees.predictions import FittedTree, ask_prediction, draw_leaf_values
from quizgen.subjects.trees.scenarios import Scenario
from quizgen.subjects.trees.tree_display import YES_OR_NO, tree_figure, tree_givens

MATCH = Quantity(
    "match",
    "The first split is the only cut that runs right across the plane.",
    "Rule out the figures with another first cut. Then take a point in each box down the tree, and compare the values.",
)


def ask_match(draft: Draft, draw: Draw, scenario: Scenario) -> MultipleChoice:
    gives_tree, place = draw.shape.chance(0.5), draw.outcome.integer(0, 4)
    plane, values = partitions.draw_plane(draw, scenario.numeric), draw_leaf_values(draw, partitions.LEAVES)
    variations = partitions.draw_variations(draw, 5)
    trees = [plane.tree(variation) for variation in variations]
    root, noun = trees[place], "Plot" if gives_tree else "Tree"
    names = [f"{noun} {number}" for number in range(1, 6)]
    if gives_tree:
        draft.tell(f"{scenario.analyst} fits this regression tree for {scenario.amount}.", tree_figure(root, values))
        draft.tell("Each plot below shows a prediction for every region. Only solid lines are splits.")
        draft.tell(Panels([plane.regions(tree, values) for tree in trees], names))
    else:
        draft.tell(
            f"The plot shows the {scenario.amount} that a regression tree predicts in each of five regions. "
            "Only solid lines are splits."
        )
        draft.tell(plane.regions(root, values), Panels([tree_figure(tree, values) for tree in trees], names))

    options = []
    for name, variation, tree in zip(names, variations, trees, strict=True):
        mistake, why = variations[place].mistake_for(variation)
        if tree != root:
            point = plane.point_of_difference(root, tree)
            why += (
                f" At {describe_case(point)}, {name} gives {values[leaf_of(tree, point)]}, not "
                f"{values[leaf_of(root, point)]}."
            )
        options.append((name, mistake, why))
    prompt = f"Determine which {noun.lower()} makes the same predictions as the {'tree' if gives_tree else 'plot'}."
    wrong = [mistake.picks(name, why) for name, mistake, why in options]
    aliases = {name[-1]: name for name in names}
    match = draft.ask_choice(MATCH, prompt, names[place], wrong, choices=names, aliases=aliases)
    _explain_match(draft, root, values, names[place])

    case = draw.pick(list(plane.inner_points()))
    candidates = {name: tree_givens(tree, values) for name, tree in zip(names, trees, strict=True)}
    draft.givens = {"tree": tree_givens(root, values), "candidates": candidates, "case": case}
    ask_prediction(draft, FittedTree(root, values), case, f"Determine the prediction at {describe_case(case)}.")
    return ListedOptions(prompt, options, place, MATCH.hint, [match])


def _explain_match(draft: Draft, root: Branch, values: list[int], name: str) -> None:
    boxes: dict[str, Sequence[str | int]] = {
        "Prediction": [values[leaf] for leaf in paths(root)],
        "Path": [
            "; ".join(f"{condition}: {YES_OR_NO[answer]}" for condition, answer in path)
            for path in paths(root).values()
        ],
    }
    draft.explain(
        f"The cut at {root.condition.predictor} = {root.condition.cut} runs right across the plane, so it is the first "
        "split. Each later cut stays inside the box that its earlier splits have made.",
        table(boxes),
        f"Only {name} agrees in all five regions.",
        lead="The regions.",
    )
