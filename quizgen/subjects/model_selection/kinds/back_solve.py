"""A missing input from a criterion's value, or one criterion from another.

- Easy: One unknown, from adjusted R² or Cp.
- Medium: The RSS or the size from AIC or BIC, or one of those two from the other.
- Hard: A model with a factor. Find an unknown and then another score, or find n from two scores.
"""

from collections.abc import Iterable, Iterator, Mapping

from quizgen.authoring import (
    Asked,
    Draft,
    Draw,
    Exact,
    Formula,
    Lesson,
    Line,
    MultipleChoice,
    Quantity,
    Result,
    Slip,
    Text,
    counted,
    fixed,
    in_full,
    in_terms_of,
    kind,
    solve,
    solved_for,
)
from quizgen.subjects.model_selection import mistakes
from quizgen.subjects.model_selection.conventions import (
    AIC,
    BIC,
    CRITERIA,
    Criterion,
    convention_of,
    formula_in_force,
    formulas_of,
)
from quizgen.subjects.model_selection.scores_from_answers import ask_score_from
from quizgen.subjects.model_selection.slips import base_10_log, criterion_slips, misreadings
from quizgen.subjects.model_selection.study import Candidate
from quizgen.subjects.model_selection.working_back.clean_fits import MORE_DECIMALS, Fit, needs_more_decimals
from quizgen.subjects.model_selection.working_back.inverse_slips import (
    ALL_PARAMETERS_COUNTED,
    INTERCEPT_REMOVED_TWICE,
    SIZES,
    inverse_slips,
    worded_backwards,
)
from quizgen.subjects.model_selection.working_back.missing_inputs import Facts, Task, draw_facts, draw_task
from quizgen.subjects.scenarios import draw_scenario
from quizgen.subjects.symbols import SCORE_SYMBOLS, SYMBOLS

_HINT = "Put every known number into the criterion’s formula. Then undo its operations, starting with the last."
_UNKNOWNS = {
    "RSS": (Quantity("rss", _HINT, positive=True), "the RSS of M1"),
    "sigmahat2": (Quantity("sigma2", _HINT, positive=True), "the variance estimate ‹sigmahat2› that was used"),
    "n": (Quantity("n", _HINT, is_count=True), "the number of observations, ‹n›"),
    "k": (
        Quantity("coefficients", _HINT, minimum=1, is_count=True),
        "the number of coefficients in M1, counting the intercept",
    ),
    "d": (
        Quantity("predictors", _HINT, minimum=0, is_count=True),
        "the number of predictors in M1, not counting the intercept",
    ),
}
_RSS_CANCELS = "Subtract one formula from the other. The RSS cancels, which leaves"


