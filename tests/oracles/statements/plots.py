"""Answers each plot question from its figure and its wording alone."""

import re

import numpy as np
import statsmodels.api as sm
from scipy.cluster import hierarchy

from quizgen.model.figures import Fusion


def columns(series):
    return np.array([(point.x, point.y) for point in series.points]).T


def only(tests):
    (answer,) = (name for name, passed in tests.items() if passed)
    return answer


def two_errors(plot, _):
    training, test = sorted((columns(series)[1] for series in plot.series), key=sum)
    assert (np.diff(training) < 0).all()
    assert (training < test).all()
    return f"Model {test.argmin() + 1}"


def error_parts(plot, question):
    curves = {series.name: columns(series)[1] for series in plot.series}
    noise = only({name: np.ptp(y) == 0 for name, y in curves.items()})
    variance = only({name: (np.diff(y) > 0).all() for name, y in curves.items()})
    ((bias, test),) = (
        (bias, test)
        for bias in curves
        for test in curves
        if np.allclose(curves[bias] + curves[variance] + curves[noise], curves[test], atol=0.03)
    )
    (training,) = set(curves) - {noise, variance, bias, test}
    found = {"irreducible": noise, "variance": variance, "bias": bias, "test": test, "training": training}
    return next(name for word, name in found.items() if word in question)


def residuals(plot, _):
    x, y = columns(plot.series[0])
    widening, second_largest = y[-15:].std() / y[:15].std(), np.sort(abs(y))[-2]
    faults = {
        "The error variance rises with the mean": widening > 2,
        "The error variance falls as the mean rises": widening < 0.5,
        "The model has missed a curve in the mean": sm.OLS(y, np.vander(x, 3)).fit().rsquared > 0.7,
        "One observation is a clear outlier": abs(y).max() > 2.5 * second_largest,
    }
    return only(faults | {"The model’s assumptions look reasonable": not any(faults.values())})


def paths(plot, _):
    sizes = np.abs([columns(series)[1] for series in plot.series])
    has_jumps = abs(np.diff(sizes)).max() > 0.5
    method = "Subset selection" if has_jumps else "The lasso" if (sizes == 0).any() else "Ridge regression"
    return f"{method}, as the penalty {'grows' if sizes[:, 0].sum() > sizes[:, -1].sum() else 'falls'}"


def unusual_points(plot, question):
    points = [point for series in plot.series for point in series.points]
    fit = sm.OLS([point.y for point in points], sm.add_constant([point.x for point in points])).fit()
    influence = fit.get_influence()
    measures = {"leverage": influence.hat_matrix_diag, "residual": abs(fit.resid), "Cook": influence.cooks_distance[0]}
    values = next(values for word, values in measures.items() if word in question)
    assert values.max() > 1.3 * np.sort(values)[-2]
    return f"Point {points[values.argmax()].label}"


def series(plot, _):
    """The model with the best BIC."""
    time, y = columns(plot.series[0])
    time, y, steps, one = time[1:], y[1:], np.diff(y), np.ones(len(y) - 1)
    fits = {
        "White noise": sm.OLS(y, one),
        "A random walk": sm.OLS(steps, one),
        "A linear trend in time": sm.OLS(y, sm.add_constant(time)),
        "Fixed seasonal effects": sm.OLS(y, np.eye(4)[time.astype(int) % 4]),
        "Noise with a growing variance": sm.WLS(y, one, (time + 5) ** -2),
    }
    return min(fits, key=lambda name: fits[name].fit().bic)


LAGS = np.arange(1, 13)
QUARTERLY = np.resize([-0.2, -0.65, -0.2, 0.8], 12)


def nearest_pattern(plot, patterns):
    return min(patterns, key=lambda name: ((columns(plot.series[0])[1] - patterns[name]) ** 2).sum())


