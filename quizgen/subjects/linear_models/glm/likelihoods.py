"""Questions on how near a GLM's likelihood comes to the best possible: pseudo-R² and deviance."""

from fractions import Fraction

from quizgen.authoring import Asked, Draft, Draw, Formula, Line, Quantity, Slip, in_full, require, solve, table
from quizgen.subjects.linear_models.glm import mistakes
from quizgen.subjects.linear_models.glm.studies import AMOUNTS, COUNTS, EVENTS
from quizgen.subjects.model_selection.mistakes import BASE_10_LOG, RATIO_INVERTED, SIGN_REVERSED
from quizgen.subjects.model_selection.nested_tests.likelihood_ratio import (
    LIKELIHOOD_DOUBLED_TWICE,
    LIKELIHOOD_NOT_DOUBLED,
)

PSEUDO_R2 = Formula("R2_pseudo", "(ell - ell_0)/(ell_sat - ell_0)")
MAX_SCALED = Formula("R2_ms", "(1 - exp(2*(ell_0 - ell)/n))/(1 - exp(2*ell_0/n))")
DEVIANCE = Formula("D", "2*phi*(ell_sat - ell)")
POISSON_TERM = Formula("D_i", "2*(y*log(y/mu) - (y - mu))")
BINARY_LIKELIHOOD = Formula("ell", "sum(y*log(p) + (1 - y)*log(1 - p))")
_ZERO_TERM = Formula("D_i", "2*(0 - (y - mu))")
_DEVIANCE_RESIDUAL = Formula("r_D", "sign(y - mu)*sqrt(D_i)")


_SHARE = Quantity(
    "pseudo-r2", "Place the model on a scale from the simplest model to a perfect fit.", minimum=0, maximum=1
)
_RESCALED = _SHARE._replace(name="max-scaled", hint="A perfect fit to binary data has a likelihood of 1.")
_DEVIANCE = Quantity("deviance", "Compare the fit with one that reproduces every observation exactly.", minimum=0)
_TERM = _DEVIANCE._replace(name="contribution", hint="A perfect fit would set the mean equal to the observed count.")
_RESIDUAL = Quantity("deviance-residual", "The squares of these residuals add up to the deviance. Mind the sign.")
_LOGLIK = Quantity("log-likelihood", "Find the probability that the model gave to what really happened.", maximum=0)
_HALVED = "That leaves out the factor of 2."


