"""A question on counts with many zeros, from a zero-inflated or a hurdle model."""

from fractions import Fraction
from typing import NamedTuple

from quizgen.authoring import (
    Asked,
    Draft,
    Draw,
    Formula,
    Mistake,
    Quantity,
    Result,
    Slip,
    Text,
    fixed,
    in_full,
    require,
    solve,
)
from quizgen.subjects.linear_models.givens import as_givens
from quizgen.subjects.linear_models.glm import mistakes
from quizgen.subjects.linear_models.glm.studies import COUNTS

INFLATED_ZERO = Formula("Pr(y = 0)", "pi_0 + (1 - pi_0)*g_0")
INFLATED_MEAN = Formula("Expectedy", "(1 - pi_0)*lambda")
HURDLE_MEAN = Formula("Expectedy", "(1 - pi_0)*lambda/(1 - g_0)")
_HURDLE_ZERO = Formula("Pr(y = 0)", "1 - cleared")
_INFLATED_COUNT = Formula("Pr(y = j)", "(1 - pi_0)*g_j")
_HURDLE_COUNT = Formula("Pr(y = j)", "(1 - pi_0)*g_j/(1 - g_0)")
_COUNT_VARIANCE = Formula("Var(y)", "m*(1 + lambda) - m**2")


_ZERO = Quantity("zero", "Ask which parts of the model can produce a zero.", positive=True, maximum=1)
_COUNT = _ZERO._replace(name="count", hint="First the count part must apply. Then ask what values it can take.")
_MEAN = Quantity("mean", "Weight the mean of each part of the model by that part’s probability.", positive=True)
_VARIANCE = Quantity(
    "variance", "Find the mean of the square first. A Poisson count’s is ‹lambda*(1 + lambda)›.", positive=True
)
_WEIGHTS_EXCHANGED = "That exchanges the two parts’ weights."


class _CountModel(NamedTuple):
    is_hurdle: bool
    case: str
    """What one observation is."""
    pi_0: Fraction
    """The probability that the binary part gives 0."""
    poisson_mean: Fraction
    g_0: Result
    """The Poisson probability of 0."""

    def solve(self, formula: Formula, **inputs: Fraction | Result) -> Result:
        return solve(formula, pi_0=self.pi_0, lambda_=self.poisson_mean, g_0=self.g_0, **inputs)

    @property
    def other_model_used(self) -> Mistake:
        return mistakes.HURDLE_NOT_RESCALED if self.is_hurdle else mistakes.ZERO_MODELS_EXCHANGED

    @property
    def weighting(self) -> Text:
        """How a solution turns a Poisson value into the model's."""
        if self.is_hurdle:
            return (
                "Past the hurdle the count is a Poisson one that cannot be 0, so divide by ‹1 - g_0›, and weight by "
                "the chance of that part."
            )
        return "Only the Poisson group can have a positive count, so weight by the chance of that part."


def write_excess_zeros(draft: Draft, draw: Draw) -> Asked:
    is_hurdle, j = draw.shape.chance(0.5), draw.shape.integer(1, 2)
    study, mu, pi_0 = draw.pick(COUNTS), draw.decimal(0.5, 2.5, 0.05), draw.decimal(0.1, 0.7, 0.01)
    require(abs(2 * pi_0 - 1) > Fraction(1, 10))  # Near one half, exchanging the weights would hardly show.
    g_0 = draft.derive(solve(Formula("g_0", "exp(-lambda)"), lambda_=mu))
    binary = "clears the hurdle" if is_hurdle else "is in the group whose count is always 0"
    draft.tell(
        f"{study.opening(draw, 'a Poisson hurdle model' if is_hurdle else 'a zero-inflated Poisson model')} The "
        f"probability that a certain {study.case} {binary} is {in_full(1 - pi_0 if is_hurdle else pi_0)}. The count "
        f"part is based on a Poisson distribution with mean {in_full(mu)}, under which a count of 0 has probability "
        f"{fixed(g_0.value, draft.working_decimals)}."
    )
    draft.givens = as_givens("hurdle" if is_hurdle else "inflated", pi=pi_0, mu=mu, count=j)
    formulas = (_HURDLE_COUNT, HURDLE_MEAN) if is_hurdle else (INFLATED_ZERO, _INFLATED_COUNT, INFLATED_MEAN)
    draft.show_formulas(*formulas)

    model = _CountModel(is_hurdle, study.case, pi_0, mu, g_0)
    zero, count, mean = _ask_zero(draft, model), _ask_count(draft, model, j), _ask_mean(draft, model)
    variance = _ask_variance(draft, model, mean)
    draft.warn_of(mean, model.other_model_used)
    return draw.shape.pick((count, mean, variance if is_hurdle else zero))


