"""Criteria from an ANOVA table, from R², or from R's summary().

- Easy: One model's ANOVA table.
- Medium: R's sequential `anova()` table, or a table of R².
- Hard: R's `summary()`, perhaps with a value hidden or a predictor to drop.
"""

from quizgen.authoring import Asked, Draft, Draw, Lesson, Line, MultipleChoice, kind
from quizgen.subjects.model_selection import mistakes
from quizgen.subjects.model_selection.calibration import describe_calibration
from quizgen.subjects.model_selection.conventions import (
    ADJUSTED_R2,
    AIC,
    BIC,
    CP,
    CRITERIA,
    MALLOWS,
    Criterion,
    formula_in_force,
    formulas_of,
    size_symbol,
)
from quizgen.subjects.model_selection.outputs import summaries, tables
from quizgen.subjects.model_selection.outputs.mistakes import (
    MEAN_SQUARE_USED,
    REGRESSION_SS_USED,
    RESIDUAL_DF_AS_N,
    RSS_LOWERED,
    STANDARD_ERROR_NOT_SQUARED,
    TOTAL_DF_AS_N,
)
from quizgen.subjects.model_selection.outputs.reading import Output
from quizgen.subjects.model_selection.scores_from_answers import ask_score_from
from quizgen.subjects.model_selection.wording import ONE_SCORE_ALONE
from quizgen.subjects.symbols import FULL_MODEL_SYMBOLS, SYMBOLS


@kind(
    "regression-output",
    title="Criteria from regression output",
    summary="Criteria from an ANOVA table, R² or R-style summary() output",
    topic="model-selection",
    minutes=7,
    formulas=formulas_of(*CRITERIA.values()),
    symbols=SYMBOLS
    | FULL_MODEL_SYMBOLS
    | {
        "df_total": "the total degrees of freedom",
        "df_model": "the degrees of freedom of the model’s terms",
        "df": "the printed residual degrees of freedom",
        "s": "the printed residual standard error",
        "t": "the ‹t› value of the predictor that is dropped",
        "R2": "the share of the response’s variation that the model explains",
        "SS_later": "the total of the sums of squares of the terms that the model leaves out",
    },
    mistakes=[
        REGRESSION_SS_USED,
        TOTAL_DF_AS_N,
        RESIDUAL_DF_AS_N,
        MEAN_SQUARE_USED,
        RSS_LOWERED,
        mistakes.OTHER_MODEL,
        STANDARD_ERROR_NOT_SQUARED,
        mistakes.T_NOT_SQUARED,
        *mistakes.SCORE_MISTAKES,
        mistakes.RATIO_INVERTED,
    ],
    lesson=Lesson(
        "Output seldom states ‹n›, ‹k› and the RSS outright, but it always implies them. Find those three first, and "
        "only then turn to the criterion’s formula.",
        "The total has ‹n - 1› degrees of freedom and the residuals have ‹n - k›. A mean square is a sum of squares "
        "divided by its degrees of freedom, and the residual standard error is the root of the residual mean square. "
        "Dropping a term puts what it explained back into the RSS.",
        "ISLR 3.2 and 6.1.3; Frees 3.3",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    if draw.level == "hard":
        drops_one = draw.shape.chance(0.5)
        # The full model's own Mallows' Cp is its size, whatever the output says.
        criteria = [draw.shape.pick((CP, AIC, BIC) if drops_one else (AIC, BIC))]
        output = summaries.read_summary(draft, draw, drops_one=drops_one, hides_adjusted=draw.style == "open")
    else:
        criteria = [ADJUSTED_R2, draw.shape.pick((CP, AIC, BIC))]
        if draw.style == "choice":
            criteria = [draw.shape.pick((*criteria, criteria[1]))]
        read = tables.read_anova_table
        if draw.level == "medium":
            read = draw.shape.pick((tables.read_sequential_anova, tables.read_r2_table))
        last_formula = formula_in_force(draft, criteria[-1])
        output = read(draft, draw, needs_variance="sigmahat2" in last_formula.inputs)
        draft.givens = output.study.givens([output.model])
        if "k" in output.found and draw.style == "open" and size_symbol(last_formula) == "d":
            # An earlier part asks for k, which could be taken for the count that this formula wants.
            draft.tell(f"The formula for {criteria[-1].title} charges for the slopes, and not for the intercept.")
    *_, last = [_ask_criterion(draft, criterion, output) for criterion in criteria]
    shows = describe_calibration(output.model, last) if last.formula is MALLOWS else ONE_SCORE_ALONE
    draft.explain(shows, lead="What it shows.")
    draft.warn_of(last, mistakes.T_NOT_SQUARED, STANDARD_ERROR_NOT_SQUARED, mistakes.OTHER_MODEL, REGRESSION_SS_USED)
    return last


def _ask_criterion(draft: Draft, criterion: Criterion, output: Output) -> Asked:
    study, model, found = output
    asked = ask_score_from(draft, criterion, study, model, found)
    use = f"Use {asked.formula}, where ‹n = {study.n}› and {model.sizes_in(asked.formula)}."
    draft.explain(use, Line(asked, model.name), lead=f"{criterion.heading}.")
    return asked
