"""The RSS of every subset of some predictors, from a drawn covariance matrix, so that real data could give them."""

import math
from collections.abc import Sequence

from quizgen.authoring import Draw
from quizgen.subjects.model_selection.search_paths import Model

Matrix = list[list[float]]


def draw_covariance(draw: Draw, count: int, effects: int, *, proxy: bool) -> Matrix:
    """Sums of products of `count` predictors and, last, of the fitted signal, in units of the error variance.

    `effects` of the predictors matter. A proxy is a noisy blend of some that do: it looks the best alone and adds
    little beside them, which is what leads a stepwise search astray.
    """
    loadings = [
        [1.0 if row == source else draw.uniform(-0.25, 0.25) for source in range(count)] for row in range(count)
    ]
    slopes = [draw.uniform(2.2, 5) if row < effects else draw.uniform(0.4, 1.5) for row in range(count)]
    if proxy:
        blended = draw.integer(2, min(max(effects, 2), count - 1))
        weights = [slopes[row] * draw.uniform(0.7, 1.3) for row in range(blended)]
        loadings[-1] = _weighted_sum(weights, loadings)
        size = math.hypot(*loadings[-1])
        loadings[-1] = [loading / size for loading in loadings[-1]]
        loadings[-1][-1] += draw.uniform(0.3, 0.7)
    vectors = [*draw.shuffled(loadings), _weighted_sum(slopes, loadings)]
    return [[sum(a * b for a, b in zip(left, right, strict=True)) for right in vectors] for left in vectors]


def _weighted_sum(weights: Sequence[float], vectors: Matrix) -> list[float]:
    return [
        sum(weight * value for weight, value in zip(weights, row, strict=False)) for row in zip(*vectors, strict=True)
    ]


def unexplained_sums(covariance: Matrix, terms: Sequence[str], included: Model = ()) -> dict[Model, float]:
    """What each subset of the terms leaves of the last variable's sum of squares.

    The first term is either left out or swept out of the others, as in Gaussian elimination.
    """
    if not terms:
        return {included: max(covariance[0][0], 0.0)}
    (pivot, *first), *others = covariance
    left_out = [row[1:] for row in others]
    swept = [[value - row[0] * top / pivot for value, top in zip(row[1:], first, strict=True)] for row in others]
    return unexplained_sums(left_out, terms[1:], included) | unexplained_sums(swept, terms[1:], (*included, terms[0]))
