"""The deviance of a classification tree, and its residual mean deviance."""

from quizgen.authoring import Asked, Draft, Draw, Formula, Mistake, Quantity, counted, require, solve, table
from quizgen.subjects.trees.node_impurity import (
    BASE_2,
    BASE_10,
    LOG_BASE,
    ONE_CLASS,
    WEIGHTS_MISPLACED,
    class_columns,
    class_shares,
    draw_counts,
)
from quizgen.subjects.trees.scenarios import Scenario

DEVIANCE = Formula("Deviance", "-2*sum(c*log(p))")
MEAN_DEVIANCE = Formula("RMD", "Deviance/(n - T)")
TWO_OMITTED = Mistake("tree-deviance-halved", "The 2 left out of the deviance", "That leaves out the factor 2.")
LEAVES_NOT_SUBTRACTED = Mistake(
    "mean-deviance-over-n", "Deviance divided by n", "That divides by ‹n›. Subtract the number of leaves first."
)
WRONG_DIVISOR = Mistake(
    "mean-deviance-divisor",
    "Wrong divisor for the mean deviance",
    "The divisor is the number of observations less the number of leaves.",
)
TOTAL = Quantity("deviance", "Every cell of the table adds a term. Its share is of its own leaf.", positive=True)
MEAN = Quantity("mean-deviance", "Find the deviance first. Each leaf uses up one degree of freedom.", positive=True)


def ask_deviance(draft: Draft, draw: Draw, scenario: Scenario) -> Asked:
    classes = draw.shape.pick((scenario.classes, scenario.grades))
    sizes = draw.sample((10, 20, 25, 40, 50), 3)
    leaves = [draw_counts(draw, size, len(classes), leaf % len(classes)) for leaf, size in enumerate(sizes)]
    n, count = sum(sizes), len(leaves)
    require(len(set(map(tuple, leaves))) == count)
    draft.givens = {"leaves": leaves}
    draft.tell(
        f"{scenario.analyst} fits a classification tree with three leaves. The table counts the {scenario.units} of "
        "each class in each leaf. Use natural logarithms.",
        table({"Leaf": ["T1", "T2", "T3"], **class_columns(classes, leaves)}),
    )
    draft.show_formulas(DEVIANCE, MEAN_DEVIANCE)
    cells, p = [cell for leaf in leaves for cell in leaf], [share for leaf in leaves for share in class_shares(leaf)]
    slips = [
        TWO_OMITTED.uses(DEVIANCE.altered("-2*", "-")),
        LOG_BASE.uses(DEVIANCE.altered("log(p)", "log(p)/log(2)"), BASE_2),
        LOG_BASE.uses(DEVIANCE.altered("log(p)", "log(p)/log(10)"), BASE_10),
        ONE_CLASS.changes(c=cells[:: len(classes)], p=p[:: len(classes)]),
        WEIGHTS_MISPLACED.uses(
            DEVIANCE.altered("c*", "p*"), "That weights by shares, as entropy does. Use the counts."
        ),
    ]
    total = draft.ask_number(TOTAL, "Calculate the tree’s deviance.", solve(DEVIANCE, c=cells, p=p), slips)
    divisors = [
        LEAVES_NOT_SUBTRACTED.changes(T=0),
        WRONG_DIVISOR.changes("That subtracts every node. Subtract only the leaves.", T=2 * count - 1).optional(),
        WRONG_DIVISOR.changes(
            "That subtracts one for every cell. Subtract one for each leaf.", T=len(cells)
        ).optional(),
    ]
    result = solve(MEAN_DEVIANCE, Deviance=total, n=n, T=count)
    mean = draft.ask_number(MEAN, "Calculate the tree’s residual mean deviance.", result, divisors)
    draft.explain("Multiply each count by the logarithm of its share of its own leaf.", total, lead="The deviance.")
    draft.explain(f"There are {counted(n, 'observation')} and {count} leaves.", mean, lead="The mean deviance.")
    draft.warn_of(mean, LEAVES_NOT_SUBTRACTED)
    return mean
