import numpy as np
import statsmodels.api as sm

from tests.oracles.statements.model_selection.regressions import averages, each
from tests.oracles.statements.simulations.judging import correlation, same
from tests.oracles.statements.simulations.ordinary import (
    LEVELS,
    SIZE,
    by_level,
    fit,
    group_lines,
    multiple,
    partial_residuals,
    perpendicular_slope,
    simple,
    vertical_slope,
    with_groups,
)
from tests.oracles.statements.simulations.sampling import Repeated
from tests.oracles.statements.verdicts import either

CHECKS = {
    "vertical-distances": lambda: each(
        lambda meant: all(same(meant(m), m.params[1]) for m in simple()),
        ("vertical", vertical_slope),
        ("perpendicular", perpendicular_slope),
    ),
    "through-the-means": lambda: each(
        lambda meant: all(same(m.params @ [1, meant(m.x)], meant(m.y)) for m in simple()),
        ("means", np.mean),
        ("medians", np.median),
    ),
    "residuals-sum-to-zero": lambda: each(
        lambda meant: all(same(getattr(m, meant).sum(), 0) for m in multiple()),
        ("residuals", "resid"),
        ("true errors", "errors"),
    ),
    "residuals-and-fitted": lambda: each(
        lambda meant: all(same(correlation(m.resid, getattr(m, meant)), 0) for m in multiple()),
        ("fitted", "fittedvalues"),
        ("observed", "y"),
    ),
    "no-intercept-residuals": lambda: either(
        any(not same(sm.OLS(m.y, m.x).fit().resid.sum(), 0) for m in simple()), "need not", "have to"
    ),
    "reverse-regression": lambda: each(
        lambda meant: all(same(m.params[1] * fit(m.x[:, 0], m.y).params[1], meant(m)) for m in simple()),
        ("‹R2›", lambda m: m.rsquared),
        ("1", lambda _: 1),
    ),
    "slope-and-correlation": lambda: each(
        lambda meant: all(same(meant(m.params[1]), meant(correlation(m.x[:, 0], m.y))) for m in simple()),
        ("sign", np.sign),
        ("value", float),
    ),
    "r2-is-squared-correlation": lambda: each(
        lambda meant: all(same(m.rsquared, meant(correlation(m.x[:, 0], m.y))) for m in simple()),
        ("square", np.square),
        ("absolute value", abs),
    ),
    "zero-correlation": lambda: either(same(correlation(np.arange(-3, 4), np.arange(-3, 4) ** 2), 0), "can", "cannot"),
    "multiple-correlation": lambda: each(
        lambda meant: all(same(m.rsquared, meant(m)) for m in multiple()),
        ("fitted values", lambda m: correlation(m.y, m.fittedvalues) ** 2),
        ("strongest predictor", lambda m: max(correlation(m.y, x) ** 2 for x in m.x.T)),
    ),
    "high-r2-wrong-form": lambda: either(
        fit(np.arange(20.0) ** 2, np.arange(20.0)).rsquared > 0.9, "still allows", "rules out"
    ),
    "simple-divisor": lambda: each(
        lambda meant: averages(Repeated(slopes=(1, 0), kept=1).rss / meant, 1),
        ("‹n - 2›", SIZE - 2),
        ("‹n - 1›", SIZE - 1),
    ),
    "residual-error-units": lambda: each(
        lambda meant: all(same(meant(fit(10 * m.y, m.x)), 10 * meant(m)) for m in simple()),
        ("The residual standard error", lambda m: m.scale**0.5),
        ("The coefficient of determination", lambda m: m.rsquared),
    ),
    "held-fixed": lambda: each(
        lambda meant: all(same(m.params[1], meant(m)) for m in multiple()),
        ("held fixed", lambda m: m.params @ [1, 3, 5, 7] - m.params @ [1, 2, 5, 7]),
        ("left free to vary", lambda m: fit(m.y, m.x[:, 0]).params[1]),
    ),
    "intercept-meaning": lambda: each(
        lambda meant: all(same(m.params[0], m.params @ [1, *meant(m)]) for m in multiple()),
        ("zero", lambda _: np.zeros(3)),
        ("its mean", lambda m: m.x.mean(axis=0)),
    ),
    "sign-can-flip": lambda: either(
        any(correlation(m.x[:, 0], m.y) > 0 > m.params[1] for m in multiple()), "can", "cannot"
    ),
    "log-log-slope": lambda: each(
        lambda meant: all(abs(np.exp(0.4 * (meant(1.01 * x) - meant(x))) - 1.004) < 1e-4 for x in (1, 5, 20)),
        ("‹log(x)›", np.log),
        ("‹x›", float),
    ),
    "linear-in-coefficients": lambda: each(
        lambda meant: same(meant(1, 2, 3) + meant(2, 1, 1), meant(3, 3, 4)),
        ("‹beta_0 + beta_1*x + beta_2*x**2›", lambda a, b, c: a + b * 2 + c * 2**2),
        ("‹beta_0 + beta_1*x**beta_2›", lambda a, b, c: a + b * 2**c),
    ),
    "indicator-meaning": lambda: each(
        lambda meant: not same(*group_lines(interaction=False)[:, meant]), ("intercepts", 0), ("slopes", 1)
    ),
    "baseline-choice": lambda: either(
        np.allclose(by_level(0).fittedvalues, by_level(1).fittedvalues), "must stay the same", "may well change"
    ),
    "indicator-is-a-difference": lambda: each(
        lambda meant: all(
            same(fit(m.y, m.x > 0).params[1], m.y[m.x[:, 0] > 0].mean() - meant * m.y[m.x[:, 0] <= 0].mean())
            for m in simple()
        ),
        ("difference between the two groups’ mean responses", 1),
        ("mean response of the group that is coded 1", 0),
    ),
    "every-level": lambda: each(
        lambda meant: np.linalg.matrix_rank(meant) == meant.shape[1],
        ("omits", LEVELS),
        ("includes", sm.add_constant(LEVELS)),
    ),
    "interaction-meaning": lambda: each(
        lambda meant: not same(meant(2, 5) - meant(1, 5), meant(2, 9) - meant(1, 9)),
        ("product", np.multiply),
        ("sum", np.add),
    ),
    "main-effect-with-interaction": lambda: each(
        lambda meant: all(
            same(group_lines(interaction=True)[group, 1], with_groups(interaction=True).params[1]) for group in meant
        ),
        ("when ‹x_2› is 0", [0]),
        ("at any fixed ‹x_2›", [0, 1]),
    ),
    "rescaled-predictor": lambda: either(
        all(same(fit(m.y, m.x / 1000).tvalues[1], m.tvalues[1]) for m in simple()), "never changes", "may change"
    ),
    "centred-predictor": lambda: each(
        lambda meant: all(same(fit(m.y, m.x - 3).params[meant], m.params[meant]) for m in simple()),
        ("slope", 1),
        ("intercept", 0),
    ),
    "added-variable-slope": lambda: each(
        lambda meant: all(same(fit(*partial_residuals(m)).params[1], meant(m).params[1]) for m in multiple()),
        ("multiple", lambda m: m),
        ("simple", lambda m: fit(m.y, m.x[:, 0])),
    ),
    "partial-correlation-sign": lambda: each(
        lambda meant: all(correlation(*partial_residuals(m)) * meant(m) > 0 for m in multiple()),
        ("coefficient in the multiple regression", lambda m: m.params[1]),
        ("ordinary correlation with the response", lambda m: correlation(m.x[:, 0], m.y)),
    ),
}
