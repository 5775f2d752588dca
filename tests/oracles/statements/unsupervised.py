"""Settles each statement about components and clusters with scikit-learn and scipy, or else from a section of ISLR."""

from itertools import product

import numpy as np
from scipy.cluster.hierarchy import cophenet, fcluster, leaves_list, linkage
from scipy.optimize import linprog
from scipy.spatial.distance import cdist, pdist, squareform
from scipy.stats import zscore
from sklearn.cluster import KMeans
from sklearn.decomposition import PCA

from tests.oracles.statements.verdicts import compared, either, matching, named, never_falls, seeded

DEFINITIONS = {
    "results-hard-to-check": "easier",
    "components-unsupervised": "without",
    "scree-elbow": "principal components",
    "components-by-validation": "regression",
    "clustering-aim": "Clustering",
    "cluster-features": "features as well as to observations",
    "k-in-advance": "K-means",
    "k-means-objective": "within",
    "one-cluster-each": "exactly one cluster",
    "best-of-starts": "smallest within-cluster variation",
    "bottom-up": "each observation in its own cluster",
    "one-run-serves-all": "K-means",
    "clustering-explores": "exploring the structure of a data set",
    "k-means-first-step": "a starting allocation of the observations, or starting centroids",
    "k-is-a-judgment": "a matter for the analyst’s judgment",
    "few-components-summarise": "a few that explain most of the variance",
}
"""The true words of the statements that rest on a definition or on a book, and not on a computation."""

CHECKS = {}
check = named(CHECKS)

NOISE = seeded().normal(size=(60, 5))
DATA = NOISE @ np.random.default_rng(1).normal(size=(5, 5))
DATA -= DATA.mean(axis=0)
FIT = PCA().fit(DATA)
LOADINGS, SCORES = FIT.components_, FIT.transform(DATA)
CLOUDS = seeded().normal(size=(30, 20, 2))


def first_loadings(data):
    return abs(PCA().fit(data).components_[0])


def shares(data):
    return PCA().fit(data).explained_variance_ratio_


def correlated_pair(correlation):
    """Two standardized variables with exactly this sample correlation."""
    return zscore(SCORES[:, :2]) @ np.linalg.cholesky([[1, correlation], [correlation, 1]]).T


def k_means(data, count, seed=0, starts=1, **settings):
    return KMeans(count, init="random", n_init=starts, random_state=seed, tol=0, **settings).fit(data)


def together(labels):
    return labels[:, None] == labels


def cut(data, count, method="complete"):
    return fcluster(linkage(data, method), count, "maxclust")


def fusions(dissimilarities, method):
    return linkage(dissimilarities, method)[:, :2]


@check
def greatest_variance():
    directions = seeded().normal(size=(5, 200))
    others = (DATA @ (directions / np.linalg.norm(directions, axis=0))).var(axis=0)
    return compared(SCORES[:, 0].var(), others, "least", "most")


@check
def linear_combination():
    return {
        "linear combination": np.allclose(SCORES, DATA @ LOADINGS.T),
        "selected subset": np.isclose(LOADINGS, 0).any(),
    }


@check
def loadings_squares():
    return matching(1, {"squares": (LOADINGS**2).sum(axis=1), "absolute values": abs(LOADINGS).sum(axis=1)})


@check
def scores_uncorrelated():
    found = np.corrcoef(SCORES.T)[0, 1]
    return {"uncorrelated": abs(found) < 1e-9, "positively correlated": found > 1e-9}


@check
def scale_matters():
    return either(np.allclose(first_loadings(DATA), first_loadings(zscore(DATA))), "cannot", "can")


@check
def nearest_line():
    x, y = DATA[:, :2].T
    angles = np.linspace(-1.57, 1.57, 3000)[:, None]
    gaps = {"perpendicular": y * np.cos(angles) - x * np.sin(angles), "vertical": y - x * np.tan(angles)}
    across, up = PCA().fit(DATA[:, :2]).components_[0]
    best = {words: angles[(gap**2).sum(axis=1).argmin()] for words, gap in gaps.items()}
    return matching(np.arctan(up / across), best, 0.002)


@check
def loadings_orthogonal():
    return matching((LOADINGS @ LOADINGS.T)[np.triu_indices(5, 1)], {"zero": 0, "one": 1})


@check
def score_length():
    return matching(len(DATA), {"score": len(SCORES[:, 0]), "loading": len(LOADINGS[0])})


