"""Settles each statement about the basics of statistical learning by a simulation, or else from a definition."""

import numpy as np
from sklearn.model_selection import KFold, LeaveOneOut

from tests.oracles.statements.simulations import classifiers, curves, folds
from tests.oracles.statements.simulations.classifiers import BAYES_RULE, RULES, error_rate
from tests.oracles.statements.simulations.curves import NOISE_VARIANCE, best_degree, by_degree, polynomial
from tests.oracles.statements.verdicts import compared, either, matching, named, never_falls, seeded

DEFINITIONS = {
    "supervised-has-response": "supervised",
    "clustering-is-unsupervised": "Cluster analysis",
    "neighbours-are-supervised": "a supervised",
    "unsupervised-is-hard-to-check": "a supervised",
    "semi-supervised": "a value for the response",
    "response-sets-the-task": "response",
    "lapse-is-classification": "whether a policy will lapse",
    "coded-categories": "classification",
    "black-box": "statistical inference",
    "which-predictors-matter": "inference",
    "parametric-form": "parametric",
    "non-parametric-needs-data": "more",
    "flexible-is-opaque": "harder",
    "lasso-is-less-flexible": "less",
    "boosting-is-flexible": "Boosting",
    "lasso-is-interpretable": "the lasso",
    "reducible-error": "cannot",
    "new-predictor-lowers-floor": "measuring a useful new predictor",
    "variance-meaning": "variance",
    "bias-meaning": "bias",
    "bayes-needs-the-truth": "true",
    "error-rate-meaning": "proportion",
    "validation-is-held-out": "one portion",
    "one-fit-shortcut": "least-squares polynomial regression",
    "cross-validation-target": "test",
    "folds-for-classes": "quantitative and qualitative responses alike",
    "bagging-is-flexible": "bagging",
}
"""The true words of the statements that rest on a definition or on a book, and not on a computation."""

CHECKS = {}
check = named(CHECKS)


def along_degrees(measure):
    """One measure of the fit, from the least flexible polynomial to the most."""
    return np.array([getattr(fit, measure) for fit in by_degree()])


def direction(values, if_falling, if_rising):
    return {if_falling: never_falls(values[::-1]), if_rising: never_falls(values)}


def is_best_classifier(rule):
    return error_rate(rule) == min(map(error_rate, RULES))


@check
def wrong_form_stays_biased():
    large, small = polynomial(1, n=400), polynomial(1)
    return {"variance": large.variance < 0.2 * small.variance, "bias": large.bias < 0.2 * small.bias}


@check
def true_function_still_errs():
    return matching(curves.shifted(0).test, {"equal to the variance of ‹epsilon›": NOISE_VARIANCE, "zero": 0}, 0.01)


@check
def test_error_floor():
    return {measure: all(along_degrees(measure) > NOISE_VARIANCE) for measure in ("test", "training")}


@check
def lucky_test_set():
    return either((polynomial(5).each_test < NOISE_VARIANCE).any(), "can", "cannot")


@check
def bias_falls():
    return direction(along_degrees("bias"), "decreases", "rises")


@check
def variance_rises():
    return direction(along_degrees("variance"), "falls", "rises")


@check
def constant_prediction():
    return either(curves.assess(np.full_like(curves.responses()[0], 100)).variance == 0, "must", "need not")


@check
def three_parts():
    fit = polynomial(1)
    totals = {
        "variance and the squared bias": fit.variance + fit.bias,
        "bias and the squared variance": fit.variance**2 + fit.bias**0.5,
    }
    return matching(fit.test - NOISE_VARIANCE, totals, 0.02)


@check
def unbiased_is_not_best():
    is_beaten = any(one.bias < other.bias and one.test > other.test for one in by_degree() for other in by_degree())
    return either(is_beaten, "need not", "has to")


@check
def bias_sign():
    are_equal = np.isclose(curves.shifted(-2).test, curves.shifted(2).test)
    return either(are_equal, "the same expected test MSE as", "a lower expected test MSE than")


