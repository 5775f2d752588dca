"""Choosing a tree's size from its training, cross-validation and test errors."""

from itertools import accumulate

from quizgen.authoring import Axis, Draft, Draw, Formula, ListedOptions, Mistake, Plot, Quantity, Series, solve, table
from quizgen.subjects.trees.mistakes import NODES_COUNTED, SPLITS_COUNTED
from quizgen.subjects.trees.scenarios import Scenario

SPLITS = Formula("splits", "T - 1")
TRAINING_READ = Mistake(
    "training-curve-read",
    "Size chosen by training error",
    "That size has the lowest training error, which always favours the largest tree.",
)
TEST_READ = Mistake(
    "test-curve-read",
    "Size chosen by test error",
    "That size has the lowest test error. A test set that helps to choose the model can no longer judge it fairly.",
)
MINIMUM_MISSED = Mistake(
    "cv-minimum-missed", "Lowest cross-validation error missed", "Another size has a lower cross-validation error."
)
SIZES = range(2, 11)
# These sizes may be the key at each place among the options. They are spread, so that no middling size usually wins.
_BEST_SIZES = ((3, 4, 5, 6), (3, 3, 4, 5), (4, 6, 7, 8, 8), (5, 7, 8, 8), (6, 7, 8, 9, 9))
SIZE = Quantity(
    "size",
    "Ask which error both estimates performance on new data and may be used for tuning.",
    "Training error rewards size, and the test set must stay unused. Find the lowest value of the remaining error.",
    minimum=SIZES[0],
    maximum=SIZES[-1],
    is_count=True,
)
SPLIT_COUNT = Quantity("splits", "A tree starts as one leaf, and each split adds one more.", minimum=1, is_count=True)


def _draw_errors(draw: Draw, best: int, best_on_test: int) -> dict[str, list[int]]:
    """Training error falls by ever less. Each other curve lies above it, and has one clear lowest point."""
    floor = draw.integer(10, 24)
    falls = sorted(draw.integer(1, 2 + place // 2) for place in range(len(SIZES) - 1))
    training = list(accumulate(falls, initial=floor))[::-1]

    def curve(lowest_at: int, gap: int) -> list[int]:
        lowest = training[SIZES.index(lowest_at)] + gap
        return [
            max(error + gap, lowest) + (size != lowest_at) * (draw.integer(3, 4) + abs(size - lowest_at) // 2)
            for size, error in zip(SIZES, training, strict=True)
        ]

    on_test, validated = draw.shuffled([draw.integer(3, 4), draw.integer(11, 13)])
    return {"Training": training, "Cross-validation": curve(best, validated), "Test": curve(best_on_test, on_test)}


def lowest_size(errors: list[int]) -> int:
    return SIZES[errors.index(min(errors))]


def ask_size(draft: Draft, draw: Draw, scenario: Scenario) -> ListedOptions:
    as_plot, place = draw.shape.chance(0.75), draw.outcome.integer(0, 4)
    # The largest size never wins, since the training error would then give the key. Nor is it always offered, since
    # the key would then never be the last option.
    best = draw.pick(_BEST_SIZES[place])
    rivals = draw.sample(range(SIZES[0], best), place) + draw.sample(range(best + 1, SIZES[-1] + 1), 4 - place)
    errors = _draw_errors(draw, best, draw.pick([size for size in rivals if size > SIZES[0]]))
    draft.givens = {"sizes": list(SIZES), "errors": errors}
    curves = [Series.of(SIZES, values, name, "joined") for name, values in errors.items()]
    draft.tell(
        f"{scenario.analyst} grows a large regression tree for {scenario.measure}, and prunes it back. The "
        f"{'plot' if as_plot else 'table'} shows the mean squared error of the subtree of each size. The test data are "
        "kept for reporting the final model’s accuracy.",
        Plot(Axis("Number of leaves", step=1), Axis("Mean squared error"), curves)
        if as_plot
        else table({"Leaves": SIZES, **errors}),
    )
    causes = {lowest_size(errors["Test"]): TEST_READ, lowest_size(errors["Training"]): TRAINING_READ}
    causes |= {size: MINIMUM_MISSED for size in SIZES if size not in causes}
    prompt = "Determine the number of leaves in the tree that should be kept."
    slips = [mistake.gives(size) for size, mistake in causes.items()]
    size = draft.ask_number(SIZE, prompt, lowest_size(errors["Cross-validation"]), slips)
    miscounts = [SPLITS_COUNTED.uses(SPLITS.altered(" - 1", "")), NODES_COUNTED.uses(SPLITS.altered("T", "2*T"))]
    splits = draft.ask_number(SPLIT_COUNT, "How many splits does that tree have?", solve(SPLITS, T=size), miscounts)
    draft.explain(
        f"Cross-validation error is lowest at {best} leaves. Training error falls with every split, so it cannot "
        "choose a size. Using the test data to choose would make the reported accuracy look better than it is.",
        lead="The size.",
    )
    draft.explain("Each split turns one leaf into two.", splits, lead="The splits.")
    draft.warn_of(size, TEST_READ, TRAINING_READ)
    five = sorted([best, *rivals])
    options = [(str(leaves), causes[leaves], causes[leaves].explanation) for leaves in five]
    return ListedOptions(prompt, options, place, SIZE.hint, [size])