@check
def large_variance_dominates():
    loadings = abs(PCA().fit(DATA * [100, 1, 1, 1, 1]).components_[:, 0])
    return matching(1, {"first": loadings[0], "last": loadings[-1]}, 0.05)


@check
def sign_flip():
    flips = {"every loading": -1, "one loading": np.array([-1, 1, 1, 1, 1])}
    return matching(SCORES[:, 0].var(), {words: (DATA @ (flip * LOADINGS[0])).var() for words, flip in flips.items()})


@check
def scores_average():
    return {"mean of zero": np.isclose(SCORES[:, 0].mean(), 0), "variance of one": abs(SCORES[:, 0].var() - 1) < 0.1}


@check
def shift_no_effect():
    first = np.eye(5)[0]
    changed = {"adding 100 to": DATA + 100 * first, "multiplying by 100": DATA * (1 + 99 * first)}
    return matching(first_loadings(DATA), {words: first_loadings(data) for words, data in changed.items()})


@check
def common_factor():
    scaled = PCA().fit(10 * DATA)
    return {
        "share of the variance that each explains": np.allclose(scaled.explained_variance_ratio_, shares(DATA)),
        "amount of variance that each explains": np.allclose(scaled.explained_variance_, FIT.explained_variance_),
    }


@check
def two_standardized():
    return either(np.isclose(*first_loadings(correlated_pair(0.3))), "equal", "unequal")


@check
def earlier_unchanged():
    two, three = (abs(PCA(count).fit(DATA).components_[:2]) for count in (2, 3))
    return either(np.allclose(two, three), "does not change", "usually changes")


@check
def curved_pattern():
    angles = np.arange(12) * np.pi / 6
    shapes = {"straight line": (angles, 3 - 2 * angles), "smooth curve": (np.cos(angles), np.sin(angles))}
    return matching(1, {words: shares(np.column_stack(shape))[0] for words, shape in shapes.items()})


@check
def not_most_predictive():
    response = DATA @ LOADINGS[-1]
    return either(abs(np.corrcoef(response, SCORES.T)[0, 1:]).argmax() == 0, "is always", "need not be")


@check
def shares_decline():
    second, third = np.array([shares(cloud.reshape(10, 4))[1:3] for cloud in CLOUDS]).T
    return {"more": not any(third > second), "less": not any(third < second)}


@check
def shares_total():
    totals = {
        "proportions of variance explained": shares(DATA).sum(),
        "variances of the scores": SCORES.var(axis=0).sum(),
    }
    return matching(1, totals)


@check
def cumulative_share():
    return either(
        never_falls([PCA(count).fit_transform(DATA).var(axis=0).sum() for count in range(1, 6)]), "cannot", "can"
    )


@check
def standardized_total():
    fit = PCA().fit(zscore(seeded().normal(size=(40, 8)), ddof=1))
    return matching(2 * fit.explained_variance_ratio_ / fit.explained_variance_, {"25%": 0.25, "50%": 0.5})


@check
def all_components_exact():
    return either(np.allclose(SCORES @ LOADINGS, DATA), "exactly", "only approximately")


@check
def component_limit():
    return either(sum(shares(seeded().normal(size=(10, 50))) > 1e-12) == 10, "can", "cannot")


@check
def dropped_variance():
    data = correlated_pair(0.6)
    fit = PCA(1).fit(data)
    assert np.isclose(fit.explained_variance_ratio_[0], 0.8)
    left = data - fit.inverse_transform(fit.transform(data))
    return matching((left**2).sum() / (data**2).sum(), {"20%": 0.2, "4%": 0.04})


@check
def correlation_concentrates():
    return compared(shares(correlated_pair(-0.9))[0], shares(correlated_pair(0.5))[0], "less", "more")


@check
def first_share_floor():
    least = min(shares(data)[0] for data in (DATA, NOISE, zscore(SCORES)))
    return either(least > 0.2 - 1e-9, "must explain at least", "may explain less than")


@check
def centroid_mean():
    fit = k_means(DATA, 3)
    members = DATA[fit.labels_ == 0]
    return matching(fit.cluster_centers_[0], {"means": members.mean(axis=0), "medians": np.median(members, axis=0)})