def ask_pseudo_r2(draft: Draft, draw: Draw) -> Asked:
    is_binary = draw.shape.chance(0.35)
    study, room = draw.pick(EVENTS if is_binary else COUNTS), 10 * draw.integer(5, 24)
    saturated = 0 if is_binary else -10 * draw.integer(6, 30)
    null = saturated - room
    ell = null + room * draw.decimal(0.12, 0.44 if is_binary else 0.7, 0.01)
    # A binary response's null log-likelihood is never below −n ln 2.
    n = 10 * round((room / draw.uniform(0.5, 0.65) if is_binary else -saturated / 1.5) / 10)
    require(not is_binary or room < 0.69 * n)
    rows = {"Intercept only": Fraction(null), "Fitted": ell} | ({} if is_binary else {"Saturated": Fraction(saturated)})
    draft.tell(
        f"{study.opening(draw, 'a logistic regression' if is_binary else 'a Poisson regression')} There are {n} "
        f"observations{', each of them 0 or 1' * is_binary}. Take pseudo-‹R2› to be the share that the model achieves "
        "of the greatest possible gain in log-likelihood over the intercept alone.",
        table({"Model": list(rows), "Log-likelihood": list(rows.values())}),
    )
    draft.keep_decimals(working=4, answer=3)
    draft.show_formulas(PSEUDO_R2)
    draft.givens = {"form": "pseudo", "n": n, "null": null, "fitted": in_full(ell), "saturated": saturated}

    max_scaled = solve(MAX_SCALED, ell=ell, ell_0=null, n=n)
    slips = [
        mistakes.SHORTFALL_GIVEN.uses(PSEUDO_R2.altered("(ell - ell_0)", "(ell_sat - ell)")),
        mistakes.WRONG_BENCHMARK.changes(
            "That takes the best log-likelihood to be 0, which counts cannot reach.", ell_sat=0
        ),
        mistakes.WRONG_BENCHMARK.uses(
            PSEUDO_R2.altered("ell_sat - ell_0", "ell_sat - ell"), "That divides by the gain that is still to be made."
        ),
        mistakes.WRONG_BENCHMARK.uses(
            Formula("R2_pseudo", "(ell - ell_0)/n"), "That is the gain per observation."
        ).optional(),
        LIKELIHOOD_DOUBLED_TWICE.uses(
            PSEUDO_R2.altered("(ell - ell_0)", "2*(ell - ell_0)"),
            "That doubles the top alone, as for a test statistic.",
        ).optional(),
        LIKELIHOOD_NOT_DOUBLED.uses(
            PSEUDO_R2.altered("(ell_sat - ell_0)", "(2*(ell_sat - ell_0))"),
            "That divides by the null deviance, which is doubled, without doubling the top.",
        ).optional(),
    ]
    result = solve(PSEUDO_R2, ell=ell, ell_0=null, ell_sat=saturated, n=n)
    share = draft.ask_number(_SHARE, "Calculate the pseudo-‹R2› of the fitted model.", result, slips)
    best = "A perfect fit gives each outcome a probability of 1, so ‹ell_sat = 0›. " * is_binary
    draft.explain(f"{best}Divide the model’s gain by the saturated model’s gain.", share, lead="Pseudo-‹R2›.")
    draft.warn_of(share, mistakes.SHORTFALL_GIVEN)
    if is_binary and draw.style == "open":
        draft.show_formulas(MAX_SCALED)
        slips = [
            LIKELIHOOD_NOT_DOUBLED.uses(MAX_SCALED.altered("2*(ell_0 - ell)", "(ell_0 - ell)"), _HALVED).optional(),
            mistakes.WRONG_BENCHMARK.uses(
                Formula("R2_ms", "1 - exp(2*(ell_0 - ell)/n)"), "That has not been rescaled."
            ),
        ]
        prompt = (
            "Calculate the max-scaled ‹R2›, which is ‹1 - exp(2*(ell_0 - ell)/n)› over its greatest possible value."
        )
        rescaled = draft.ask_number(_RESCALED, prompt, max_scaled, slips)
        draft.explain("The greatest value comes at ‹ell = 0›.", rescaled, lead="Max-scaled ‹R2›.")
    return share


def ask_from_likelihoods(draft: Draft, draw: Draw) -> Asked:
    study, phi, saturated = (
        draw.pick(AMOUNTS),
        draw.pick((2, 4, 5, 6, 8, 12, 15)) * Fraction(1, 10),
        -draw.decimal(60, 200),
    )
    ell = saturated - draw.decimal(15, 45)
    null = ell - draw.decimal(6, 30)
    draft.tell(
        f"{study.opening(draw, 'a gamma GLM')} Each log-likelihood below uses the dispersion ‹phi = {in_full(phi)}›.",
        table({"Model": ["Intercept only", "Fitted", "Saturated"], "Log-likelihood": [null, ell, saturated]}),
    )
    draft.show_formulas(DEVIANCE)
    draft.givens = {"form": "likelihoods", "phi": in_full(phi), "null": in_full(null), "fitted": in_full(ell)}
    draft.givens["saturated"] = in_full(saturated)
    slips = [
        LIKELIHOOD_NOT_DOUBLED.uses(DEVIANCE.altered("2*", ""), _HALVED),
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


def ask_poisson_terms(draft: Draft, draw: Draw) -> Asked:
    study, small, large = draw.pick(COUNTS), draw.integer(1, 9), draw.integer(2, 12)
    ratio = draw.pick((Fraction(2), Fraction(1, 2), Fraction(5, 2), Fraction(4, 5), Fraction(8, 5), Fraction(2, 5)))
    cases = draw.shape.shuffled([(large, large / ratio), (0, draw.decimal(0.4, 2.5)), (small, Fraction(small))])
    counts, means = [y for y, _ in cases], [mu for _, mu in cases]
    draft.tell(
        f"{study.opening(draw, 'a Poisson regression')} These are three of the many observations.",
        table({"Observation": [1, 2, 3], "Count": counts, "Fitted mean": means}),
    )
    draft.show_formulas(POISSON_TERM)
    row, empty = next(i for i, (y, mu) in enumerate(cases) if y and y != mu), counts.index(0)
    draft.givens = {"form": "poisson", "y": counts, "mu": list(map(in_full, means)), "row": row, "empty": empty}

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
        LIKELIHOOD_NOT_DOUBLED.uses(_ZERO_TERM.altered("2*", ""), _HALVED),
        mistakes.DIFFERENCE_OMITTED.gives(0),
        SIGN_REVERSED.uses(_ZERO_TERM.altered("0 -", "0 +"), "A contribution to the deviance is never negative."),
    ]
    zero = draft.ask_number(_TERM.of("zero"), prompt.format(empty + 1), solve(_ZERO_TERM, y=0, mu=means[empty]), slips)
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
    draft.warn_of(term, mistakes.DIFFERENCE_OMITTED)
    return term


