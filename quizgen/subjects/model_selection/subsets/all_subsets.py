"""The RSS of every subset as a problem prints it, with the path that each procedure takes through them."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from quizgen.authoring import Draw, Exact, sift
from quizgen.subjects.model_selection.search_paths import Model, Score, backward_path, best_subset_path, forward_path
from quizgen.subjects.model_selection.study import Candidate
from quizgen.subjects.model_selection.subsets.covariance import draw_covariance, unexplained_sums
from quizgen.subjects.model_selection.sums_of_squares import Scale

EMPTY = "intercept"
_SHARE_THAT_DIFFER = 0.85


class Procedure(NamedTuple):
    name: str
    title: str
    path: Callable[[Sequence[str], Score], list[Model]]
    rule: str
    """Completes "It …"."""
    hint: str
    step: int = 0
    """How each step changes the size. It is 0 where no choice depends on another."""


BEST = Procedure(
    "best-subset",
    "Best-subset selection",
    best_subset_path,
    "takes the smallest RSS among all models of a size.",
    "Keep to the rows with that many predictors. The choices at other sizes do not bind you.",
)
FORWARD = Procedure(
    "forward",
    "Forward selection",
    forward_path,
    "starts from the intercept and adds one predictor at a time.",
    "Work up from the intercept alone. Compare only the models that contain your last one.",
    step=1,
)
BACKWARD = Procedure(
    "backward",
    "Backward selection",
    backward_path,
    "starts from the full model and drops one predictor at a time.",
    "Work down from the full model. Compare only the models that lie within your last one.",
    step=-1,
)
PROCEDURES = (BEST, FORWARD, BACKWARD)


class Subsets(NamedTuple):
    rss: dict[Model, Exact]
    """By size, and then in dictionary order."""
    paths: dict[Procedure, list[Model]]

    @property
    def inner_sizes(self) -> range:
        return range(1, len(self.paths[BEST]) - 1)

    def of_size(self, size: int) -> list[Model]:
        return [model for model in self.rss if len(model) == size]

    def neighbours_of(self, model: Model, step: int) -> list[Model]:
        """The models with one predictor more (a step of 1) or one fewer (-1), best first."""
        neighbours = (other for other in self.of_size(len(model) + step) if len({*other} ^ {*model}) == 1)
        return sorted(neighbours, key=self.rss.__getitem__)

    def models_compared(self, procedure: Procedure, size: int) -> list[Model]:
        """The models that the procedure compares at this size, best first."""
        if procedure.step:
            return self.neighbours_of(self.paths[procedure][size - procedure.step], procedure.step)
        return sorted(self.of_size(size), key=self.rss.__getitem__)

    def candidate(self, model: Model) -> Candidate:
        return Candidate(name_of(model), len(model) + 1, self.rss[model])


def name_of(model: Model) -> str:
    return "+".join(model) or EMPTY


def draw_subsets(
    draw: Draw, scale: Scale, count: int, focus: tuple[Procedure, int] | None, *, is_stepwise: bool
) -> Subsets:
    """`focus` is the one step that the question asks about, if it asks about only one.

    The procedures are made to differ only for a question that `is_stepwise`, since that takes two effects or more.
    """
    differ = is_stepwise and draw.outcome.chance(_SHARE_THAT_DIFFER)
    # A size is drawn as often as it has models, so that the full model is the best no more often than another.
    effects = draw.outcome.pick([size for size in range(1 + differ, count + 1) for _ in range(math.comb(count, size))])
    if focus and differ:
        # A proxy keeps forward selection from the true model, and backward selection from the best one a size below.
        effects = focus[1] + (focus[0] is BACKWARD)
    return sift(
        lambda: _draw_table(draw, scale, count, effects, proxy=differ),
        lambda drawn: _is_as_planned(drawn, differ, focus),
    )


def _draw_table(draw: Draw, scale: Scale, count: int, effects: int, *, proxy: bool) -> Subsets:
    terms = [f"x{place + 1}" for place in range(count)]
    missed = unexplained_sums(draw_covariance(draw, count, effects, proxy=proxy), terms)
    noise = scale.n - count - 1
    rss = {
        model: scale.sum_of_squares(noise + missed[model]) for model in sorted(missed, key=lambda one: (len(one), one))
    }
    floats = {model: float(value) for model, value in rss.items()}
    return Subsets(rss, {procedure: procedure.path(terms, floats.__getitem__) for procedure in PROCEDURES})


def _is_as_planned(subsets: Subsets, differ: bool, focus: tuple[Procedure, int] | None) -> bool:
    """No step meets a tie, and the procedures differ or agree as was planned, at the step in focus if there is one."""
    if focus and differ and subsets.paths[focus[0]][focus[1]] == subsets.paths[BEST][focus[1]]:
        return False
    if any(path != subsets.paths[BEST] for path in subsets.paths.values()) != differ:
        return False
    contests = [subsets.models_compared(BEST, size) for size in subsets.inner_sizes]
    # A student who has left the true path is followed, so their next step must have one answer too.
    contests += [subsets.neighbours_of(model, step) for model in subsets.rss for step in (1, -1)]
    return all(subsets.rss[models[0]] != subsets.rss[models[1]] for models in contests if len(models) > 1)