@check
def random_start():
    shuffles = [np.random.default_rng(seed).permutation(len(NOISE)) for seed in range(4)]
    runs = {
        "K-means": [k_means(NOISE, 4, seed).labels_ for seed in range(4)],
        "complete linkage": [cut(NOISE[order], 4)[order.argsort()] for order in shuffles],
    }
    return {words: len({together(labels).tobytes() for labels in found}) > 1 for words, found in runs.items()}


@check
def objective_never_rises():
    paths = [[k_means(NOISE, 4, seed, max_iter=steps).inertia_ for steps in range(5, 0, -1)] for seed in range(2)]
    return either(never_falls(paths), "cannot", "can")


@check
def local_optimum():
    fits = [k_means(NOISE, 4, seed) for seed in range(5)]
    return {
        "local": all(np.array_equal(cdist(NOISE, fit.cluster_centers_).argmin(axis=1), fit.labels_) for fit in fits),
        "global": np.ptp([fit.inertia_ for fit in fits]) < 1e-9,
    }


@check
def variation_falls():
    best = min(range(1, 7), key=lambda count: k_means(NOISE, count, starts=5).inertia_)
    return matching(best, {"largest": 6, "smallest": 1})


@check
def k_means_not_nested():
    points = np.array([0, 1.1, 2.3, 3.3, 4.35, 5.5])

    def best(count):
        def variation(labels):
            return sum(points[labels == label].var() * sum(labels == label) for label in set(labels))

        return min(map(np.array, product(range(count), repeat=6)), key=variation)

    methods = {"complete linkage": lambda count: cut(points[:, None], count), "K-means": best}
    return {words: (together(method(3)) <= together(method(2))).all() for words, method in methods.items()}


@check
def pairwise_identity():
    ratio = cdist(DATA, DATA, "sqeuclidean").sum() / len(DATA) / k_means(DATA, 1).inertia_
    return matching(ratio, {"twice": 2, "half": 0.5})


@check
def straight_boundaries():
    def separable(points):
        sides = 2 * k_means(points, 2).labels_[:, None] - 1
        margins = sides * np.column_stack([points, np.ones(len(points))])
        return linprog(np.zeros(3), -margins, -np.ones(len(points)), bounds=(None, None)).success

    return either(all(map(separable, CLOUDS[:10])), "can always", "sometimes cannot")


@check
def low_fusion():
    heights = linkage(DATA, "complete")[:, 2]
    return matching(pdist(DATA).min(), {"bottom": heights.min(), "top": heights.max()})


@check
def cut_height():
    counts = [fcluster(linkage(DATA, "complete"), height, "distance").max() for height in range(1, 12)]
    return {"fewer": never_falls(counts[::-1]), "more": never_falls(counts)}


@check
def complete_largest():
    points = [[0], [1], [10], [12]]
    return matching(12, {method.title(): linkage(points, method)[-1, 2] for method in ("complete", "single")})


@check
def adjacent_leaves():
    points = np.array([[0], [1], [100], [102]])
    fused = linkage(points, "complete")
    measures = {
        "the height at which their branches join": cophenet(fused),
        "how near each other their leaves are drawn": pdist(leaves_list(fused).argsort()[:, None]),
    }
    close = pdist(points) < 10
    return {words: gaps[close].max() < gaps[~close].min() for words, gaps in measures.items()}


@check
def cuts_nested():
    lower, middle, higher = (together(cut(DATA, count)) for count in (10, 5, 2))
    return {"higher": (middle <= higher).all(), "lower": (middle <= lower).all()}


@check
def single_chains():
    def largest(method):
        return np.mean([np.bincount(cut(cloud, 3, method)).max() for cloud in CLOUDS])

    return compared(largest("single"), largest("complete"), "Complete", "Single")


@check
def fusion_count():
    return matching(len(linkage(CLOUDS[0])), {"19": 19, "20": 20})


@check
def inversions():
    return {
        method: not all(never_falls(linkage(cloud, method)[:, 2]) for cloud in CLOUDS)
        for method in ("centroid", "average")
    }


@check
def first_fusion():
    def agree(cloud, clusters):
        return (
            len({together(cut(cloud, clusters, method)).tobytes() for method in ("single", "average", "complete")}) == 1
        )

    return {"first": all(agree(cloud, 19) for cloud in CLOUDS), "last": all(agree(cloud, 2) for cloud in CLOUDS)}


