"""A question on counts with many zeros, from a zero-inflated or a hurdle model."""

from fractions import Fraction

from quizgen.authoring import Asked, Draft, Draw, Formula, Quantity, Result, Slip, fixed, in_full, require, solve
from quizgen.subjects.linear_models.glm import mistakes
from quizgen.subjects.linear_models.glm.studies import COUNTS

INFLATED_ZERO = Formula("Pr(y = 0)", "pi_0 + (1 - pi_0)*g_0")
INFLATED_MEAN = Formula("Expectedy", "(1 - pi_0)*lambda")
HURDLE_MEAN = Formula("Expectedy", "(1 - pi_0)*lambda/(1 - g_0)")
_INFLATED_COUNT = Formula("Pr(y = j)", "(1 - pi_0)*g_j")
_HURDLE_COUNT = Formula("Pr(y = j)", "(1 - pi_0)*g_j/(1 - g_0)")
_COUNT_VARIANCE = Formula("Var(y)", "m*(1 + lambda) - m**2")


_ZERO = Quantity("zero", "Ask which parts of the model can produce a zero.", positive=True, maximum=1)
_COUNT = _ZERO._replace(name="count", hint="First the count part must apply. Then ask what values it can take.")
_MEAN = Quantity("mean", "Weight the mean of each part of the model by that part’s probability.", positive=True)
_COUNT_SPREAD = Quantity(
    "variance", "Find the mean of the square first. A Poisson count’s is ‹lambda*(1 + lambda)›.", positive=True
)


