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
from quizgen.subjects.model_selection.stepwise.coefficient_table import Coefficient, Fit, show_fit
from quizgen.subjects.model_selection.stepwise.moves import MOVE_FORCED, NOT_BEST_MOVE, STOP, STOPPED_EARLY, ask_move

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

PENALTY_FORGOTTEN = Mistake(
    "penalty-forgotten",
    "Saving in penalty forgotten",
    "That is the loss of fit alone. One coefficient fewer also saves 2.",
)
PENALTY_ADDED = Mistake(
    "penalty-added", "Penalty added to the smaller model", "That adds 2. The smaller model pays 2 less."
)
TEST_FOR_AIC = Mistake(
    "test-for-aic", "A test’s move given for AIC’s", "That is the move of a significance test. AIC sets its own bar."
)
CHANGE_MISREAD = Mistake(
    "change-misread", "The change in AIC misread", "step() makes a move exactly when it lowers AIC."
)
P_VALUE_MISREAD = Mistake(
    "p-value-misread", "A p-value misread", "Set the predictors’ largest p-value against the level."
)
INTERCEPT_TESTED = Mistake(
    "intercept-tested",
    "Intercept treated as a predictor",
    "The intercept is not a predictor. It stays, whatever its p-value.",
)
ONLY_THE_WEAKEST = Mistake(
    "only-the-weakest",
    "Only the weakest predictor listed",
    "That has the largest p-value. Set each p-value against the level.",
)
SMALLEST_ESTIMATE = Mistake(
    "smallest-estimate",
    "Smallest estimate taken for weakest",
    "That estimate is nearest 0, but its size depends on the units.",
)
TEST_MISTAKES = (
    TEST_FOR_AIC,
    INTERCEPT_TESTED,
    SMALLEST_ESTIMATE,
    ONLY_THE_WEAKEST,
    PENALTY_FORGOTTEN,
    PENALTY_ADDED,
    CHANGE_MISREAD,
    P_VALUE_MISREAD,
    mistakes.T_NOT_SQUARED,
)
CHANGE_SLIPS = (
    PENALTY_FORGOTTEN.uses(CHANGE_IN_AIC.altered(" - 2", "")),
    mistakes.SIGN_REVERSED.uses(Formula("DeltaAIC", f"-({CHANGE_IN_AIC.text})"), "That is the old AIC minus the new."),
    PENALTY_ADDED.uses(CHANGE_IN_AIC.altered(" - 2", " + 2")),
    mistakes.T_NOT_SQUARED.uses(CHANGE_IN_AIC.altered("t**2", "t")),
    base_10_log(CHANGE_IN_AIC),
    mistakes.PENALTY_NOT_DOUBLED.uses(CHANGE_IN_AIC.altered(" - 2", " - 1")),
    mistakes.VARIANCE_DIVISOR.changes("That divides ‹t**2› by ‹n›, not by the degrees of freedom.", k=0).optional(),
)


def eliminate(draft: Draft, draw: Draw) -> MultipleChoice:
    fit = show_fit(draft, draw, stops=draw.outcome.chance(1 / 6))
    _ask_failing(draft, fit)
    move = _ask_elimination(draft, fit)
    if draw.style == "open":
        _ask_partial_f(draft, draw.pick([slope for slope in fit.slopes if abs(float(slope.t)) > 1.1] or fit.slopes))
    draft.explain(
        "Each p-value tests one predictor given all the others, so every one can change after a drop. That is why "
        "only one predictor leaves at a time. The p-values of the final model overstate its evidence, since the same "
        "data chose it.",
        lead="What it shows.",
    )
    return ChoiceOptions(move, "Determine what backward elimination does next.")


def against_aic(draft: Draft, draw: Draw) -> MultipleChoice:
    stops, aic_stops = draw.outcome.pick(((True, True), (False, True), (False, False)))
    fit = show_fit(draft, draw, stops=stops, aic_stops=aic_stops)
    draft.tell("R’s step() would go by AIC instead, estimating the error variance afresh for each model.")
    draft.show_formulas(convention_of(draft).aic, F_FROM_T)
    by_test = _ask_elimination(draft, fit)
    change = _ask_change(draft, fit, by_test)
    by_aic = _ask_aic_move(draft, fit, by_test, change)
    draft.explain(
        f"AIC would {'rise' if by_aic.key == (STOP,) else 'fall'}, so the move of step() is to {by_aic}.", about=by_aic
    )
    draft.explain(
        f"The two rules {'agree' if by_test.key == by_aic.key else 'disagree'} here. AIC keeps a predictor whose "
        f"‹t**2› is above about 2, which is more lenient than a test at the {fit.level} level.",
        lead="What it shows.",
    )
    draft.warn_of(change, PENALTY_FORGOTTEN)
    return change if draw.shape.chance(0.4) else StatementOptions(lambda: _claims(fit, by_test, by_aic, change))


def _ask_change(draft: Draft, fit: Fit, by_test: Chosen) -> Asked:
    """A student who took another predictor for the weakest is followed with its t value."""
    sizes = {row.move: abs(Fraction(row.t)) for row in (fit.intercept, *fit.slopes)}
    t, k = by_test.look_up(sizes | {STOP: sizes[fit.weakest.move]}), len(fit.slopes) + 1
    prompt = "Calculate the change in AIC (new minus old) from dropping the predictor with the largest p-value."
    change = draft.ask_number(CHANGE, prompt, solve(CHANGE_IN_AIC, n=fit.n, k=k, t=t), CHANGE_SLIPS)
    draft.explain(
        f"The smallest ‹t**2›, that of {fit.weakest.name}, marks the cheapest drop. Since "
        "‹t**2 = F = DeltaRSS/(RSS/(n - k))›, it multiplies RSS by ‹1 + t**2/(n - k)›, and it saves 2 of penalty. "
        f"So {CHANGE_IN_AIC}, with ‹k = {k}›.",
        Line(change, detailed=False),
        lead="The move by AIC.",
    )
    return change


