import numpy as np
from sklearn.linear_model import LinearRegression
from sklearn.neighbors import KNeighborsRegressor

from tests.oracles.statements.model_selection.regressions import each
from tests.oracles.statements.simulations.curves import NOISE_VARIANCE, grid, neighbours
from tests.oracles.statements.simulations.judging import DOWN, UP, near
from tests.oracles.statements.simulations.ordinary import simple
from tests.oracles.statements.simulations.penalised import STANDARD, error_with_noise, nearest

CHECKS = {
    "few-neighbours-are-flexible": lambda: each(
        lambda meant: np.sign(neighbours(2).training - neighbours(20).training) == meant,
        ("smaller", DOWN),
        ("larger", UP),
    ),
    "one-neighbour": lambda: each(
        lambda meant: getattr(neighbours(1), meant) == 0, ("training", "training"), ("test", "test")
    ),
    "all-neighbours": lambda: each(
        lambda meant: all(
            np.allclose(KNeighborsRegressor(len(m.y)).fit(m.x, m.y).predict(m.x), meant(m)) for m in simple()[:3]
        ),
        ("mean response", lambda m: m.y.mean()),
        ("least-squares line", lambda m: m.fittedvalues),
    ),
    "many-neighbours-bias": lambda: each(
        lambda meant: getattr(neighbours(20), meant) > getattr(neighbours(2), meant),
        ("squared bias", "bias"),
        ("variance", "variance"),
    ),
    "neighbours-variance": lambda: each(
        lambda meant: near(neighbours(4).variance, NOISE_VARIANCE / meant),
        ("‹sigma2/K›", 4),
        ("‹sigma2/n›", len(grid())),
    ),
    "curse-of-dimensionality": lambda: each(
        lambda meant: error_with_noise(meant, 15) - error_with_noise(meant, 0) > 0.3,
        ("nearest neighbours", KNeighborsRegressor),
        ("linear regression", LinearRegression),
    ),
    "line-beats-neighbours": lambda: each(
        lambda meant: (
            np.sign(error_with_noise(KNeighborsRegressor, 0) - error_with_noise(LinearRegression, 0)) == meant
        ),
        ("higher", UP),
        ("lower", DOWN),
    ),
    "neighbours-need-scaling": lambda: each(
        lambda meant: (nearest(STANDARD * meant) != nearest(STANDARD)).any(),
        ("one of the predictors", [1000, 1, 1, 1, 1]),
        ("all of the predictors", 1000),
    ),
    "neighbours-cannot-extrapolate": lambda: each(
        lambda meant: all(meant().fit(m.x, m.y).predict([[-99], [99]]).max() <= m.y.max() for m in simple()[:5]),
        ("nearest-neighbours", KNeighborsRegressor),
        ("linear", LinearRegression),
    ),
}
