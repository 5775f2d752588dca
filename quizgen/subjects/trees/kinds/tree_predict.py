"""Reading a regression tree: one case, three cases in order, and the regions that the tree cuts.

- Easy: Follow one case down a tree.
- Medium: Predict three cases and rank them. The Yes branch may be on the right.
- Hard: Match a tree to the plot of its regions, or a plot to its tree.
"""

from itertools import pairwise, permutations

from quizgen.authoring import (
    Asked,
    Compare,
    Draft,
    Draw,
    Lesson,
    ListedOptions,
    Mistake,
    MultipleChoice,
    Quantity,
    kind,
    largest,
    smallest,
    table,
    where,
)
from quizgen.subjects.trees import branches
from quizgen.subjects.trees.branches import Branch, paths
from quizgen.subjects.trees.cases import Case, case_columns, describe_case, draw_case
from quizgen.subjects.trees.matching import ask_match
from quizgen.subjects.trees.mistakes import (
    ANCESTOR_LOST,
    BOUNDARY_MISPLACED,
    BRANCHES_REVERSED,
    STOPPED_ABOVE_LEAF,
    WRONG_TURN,
)
from quizgen.subjects.trees.predictions import PREDICTION, FittedTree, ask_prediction, draw_leaf_values
from quizgen.subjects.trees.scenarios import Scenario, draw_scenario
from quizgen.subjects.trees.tree_display import tree_figure, tree_givens

ORDER_REVERSED = Mistake(
    "predictions-ranked-backwards", "Ranked from the wrong end", "That ranks the predictions from the wrong end."
)
RANK = Quantity("rank", "Take each case down to its leaf before comparing any.", PREDICTION.next_hint)
_NUMERALS = ("I", "II", "III")


@kind(
    "tree-predict",
    title="Reading a decision tree",
    summary="Predict from a tree, rank three cases, and match a tree to its regions",
    topic="trees",
    minutes=3,
    mistakes=[BRANCHES_REVERSED, BOUNDARY_MISPLACED, STOPPED_ABOVE_LEAF, ANCESTOR_LOST, WRONG_TURN, ORDER_REVERSED],
    lesson=Lesson(
        "A tree asks one question at a time. Start at the top, take the branch whose label fits the case, and go on "
        "until you reach a leaf, which is also called a terminal node. The leaf’s value is the prediction.",
        "Each split divides only the cases that reach it. So a leaf is a box, bounded by every condition on its path, "
        "and the first split cuts right across the plane. All cases in a box get the mean of its training responses.",
        "ISLR 8.1.1",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    return draw.by_level(_one_case, _three_cases, ask_match)(draft, draw, draw_scenario(draw))


def _draw_tree_and_cases(draw: Draw, scenario: Scenario, count: int) -> tuple[FittedTree, list[Case]]:
    """A tree that leaves out a predictor, and cases in different leaves. One may sit on a cut point."""
    domains, unused = scenario.domains(), draw.pick(list(scenario.numeric))
    used = {name: values for name, values in domains.items() if name != unused}
    root = branches.draw_tree(draw, used, draw.integer(6, 7))
    assert isinstance(root, Branch)
    routes = list(paths(root).values())
    cases = []
    for path in draw.sample([path for path in routes if count > 1 or len(path) > 2], count):
        allowed = branches.domains_after(path, domains)
        cuts = [(name, cut) for (name, _, cut), _ in path if isinstance(cut, int) and cut in allowed[name]]
        cases.append(draw_case(draw, allowed) | dict([draw.pick(cuts)] if cuts and draw.chance(0.7) else []))
    return FittedTree(root, draw_leaf_values(draw, len(routes))), cases


def _one_case(draft: Draft, draw: Draw, scenario: Scenario) -> MultipleChoice:
    tree, (case,) = _draw_tree_and_cases(draw, scenario, 1)
    draft.givens = {"tree": tree_givens(*tree), "case": case}
    draft.tell(f"{scenario.analyst} predicts {scenario.amount} with this regression tree.", tree_figure(*tree))
    draft.tell(f"A new {scenario.unit} has {describe_case(case)}.")
    prompt = f"Determine the predicted {scenario.amount} for this {scenario.unit}."
    asked = ask_prediction(draft, tree, case, prompt)
    draft.warn_of(asked, BOUNDARY_MISPLACED, BRANCHES_REVERSED)
    # Every option must be a leaf. The leaves' values are in random order, so the key's place is too.
    key = (int(asked.value), WRONG_TURN, "")
    five = sorted([key, *list(tree.misreadings(case))[:4]])
    options = [(str(value), mistake, why) for value, mistake, why in five]
    return ListedOptions(prompt, options, five.index(key), PREDICTION.hint, [asked])


def _three_cases(draft: Draft, draw: Draw, scenario: Scenario) -> MultipleChoice:
    tree, drawn = _draw_tree_and_cases(draw, scenario, len(_NUMERALS))
    cases = dict(zip(_NUMERALS, drawn, strict=True))
    draft.givens = {"tree": tree_givens(*tree), "cases": cases}
    draft.tell(
        f"You are given a regression tree for {scenario.amount}, and the records of three {scenario.units}.",
        tree_figure(*tree, no_on_left=draw.shape.chance(0.3)),
        table({"Case": _NUMERALS, **case_columns(drawn)}),
    )
    found = {
        name: ask_prediction(draft, tree, case, f"Determine the prediction for case {name}.", name)
        for name, case in cases.items()
    }
    order = sorted(found, key=lambda name: found[name].value)
    draft.explain(f"From lowest to highest, the cases are {' < '.join(order)}.", lead="The order.")
    if draw.style == "open":
        prompt, aliases = "Which case has the highest prediction?", {f"case {name}": name for name in cases}
        draft.ask_choice(RANK, prompt, largest(found), [ORDER_REVERSED.picks(smallest(found))], aliases=aliases)
        draft.warn_of(found["I"], BOUNDARY_MISPLACED, BRANCHES_REVERSED)
        return found["I"]
    return _ask_order(draft, draw, tree, cases, found)


def _ask_order(
    draft: Draft, draw: Draw, tree: FittedTree, cases: dict[str, Case], found: dict[str, Asked]
) -> ListedOptions:
    true = {name: asked.value for name, asked in found.items()}
    key = " < ".join(sorted(true, key=true.__getitem__))
    causes = {key: (WRONG_TURN, ""), " < ".join(key.split(" < ")[::-1]): (ORDER_REVERSED, ORDER_REVERSED.explanation)}
    for name, case in cases.items():
        for value, mistake, why in tree.misreadings(case):
            if value not in true.values():
                order = " < ".join(sorted(true, key=(true | {name: value}).__getitem__))
                causes.setdefault(order, (mistake, f"That order follows if case {name} is sent to {value}. {why}"))
    conditions = {
        " < ".join(order): [Compare(found[low], "<", found[high]) for low, high in pairwise(order)]
        for order in permutations(found)
    }
    prompt = "Determine the order of the three predictions, from lowest to highest."
    chosen = draft.ask_choice(RANK.of("order"), prompt, where(conditions))  # type: ignore[arg-type]
    left_out = draw.pick([order for order in conditions if order != key])
    five = draw.shuffled([order for order in conditions if order != left_out])
    unexplained = WRONG_TURN, "That order needs at least one case in the wrong leaf. Test each condition again."
    options = [(order, *causes.get(order, unexplained)) for order in five]
    return ListedOptions(prompt, options, five.index(key), RANK.hint, [chosen])
