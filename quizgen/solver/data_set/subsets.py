"""What one fit tells of the models within it, so that best subset selection need not fit them all.

Each function takes the triangle of a QR factorisation: the columns of the terms that may be dropped, then the response.
"""

from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from quizgen.subjects.model_selection.search_paths import Drops

# Up to this many columns, fitting every subset at once is quicker than ruling them out one branch at a time.
_FEW_COLUMNS = 11
_FLOAT_NOISE = 1e-10


def drops_from(triangle: NDArray[np.float64], free: list[int], widths: list[int]) -> Drops:
    """`widths` are the terms' numbers of columns."""
    return _every_subset(triangle, free, widths) if sum(widths) <= _FEW_COLUMNS else _bounds(triangle, widths)


def _bounds(triangle: NDArray[np.float64], widths: list[int]) -> Drops:
    """Dropping a term loses the part of the fit that lies along its rows of the triangle's inverse."""
    inverse, starts = np.linalg.inv(triangle[:-1, :-1]), list(accumulate(widths[:-1], initial=0))
    if len(inverse) == len(widths):
        directions = inverse / np.linalg.norm(inverse, axis=1, keepdims=True)
    else:
        directions = np.vstack([np.linalg.qr(block.T)[0].T for block in np.split(inverse, starts[1:])])
    rss = float(triangle[-1, -1] ** 2)
    without = rss + np.add.reduceat((directions @ triangle[:-1, -1]) ** 2, starts)
    # The more the directions overlap, the less of their separate losses is sure to be lost together.
    overlap = np.linalg.eigvalsh(directions @ directions.T)[-1] + _FLOAT_NOISE
    return Drops(without.tolist(), rss, float(1 / overlap))


def _every_subset(triangle: NDArray[np.float64], free: list[int], widths: list[int]) -> Drops:
    """Each term doubles the models: in half of them it is projected out of the later columns (Gram and Schmidt)."""
    left, sizes = triangle.T[:, :, None], np.zeros(1, dtype=int)
    for width in widths:
        projected = left
        for _ in range(width):
            first, later = projected[0], projected[1:]
            projected = later - first * ((later * first).sum(axis=1, keepdims=True) / (first**2).sum(axis=0))
        left, sizes = np.concatenate([left[width:], projected], axis=2), np.concatenate([sizes, sizes + width])
    sums = (left[0] ** 2).sum(axis=0)
    winners = (int(np.where(sizes == size, sums, np.inf).argmin()) for size in set(sizes.tolist()))
    # The bits of a model's number say which terms it has.
    return Drops(finalists=[(float(sums[m]), [p for bit, p in enumerate(free) if m >> bit & 1]) for m in winners])
