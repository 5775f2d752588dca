"""How many models best-subset, forward and backward selection fit, in all and along the way.

- Easy: The plain counts: a whole search, one size and one step.
- Medium: What a stepwise search saves, what more predictors cost, and a search that stops early.
- Hard: The number of optional predictors must be found first, and the size may be capped.
"""

from quizgen.authoring import Draft, Draw, Formula, Lesson, Mistake, MultipleChoice, kind, listed, solve
from quizgen.subjects.model_selection.mistakes import INTERCEPT_COUNTED
from quizgen.subjects.model_selection.model_counts import questions as counts
from quizgen.subjects.model_selection.model_counts.mistakes import (
    COUNT_MISTAKES,
    END_NOT_COUNTED,
    INTERCEPT_IS_NO_CHOICE,
    LAST_STEP_MISSED,
    ORDER_COUNTED,
    STEP_MISCOUNTED,
)
from quizgen.subjects.model_selection.model_counts.questions import STEPWISE, SUBSETS, Search
from quizgen.subjects.scenarios import draw_scenario

NOT_KEPT = Formula("p", "a - c")
FREE_TERMS = Formula("p", "a + b - c")
FROM_FITS = Formula("p", "(sqrt(8*N - 7) - 1)/2")
# A count that doubles with each predictor must still fit a calculator's ten digits.
_MOST_PREDICTORS = {counts.ask_best_subset: 32, counts.ask_saved: 32, counts.ask_added: 27}

LEVELS_COUNTED = Mistake(
    "levels-counted",
    "Indicators counted as predictors",
    "That counts each indicator. A factor is one choice: in or out.",
)
KEPT_COUNTED = Mistake(
    "kept-counted",
    "Required predictors counted as optional",
    "That treats every predictor as optional. One that must stay offers no choice.",
)


