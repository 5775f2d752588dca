"""Settles each statement about trees with scikit-learn or by enumeration, or else from a section of ISLR."""

from functools import cache
from itertools import pairwise, product

import numpy as np
from scipy.stats import entropy
from sklearn.ensemble import BaggingRegressor, GradientBoostingRegressor, RandomForestClassifier, RandomForestRegressor
from sklearn.linear_model import LinearRegression
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

from tests.oracles.statements.verdicts import compared, either, matching, named, never_falls, seeded

DEFINITIONS = {
    "parallel-boundaries": "must be parallel",
    "greedy-splitting": "current step",
    "alpha-by-validation": "cross-validation",
    "penalty-counts": "leaves",
    "growing-criterion": "Gini index",
    "pruning-criterion": "classification error rate",
    "qualitative-predictors": "linear regression",
    "bagging-interpretation": "harder",
    "bagged-trees-deep": "grown deep and left unpruned",
    "out-of-bag-like": "leave-one-out cross-validation",
    "importance-measure": "total drop in RSS from its splits",
    "forest-draws": "predictors",
    "distinct-candidates": "without",
    "boosting-sequential": "boosting",
    "boosting-small-trees": "smaller",
    "boosting-no-bootstrap": "bagging",
    "trees-explain-easily": "easier to draw and to explain",
}
"""The true words of the statements that rest on a definition or on a book, and not on a computation."""

CHECKS = {}
check = named(CHECKS)


def signal(x):
    return 4 * x[:, 0] + 2 * x[:, 1]


def draw(rng, count=80, predictors=4):
    x = rng.random((count, predictors))
    return x, signal(x) + rng.normal(size=count)


X, Y = draw(seeded())
NEW_X, NEW_Y = draw(np.random.default_rng(1), 1000)
CORNERS = np.array(list(product([0, 1], repeat=3)), dtype=float)


def tree(x=X, y=Y, **settings):
    return DecisionTreeRegressor(random_state=0, **settings).fit(x, y)


def forest(x=X, y=Y, trees=25, **settings):
    return RandomForestRegressor(trees, random_state=0, **settings).fit(x, y)


def boosted(x=X, y=Y, trees=30, rate=0.1, depth=1):
    return GradientBoostingRegressor(
        n_estimators=trees, learning_rate=rate, max_depth=depth, init="zero", random_state=0
    ).fit(x, y)


@cache
def bagged():
    return BaggingRegressor(n_estimators=40, oob_score=True, random_state=0).fit(X, Y)


def error(model, x=NEW_X, y=NEW_Y):
    return np.mean((y - model.predict(x)) ** 2)


def errors(predictions, y):
    return [np.mean((y - prediction) ** 2) for prediction in predictions]


def running_averages(x):
    each = np.array([one.predict(x) for one in bagged().estimators_])
    return each.cumsum(axis=0) / np.arange(1, len(each) + 1)[:, None]


@cache
def subtrees():
    """The best subtree as the penalty rises from zero."""
    return [tree(ccp_alpha=alpha * 1.0001) for alpha in tree().cost_complexity_pruning_path(X, Y).ccp_alphas]


def together(model, x=X):
    leaves = model.apply(x)
    return leaves[:, None] == leaves


def bias_and_variance(fit):
    rng = seeded()
    predictions = np.array([fit(*draw(rng)).predict(NEW_X) for _ in range(12)])
    variance = predictions.var(axis=0, ddof=1).mean()
    return np.mean((predictions.mean(axis=0) - signal(NEW_X)) ** 2) - variance / 12, variance


def hidden_pair():
    """A response whose main pattern no single split reveals, beside a weak one that a split does."""
    return 10.0 * (CORNERS[:, 0] != CORNERS[:, 1]) + CORNERS[:, 2]


def interaction(model, order):
    """The contrast over the corners that is zero unless the first few predictors interact."""
    return abs(model.predict(CORNERS) @ np.prod(2 * CORNERS[:, :order] - 1, axis=1))


def gini(counts):
    return 1 - np.sum((np.array(counts) / sum(counts)) ** 2)


def error_rate(counts):
    return 1 - max(counts) / sum(counts)


@cache
def splits():
    """Every split of a node with eight of one class and four of the other."""
    return [((a, b), (8 - a, 4 - b)) for a, b in product(range(9), range(5)) if 0 < a + b < 12]


def after(measure, split):
    return sum(sum(child) * measure(child) for child in split) / 12


def disagree(first, second):
    scores = np.array([[after(measure, split) for split in splits()] for measure in (first, second)])
    gaps = scores[:, :, None] - scores[:, None, :]
    return (gaps[0] * gaps[1] < -1e-12).any()


