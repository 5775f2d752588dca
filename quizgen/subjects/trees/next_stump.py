"""Fitting boosting's second tree to the residuals of its first."""

from collections.abc import Sequence
from fractions import Fraction

from quizgen.authoring import (
    Asked,
    Draft,
    Draw,
    Formula,
    Line,
    MultipleChoice,
    Quantity,
    Result,
    largest,
    smallest,
    solve,
)
from quizgen.subjects.averages import mean
from quizgen.subjects.trees import boosted_updates as updates
from quizgen.subjects.trees import mistakes
from quizgen.subjects.trees.boosted_updates import BOOSTED, RESIDUAL_QUANTITY
from quizgen.subjects.trees.branches import Condition
from quizgen.subjects.trees.cases import Case, Value
from quizgen.subjects.trees.scenarios import Scenario
from quizgen.subjects.trees.stumps import Stump
from quizgen.subjects.trees.sums_of_squares import SPLIT_RSS, rss_slips

FIRST_RESIDUAL = Formula("r", "y - lambda*f")
LEAF = Formula("rbar", "(r_1 + r_2)/2")
RSS = Quantity("rss", "The new tree treats the residuals as its responses.", minimum=0)
NEXT_SPLIT = Quantity("next-split", "The first tree has removed only part of its own predictor’s effect.")
TWO_TREES = Quantity("two-trees", "Each leaf of the new tree is a mean of residuals, and that tree is shrunk too.")


def _draw_design(draw: Draw, scenario: Scenario, shrinkage: Fraction) -> tuple[list[Condition], list[Case], list[int]]:
    """Four rows that cross two predictors. The first matters more, but often no longer does after one step."""
    name, (factor, levels) = draw.pick(list(scenario.numeric)), next(iter(scenario.categorical.items()))
    low, cut, high = sorted(draw.sample(scenario.numeric[name], 3))
    predictors: list[tuple[Condition, Sequence[Value]]] = [
        (Condition(name, "<", cut), (low, high)),
        (Condition(factor, "in", levels[:1]), levels),
    ]
    (first, firsts), (second, seconds) = draw.shuffled(predictors)
    centre, major, interaction = draw.integer(20, 50) * 10, draw.integer(3, 6) * 10, draw.integer(-5, 5)
    remaining, next_is_minor = int(major * (1 - shrinkage)), draw.outcome.chance(0.5)
    minor = draw.integer(remaining + 1, major - 1) if next_is_minor else draw.integer(remaining - 10, remaining - 1)
    major, minor = major * draw.pick((-1, 1)), minor * draw.pick((-1, 1))
    signs = draw.shuffled([(1, 1), (1, -1), (-1, 1), (-1, -1)])
    cases: list[Case] = [{first.predictor: firsts[a < 0], second.predictor: seconds[b < 0]} for a, b in signs]
    return [first, second], cases, [centre + a * major + b * minor + a * b * interaction for a, b in signs]