def ask_excess_zeros(draft: Draft, draw: Draw) -> Asked:
    is_hurdle, j = draw.shape.chance(0.5), draw.shape.integer(1, 2)
    study, mu, pi = draw.pick(COUNTS), draw.decimal(0.5, 2.5, 0.05), draw.decimal(0.1, 0.7, 0.01)
    require(abs(2 * pi - 1) > Fraction(1, 10))
    g_0 = draft.derive(solve(Formula("g_0", "exp(-lambda)"), lambda_=mu))
    g_j = draft.derive(solve(Formula(f"g_{j}", "lambda*g_0" if j == 1 else "lambda**2*g_0/2"), lambda_=mu, g_0=g_0))
    binary = "clears the hurdle" if is_hurdle else "is in the group whose count is always 0"
    draft.tell(
        f"{study.opening(draw, 'a Poisson hurdle model' if is_hurdle else 'a zero-inflated Poisson model')} The "
        f"probability that a certain {study.case} {binary} is {in_full(1 - pi if is_hurdle else pi)}. The count part "
        f"is based on a Poisson distribution with mean {in_full(mu)}, under which a count of 0 has probability "
        f"{fixed(g_0.value, draft.working_decimals)}."
    )
    draft.givens = {"form": "hurdle" if is_hurdle else "inflated", "pi": in_full(pi), "mu": in_full(mu), "count": j}
    inputs: dict[str, Fraction | Result] = {"pi_0": pi, "lambda_": mu, "g_0": g_0, "g_j": g_j}
    counts = Formula(f"Pr(y = {j})", _INFLATED_COUNT.text), Formula(f"Pr(y = {j})", _HURDLE_COUNT.text)
    means = INFLATED_MEAN, HURDLE_MEAN
    zeros = INFLATED_ZERO, Formula("Pr(y = 0)", "1 - cleared")
    draft.show_formulas(
        *[INFLATED_ZERO] * (not is_hurdle), (_INFLATED_COUNT, _HURDLE_COUNT)[is_hurdle], means[is_hurdle]
    )
    exchanged, reversed_ = (
        mistakes.HURDLE_NOT_RESCALED if is_hurdle else mistakes.MODELS_EXCHANGED,
        "That exchanges the two parts’ weights.",
    )

    slips = [
        mistakes.MODELS_EXCHANGED.uses(zeros[not is_hurdle]),
        mistakes.OTHER_OUTCOME.changes(reversed_, pi_0=1 - pi, cleared=pi),
        mistakes.BINARY_PART_OMITTED.uses(Formula("Pr(y = 0)", "g_0")).optional(),
    ]
    if not is_hurdle:
        slips[1:] = [
            mistakes.BINARY_PART_OMITTED.uses(
                INFLATED_ZERO.altered("(1 - pi_0)*", ""), "That adds the Poisson chance unweighted."
            ),
            mistakes.OTHER_OUTCOME.changes(reversed_, pi_0=1 - pi),
            mistakes.BINARY_PART_OMITTED.uses(
                INFLATED_ZERO.altered("pi_0 + ", ""), "That leaves out the certain zeros."
            ),
            mistakes.COUNT_PART_MISUSED.uses(INFLATED_ZERO.altered("*g_0", "*(1 - g_0)")),
            slips[-1],
        ]
    prompt = f"Calculate the probability that this {study.case}’s count is {{}}."
    zero = draft.ask_number(_ZERO, prompt.format(0), solve(zeros[is_hurdle], **inputs, cleared=1 - pi), slips)

    def slips_in(formulas: tuple[Formula, Formula]) -> list[Slip]:
        formula = formulas[is_hurdle]
        return [
            exchanged.uses(formulas[not is_hurdle]),
            mistakes.BINARY_PART_OMITTED.uses(formula.altered("(1 - pi_0)*", "")),
            mistakes.OTHER_OUTCOME.changes(reversed_, pi_0=1 - pi),
            mistakes.COUNT_PART_MISUSED.uses(
                Formula(formula.symbol, f"{formulas[0].text}*(1 - g_0)"),
                "That multiplies by the Poisson chance of a positive count, which is already allowed for.",
            ),
            mistakes.BINARY_PART_OMITTED.uses(
                Formula(formula.symbol, formulas[0].text.removeprefix("(1 - pi_0)*"))
            ).optional(),
        ]

    count = draft.ask_number(
        _COUNT, prompt.format(f"exactly {j}"), solve(counts[is_hurdle], **inputs), slips_in(counts)
    )
    prompt = f"Calculate the {{}} of this {study.case}’s count."
    mean = draft.ask_number(_MEAN, prompt.format("mean"), solve(means[is_hurdle], **inputs), slips_in(means))
    slips = [
        mistakes.MIXING_IGNORED.uses(
            Formula("Var(y)", "m"), "That is the mean. It equals the variance only for a plain Poisson."
        ),
        mistakes.MIXING_IGNORED.uses(
            _COUNT_VARIANCE.altered(" - m**2", ""), "That is the mean square. Subtract the squared mean."
        ),
        mistakes.BINARY_PART_OMITTED.uses(
            Formula("Var(y)", "lambda"), "That is the variance of a plain Poisson count."
        ).optional(),
    ]
    slips[0] = slips[0].optional()
    spread = draft.ask_number(
        _COUNT_SPREAD, prompt.format("variance"), solve(_COUNT_VARIANCE, m=mean, lambda_=mu), slips
    )

    if is_hurdle:
        source = "Every zero comes from failing to clear the hurdle."
        scaling = "Past the hurdle the count is a Poisson one that cannot be 0, so divide by ‹1 - g_0›, and weight"
    else:
        source = "A zero is either a certain one, or a Poisson count that happens to be 0."
        scaling = "Only the Poisson group can have a positive count, so weight"
    draft.explain(source, zero, lead="A count of 0.")
    draft.explain(
        f"Find the Poisson chance of {j}. {scaling} by the chance of that part.",
        g_j,
        count,
        lead=f"A count of {j}.",
        about=count,
    )
    draft.explain(f"Start from the Poisson mean. {scaling} by the chance of that part.", mean, lead="The mean.")
    draft.explain(
        "The factor that scales the Poisson mean also scales its mean square, ‹lambda*(1 + lambda)›. So the mean "
        "square is the mean times ‹1 + lambda›. Subtract the squared mean.",
        spread,
        lead="The variance.",
    )
    draft.warn_of(mean, exchanged)
    return draw.shape.pick((count, mean, spread if is_hurdle else zero))
