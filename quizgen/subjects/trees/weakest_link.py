"""The penalty at which each branch of a tree is collapsed, and the branch that goes first."""

from quizgen.authoring import (
    Asked,
    Draft,
    Draw,
    Formula,
    Mistake,
    MultipleChoice,
    Quantity,
    largest,
    listed,
    sift,
    smallest,
    solve,
    table,
)
from quizgen.subjects.trees import branches
from quizgen.subjects.trees.branches import Branch, Node, branches_in, paths
from quizgen.subjects.trees.mistakes import NODES_COUNTED, WORST_CHOSEN
from quizgen.subjects.trees.scenarios import Scenario
from quizgen.subjects.trees.tree_display import tree_figure, tree_givens

CRITICAL = Formula("alpha", "(R_node - sum(R_leaf))/(L - 1)")
LEAVES_SAVED = Mistake(
    "leaves-saved-miscounted",
    "Leaves saved by pruning miscounted",
    "A collapsed branch still leaves one leaf, so it saves one fewer than it had.",
)
RISE_MISREAD = Mistake(
    "rss-rise-misread",
    "Wrong rise in RSS",
    "The rise is the node’s own RSS less the RSS of all the leaves beneath it.",
)
ALPHA = Quantity("alpha", "Set what collapsing adds to the RSS against the penalty that it saves.", positive=True)
WEAKEST = Quantity("weakest", "As the penalty rises from zero, see which branch first stops paying for its leaves.")
_LEAVES = 5


def _draw_rss(draw: Draw, root: Branch, weakest: Branch) -> dict[Node, int]:
    """The RSS of every node as a leaf. Each split lowers it, and the critical values are whole and distinct."""
    nodes, leaves = list(branches_in(root)), {leaf: draw.integer(8, 40) * 5 for leaf in paths(root)}

    def attempt() -> dict[Node, int]:
        lowest = draw.integer(8, 30) * 2
        alphas = dict(zip(nodes, draw.sample(range(lowest + 2, 2 * lowest + 20, 2), len(nodes)), strict=True))
        alphas[weakest] = lowest
        rss: dict[Node, int] = dict(leaves.items())
        for node, alpha in alphas.items():
            rss[node] = sum(leaves[leaf] for leaf in paths(node)) + alpha * (len(paths(node)) - 1)
        return rss

    return sift(attempt, lambda rss: all(rss[node] > rss[node.yes] + rss[node.no] for node in nodes))


def ask_weakest_link(draft: Draft, draw: Draw, scenario: Scenario) -> MultipleChoice:
    root = branches.draw_tree(draw, scenario.domains(), _LEAVES)
    assert isinstance(root, Branch)
    nodes = {f"N{number}": node for number, node in enumerate(branches_in(root), 1)}
    rss = _draw_rss(draw, root, nodes[draw.outcome.pick(list(nodes)[1:])])
    leaves = [rss[leaf] for leaf in range(_LEAVES)]
    draft.givens = {
        "tree": tree_givens(root, leaves),
        "nodes": {name: rss[node] for name, node in nodes.items()},
    }
    draft.tell(
        f"{scenario.analyst} prunes this regression tree by cost complexity. Each leaf shows its training RSS.",
        tree_figure(root, [f"RSS {value}" for value in leaves], names=list(nodes)),
        "The table gives the RSS that each internal node would have as a single leaf. A node’s critical ‹alpha› is the "
        "one at which keeping its whole branch and collapsing it cost the same.",
        table({"Node": list(nodes), "RSS": [rss[node] for node in nodes.values()]}, across=True),
    )
    draft.show_formulas(CRITICAL)
    alphas = {name: _ask_alpha(draft, name, node, rss) for name, node in nodes.items()}
    rises = {name: rss[node] - sum(rss[leaf] for leaf in paths(node)) for name, node in nodes.items()}
    wrong = [
        LEAVES_SAVED.picks(smallest(rises), "That has the smallest rise in RSS. Compare the rise for each leaf saved."),
        WORST_CHOSEN.picks(largest(alphas)),
    ]
    weakest = draft.ask_choice(
        WEAKEST,
        "As ‹alpha› rises from 0, which node is collapsed first?",
        smallest(alphas),
        wrong,
        aliases={f"node {name}": name for name in alphas},
    )
    draft.explain(
        f"{weakest} has the smallest critical value, so it is the weakest link.", lead="The first cut.", about=weakest
    )
    asked = alphas[draw.pick([name for name, node in nodes.items() if len(paths(node)) > 2])]
    draft.warn_of(asked, LEAVES_SAVED)
    return asked


def _ask_alpha(draft: Draft, name: str, node: Branch, rss: dict[Node, int]) -> Asked:
    beneath = [rss[leaf] for leaf in paths(node)]
    count = len(beneath)
    slips = [
        LEAVES_SAVED.changes(f"That divides by the number of leaves. {LEAVES_SAVED.explanation}", L=count + 1),
        LEAVES_SAVED.changes("That is the whole rise in RSS. Divide it by the number of leaves saved.", L=2),
        RISE_MISREAD.changes(
            "That subtracts the two children’s RSS. Use the leaves.", R_leaf=[rss[node.yes], rss[node.no]]
        ),
        RISE_MISREAD.changes("That does not subtract the RSS of the leaves beneath the node.", R_leaf=[0]),
        NODES_COUNTED.changes(L=2 * count - 1),
        RISE_MISREAD.uses(
            CRITICAL.altered("sum(R_leaf)", "sum(R_leaf)/m"), "That averages the leaves’ RSS. Add them.", m=count
        ),
    ]
    result = solve(CRITICAL, R_node=rss[node], R_leaf=beneath, L=count)
    asked = draft.ask_number(ALPHA, f"Calculate the critical ‹alpha› of node {name}.", result, slips, model=name)
    values = listed([str(value) for value in beneath])
    draft.explain(
        f"Collapsing it replaces {count} leaves with one. Their RSS values are {values}.", asked, lead=f"{name}."
    )
    return asked
