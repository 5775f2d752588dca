"""Choose a model size by k-fold error, and by the one-standard-error rule.

- Easy: Read the errors from a plot with error bars.
- Medium: A table with training errors beside the CV errors, one of which comes from its folds.
- Hard: Every CV error, and the standard error, come from the folds.
"""

from collections.abc import Mapping
from fractions import Fraction

from quizgen.authoring import (
    Asked,
    ChoiceOptions,
    Chosen,
    Claim,
    Compare,
    Draft,
    Draw,
    Formula,
    Lesson,
    Line,
    MultipleChoice,
    Quantity,
    Result,
    StatementOptions,
    given,
    kind,
    listed,
    smallest,
    solve,
    where,
)
from quizgen.subjects.model_selection import mistakes
from quizgen.subjects.model_selection.claims import choice_claim
from quizgen.subjects.model_selection.validation.curves import FOLDS
from quizgen.subjects.model_selection.validation.givens import (
    Folds,
    Validation,
    draw_validation,
    tell_errors,
    tell_folds,
    tell_plot,
)
from quizgen.subjects.model_selection.validation.mistakes import (
    ABOVE_LIMIT,
    DEVIATION_FOR_ERROR,
    FOLD_DIVISOR,
    FOLDS_SUMMED,
    LARGEST_WITHIN,
    LIMIT_MISJUDGED,
    LIMIT_SUBTRACTED,
    NOT_SIMPLEST,
    OTHER_ERROR,
    ROOT_NOT_TAKEN,
    RULE_FOR_MINIMUM,
    RULE_NOT_APPLIED,
    TRAINING_ERROR,
    TWO_ERRORS,
)
from quizgen.subjects.scenarios import draw_scenario

Errors = Mapping[str, Fraction | Result]

MEAN = Formula("CV", f"sum(MSE)/{FOLDS}")
SQUARES = Formula("S", "sum((MSE - CV)**2)")
ERROR_OF_MEAN = Formula("SE", f"sqrt(S/{(FOLDS - 1) * FOLDS})", f"sqrt(S/{FOLDS - 1})/sqrt({FOLDS})")
UPPER_LIMIT = Formula("limit", "CV + SE")

CV_ERROR = Quantity("cv-error", "The folds are of equal size, so each one’s MSE has the same weight.", positive=True)
LOWEST = Quantity("lowest-cv", "Only held-out error counts here.", "Compare the CV errors alone, whatever the sizes.")
STANDARD_ERROR = Quantity("standard-error", "A mean varies less than the values that it averages.", positive=True)
LIMIT = Quantity("cv-limit", "Only one model’s numbers set the limit. Decide whose.", positive=True)
ONE_SE = Quantity(
    "one-se",
    "The rule treats every model within its limit as equally good, and then favours simplicity.",
    "Add the best model’s own standard error to its CV error. Take the smallest model that is within that limit.",
)


