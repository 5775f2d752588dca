"""What a GLM's distribution says about a response: its variance, and its chance of being zero.

- Easy: Find a variance from the mean, from another variance, or from the exponential family's form.
- Medium: Find a Tweedie loss's variance, number and size of claims, and chance of being zero.
- Hard: Find the probabilities, mean and variance of a zero-inflated or hurdle count.
"""

from fractions import Fraction

from quizgen.authoring import Asked, Draft, Draw, Formula, Lesson, MultipleChoice, Quantity, in_full, kind, solve
from quizgen.subjects.linear_models.givens import as_givens
from quizgen.subjects.linear_models.glm import excess_zeros, mistakes, tweedie
from quizgen.subjects.linear_models.glm.studies import AMOUNTS, COUNTS
from quizgen.subjects.linear_models.glm.variance import POWERS, VARIANCE

DISPERSION_FROM_VARIANCE = Formula("phi", "Var/mu**p")
_DEVIATION = Formula("Var(y)", "sqrt(phi*mu**p)")

_VARIANCE = Quantity("variance", "Each distribution’s variance grows with its own power of the mean.", positive=True)
_DISPERSION = Quantity("dispersion", "Write the first variance in terms of its mean, and solve.", positive=True)
_MEAN = Quantity("mean", "The derivatives of ‹b› give the moments.", positive=True)
# Each family has b(θ), its first two derivatives, and the means that give a tidy θ.
_CUMULANTS = {
    "gamma": ("-log(-theta)", "-1/theta", "1/theta**2", ("1.25", "2", "2.5", "4", "5", "8", "10", "20")),
    "inverse Gaussian": ("-sqrt(-2*theta)", "1/sqrt(-2*theta)", "1/sqrt(-2*theta)**3", ("1.25", "2", "2.5", "4", "5")),
}
_DISPERSIONS = ((1.5, 9, 0.1), (1.2, 3, 0.1), (0.1, 0.9, 0.05), (0.02, 0.3, 0.01))
"""A believable range and step for each power of the mean."""


