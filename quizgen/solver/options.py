"""The options that only a table of models takes, and those that only a data set takes.

The command and a plan read them from here. This module imports nothing of the solver, so that they start quickly.
"""

from typing import Literal

Search = Literal["best", "forward", "backward", "all"]

TABLE_OPTIONS = {"n": "count", "tss": "figure", "sigma2": "figure", "full": "name"}
DATA_OPTIONS = {"response": "name", "predictors": "names", "exclude": "names", "factors": "names"}
"""Each option is given with the sort of value that it takes."""
