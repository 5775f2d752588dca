"""Takes the means and standard errors of the folds from the standard library."""

import statistics


def expected(problem):
    givens = problem.givens
    folds = {name: [float(error) for error in errors] for name, errors in givens.get("folds", {}).items()}
    errors = {f"M{size}": error for size, error in enumerate(givens.get("errors", ()), start=1)}
    errors = {name: statistics.fmean(folds[name]) if name in folds else float(errors[name]) for name in errors or folds}
    best = min(errors, key=errors.get)
    if "standard_errors" in givens:
        spread = float(givens["standard_errors"][int(best[1:]) - 1])
    else:
        spread = statistics.stdev(folds[best]) / len(folds[best]) ** 0.5
    limit = errors[best] + spread
    return {
        **{("cv-error", name): error for name, error in errors.items()},
        ("standard-error", None): spread,
        ("lowest-cv", None): (best,),
        ("cv-limit", None): limit,
        ("one-se", None): (next(name for name, error in errors.items() if error <= limit),),
    }
