"""A fitted model's coefficients, as R's summary() gives them."""

import math
from collections.abc import Sequence

from quizgen.authoring import Draft, Table, distributions, fixed, padded
from quizgen.solver.data_set.fitting import Fits
from quizgen.solver.solution.significance import p_value_text
from quizgen.subjects.model_selection.search_paths import Model

_DIGITS = 5
_MOST_PLAIN_DECIMALS = 8


def explain_coefficients(draft: Draft, fits: Fits, label: str, name: str, model: Model) -> None:
    """Adds them to the solution and to the key's givens. `label` is what the sheets call the model."""
    names, estimates, errors = zip(*fits.estimates(model), strict=True)
    freedom = fits.n - fits.coefficients(model)
    ratios = [estimate / error for estimate, error in zip(estimates, errors, strict=True)]
    p_values = [2 * distributions.t_tail(abs(t), freedom) for t in ratios]
    columns = (
        names,
        _number_column(estimates),
        _number_column(errors),
        [fixed(t, 3) for t in ratios],
        map(p_value_text, p_values),
    )
    table = Table(("Term", "Estimate", "Std. Error", "t value", "Pr(>|t|)"), tuple(zip(*columns, strict=True)), "lrrrr")
    (deviation,) = _number_column([math.sqrt(fits.rss(model) / freedom)])
    text = f"Its residual standard error is {deviation}, on {freedom} degrees of freedom."
    draft.explain(text, table, lead=f"The coefficients of {label}.")
    draft.givens.setdefault("estimates", {})[name] = [
        {"term": term}
        | {
            field: float(f"{x:.10g}")
            for field, x in zip(("estimate", "std_error", "t", "p_value"), numbers, strict=True)
        }
        for term, *numbers in zip(names, estimates, errors, ratios, p_values, strict=True)
    ]


def _number_column(values: Sequence[float]) -> list[str]:
    """The smallest value gets enough digits. Exponents are used where that would take too many decimals."""
    decimals = max(_DIGITS - 1 - math.floor(math.log10(min(map(abs, values)) or 1)), 0)
    if decimals > _MOST_PLAIN_DECIMALS:
        return [f"{value:.{_DIGITS - 1}e}" for value in values]
    return padded([fixed(value, decimals) for value in values])
