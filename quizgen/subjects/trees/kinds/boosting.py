"""Boosting regression trees: one update, several trees, and fitting the next stump to the residuals.

- Easy: Predictions and residuals after the first tree.
- Medium: The prediction after three or four trees, and the next residual.
- Hard: Fit the second tree to the residuals, and predict from both trees.
"""

from collections.abc import Sequence
from fractions import Fraction

from quizgen.authoring import Asked, Draft, Draw, Formula, Lesson, MultipleChoice, in_full, kind, solve
from quizgen.subjects.averages import mean
from quizgen.subjects.trees import boosted_updates as updates
from quizgen.subjects.trees import branches, mistakes, next_stump, stumps
from quizgen.subjects.trees.boosted_updates import BOOSTED, PREDICTION, RESIDUAL, RESIDUAL_QUANTITY
from quizgen.subjects.trees.branches import one_split
from quizgen.subjects.trees.cases import Case, describe_case, draw_case
from quizgen.subjects.trees.row_options import WrongRow, row_options
from quizgen.subjects.trees.scenarios import Scenario, draw_scenario
from quizgen.subjects.trees.stumps import Stump
from quizgen.subjects.trees.sums_of_squares import split_symbols
from quizgen.subjects.trees.tree_display import describe_path


@kind(
    "boosting",
    title="Boosting regression trees",
    summary="Update predictions and residuals, add several trees, and fit the next stump",
    topic="trees",
    minutes=3,
    formulas=[BOOSTED, RESIDUAL],
    symbols={
        "lambda": "the shrinkage parameter",
        "f": "one tree’s prediction",
        "y": "the response",
        "fhat": "the boosted model’s prediction",
        **split_symbols("residual"),
    },
    mistakes=[
        updates.SHRINKAGE_OMITTED,
        updates.STARTED_AT_MEAN,
        updates.TREES_AVERAGED,
        updates.RESIDUAL_FOR_PREDICTION,
        updates.REFITTED_TO_Y,
        updates.SHRINKAGE_MISPLACED,
        updates.RESPONSE_SHRUNK,
        updates.EARLIER_TREES_DROPPED,
        updates.UPDATE_SIGN,
        mistakes.BRANCHES_REVERSED,
        mistakes.BOUNDARY_MISPLACED,
        mistakes.WRONG_TURN,
        mistakes.CHILD_MSES_ADDED,
        mistakes.ONE_CHILD,
        mistakes.ERRORS_UNSQUARED,
        mistakes.WORST_CHOSEN,
    ],
    lesson=Lesson(
        "Boosting starts with a prediction of 0, so the first residuals are the responses. It fits a small tree to the "
        "residuals, adds ‹lambda› times that tree to the prediction, and takes the same amount from the residuals. "
        "Then it repeats.",
        "Each tree corrects what the earlier ones left, so the trees are added and not averaged. A small ‹lambda› "
        "makes the model learn slowly, which lets later trees of other shapes share the work. It then needs many "
        "trees, and after only a few its predictions are still far too small.",
        "ISLR 8.2.3",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    draft.show_formulas(BOOSTED, RESIDUAL)
    return draw.by_level(_one_update, _several_trees, next_stump.ask_next_stump)(draft, draw, draw_scenario(draw))


def _one_update(draft: Draft, draw: Draw, scenario: Scenario) -> MultipleChoice:
    of_residuals, of_all, row = draw.shape.chance(0.5), draw.shape.chance(0.5), draw.shape.integer(0, 2)
    shrinkage, name = Fraction(draw.pick((5, 8, 10, 10, 20, 20)), 100), draw.pick(list(scenario.numeric))
    domains, low = {name: scenario.domains()[name]}, draw.integer(14, 40) * 10
    tree = Stump(
        branches.draw_condition(draw, name, domains[name]), draw.shuffled([low, low + draw.integer(8, 30) * 10])
    )
    cases = [
        draw_case(draw, tree.condition.narrow(domains, side)) for side in draw.shuffled([True, False, draw.chance(0.5)])
    ]
    y = [int(tree.predict(case)) + draw.pick((-1, 1)) * draw.integer(1, 12) * 5 for case in cases]
    updates.tell_first_tree(draft, scenario, shrinkage, tree, cases, y, "These are three of the training observations.")
    rows = {str(number): _ask_update(draft, number, case, tree, shrinkage, y) for number, case in enumerate(cases, 1)}
    header = ["Observation", "Prediction", "Residual"]
    draft.grid("Calculate the boosted model’s predictions and residuals after the first tree.", header, rows.items())
    wanted = [residual if of_residuals else prediction for prediction, residual in rows.values()]
    draft.warn_of(wanted[row], updates.SHRINKAGE_OMITTED)
    if draw.style == "open" or not of_all:
        return wanted[row]
    asked = "residuals" if of_residuals else "predictions"
    question = f"Calculate the model’s {asked} for the three observations after this tree."
    return row_options(draft, draw, question, wanted, _wrong_rows(wanted))


def _ask_update(
    draft: Draft, number: int, case: Case, tree: Stump, shrinkage: Fraction, y: Sequence[int]
) -> tuple[Asked, Asked]:
    """Asks for one observation's prediction and residual."""
    model, leaf, actual = f"observation {number}", tree.predict(case), y[number - 1]
    slips = [
        *updates.model_slips(mean(y)),
        updates.RESIDUAL_FOR_PREDICTION.gives(actual - shrinkage * leaf, updates.IS_RESIDUAL).optional(),
        *stumps.misreading_slips([tree], case),
        updates.SHRINKAGE_MISPLACED.changes("That shrinks the response. Shrink the tree’s value.", f=[actual]),
        updates.SHRINKAGE_MISPLACED.changes("That shrinks the tree’s error. Shrink its value.", f=[actual - leaf]),
        updates.SHRINKAGE_MISPLACED.changes("That applies ‹lambda› twice.", f=[shrinkage * leaf]),
    ]
    prompt = f"Calculate the boosted model’s prediction for {model} after the first tree."
    fitted = draft.ask_number(PREDICTION, prompt, solve(BOOSTED, lambda_=shrinkage, f=[leaf]), slips, model=model)
    prompt, slips = f"Calculate the residual of {model} after the first tree.", updates.residual_slips(shrinkage)
    residual = draft.ask_number(RESIDUAL_QUANTITY, prompt, solve(RESIDUAL, y=actual, fhat=fitted), slips, model=model)
    why = f"{describe_path(one_split(tree.condition), case)} The tree gives {leaf}, which is shrunk."
    draft.explain(why, fitted, residual, lead=f"Observation {number}.")
    return fitted, residual


def _wrong_rows(answers: Sequence[Asked]) -> list[WrongRow]:
    """Each slip is made for every observation. Leaving out the shrinkage comes first."""
    values = [
        {(slip.mistake, slip.feedback): Fraction(f"{wrong.value:.9f}") for slip, wrong, _ in asked.outcomes}
        for asked in answers
    ]
    shared = [slip for slip in values[0] if all(slip in by_slip for by_slip in values)]
    rows = [WrongRow(*slip, [by_slip[slip] for by_slip in values]) for slip in shared]
    return sorted(rows, key=lambda row: row.mistake != updates.SHRINKAGE_OMITTED)


def _several_trees(draft: Draft, draw: Draw, scenario: Scenario) -> MultipleChoice:
    of_residual, shrinkage = draw.shape.chance(0.4), Fraction(draw.pick((1, 2)), 10)
    count, average = draw.shape.integer(3, 4), draw.integer(25, 60) * 10
    # Each tree is centred on the mean residual, which every step lowers by the same share.
    centres = [10 * round(average * (1 - shrinkage) ** step / 10) for step in range(count)]
    leaves = [draw.shuffled([centre + sign * draw.integer(2, 10) * 10 for sign in (-1, 1)]) for centre in centres]
    trees, case = stumps.draw_stumps(draw, scenario, leaves)
    y, own = average + draw.integer(-20, 30) * 5, [tree.predict(case) for tree in trees]
    draft.givens = {"shrinkage": in_full(shrinkage), "trees": [tree.givens() for tree in trees], "case": case, "y": y}
    draft.tell(
        f"{updates.opening(scenario, shrinkage)} The mean response is {average}. The first {count} trees are shown as "
        "they were fitted, before shrinkage.",
        stumps.side_by_side(trees),
        f"One {scenario.unit} in the training data has {describe_case(case)}. The response is ‹y = {y}›.",
    )
    slips = [
        *updates.model_slips(average),
        updates.TREES_AVERAGED.uses(Formula("fhat", "sum(f)/B"), B=count),
        updates.TREES_AVERAGED.uses(Formula("fhat", "lambda*sum(f)/B"), B=count),
        updates.RESIDUAL_FOR_PREDICTION.gives(y - shrinkage * sum(own), updates.IS_RESIDUAL).optional(),
        updates.EARLIER_TREES_DROPPED.changes(f=own[-1:]),
        *stumps.misreading_slips(trees, case),
        updates.SHRINKAGE_OMITTED.changes("That leaves the first tree unshrunk.", f=[own[0] / shrinkage, *own[1:]]),
        updates.SHRINKAGE_MISPLACED.changes(
            "That shrinks each later tree again. Every tree is multiplied by ‹lambda› once.",
            f=[leaf * shrinkage**step for step, leaf in enumerate(own)],
        ),
    ]
    prompt = f"Calculate the boosted model’s prediction for this {scenario.unit} after the {count} trees."
    fitted = draft.ask_number(PREDICTION, prompt, solve(BOOSTED, lambda_=shrinkage, f=own), slips)
    prompt = f"Calculate the residual for this {scenario.unit} to which the next tree is fitted."
    residual = draft.ask_number(
        RESIDUAL_QUANTITY, prompt, solve(RESIDUAL, y=y, fhat=fitted), updates.residual_slips(shrinkage)
    )
    draft.explain(stumps.describe_predictions(trees, case), lead="The trees.")
    draft.explain(
        "Start at 0, and add each tree times ‹lambda›. The mean plays no part.", fitted, lead="The prediction."
    )
    draft.explain("The next tree is fitted to what is still unexplained.", residual, lead="The residual.")
    draft.warn_of(fitted, updates.SHRINKAGE_OMITTED)
    return residual if of_residual else fitted
