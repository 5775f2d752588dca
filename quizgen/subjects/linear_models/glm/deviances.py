"""Questions on the deviance, and on each observation's share of it."""

from fractions import Fraction

from quizgen.authoring import Asked, Draft, Draw, Formula, Line, Quantity, Slip, in_full, solve, table
from quizgen.subjects.linear_models.givens import as_givens
from quizgen.subjects.linear_models.glm import mistakes
from quizgen.subjects.linear_models.glm.studies import AMOUNTS, COUNTS, EVENTS
from quizgen.subjects.model_selection.mistakes import BASE_10_LOG, RATIO_INVERTED, SIGN_REVERSED
from quizgen.subjects.model_selection.nested_tests.likelihood_ratio import (
    LIKELIHOOD_DOUBLED_TWICE,
    LIKELIHOOD_NOT_DOUBLED,
)

DEVIANCE = Formula("D", "2*phi*(ell_sat - ell)")
POISSON_TERM = Formula("D_i", "2*(y*log(y/mu) - (y - mu))")
BINARY_LIKELIHOOD = Formula("ell", "sum(y*log(p) + (1 - y)*log(1 - p))")
_ZERO_TERM = Formula("D_i", "2*(0 - (y - mu))")
_DEVIANCE_RESIDUAL = Formula("r_D", "sign(y - mu)*sqrt(D_i)")


_DEVIANCE = Quantity("deviance", "Compare the fit with one that reproduces every observation exactly.", minimum=0)
_TERM = _DEVIANCE._replace(name="contribution", hint="A perfect fit would set the mean equal to the observed count.")
_RESIDUAL = Quantity("deviance-residual", "The squares of these residuals add up to the deviance. Mind the sign.")
_LOG_LIKELIHOOD = Quantity(
    "log-likelihood", "Find the probability that the model gave to what really happened.", maximum=0
)


def write_from_likelihoods(draft: Draft, draw: Draw) -> Asked:
    study, phi = draw.pick(AMOUNTS), Fraction(draw.pick((2, 4, 5, 6, 8, 12, 15)), 10)
    saturated = -draw.decimal(60, 200)
    ell = saturated - draw.decimal(15, 45)
    null = ell - draw.decimal(6, 30)
    draft.tell(
        f"{study.opening(draw, 'a gamma GLM')} Each log-likelihood below uses the dispersion ‹phi = {in_full(phi)}›.",
        table({"Model": ["Intercept only", "Fitted", "Saturated"], "Log-likelihood": [null, ell, saturated]}),
    )
    draft.show_formulas(DEVIANCE)
    draft.givens = as_givens("likelihoods", phi=phi, null=null, fitted=ell, saturated=saturated)
    slips = [
        LIKELIHOOD_NOT_DOUBLED.uses(DEVIANCE.altered("2*", ""), mistakes.TWO_OMITTED_FEEDBACK),
        mistakes.DISPERSION_OMITTED.changes("That is the scaled deviance. Multiply it by ‹phi›.", phi=1),
        mistakes.WRONG_BENCHMARK.changes("That is the deviance of the model with only an intercept.", ell=null),
        mistakes.WRONG_BENCHMARK.changes("That compares the fit with the intercept-only model.", ell_sat=ell, ell=null),
        mistakes.DISPERSION_MISPLACED.uses(DEVIANCE.altered("*phi", "/phi"), "That divides by ‹phi›. Multiply by it."),
        mistakes.WRONG_BENCHMARK.changes("That takes the saturated log-likelihood to be 0.", ell_sat=0).optional(),
    ]
    prompt = "Calculate the deviance of the fitted model (not the scaled deviance)."
    deviance = draft.ask_number(_DEVIANCE, prompt, solve(DEVIANCE, phi=phi, ell_sat=saturated, ell=ell), slips)
    method = "The scaled deviance is twice the shortfall from the saturated model. The deviance is ‹phi› times that."
    draft.explain(method, deviance, lead="The deviance.")
    draft.warn_of(deviance, mistakes.DISPERSION_OMITTED)
    return deviance