def _ask_zero(draft: Draft, model: _CountModel) -> Asked:
    if model.is_hurdle:
        formula, method = _HURDLE_ZERO, "Every zero comes from failing to clear the hurdle."
        slips = [
            mistakes.ZERO_MODELS_EXCHANGED.uses(INFLATED_ZERO),
            mistakes.OTHER_OUTCOME.changes(_WEIGHTS_EXCHANGED, cleared=model.pi_0),
        ]
    else:
        formula, method = INFLATED_ZERO, "A zero is either a certain one, or a Poisson count that happens to be 0."
        slips = [
            mistakes.ZERO_MODELS_EXCHANGED.uses(_HURDLE_ZERO),
            mistakes.BINARY_PART_OMITTED.uses(
                formula.altered("(1 - pi_0)*", ""), "That adds the Poisson chance unweighted."
            ),
            mistakes.OTHER_OUTCOME.changes(_WEIGHTS_EXCHANGED, pi_0=1 - model.pi_0),
            mistakes.BINARY_PART_OMITTED.uses(formula.altered("pi_0 + ", ""), "That leaves out the certain zeros."),
            mistakes.COUNT_PART_MISUSED.uses(formula.altered("*g_0", "*(1 - g_0)")),
        ]
    slips.append(mistakes.BINARY_PART_OMITTED.uses(Formula("Pr(y = 0)", "g_0")).optional())
    prompt = f"Calculate the probability that this {model.case}’s count is 0."
    zero = draft.ask_number(_ZERO, prompt, model.solve(formula, cleared=1 - model.pi_0), slips)
    draft.explain(method, zero, lead="A count of 0.")
    return zero


def _ask_count(draft: Draft, model: _CountModel, j: int) -> Asked:
    g_j = draft.derive(model.solve(Formula(f"g_{j}", "lambda*g_0" if j == 1 else "lambda**2*g_0/2")))
    inflated, hurdle = (Formula(f"Pr(y = {j})", formula.text) for formula in (_INFLATED_COUNT, _HURDLE_COUNT))
    prompt = f"Calculate the probability that this {model.case}’s count is exactly {j}."
    result = model.solve(hurdle if model.is_hurdle else inflated, g_j=g_j)
    count = draft.ask_number(_COUNT, prompt, result, _weighting_slips(model, inflated, hurdle))
    draft.explain(
        f"Find the Poisson chance of {j}. {model.weighting}", g_j, count, lead=f"A count of {j}.", about=count
    )
    return count


def _ask_mean(draft: Draft, model: _CountModel) -> Asked:
    prompt = f"Calculate the mean of this {model.case}’s count."
    result = model.solve(HURDLE_MEAN if model.is_hurdle else INFLATED_MEAN)
    mean = draft.ask_number(_MEAN, prompt, result, _weighting_slips(model, INFLATED_MEAN, HURDLE_MEAN))
    draft.explain(f"Start from the Poisson mean. {model.weighting}", mean, lead="The mean.")
    return mean


def _weighting_slips(model: _CountModel, inflated: Formula, hurdle: Formula) -> list[Slip]:
    """The two formulas give the same quantity, each under its own model."""
    right, other = (hurdle, inflated) if model.is_hurdle else (inflated, hurdle)
    remedy = "A hurdle model divides by it." if model.is_hurdle else "The Poisson part already allows for its zeros."
    return [
        model.other_model_used.uses(other),
        mistakes.BINARY_PART_OMITTED.uses(right.altered("(1 - pi_0)*", "")),
        mistakes.OTHER_OUTCOME.changes(_WEIGHTS_EXCHANGED, pi_0=1 - model.pi_0),
        mistakes.COUNT_PART_MISUSED.uses(
            Formula(right.symbol, f"{inflated.text}*(1 - g_0)"),
            f"That multiplies by the Poisson chance of a positive count. {remedy}",
        ),
        mistakes.BINARY_PART_OMITTED.uses(Formula(right.symbol, inflated.text.removeprefix("(1 - pi_0)*"))).optional(),
    ]


def _ask_variance(draft: Draft, model: _CountModel, mean: Asked) -> Asked:
    slips = [
        mistakes.MIXING_IGNORED.uses(
            Formula("Var(y)", "m"), "That is the mean. It equals the variance only for a plain Poisson."
        ).optional(),
        mistakes.MIXING_IGNORED.uses(
            _COUNT_VARIANCE.altered(" - m**2", ""), "That is the mean square. Subtract the squared mean."
        ),
        mistakes.BINARY_PART_OMITTED.uses(
            Formula("Var(y)", "lambda"), "That is the variance of a plain Poisson count."
        ).optional(),
    ]
    prompt = f"Calculate the variance of this {model.case}’s count."
    variance = draft.ask_number(_VARIANCE, prompt, solve(_COUNT_VARIANCE, m=mean, lambda_=model.poisson_mean), slips)
    draft.explain(
        "The factor that scales the Poisson mean also scales its mean square, ‹lambda*(1 + lambda)›. So the mean "
        "square is the mean times ‹1 + lambda›. Subtract the squared mean.",
        variance,
        lead="The variance.",
    )
    return variance
