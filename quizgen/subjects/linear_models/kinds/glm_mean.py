"""A generalized linear model's fitted mean, the effect of a predictor on it, and the value that reaches a target.

- Easy: Find the mean from two predictors and a link, and under a log link the effect of a change.
- Medium: Find a mean and a ratio of means with a factor, an interaction and often an exposure.
- Hard: Solve for the value of a predictor that gives a stated mean.
"""

import math
from fractions import Fraction

from quizgen.authoring import Asked, Draft, Draw, Formula, Lesson, MultipleChoice, Quantity, in_full, kind, solve
from quizgen.subjects.linear_models.glm import mistakes
from quizgen.subjects.linear_models.glm.effects import MULTIPLIER, ask_contrast, ask_effect, derive_slope
from quizgen.subjects.linear_models.glm.models import Model, draw_factor_model, draw_numeric_model
from quizgen.subjects.linear_models.glm.predictor_steps import (
    LINEAR_PREDICTOR,
    PREDICTOR_SYMBOLS,
    ask_predictor,
    explain_predictor,
    predictor_slips,
    tell_case,
    tell_model,
)
from quizgen.subjects.linear_models.glm.studies import AMOUNTS, COUNTS
from quizgen.subjects.model_selection.mistakes import BASE_10_LOG, SIGN_REVERSED

MEANS = {"log": Formula("mu", "exp(eta)"), "identity": Formula("mu", "eta"), "reciprocal": Formula("mu", "1/eta")}
WITH_EXPOSURE = Formula("mu", "E*exp(eta)", "exp(log(E) + eta)")
ETA_FROM_MEAN = Formula("eta", "log(mu/E)", "log(mu) - log(E)")
SOLVED_FOR_X = Formula("x", "c*(eta - eta_0)/beta")

_MEAN = Quantity(
    "mean", "The link turns the mean into the linear predictor, so you must go the other way.", positive=True
)
_NEEDED_ETA = Quantity("needed-predictor", "Put the target mean on the scale on which the model is linear.")
_KNOWN_TERMS = Quantity("known-terms", "Every term that holds the unknown predictor drops out.")
_VALUE = Quantity("value", "Find how far the linear predictor must move, and how far one unit moves it.", positive=True)

_LINKS = {"log": "a log link", "identity": "the identity link", "reciprocal": "the link ‹g(mu) = 1/mu›"}
_WITHOUT_OFFSET = ", leaving out the offset"
_EXPOSURES = tuple(Fraction(months, 12) for months in (6, 9, 18, 24, 30, 36, 48))


