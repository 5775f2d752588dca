import numpy as np
from sklearn.decomposition import PCA

from tests.oracles.statements.model_selection.regressions import each
from tests.oracles.statements.simulations.judging import DOWN, UP, correlation, moves, same
from tests.oracles.statements.simulations.ordinary import fit, multiple, noise_fit, twins
from tests.oracles.statements.simulations.penalised import (
    DIRECTIONS,
    RESPONSE,
    STANDARD,
    one_direction_rss,
    pcr,
    pcr_direction,
    pls_direction,
)
from tests.oracles.statements.verdicts import either

CHECKS = {
    "pls-uses-response": lambda: each(
        lambda meant: not np.allclose(abs(meant(STANDARD, RESPONSE)), abs(meant(STANDARD, RESPONSE[::-1]))),
        ("Partial least squares", pls_direction),
        ("Principal components regression", pcr_direction),
    ),
    "first-component": lambda: each(
        lambda meant: all(
            meant(STANDARD @ pcr_direction(STANDARD, RESPONSE)) >= meant(STANDARD @ other) for other in DIRECTIONS
        ),
        ("variance of the predictors", np.var),
        ("correlation with the response", lambda scores: abs(correlation(scores, RESPONSE))),
    ),
    "pcr-does-not-select": lambda: each(
        lambda meant: np.count_nonzero(pcr(2).params[1:] @ PCA(2).fit(STANDARD).components_) == meant,
        ("all", STANDARD.shape[1]),
        ("just two", 2),
    ),
    "pls-weights": lambda: each(
        lambda meant: same(abs(correlation(pls_direction(STANDARD, RESPONSE), meant)), 1),
        ("a simple", [fit(RESPONSE, x).params[1] for x in STANDARD.T]),
        ("the multiple", fit(RESPONSE, STANDARD).params[1:]),
    ),
    "last-component-may-matter": lambda: either(
        abs(np.corrcoef(PCA().fit_transform(twins().x).T, twins().x @ [1, -1])[-1, :-1]).argmax() == 1, "can", "cannot"
    ),
    "components-are-uncorrelated": lambda: either(np.allclose(pcr(2).params, pcr(3).params[:-1]), "cannot", "can"),
    "all-components": lambda: each(
        lambda meant: np.allclose(pcr(meant).fittedvalues, fit(RESPONSE, STANDARD).fittedvalues),
        ("as many components as predictors", STANDARD.shape[1]),
        ("a single component", 1),
    ),
    "more-components": lambda: each(
        lambda meant: moves([pcr(count).leverages.sum() for count in range(1, 6)], meant),
        ("lower", UP),
        ("raise", DOWN),
    ),
    "pls-fits-closer": lambda: each(
        lambda meant: all(
            np.sign(one_direction_rss(pls_direction, m) - one_direction_rss(pcr_direction, m)) != meant
            for m in multiple()
        ),
        ("above", UP),
        ("below", DOWN),
    ),
    "components-need-scaling": lambda: each(
        lambda meant: abs(pcr_direction(STANDARD * [30, 1, 1, 1, 0.1], RESPONSE)).argmax() == meant,
        ("largest", 0),
        ("smallest", 4),
    ),
    "perfect-fit-by-chance": lambda: each(lambda meant: same(noise_fit(30, 29).rsquared, meant), ("1", 1), ("0", 0)),
}