@check
def leaf_mean():
    model = tree(max_depth=1)
    leaf = Y[together(model)[0]]
    return matching(model.predict(X[:1]), {"mean": leaf.mean(), "median": np.median(leaf)})


@check
def leaf_class():
    classes = Y > 3
    model = DecisionTreeClassifier(max_depth=1, random_state=0).fit(X, classes)
    majorities = [classes[leaf].mean() > 0.5 for leaf in together(model)]
    return matching(model.predict(X), {"case’s leaf": majorities, "whole sample": classes.mean() > 0.5})


@check
def leaves_and_splits():
    models = [tree(max_leaf_nodes=size) for size in range(2, 14)]
    leaves = next(model.get_n_leaves() for model in models if sum(model.tree_.feature >= 0) == 6)
    return matching(leaves, {"seven": 7, "twelve": 12})


@check
def linear_truth():
    return compared(
        error(LinearRegression().fit(X, Y)), min(map(error, subtrees())), "linear regression", "a regression tree"
    )


@check
def unstable_trees():
    y = CORNERS[:, 0] + CORNERS[:, 1]
    roots = {tree(CORNERS, y + 0.01 * (np.arange(8) == nudged)).tree_.feature[0] for nudged in range(8)}
    return either(len(roots) > 1, "sensitive", "resistant")


@check
def predictor_reused():
    return either(tree(X[:, :1]).get_depth() > 1, "still available", "set aside")


@check
def step_function():
    model = tree(max_leaf_nodes=5)
    return either(len(set(model.predict(NEW_X))) == 5, "constant", "a sloping plane")


@check
def split_score():
    x = np.arange(20.0)
    y = Y[np.argsort(X[:, 0])][::4]
    costs = {
        "residual sums of squares": lambda part: part.var() * len(part),
        "mean squared errors": lambda part: part.var(),
    }
    agrees = dict.fromkeys(costs, True)
    for response in (y, *seeded().normal(size=(10, 20))):
        chosen = np.ceil(tree(x[:, None], response, max_depth=1).tree_.threshold[0])
        for words, cost in costs.items():
            agrees[words] &= chosen == 1 + np.argmin(
                [cost(response[:cut]) + cost(response[cut:]) for cut in range(1, 20)]
            )
    return agrees


@check
def diagonal_boundary():
    diagonal, parallel = (tree(NEW_X, NEW_X[:, 0] > edge).get_n_leaves() for edge in (NEW_X[:, 1], 0.5))
    return compared(diagonal, parallel, "fewer", "more")


@check
def no_extrapolation():
    return either(tree().predict(100 * NEW_X - 50).max() > Y.max(), "can", "cannot")


@check
def monotone_predictor():
    y = np.exp(Y)
    changed = {"predictor": tree(np.log(X), y, max_depth=2), "response": tree(X, np.log(y), max_depth=2)}
    groups = {"predictor": together(changed["predictor"], np.log(X)), "response": together(changed["response"])}
    return matching(together(tree(X, y, max_depth=2)), groups)


@check
def greedy_not_best():
    y = hidden_pair()

    def is_best(leaves):
        rivals = [CORNERS[:, columns] for columns in ([0], [1], [2], [0, 1], [0, 2], [1, 2])]
        best = min(error(tree(x, y, max_leaf_nodes=leaves), x, y) for x in rivals)
        return error(tree(CORNERS, y, max_leaf_nodes=leaves), CORNERS, y) <= best

    return {"two": is_best(2), "four": is_best(4)}


@check
def not_every_partition():
    pinwheel = np.array([[1, 1, 2], [4, 5, 2], [4, 3, 3]])
    has_cut = any(all(first != second) for grid in (pinwheel, pinwheel.T) for first, second in pairwise(grid))
    return either(has_cut, "Every", "Not every")


@check
def tree_interactions():
    return either(interaction(tree(CORNERS, CORNERS[:, 0] * CORNERS[:, 1]), 2) > 1, "can", "cannot")


@check
def deep_tree_overfits():
    deep, shallow = tree(), tree(max_leaf_nodes=4)
    closer = error(deep, X, Y) < error(shallow, X, Y)
    return {"overfit": closer and error(deep) > error(shallow), "underfit": not closer}


@check
def split_training_error():
    models = [tree(max_leaf_nodes=size) for size in range(30, 1, -1)]
    return {
        "training": never_falls([error(model, X, Y) for model in models]),
        "test": never_falls([*map(error, models)]),
    }


@check
def alpha_direction():
    sizes = [model.get_n_leaves() for model in subtrees()]
    return {"fewer": never_falls(sizes[::-1]), "more": never_falls(sizes)}


@check
def alpha_zero():
    scores = [error(model, X, Y) for model in subtrees()]
    return matching(min(scores), {"unpruned tree": error(tree(), X, Y), "tree with one leaf": Y.var()})


