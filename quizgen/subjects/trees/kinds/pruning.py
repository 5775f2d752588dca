"""Cost-complexity pruning: the size to keep, the best subtree for a penalty, and the weakest link.

- Easy: Choose a size from the training, cross-validation and test errors.
- Medium: The cost of five subtrees at a given α, and the one that is selected.
- Hard: The critical α of each node, and the node that is collapsed first.
"""

from fractions import Fraction
from itertools import accumulate

from quizgen.authoring import (
    Asked,
    Draft,
    Draw,
    Formula,
    Lesson,
    Line,
    Mistake,
    MultipleChoice,
    PairOptions,
    Quantity,
    in_full,
    kind,
    largest,
    smallest,
    solve,
    table,
)
from quizgen.subjects.trees import size_curves
from quizgen.subjects.trees.mistakes import NODES_COUNTED, SPLITS_COUNTED, WORST_CHOSEN
from quizgen.subjects.trees.scenarios import Scenario, draw_scenario
from quizgen.subjects.trees.weakest_link import CRITICAL, LEAVES_SAVED, RISE_MISREAD, ask_weakest_link

COST = Formula("C", "R + alpha*T")
LOWEST_COST = Formula("C_min", "min(C)")
PENALTY_OMITTED = Mistake(
    "leaf-penalty-omitted",
    "Penalty on leaves left out",
    "That uses the training error alone. Add ‹alpha› for each leaf.",
)
PENALTY_SUBTRACTED = Mistake(
    "leaf-penalty-subtracted", "Penalty on leaves subtracted", "That subtracts the penalty. Leaves add to the cost."
)
PENALTY_ONCE = Mistake(
    "leaf-penalty-once", "Penalty charged only once", "That charges ‹alpha› once. It is charged for each leaf."
)
DEARER_SUBTREE = Mistake("dearer-subtree", "Cheapest subtree missed", "Another subtree has a lower cost.")
SUBTREE_COST = Quantity("cost", "The penalty is charged on leaves, and not on splits.", positive=True)
BEST = Quantity("best:cost", "An extra leaf is worth keeping only if it lowers the error by more than it costs.")
LOWEST = Quantity("lowest-cost", "Charge each subtree for its leaves before you compare them.", positive=True)