@check
def best_is_not_the_crossing():
    bias, variance = along_degrees("bias"), along_degrees("variance")
    degrees = {
        "add up to the smallest total": np.argmin(bias + variance),
        "are closest to equal": np.argmin(abs(bias - variance)),
    }
    return matching(best_degree(), degrees)


@check
def training_error_falls():
    return {measure: never_falls(along_degrees(measure)[::-1]) for measure in ("test", "training")}


@check
def test_error_is_u_shaped():
    return {measure: 0 < along_degrees(measure).argmin() < len(by_degree()) - 1 for measure in ("test", "training")}


@check
def lowest_training_error():
    return either(along_degrees("training").argmin() != best_degree(), "may fail", "is certain")


@check
def gap_widens():
    return direction(along_degrees("test") - along_degrees("training"), "narrow", "grow wider")


@check
def underfitting():
    fit = polynomial(0)
    excess = fit.test - NOISE_VARIANCE
    return {"bias": fit.bias > 0.8 * excess, "variance": fit.variance > 0.8 * excess}


@check
def large_sample_favours_flexibility():
    return compared(best_degree(noise=1), best_degree(n=100, noise=1), "larger", "smaller")


@check
def noise_favours_rigidity():
    return compared(best_degree(noise=9), best_degree(), "less", "more")


@check
def cubic_on_a_line():
    cubic, line = polynomial(3, curved=False), polynomial(1, curved=False)
    return {"variance": cubic.variance - line.variance > 0.005, "squared bias": cubic.bias - line.bias > 0.005}


@check
def bayes_rule():
    return {
        "given its own predictor values": is_best_classifier(BAYES_RULE),
        "in the whole population": is_best_classifier(classifiers.COMMONEST_CLASS),
    }


@check
def bayes_is_best():
    measures = {"expected test": error_rate, "training": classifiers.training_error_rate}
    return {words: measure(BAYES_RULE) == min(map(measure, RULES)) for words, measure in measures.items()}


@check
def bayes_error_is_positive():
    return either(error_rate(BAYES_RULE) > 0, "is sure to be above", "may still be exactly")


@check
def bayes_error_ceiling():
    return either(all(1 - seeded().dirichlet((1, 1), 200).max(axis=1) <= 0.5), "can never", "may")


@check
def bayes_boundary():
    cuts = {"one half": 0.5, "its share of the population": classifiers.CHANCES.mean()}
    return {words: is_best_classifier(cut < classifiers.CHANCES) for words, cut in cuts.items()}


@check
def rare_class():
    has_claim, predicted = np.arange(100) < 3, np.full(100, False)
    return matching(np.mean(has_claim != predicted), {"3%": 0.03, "97%": 0.97})


@check
def validation_varies():
    return {
        "validation set": np.ptp([folds.validation_estimate(seed) for seed in range(5)]) > 1e-9,
        "leave-one-out": np.ptp([folds.folds_estimate(folds.SIZE, seed) for seed in range(5)]) > 1e-9,
    }


@check
def validation_varies_more():
    halves = np.std([folds.validation_estimate(seed) for seed in range(30)])
    return compared(halves, np.std([folds.folds_estimate(10, seed) for seed in range(30)]), "less", "more")


@check
def number_of_fits():
    return matching(KFold(5).get_n_splits(), {"five": 5, "forty": 40})


@check
def training_share():
    return matching([len(rows) for rows, _ in KFold(5).split(range(200))], {"160": 160, "40": 40})


@check
def leave_one_out_is_dear():
    return compared(KFold(10).get_n_splits(), LeaveOneOut().get_n_splits(range(500)), "leave-one-out", "10-fold")


@check
def more_folds_less_bias():
    return compared(abs(folds.folds_bias(folds.SIZE)), abs(folds.folds_bias(5)), "less", "more")


@check
def leave_one_out_overlap():
    return compared(folds.fits_correlation(folds.SIZE), folds.fits_correlation(5), "less", "more")


@check
def folds_overstate():
    return compared(folds.folds_bias(3), 0, "underestimate", "overestimate")


@check
def winning_score_is_hopeful():
    return compared(folds.winning_error_rate(), 0.5, "understate", "overstate")