@check
def pruning_trade():
    pruned = bias_and_variance(lambda x, y: tree(x, y, ccp_alpha=0.15))
    whole = bias_and_variance(tree)
    return {"bias": pruned[0] < whole[0], "variance": pruned[1] < whole[1] and pruned[0] > whole[0]}


@check
def grow_then_prune():
    stopped, pruned = (tree(CORNERS, hidden_pair(), **{rule: 1.0}) for rule in ("min_impurity_decrease", "ccp_alpha"))
    return either(stopped.get_n_leaves() < pruned.get_n_leaves(), "can miss", "is sure to find")


@check
def nested_subtrees():
    nested = all((together(larger) <= together(smaller)).all() for larger, smaller in pairwise(subtrees()))
    return either(nested, "never returns", "may later return")


@check
def sizes_skipped():
    y = hidden_pair()
    sizes = {tree(CORNERS, y, ccp_alpha=alpha).get_n_leaves() for alpha in np.linspace(0, 10, 41)}
    return either(sizes == {1, 8}, "may skip some", "must pass through all")


@check
def branch_break_even():
    x, y = np.arange(3.0)[:, None], np.sqrt(10) * np.array([1, -2, 1])
    assert np.isclose(3 * y.var(), 60)
    # scikit-learn's penalty is on the mean square, and not on the sum.
    alpha = 3 * tree(x, y).cost_complexity_pruning_path(x, y).ccp_alphas[-1]
    return matching(alpha, {"‹alpha = 30›": 30, "‹alpha = 20›": 20})


@check
def error_along_subtrees():
    held_out = [
        np.mean((Y[60:] - tree(X[:60], Y[:60], ccp_alpha=alpha).predict(X[60:])) ** 2)
        for alpha in np.geomspace(1e-4, 1, 20)
    ]
    return {
        "training": never_falls([error(model, X, Y) for model in subtrees()]),
        "cross-validation": never_falls(held_out),
    }


@check
def gini_pure():
    return compared(gini((19, 1)), gini((11, 9)), "small", "large")


@check
def entropy_pure():
    return matching(entropy((12, 0, 0)), {"zero": 0, "one": 1})


@check
def even_mix():
    values = np.array([[measure((count, 20 - count)) for count in range(21)] for measure in (gini, entropy)])
    return matching(10, {"largest": values.argmax(axis=1), "smallest": values.argmin(axis=1)})


@check
def same_class_children():
    alike = [split for split in splits() if all(first > second for first, second in split)]
    return {
        words: any(after(measure, split) < measure((8, 4)) - 1e-9 for split in alike)
        for words, measure in {"Gini index": gini, "training error rate": error_rate}.items()
    }


@check
def gini_maximum():
    largest = max(gini(counts) for counts in product(range(1, 7), repeat=3))
    return {"‹2/3›": largest < 2 / 3 + 1e-9, "‹1/2›": largest < 1 / 2 + 1e-9}


@check
def gini_above_error():
    gaps = np.array([gini((count, 50 - count)) - error_rate((count, 50 - count)) for count in range(51)])
    return {"less": not any(gaps < -1e-12), "greater": not any(gaps > 1e-12)}


@check
def child_less_pure():
    ceiling = gini((8, 4)) + 1e-9
    return {
        "size-weighted average": all(after(gini, split) < ceiling for split in splits()),
        "larger": all(max(map(gini, split)) < ceiling for split in splits()),
    }


@check
def entropy_base():
    return either(
        disagree(entropy, lambda counts: entropy(counts, base=2)),
        "sometimes selects a different",
        "always selects the same",
    )


@check
def impurities_disagree():
    return either(disagree(gini, entropy), "sometimes disagree", "always agree")


@check
def bagging_variance():
    bias, variance = np.subtract(bias_and_variance(tree), bias_and_variance(lambda x, y: forest(x, y, 10)))
    return compared(bias, variance, "variance", "bias")


@check
def bootstrap_replacement():
    return either(all(len(set(rows)) < len(rows) for rows in bagged().estimators_samples_), "with", "without")


@check
def forest_is_bagging():
    def is_bagging(candidates):
        model = forest(trees=10, max_features=candidates, max_depth=1)
        pairs = zip(model.estimators_, model.estimators_samples_, strict=True)
        return all(np.allclose(one.predict(X), tree(X[rows], Y[rows], max_depth=1).predict(X)) for one, rows in pairs)

    return {"‹m = p›": is_bagging(4), "‹m = 1›": is_bagging(1)}


@check
def out_of_bag_trees():
    each = np.array([one.predict(X[:1])[0] for one in bagged().estimators_])
    saw = np.array([0 in rows for rows in bagged().estimators_samples_])
    return matching(bagged().oob_prediction_[0], {"omitted": each[~saw].mean(), "included": each[saw].mean()})


