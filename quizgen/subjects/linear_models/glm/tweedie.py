"""A question on a Tweedie loss, which is a Poisson number of gamma claims."""

from fractions import Fraction

from quizgen.authoring import Asked, Draft, Draw, Formula, Quantity, in_full, require, sift, solve
from quizgen.subjects.linear_models.givens import as_givens
from quizgen.subjects.linear_models.glm import mistakes
from quizgen.subjects.linear_models.glm.variance import VARIANCE

CLAIM_RATE = Formula("lambda", "mu**(2 - p)/(phi*(2 - p))")
NO_LOSS = Formula("Pr(y = 0)", "exp(-lambda)")


_RATE = Quantity("claim-rate", "A Tweedie loss is a Poisson number of gamma amounts.", positive=True)
_NO_LOSS = Quantity(
    "zero", "Every claim is positive, so ask what number of claims gives no loss.", positive=True, maximum=1
)
_SIZE = Quantity("claim-size", "The mean loss is the mean number of claims times their mean size.", positive=True)
_VARIANCE = Quantity("variance", "A Tweedie variance has the same form as any other GLM’s.", positive=True)
_POLICIES = ("a motor policy", "a home policy", "a shop policy", "a boat policy", "a crop policy")


def write_tweedie(draft: Draft, draw: Draw) -> Asked:
    p = Fraction(draw.outcome.pick(("1.5", "1.5", "1.5", "1.5", "1.75")))
    # The mean is a square or a fourth power, so that its power 2 − p is whole.
    degree = int(1 / (2 - p))

    def make() -> tuple[int, Fraction]:
        root = draw.integer(4, 60) if degree == 2 else draw.integer(2, 5)
        return root, root * degree / draw.decimal(0.1, 2.2, 0.01)

    root, phi = sift(make, lambda drawn: (10 * drawn[1]).denominator == 1)
    mu = root**degree
    require(phi != root * degree)  # A rate of 1 would hide several slips.
    draft.tell(
        f"An insurer’s GLM gives the yearly loss on {draw.pick(_POLICIES)} a Tweedie distribution, with mean {mu}, "
        f"dispersion ‹phi = {in_full(phi)}› and variance power ‹p = {in_full(p)}›."
    )
    draft.show_formulas(VARIANCE, CLAIM_RATE, NO_LOSS)
    draft.givens = as_givens("tweedie", mu=mu, phi=phi, p=p)

    slips = [
        mistakes.DISPERSION_OMITTED.changes(phi=1),
        mistakes.WRONG_POWER.changes("That is a gamma variance. Use the stated power.", p=2),
        mistakes.WRONG_POWER.changes("That is a Poisson variance. Use the stated power.", p=1),
    ]
    variance = draft.ask_number(
        _VARIANCE, "Calculate the variance of the loss.", solve(VARIANCE, phi=phi, mu=mu, p=p), slips
    )
    slips = [
        mistakes.TWEEDIE_FACTOR_OMITTED.uses(CLAIM_RATE.altered("*(2 - p))", ")")),
        mistakes.DISPERSION_OMITTED.changes(phi=1),
        mistakes.WRONG_POWER.uses(
            CLAIM_RATE.altered("mu**(2 - p)", "mu"), "That leaves out the power ‹2 - p› of the mean."
        ),
        mistakes.TWEEDIE_FACTOR_OMITTED.uses(
            CLAIM_RATE.altered("*(2 - p))", "/(2 - p))"), "That multiplies by ‹2 - p›. Divide by it."
        ),
        mistakes.TWEEDIE_FACTOR_OMITTED.uses(
            CLAIM_RATE.altered("*(2 - p))", "*p)"), "That divides by ‹p› in place of ‹2 - p›."
        ),
        mistakes.DISPERSION_MISPLACED.uses(
            Formula("lambda", "phi*(2 - p)/mu**(2 - p)"), "That has the fraction upside down."
        ),
    ]
    prompt = "Calculate the expected number of claims in the year."
    rate = draft.ask_number(_RATE, prompt, solve(CLAIM_RATE, mu=mu, phi=phi, p=p), slips)
    slips = [
        mistakes.OTHER_OUTCOME.uses(Formula("Pr(y = 0)", "1 - exp(-lambda)"), "That is the probability of some loss."),
        mistakes.COUNT_PART_MISUSED.uses(
            Formula("Pr(y = 0)", "lambda*exp(-lambda)"), "That is the chance of one claim."
        ).optional(),
    ]
    prompt = "Calculate the probability that there is no loss in the year."
    zero = draft.ask_number(_NO_LOSS, prompt, solve(NO_LOSS, lambda_=rate), slips)
    formula = Formula("size", "mu/lambda")
    slips = [
        mistakes.COUNT_PART_MISUSED.uses(formula.altered("/", "*"), "That multiplies by the number of claims. Divide.")
    ]
    size = draft.ask_number(_SIZE, "Calculate the mean size of one claim.", solve(formula, mu=mu, lambda_=rate), slips)
    draft.explain(f"As in any GLM, {VARIANCE}.", variance, lead="The variance.")
    draft.explain(
        f"The loss is the sum of a Poisson number of gamma claims, and {CLAIM_RATE}.", rate, lead="The claims."
    )
    draft.explain("There is no loss exactly when that Poisson count is 0.", zero, lead="No loss.")
    draft.explain(
        "The mean loss is the mean number of claims times their mean size.", size, lead="The size of a claim."
    )
    draft.warn_of(rate, mistakes.TWEEDIE_FACTOR_OMITTED)
    return draw.shape.pick((zero, zero, rate, size))
