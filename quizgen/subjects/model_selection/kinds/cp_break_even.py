"""The change in Cp from added coefficients, and the drop in RSS at which it breaks even.

- Easy: One added predictor.
- Medium: Two or three added predictors.
- Hard: An added factor, with the change in Cp given and the RSS asked.
"""

from collections.abc import Iterator

from quizgen.authoring import (
    Asked,
    Draft,
    Draw,
    Exact,
    Formula,
    Lesson,
    Mistake,
    MultipleChoice,
    Quantity,
    Result,
    Slip,
    comparison,
    counted,
    kind,
    solve,
)
from quizgen.subjects.model_selection import mistakes
from quizgen.subjects.model_selection.conventions import MALLOWS
from quizgen.subjects.model_selection.study import Candidate, Study
from quizgen.subjects.model_selection.sums_of_squares import draw_scale
from quizgen.subjects.model_selection.wording import CHANGE_WORDS, USE_MALLOWS
from quizgen.subjects.scenarios import draw_scenario
from quizgen.subjects.symbols import SYMBOLS

CHANGE_IN_CP = Formula(
    "DeltaCp", "2*Deltak - (RSS_1 - RSS_2)/sigmahat2", "2*Deltak + RSS_2/sigmahat2 - RSS_1/sigmahat2"
)
BREAK_EVEN_DROP = Formula("DeltaRSS", "2*Deltak*sigmahat2")
RSS_AFTER = Formula("RSS_2", "RSS_1 - (2*Deltak - DeltaCp)*sigmahat2")

CHANGE = Quantity("cp-change", "Write out both scores and subtract. Whatever the two models share cancels.")
BREAK_EVEN = Quantity("break-even", "Ask what gain in fit would just pay for the added coefficients.", positive=True)
LARGER_RSS = Quantity("rss", "Split the change in ‹Cp› into the added penalty and the gain in fit.", positive=True)
DIRECTION = Quantity("direction", "Look at the sign of the change in ‹Cp›, not at the RSS alone.")

ALL_CHARGED = Mistake(
    "shared-coefficients-charged",
    "Shared coefficients charged in a difference",
    "That charges for all of the larger model’s coefficients. Those that both models have cancel.",
)
FIT_IGNORED = Mistake(
    "fit-ignored", "Gain in fit left out", "That is the added penalty alone. The drop in RSS counts against it."
)


