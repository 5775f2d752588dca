"""Problems on summary()'s coefficients: backward elimination by p-value, and what AIC would do instead."""

from collections.abc import Iterator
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
    Line,
    Mistake,
    MultipleChoice,
    Quantity,
    StatementOptions,
    WrongPick,
    listed,
    require,
    solve,
    where,
)
from quizgen.subjects.model_selection import mistakes
from quizgen.subjects.model_selection.conventions import convention_of
from quizgen.subjects.model_selection.slips import base_10_log
from quizgen.subjects.model_selection.stepwise.coefficient_table import Coefficient, Elimination, tell_coefficients
from quizgen.subjects.model_selection.stepwise.mistakes import (
    CHANGE_MISREAD,
    INTERCEPT_TESTED,
    MOVE_FORCED,
    NOT_BEST_MOVE,
    ONLY_THE_WEAKEST,
    P_VALUE_MISREAD,
    PENALTY_ADDED,
    PENALTY_FORGOTTEN,
    SMALLEST_ESTIMATE,
    STOPPED_EARLY,
    TEST_FOR_AIC,
)
from quizgen.subjects.model_selection.stepwise.moves import STOP, ask_move

F_FROM_T = Formula("F", "t**2")
CHANGE_IN_AIC = Formula("DeltaAIC", "n*log(1 + t**2/(n - k)) - 2", "n*(log(n - k + t**2) - log(n - k)) - 2")

NOT_SIGNIFICANT = Quantity(
    "not-significant",
    "A predictor is significant when its p-value is below the level.",
    "Go down the column of p-values, leaving out the intercept, and list each one that is above the level.",
)
NEXT_MOVE = Quantity(
    "next-move",
    "Only the weakest predictor can leave at each step. The intercept never leaves.",
    "Find the predictor with the largest p-value, then ask whether that p-value is above the level.",
)
PARTIAL_F = Quantity("partial-f", "For one coefficient, the ‹F› test and the ‹t› test are the same test.", minimum=0)
CHANGE = Quantity("aic-change", "The partial ‹F› tells you by what factor the drop would multiply the RSS.", minimum=-2)
AIC_MOVE = Quantity("aic-move", "step() ignores the significance level. It asks only whether its cheapest drop pays.")

CHANGE_SLIPS = (
    PENALTY_FORGOTTEN.uses(CHANGE_IN_AIC.altered(" - 2", "")),
    mistakes.SIGN_REVERSED.uses(Formula("DeltaAIC", f"-({CHANGE_IN_AIC.text})"), "That is the old AIC minus the new."),
    PENALTY_ADDED.uses(CHANGE_IN_AIC.altered(" - 2", " + 2")),
    mistakes.T_NOT_SQUARED.uses(CHANGE_IN_AIC.altered("t**2", "t")),
    base_10_log(CHANGE_IN_AIC),
    mistakes.PENALTY_NOT_DOUBLED.uses(CHANGE_IN_AIC.altered(" - 2", " - 1")),
    mistakes.VARIANCE_DIVISOR.changes("That divides ‹t**2› by ‹n›, not by the degrees of freedom.", k=0).optional(),
)


def write_elimination(draft: Draft, draw: Draw) -> MultipleChoice:
    step = tell_coefficients(draft, draw, stops=draw.outcome.chance(1 / 6))
    _ask_not_significant(draft, step)
    move = _ask_elimination(draft, step)
    if draw.style == "open":
        _ask_partial_f(draft, draw.pick([slope for slope in step.slopes if abs(float(slope.t)) > 1.1] or step.slopes))
    draft.explain(
        "Each p-value tests one predictor given all the others, so every one can change after a drop. That is why "
        "only one predictor leaves at a time. The p-values of the final model overstate its evidence, since the same "
        "data chose it.",
        lead="What it shows.",
    )
    return ChoiceOptions(move, "Determine what backward elimination does next.")