@kind(
    "model-count",
    title="How many models a search fits",
    summary="How many models each selection procedure fits",
    topic="model-selection",
    minutes=2,
    formulas=[SUBSETS, STEPWISE],
    symbols={
        "N": "the number of models fitted",
        "p": "the number of predictors that the search may choose among",
        "m": "the number already chosen",
        "s": "the number of steps tried",
        "q": "the number of new predictors",
        "a": "the number of numeric predictors",
        "b": "the number of factors",
        "c": "the number that every model must include",
    },
    mistakes=[*COUNT_MISTAKES, KEPT_COUNTED, LEVELS_COUNTED],
    lesson=Lesson(
        "Best-subset selection fits every subset of the predictors, so each new predictor doubles its work. Forward "
        "and backward selection fit far fewer models, but may miss the best one.",
        "Each of ‹p› predictors is in or out, which gives ‹2**p› subsets. A stepwise search fits its starting model, "
        "then ‹p› models, then ‹p - 1›, and so on down to 1.",
        "ISLR 6.1.1 and 6.1.2; Frees 5.2",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    stepwise = draw.shape.pick((counts.ask_forward, counts.ask_backward))
    questions = draw.by_level(
        [counts.ask_best_subset, stepwise, counts.ask_one_size, counts.ask_one_step],
        [counts.ask_saved, counts.ask_added, counts.ask_one_size, counts.ask_until_stop],
        [counts.ask_best_subset, counts.ask_capped, counts.ask_until_stop],
    )
    if draw.style == "choice":
        questions = [draw.shape.pick(questions)]
    most = min(_MOST_PREDICTORS.get(ask, 80) for ask in questions)
    tell = draw.shape.pick((_tell_factors, _tell_stepwise_total)) if draw.level == "hard" else _tell_predictors
    search = tell(draft, draw, draw.integer(5, most))
    if set(questions) - {counts.ask_one_size, counts.ask_one_step}:
        draft.tell("Count each distinct model once, including the model that a search starts from.")

    first, *_ = [ask(search) for ask in questions]
    draft.explain(
        "Each extra predictor doubles the work of best subset, while stepwise work grows only like ‹p**2›. "
        "The price of that saving is that a stepwise search can miss the best model of a size.",
        lead="What it shows.",
    )
    draft.warn_of(first, LAST_STEP_MISSED, END_NOT_COUNTED, ORDER_COUNTED, STEP_MISCOUNTED)
    return first


def _tell_predictors(draft: Draft, draw: Draw, p: int) -> Search:
    """A lone question has few numbers to vary, so it may also have predictors that must stay."""
    kept = draw.integer(0, draw.by_level(4, 8, 8)) if draw.style == "choice" else 0
    opening = f"{draw_scenario(draw).opening()} There are {p + kept} candidate predictors"
    draft.givens = {"predictors": p}
    if not kept:
        draft.tell(f"{opening}, and every model has an intercept.")
        draft.explain(f"There are ‹p = {p}› predictors to choose among.", lead="Set-up.")
        return Search(draft, draw, p)
    draft.givens["kept"] = kept
    draft.tell(f"{opening}. {_required_in_words(kept, 'predictor')}")
    slips = KEPT_COUNTED.changes(c=0), INTERCEPT_COUNTED.changes(INTERCEPT_IS_NO_CHOICE, a=p + kept + 1)
    optional = draft.derive(solve(NOT_KEPT, a=p + kept, c=kept), *slips)
    draft.explain("Only the optional predictors offer a choice.", optional, lead="Set-up.")
    return Search(draft, draw, optional, "optional predictor")


def _required_in_words(kept: int, noun: str) -> str:
    which = f"a particular one of these {noun}s" if kept == 1 else f"a particular {kept} of these {noun}s"
    return f"Every model must include an intercept and {which}. The other predictors are optional."


def _tell_factors(draft: Draft, draw: Draw, p: int) -> Search:
    """Factors enter whole, and some predictors are not up for selection."""
    scenario, kept = draw_scenario(draw), draw.integer(1, 4)
    levels = [draw.integer(3, 6) for _ in range(draw.integer(2, 3))]
    numeric = p + kept - len(levels)
    draft.givens = {"numeric": numeric, "levels": levels, "kept": kept}
    factors = listed([f"{name} ({count} levels)" for name, count in zip(scenario.factors, levels, strict=False)])
    draft.tell(
        f"{scenario.opening()} The predictors are {numeric} numeric variables and {len(levels)} factors: {factors}. "
        f"A factor enters or leaves whole, as one predictor. {_required_in_words(kept, 'numeric variable')}"
    )
    optional = draft.ask_number(
        counts.count_quantity("optional", "Count the separate in-or-out decisions that the search can make."),
        "How many predictors are optional?",
        solve(FREE_TERMS, a=numeric, b=len(levels), c=kept),
        [LEVELS_COUNTED.changes(b=sum(levels) - len(levels)), KEPT_COUNTED.changes(c=0)],
    )
    draft.explain("Add the numeric variables and the factors, then take away what must stay.", optional, lead="Set-up.")
    return Search(draft, draw, optional, "optional predictor")


def _tell_stepwise_total(draft: Draft, draw: Draw, p: int) -> Search:
    """The number of predictors has to be recovered from the work that a search did."""
    fits = int(solve(STEPWISE, p=p).fraction)
    draft.givens = {"stepwise_fits": fits}
    route = draw.pick(
        (
            "Forward selection, run from the intercept-only model to the full model,",
            "Backward selection, run from the full model to the intercept-only model,",
        )
    )
    draft.tell(
        f"{draw_scenario(draw).opening()} Every model has an intercept, and every predictor is optional. "
        f"{route} fits {fits} models in all."
    )
    optional = draft.ask_number(
        counts.count_quantity(
            "optional", "Write the stepwise count in terms of the number of predictors, and solve for it."
        ),
        "How many predictors are there?",
        solve(FROM_FITS, N=fits),
        [
            INTERCEPT_COUNTED.gives(p + 1, INTERCEPT_IS_NO_CHOICE),
            STEP_MISCOUNTED.gives(p - 1, "That takes one predictor too few. Check it in the stepwise count."),
        ],
    )
    method = (
        f"A whole stepwise search fits {STEPWISE} models. Solve ‹{STEPWISE.text} = {fits}› by trial, or as a quadratic."
    )
    draft.explain(method, optional, lead="Set-up.")
    return Search(draft, draw, optional)
