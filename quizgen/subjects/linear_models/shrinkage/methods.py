"""Ridge regression and the lasso, each with its penalty."""

from typing import NamedTuple

from quizgen.authoring import Formula


class Method(NamedTuple):
    name: str
    title: str
    terms: str
    """What the penalty adds up, in words."""
    penalty: Formula
    signed: Formula
    """The penalty of a student who adds the slopes first."""


RIDGE = Method("ridge", "ridge regression", "squares", Formula("P", "sum(b**2)"), Formula("P", "sum(b)**2"))
LASSO = Method("lasso", "the lasso", "absolute values", Formula("P", "sum(abs(b))"), Formula("P", "abs(sum(b))"))
OTHER_METHOD = {RIDGE: LASSO, LASSO: RIDGE}
