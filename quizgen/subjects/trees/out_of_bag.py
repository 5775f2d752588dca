"""The out-of-bag error of five bagged trees, in regression and in classification."""

from collections.abc import Sequence
from itertools import product
from statistics import mode

from quizgen.authoring import (
    Asked,
    Draft,
    Draw,
    Formula,
    Line,
    Mistake,
    Quantity,
    Slip,
    listed,
    require,
    sift,
    solve,
    table,
)
from quizgen.subjects.averages import mean
from quizgen.subjects.trees.mistakes import COMPLEMENT, ERRORS_UNSQUARED, NOT_AVERAGED, ONE_FEWER
from quizgen.subjects.trees.scenarios import Scenario

AVERAGE = Formula("fhat", "sum(f)/B")
MSE = Formula("MSE", "sum((y - fhat)**2)/n")
ERROR_RATE = Formula("rate", "sum(w)/n")
IN_BAG_USED = Mistake(
    "in-bag-trees-used",
    "In-bag trees used",
    "That uses trees that were grown on the observation. Use only those whose sample leaves it out.",
)
TREES_SCORED_ALONE = Mistake(
    "trees-scored-alone",
    "Trees scored one by one",
    "That scores the trees separately. Combine each observation’s out-of-bag predictions first, and score the result.",
)
_ALL_TREES = "That uses all five trees. Use only those whose sample leaves the observation out."
_HINT = "A tree may judge only the observations that are missing from its sample."
PREDICTION = Quantity("oob", _HINT, positive=True)
VOTE = Quantity("oob-vote", _HINT, "Find the samples that lack this number, and take the majority of those trees.")
OOB_MSE = Quantity("oob-mse", f"{_HINT} Combine those trees before finding an error.", minimum=0)
OOB_RATE = Quantity("oob-rate", f"{_HINT} Take their vote before counting an error.", minimum=0, maximum=1)
TREES = range(5)


def _draw_bags(draw: Draw, n: int, counts: Sequence[int]) -> tuple[list[list[int]], list[list[int]]]:
    """The trees that leave out each observation, and the trees' samples. Each sample leaves out about a third."""
    outs = sift(
        lambda: [sorted(draw.sample(TREES, draw.pick(counts))) for _ in range(n)],
        lambda outs: all(1 <= sum(tree in out for out in outs) <= n * 0.6 for tree in TREES),
    )
    kept = [[case + 1 for case, out in enumerate(outs) if tree not in out] for tree in TREES]
    return outs, [sorted(cases + [draw.pick(cases) for _ in range(n - len(cases))]) for cases in kept]


def _tell_samples(
    draft: Draft, opening: str, samples: list[list[int]], y: Sequence[int | str], rows: Sequence[Sequence[int | str]]
) -> None:
    draft.givens = {"samples": samples, "y": list(y), "predictions": [list(row) for row in rows]}
    names = [f"Tree {tree + 1}" for tree in TREES]
    draft.tell(
        f"{opening} The trees are grown on these bootstrap samples of the {len(y)} observations.",
        table({"Tree": range(1, 6), "Observations drawn": [", ".join(map(str, sample)) for sample in samples]}),
        "The next table gives each observation’s response, and every tree’s prediction for it.",
        table({"Obs.": range(1, len(y) + 1), "Actual": y, **dict(zip(names, zip(*rows, strict=True), strict=True))}),
    )


def _out_of_bag_and_in_bag(row: Sequence[int], out: Sequence[int]) -> tuple[list[int], list[int]]:
    return [row[tree] for tree in out], [row[tree] for tree in TREES if tree not in out]


def _left_out_by(case: int, out: Sequence[int]) -> str:
    return f"Observation {case} is out of bag for tree{'s' * (len(out) > 1)} {listed([str(tree + 1) for tree in out])}"


def _draw_predictions(
    draw: Draw, y: Sequence[int], actual: int, out: Sequence[int], samples: list[list[int]]
) -> list[int]:
    """A fully grown tree predicts one of its sample's responses. The out-of-bag ones have a whole mean."""
    nearest = (sorted({y[other - 1] for other in samples[tree]}, key=lambda v: (abs(v - actual), v)) for tree in out)
    tidy = [
        values
        for values in product(*(responses[:3] for responses in nearest))
        if sum(values) % len(out) == 0 and mean(values) != actual and len(set(values)) >= min(len(out), 2)
    ]
    require(tidy, "no out-of-bag predictions had a whole mean")
    unseen = dict(zip(out, draw.pick(tidy), strict=True))
    return [unseen.get(tree, actual) for tree in TREES]