@kind(
    "glm-distribution",
    title="Distributions for generalized linear models",
    summary="Variance functions, the Tweedie distribution, and zero-inflated and hurdle counts",
    topic="linear-models",
    minutes=5,
    formulas=[
        VARIANCE,
        tweedie.CLAIM_RATE,
        tweedie.NO_LOSS,
        excess_zeros.INFLATED_ZERO,
        excess_zeros.INFLATED_MEAN,
        excess_zeros.HURDLE_MEAN,
    ],
    symbols={
        "mu": "the mean of the response",
        "phi": "the dispersion",
        "p": "the distribution’s variance power",
        "Var": "the variance of the response",
        "theta": "the canonical parameter",
        "lambda": "the mean of the Poisson count",
        "pi_0": "the probability that the binary part gives 0",
        "g_0": "the Poisson probability of 0",
        "g_j": "the Poisson probability of a count ‹j› above 0",
        "cleared": "the probability of clearing the hurdle",
        "m": "the mean of the whole model’s count",
    },
    mistakes=[
        mistakes.DISPERSION_OMITTED,
        mistakes.WRONG_POWER,
        mistakes.ZERO_MODELS_EXCHANGED,
        mistakes.HURDLE_NOT_RESCALED,
        mistakes.OTHER_OUTCOME,
        mistakes.BINARY_PART_OMITTED,
        mistakes.COUNT_PART_MISUSED,
        mistakes.MIXING_IGNORED,
        mistakes.TWEEDIE_FACTOR_OMITTED,
        mistakes.DISPERSION_MISPLACED,
        mistakes.DEVIATION_GIVEN,
        mistakes.WRONG_DERIVATIVE,
    ],
    lesson=Lesson(
        "A GLM’s distribution sets how the variance grows with the mean. The power is 0 for the normal, 1 for the "
        "Poisson, 2 for the gamma and 3 for the inverse Gaussian. A Tweedie loss has a power between 1 and 2, and can "
        "be exactly 0. For counts, a zero-inflated model adds zeros, and a hurdle model sets all zeros apart. "
        "The second and third formulas are the Tweedie’s. The next two are the zero-inflated model’s, and the last is "
        "the hurdle model’s.",
        "In the linear exponential family, the mean is the first derivative of ‹b(theta)› and the variance is ‹phi› "
        "times the second. A Tweedie loss is a Poisson sum of gamma claims, so it is 0 when the count is. A hurdle "
        "model removes the Poisson zeros, so what remains is divided by ‹1 - g_0› to add up to 1 again.",
        "Frees 12.4, 13.2 and 13.6",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    if draw.level == "easy":
        return draw.shape.pick((_write_from_mean, _write_from_another_variance, _write_from_cumulant))(draft, draw)
    draft.keep_decimals(working=4, answer=3)
    return (tweedie.write_tweedie if draw.level == "medium" else excess_zeros.write_excess_zeros)(draft, draw)


def _tell_family(draft: Draft, draw: Draw) -> tuple[str, str, Fraction]:
    """Returns the distribution, what an observation is called, and a dispersion that suits."""
    # The gamma is drawn most often, and the normal least.
    family = draw.outcome.pick([*POWERS, "overdispersed Poisson", "gamma", "inverse Gaussian", "gamma"])
    study = draw.pick(COUNTS if POWERS[family] == 1 else AMOUNTS)
    draft.tell(study.opening(draw, f"{'an' if family[0] in 'io' else 'a'} {family} GLM"))
    draft.show_formulas(VARIANCE)
    return family, study.case, draw.decimal(*_DISPERSIONS[POWERS[family]])


def _write_from_mean(draft: Draft, draw: Draw) -> Asked:
    family, case, phi = _tell_family(draft, draw)
    mu = draw.decimal(1.5, 9, 0.5) if POWERS[family] < 3 else Fraction(draw.integer(2, 9))
    draft.tell(
        f"The dispersion parameter is ‹phi = {in_full(phi)}›, and one {case} has a fitted mean of {in_full(mu)}."
    )
    draft.givens = as_givens("mean", family=family, phi=phi, mu=mu)
    slips = [
        mistakes.DISPERSION_OMITTED.changes(phi=1),
        *(mistakes.WRONG_POWER.changes(p=p) for p in _other_powers(family)),
        mistakes.DISPERSION_MISPLACED.uses(
            VARIANCE.altered("phi", "phi**2"), "That squares ‹phi›, which is already like a variance."
        ),
        mistakes.DEVIATION_GIVEN.uses(_DEVIATION).optional(),
        mistakes.DISPERSION_MISPLACED.uses(
            Formula("Var(y)", "mu**p/phi"), "That divides by ‹phi›. Multiply by it."
        ).optional(),
    ]
    prompt = f"Calculate the variance of this {case}’s response."
    variance = draft.ask_number(_VARIANCE, prompt, solve(VARIANCE, phi=phi, mu=mu, p=POWERS[family]), slips)
    draft.explain(
        f"The variance is ‹phi*mu**p›, and the {family} has ‹p = {POWERS[family]}›.", variance, lead="The variance."
    )
    draft.warn_of(variance, mistakes.DISPERSION_OMITTED)
    return variance


def _write_from_another_variance(draft: Draft, draw: Draw) -> Asked:
    family, case, phi = _tell_family(draft, draw)
    p, (first, second) = POWERS[family], draw.sample(range(2, 11), 2)
    known = phi * first**p
    draft.tell(
        f"One {case} has a fitted mean of {first} and a variance of {in_full(known)}. A second, with the same "
        f"dispersion parameter, has a fitted mean of {second}."
    )
    draft.givens = as_givens("another", family=family, known=[first, known], mu=second)
    powers = [mistakes.WRONG_POWER.changes(p=other) for other in _other_powers(family)]
    result = solve(DISPERSION_FROM_VARIANCE, Var=known, mu=first, p=p)
    dispersion = draft.ask_number(
        _DISPERSION, "Calculate the dispersion parameter.", result, [slip.optional() for slip in powers]
    )
    rescaled = Formula("Var(y)", "V*(mu/m)**p")
    slips = [
        *(mistakes.WRONG_POWER.uses(rescaled, V=known, m=first, p=other) for other in _other_powers(family)),
        mistakes.DISPERSION_OMITTED.changes(phi=1),
        mistakes.DEVIATION_GIVEN.uses(_DEVIATION).optional(),
        mistakes.DISPERSION_MISPLACED.uses(
            Formula("Var(y)", "V*(m/mu)**p"), "That has the ratio of the two means upside down.", V=known, m=first
        ).optional(),
    ]
    prompt = f"Calculate the variance of the second {case}’s response."
    variance = draft.ask_number(_VARIANCE, prompt, solve(VARIANCE, phi=dispersion, mu=second, p=p), slips)
    draft.explain(f"The variance is ‹phi*mu**p›, and the {family} has ‹p = {p}›.", dispersion, lead="The dispersion.")
    draft.explain("Use the same dispersion and power with the second mean.", variance, lead="The variance.")
    draft.warn_of(variance, mistakes.WRONG_POWER)
    return variance


def _write_from_cumulant(draft: Draft, draw: Draw) -> Asked:
    family = draw.pick(list(_CUMULANTS))
    (b, first, second, means), phi = _CUMULANTS[family], draw.decimal(0.05, 0.95, 0.01)
    mu = Fraction(draw.pick(means))
    theta = -1 / mu if family == "gamma" else -1 / (2 * mu**2)
    draft.tell(
        "A claim amount has a density in the linear exponential family, ‹exp((y*theta - b(theta))/phi + S(y, phi))›, "
        f"with ‹b(theta) = {b}›. For one policy, ‹theta = {in_full(theta)}› and ‹phi = {in_full(phi)}›."
    )
    draft.givens = as_givens("cumulant", family=family, theta=theta, phi=phi)
    slips = [
        mistakes.WRONG_DERIVATIVE.uses(Formula("mu", b)).optional(),
        mistakes.WRONG_DERIVATIVE.uses(Formula("mu", second)),
        mistakes.DISPERSION_MISPLACED.uses(Formula("mu", f"phi*({first})"), "The mean does not involve ‹phi›."),
    ]
    mean = draft.ask_number(
        _MEAN, "Calculate the mean claim amount.", solve(Formula("mu", first), theta=theta, phi=phi), slips
    )
    formula = Formula("Var(y)", f"phi*({second})")
    slips = [
        mistakes.DISPERSION_OMITTED.changes(phi=1),
        mistakes.WRONG_DERIVATIVE.uses(Formula("Var(y)", f"phi*({first})")),
        mistakes.DISPERSION_MISPLACED.uses(formula.altered("phi", "phi**2"), "That squares ‹phi›."),
        mistakes.DISPERSION_MISPLACED.uses(formula.altered("phi*", "1/phi*"), "That divides by ‹phi›. Multiply by it."),
        mistakes.WRONG_DERIVATIVE.uses(
            Formula("Var(y)", first), "That is the mean, which is the first derivative."
        ).optional(),
        mistakes.DEVIATION_GIVEN.uses(Formula("Var(y)", f"sqrt({formula.text})")).optional(),
    ]
    quantity = _VARIANCE._replace(hint="The derivatives of ‹b› give the moments, but one of them also needs ‹phi›.")
    variance = draft.ask_number(
        quantity, "Calculate the variance of the claim amount.", solve(formula, theta=theta, phi=phi), slips
    )
    draft.explain(f"The mean is the first derivative of ‹b›, which is ‹{first}›.", mean, lead="The mean.")
    draft.explain(
        f"The variance is ‹phi› times the second derivative of ‹b›. The first is ‹{first}›, so the second is "
        f"‹{second}›.",
        variance,
        f"That is ‹phi*mu**{POWERS[family]}›, so this is the {family} distribution.",
        lead="The variance.",
    )
    draft.warn_of(variance, mistakes.DISPERSION_OMITTED)
    return variance


def _other_powers(family: str) -> list[int]:
    """The nearest power comes first, as the likeliest slip."""
    return sorted((p for p in POWERS.values() if p != POWERS[family]), key=lambda p: abs(p - POWERS[family]))