@kind(
    "cross-validation",
    title="Cross-validation and the one-standard-error rule",
    summary="Choose a size by k-fold error and by the one-standard-error rule",
    topic="model-selection",
    minutes=5,
    formulas=[MEAN, UPPER_LIMIT],
    symbols={
        "MSE": "a fold’s held-out mean squared error",
        "CV": "the model’s CV error",
        "S": "the sum of the squared distances of the MSEs from their mean",
        "SE": "the standard error of that CV error",
    },
    mistakes=[
        RULE_NOT_APPLIED,
        OTHER_ERROR,
        DEVIATION_FOR_ERROR,
        LARGEST_WITHIN,
        TWO_ERRORS,
        LIMIT_SUBTRACTED,
        ABOVE_LIMIT,
        NOT_SIMPLEST,
        RULE_FOR_MINIMUM,
        TRAINING_ERROR,
        FOLDS_SUMMED,
        FOLD_DIVISOR,
        ROOT_NOT_TAKEN,
        LIMIT_MISJUDGED,
        mistakes.WRONG_DIRECTION,
    ],
    lesson=Lesson(
        "Cross-validation estimates test error by scoring each fold with a model that was fitted without it. The "
        "one-standard-error rule takes the simplest model whose CV error is within one standard error of the smallest.",
        "A CV error is a mean of a few noisy values, so another split could move the minimum. Among models that the "
        "data cannot tell apart, the simplest is the safest.",
        "ISLR 5.1.3 and 6.1.3; Frees 5.6",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    validation = draw_validation(draw)
    count, curve = len(validation.names), validation.curve
    draft.tell(
        f"{draw_scenario(draw).opening(2 * FOLDS * draw.integer(6, 18))} Models M1 to M{count} have 1 to {count} "
        f"predictors, and each has an intercept. They are compared by {FOLDS}-fold cross-validation (CV) with folds of "
        "equal size, and each fold is scored by its mean squared error (MSE)."
    )
    folds = draw.by_level(tell_plot, tell_errors, tell_folds)(draft, draw, validation)

    errors: Errors = {**validation.by_model(curve.errors), **_ask_means(draft, folds)}
    lowest = _ask_lowest(draft, validation, errors)
    least, has_all_folds = lowest.look_up(errors), len(folds) == count
    standard_error = (
        _ask_standard_error(draft, folds, lowest, least)
        if has_all_folds
        else lowest.look_up(validation.by_model(curve.standard_errors))
    )
    limit = _ask_limit(draft, validation, least, standard_error)
    simplest = _ask_simplest(draft, validation, errors, lowest, limit)
    draft.explain(validation.plot(bars=[curve.lowest] if has_all_folds else range(count), winner=curve.simplest))
    draft.explain(
        "A CV error is only an estimate of test error. The rule treats gaps under one standard error as too small to "
        "rely on, and then favours simplicity. It is a rule of thumb, not a significance test.",
        lead="What it shows.",
    )
    draft.warn_of(limit, OTHER_ERROR, RULE_NOT_APPLIED)
    if draw.shape.chance(0.6):
        return ChoiceOptions(simplest, "Determine which model the one-standard-error rule chooses.")
    return StatementOptions(lambda: _claims(validation, lowest, limit, simplest, draw))


def _ask_means(draft: Draft, folds: Folds) -> dict[str, Asked]:
    slips = (
        FOLDS_SUMMED.uses(MEAN.altered(f"/{FOLDS}", "")),
        FOLD_DIVISOR.uses(
            MEAN.altered(f"/{FOLDS}", f"/{FOLDS - 1}"), "A mean divides by all the folds, not one fewer."
        ),
    )
    means = {
        name: draft.ask_number(CV_ERROR, f"Calculate the CV error of {name}.", solve(MEAN, MSE=mses), slips, model=name)
        for name, mses in folds.items()
    }
    if means:
        lines = (Line(asked, name, detailed=False) for name, asked in means.items())
        draft.explain("The folds are of equal size, so a CV error is the mean of their MSEs.", *lines, lead="CV error.")
    if len(means) > 1:
        draft.grid("Calculate each model’s CV error.", ["Model", "CV error"], [(name, [means[name]]) for name in means])
    return means


def _ask_lowest(draft: Draft, validation: Validation, errors: Errors) -> Chosen:
    rule = smallest(errors)
    wrong = (
        RULE_FOR_MINIMUM.picks(validation.names[validation.curve.simplest]),
        TRAINING_ERROR.picks(validation.names[-1]),
        mistakes.WRONG_DIRECTION.picks(rule.reversed(), "That model has the largest CV error."),
    )
    lowest = draft.ask_choice(LOWEST, "Which model has the smallest CV error?", rule, wrong, aliases=validation.aliases)
    draft.explain(f"{lowest} has the smallest CV error, {given(errors[str(lowest)])}.", lead="The minimum.")
    return lowest


def _ask_standard_error(draft: Draft, folds: Folds, lowest: Chosen, least: Result) -> Asked:
    mses = [lowest.look_up({name: row[fold] for name, row in folds.items()}) for fold in range(FOLDS)]
    squares = draft.derive(solve(SQUARES, MSE=mses, CV=least))
    deviation = f"sqrt(S/{FOLDS - 1})"
    slips = (
        DEVIATION_FOR_ERROR.uses(Formula("SE", deviation)),
        FOLD_DIVISOR.uses(Formula("SE", f"sqrt(S/{FOLDS})/sqrt({FOLDS})")),
        ROOT_NOT_TAKEN.uses(
            Formula("SE", f"{deviation}/{FOLDS}"), "That divides by the number of folds, not its root."
        ),
    )
    prompt = "Calculate the standard error for the model with the smallest CV error."
    standard_error = draft.ask_number(STANDARD_ERROR, prompt, solve(ERROR_OF_MEAN, S=squares), slips)
    draft.explain(
        f"Only that of {lowest} is needed. Let ‹S› be the sum of the squared distances of its MSEs from their mean. "
        f"Their sample variance is ‹S/{FOLDS - 1}›, and a mean’s variance is that over {FOLDS}.",
        Line(squares, detailed=False),
        Line(standard_error, detailed=False),
        lead="Standard error.",
    )
    return standard_error


def _ask_limit(draft: Draft, validation: Validation, least: Result, standard_error: Result) -> Asked:
    slips = [
        LIMIT_SUBTRACTED.uses(UPPER_LIMIT.altered("+", "-")),
        TWO_ERRORS.uses(UPPER_LIMIT.altered("SE", "2*SE")),
        RULE_NOT_APPLIED.changes(SE=0),
    ]
    if not isinstance(standard_error, Asked):
        curve = validation.curve
        slips.append(OTHER_ERROR.changes(SE=curve.standard_errors[curve.simplest] * validation.tick))
    prompt = "Calculate the upper limit that the one-standard-error rule sets on CV error."
    limit = draft.ask_number(LIMIT, prompt, solve(UPPER_LIMIT, CV=least, SE=standard_error), slips)
    draft.explain("Add to the smallest CV error its own standard error.", limit, lead="The limit.")
    return limit


def _ask_simplest(draft: Draft, validation: Validation, errors: Errors, lowest: Chosen, limit: Asked) -> Chosen:
    sizes = {name: size for size, name in enumerate(errors, start=1)}
    is_within = {name: Compare(error, "≤", limit) for name, error in errors.items()}
    rule, within = smallest(sizes, only_if=is_within), where(is_within).picks()
    wrong = [RULE_NOT_APPLIED.picks(where({name: lowest.is_one_of([name]) for name in errors}))]
    if within[-1] not in lowest.key:
        wrong.append(LARGEST_WITHIN.picks(rule.reversed()))
    doubled = solve(Formula("doubled", "2*limit - CV"), limit=limit, CV=limit.scalars["CV"])
    wrong.append(
        TWO_ERRORS.picks(smallest(sizes, only_if={name: Compare(errors[name], "≤", doubled) for name in errors}))
    )
    for name, error in errors.items():
        if name not in within:
            wrong.append(ABOVE_LIMIT.picks(where({name: Compare(error, ">", limit)})))
        elif name not in (*lowest.key, within[-1]):
            wrong.append(NOT_SIMPLEST.picks(where({name: is_within[name]})))
    prompt = "Which model does the one-standard-error rule choose?"
    simplest = draft.ask_choice(ONE_SE, prompt, rule, wrong, aliases=validation.aliases)
    outcome = f"Only {simplest} is under the limit, so the rule keeps it."
    if len(within) > 1:
        outcome = (
            f"{listed(within)} are under the limit. The rule takes the one with the fewest predictors, {simplest}."
        )
    draft.explain(outcome, lead="One-standard-error rule.")
    return simplest


def _claims(validation: Validation, lowest: Chosen, limit: Asked, simplest: Chosen, draw: Draw) -> list[Claim]:
    within = [validation.names[row] for row in validation.curve.within_limit]
    wrong = draw.pick([count for count in (len(within) - 1, len(within) + 1) if 1 <= count <= len(validation.names)])
    number = "The number of models within one standard error of the smallest CV error, counting that model, is {}."
    under = f"The limit is ‹{limit}›, which admits {listed(within)}"
    least = f"No other is as low as {lowest}’s, ‹{limit.scalars['CV']}›."
    return [
        choice_claim(lowest, "{} has the smallest CV error.", least, draw),
        choice_claim(
            simplest, "The one-standard-error rule chooses {}.", f"{under}. The simplest is {simplest}.", draw
        ),
        Claim(
            number.format(len(within)),
            number.format(wrong),
            f"{under}.",
            LIMIT_MISJUDGED,
            LIMIT_MISJUDGED.explanation,
            [limit],
        ),
    ]