@check
def out_of_bag_share():
    share = np.mean([1 - len(set(rows)) / len(Y) for rows in bagged().estimators_samples_])
    return matching(share, {"one third": 1 / 3, "two thirds": 2 / 3}, 0.05)


@check
def fresh_predictors():
    used = forest(trees=1, max_features=1).estimators_[0].tree_.feature
    return either(len(set(used[used >= 0])) > 1, "split", "tree")


@check
def decorrelated_trees():
    def likeness(candidates):
        return np.corrcoef([one.predict(NEW_X) for one in forest(max_features=candidates).estimators_]).mean()

    return compared(likeness(1), likeness(4), "less", "more")


@check
def more_trees():
    curves = {
        "boosting": errors(boosted(trees=200, rate=0.3, depth=2).staged_predict(NEW_X), NEW_Y),
        "a random forest": errors(running_averages(NEW_X), NEW_Y),
    }
    return {words: curve[-1] > 1.1 * min(curve) for words, curve in curves.items()}


@check
def strong_predictor_missed():
    x = seeded().random((40, 20))
    roots = [one.tree_.feature[0] for one in forest(x, x[:, 0], 150, max_features=4, max_depth=1).estimators_]
    return matching(np.mean(np.array(roots) != 0), {"80%": 0.8, "20%": 0.2}, 0.1)


@check
def variance_floor():
    variances = [(0.3 + 0.7 * np.eye(count)).mean() for count in (500, 1000)]
    return matching(variances, {"a positive limit": 0.3, "zero": 0}, 0.01)


@check
def importance_no_sign():
    rising, falling = (forest(y=y, trees=10, max_depth=2).feature_importances_ for y in (Y, -Y))
    return {"how much": rising[0] > rising[1] > rising[3], "in which direction": not np.allclose(rising, falling)}


@check
def vote_and_average():
    chances = seeded().random((100, 5))
    return either(np.array_equal((chances > 0.5).sum(axis=1) > 2, chances.mean(axis=1) > 0.5), "must", "need not")


@check
def few_useful_predictors():
    x = seeded().random((300, 30))
    y = 5 * x[:, 0] + 0.5 * NEW_Y[:300] - 0.5 * signal(NEW_X[:300])
    one, every = (error(forest(x[:100], y[:100], max_features=count), x[100:], y[100:]) for count in (1, 30))
    return compared(one, every, "better", "worse")


@check
def boosting_residuals():
    first, second = boosted(trees=2, rate=0.8).estimators_[:, 0]
    so_far = 0.8 * first.predict(X)
    targets = {"residuals": Y - so_far, "predictions": so_far}
    return matching(second.predict(X), {words: tree(y=y, max_depth=1).predict(X) for words, y in targets.items()})


@check
def slow_learning():
    slow, fast = (np.argmin(errors(boosted(trees=120, rate=rate).staged_predict(NEW_X), NEW_Y)) for rate in (0.05, 0.5))
    return compared(slow, fast, "fewer", "more")


@check
def boosting_sums():
    model = boosted()
    shrunken = np.array([0.1 * one.predict(X) for one in model.estimators_[:, 0]])
    return matching(model.predict(X), {"sum": shrunken.sum(axis=0), "average": shrunken.mean(axis=0)})


@check
def stumps_additive():
    model = boosted(y=Y * X[:, 1])
    fitted, swapped = model.predict(NEW_X), NEW_X.copy()
    swapped[:, 0] = swapped[::-1, 0].copy()
    exchanged = model.predict(swapped)
    return {
        "additive": np.allclose(fitted + fitted[::-1], exchanged + exchanged[::-1]),
        "linear": np.isclose(LinearRegression().fit(NEW_X, fitted).score(NEW_X, fitted), 1),
    }


@check
def interaction_depth():
    y = CORNERS.prod(axis=1)
    return {
        "splits in each tree": interaction(boosted(CORNERS, y, 50, 0.5, depth=1), 2) < 1e-9,
        "trees in the model": interaction(boosted(CORNERS, y, 1, 0.5, depth=3), 3) < 1e-9,
    }


@check
def boosting_training_error():
    stages = {"boosted": boosted(rate=0.9).staged_predict(X), "bagged": running_averages(X)}
    return {words: never_falls(errors(predictions, Y)[::-1]) for words, predictions in stages.items()}


@check
def first_residuals():
    x = np.zeros((2, 1))
    return matching(50 - boosted(x, [50, 30], trees=1).predict(x)[0], {"46": 46, "10": 10})


@check
def usual_candidates():
    fitted = RandomForestClassifier(1).fit(np.eye(100), np.arange(100) % 2)
    return matching(fitted.estimators_[0].max_features_, {"10": 10, "50": 50})
