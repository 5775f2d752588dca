"""Probabilities and odds from logit and probit models, for two categories or several.

- Easy: Find a probability, odds or an odds ratio from a logistic regression.
- Medium: Find a probability from a probit model, or the predictor's value that gives one.
- Hard: Find a category's probability from a generalized logit or proportional odds model.
"""

from fractions import Fraction

from quizgen.authoring import Asked, Draft, Draw, Formula, Lesson, MultipleChoice, Quantity, in_full, kind, solve
from quizgen.subjects.linear_models.givens import as_givens
from quizgen.subjects.linear_models.glm import mistakes
from quizgen.subjects.linear_models.glm.categories import CUMULATIVE, NOMINAL, write_nominal, write_ordinal
from quizgen.subjects.linear_models.glm.effects import MULTIPLIER, ask_multiplier
from quizgen.subjects.linear_models.glm.models import draw_numeric_model
from quizgen.subjects.linear_models.glm.predictor_steps import (
    LINEAR_PREDICTOR,
    PREDICTOR_SYMBOLS,
    ask_predictor,
    tell_case,
    tell_model,
)
from quizgen.subjects.linear_models.glm.probabilities import LOGISTIC, PROBABILITY
from quizgen.subjects.linear_models.glm.probit import write_probit
from quizgen.subjects.linear_models.glm.studies import EVENTS

ODDS = Formula("odds", "p/(1 - p)")
NEW_ODDS = Formula("odds_new", "odds*ratio**Deltax")
FROM_ODDS = Formula("p_new", "odds_new/(1 + odds_new)")
_FIRST_ODDS = Quantity("odds", "Odds compare the chance of the event with the chance of no event.", positive=True)
_SECOND_ODDS = Quantity(
    "new-odds", "Each extra unit of the predictor acts on the result of the one before.", positive=True
)
_CLEAN_PROBABILITIES = ("0.2", "0.2", "0.36", "0.375", "0.6", "0.68", "0.75", "0.8")