def write_poisson_terms(draft: Draft, draw: Draw) -> Asked:
    study, small, large = draw.pick(COUNTS), draw.integer(1, 9), draw.integer(2, 12)
    ratio = draw.pick((Fraction(2), Fraction(1, 2), Fraction(5, 2), Fraction(4, 5), Fraction(8, 5), Fraction(2, 5)))
    cases = draw.shape.shuffled([(large, large / ratio), (0, draw.decimal(0.4, 2.5)), (small, Fraction(small))])
    counts, means = [y for y, _ in cases], [mu for _, mu in cases]
    draft.tell(
        f"{study.opening(draw, 'a Poisson regression')} These are three of the many observations.",
        table({"Observation": [1, 2, 3], "Count": counts, "Fitted mean": means}),
    )
    draft.show_formulas(POISSON_TERM)
    row, zero_row = next(i for i, (y, mu) in enumerate(cases) if y and y != mu), counts.index(0)
    draft.givens = as_givens("poisson", y=counts, mu=means, row=row, empty=zero_row)

    prompt = "Calculate the contribution of observation {} to the deviance."
    y, mu = cases[row]
    term = draft.ask_number(_TERM, prompt.format(row + 1), solve(POISSON_TERM, y=y, mu=mu), _term_slips())
    slips = [
        mistakes.PEARSON_FOR_DEVIANCE.uses(Formula("r_D", "(y - mu)/sqrt(mu)")).optional(),
        SIGN_REVERSED.uses(_DEVIANCE_RESIDUAL.altered("y - mu", "mu - y"), "The sign is that of the raw residual."),
    ]
    result = solve(_DEVIANCE_RESIDUAL, y=y, mu=mu, D_i=term)
    residual = draft.ask_number(_RESIDUAL, f"Calculate the deviance residual of observation {row + 1}.", result, slips)
    slips = [
        LIKELIHOOD_NOT_DOUBLED.uses(_ZERO_TERM.altered("2*", ""), mistakes.TWO_OMITTED_FEEDBACK),
        mistakes.POISSON_DIFFERENCE_OMITTED.gives(0),
        SIGN_REVERSED.uses(_ZERO_TERM.altered("0 -", "0 +"), "A contribution to the deviance is never negative."),
    ]
    zero = draft.ask_number(
        _TERM.of("zero"), prompt.format(zero_row + 1), solve(_ZERO_TERM, y=0, mu=means[zero_row]), slips
    )
    draft.explain(
        "A contribution is twice the log-likelihood that is lost by using the fitted mean in place of the count "
        f"itself: {POISSON_TERM}.",
        Line(term, f"Observation {row + 1}"),
        lead="The contribution.",
    )
    draft.explain(
        "Take the root of the contribution, with the sign of the raw residual.", residual, lead="The residual."
    )
    draft.explain("At ‹y = 0›, the term ‹y*log(y/mu)› is 0, and the other term remains.", zero, lead="A count of 0.")
    draft.warn_of(term, mistakes.POISSON_DIFFERENCE_OMITTED)
    return term


def _term_slips() -> list[Slip]:
    return [
        LIKELIHOOD_NOT_DOUBLED.uses(POISSON_TERM.altered("2*", ""), mistakes.TWO_OMITTED_FEEDBACK),
        mistakes.POISSON_DIFFERENCE_OMITTED.uses(POISSON_TERM.altered(" - (y - mu)", "")),
        SIGN_REVERSED.uses(POISSON_TERM.altered("- (y - mu)", "+ (y - mu)"), "That adds ‹y - mu›. Subtract it."),
        mistakes.PEARSON_FOR_DEVIANCE.uses(Formula("D_i", "(y - mu)**2/mu")).optional(),
        BASE_10_LOG.uses(POISSON_TERM.altered("log", "log10")),
        RATIO_INVERTED.uses(POISSON_TERM.altered("y/mu", "mu/y")),
        RATIO_INVERTED.uses(
            Formula("D_i", "2*(mu*log(mu/y) - (mu - y))"), "That exchanges the count and the fitted mean."
        ).optional(),
    ]


def write_binary(draft: Draft, draw: Draw) -> Asked:
    study, y = draw.pick(EVENTS), draw.shuffled([0, 0, 1, 1, draw.integer(0, 1)])
    p = [draw.decimal(0.3, 0.9) if event else draw.decimal(0.1, 0.6) for event in y]
    draft.tell(
        f"{study.opening(draw, 'a logistic regression')} These are five of the observations. The outcome is 1 if the "
        f"{study.case} {study.event}.",
        table({"Outcome": y, "Fitted probability of a 1": p}, across=True),
    )
    formula = Formula("D", "2*(ell_sat - ell)")
    draft.show_formulas(BINARY_LIKELIHOOD, formula)
    draft.givens = as_givens("binary", y=y, p=p)
    chances = [chance if event else 1 - chance for event, chance in zip(y, p, strict=True)]
    logs = Formula("ell", "sum(log(q))")
    slips = [
        mistakes.EVENTS_ONLY.changes(q=[chance if event else 1 for event, chance in zip(y, p, strict=True)]),
        mistakes.OTHER_OUTCOME.changes("That uses the probability of the event even where it did not happen.", q=p),
        BASE_10_LOG.uses(logs.altered("log", "log10")),
        mistakes.OTHER_OUTCOME.changes(q=[1 - chance for chance in chances]),
    ]
    prompt = "Calculate the log-likelihood of these five observations."
    ell = draft.ask_number(_LOG_LIKELIHOOD, prompt, solve(logs, q=chances), slips)
    slips = [
        LIKELIHOOD_NOT_DOUBLED.uses(formula.altered("2*", ""), mistakes.TWO_OMITTED_FEEDBACK),
        LIKELIHOOD_DOUBLED_TWICE.uses(formula.altered("2*", "4*")).optional(),
        mistakes.PEARSON_FOR_DEVIANCE.gives(sum((1 - chance) / chance for chance in chances)).optional(),
    ]
    prompt = "Calculate the total contribution of these five observations to the deviance."
    deviance = draft.ask_number(_DEVIANCE, prompt, solve(formula, ell_sat=0, ell=ell), slips)
    method = "Each observation adds the logarithm of the chance of its own outcome: ‹p› for a 1, and ‹1 - p› for a 0."
    draft.explain(method, ell, lead="The log-likelihood.")
    draft.explain("A perfect fit gives each outcome a chance of 1, so ‹ell_sat = 0›.", deviance, lead="The deviance.")
    draft.warn_of(deviance, LIKELIHOOD_NOT_DOUBLED)
    return deviance
