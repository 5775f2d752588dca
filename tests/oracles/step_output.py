"""Scores every row of a table, and takes p-values from scipy."""

from math import log

from scipy import stats


def _move(name):
    return "stop here" if name == "M" else name.replace("M −", "drop").replace("M +", "add")


def _from_table(n, models):
    def scores(price):
        return {m["name"]: n * log(float(m["rss"]) / n) + price * m["coefficients"] for m in models}

    aic, bic = scores(2), scores(log(n))
    decimals = 3 if min(aic.values()) < 100 else 2
    return {
        ("next-move", None): (_move(min(aic, key=aic.get)),),
        ("bic-move", None): (_move(min(bic, key=bic.get)),),
        **{("aic-change", name): round(aic[name], decimals) - round(aic["M"], decimals) for name in aic},
        **{("rss", model["name"]): float(model["rss"]) for model in models},
    }


def _from_t_values(n, level, t_values):
    freedom = n - len(t_values) - 1
    p = {name: 2 * stats.t.sf(abs(t), freedom) for name, t in t_values.items()}
    weakest = max(p, key=p.get)
    # Any variance serves, so take 1: the RSS is then the residual degrees of freedom.
    change = n * log((freedom + t_values[weakest] ** 2) / n) - n * log(freedom / n) - 2
    return {
        ("not-significant", None): tuple(name for name in p if p[name] > level),
        ("next-move", None): (f"drop {weakest}" if p[weakest] > level else "stop here",),
        ("aic-change", None): change,
        ("aic-move", None): (f"drop {weakest}" if change < 0 else "stop here",),
        **{("partial-f", name): t * t for name, t in t_values.items()},
    }


def expected(problem):
    givens = problem.givens
    if "models" in givens:
        return _from_table(givens["n"], givens["models"])
    return _from_t_values(givens["n"], float(givens["level"]), {name: float(t) for name, t in givens["t"].items()})
