"""Parts that ask how a change in a predictor, or of level, multiplies a mean or the odds."""

from fractions import Fraction

from quizgen.authoring import Asked, Derived, Draft, Draw, Formula, Quantity, Result, Text, require, solve
from quizgen.subjects.linear_models.glm import mistakes
from quizgen.subjects.linear_models.glm.models import TIMES, Model, level_terms

MULTIPLIER = Formula("ratio", "exp(beta*Deltax)")
_INTERACTING_MULTIPLIER = Formula("ratio", "exp((beta_main + beta_interaction*z)*Deltax)")
SLOPE = Formula("beta", "beta_main + beta_interaction*z")
CONTRAST = Formula("ratio", "exp(beta_1 - beta_2)", "exp(beta_1)/exp(beta_2)")

_RATIO = Quantity(
    "ratio", "Write the linear predictor before and after the change. Whatever the two share cancels.", positive=True
)
_RELATIVITY = Quantity("relativity", "Each level’s coefficient compares it with the baseline.", positive=True)


def _interaction_with(model: Model, name: str) -> Fraction | None:
    """The coefficient of this predictor's product with the indicator, if the model has that term."""
    return model.coefficients.get(f"{name}{TIMES}{model.study.indicator.name}")


def derive_slope(draft: Draft, model: Model, name: str) -> Fraction | Derived:
    """What one more unit of a numeric predictor adds to the case's linear predictor."""
    indicator = model.study.indicator.name
    extra = _interaction_with(model, name)
    if extra is None:
        return model.coefficients[name]
    z = model.case[indicator]
    mistake = mistakes.INTERACTION_OMITTED if z else mistakes.INTERACTION_MISAPPLIED
    result = solve(SLOPE, beta_main=model.coefficients[name], beta_interaction=extra, z=z)
    slope = draft.derive(result, mistake.changes(z=1 - z))
    method = f"The interaction adds to the slope of “{name}” when “{indicator}” is 1. Here it is {z}."
    draft.explain(method, slope, lead="The slope.")
    return slope


def ask_multiplier(draft: Draft, prompt: Text, model: Model, beta: Fraction | Result, change: int) -> Asked:
    """The factor by which a change in a predictor multiplies a mean under a log link, or the odds under a logit."""
    slips = [
        mistakes.ONE_UNIT.changes(Deltax=1),
        mistakes.LINK_NOT_UNDONE.uses(
            MULTIPLIER.altered("exp", ""), "That is the change in the logarithm. Exponentiate it."
        ),
        mistakes.EFFECTS_ADDED.uses(Formula("ratio", "Deltax*exp(beta)")),
        mistakes.COMPARISON_REVERSED.uses(MULTIPLIER.altered("beta", "-beta")),
        mistakes.INTERCEPT_KEPT.uses(
            MULTIPLIER.altered("Deltax", "Deltax + beta_0"), beta_0=model.intercept
        ).optional(),
        mistakes.CHANGE_FOR_RATIO.uses(Formula("ratio", "abs(exp(beta*Deltax) - 1)")).optional(),
        mistakes.POWER_OF_TEN.uses(MULTIPLIER.altered("exp", "10**")).optional(),
    ]
    return draft.ask_number(_RATIO, prompt, solve(MULTIPLIER, beta=beta, Deltax=change), slips)


def ask_effect(draft: Draft, draw: Draw, model: Model, name: str) -> Asked:
    change = draw.integer(2, 4)
    draft.givens["change"] = [name, change]
    draft.show_formulas(MULTIPLIER if _interaction_with(model, name) is None else _INTERACTING_MULTIPLIER)
    prompt = (
        f"Calculate the factor by which this {model.study.case}’s fitted mean is multiplied if “{name}” rises by "
        f"{change} and nothing else changes."
    )
    ratio = ask_multiplier(draft, prompt, model, derive_slope(draft, model, name), change)
    method = "The change adds ‹beta*Deltax› to ‹log(mu)›, so it multiplies the mean by the exponential of that."
    draft.explain(method, ratio, lead="The factor.")
    return ratio


def ask_contrast(draft: Draft, draw: Draw, model: Model) -> Asked:
    study = model.study
    (top, top_term), (bottom, bottom_term) = draw.shuffled(list(zip(study.levels[1:], level_terms(study), strict=True)))
    draft.givens["contrast"] = [top_term, bottom_term, study.indicator.name]
    first, second = model.coefficients[top_term], model.coefficients[bottom_term]
    require(first != -second)
    slips = [
        mistakes.WRONG_BASELINE.changes(f"That compares {top} with the baseline, {study.levels[0]}.", beta_2=0),
        mistakes.COMPARISON_REVERSED.uses(Formula("ratio", "exp(beta_2 - beta_1)")),
        mistakes.LEVELS_ADDED.uses(CONTRAST.altered("- beta_2", "+ beta_2"), "That adds the coefficients. Subtract."),
        mistakes.LINK_NOT_UNDONE.uses(CONTRAST.altered("exp", ""), "That works with the coefficients. Exponentiate."),
        mistakes.INTERCEPT_KEPT.changes(beta_1=first + model.intercept).optional(),
        mistakes.CHANGE_FOR_RATIO.uses(Formula("ratio", "abs(exp(beta_1 - beta_2) - 1)")).optional(),
        mistakes.POWER_OF_TEN.uses(CONTRAST.altered("exp", "10**")).optional(),
    ]
    prompt = (
        f"Calculate the ratio of the fitted mean when “{study.factor}” is {top} to that when it is {bottom}, if "
        f"“{study.indicator.name}” is 0 in both and all else is equal."
    )
    ratio = draft.ask_number(_RELATIVITY, prompt, solve(CONTRAST, beta_1=first, beta_2=second), slips)
    method = "The interaction is 0 and the shared terms cancel, which leaves the difference of two coefficients."
    draft.explain(method, ratio, lead="The ratio.")
    return ratio
