"""The impurity of a node and of a split, and the deviance of a classification tree.

- Easy: The error rate, Gini index and entropy of one node.
- Medium: The weighted impurity of two splits, and the split that each measure prefers.
- Hard: The decrease in impurity with three classes, or a tree's deviance and residual mean deviance.
"""

from collections.abc import Sequence

from quizgen.authoring import (
    Asked,
    Chosen,
    Claim,
    Draft,
    Draw,
    Formula,
    Lesson,
    Line,
    MultipleChoice,
    Quantity,
    StatementOptions,
    in_full,
    kind,
    largest,
    listed,
    require,
    sift,
    smallest,
    solve,
    table,
)
from quizgen.subjects.trees import deviance, node_impurity
from quizgen.subjects.trees.mistakes import COMPLEMENT, ONE_CHILD, SPLIT_IGNORED, WORST_CHOSEN
from quizgen.subjects.trees.node_impurity import (
    BY_ENTROPY,
    BY_ERROR,
    BY_GINI,
    MEASURES,
    Measure,
    class_columns,
    class_shares,
    draw_counts,
)
from quizgen.subjects.trees.scenarios import Scenario, draw_scenario
from quizgen.subjects.trees.split_impurity import (
    IMPURITIES_ADDED,
    UNWEIGHTED,
    WEIGHTED,
    WEIGHTS_EXCHANGED,
    Children,
    ask_split,
    parent_counts,
)

FALL = Formula("DeltaI", "I_P - I")
PREFERRED = Quantity("preferred", "A good split leaves its children as pure as possible.")
DECREASE = Quantity("decrease", "The parent holds the observations of both children together.", minimum=0)
_NATURAL_LOGS = "Entropy uses natural logarithms."
_WEIGHTED_BY_SIZE = "A split’s impurity is the average of its children’s, weighted by their sizes."
_CLEAR_LEAD = 0.006