@kind(
    "logit",
    title="Logit and probit models",
    summary="Probabilities and odds ratios from logit, probit, nominal and ordinal models",
    topic="linear-models",
    minutes=5,
    formulas=[LINEAR_PREDICTOR, LOGISTIC, ODDS, MULTIPLIER, NOMINAL, CUMULATIVE],
    symbols=PREDICTOR_SYMBOLS
    | {
        "p": "the probability of the event",
        "eta_j": "the linear predictor of category ‹j› (the baseline’s is 0, and the sum leaves it out)",
        "alpha_j": "the intercept of category ‹j›",
        "F_j": "the probability of category ‹j› or lower",
        "F_upper": "the probability of the category or a lower one",
        "F_lower": "the probability of a lower one",
        "odds": "the odds of the event before the change",
        "ratio": "the odds ratio for a rise of one unit",
        "odds_new": "the odds after the change",
        "z": "the point at which the normal curve gives the probability wanted",
        "eta_0": "the linear predictor when the unknown predictor is 0",
    },
    mistakes=[
        mistakes.ODDS_FOR_PROBABILITY,
        mistakes.OTHER_OUTCOME,
        mistakes.BASELINE_CATEGORY_OMITTED,
        mistakes.CUMULATIVE_FOR_SINGLE,
        mistakes.TWO_CATEGORIES,
        mistakes.OTHER_CATEGORY,
        mistakes.ORDINAL_SIGN,
        mistakes.LOGIT_FOR_PROBIT,
        mistakes.PROBABILITY_MULTIPLIED,
        mistakes.LINK_NOT_UNDONE,
        *mistakes.PREDICTOR_MISTAKES,
        *mistakes.MULTIPLIER_MISTAKES,
    ],
    lesson=Lesson(
        "A logit model makes the log-odds of an event linear, and a probit model takes the probability to be the "
        "normal area ‹Phi(eta)›. With unordered categories, each has its own log-odds against a baseline. With "
        "ordered ones, the model gives the chance of a category or lower, and one category’s chance is a difference.",
        "A straight line can leave the range from 0 to 1, but log-odds can be any number. The odds are ‹exp(eta)› to "
        "1, so the probability is the event’s share of ‹1 + exp(eta)›. Adding ‹beta› to the log-odds multiplies the "
        "odds by ‹exp(beta)›, whatever the other predictors are. The probability has no such fixed factor.",
        "Frees 11.2, 11.5 and 11.6",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    draft.keep_decimals(working=4, answer=3)
    forms = draw.by_level(
        (_write_from_coefficients, _write_from_coefficients, _write_from_odds),
        (write_probit,),
        (write_nominal, write_ordinal),
    )
    return draw.shape.pick(forms)(draft, draw)


def _write_from_coefficients(draft: Draft, draw: Draw) -> Asked:
    study = draw.pick(EVENTS)
    model = draw_numeric_model(draw, study, draw.pick((-1, -1, 1)) * draw.decimal(0.2, 1.8), Fraction(1, 10))
    name, change = draw.pick(list(model.case)), draw.integer(2, 4)
    tell_model(draft, model, study.opening(draw, "a logistic regression"))
    tell_case(draft, model)
    draft.show_formulas(LINEAR_PREDICTOR, LOGISTIC, MULTIPLIER)
    draft.givens = model.givens() | {"form": "logit", "change": [name, change]}

    eta = ask_predictor(draft, model)
    slips = [
        mistakes.ODDS_FOR_PROBABILITY.uses(
            Formula("p", "exp(eta)"), "That is the odds. Divide them by 1 plus the odds."
        ),
        mistakes.OTHER_OUTCOME.uses(LOGISTIC.altered("-eta", "eta")),
        mistakes.LINK_NOT_UNDONE.uses(Formula("p", "eta")).optional(),
        mistakes.POWER_OF_TEN.uses(LOGISTIC.altered("exp", "10**")),
    ]
    prompt = f"Calculate the fitted probability that this {study.case} {study.event}."
    probability = draft.ask_number(PROBABILITY, prompt, solve(LOGISTIC, eta=eta), slips)
    draft.explain(f"The linear predictor is the log-odds, so {LOGISTIC}.", probability, lead="The probability.")
    prompt = f"Calculate the odds ratio for a rise of {change} in “{name}”, with the other predictor held fixed."
    ratio = ask_multiplier(draft, prompt, model, model.coefficients[name], change)
    method = "The rise adds ‹beta*Deltax› to the log-odds, so it multiplies the odds by the exponential of that."
    draft.explain(method, ratio, lead="The odds ratio.")
    draft.warn_of(probability, mistakes.ODDS_FOR_PROBABILITY)
    return draw.shape.pick((probability, probability, ratio))


def _write_from_odds(draft: Draft, draw: Draw) -> Asked:
    study, p, change = draw.pick(EVENTS), Fraction(draw.pick(_CLEAN_PROBABILITIES)), draw.integer(2, 3)
    predictor, ratio = draw.pick(((study.rising, draw.decimal(1.1, 2)), (study.falling, draw.decimal(0.5, 0.9))))
    before = draw.integer(2, 4)
    draft.tell(
        f"{study.opening(draw, 'a logistic regression')} One predictor is {predictor.meaning}. No interaction "
        f"uses it, and its odds ratio for one unit is {in_full(ratio)}. For one {study.case}, this predictor is "
        f"{before} and the fitted probability that the {study.case} {study.event} is {in_full(p)}. For a second, the "
        f"predictor is {before + change}, and all else is equal."
    )
    draft.show_formulas(ODDS)
    draft.givens = as_givens("odds", p=p, ratio=ratio, values=[before, before + change])

    slips = [mistakes.ODDS_FOR_PROBABILITY.uses(Formula("odds", "p")), mistakes.OTHER_OUTCOME.changes(p=1 - p)]
    prompt = f"Calculate the odds that the first {study.case} {study.event}."
    odds = draft.ask_number(_FIRST_ODDS, prompt, solve(ODDS, p=p), slips)
    slips = [
        mistakes.ONE_UNIT.changes(Deltax=1),
        mistakes.EFFECTS_ADDED.uses(
            NEW_ODDS.altered("**", "*"), "Apply the odds ratio once for each unit: use a power."
        ),
        mistakes.COMPARISON_REVERSED.uses(NEW_ODDS.altered("odds*", "odds/"), "That divides by the odds ratio."),
    ]
    prompt = f"Calculate the odds that the second {study.case} {study.event}."
    new_odds = draft.ask_number(_SECOND_ODDS, prompt, solve(NEW_ODDS, odds=odds, ratio=ratio, Deltax=change), slips)
    slips = [
        mistakes.PROBABILITY_MULTIPLIED.gives(p * ratio**change),
        mistakes.OTHER_OUTCOME.uses(Formula("p_new", "1/(1 + odds_new)")).optional(),
    ]
    quantity = PROBABILITY._replace(hint="An odds ratio acts on odds, so go to odds and then come back.")
    prompt = f"Calculate the fitted probability that the second {study.case} {study.event}."
    probability = draft.ask_number(quantity, prompt, solve(FROM_ODDS, odds_new=new_odds), slips)
    draft.explain("An odds ratio acts on the odds, so find those first.", odds, lead="The odds.")
    draft.explain(
        f"The predictor rises by {change}, and each unit multiplies the odds.", new_odds, lead="The new odds."
    )
    draft.explain("Turn the odds back into a probability.", probability, lead="The probability.")
    draft.warn_of(probability, mistakes.PROBABILITY_MULTIPLIED)
    return probability