def autocorrelations(plot, _):
    patterns = {f"AR(1) with a slope of ‹{slope}›": slope**LAGS for slope in (0.6, -0.6)}
    return nearest_pattern(
        plot, patterns | {"White noise": 0, "A random walk": 0.98**LAGS, "Fixed quarterly effects": QUARTERLY}
    )


def differences(plot, _):
    patterns = {
        "A random walk with drift": 0,
        "A linear trend plus white noise": -0.5 * (LAGS == 1),
        "Steps that follow AR(1) with a slope of ‹0.6›": 0.6**LAGS,
        "A strong quadratic trend plus white noise": 0.98**LAGS,
        "Fixed quarterly effects plus white noise": QUARTERLY,
    }
    return nearest_pattern(plot, patterns)


def is_a_tree(boxes):
    for axis in ("x", "y"):
        for cut in {getattr(box, axis)[0] for box in boxes}:
            below = [box for box in boxes if getattr(box, axis)[1] <= cut]
            above = [box for box in boxes if getattr(box, axis)[0] >= cut]
            if below and len(below) + len(above) == len(boxes):
                return is_a_tree(below) and is_a_tree(above)
    return len(boxes) == 1


def partitions(panels, _):
    named = dict(zip(panels.titles, panels.panels, strict=True))
    assert all(sum(np.ptp(box.x) * np.ptp(box.y) for box in panel.regions) == 144 for panel in named.values())
    return only({f"Partition {title}": not is_a_tree(panel.regions) for title, panel in named.items()})


def leaf(tree, question):
    def reached(point):
        node = tree.root
        while not isinstance(node, str):
            name, cut = node.test.split(" ≤ ")
            node = node.left if point[name] <= int(cut) else node.right
        return node

    def described(name, values):
        above, most = min(values) - 1, max(values)
        return f"{name} ≤ {most}" if above < 0 else f"{name} > {above}" if most == 99 else f"{above} < {name} ≤ {most}"

    asked = re.search(r"R\d", question)[0]
    grid = ({"X1": x, "X2": y} for x in (*range(20), 99) for y in range(100))
    inside = [point for point in grid if reached(point) == asked]
    return " and ".join(described(name, [point[name] for point in inside]) for name in ("X1", "X2"))


def variances(plot, _):
    shares = columns(plot.series[0])[1]
    assert (np.diff(shares) < 0).all()
    return str((-np.diff(shares)).argmax() + 1)


def meeting_height(fusion, pair):
    lower = [side for side in (fusion.left, fusion.right) if isinstance(side, Fusion) and pair <= set(side.leaves())]
    return meeting_height(lower[0], pair) if lower else fusion.height


def cut(dendrogram, question):
    leaves = list(dendrogram.root.leaves())
    distances = [meeting_height(dendrogram.root, {a, b}) for at, a in enumerate(leaves) for b in leaves[at + 1 :]]
    height = int(re.search(r"\d+", question)[0])
    assert height not in distances
    return str(hierarchy.fcluster(hierarchy.linkage(distances, "complete"), height, "distance").max())


def pairs(dendrogram, question):
    named = re.findall(r"P\d and P\d", question)
    heights = {pair: meeting_height(dendrogram.root, set(pair.split(" and "))) for pair in named}
    return only({pair: height == min(heights.values()) for pair, height in heights.items()})


READERS = {
    "plot-of-two-errors": two_errors,
    "plot-of-error-parts": error_parts,
    "plot-of-falling-errors": error_parts,
    "plot-of-residuals": residuals,
    "plot-of-paths": paths,
    "plot-of-unusual-points": unusual_points,
    "plot-of-a-series": series,
    "plot-of-autocorrelations": autocorrelations,
    "plot-of-differences": differences,
    "plot-of-partitions": partitions,
    "plot-of-a-leaf": leaf,
    "plot-of-variances": variances,
    "plot-of-a-cut": cut,
    "plot-of-pairs": pairs,
}
"""Each takes the figure, and the question followed by its options."""
