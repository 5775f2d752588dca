"""Questions on a probit model, which come with a few values from the normal table."""

from fractions import Fraction

from quizgen.authoring import (
    Asked,
    Draft,
    Draw,
    Formula,
    Quantity,
    distributions,
    fixed,
    in_full,
    require,
    solve,
    table,
)
from quizgen.subjects.linear_models.glm import mistakes
from quizgen.subjects.linear_models.glm.models import Model, draw_plain_model
from quizgen.subjects.linear_models.glm.predictor_steps import LINEAR_PREDICTOR, predictor_slips, tell_case, tell_model
from quizgen.subjects.linear_models.glm.probabilities import LOGISTIC, PROBABILITY
from quizgen.subjects.linear_models.glm.studies import EVENTS

PROBIT = Formula("p", "Phi(eta)")
"""It is only printed: the value comes from the table."""
SOLVED = Formula("x", "(z - eta_0)/beta")
_VALUE = Quantity("value", "Read the table backwards, to find the linear predictor that is needed.", positive=True)
_TABLE_SIZE = 8


def ask_probit(draft: Draft, draw: Draw) -> Asked:
    study, eta = draw.pick(EVENTS), draw.pick((-1, 1)) * draw.decimal(0.15, 1.2, 0.01)
    model = draw_plain_model(draw, study, eta, Fraction(1, 100), most=24)
    name = study.rising.name
    require(model.coefficients[name] >= Fraction(1, 10))
    needed = Fraction(fixed(eta + model.coefficients[name] * (draw.decimal(2, 8) - model.case[name]), 2))
    require(0 < abs(needed) <= 2 and abs(needed) != abs(eta))

    tell_model(draft, model, study.opening(draw, "a probit model"))
    tell_case(draft, model)
    linear = draft.derive(model.eta(), *predictor_slips(model))
    mistaken = [(outcome.slip, Fraction(fixed(outcome.wrong.value, 2))) for outcome in linear.outcomes]
    # The table serves each slip as well as the key, so that finding a value in it confirms nothing.
    points = {abs(z) for z in (eta, needed, *(z for _, z in mistaken)) if abs(z) < 3}
    while len(points) < _TABLE_SIZE:
        points.add(draw.decimal(0.05, 2, 0.01))
    rows = {"‹z›": [fixed(z, 2) for z in sorted(points)], "‹Phi(z)›": [fixed(_tabled(z), 4) for z in sorted(points)]}
    draft.show_extract("Use these values of the standard normal distribution function.", table(rows, across=True))
    draft.show_formulas(LINEAR_PREDICTOR, PROBIT)
    draft.givens = model.givens() | {"form": "probit", "unknown": name, "target": fixed(_tabled(needed), 4)}

    slips = [
        mistakes.OTHER_OUTCOME.gives(_tabled(-eta), "That is the other tail. Check the sign of the linear predictor."),
        mistakes.LOGIT_FOR_PROBIT.gives(solve(LOGISTIC, eta=eta)),
        *(slip.mistake.gives(_tabled(z)).optional() for slip, z in mistaken if abs(z) < 3),
        mistakes.LINK_NOT_UNDONE.gives(eta).optional(),
    ]
    quantity = PROBABILITY._replace(next_hint="Work out ‹eta›, and look it up. Below 0, use ‹Phi(-z) = 1 - Phi(z)›.")
    prompt = f"Calculate the fitted probability of the event for this {study.case}."
    probability = draft.ask_number(quantity, prompt, _tabled(eta), slips)
    reading = f"Phi({fixed(eta, 2)})" + f" = 1 - Phi({fixed(-eta, 2)})" * (eta < 0)
    draft.explain(
        "Multiply each coefficient by its predictor’s value, and add the intercept.",
        linear,
        f"A probit model’s probability is the normal area to the left of that: "
        f"‹p = {reading} = {fixed(_tabled(eta), 4)}›.",
        lead="The probability.",
        about=probability,
    )
    draft.warn_of(probability, mistakes.OTHER_OUTCOME if eta < 0 else mistakes.LOGIT_FOR_PROBIT)
    solved = _ask_value(draft, model, name, needed)
    return draw.shape.pick((probability, probability, solved))


def _ask_value(draft: Draft, model: Model, name: str, needed: Fraction) -> Asked:
    target, without = _tabled(needed), model.at(name, 0)
    known = draft.derive(
        without.eta("eta_0"),
        *(slip for slip in predictor_slips(without) if slip.mistake != mistakes.VALUES_EXCHANGED),
    )
    slips = [
        mistakes.OTHER_OUTCOME.changes(
            "That reads the wrong tail. A probability below one half needs ‹z < 0›.", z=-needed
        ),
        mistakes.LOGIT_FOR_PROBIT.uses(SOLVED.altered("z", "log(p/(1 - p))"), p=target),
        mistakes.LINK_NOT_UNDONE.changes("That sets the probability itself equal to the linear predictor.", z=target),
    ]
    prompt = (
        f"Calculate the value of “{name}” that would give this {model.study.case} a fitted probability of "
        f"{fixed(target, 4)}, if nothing else changed."
    )
    value = draft.ask_number(_VALUE, prompt, solve(SOLVED, z=needed, eta_0=known, beta=model.coefficients[name]), slips)
    symmetry = f" and the symmetry of the curve, since ‹1 - {fixed(target, 4)} = {fixed(1 - target, 4)}›" * (needed < 0)
    draft.explain(
        f"The linear predictor must be ‹z = {in_full(needed)}›, by the table{symmetry}. Add up the terms without "
        f"“{name}”, and divide what is still needed by its coefficient.",
        known,
        value,
        lead="Working backwards.",
    )
    return value


def _tabled(z: Fraction) -> Fraction:
    return Fraction(fixed(1 - distributions.normal_tail(float(z)), 4))