@kind(
    "back-solve",
    title="Working back from a criterion",
    summary="A missing input from a criterion's value, or one criterion from another",
    topic="model-selection",
    minutes=5,
    formulas=formulas_of(*CRITERIA.values()),
    symbols=SYMBOLS | dict.fromkeys(SCORE_SYMBOLS, "the model’s known score"),
    mistakes=[
        *mistakes.score_mistakes_except(mistakes.FULL_MODEL_SIZE),
        mistakes.PENALTY_SIGN,
        mistakes.RATIO_INVERTED,
        INTERCEPT_REMOVED_TWICE,
        ALL_PARAMETERS_COUNTED,
    ],
    lesson=Lesson(
        "A criterion’s formula links its value to the RSS, the sample size and the model’s size. Given all but one of "
        "them, you can find the last. Put in what you know, rearrange, and check by working forwards again.",
        "Each criterion is a measure of fit plus a charge for size. Take off the charge, and what remains gives the "
        "RSS. AIC and BIC measure fit alike, so the gap between them does not depend on the RSS at all.",
        "ISLR 6.1.3; Frees 5.6",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    scenario, task = draw_scenario(draw), draw_task(draw, convention_of(draft))
    facts = draw_facts(draw, convention_of(draft), task, scenario)
    study, model = fit = facts.fit
    opening = scenario.opening(None if task.unknown == "n" else study.n)
    draft.tell(f"{opening} Model M1 has {facts.size}. {_facts_in_words(task, facts)}")
    draft.givens = facts.givens(task)
    if model.terms:
        reason = "A factor takes one coefficient fewer than it has levels"
        draft.explain(f"{reason}, so M1 has {model.size_in_words}.", lead="Set-up.")

    inputs = study.inputs(model) | {
        formula_in_force(draft, known).symbol: score for known, score in facts.scores.items()
    }
    if task.wanted and not task.unknown:
        asked = _ask_conversion(draft, task.known, task.wanted, fit, inputs)
    elif task.also_known:
        asked = _ask_n_from_both(draft, fit, inputs)
    else:
        asked = _ask_unknown(draft, task, facts, inputs)
        if wanted := task.wanted:
            asked.allow_rounding()
            scored = _tell_second_model(draft, draw, fit) if task.unknown == "sigmahat2" else model
            asked = ask_score_from(draft, wanted, study, scored, {task.unknown: asked}, f"implied-{wanted.name}")
            use = f"Use {asked.formula}, where {scored.sizes_in(asked.formula)}."
            draft.explain(use, Line(asked, scored.name), lead=f"{wanted.heading}.")
    draft.warn_of(
        asked, mistakes.INTERCEPT_NOT_COUNTED, mistakes.INTERCEPT_COUNTED, mistakes.PENALTY_SIGN, mistakes.BASE_10_LOG
    )
    return asked


def _facts_in_words(task: Task, facts: Facts) -> Text:
    shown = facts.shown
    values = [f"RSS is {shown['RSS']}"] if "RSS" in shown else []
    values += [f"{criterion.title} is ‹{in_full(score)}›" for criterion, score in facts.scores.items()]
    sentences = [f"Its {' and its '.join(values)}."]
    if "TSS" in shown:
        sentences.append(f"The total sum of squares is ‹TSS = {shown['TSS']}›.")
    if "sigmahat2" in shown:
        sentences.append(f"A larger, full model gives ‹sigmahat2 = {shown['sigmahat2']}›.")
    elif task.unknown == "sigmahat2":
        sentences.append("The variance estimate in that ‹Cp› comes from a larger, full model.")
    return " ".join(sentences)


def _tell_second_model(draft: Draft, draw: Draw, fit: Fit) -> Candidate:
    """A smaller model, which the same variance estimate serves."""
    dropped = draw.integer(1, 2)
    gain = round(draw.uniform(0.5, 5) * dropped * float(fit.study.sigma2 or 0))
    rival = Candidate("M2", fit.model.k - dropped, fit.model.rss + gain)
    size = f"an intercept and {counted(rival.k - 1, 'numeric predictor')}"
    draft.tell(f"Model M2, fitted to the same data, has {size}, and its RSS is {rival.rss}.")
    draft.givens["rival"] = rival.givens()
    return rival


def _ask_unknown(draft: Draft, task: Task, facts: Facts, inputs: Mapping[str, Exact]) -> Asked:
    unknown, formula, fit = task.unknown, formula_in_force(draft, task.known), facts.fit
    (quantity, words), result = _UNKNOWNS[unknown], solve(solved_for(formula, unknown), **inputs)
    slips = list(inverse_slips(convention_of(draft), task.known, *fit, unknown))
    where = "" if unknown in SIZES else f", where {fit.model.sizes_in(formula)}"
    draft.explain(f"Start from {formula}{where}. Rearranged, that is {result.formula}.", lead="Method.")
    if quantity.is_count:
        return _ask_count(draft, fit, result, slips)
    if needs_more_decimals(formula):
        draft.tell(f"Take that {task.known.title} as exact.")
        draft.keep_decimals(MORE_DECIMALS)
    if unknown == "sigmahat2":
        slips.append(mistakes.OWN_VARIANCE.uses(Formula(unknown, "RSS/(n - k)")).optional())
    elif "TSS" in facts.shown:
        quantity = quantity._replace(maximum=float(facts.shown["TSS"]))
    asked = draft.ask_number(quantity, f"Calculate {words}.", result, slips, model="M1")
    draft.explain(asked)
    check = solve(formula, **{**inputs, unknown: asked})
    draft.explain("Put the value back into the formula.", Line(check, detailed=False), lead="Check.")
    return asked


def _ask_count(draft: Draft, fit: Fit, result: Result, slips: Iterable[Slip]) -> Asked:
    """A student rounds whatever they reach to a whole number, so each mistake does too."""
    symbol, is_whole = result.formula.symbol, result.rounded(0)[1]
    quantity, words = _UNKNOWNS[symbol]
    if symbol == "n":
        quantity = quantity._replace(minimum=fit.model.k + 1)
    else:
        quantity = quantity._replace(maximum=fit.study.n - (1 if symbol == "k" else 2))
    key = result if is_whole else solve(_rounded_to_whole(result.formula), **result.inputs)
    rounded = (slip._replace(formula=_rounded_to_whole(slip.formula or result.formula)) for slip in slips)
    asked = draft.ask_number(quantity, f"Determine {words}.", key, rounded)
    draft.explain(result)
    if not is_whole:
        draft.explain(f"The figures given are rounded, and ‹{symbol}› is a whole number, so ‹{symbol} = {asked}›.")
    return asked


def _rounded_to_whole(formula: Formula) -> Formula:
    return Formula(formula.symbol, *(f"floor({route} + 0.5)" for route in formula.routes))


def _ask_conversion(draft: Draft, known: Criterion, wanted: Criterion, fit: Fit, inputs: Mapping[str, Exact]) -> Asked:
    source, target = formula_in_force(draft, known), formula_in_force(draft, wanted)
    conversion, score = in_terms_of(target, source), inputs[source.symbol]
    # A student may instead find the RSS and score it afresh, which rounds more often.
    by_rss = target.text.replace("RSS", f"({solved_for(source, 'RSS').text})")
    conversion = Formula(conversion.symbol, *conversion.routes, by_rss)
    feedback = "That makes the change in the wrong direction. BIC has the heavier penalty here."
    slips = [
        *_conversion_slips(draft, wanted, fit, conversion),
        mistakes.SWAPPED_PENALTY.uses(in_terms_of(source, target), feedback, **{target.symbol: score}),
    ]
    quantity = Quantity(f"implied-{wanted.name}", "AIC and BIC measure fit alike. Ask only how their penalties differ.")
    prompt = f"Calculate {wanted.title} for M1."
    asked = draft.ask_number(quantity, prompt, solve(conversion, **inputs), slips, model="M1")
    draft.explain(f"{_RSS_CANCELS} {conversion}, where {fit.model.sizes_in(conversion)}.", asked, lead="Method.")
    draft.explain(
        f"The gap of about {fixed(abs(asked.value - float(score)), 2)} between the two scores does not depend on how "
        "well M1 fits. It is no reason to prefer either: models are compared by one criterion at a time.",
        lead="What it shows.",
    )
    return asked


def _conversion_slips(draft: Draft, wanted: Criterion, fit: Fit, conversion: Formula) -> Iterator[Slip]:
    for slip in (*criterion_slips(convention_of(draft), wanted, *fit), *misreadings(conversion, *fit)):
        # Of the usual slips, only the miscounts apply to the gap between two scores.
        if slip.changes and "sigmahat2" not in slip.changes:
            yield slip
    yield base_10_log(conversion)
    if "n - k" in conversion.text:
        k = fit.model.k
        yield mistakes.RSS_OVER_N.uses(conversion.altered("n - k", "n"))
        yield mistakes.INTERCEPT_COUNTED_TWICE.changes(k=k + 1, d=k)
    if "log(n) - 2" in conversion.text:
        feedback = "That takes AIC to charge 1 for each parameter. It charges 2."
        yield mistakes.PENALTY_NOT_DOUBLED.uses(conversion.altered(" - 2)", " - 1)"), feedback)
        feedback = "That adds the two penalties. One must come off as the other goes on."
        yield mistakes.PENALTY_SIGN.uses(conversion.altered(" - 2)", " + 2)"), feedback)


def _ask_n_from_both(draft: Draft, fit: Fit, inputs: Mapping[str, Exact]) -> Asked:
    conversion = in_terms_of(formula_in_force(draft, BIC), formula_in_force(draft, AIC))
    conversion = Formula(conversion.symbol, conversion.text)
    result = solve(solved_for(conversion, "n"), **inputs)
    where = fit.model.sizes_in(conversion)
    draft.explain(f"{_RSS_CANCELS} {conversion}, where {where}. Rearranged, that is {result.formula}.", lead="Method.")
    slips = (
        slip._replace(
            feedback=worded_backwards(slip.feedback),
            formula=slip.formula and solved_for(slip.formula, "n"),
        )
        for slip in _conversion_slips(draft, BIC, fit, conversion)
    )
    return _ask_count(draft, fit, result, slips)