@kind(
    "cp-break-even",
    title="When added predictors pay for themselves",
    summary="The change in Cp from added coefficients, and its break-even point",
    topic="model-selection",
    minutes=4,
    convention="gaussian",
    formulas=[MALLOWS],
    symbols=SYMBOLS
    | {
        "Deltak": "the number of coefficients added",
        "DeltaCp": "M2’s ‹Cp› minus M1’s",
        "RSS_1": "the RSS of M1",
        "RSS_2": "the RSS of M2",
    },
    mistakes=[
        mistakes.PENALTY_NOT_DOUBLED,
        mistakes.SIGN_REVERSED,
        mistakes.PENALTY_IGNORED,
        mistakes.ONE_COEFFICIENT_CHARGED,
        ALL_CHARGED,
        mistakes.FACTOR_COUNTED_ONCE,
        mistakes.BASELINE_LEVEL_COUNTED,
        mistakes.INTERCEPT_COUNTED,
        FIT_IGNORED,
        mistakes.SMALLEST_RSS,
    ],
    lesson=Lesson(
        "Adding predictors never raises the RSS, so a lower RSS settles nothing. ‹Cp› falls only if the RSS drops by "
        "more than ‹2*sigmahat2› for each added coefficient.",
        f"In the difference of two scores, ‹n› and the shared coefficients cancel, which leaves {CHANGE_IN_CP}.",
        "ISLR 6.1.3; Frees 5.6",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    scenario, is_hard = draw_scenario(draw), draw.level == "hard"
    study, smaller, larger = _draw_models(draw)
    added, variance = larger.k - smaller.k, study.inputs(larger)["sigmahat2"]
    change = solve(CHANGE_IN_CP, Deltak=added, RSS_1=smaller.rss, RSS_2=larger.rss, sigmahat2=variance)

    addition = draw.by_level(
        f"one numeric predictor, “{draw.pick(scenario.predictors)}”",
        counted(added, "numeric predictor"),
        f"“{draw.pick(scenario.factors)}”, a factor with {added + 1} levels",
    )
    effect = f"lowers the RSS to {larger.rss}"
    if is_hard:
        effect = f"{'lowers' if change.value < 0 else 'raises'} ‹Cp› by {str(change).removeprefix('-')}"
    draft.tell(
        f"{scenario.opening(study.n)} Model M1 has {smaller.size_in_words}, and ‹RSS = {smaller.rss}›. Model M2 adds "
        f"{addition}. This {effect}. Both use the full model’s estimate ‹sigmahat2 = {variance}›.",
        USE_MALLOWS,
    )
    draft.show_formulas(MALLOWS)
    draft.givens = study.givens([smaller, larger])

    draft.explain(
        f"M2 has {counted(added, 'more coefficient')}{', one for each level after the first' * is_hard}. "
        f"In the difference of the two scores ‹n› cancels, leaving {CHANGE_IN_CP}.",
        lead="The change.",
    )
    main = _ask_rss_after(draft, change, smaller, larger) if is_hard else _ask_change(draft, change, smaller, larger)
    break_even = draft.ask_number(
        BREAK_EVEN,
        "What drop in RSS from M1 to M2 would leave ‹Cp› exactly unchanged?",
        solve(BREAK_EVEN_DROP, Deltak=added, sigmahat2=variance),
        _cost_slips(BREAK_EVEN_DROP, smaller, larger, is_factor=is_hard),
    )
    if not is_hard:
        draft.ask_choice(
            DIRECTION,
            "From M1 to M2, does ‹Cp› fall, rise or stay unchanged?",
            comparison(main, 0, below="falls", equal="unchanged", above="rises"),
            [mistakes.SMALLEST_RSS.picks("falls", "A lower RSS is not enough: the drop must pay for the penalty.")],
            aliases=CHANGE_WORDS,
        )
    _explain_break_even(draft, break_even, smaller.rss - larger.rss)
    draft.warn_of(main, mistakes.BASELINE_LEVEL_COUNTED, mistakes.PENALTY_NOT_DOUBLED)
    return main


def _draw_models(draw: Draw) -> tuple[Study, Candidate, Candidate]:
    scale, added = draw_scale(draw, least_n=24), draw.integer(*draw.by_level((1, 1), (2, 3), (2, 4)))
    # At the hard level the change is given, and a tie would give the break-even point away.
    gain = draw.outcome.pick([draw.uniform(2.3, 8), draw.uniform(0.3, 1.7)] * 3 + [2] * (draw.level != "hard"))
    k = draw.integer(2, 5) + added
    larger = Candidate("M2", k, scale.rss_for_cp(k + draw.uniform(-1, 4), k))
    smaller = Candidate("M1", k - added, larger.rss + scale.sum_of_squares(gain * added))
    return Study(scale.n, sigma2=scale.sigma2), smaller, larger


def _ask_change(draft: Draft, change: Result, smaller: Candidate, larger: Candidate) -> Asked:
    slips = [
        *_cost_slips(CHANGE_IN_CP, smaller, larger, is_factor=False),
        mistakes.SIGN_REVERSED.uses(
            Formula("DeltaCp", f"-({CHANGE_IN_CP.text})"),
            "That is M1’s ‹Cp› minus M2’s. The change is M2’s minus M1’s.",
        ),
        mistakes.PENALTY_IGNORED.changes(Deltak=0),
        FIT_IGNORED.changes(RSS_2=smaller.rss),
        mistakes.SIGN_REVERSED.changes(
            "That adds the drop in RSS. A better fit lowers ‹Cp›.", RSS_1=larger.rss, RSS_2=smaller.rss
        ),
    ]
    asked = draft.ask_number(CHANGE, "Calculate the change in ‹Cp›: M2’s value minus M1’s.", change, slips)
    draft.explain(asked)
    return asked


def _ask_rss_after(draft: Draft, change: Result, smaller: Candidate, larger: Candidate) -> Asked:
    slips = [
        *_cost_slips(RSS_AFTER, smaller, larger, is_factor=True),
        mistakes.SIGN_REVERSED.changes("That takes the change in ‹Cp› with the wrong sign.", DeltaCp=-change.fraction),
        mistakes.PENALTY_IGNORED.changes(Deltak=0),
    ]
    result = solve(RSS_AFTER, **change.inputs, DeltaCp=change.fraction)
    quantity = LARGER_RSS._replace(maximum=float(smaller.rss))
    asked = draft.ask_number(quantity, "Calculate the RSS of M2.", result, slips, model="M2")
    draft.explain(f"Rearranged, {RSS_AFTER}.", asked)
    return asked


def _cost_slips(formula: Formula, smaller: Candidate, larger: Candidate, *, is_factor: bool) -> Iterator[Slip]:
    added = larger.k - smaller.k
    feedback = "That charges 1 for each added coefficient. The penalty is ‹2*k›, so each costs 2."
    yield mistakes.PENALTY_NOT_DOUBLED.uses(formula.altered("2*Deltak", "Deltak"), feedback)
    if is_factor:
        yield mistakes.BASELINE_LEVEL_COUNTED.changes(Deltak=added + 1)
    else:
        feedback = "That counts the intercept among the added coefficients. Both models have it, so it cancels."
        yield mistakes.INTERCEPT_COUNTED.changes(feedback, Deltak=added + 1)
    if added > 1:
        yield (mistakes.FACTOR_COUNTED_ONCE if is_factor else mistakes.ONE_COEFFICIENT_CHARGED).changes(Deltak=1)
    yield ALL_CHARGED.changes(Deltak=larger.k)


def _explain_break_even(draft: Draft, break_even: Asked, drop: Exact) -> None:
    draft.explain(f"The change is zero when {BREAK_EVEN_DROP}.", break_even, lead="Break-even.")
    outcome = {
        -1: "more than that, so ‹Cp› falls and prefers M2",
        0: "exactly that, so the two models tie",
        1: "less than that, so ‹Cp› rises and prefers M1",
    }[break_even.compare(drop)]
    draft.explain(
        f"The RSS drops by {drop}, which is {outcome}. This compares scores, and is not a test of significance.",
        lead="What it shows.",
        about=break_even,
    )