def _term_slips() -> list[Slip]:
    return [
        LIKELIHOOD_NOT_DOUBLED.uses(POISSON_TERM.altered("2*", ""), _HALVED),
        mistakes.DIFFERENCE_OMITTED.uses(POISSON_TERM.altered(" - (y - mu)", "")),
        SIGN_REVERSED.uses(POISSON_TERM.altered("- (y - mu)", "+ (y - mu)"), "That adds ‹y - mu›. Subtract it."),
        mistakes.PEARSON_FOR_DEVIANCE.uses(Formula("D_i", "(y - mu)**2/mu")).optional(),
        BASE_10_LOG.uses(POISSON_TERM.altered("log", "log10")),
        RATIO_INVERTED.uses(POISSON_TERM.altered("y/mu", "mu/y")),
        RATIO_INVERTED.uses(
            Formula("D_i", "2*(mu*log(mu/y) - (mu - y))"), "That exchanges the count and the fitted mean."
        ).optional(),
    ]


def ask_binary_deviance(draft: Draft, draw: Draw) -> Asked:
    study, y = draw.pick(EVENTS), draw.shuffled([0, 0, 1, 1, draw.integer(0, 1)])
    p = [draw.decimal(0.3, 0.9) if event else draw.decimal(0.1, 0.6) for event in y]
    draft.tell(
        f"{study.opening(draw, 'a logistic regression')} These are five of the observations. The outcome is 1 if the "
        "event happened.",
        table({"Outcome": y, "Fitted probability of the event": p}, across=True),
    )
    formula = Formula("D", "2*(ell_sat - ell)")
    draft.show_formulas(BINARY_LIKELIHOOD, formula)
    draft.givens = {"form": "binary", "y": y, "p": list(map(in_full, p))}
    chances = [chance if event else 1 - chance for event, chance in zip(y, p, strict=True)]
    logs = Formula("ell", "sum(log(q))")
    slips = [
        mistakes.EVENTS_ONLY.changes(q=[chance if event else 1 for event, chance in zip(y, p, strict=True)]),
        mistakes.OTHER_OUTCOME.changes("That uses the probability of the event even where it did not happen.", q=p),
        BASE_10_LOG.uses(logs.altered("log", "log10")),
        mistakes.OTHER_OUTCOME.changes(q=[1 - chance for chance in chances]),
    ]
    prompt = "Calculate the log-likelihood of these five observations."
    ell = draft.ask_number(_LOGLIK, prompt, solve(logs, q=chances), slips)
    slips = [
        LIKELIHOOD_NOT_DOUBLED.uses(formula.altered("2*", ""), _HALVED),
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