def _ask_aic_move(draft: Draft, fit: Fit, by_test: Chosen, change: Asked) -> Chosen:
    lowers, weakest = Compare(change, "<", 0), fit.weakest.move
    # A test that stops still points to the weakest predictor.
    pointing_to = {slope.move: [slope.move] for slope in fit.slopes} | {weakest: [weakest, STOP]}
    rule = where(
        {
            move: [lowers, by_test.is_one_of(pointing_to[move])] if move != STOP else [Compare(change, "≥", 0)]
            for move in (*pointing_to, STOP)
        }
    )
    wrong = [
        TEST_FOR_AIC.picks(by_test.key),
        CHANGE_MISREAD.picks(where({weakest: Compare(change, "≥", 0), STOP: lowers})),
        *_wrong_drops(fit),
    ]
    return ask_move(
        draft, AIC_MOVE, "What would step() do next, if it may only drop predictors?", fit.moves, rule, wrong
    )


def _claims(fit: Fit, by_test: Chosen, by_aic: Chosen, change: Asked) -> list[Claim]:
    """Each move is set against its one serious rival, so that naming the weakest predictor gives no clue."""

    def move(who: str, chosen: Chosen, reason: str, mistake: Mistake) -> Claim:
        rival = fit.weakest.move if chosen.key == (STOP,) else STOP
        return Claim(f"{who} would {chosen}.", f"{who} would {rival}.", reason, mistake, chosen.quantity.hint, [chosen])

    require(abs(abs(change.value) - 1) > 0.1, "the change in AIC was too near 1")
    shifts = [f"Dropping {fit.weakest.name} would move AIC, up or down, by {size} than 1." for size in ("less", "more")]
    true, false = shifts if abs(change.value) < 1 else shifts[::-1]
    reason = f"The cheapest drop, that of {fit.weakest.name}, changes AIC by ‹{change}›."
    return [
        move("Backward elimination", by_test, _test_in_words(fit), P_VALUE_MISREAD),
        move("Allowed only to drop predictors, step()", by_aic, reason, TEST_FOR_AIC),
        Claim(true, false, reason, CHANGE_MISREAD, CHANGE.hint, [change]),
    ]


def _ask_failing(draft: Draft, fit: Fit) -> None:
    names, key = [slope.name for slope in fit.slopes], [slope.name for slope in fit.failing]
    wrong = (
        mistakes.WRONG_DIRECTION.picks([name for name in names if name not in key], "Those are the significant ones."),
        INTERCEPT_TESTED.picks(["intercept", *key]),
        ONLY_THE_WEAKEST.picks(fit.weakest.name),
    )
    prompt = f"Which predictors are not significant at the {fit.level} level? List them all, or write “none”."
    failing = draft.ask_choice(NOT_SIGNIFICANT, prompt, key, wrong, choices=["intercept", *names], several=True)
    found = f"The p-value is above {fit.level} for {listed(key)}." if key else "Every predictor is significant."
    draft.explain(f"{found} The intercept is not up for selection.", lead="The tests.", about=failing)


def _test_in_words(fit: Fit) -> str:
    side = "above" if fit.failing else "below"
    return (
        f"The largest p-value of any predictor is {fit.weakest.p}, for {fit.weakest.name}. That is {side} {fit.level}."
    )


def _ask_elimination(draft: Draft, fit: Fit) -> Chosen:
    wrong = (
        STOPPED_EARLY.picks(STOP, f"It stops only when every predictor’s p-value is under {fit.level}."),
        MOVE_FORCED.picks(fit.weakest.move, f"Its p-value is the largest, but {fit.weakest.p} is under {fit.level}."),
        *_wrong_drops(fit),
    )
    key = fit.weakest.move if fit.failing else STOP
    move = ask_move(draft, NEXT_MOVE, "What does backward elimination do next?", fit.moves, key, wrong)
    draft.explain(f"{_test_in_words(fit)} So the move is to {key}.", lead="The move by p-value.", about=move)
    return move


def _wrong_drops(fit: Fit) -> Iterator[WrongPick]:
    yield INTERCEPT_TESTED.picks(fit.intercept.move)
    tiniest = min(fit.slopes, key=lambda slope: abs(slope.estimate))
    strongest = max(fit.slopes, key=lambda slope: abs(float(slope.t)))
    for slope in fit.slopes:
        if slope == fit.weakest:
            continue
        if slope == strongest:
            yield mistakes.WRONG_DIRECTION.picks(
                slope.move, "That has the smallest p-value, so the best claim to stay."
            )
        elif slope == tiniest:
            yield SMALLEST_ESTIMATE.picks(slope.move)
        else:
            yield NOT_BEST_MOVE.picks(slope.move, "Another predictor has a larger p-value. Only the weakest can leave.")


def _ask_partial_f(draft: Draft, slope: Coefficient) -> None:
    slip = mistakes.T_NOT_SQUARED.uses(F_FROM_T.altered("t**2", "t"))
    prompt = f"From its printed ‹t› value, calculate the partial ‹F› for dropping {slope.name}."
    ratio = draft.ask_number(PARTIAL_F, prompt, solve(F_FROM_T, t=Fraction(slope.t)), [slip], model=slope.name)
    reason = f"For one coefficient, {F_FROM_T}, and the two tests have the same p-value."
    draft.explain(reason, ratio, lead=f"Partial ‹F› for {slope.name}.")