def write_test_against_aic(draft: Draft, draw: Draw) -> MultipleChoice:
    stops, aic_stops = draw.outcome.pick(((True, True), (False, True), (False, False)))
    step = tell_coefficients(draft, draw, stops=stops, aic_stops=aic_stops)
    draft.tell("R’s step() would go by AIC instead, estimating the error variance afresh for each model.")
    draft.show_formulas(convention_of(draft).aic, F_FROM_T)
    by_test = _ask_elimination(draft, step)
    change = _ask_change(draft, step, by_test)
    by_aic = _ask_aic_move(draft, step, by_test, change)
    draft.explain(
        f"AIC would {'rise' if by_aic.key == (STOP,) else 'fall'}, so the move of step() is to {by_aic}.", about=by_aic
    )
    draft.explain(
        f"The two rules {'agree' if by_test.key == by_aic.key else 'disagree'} here. AIC keeps a predictor whose "
        f"‹t**2› is above about 2, which is more lenient than a test at the {step.level} level.",
        lead="What it shows.",
    )
    draft.warn_of(change, PENALTY_FORGOTTEN)
    return change if draw.shape.chance(0.4) else StatementOptions(lambda: _claims(step, by_test, by_aic, change))


def _ask_change(draft: Draft, step: Elimination, by_test: Chosen) -> Asked:
    """A student who took another predictor for the weakest is followed with its t value."""
    t_sizes = {row.move: abs(Fraction(row.t)) for row in (step.intercept, *step.slopes)}
    t, k = by_test.look_up(t_sizes | {STOP: t_sizes[step.weakest.move]}), len(step.slopes) + 1
    prompt = "Calculate the change in AIC (new minus old) from dropping the predictor with the largest p-value."
    change = draft.ask_number(CHANGE, prompt, solve(CHANGE_IN_AIC, n=step.n, k=k, t=t), CHANGE_SLIPS)
    draft.explain(
        f"The smallest ‹t**2›, that of {step.weakest.name}, marks the cheapest drop. Since "
        "‹t**2 = F = DeltaRSS/(RSS/(n - k))›, it multiplies RSS by ‹1 + t**2/(n - k)›, and it saves 2 of penalty. "
        f"So {CHANGE_IN_AIC}, with ‹k = {k}›.",
        Line(change, detailed=False),
        lead="The move by AIC.",
    )
    return change


def _ask_aic_move(draft: Draft, step: Elimination, by_test: Chosen, change: Asked) -> Chosen:
    falls, rises, weakest = Compare(change, "<", 0), Compare(change, "≥", 0), step.weakest.move
    # A student whose test stopped has still taken the truly weakest predictor for the change in AIC.
    pointing_to = {slope.move: [slope.move] for slope in step.slopes} | {weakest: [weakest, STOP]}
    rule = where(
        {
            **{move: [falls, by_test.is_one_of(test_moves)] for move, test_moves in pointing_to.items()},
            STOP: rises,
        }
    )
    wrong = [
        TEST_FOR_AIC.picks(by_test.key),
        CHANGE_MISREAD.picks(where({weakest: rises, STOP: falls})),
        *_wrong_drops(step),
    ]
    return ask_move(
        draft, AIC_MOVE, "What would step() do next, if it may only drop predictors?", step.moves, rule, wrong
    )


