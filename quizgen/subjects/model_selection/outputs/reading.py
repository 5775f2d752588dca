"""What is read from every sort of output: the number of observations and the RSS."""

from typing import NamedTuple

from quizgen.authoring import (
    Asked,
    Draft,
    Formula,
    Quantity,
    Result,
    solve,
)
from quizgen.subjects.model_selection.outputs.mistakes import RESIDUAL_DF_AS_N, TOTAL_DF_AS_N
from quizgen.subjects.model_selection.study import Candidate, Study

_N_FROM_TOTAL = Formula("n", "df_total + 1")
RSS = Quantity(
    "rss", "The RSS is what the model leaves unexplained. Ask which figures in the output hold it.", positive=True
)
_N = Quantity(
    "n",
    "The degrees of freedom tell you. Each coefficient uses one up, the intercept included.",
    "Add the residual degrees of freedom to those of the slopes, and then add one for the intercept.",
    is_count=True,
)


class Output(NamedTuple):
    study: Study
    model: Candidate
    found: dict[str, Result]
    """The inputs of a criterion that the student reads or works out from the output."""


def ask_n(draft: Draft, n: int, k: int) -> Asked:
    """`k` is the size of the model whose output is shown. An n below its residual degrees of freedom is impossible."""
    slips = [TOTAL_DF_AS_N.changes(df_total=n - 2), RESIDUAL_DF_AS_N.changes(df_total=n - k - 1)]
    result = solve(_N_FROM_TOTAL, df_total=n - 1)
    return draft.ask_number(_N._replace(minimum=n - k), "How many observations were used?", result, slips)
