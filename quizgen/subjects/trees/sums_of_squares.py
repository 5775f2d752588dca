"""The residual sum of squares of one split."""

from quizgen.authoring import Formula, Slip
from quizgen.subjects.trees.mistakes import CHILD_MSES_ADDED, ERRORS_UNSQUARED, ONE_CHILD

_LEFT, _RIGHT = "sum((y_L - ybar_L)**2)", "sum((y_R - ybar_R)**2)"
SPLIT_RSS = Formula("RSS", f"{_LEFT} + {_RIGHT}")
_MEAN_SQUARES = Formula("RSS", f"{_LEFT}/n_L + {_RIGHT}/n_R")
_UNSQUARED = Formula("RSS", "sum(abs(y_L - ybar_L)) + sum(abs(y_R - ybar_R))")


def split_symbols(fitted: str) -> dict[str, str]:
    """`fitted` is what the tree is fitted to: a response or a residual."""
    return {
        "y_L": f"a {fitted} in the left child",
        "ybar_L": "that child’s mean",
        "y_R": f"a {fitted} in the right child",
        "ybar_R": "that child’s mean",
    }


def rss_slips(on_left: int, on_right: int) -> list[Slip]:
    """The arguments are the children's sizes."""
    return [
        CHILD_MSES_ADDED.uses(_MEAN_SQUARES, n_L=on_left, n_R=on_right),
        ONE_CHILD.uses(Formula("RSS", _LEFT)),
        ONE_CHILD.uses(Formula("RSS", _RIGHT)),
        ERRORS_UNSQUARED.uses(_UNSQUARED),
    ]
