"""AIC, BIC and the likelihood-ratio statistic from maximised log-likelihoods.

- Easy: AIC and BIC for two linear models.
- Medium: Two models, perhaps of another family such as Poisson, and the likelihood-ratio test.
- Hard: Three models of any of those families, with a factor and the test.
"""

from collections.abc import Iterator, Sequence

from quizgen.authoring import (
    Asked,
    Chosen,
    Draft,
    Draw,
    Formula,
    Lesson,
    Line,
    Mistake,
    MultipleChoice,
    PairOptions,
    Quantity,
    Slip,
    StatementOptions,
    Text,
    in_full,
    kind,
    smallest,
    solve,
)
from quizgen.subjects.model_selection import mistakes
from quizgen.subjects.model_selection.claims import winner_claims
from quizgen.subjects.model_selection.conventions import AIC, BIC, Criterion
from quizgen.subjects.model_selection.nested_tests.likelihood_ratio import (
    LIKELIHOOD_DOUBLED_TWICE,
    LIKELIHOOD_NOT_DOUBLED,
    PENALTY_INCLUDED,
    RATIO,
    ask_ratio,
    ask_ratio_test,
)
from quizgen.subjects.model_selection.nested_tests.likelihoods import Family, Fits, draw_fits
from quizgen.subjects.model_selection.scoreboard import Scores
from quizgen.subjects.model_selection.slips import base_10_log
from quizgen.subjects.model_selection.study import Candidate
from quizgen.subjects.symbols import SYMBOLS

FORMULAS = {AIC: Formula("AIC", "-2*ell + 2*K"), BIC: Formula("BIC", "-2*ell + K*log(n)")}
MISCOUNTED = Formula("K", "K + error")
PARAMETERS = Quantity(
    "parameters",
    "Count everything that the fit estimates. A predictor may take more than one coefficient.",
    "Take the coefficients, with the intercept, and add one for a variance or dispersion if that is estimated too.",
    minimum=1,
    is_count=True,
)
PREFERRED = Quantity(
    "preferred", "Score every model first. Then ask whether a good model makes the score large or small."
)
LIKELIHOOD_SIGN = Mistake(
    "likelihood-sign",
    "The log-likelihood’s sign lost",
    "That loses a minus sign. The log-likelihood is negative here, so ‹-2*ell› is positive.",
)
LARGEST_LIKELIHOOD = Mistake(
    "largest-likelihood",
    "Largest likelihood chosen, ignoring the penalty",
    "That model has the largest log-likelihood, but the criterion also charges for each parameter.",
)


