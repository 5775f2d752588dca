import numpy as np
from scipy import special, stats

from tests.oracles.statements.model_selection.regressions import averages, each
from tests.oracles.statements.simulations.judging import DOWN, UP, correlation, same
from tests.oracles.statements.simulations.ordinary import (
    SIZE,
    bend_left,
    fit,
    inflation,
    largest_correlation,
    multiple,
    nearly_a_sum,
    off_the_diagonal,
    simple,
    suppressor_gain,
    twins,
    with_point,
)
from tests.oracles.statements.simulations.sampling import (
    Repeated,
    breusch_pagan,
    fans_out,
    predictors,
    sign_changes,
    spread_ratio,
    weighted_slope_variance,
)
from tests.oracles.statements.verdicts import either

CHECKS = {
    "funnel": lambda: each(
        lambda meant: fans_out(**meant),
        ("unequal error variances", {"errors": "unequal"}),
        ("collinear predictors", {"overlap": 0.99}),
    ),
    "curved-residuals": lambda: each(
        lambda meant: bend_left(meant) < 0.1,
        ("adding that predictor’s square", (1, 2)),
        ("removing that predictor altogether", (0,)),
    ),
    "tracking": lambda: each(
        lambda meant: sign_changes(meant) < sign_changes(0), ("positively", 0.8), ("negatively", -0.8)
    ),
    "residual-variances": lambda: each(
        lambda meant: np.sign(correlation(Repeated().residuals.var(axis=1), Repeated().leverages)) == meant,
        ("smaller", DOWN),
        ("larger", UP),
    ),
    "studentized-omits": lambda: each(
        lambda meant: (
            np.sign(
                abs(with_point(0, 12).influence.resid_studentized_external[-1])
                - abs(with_point(0, 12).influence.resid_studentized_internal[-1])
            )
            == meant
        ),
        ("more", UP),
        ("less", DOWN),
    ),
    "why-standardize": lambda: each(
        lambda meant: all(np.allclose(meant(m), meant(fit(100 * m.y, m.x))) for m in simple()[:5]),
        ("standardized", lambda m: m.influence.resid_studentized_internal),
        ("raw", lambda m: m.resid),
    ),
    "leverage-ignores-response": lambda: each(
        lambda meant: with_point(*meant).leverages[-1] > 0.5,
        ("predictor values are", (10, 0)),
        ("response is", (0, 10)),
    ),
    "leverages-add-up": lambda: each(
        lambda meant: all(same(m.leverages.sum(), meant) for m in multiple()),
        ("the number of coefficients", 4),
        ("one", 1),
    ),
    "leverage-floor": lambda: either(with_point(0, 1).leverages.min() > 1 / (SIZE + 2), "cannot", "can"),
    "hidden-leverage": lambda: either(
        off_the_diagonal().leverages[-1] > 3 * off_the_diagonal().leverages[:-1].max(), "can", "cannot"
    ),
    "cook-combines": lambda: either(
        with_point(3, 8).cook[-1] > 2 * with_point(3, 0).cook[-1], "together with", "but not on"
    ),
    "leverage-without-influence": lambda: either(
        with_point(20, 0).leverages[-1] > 0.9 and with_point(20, 0).cook[-1] < 1e-6, "need not", "has to"
    ),
    "central-outlier": lambda: either(
        same(with_point(0, 12).params[1], simple()[0].params[1]), "has to leave", "need not leave"
    ),
    "influence-hides": lambda: either(
        any(m.cook.argmax() != abs(m.resid).argmax() for m in multiple()), "need not", "must also"
    ),
    "collinearity-inflates": lambda: each(
        lambda meant: np.sign(Repeated(overlap=0.95).slope.std() - Repeated().slope.std()) == meant,
        ("larger", UP),
        ("smaller", DOWN),
    ),
    "collinearity-is-unbiased": lambda: either(
        averages(Repeated(slopes=(1, 1), overlap=0.95).slope, 1), "cannot", "can"
    ),
    "significant-f-only": lambda: either(
        twins().f_pvalue < 0.001 and twins().pvalues[1:].min() > 0.05, "can", "cannot"
    ),
    "collinear-predictions": lambda: each(
        lambda meant: meant(Repeated(overlap=0.98)) > 5 * meant(Repeated()),
        ("individual coefficients", lambda r: r.slope.var()),
        ("fitted values at the observed points", lambda r: r.fitted.var(axis=1).mean()),
    ),
    "pairwise-is-not-enough": lambda: either(
        largest_correlation(nearly_a_sum()) < 0.5 and inflation(nearly_a_sum()) > 10, "can", "cannot"
    ),
    "vif-floor": lambda: each(lambda meant: same(inflation(predictors(overlap=0)), meant), ("1", 1), ("0", 0)),
    "vif-ignores-response": lambda: either(
        all(same(inflation(m.x), m.bse[1] ** 2 / m.scale * m.x[:, 0].var() * m.nobs) for m in multiple()),
        "cannot",
        "can",
    ),
    "vif-and-standard-error": lambda: each(
        lambda meant: abs(Repeated(overlap=(8 / 9) ** 0.5).slope.std() / Repeated().slope.std() - meant) < 0.3,
        ("three", 3),
        ("nine", 9),
    ),
    "suppressor": lambda: either(suppressor_gain() > 0.5, "can", "cannot"),
    "unequal-variances-effect": lambda: each(
        lambda meant: not meant(Repeated(errors="unequal")),
        ("standard errors", lambda r: averages(r.standard_error**2, r.slope.var())),
        ("coefficient estimates", lambda r: averages(r.slope, 1)),
    ),
    "weights": lambda: each(
        lambda meant: weighted_slope_variance(meant) < weighted_slope_variance(0), ("less", -1), ("more", 1)
    ),
    "robust-errors": lambda: each(
        lambda meant: all(
            np.allclose(getattr(m.get_robustcov_results("HC0"), meant), getattr(m, meant)) for m in multiple()
        ),
        ("coefficients", "params"),
        ("‹t› statistics", "tvalues"),
    ),
    "breusch-pagan-null": lambda: each(
        lambda meant: breusch_pagan(meant) < 0.01, ("not constant", "unequal"), ("constant", "normal")
    ),
    "concave-transformation": lambda: each(
        lambda meant: spread_ratio(meant) < spread_ratio(np.abs), ("logarithm", np.log), ("square", np.square)
    ),
    "back-transformation": lambda: each(
        lambda meant: same(getattr(stats.lognorm(0.8, scale=np.exp(2)), meant)(), np.exp(2)),
        ("median", "median"),
        ("mean", "mean"),
    ),
    "square-root-steadies": lambda: each(
        lambda meant: same(
            *(meant(stats.poisson.rvs(mean, size=5000, random_state=1)).std() for mean in (10, 90)), tolerance=0.05
        ),
        ("square root", np.sqrt),
        ("square", np.square),
    ),
    "log-with-zeros": lambda: each(
        lambda meant: np.isfinite(special.xlogy(1, meant + np.arange(5))).all(), ("‹log(1 + y)›", 1), ("‹log(y)›", 0)
    ),
    "logit-needs-a-proportion": lambda: each(
        lambda meant: np.isfinite(special.logit(np.linspace(0.01, meant))).all(),
        ("strictly between 0 and 1", 0.99),
        ("greater than 0 and finite", 50),
    ),
}