@kind(
    "pruning",
    title="Cost-complexity pruning",
    summary="A tree's size from error curves, the best subtree, and the weakest link",
    topic="trees",
    minutes=4,
    formulas=[COST, CRITICAL],
    symbols={
        "R": "the subtree’s training error",
        "alpha": "the tuning parameter",
        "T": "the number of leaves",
        "R_node": "the node’s RSS as a single leaf",
        "R_leaf": "the RSS of a leaf beneath it",
        "L": "the number of those leaves",
    },
    mistakes=[
        SPLITS_COUNTED,
        PENALTY_OMITTED,
        size_curves.TRAINING_READ,
        size_curves.TEST_READ,
        LEAVES_SAVED,
        RISE_MISREAD,
        NODES_COUNTED,
        PENALTY_ONCE,
        PENALTY_SUBTRACTED,
        WORST_CHOSEN,
        DEARER_SUBTREE,
        size_curves.MINIMUM_MISSED,
    ],
    lesson=Lesson(
        "A large tree overfits, so it is pruned back. Each subtree is charged its training error plus ‹alpha› for "
        "every leaf, and the cheapest is kept. A larger ‹alpha› keeps a smaller tree. Cross-validation chooses "
        "‹alpha›, and so the size.",
        "Training error falls with every split, so leaves need a price. Collapsing a branch of ‹L› leaves saves "
        "‹L - 1› of them and raises the RSS. The two balance when ‹alpha› is the rise for each leaf saved, and the "
        "branch with the smallest such value, the weakest link, goes first.",
        "ISLR 8.1.1",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    return draw.by_level(size_curves.ask_size, _best_subtree, ask_weakest_link)(draft, draw, draw_scenario(draw))


def _draw_subtrees(draw: Draw, unit: Fraction) -> tuple[list[int], list[Fraction], Fraction]:
    """Five nested subtrees, each the best for some penalty, and a penalty that lies between two critical values."""
    sizes = list(accumulate((draw.pick((1, 1, 2)) for _ in range(4)), initial=draw.integer(2, 3)))
    # Each further leaf lowers the error by less than the one before. Alpha's rank among them decides the winner.
    gains = sorted(draw.sample(range(2, 36, 2), 5), reverse=True)
    alpha = gains.pop(draw.outcome.integer(0, 4))
    falls = [gain * (larger - smaller) for gain, smaller, larger in zip(gains, sizes, sizes[1:], strict=False)]
    errors = list(accumulate(falls[::-1], initial=draw.integer(90, 240)))[::-1]
    return sizes, [error * unit for error in errors], alpha * unit


def _best_subtree(draft: Draft, draw: Draw, scenario: Scenario) -> MultipleChoice:
    classifies, as_pair = draw.shape.chance(0.3), draw.shape.chance(0.5)
    sizes, errors, alpha = _draw_subtrees(draw, Fraction(1, 1000) if classifies else Fraction(draw.pick((1, 5, 10))))
    names = [f"T{number}" for number in range(1, 6)]
    draft.givens = {"leaves": sizes, "errors": [in_full(error) for error in errors], "alpha": in_full(alpha)}
    purpose = f"tree to {scenario.purpose}" if classifies else f"regression tree for {scenario.measure}"
    error_name = "error rate" if classifies else "RSS"
    draft.keep_decimals(working=0, answer=3 * classifies)
    draft.tell(
        f"{scenario.analyst} grows a {purpose}. Five nested subtrees are candidates.",
        table({"Subtree": names, "Leaves": sizes, f"Training {error_name}": errors}),
        f"Cost-complexity pruning is applied to the {error_name}, with ‹alpha = {in_full(alpha)}›.",
    )
    draft.show_formulas(COST)
    costs = {
        name: _ask_cost(draft, name, size, error, alpha) for name, size, error in zip(names, sizes, errors, strict=True)
    }
    wrong = [PENALTY_OMITTED.picks(names[-1]), WORST_CHOSEN.picks(largest(costs))]
    best = draft.ask_choice(BEST, "Which subtree does pruning select?", smallest(costs), wrong)
    lines = [Line(cost, name, detailed=False) for name, cost in costs.items()]
    draft.explain("Add the penalty for its leaves to each subtree’s training error.", *lines, lead="The costs.")
    draft.explain(
        f"{best} costs least. A larger subtree does not lower the {error_name} by enough to pay for its extra leaves, "
        "and a smaller one loses more than it saves."
        if best.key[0] in names[1:-1]
        else f"{best} costs least, so it is selected.",
        lead="The choice.",
    )
    draft.warn_of(costs[best.key[0]], SPLITS_COUNTED, PENALTY_OMITTED)
    if as_pair or draw.style == "open":
        return PairOptions("Determine the subtree that is selected, and its cost-complexity criterion.", best, costs)
    others = [
        DEARER_SUBTREE.gives(cost.fraction, f"That is the cost of {name}, and another subtree costs less.")
        for name, cost in costs.items()
    ]
    prompt = "Calculate the cost-complexity criterion of the subtree that is selected."
    return draft.ask_number(LOWEST, prompt, solve(LOWEST_COST, C=list(costs.values())), others)


def _ask_cost(draft: Draft, name: str, size: int, error: Fraction, alpha: Fraction) -> Asked:
    slips = [
        SPLITS_COUNTED.changes("That charges for the splits. Charge for the leaves, which are one more.", T=size - 1),
        PENALTY_OMITTED.changes(T=0),
        NODES_COUNTED.changes(T=2 * size - 1),
        PENALTY_ONCE.changes(T=1),
        PENALTY_SUBTRACTED.uses(COST.altered("+", "-")),
    ]
    prompt = f"Calculate the cost-complexity criterion of {name}."
    return draft.ask_number(SUBTREE_COST, prompt, solve(COST, R=error, alpha=alpha, T=size), slips, model=name)