def ask_next_stump(draft: Draft, draw: Draw, scenario: Scenario) -> MultipleChoice:
    shrinkage, row = Fraction(draw.pick((1, 2, 2)), 10), draw.shape.integer(0, 3)
    splits, cases, y = _draw_design(draw, scenario, shrinkage)
    # For each split, the rows that answer Yes come first, and then those that answer No.
    sides = {s.predictor: [[i for i in range(4) if s.holds(cases[i]) == yes] for yes in (True, False)] for s in splits}
    first = splits[0].predictor
    tree = Stump(splits[0], [mean([y[i] for i in side]) for side in sides[first]])
    updates.tell_first_tree(
        draft, scenario, shrinkage, tree, cases, y, "Every tree has one split. These are all the training data."
    )
    draft.givens["observation"] = row + 1
    residuals = [_ask_residual(draft, i + 1, y[i], tree.predict(cases[i]), shrinkage) for i in range(4)]
    lines = [Line(residual, f"Obs. {number}", detailed=False) for number, residual in enumerate(residuals, 1)]
    draft.explain("Subtract the shrunken first tree from each response.", *lines, lead="The residuals.")

    scores: dict[str, Asked] = {}
    leaves: dict[str, Result] = {}
    for name in sorted(sides):
        scores[name], means = _ask_split_rss(draft, name, sides[name], residuals, y)
        leaves[name] = means[row in sides[name][1]]
    wrong = [updates.REFITTED_TO_Y.picks(first), mistakes.WORST_CHOSEN.picks(largest(scores))]
    best = draft.ask_choice(NEXT_SPLIT, "On which predictor does the second tree split?", smallest(scores), wrong)

    (chosen,), own = best.key, tree.predict(cases[row])
    (rival,) = sides.keys() - {chosen}
    other_leaf = mean([residuals[i].fraction for i in sides[chosen][row in sides[chosen][0]]])
    slips = [
        updates.REFITTED_TO_Y.changes(f=[own, own]),
        *updates.model_slips(mean(y)),
        updates.EARLIER_TREES_DROPPED.changes(f=[leaves[chosen]]),
        updates.TREES_AVERAGED.uses(Formula("fhat", "lambda*sum(f)/2")),
        mistakes.WORST_CHOSEN.changes(f"That splits the second tree on {rival}.", f=[own, leaves[rival]]).optional(),
        mistakes.WRONG_TURN.changes("That takes the second tree’s other leaf.", f=[own, other_leaf]).optional(),
        updates.SHRINKAGE_OMITTED.changes(
            "That fits the second tree to ‹y› less the whole first tree.",
            f=[own, leaves[chosen].fraction - (1 - shrinkage) * (own if chosen == first else mean(y))],
        ),
    ]
    prompt = f"Calculate the boosted model’s prediction for observation {row + 1} after two trees."
    fitted = draft.ask_number(
        TWO_TREES, prompt, solve(BOOSTED, lambda_=shrinkage, f=[own, best.look_up(leaves)]), slips
    )
    why = f"The split on {best} has the smaller RSS, and gives observation {row + 1} the value {leaves[chosen]}."
    draft.explain(f"{why} Add both trees, shrunk.", fitted, lead="The model.")
    draft.warn_of(fitted, updates.REFITTED_TO_Y)
    return fitted


def _ask_residual(draft: Draft, number: int, y: int, leaf: int | Fraction, shrinkage: Fraction) -> Asked:
    slips = [
        updates.SHRINKAGE_OMITTED.changes(lambda_=1),
        updates.RESIDUAL_FOR_PREDICTION.uses(FIRST_RESIDUAL.altered("y - ", ""), updates.IS_PREDICTION),
        updates.UPDATE_SIGN.uses(FIRST_RESIDUAL.altered("-", "+")),
    ]
    prompt = f"Calculate the residual of observation {number} after the first tree."
    result = solve(FIRST_RESIDUAL, y=y, lambda_=shrinkage, f=leaf)
    return draft.ask_number(RESIDUAL_QUANTITY, prompt, result, slips, model=f"observation {number}")


def _ask_split_rss(
    draft: Draft, predictor: str, sides: list[list[int]], residuals: Sequence[Asked], y: Sequence[int]
) -> tuple[Asked, list[Result]]:
    """Asks for the RSS of a second tree that splits on this predictor. Its two leaves' values are returned too."""
    left, right = ([residuals[i] for i in side] for side in sides)
    means = [solve(LEAF, r_1=one, r_2=other) for one, other in (left, right)]
    result = solve(SPLIT_RSS, y_L=left, ybar_L=means[0], y_R=right, ybar_R=means[1])
    rss_of_responses = sum(Fraction((y[one] - y[other]) ** 2, 2) for one, other in sides)
    slips = [updates.REFITTED_TO_Y.gives(rss_of_responses), *rss_slips(2, 2)]
    prompt = f"Calculate the RSS of the second tree, before shrinkage, if it splits on {predictor}."
    rss = draft.ask_number(RSS, prompt, result, slips, model=predictor)
    pairs = " against ".join(f"{one + 1} and {other + 1}" for one, other in sides)
    draft.explain(f"This sets observations {pairs}.", *means, rss, lead=f"A split on {predictor}.")
    return rss, means