@kind(
    "glm-mean",
    title="The mean of a generalized linear model",
    summary="A fitted mean from its link, with factors, interactions and exposure, and solving for a predictor",
    topic="linear-models",
    minutes=5,
    formulas=[LINEAR_PREDICTOR, MEANS["log"], WITH_EXPOSURE, MULTIPLIER],
    symbols=PREDICTOR_SYMBOLS
    | {
        "mu": "the mean",
        "E": "the exposure",
        "beta_main": "the predictor’s own coefficient",
        "beta_interaction": "the coefficient of its interaction",
        "z": "the value of the other predictor in that interaction",
        "eta_0": "the linear predictor when the unknown predictor is 0",
        "c": "the size of the unit in which the model measures that predictor",
    },
    mistakes=[
        mistakes.LINK_NOT_UNDONE,
        *mistakes.FACTOR_MISTAKES,
        mistakes.EXPOSURE_UNLOGGED,
        mistakes.EXPOSURE_OMITTED,
        *mistakes.PREDICTOR_MISTAKES,
        *mistakes.MULTIPLIER_MISTAKES,
        mistakes.WRONG_LINK,
        mistakes.LINK_APPLIED,
        mistakes.EXPOSURE_INVERTED,
        mistakes.UNITS_KEPT,
        mistakes.KNOWN_TERMS_IGNORED,
        BASE_10_LOG,
        SIGN_REVERSED,
    ],
    lesson=Lesson(
        "A generalized linear model makes a function of the mean, called the link, equal to a linear predictor. To "
        "predict, add up the linear predictor and then undo the link. To reach a target mean, apply the link to the "
        "target and solve the linear equation. The distribution plays no part in either.",
        "With a log link, adding to the linear predictor multiplies the mean, so every effect is a factor and the "
        "mean stays positive. Twice the exposure should give twice the mean, so ‹log(E)› is added with its "
        "coefficient fixed at 1. Such a term is called an offset.",
        "Frees 12.1.2 and 13.2.2",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    return draw.by_level(_write_two_predictors, _write_factors, _write_unknown_predictor)(draft, draw)


def _write_two_predictors(draft: Draft, draw: Draw) -> Asked:
    link = draw.shape.pick(("log", "log", "log", "identity", "reciprocal"))
    is_count = link == "log" and draw.chance(0.6)
    eta, unit = {
        "log": (draw.decimal(0.2, 2.2), Fraction(1, 10)),
        "identity": (draw.decimal(2.5, 6), Fraction(1, 5)),
        "reciprocal": (draw.decimal(0.2, 0.6, 0.01), Fraction(-1, 100)),
    }[link]
    study = draw.pick(COUNTS if is_count else AMOUNTS)
    model = draw_numeric_model(draw, study, eta, unit)
    family = "Poisson" if is_count else "normal" if link == "identity" else "gamma"
    tell_model(draft, model, study.opening(draw, f"a {family} GLM that has {_LINKS[link]}"))
    tell_case(draft, model)
    draft.givens = model.givens() | {"link": link}
    draft.show_formulas(LINEAR_PREDICTOR)
    mean = _ask_mean(draft, model, link)
    if link != "log":
        return mean
    ratio = ask_effect(draft, draw, model, draw.pick(list(model.case)))
    return draw.shape.pick((mean, mean, ratio))


def _write_factors(draft: Draft, draw: Draw) -> Asked:
    has_exposure, slope_interacts = draw.shape.chance(0.7), draw.shape.chance(0.6)
    model = draw_factor_model(draw, draw.pick(COUNTS if has_exposure else AMOUNTS), slope_interacts=slope_interacts)
    model = model.with_eta(draw.decimal(0.2, 1.8))
    exposure = _tell_factor_model(draft, draw, model, has_exposure=has_exposure)
    mean = _ask_expected_count(draft, model, exposure) if has_exposure else _ask_mean(draft, model, "log")
    ratio = (
        ask_effect(draft, draw, model, model.study.rising.name) if slope_interacts else ask_contrast(draft, draw, model)
    )
    return draw.shape.pick((mean, mean, ratio))


def _write_unknown_predictor(draft: Draft, draw: Draw) -> Asked:
    has_exposure, slope_interacts = draw.shape.chance(0.5), draw.shape.chance(0.5)
    study = draw.pick(COUNTS if has_exposure else COUNTS + AMOUNTS)
    unknown, rate = study.rising, draw.integer(3, 9)
    model = draw_factor_model(draw, study, slope_interacts=slope_interacts)
    model = model.with_eta(Fraction(round(10 * math.log(rate)), 10)).with_value(unknown.name, 0)
    draft.keep_decimals(working=6)
    exposure = _tell_factor_model(draft, draw, model, has_exposure=has_exposure, unknown=unknown.name)
    target = rate * exposure
    draft.tell(f"The {study.case}’s fitted mean{' over that time' * has_exposure} is {in_full(target)}.")
    draft.givens |= {"target": in_full(target), "unknown": unknown.name, "scale": unknown.scale}

    needed = _ask_needed_eta(draft, target, exposure, has_exposure=has_exposure)
    prompt = f"Calculate what the linear predictor would be if “{unknown.name}” were 0{_WITHOUT_OFFSET * has_exposure}."
    known = draft.ask_number(_KNOWN_TERMS, prompt, model.eta("eta_0"), predictor_slips(model))
    explain_predictor(draft, model, known, f"The terms without “{unknown.name}”.")
    slips = [
        mistakes.KNOWN_TERMS_IGNORED.uses(SOLVED_FOR_X.altered(" - eta_0", "")),
        SIGN_REVERSED.uses(SOLVED_FOR_X.altered("- eta_0", "+ eta_0"), "That adds the known terms. Subtract them."),
        mistakes.UNITS_KEPT.changes(c=1).optional(),
    ]
    result = solve(
        SOLVED_FOR_X, c=unknown.scale, eta=needed, eta_0=known, beta=derive_slope(draft, model, unknown.name)
    )
    prompt = f"Calculate “{unknown.name}” for this {study.case}, converted to {unknown.plain_unit}."
    value = draft.ask_number(_VALUE, prompt, result, slips)
    draft.explain(
        f"“{unknown.name.capitalize()}” must make up the difference. Divide that by its slope, and multiply by "
        f"{unknown.scale} to turn the model’s units into {unknown.plain_unit}.",
        value,
        lead="Solve.",
    )
    draft.warn_of(value, mistakes.INTERACTION_OMITTED, mistakes.LINK_NOT_UNDONE)
    return value


def _tell_factor_model(draft: Draft, draw: Draw, model: Model, *, has_exposure: bool, unknown: str = "") -> Fraction:
    """Returns the exposure in years, which is 1 in a model that has none."""
    study, exposure = model.study, draw.pick(_EXPOSURES) if has_exposure else Fraction(1)
    opening = study.opening(draw, f"a {'Poisson' if study in COUNTS else 'gamma'} GLM that has a log link")
    tell_model(draft, model, opening + " An offset allows for exposure, measured in years." * has_exposure)
    tell_case(draft, model, unknown)
    if has_exposure:
        draft.tell(f"The {study.case} is observed for {12 * exposure} months.")
    draft.show_formulas(LINEAR_PREDICTOR, WITH_EXPOSURE if has_exposure else MEANS["log"])
    draft.givens = model.givens() | {"link": "log", "exposure": in_full(exposure)}
    return exposure


def _ask_mean(draft: Draft, model: Model, link: str) -> Asked:
    prompt = f"Calculate the fitted mean for this {model.study.case}."
    draft.show_formulas(MEANS[link])
    if link == "identity":
        slips = [mistakes.WRONG_LINK.gives(solve(MEANS["log"], eta=model.eta())), *predictor_slips(model)]
        slips.append(
            mistakes.WRONG_LINK.gives(math.log(model.eta().value), "That takes a logarithm, but there is no log link.")
        )
        mean = draft.ask_number(_MEAN, prompt, model.eta(), slips)
        explain_predictor(draft, model, mean)
        draft.explain("With the identity link, the mean is the linear predictor itself.", lead="The mean.")
        draft.warn_of(mean, mistakes.WRONG_LINK)
        return mean
    eta = ask_predictor(draft, model)
    slips = [mistakes.LINK_NOT_UNDONE.uses(MEANS["identity"])]
    if link == "log":
        slips.append(mistakes.POWER_OF_TEN.uses(Formula("mu", "10**eta")))
        slips.append(mistakes.LINK_APPLIED.uses(Formula("mu", "log(eta)")))
    slips.append(mistakes.WRONG_LINK.uses(MEANS["reciprocal" if link == "log" else "log"]).optional())
    mean = draft.ask_number(_MEAN, prompt, solve(MEANS[link], eta=eta), slips)
    says = "‹log(mu) = eta›, so exponentiate" if link == "log" else "‹1/mu = eta›, so take the reciprocal"
    draft.explain(f"The link says that {says}.", mean, lead="The mean.")
    draft.warn_of(mean, mistakes.LINK_NOT_UNDONE)
    return mean


def _ask_expected_count(draft: Draft, model: Model, exposure: Fraction) -> Asked:
    eta = ask_predictor(draft, model, _WITHOUT_OFFSET)
    slips = [
        mistakes.EXPOSURE_UNLOGGED.uses(Formula("mu", "exp(eta + E)")),
        mistakes.EXPOSURE_OMITTED.changes(E=1),
        mistakes.LINK_NOT_UNDONE.uses(Formula("mu", "log(E) + eta")),
        mistakes.EXPOSURE_INVERTED.uses(Formula("mu", "exp(eta)/E")).optional(),
    ]
    prompt = f"Calculate the expected count for this {model.study.case} over that time."
    mean = draft.ask_number(_MEAN, prompt, solve(WITH_EXPOSURE, E=exposure, eta=eta), slips)
    method = f"The exposure in years is ‹E = {in_full(exposure)}›. The offset adds ‹log(E)› to ‹log(mu)›"
    draft.explain(f"{method}, so the exposure multiplies the yearly rate ‹exp(eta)›.", mean, lead="The mean.")
    draft.warn_of(mean, mistakes.EXPOSURE_UNLOGGED)
    return mean


def _ask_needed_eta(draft: Draft, mean: Fraction, exposure: Fraction, *, has_exposure: bool) -> Asked:
    formula = ETA_FROM_MEAN if has_exposure else Formula("eta", "log(mu)")
    unlogged = "That sets the mean itself equal to the linear predictor."
    slips = [mistakes.LINK_NOT_UNDONE.uses(formula.altered("log", ""), unlogged)]
    if has_exposure:
        slips.append(mistakes.EXPOSURE_OMITTED.changes(E=1))
        slips.append(mistakes.EXPOSURE_UNLOGGED.uses(Formula("eta", "log(mu) - E")))
    slips.append(BASE_10_LOG.uses(formula.altered("log", "log10")))
    prompt = f"Calculate the linear predictor that gives this mean{_WITHOUT_OFFSET * has_exposure}."
    needed = draft.ask_number(_NEEDED_ETA, prompt, solve(formula, mu=mean, E=exposure), slips)
    method = "Divide the mean by the exposure in years, and apply the link." if has_exposure else "Apply the link."
    draft.explain(method, needed, lead="The target.")
    return needed
