"""Growing a regression tree: the means of its leaves, the RSS of a split, and the best split.

- Easy: The prediction in each leaf, from the training rows.
- Medium: The two means and the RSS of one split.
- Hard: The RSS of three splits, and the one that is chosen.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction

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
    Result,
    Slip,
    kind,
    largest,
    listed,
    smallest,
    solve,
)
from quizgen.subjects.averages import mean, median
from quizgen.subjects.trees import branches, mistakes
from quizgen.subjects.trees.branches import Branch, Condition, one_split, paths, wrong_at_every_split, wrong_at_the_cut
from quizgen.subjects.trees.row_options import WrongRow, row_options
from quizgen.subjects.trees.scenarios import Scenario, draw_scenario
from quizgen.subjects.trees.sums_of_squares import SPLIT_RSS, rss_slips, split_symbols
from quizgen.subjects.trees.training_rows import Rows, draw_candidates, draw_rows, tell_rows
from quizgen.subjects.trees.tree_display import YES_OR_NO, condition_givens, tree_figure, tree_givens

LEAF_MEAN = Formula("ybar", "sum(y)/m")
MIDRANGE = Mistake(
    "leaf-midrange", "Only the extremes averaged", "That averages the smallest and largest responses. Use them all."
)
MEANS_EXCHANGED = Mistake(
    "child-means-exchanged", "Children’s means exchanged", "That measures each child’s rows from the other’s mean."
)
FALL_FOR_RSS = Mistake(
    "rss-fall-for-rss",
    "The fall in RSS given",
    "That is how far the split lowers the RSS, and not the RSS that is left.",
)
MEAN = Quantity("mean", "A row belongs to a leaf only if it passes every condition on the way down.", positive=True)
RSS = Quantity("rss", "Each row is measured from the mean of its own side of the split.", minimum=0)
BEST = Quantity("best:rss", "Binary splitting is greedy: it looks only at the RSS straight after the split.")


def _midrange(values: Sequence[int]) -> Fraction:
    return mean([min(values), max(values)])


_WRONG_AVERAGES = {mistakes.MEDIAN_FOR_MEAN: median, MIDRANGE: _midrange}


@kind(
    "tree-split",
    title="Splitting a regression tree",
    summary="Leaf means, the RSS of a split, and the best split",
    topic="trees",
    minutes=4,
    formulas=[LEAF_MEAN, SPLIT_RSS],
    symbols={"y": "a response in the leaf", "m": "the number of rows in it", **split_symbols("response")},
    mistakes=[
        mistakes.MEDIAN_FOR_MEAN,
        mistakes.CHILD_MSES_ADDED,
        mistakes.ONE_CHILD,
        mistakes.BOUNDARY_MISPLACED,
        mistakes.ANCESTOR_LOST,
        mistakes.STOPPED_ABOVE_LEAF,
        mistakes.BRANCHES_REVERSED,
        mistakes.SPLIT_IGNORED,
        mistakes.ERRORS_UNSQUARED,
        mistakes.ONE_FEWER,
        mistakes.WORST_CHOSEN,
        MIDRANGE,
        MEANS_EXCHANGED,
        FALL_FOR_RSS,
    ],
    lesson=Lesson(
        "A regression tree predicts the mean of the training responses in each leaf. To choose a split, it tries every "
        "predictor and cut point, and keeps the one that leaves the smallest RSS in the two children together.",
        "The mean is the one value with the smallest sum of squared errors. The children’s sums are added, and not "
        "averaged, so that every row counts alike and a tiny, pure child earns no special credit.",
        "ISLR 8.1.1",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    return draw.by_level(_leaf_means, _one_split, _best_split)(draft, draw, draw_scenario(draw))


def _wrong_members(rows: Rows, root: Branch, leaf: int) -> dict[Mistake, list[int]]:
    """The responses that each slip puts in the leaf. One that would leave it empty gives the right ones."""
    own, path = rows.in_leaf(root, leaf), paths(root)[leaf]

    def responses_passing(steps: branches.Path) -> list[int]:
        return [y for case, y in zip(*rows, strict=True) if all(test.holds(case) == yes for test, yes in steps)]

    return {
        mistakes.BOUNDARY_MISPLACED: rows.in_leaf(root, leaf, wrong_at_the_cut) or own,
        mistakes.ANCESTOR_LOST: responses_passing(path[-1:]),
        mistakes.BRANCHES_REVERSED: rows.in_leaf(root, leaf, wrong_at_every_split) or own,
        mistakes.STOPPED_ABOVE_LEAF: responses_passing(path[:-1]),
    }


def _wrong_rows(rows: Rows, root: Branch) -> Iterator[WrongRow]:
    """Each slip is made in every leaf, alone and then with a wrong average."""
    members = [_wrong_members(rows, root, leaf) for leaf in paths(root)]
    for mistake, average in _WRONG_AVERAGES.items():
        yield WrongRow(mistake, mistake.explanation, [average(rows.in_leaf(root, leaf)) for leaf in paths(root)])
    for mistake in members[0]:
        yield WrongRow(mistake, mistake.explanation, [mean(leaf[mistake]) for leaf in members])
        for second, average in _WRONG_AVERAGES.items():
            feedback = f"That has two mistakes. {mistake.explanation} {second.explanation}"
            yield WrongRow(mistake, feedback, [average(leaf[mistake]) for leaf in members])


def _ask_mean(draft: Draft, rows: Rows, root: Branch, leaf: int, name: str, prompt: str) -> Asked:
    own = rows.in_leaf(root, leaf)
    slips = [
        mistakes.MEDIAN_FOR_MEAN.gives(median(own)),
        *(mistake.gives(mean(wrong)).optional() for mistake, wrong in _wrong_members(rows, root, leaf).items()),
        MIDRANGE.gives(_midrange(own)).optional(),
        mistakes.ONE_FEWER.changes(m=len(own) - 1).optional(),
    ]
    quantity = MEAN._replace(minimum=min(rows.y), maximum=max(rows.y))
    asked = draft.ask_number(quantity, prompt, solve(LEAF_MEAN, y=own, m=len(own)), slips, model=name)
    steps = listed([f"{YES_OR_NO[answer]} to “{test}”" for test, answer in paths(root)[leaf]])
    responses = listed([str(y) for y in own])
    draft.explain(f"The rows that answer {steps} have the responses {responses}.", asked, lead=f"{name}.")
    return asked


def _leaf_means(draft: Draft, draw: Draw, scenario: Scenario) -> MultipleChoice:
    sizes, asks_all = draw.shape.pick(((3, 2, 2, 2), (3, 3, 3))), draw.shape.chance(0.5)
    all_domains, names = scenario.domains(), [f"T{leaf + 1}" for leaf in range(len(sizes))]
    used = [draw.pick(list(scenario.numeric)), *draw.shuffled(list(scenario.categorical))]
    top, left, right = (branches.draw_condition(draw, name, all_domains[name]) for name in used)
    root = Branch(top, Branch(left, 0, 1), Branch(right, 2, 3) if sizes[3:] else 2)
    domains, sizes = {name: all_domains[name] for name in used}, tuple(draw.shuffled(sizes))
    rows = draw_rows(draw, root, domains, sizes, draw.sample(range(14, 60), len(sizes)))
    tell_rows(draft, draw, scenario, rows)
    # These are seldom the splits that recursive binary splitting would choose.
    draft.tell(f"The splits were fixed in advance, and give the leaves {listed(names)}.", tree_figure(root, names))
    draft.show_formulas(LEAF_MEAN)
    draft.givens["tree"] = tree_givens(root, names)
    means = [
        _ask_mean(draft, rows, root, leaf, name, f"Calculate the tree’s prediction in leaf {name}.")
        for leaf, name in enumerate(names)
    ]
    asked = means[sizes.index(3)]
    draft.warn_of(asked, mistakes.MEDIAN_FOR_MEAN, mistakes.ANCESTOR_LOST)
    if draw.style == "choice" and asks_all:
        question = f"Calculate the predictions in {listed(names)}, in that order."
        return row_options(draft, draw, question, means, list(_wrong_rows(rows, root)))
    return asked


def _rss(sides: Sequence[Sequence[int]], centres: Sequence[Fraction | Result] = ()) -> Result:
    left, right = centres or [mean(side) for side in sides]
    return solve(SPLIT_RSS, y_L=sides[0], ybar_L=left, y_R=sides[1], ybar_R=right)


def _ask_rss(
    draft: Draft, rows: Rows, condition: Condition, means: Sequence[Result], prompt: str, model: str | None = None
) -> Asked:
    sides, overall = rows.sides(condition), mean(rows.y)
    total = sum((y - overall) ** 2 for y in rows.y)
    slips: list[Slip] = [
        *rss_slips(*map(len, sides)),
        mistakes.SPLIT_IGNORED.changes(ybar_L=overall, ybar_R=overall).optional(),
        FALL_FOR_RSS.gives(total - _rss(sides).fraction).optional(),
        MEANS_EXCHANGED.changes(ybar_L=means[1], ybar_R=means[0]).optional(),
    ]
    if all(misread := rows.sides(condition, wrong_at_the_cut)):
        slips.insert(1, mistakes.BOUNDARY_MISPLACED.gives(_rss(misread)).optional())
    draft.show_formulas(SPLIT_RSS)
    return draft.ask_number(RSS, prompt, _rss(sides, means), slips, model=model)


def _one_split(draft: Draft, draw: Draw, scenario: Scenario) -> MultipleChoice:
    name = draw.pick(list(scenario.numeric))
    domains = {name: scenario.domains()[name]}
    root = one_split(branches.draw_condition(draw, name, domains[name]))
    low = draw.integer(14, 45)
    means = draw.shuffled([low, low + draw.integer(4, 10)])
    rows = draw_rows(draw, root, domains, draw.shuffled(draw.pick(((3, 3), (3, 4), (3, 5), (4, 4), (4, 5)))), means)
    tell_rows(draft, draw, scenario, rows)
    draft.tell(
        f"The tree has one split, fixed in advance. Rows with {root.condition} go to the left child, and the rest to "
        "the right."
    )
    draft.givens["tree"] = tree_givens(root, ["Left", "Right"])
    found = [
        _ask_mean(draft, rows, root, leaf, side, f"Calculate the prediction in the {side.lower()} child.")
        for leaf, side in enumerate(("Left", "Right"))
    ]
    rss = _ask_rss(draft, rows, root.condition, found, "Calculate the tree’s residual sum of squares.")
    draft.explain("Square each row’s distance from its own child’s mean, and add them all.", rss, lead="The RSS.")
    draft.warn_of(rss, mistakes.CHILD_MSES_ADDED, mistakes.ONE_CHILD)
    return rss


def _mean_square(values: Sequence[int]) -> Fraction:
    centre = mean(values)
    return mean([(y - centre) ** 2 for y in values])


def _best_split(draft: Draft, draw: Draw, scenario: Scenario) -> MultipleChoice:
    rows, drawn = draw_candidates(draw, scenario)
    splits = {f"Split {number}": split for number, split in enumerate(drawn, 1)}
    tell_rows(draft, draw, scenario, rows)
    draft.tell(f"The first split must be one of these: {listed([f'{n} ({s})' for n, s in splits.items()], 'or')}.")
    draft.givens["splits"] = {name: condition_givens(split) for name, split in splits.items()}
    scores = {}
    for name, split in splits.items():
        sides = rows.sides(split)
        means = [
            draft.derive(solve(LEAF_MEAN, y=side, m=len(side)), mistakes.MEDIAN_FOR_MEAN.gives(median(side)))
            for side in sides
        ]
        scores[name] = _ask_rss(draft, rows, split, means, f"Calculate the RSS after {name}.", name)
        lines = Line(means[0], "Yes", detailed=False), Line(means[1], "No", detailed=False), scores[name]
        draft.explain(f"Find the mean on each side of {split}, and then the RSS.", *lines, lead=f"{name}.")
    added_mses = {name: sum(map(_mean_square, rows.sides(split))) for name, split in splits.items()}
    best = draft.ask_choice(
        BEST,
        "Which split does recursive binary splitting choose?",
        smallest(scores),
        [mistakes.WORST_CHOSEN.picks(largest(scores)), mistakes.CHILD_MSES_ADDED.picks(smallest(added_mses))],
        aliases={name[-1]: name for name in splits},
    )
    draft.explain(f"{best} leaves the smallest RSS, so it is made first.", lead="The choice.", about=best)
    draft.warn_of(scores[best.key[0]], mistakes.CHILD_MSES_ADDED, mistakes.ONE_CHILD)
    return PairOptions(
        "Determine the split that recursive binary splitting chooses, and the RSS after it.", best, scores
    )