@check
def last_height():
    heights = {method: [linkage(cloud, method)[-1, 2] for cloud in CLOUDS] for method in ("complete", "single")}
    return matching([pdist(cloud).max() for cloud in CLOUDS], heights)


@check
def order_only():
    return {
        method: all(np.array_equal(fusions(gaps, method), fusions(gaps**2, method)) for gaps in map(pdist, CLOUDS))
        for method in ("single", "average")
    }


@check
def average_and_centroid():
    halves = [(cloud[:10], cloud[10:] + shift) for shift, cloud in enumerate(CLOUDS)]
    gaps = np.array([cdist(a, b).mean() - np.linalg.norm(a.mean(axis=0) - b.mean(axis=0)) for a, b in halves])
    return {"less": not any(gaps < 0), "greater": not any(gaps > 0)}


@check
def units_change_clusters():
    points = np.array([[0, 0], [1, 0], [0, 10], [1, 10]], dtype=float)
    before, after = (together(k_means(points * [unit, 1], 2, starts=10).labels_) for unit in (1, 1000))
    return either(np.array_equal(before, after), "cannot", "can")


@check
def outliers_forced():
    label = k_means(np.vstack([DATA, np.full(5, 1000)]), 3).labels_[-1]
    return either(label in range(3), "assigns an outlier to a cluster", "leaves an outlier out of the clusters")


@check
def clusters_in_noise():
    return either(all(len(set(k_means(cloud, 3).labels_)) == 3 for cloud in CLOUDS[:10]), "is not", "is")


@check
def correlation_distance():
    profiles = [NOISE[0], NOISE[0] + 50, *NOISE[1:6]]
    measures = {"correlation-based": "correlation", "Euclidean": "euclidean"}
    return {words: squareform(pdist(profiles, measure))[0, 1:].argmin() == 0 for words, measure in measures.items()}


@check
def dropping_observations():
    same = all(np.array_equal(together(cut(cloud, 3)[2:]), together(cut(cloud[2:], 3))) for cloud in CLOUDS)
    return either(same, "never changes", "may change")


@check
def dendrogram_repeats():
    order = seeded().permutation(20)
    same = all(np.array_equal(together(cut(cloud, 4)[order]), together(cut(cloud[order], 4))) for cloud in CLOUDS)
    return either(same, "identical", "subject to chance")


@check
def dendrogram_keeps_outliers():
    label = cut(np.vstack([DATA, np.full(5, 1000)]), 3)[-1]
    return either(label in (1, 2, 3), "placed in one of the clusters", "left without a cluster")


@check
def outliers_distort_both():
    groups = np.vstack([CLOUDS[0], CLOUDS[1] + 20])
    methods = (lambda data: k_means(data, 2, starts=5).labels_, lambda data: cut(data, 2))
    by_means, by_linkage = (
        not np.array_equal(together(method(groups)), together(method(np.vstack([groups, [900, 900]]))[:-1]))
        for method in methods
    )
    return {
        "and it can also": by_means and by_linkage,
        "but it can never": by_means and not by_linkage,
    }


@check
def methods_disagree():
    def variation(cloud, labels):
        return sum(((cloud[labels == one] - cloud[labels == one].mean(axis=0)) ** 2).sum() for one in set(labels))

    beaten = any(k_means(cloud, 4, starts=5).inertia_ < variation(cloud, cut(cloud, 4)) - 1e-6 for cloud in CLOUDS)
    return either(beaten, "need not be", "have to be")


@check
def nearest_plane():
    def distance(plane):
        return ((DATA - DATA @ plane.T @ plane) ** 2).sum()

    nearest = min(distance(np.linalg.qr(pair)[0].T) for pair in seeded().normal(size=(300, 5, 2)))
    return {"first": distance(LOADINGS[:2]) <= nearest, "last": distance(LOADINGS[-2:]) <= nearest}


@check
def small_loading():
    data = correlated_pair(0) * [3, 2.9]
    return {
        "that component": first_loadings(data)[1] < 0.01,
        "the data’s total variance": data[:, 1].var() < 0.1 * data.var(axis=0).sum(),
    }


@check
def signal_comes_first():
    pattern = np.random.default_rng(1).normal(size=len(NOISE))
    scores = PCA().fit_transform(pattern[:, None] + 0.2 * NOISE)
    shared = np.corrcoef(pattern, scores.T)[0, 1:] ** 2
    return {"last": shared[-1] < 0.1, "first": shared[0] < 0.1}
