import numpy as np
from scipy import stats

from tests.oracles.statements.model_selection.regressions import each
from tests.oracles.statements.simulations.judging import DOWN, UP, moves, same
from tests.oracles.statements.simulations.ordinary import multiple, simple
from tests.oracles.statements.simulations.penalised import (
    PENALTIES,
    WIDE,
    best_error,
    lasso,
    minimises,
    paths,
    ridge,
    ridge_gain,
    ridge_risk,
    uncorrelated,
)
from tests.oracles.statements.verdicts import either

CHECKS = {
    "ridge-penalty": lambda: each(
        lambda meant: minimises(meant, np.square), ("Ridge regression", ridge), ("The lasso", lasso)
    ),
    "intercept-is-free": lambda: either(
        all(same(ridge(m.x, m.y + 100, 50).intercept_, ridge(m.x, m.y, 50).intercept_ + 100) for m in multiple()[:5]),
        "leaves out",
        "includes",
    ),
    "constraint-shapes": lambda: each(
        lambda meant: minimises(meant, np.abs), ("the lasso", lasso), ("ridge regression", ridge)
    ),
    "ridge-shrinks-in-proportion": lambda: each(
        lambda meant: same(*(uncorrelated(meant, 10) / uncorrelated(ridge, 1e-9))),
        ("ridge regression", ridge),
        ("the lasso", lasso),
    ),
    "lasso-prior": lambda: each(
        lambda meant: minimises(lasso, lambda slopes: -meant.logpdf(slopes)),
        ("double-exponential", stats.laplace),
        ("normal", stats.norm(scale=0.5**0.5)),
    ),
    "lasso-selects": lambda: each(
        lambda meant: any((step.slopes == 0).any() for path in paths(meant) for step in path),
        ("The lasso", lasso),
        ("Ridge regression", ridge),
    ),
    "ridge-keeps-all": lambda: each(
        lambda meant: all((path[-1].slopes != 0).all() for path in paths(meant)), ("ridge", ridge), ("lasso", lasso)
    ),
    "sparse-truth": lambda: each(
        lambda meant: best_error(lasso, meant) < best_error(ridge, meant), ("only a few", 2), ("nearly all", 30)
    ),
    "no-penalty": lambda: each(
        lambda meant: all(np.allclose(ridge(m.x, m.y, 0).predict(m.x), meant(m)) for m in multiple()[:5]),
        ("least-squares", lambda m: m.fittedvalues),
        ("intercept-only", lambda m: m.y.mean()),
    ),
    "huge-penalty": lambda: each(
        lambda meant: all(np.allclose(lasso(m.x, m.y, 1e6).predict(m.x), meant(m.y)) for m in multiple()[:5]),
        ("the mean response", np.mean),
        ("zero", np.zeros_like),
    ),
    "penalty-lowers-variance": lambda: each(
        lambda meant: moves([ridge_risk(penalty)[meant] for penalty in PENALTIES], DOWN),
        ("variance", "variance"),
        ("squared bias", "bias"),
    ),
    "penalty-raises-training-error": lambda: each(
        lambda meant: all(moves([getattr(step, meant) for step in path], UP) for path in paths(lasso)),
        ("training", "training"),
        ("test", "test"),
    ),
    "budget": lambda: each(
        lambda meant: all(moves([abs(step.slopes).sum() for step in path], meant) for path in paths(lasso)),
        ("lowering", DOWN),
        ("raising", UP),
    ),
    "one-slope-may-grow": lambda: each(
        lambda meant: all(
            moves(series, DOWN)
            for path in paths(ridge)
            for series in np.transpose([meant(step.slopes) for step in path])
        ),
        ("the sum of the squared slopes", lambda slopes: [slopes @ slopes]),
        ("the absolute value of each slope", np.abs),
    ),
    "shrinkage-is-biased": lambda: each(
        lambda meant: same(ridge_risk(meant)["bias"], 0), ("least-squares", 0), ("ridge", 10)
    ),
    "ridge-helps-unstable-fits": lambda: each(
        lambda meant: ridge_gain(**meant) > 2 * ridge_gain(),
        ("variance", {"overlap": 0.98, "noise": 9}),
        ("bias", {"bend": 3}),
    ),
    "ridge-with-wide-data": lambda: either(
        np.linalg.eigvalsh(WIDE.T @ WIDE + np.eye(WIDE.shape[1])).min() > 0.5,
        "exactly one solution",
        "infinitely many solutions",
    ),
    "ridge-shares-credit": lambda: each(
        lambda meant: all(same(*meant(m.x[:, [0, 0]], m.y, 1).coef_, tolerance=1e-4) for m in simple()[:5]),
        ("ridge regression", ridge),
        ("the lasso", lasso),
    ),
    "ridge-depends-on-units": lambda: each(
        lambda meant: any(
            not np.allclose(
                ridge(m.x, m.y, meant).predict(m.x), ridge(m.x * [9, 1, 1], m.y, meant).predict(m.x * [9, 1, 1])
            )
            for m in multiple()[:5]
        ),
        ("ridge regression", 10),
        ("least squares", 0),
    ),
    "small-units-escape": lambda: each(
        lambda meant: all(
            np.sign(abs(lasso(m.x, m.y, 5).coef_[0]) - 100 * abs(lasso(100 * m.x, m.y, 5).coef_[0])) == meant
            for m in simple()[:5]
        ),
        ("less", DOWN),
        ("more", UP),
    ),
}