@kind(
    "log-likelihood",
    title="AIC and BIC from log-likelihoods",
    summary="AIC, BIC and the likelihood-ratio statistic from log-likelihoods",
    topic="model-selection",
    minutes=6,
    convention="r",
    formulas=[*FORMULAS.values(), RATIO],
    symbols={
        "n": SYMBOLS["n"],
        "ell": "the maximised log-likelihood",
        "K": "the number of estimated parameters",
        "ell_L": "the larger model’s log-likelihood",
        "ell_S": "the smaller model’s",
    },
    mistakes=[
        mistakes.INTERCEPT_NOT_COUNTED,
        mistakes.VARIANCE_NOT_COUNTED,
        mistakes.VARIANCE_COUNTED,
        mistakes.ONLY_PREDICTORS_COUNTED,
        mistakes.INTERCEPT_COUNTED_TWICE,
        mistakes.FACTOR_COUNTED_ONCE,
        mistakes.BASELINE_LEVEL_COUNTED,
        LIKELIHOOD_NOT_DOUBLED,
        LIKELIHOOD_SIGN,
        mistakes.SWAPPED_PENALTY,
        mistakes.PENALTY_NOT_DOUBLED,
        mistakes.BASE_10_LOG,
        LARGEST_LIKELIHOOD,
        mistakes.WRONG_DIRECTION,
        PENALTY_INCLUDED,
        LIKELIHOOD_DOUBLED_TWICE,
        mistakes.OTHER_MODEL,
        mistakes.WRONG_CUTOFF,
    ],
    lesson=Lesson(
        "Any model fitted by maximum likelihood has an AIC and a BIC, and the smaller score wins. Count every "
        "estimated parameter, including a variance or dispersion. Nested models can also be compared by a test.",
        "‹-2*ell› measures misfit, and it never rises when a parameter is added. A useless parameter lowers it by "
        "about 1 on average. AIC charges 2 for it, BIC charges ‹log(n)›, and the test asks whether the fall is more "
        "than a ‹chi2› variable would usually give.",
        "Frees 11.9",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    fits = draw_fits(draw)
    draft.tell(fits.description, fits.table)
    draft.givens = {
        "n": fits.n,
        "family": fits.family.name,
        "fits": [{"name": model.name, "coefficients": model.k, "loglik": in_full(ell)} for model, ell in fits.fitted],
    }
    focus = "all"
    if draw.style == "choice":
        focus = draw.shape.pick(draw.by_level(("aic", "bic"), ("aic", "bic", "all"), ("aic", "bic", "ratio", "all")))
    if focus == "ratio":
        ratio, *_ = ask_ratio(draft, draw, fits.fitted)
        reading = "It compares nested models only. AIC and BIC can rank any models of the same observations."
        draft.explain(reading, lead="What it shows.")
        draft.warn_of(ratio, LIKELIHOOD_NOT_DOUBLED)
        return ratio

    criteria = [criterion for criterion in FORMULAS if focus in ("all", criterion.name)]
    scores, choices = _ask_table(draft, fits, criteria)
    test = None
    if focus == "all" and draw.level != "easy":
        test = ask_ratio_test(draft, *ask_ratio(draft, draw, fits.fitted))
    draft.explain(
        "A larger nested model never has the lower log-likelihood, so fit alone cannot choose. Each criterion charges "
        "its own price for a parameter, and its choice is only the best of these candidates on these data.",
        lead="What it shows.",
    )
    first = criteria[0]
    draft.warn_of(scores[first][choices[first].key[0]], mistakes.VARIANCE_NOT_COUNTED, mistakes.INTERCEPT_NOT_COUNTED)
    if test:
        return StatementOptions(lambda: [*winner_claims(scores, choices, draw), test])
    question = f"Determine which model {first.title} prefers, and that model’s {first.title}."
    return PairOptions(question, choices[first], scores[first])


def _ask_table(draft: Draft, fits: Fits, criteria: Sequence[Criterion]) -> tuple[Scores, dict[Criterion, Chosen]]:
    family = fits.family
    rule = f"Count {family.scale} as a parameter." if family.scale else "No scale parameter is estimated."
    draft.tell(f"AIC and BIC are based on the log-likelihood, and charge for every estimated parameter. {rule}")
    draft.show_formulas(*(FORMULAS[criterion] for criterion in criteria))
    counts: dict[str, Asked] = {}
    scores: dict[Criterion, dict[str, Asked]] = {criterion: {} for criterion in criteria}
    for model, ell in fits.fitted:
        name, total, miscounts = model.name, model.k + bool(family.scale), list(_miscounts(family, model))
        slips = [mistake.gives(total + error, feedback) for mistake, feedback, error in miscounts]
        prompt = f"Count the estimated parameters, ‹K›, of {name}."
        count = counts[name] = draft.ask_number(PARAMETERS._replace(maximum=fits.n), prompt, total, slips, model=name)
        slips = [
            mistake.changes(feedback, K=solve(MISCOUNTED, K=count, error=error))
            for mistake, feedback, error in miscounts
        ]
        for criterion in criteria:
            scores[criterion][name] = draft.ask_number(
                Quantity(
                    f"likelihood-{criterion.name}", "Count the parameters first, and mind the log-likelihood’s sign."
                ),
                f"Calculate {criterion.title} for {name}.",
                solve(FORMULAS[criterion], ell=ell, n=fits.n, K=count),
                [*slips, *_formula_slips(criterion)],
                model=name,
            )
    extra = f", so with {family.scale}" if family.scale else ", so"
    sizes = (f"{model.name} has {model.size_in_words}{extra} ‹K = {counts[model.name]}›." for model, _ in fits.fitted)
    draft.explain(" ".join(sizes), lead="Parameters.")
    choices = {criterion: _ask_choice(draft, criterion, scores) for criterion in criteria}
    rows: list[tuple[Text, Sequence[Asked | Chosen | None]]] = [
        (name, [count, *(column[name] for column in scores.values())]) for name, count in counts.items()
    ]
    draft.grid(
        "Count each model’s parameters, ‹K›, and find its scores. Then name the model that each criterion prefers.",
        ["Model", "‹K›", *(criterion.heading for criterion in criteria)],
        [*rows, ("Preferred", [None, *choices.values()])],
    )
    return scores, choices


def _miscounts(family: Family, model: Candidate) -> Iterator[tuple[Mistake, Text, int]]:
    """Each mistake in counting, with any feedback of its own and the error that it makes in K."""
    yield mistakes.INTERCEPT_NOT_COUNTED, "", -1
    if family.scale:
        yield mistakes.VARIANCE_NOT_COUNTED, f"That leaves out {family.scale}, which is estimated too.", -1
        yield mistakes.ONLY_PREDICTORS_COUNTED, f"That counts neither the intercept nor {family.scale}.", -2
        yield mistakes.INTERCEPT_COUNTED_TWICE, "That counts the intercept twice.", 1
    else:
        yield mistakes.VARIANCE_COUNTED, f"That counts an error variance, which {family.models} do not have.", 1
    if model.has_factor:
        yield mistakes.FACTOR_COUNTED_ONCE, "", len(model.terms) + 1 - model.k
        yield mistakes.BASELINE_LEVEL_COUNTED, "", 1


def _formula_slips(criterion: Criterion) -> Iterator[Slip]:
    formula = FORMULAS[criterion]
    yield mistakes.SWAPPED_PENALTY.uses(FORMULAS[BIC if criterion is AIC else AIC])
    yield LIKELIHOOD_NOT_DOUBLED.uses(formula.altered("-2*ell", "-ell"))
    yield mistakes.PENALTY_NOT_DOUBLED.uses(formula.altered("2*K", "K")) if criterion is AIC else base_10_log(formula)
    yield LIKELIHOOD_SIGN.uses(formula.altered("-2*ell", "2*ell"))
    yield LIKELIHOOD_DOUBLED_TWICE.uses(formula.altered("-2*ell", "-4*ell"))


def _ask_choice(draft: Draft, criterion: Criterion, scores: Scores) -> Chosen:
    column, title = scores[criterion], criterion.title
    wrong = [
        LARGEST_LIKELIHOOD.picks(list(column)[-1]),
        mistakes.WRONG_DIRECTION.picks(
            smallest(column).reversed(), f"That has the largest {title}. The smallest is preferred."
        ),
        *(
            mistakes.SWAPPED_PENALTY.picks(smallest(scores[other]).picks())
            for other in scores
            if other is not criterion
        ),
    ]
    chosen = draft.ask_choice(
        PREFERRED.of(criterion.name), f"Which model does {title} prefer?", smallest(column), wrong
    )
    draft.explain(
        f"Use {FORMULAS[criterion]}.",
        *(Line(asked, name, detailed=name == "M1") for name, asked in column.items()),
        f"The smallest score wins, so {title} prefers {chosen}.",
        lead=f"{criterion.heading}.",
    )
    return chosen
