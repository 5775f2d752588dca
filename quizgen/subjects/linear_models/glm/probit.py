"""Questions on a probit model, which come with a few values from the normal table."""

from collections.abc import Sequence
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
    sift,
    solve,
    table,
)
from quizgen.subjects.linear_models.glm import mistakes
from quizgen.subjects.linear_models.glm.models import Model, draw_numeric_model
from quizgen.subjects.linear_models.glm.predictor_steps import LINEAR_PREDICTOR, predictor_slips, tell_case, tell_model
from quizgen.subjects.linear_models.glm.probabilities import LOGISTIC, PROBABILITY
from quizgen.subjects.linear_models.glm.studies import EVENTS

_PROBIT = Formula("p", "Phi(eta)")
"""It is printed and never calculated, since the value comes from the table."""
_SOLVED_FOR_X = Formula("x", "(z - eta_0)/beta")
_VALUE = Quantity("value", "Read the table backwards, to find the linear predictor that is needed.", positive=True)
_TABLE_SIZE = 8
_LARGEST_Z = 3
# The table is rounded to 4 decimals, so beyond 3 its answers part from those of the exact curve.
_MOST_DECIMALS = 3


def write_probit(draft: Draft, draw: Draw) -> Asked:
    study, eta = draw.pick(EVENTS), draw.pick((-1, 1)) * draw.decimal(0.15, 1.2, 0.01)
    model = draw_numeric_model(draw, study, eta, Fraction(1, 100), most_units=24)
    name = study.rising.name
    require(model.coefficients[name] >= Fraction(1, 10))
    decimals = min(draft.decimals, _MOST_DECIMALS)
    draft.decimals_of |= {PROBABILITY.name: decimals, _VALUE.name: decimals}
    needed = _draw_needed_eta(draw, eta, model.coefficients[name], model.case[name], decimals)

    tell_model(draft, model, study.opening(draw, "a probit model"))
    tell_case(draft, model)
    linear = draft.derive(model.eta(), *predictor_slips(model))
    wrong_etas = [(outcome.slip, Fraction(fixed(outcome.wrong.value, 2))) for outcome in linear.outcomes]
    # The table serves each slip as well as the key, so that finding a value in it confirms nothing.
    _show_table(draft, draw, [eta, needed, *(z for _, z in wrong_etas)])
    if decimals < draft.decimals and draw.style == "open":
        draft.tell(f"The normal table is rounded, so this problem needs answers to only {decimals} decimals.")
    draft.show_formulas(LINEAR_PREDICTOR, _PROBIT)
    draft.givens = model.givens() | {"form": "probit", "unknown": name, "target": fixed(_table_area(needed), 4)}

    slips = [
        mistakes.OTHER_OUTCOME.gives(
            _table_area(-eta), "That is the other tail. Check the sign of the linear predictor."
        ),
        mistakes.LOGIT_FOR_PROBIT.gives(solve(LOGISTIC, eta=eta)),
        *(slip.mistake.gives(_table_area(z)).optional() for slip, z in wrong_etas if abs(z) < _LARGEST_Z),
        mistakes.LINK_NOT_UNDONE.gives(eta).optional(),
    ]
    quantity = PROBABILITY._replace(next_hint="Work out ‹eta›, and look it up. Below 0, use ‹Phi(-z) = 1 - Phi(z)›.")
    prompt = f"Calculate the fitted probability that this {study.case} {study.event}."
    probability = draft.ask_number(quantity, prompt, _table_area(eta), slips)
    reading = f"Phi({fixed(eta, 2)})" + f" = 1 - Phi({fixed(-eta, 2)})" * (eta < 0)
    draft.explain(
        "Multiply each coefficient by its predictor’s value, and add the intercept.",
        linear,
        f"A probit model’s probability is the normal area to the left of that: "
        f"‹p = {reading} = {fixed(_table_area(eta), 4)}›.",
        lead="The probability.",
        about=probability,
    )
    draft.warn_of(probability, mistakes.OTHER_OUTCOME if eta < 0 else mistakes.LOGIT_FOR_PROBIT)
    solved = _ask_value(draft, model, name, needed)
    return draw.shape.pick((probability, probability, solved))


def _draw_needed_eta(draw: Draw, eta: Fraction, slope: Fraction, x: int, decimals: int) -> Fraction:
    """A student who inverts Φ with software must reach the same value of x as one who reads the table backwards."""

    def value_at(z: Fraction) -> Fraction:
        return x + (z - eta) / slope

    def suits(z: Fraction) -> bool:
        if not 0 < abs(z) <= 2 or abs(z) == abs(eta):
            return False
        exact_z = -distributions.normal_critical(float(_table_area(z)))
        by_table, by_software = value_at(z), value_at(Fraction(exact_z))
        # The gap is under half a unit with room to spare, so that the answer also passes with more decimals.
        is_close = abs(by_table - by_software) * 10**decimals < 0.4
        return is_close and fixed(by_table, decimals) == fixed(by_software, decimals)

    return sift(lambda: Fraction(fixed(eta + slope * (draw.decimal(2, 8) - x), 2)), suits)


def _show_table(draft: Draft, draw: Draw, wanted: Sequence[Fraction]) -> None:
    points = {abs(z) for z in wanted if abs(z) < _LARGEST_Z}
    while len(points) < _TABLE_SIZE:
        points.add(draw.decimal(0.05, 2, 0.01))
    ascending = sorted(points)
    rows = {"‹z›": [fixed(z, 2) for z in ascending], "‹Phi(z)›": [fixed(_table_area(z), 4) for z in ascending]}
    draft.show_extract("Use these values of the standard normal distribution function.", table(rows, across=True))


def _ask_value(draft: Draft, model: Model, name: str, needed: Fraction) -> Asked:
    target, without = _table_area(needed), model.with_value(name, 0)
    known = draft.derive(
        without.eta("eta_0"),
        *(slip for slip in predictor_slips(without) if slip.mistake != mistakes.VALUES_EXCHANGED),
    )
    slips = [
        mistakes.OTHER_OUTCOME.changes(
            "That reads the wrong tail. A probability below one half needs ‹z < 0›.", z=-needed
        ),
        mistakes.LOGIT_FOR_PROBIT.uses(_SOLVED_FOR_X.altered("z", "log(p/(1 - p))"), p=target),
        mistakes.LINK_NOT_UNDONE.changes("That sets the probability itself equal to the linear predictor.", z=target),
    ]
    prompt = (
        f"Calculate the value of “{name}” that would give this {model.study.case} a fitted probability of "
        f"{fixed(target, 4)}, if nothing else changed."
    )
    value = draft.ask_number(
        _VALUE, prompt, solve(_SOLVED_FOR_X, z=needed, eta_0=known, beta=model.coefficients[name]), slips
    )
    symmetry = f" and the symmetry of the curve, since ‹1 - {fixed(target, 4)} = {fixed(1 - target, 4)}›" * (needed < 0)
    draft.explain(
        f"The linear predictor must be ‹z = {in_full(needed)}›, by the table{symmetry}. Add up the terms without "
        f"“{name}”, and divide what is still needed by its coefficient.",
        known,
        value,
        lead="Working backwards.",
    )
    return value


def _table_area(z: Fraction) -> Fraction:
    """Φ(z), as a normal table prints it."""
    return Fraction(fixed(1 - distributions.normal_tail(float(z)), 4))