def _claims(step: Elimination, by_test: Chosen, by_aic: Chosen, change: Asked) -> list[Claim]:
    """Each move is set against its one serious rival, so that naming the weakest predictor gives no clue."""

    def claim_about(who: str, chosen: Chosen, reason: str, mistake: Mistake) -> Claim:
        rival = step.weakest.move if chosen.key == (STOP,) else STOP
        return Claim(f"{who} would {chosen}.", f"{who} would {rival}.", reason, mistake, chosen.quantity.hint, [chosen])

    require(abs(abs(change.value) - 1) > 0.1, "the change in AIC was too near 1")
    shifts = [
        f"Dropping {step.weakest.name} would move AIC, up or down, by {size} than 1." for size in ("less", "more")
    ]
    true, false = shifts if abs(change.value) < 1 else shifts[::-1]
    reason = f"The cheapest drop, that of {step.weakest.name}, changes AIC by ‹{change}›."
    return [
        claim_about("Backward elimination", by_test, _test_in_words(step), P_VALUE_MISREAD),
        claim_about("Allowed only to drop predictors, step()", by_aic, reason, TEST_FOR_AIC),
        Claim(true, false, reason, CHANGE_MISREAD, CHANGE.hint, [change]),
    ]


def _ask_not_significant(draft: Draft, step: Elimination) -> None:
    names, key = [slope.name for slope in step.slopes], [slope.name for slope in step.not_significant]
    wrong = (
        mistakes.WRONG_DIRECTION.picks([name for name in names if name not in key], "Those are the significant ones."),
        INTERCEPT_TESTED.picks(["intercept", *key]),
        ONLY_THE_WEAKEST.picks(step.weakest.name),
    )
    prompt = f"Which predictors are not significant at the {step.level} level? List them all, or write “none”."
    chosen = draft.ask_choice(NOT_SIGNIFICANT, prompt, key, wrong, choices=["intercept", *names], several=True)
    found = f"The p-value is above {step.level} for {listed(key)}." if key else "Every predictor is significant."
    draft.explain(f"{found} The intercept is not up for selection.", lead="The tests.", about=chosen)


def _test_in_words(step: Elimination) -> str:
    side, weakest = "above" if step.not_significant else "below", step.weakest
    return f"The largest p-value of any predictor is {weakest.p}, for {weakest.name}. That is {side} {step.level}."


def _ask_elimination(draft: Draft, step: Elimination) -> Chosen:
    wrong = (
        STOPPED_EARLY.picks(STOP, f"It stops only when every predictor’s p-value is under {step.level}."),
        MOVE_FORCED.picks(
            step.weakest.move, f"Its p-value is the largest, but {step.weakest.p} is under {step.level}."
        ),
        *_wrong_drops(step),
    )
    key = step.weakest.move if step.not_significant else STOP
    move = ask_move(draft, NEXT_MOVE, "What does backward elimination do next?", step.moves, key, wrong)
    draft.explain(f"{_test_in_words(step)} So the move is to {key}.", lead="The move by p-value.", about=move)
    return move


def _wrong_drops(step: Elimination) -> Iterator[WrongPick]:
    yield INTERCEPT_TESTED.picks(step.intercept.move)
    nearest_zero = min(step.slopes, key=lambda slope: abs(slope.estimate))
    strongest = max(step.slopes, key=lambda slope: abs(float(slope.t)))
    for slope in step.slopes:
        if slope == step.weakest:
            continue
        if slope == strongest:
            yield mistakes.WRONG_DIRECTION.picks(
                slope.move, "That has the smallest p-value, so the best claim to stay."
            )
        elif slope == nearest_zero:
            yield SMALLEST_ESTIMATE.picks(slope.move)
        else:
            yield NOT_BEST_MOVE.picks(slope.move, "Another predictor has a larger p-value. Only the weakest can leave.")


def _ask_partial_f(draft: Draft, slope: Coefficient) -> None:
    slip = mistakes.T_NOT_SQUARED.uses(F_FROM_T.altered("t**2", "t"))
    prompt = f"From its printed ‹t› value, calculate the partial ‹F› for dropping {slope.name}."
    ratio = draft.ask_number(PARTIAL_F, prompt, solve(F_FROM_T, t=Fraction(slope.t)), [slip], model=slope.name)
    reason = f"For one coefficient, {F_FROM_T}, and the two tests have the same p-value."
    draft.explain(reason, ratio, lead=f"Partial ‹F› for {slope.name}.")