@kind(
    "impurity",
    title="Gini index, entropy and deviance",
    summary="The impurity of a node or a split, and a classification tree's deviance",
    topic="trees",
    minutes=6,
    formulas=[*(measure.formula for measure in MEASURES), WEIGHTED, FALL, deviance.DEVIANCE, deviance.MEAN_DEVIANCE],
    symbols={
        "p": "a class’s share of its node",
        "n_L": "the size of the left child",
        "I_L": "its impurity",
        "n_R": "the size of the right child",
        "I_R": "its impurity",
        "I_P": "the parent’s impurity",
        "I": "the split’s impurity",
        "c": "the count of a class in a leaf",
        "Deviance": "the total over all the leaves",
        "n": "the number of observations",
        "T": "the number of leaves",
    },
    mistakes=[
        UNWEIGHTED,
        node_impurity.ONE_CLASS,
        node_impurity.LOG_BASE,
        WORST_CHOSEN,
        node_impurity.OTHER_MEASURE,
        node_impurity.WEIGHTS_MISPLACED,
        COMPLEMENT,
        IMPURITIES_ADDED,
        WEIGHTS_EXCHANGED,
        ONE_CHILD,
        SPLIT_IGNORED,
        deviance.TWO_OMITTED,
        deviance.LEAVES_NOT_SUBTRACTED,
        deviance.WRONG_DIVISOR,
    ],
    lesson=Lesson(
        "A classification tree seeks splits whose children are pure. The error rate, the Gini index and entropy are "
        "all 0 in a node of one class, and largest when the classes are equally common. A split is scored by its "
        "children’s impurity, weighted by their sizes, and the smallest score wins.",
        "The error rate sees only the commonest class, so it can miss a gain in purity. The Gini index and entropy "
        "respond to every share, which is why they are used to grow trees. The deviance is twice the sum, over the "
        "leaves, of size times entropy.",
        "ISLR 8.1.2 and 8.3.1",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    hard = draw.shape.pick((_three_classes, deviance.ask_deviance))
    return draw.by_level(_one_node, _two_splits, hard)(draft, draw, draw_scenario(draw))


def _ask_node(draft: Draft, quantity: Quantity, measure: Measure, counts: Sequence[int], node: str) -> Asked:
    draft.show_formulas(measure.formula)
    prompt = f"Calculate the {measure.name} of {node}."
    return draft.ask_number(quantity, prompt, measure.of(counts), measure.slips(counts))


def _one_node(draft: Draft, draw: Draw, scenario: Scenario) -> MultipleChoice:
    wanted, parts = draw.shape.pick((BY_GINI, BY_ENTROPY)), draw.pick((10, 20, 25, 50))
    fewer, scale = draw.integer(parts // 10, (parts * 4) // 10), draw.integer(2, 1200 // parts)
    counts = draw.shuffled([fewer * scale, (parts - fewer) * scale])
    draft.givens = {"counts": counts}
    first, second = scenario.classes
    about_logs = f" {_NATURAL_LOGS}" if draw.style == "open" or wanted == BY_ENTROPY else ""
    draft.tell(
        f"{scenario.analyst} uses a tree to {scenario.purpose}. One node holds {sum(counts)} {scenario.units}, of "
        f"which {counts[0]} are in the class {first} and the rest are in the class {second}.{about_logs}"
    )
    p = listed(
        [f"‹{count}/{sum(counts)} = {in_full(s)}›" for count, s in zip(counts, class_shares(counts), strict=True)]
    )
    draft.explain(f"The two classes have the shares {p}.", lead="The shares.")
    found = {measure: _ask_node(draft, measure.quantity, measure, counts, "the node") for measure in MEASURES}
    for measure, asked in found.items():
        draft.explain(measure.meaning, asked, lead=f"The {measure.name}.")
    draft.warn_of(found[wanted], node_impurity.ONE_CLASS)
    return found[wanted]


def _draw_splits(draw: Draw) -> list[Children]:
    """Two splits of 100 observations. Each measure has a clear winner, and usually they do not all agree."""
    events, should_agree = draw.integer(28, 60), draw.outcome.chance(0.25)

    def draw_split() -> Children:
        size = draw.pick((10, 20, 25, 30, 40, 60, 70, 75, 80))
        first = draw.integer(max(1, events + size - 99), min(size, events) - 1)
        return [[first, size - first], [events - first, 100 - size - events + first]]

    def scores(children: Children) -> list[float]:
        return [sum(sum(counts) * measure.approximate(counts) for counts in children) / 100 for measure in MEASURES]

    first = sift(
        draw_split, lambda children: 0.03 < BY_GINI.approximate([events, 100 - events]) - scores(children)[1] < 0.2
    )
    rival = scores(first)

    def suits(second: Children) -> bool:
        leads = [one - other for one, other in zip(scores(second), rival, strict=True)]
        is_clear = all(_CLEAR_LEAD < abs(lead) < 0.1 for lead in leads)
        return is_clear and (len({lead > 0 for lead in leads}) == 1) == should_agree

    return draw.shuffled([first, sift(draw_split, suits)])


def _two_splits(draft: Draft, draw: Draw, scenario: Scenario) -> MultipleChoice:
    judges_all = draw.shape.chance(0.5)
    wanted, named = draw.shape.pick((BY_GINI, BY_ENTROPY)), draw.shape.pick(("Split 1", "Split 2"))
    splits = dict(zip(("Split 1", "Split 2"), _draw_splits(draw), strict=True))
    draft.givens = {"splits": splits}
    nodes = {f"{name}, {side}": c for name in splits for side, c in zip(("left", "right"), splits[name], strict=True)}
    draft.tell(
        f"{scenario.analyst} grows a tree to {scenario.purpose}, and compares two ways to split a node of 100. The "
        "table counts each class in each child.",
        table({"Child": list(nodes), **class_columns(scenario.classes, nodes.values())}),
        f"{_WEIGHTED_BY_SIZE} {_NATURAL_LOGS}" if judges_all or wanted == BY_ENTROPY else _WEIGHTED_BY_SIZE,
    )
    claims, values = [], {}
    for measure in (BY_GINI, BY_ENTROPY, BY_ERROR) if judges_all else (wanted, BY_ERROR):
        scores = values[measure] = {name: ask_split(draft, measure, splits[name], name, name) for name in splits}
        unweighted = {name: round(sum(map(measure.approximate, children)), 9) for name, children in splits.items()}
        best = draft.ask_choice(
            PREFERRED.of(measure.quantity.name),
            f"Which split is preferred by the {measure.name}?",
            smallest(scores),
            [WORST_CHOSEN.picks(largest(scores)), UNWEIGHTED.picks(min(unweighted, key=unweighted.__getitem__))],
            aliases={name[-1]: name for name in splits},
        )
        draft.explain(f"{best} has the smaller {measure.name}, so that measure prefers it.", about=best)
        claims.append(_claim(measure, best, scores))
    draft.show_formulas(WEIGHTED)
    draft.warn_of(values[wanted][named], UNWEIGHTED)
    return StatementOptions(lambda: claims) if judges_all else values[wanted][named]


def _claim(measure: Measure, best: Chosen, scores: dict[str, Asked]) -> Claim:
    winner, loser = sorted(scores, key=lambda name: name not in best.key)
    return Claim(
        f"The {measure.name} prefers {winner}.",
        f"The {measure.name} prefers {loser}.",
        f"The weighted {measure.name} is {scores[winner]} for {winner} and {scores[loser]} for {loser}, and "
        "smaller is purer.",
        UNWEIGHTED,
        f"Weight each child’s {measure.name} by its size, and look for the smaller result.",
        [best],
    )


def _three_classes(draft: Draft, draw: Draw, scenario: Scenario) -> MultipleChoice:
    measure = draw.shape.pick((BY_GINI, BY_ENTROPY))
    sizes = draw.shuffled(draw.pick(((20, 80), (25, 75), (40, 60), (40, 60))))
    children = [draw_counts(draw, size, 3, top) for size, top in zip(sizes, draw.sample(range(3), 2), strict=True)]
    # If the children were equally impure, a student who did not weight them would still be right.
    require(abs(measure.approximate(children[0]) - measure.approximate(children[1])) > 0.02)
    draft.givens = {"children": children, "measure": measure.quantity.name}
    draft.tell(
        f"{scenario.analyst} grows a tree that sorts {scenario.units} into three classes. One split divides a node "
        "into two children, with these counts.",
        table({"Child": ["Left", "Right"], **class_columns(scenario.grades, children)}),
        f"{_WEIGHTED_BY_SIZE} {_NATURAL_LOGS}" if measure == BY_ENTROPY else _WEIGHTED_BY_SIZE,
    )
    totals = parent_counts(children)
    parent = _ask_node(draft, measure.quantity.of("parent"), measure, totals, "the node before the split")
    counts = listed([str(total) for total in totals])
    draft.explain(
        f"The parent has the counts {counts}. {measure.meaning}", Line(parent, detailed=False), lead="The parent."
    )
    after = ask_split(draft, measure, children, "the split")
    prompt = f"Calculate the decrease in the {measure.name} that the split achieves."
    slips = [ONE_CHILD.changes(I=measure.of(counts)).optional() for counts in children]
    fall = draft.ask_number(DECREASE, prompt, solve(FALL, I_P=parent, I=after), slips)
    draft.show_formulas(WEIGHTED)
    draft.explain("Subtract the split’s impurity from the parent’s.", fall, lead="The decrease.")
    draft.warn_of(after, UNWEIGHTED)
    return draw.shape.pick((fall, after))