def ask_squared_error(draft: Draft, draw: Draw, scenario: Scenario) -> Asked:
    n = 5
    outs, samples = _draw_bags(draw, n, (1, 2, 2, 3))
    least = draw.integer(22, 40)
    y = draw.sample(range(least, least + 20), n)
    rows = [_draw_predictions(draw, y, actual, out, samples) for actual, out in zip(y, outs, strict=True)]
    _tell_samples(draft, f"{scenario.analyst} bags five regression trees for {scenario.measure}.", samples, y, rows)
    draft.show_formulas(MSE)
    found, single_tree_squares = [], []
    for case, (actual, row, out) in enumerate(zip(y, rows, outs, strict=True), 1):
        out_of_bag, in_bag = _out_of_bag_and_in_bag(row, out)
        slips = [IN_BAG_USED.changes(_ALL_TREES, f=row, B=len(row)), IN_BAG_USED.changes(f=in_bag, B=len(in_bag))]
        prompt = f"Calculate the out-of-bag prediction for observation {case}."
        result = solve(AVERAGE, f=out_of_bag, B=len(out))
        found.append(draft.ask_number(PREDICTION, prompt, result, slips, model=f"observation {case}"))
        draft.explain(f"{_left_out_by(case, out)}.", Line(found[-1], detailed=False))
        single_tree_squares += [(actual - value) ** 2 for value in out_of_bag]
    slips = [
        IN_BAG_USED.changes(_ALL_TREES, fhat=[mean(row) for row in rows]),
        TREES_SCORED_ALONE.gives(mean(single_tree_squares)).optional(),
        NOT_AVERAGED.changes(n=1),
        ERRORS_UNSQUARED.uses(MSE.altered("(y - fhat)**2", "abs(y - fhat)")),
        ONE_FEWER.changes(n=n - 1),
    ]
    prompt = "Calculate the out-of-bag mean squared error."
    error = draft.ask_number(OOB_MSE, prompt, solve(MSE, y=y, fhat=found, n=n), slips)
    draft.explain("Compare each response with the average of the trees that never saw it.", error, lead="The error.")
    draft.warn_of(error, IN_BAG_USED)
    return error


def _draw_votes(draw: Draw, classes: tuple[str, str], y: Sequence[str], outs: list[list[int]]) -> list[list[str]]:
    """Every tree's vote on each observation. The out-of-bag majority is wrong for two to five observations."""
    missed, rows = draw.sample(range(len(y)), draw.integer(2, 5)), []
    for case, (actual, out) in enumerate(zip(y, outs, strict=True)):
        other = classes[actual == classes[0]]
        winner, loser = (other, actual) if case in missed else (actual, other)
        votes = draw.shuffled([winner, winner, draw.pick((winner, loser, loser))]) if out[1:] else [winner]
        unseen = dict(zip(out, votes, strict=True))
        rows.append([unseen.get(tree, other if draw.chance(0.12) else actual) for tree in TREES])
    return rows


def ask_error_rate(draft: Draft, draw: Draw, scenario: Scenario) -> Asked:
    n, classes = 8, scenario.classes
    outs, samples = _draw_bags(draw, n, (1, 3))
    y = draw.shuffled([*classes] * (n // 2))
    require(all(len({y[case - 1] for case in sample}) == 2 for sample in samples), "a tree saw only one class")
    rows = _draw_votes(draw, classes, y, outs)
    opening = f"{scenario.analyst} bags five trees to {scenario.purpose}, by majority vote."
    _tell_samples(draft, opening, samples, y, rows)
    is_wrong = []
    for case, (actual, row, out) in enumerate(zip(y, rows, outs, strict=True), 1):
        prompt = f"Determine the out-of-bag prediction for observation {case}."
        key, picks = mode([row[tree] for tree in out]), [IN_BAG_USED.picks(mode(row), _ALL_TREES)]
        vote = draft.ask_choice(VOTE, prompt, key, picks, choices=classes, model=f"observation {case}")
        is_wrong.append(vote.look_up({name: int(name != actual) for name in classes}))
        verdict = "right" if key == actual else "wrong"
        draft.explain(f"{_left_out_by(case, out)}. The vote is for {vote}, which is {verdict}.")
    errors = [[int(vote != actual) for vote in row] for actual, row in zip(y, rows, strict=True)]
    slips = [slip.optional() for slip in _error_rate_slips(errors, outs)]
    rate = draft.ask_number(OOB_RATE, "Calculate the out-of-bag error rate.", solve(ERROR_RATE, w=is_wrong, n=n), slips)
    draft.explain("Count 1 for each wrong vote.", Line(rate, detailed=False), lead="The error rate.")
    draft.warn_of(rate, IN_BAG_USED)
    return rate


def _error_rate_slips(errors: list[list[int]], outs: list[list[int]]) -> list[Slip]:
    """`errors` has a row for each observation, with 1 for each tree that classes it wrongly."""
    out_of_bag, in_bag = zip(*map(_out_of_bag_and_in_bag, errors, outs), strict=True)

    def lost_votes(rows: Sequence[list[int]]) -> list[int]:
        return [int(2 * sum(row) > len(row)) for row in rows]

    return [
        IN_BAG_USED.changes(_ALL_TREES, w=lost_votes(errors)),
        COMPLEMENT.uses(Formula("rate", "1 - sum(w)/n"), "That is the share classified correctly."),
        TREES_SCORED_ALONE.gives(mean([error for row in out_of_bag for error in row])),
        IN_BAG_USED.changes(w=lost_votes(in_bag)),
        TREES_SCORED_ALONE.changes(
            "That asks only the first out-of-bag tree. Take a vote.", w=[row[0] for row in out_of_bag]
        ),
        ONE_FEWER.changes(n=len(errors) - 1),
        TREES_SCORED_ALONE.changes(
            "That counts an error wherever any one tree is wrong.", w=list(map(max, out_of_bag))
        ),
        TREES_SCORED_ALONE.changes(
            "That counts an error only where every tree is wrong.", w=list(map(min, out_of_bag))
        ),
        TREES_SCORED_ALONE.gives(
            mean([error for row in errors for error in row]),
            "That is the share of wrong entries in the whole table. Take each observation’s out-of-bag vote first.",
        ),
    ]
