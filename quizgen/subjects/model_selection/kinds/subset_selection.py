"""An all-subsets table: what best-subset, forward and backward selection choose, then the final model.

- Easy: Three predictors. Best subset ends with Cp.
- Medium: Four predictors. Any procedure may end with any criterion.
- Hard: Five predictors and untidy numbers. A stepwise search ends with Cp, AIC or BIC.
"""

from quizgen.authoring import (
    ChoiceOptions,
    Claim,
    Draft,
    Draw,
    Lesson,
    MultipleChoice,
    StatementOptions,
    Table,
    ValueOptions,
    counted,
    in_full,
    kind,
    listed,
    padded,
)
from quizgen.subjects.model_selection import mistakes
from quizgen.subjects.model_selection.claims import choice_claim
from quizgen.subjects.model_selection.conventions import AIC, BIC, CP, CRITERIA, convention_of, formulas_of
from quizgen.subjects.model_selection.study import Candidate, Study
from quizgen.subjects.model_selection.subsets.all_subsets import (
    BACKWARD,
    BEST,
    EMPTY,
    FORWARD,
    PROCEDURES,
    Procedure,
    Subsets,
    draw_subsets,
)
from quizgen.subjects.model_selection.subsets.final_model import ask_final, last_step_in_words
from quizgen.subjects.model_selection.subsets.steps import (
    NESTING_IGNORED,
    OFF_THE_PATH,
    OTHER_PROCEDURE,
    RIVAL_OVERLOOKED,
    Steps,
    aliases_for,
    ask_paths,
    step_in_words,
)
from quizgen.subjects.model_selection.sums_of_squares import draw_scale
from quizgen.subjects.scenarios import draw_scenario
from quizgen.subjects.symbols import FULL_MODEL_SYMBOLS, SYMBOLS


@kind(
    "subset-selection",
    title="Best-subset, forward and backward selection",
    summary="Best-subset, forward and backward choices from an all-subsets table",
    topic="model-selection",
    minutes=8,
    formulas=formulas_of(*CRITERIA.values()),
    symbols=SYMBOLS | FULL_MODEL_SYMBOLS,
    mistakes=[
        OTHER_PROCEDURE,
        NESTING_IGNORED,
        RIVAL_OVERLOOKED,
        OFF_THE_PATH,
        mistakes.WRONG_DIRECTION,
        mistakes.SMALLEST_RSS,
        *mistakes.score_mistakes_except(
            mistakes.FACTOR_COUNTED_ONCE,
            mistakes.FULL_MODEL_SIZE,
            mistakes.COMPLEMENT_NOT_TAKEN,
            mistakes.TOTAL_DIVISOR,
            mistakes.N_NOT_SUBTRACTED,
            mistakes.RSS_OVER_N,
        ),
    ],
    lesson=Lesson(
        "Each procedure first picks one model of each size, by RSS. Best subset looks at them all. Forward selection "
        "may only add to its last model, and backward selection may only drop from it. A criterion then picks a size.",
        "Models of one size pay the same penalty, so RSS is enough to rank them. Across sizes it always favours the "
        "full model. A stepwise search never undoes a step, which is why it can miss the best model.",
        "ISLR 6.1.1 and 6.1.2; Frees 5.2",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    shape, count = draw.shape, draw.by_level(3, 4, 5)
    criterion = shape.pick(draw.by_level((CP,), tuple(CRITERIA.values()), (CP, AIC, BIC)))
    final_procedure = shape.pick(draw.by_level((BEST,), PROCEDURES, (FORWARD, BACKWARD)))
    asks_final = draw.style == "open" or shape.chance(0.35)
    # Only at these sizes can both stepwise searches differ from best subset. Three predictors leave none.
    size = shape.integer(2, count - 2) if count > 3 else 0
    focus = (shape.pick((FORWARD, BACKWARD)), size) if size and not asks_final and shape.chance(0.6) else None
    scenario, scale = draw_scenario(draw), draw_scale(draw, tidy=draw.level != "hard", least_n=24)
    is_stepwise = draw.style == "open" or not asks_final or final_procedure is not BEST
    subsets = draw_subsets(draw, scale, count, focus, is_stepwise=is_stepwise)
    meanings = draw.sample(scenario.predictors, count)
    models = [subsets.candidate(model) for model in subsets.rss]
    study = Study.from_full(scale.n, models[-1], models[0].rss)
    draft.givens = study.givens(models)

    needs_variance = asks_final and "sigmahat2" in convention_of(draft).formula(criterion).inputs
    variance = " The estimate ‹sigmahat2› is the full model’s."
    if draw.level == "easy":
        study, variance = study._replace(full=None), f" The full model gives ‹sigmahat2 = {study.sigma2}›."
    draft.tell(
        f"{scenario.opening(scale.n)} The predictors are "
        f"{listed([f'x{place} ({name})' for place, name in enumerate(meanings, 1)])}. The table gives the RSS of every "
        f"subset. Each model has an intercept and is named by its predictors. The one called “{EMPTY}” has no "
        f"predictors. Stepwise searches choose each step by RSS and run to the end.{variance * needs_variance}",
        _two_column_table(models),
    )
    aliases = aliases_for(subsets, meanings)
    steps = ask_paths(draft, subsets, aliases)
    if asks_final:
        final, score = ask_final(draft, study, subsets, steps, final_procedure, criterion, aliases)
        draft.warn_of(score, mistakes.INTERCEPT_NOT_COUNTED, mistakes.INTERCEPT_COUNTED)
    draft.explain(_compare_paths(subsets), lead="What it shows.")

    if asks_final and shape.chance(0.6):
        return ChoiceOptions(
            final, f"{last_step_in_words(final_procedure, criterion)} Determine which model it chooses."
        )
    if asks_final:
        return ValueOptions(
            score, f"{last_step_in_words(final_procedure, criterion)} Calculate {criterion.title} for its final model."
        )
    if focus:
        question = f"Determine which model with {size} predictors {focus[0].title.lower()} chooses."
        return ChoiceOptions(steps[focus], question)
    # Forward selection's first choice and backward selection's are best subset's, so they would repeat it.
    sizes = {BEST: draw.integer(1, count - 1), FORWARD: max(size, 2), BACKWARD: max(size, 1)}
    return StatementOptions(lambda: [_step_claim(subsets, steps, *step, draw) for step in sizes.items()])


def _two_column_table(models: list[Candidate]) -> Table:
    rows = list(zip((model.name for model in models), padded([in_full(model.rss) for model in models]), strict=True))
    half = len(rows) // 2
    header = ("Model", "RSS", "", "Model", "RSS")
    return Table(header, tuple((*rows[row], "", *rows[half + row]) for row in range(half)), "lrllr")


def _step_claim(subsets: Subsets, steps: Steps, procedure: Procedure, size: int, draw: Draw) -> Claim:
    wording = f"{procedure.title}’s model with {counted(size, 'predictor')} is {{}}."
    return choice_claim(steps[procedure, size], wording, step_in_words(subsets, procedure, size), draw)


def _compare_paths(subsets: Subsets) -> str:
    misses = []
    for procedure in (FORWARD, BACKWARD):
        path, best = subsets.paths[procedure], subsets.paths[BEST]
        if sizes := [str(size) for size in subsets.inner_sizes if path[size] != best[size]]:
            misses.append(f"{procedure.title} misses the best model at size{'s' * (len(sizes) > 1)} {listed(sizes)}.")
    if not misses:
        return "The three procedures agree here, because the best models happen to be nested. They need not be."
    return f"{' '.join(misses)} A stepwise path is nested, and the best models here are not."
