"""Draws a problem that works back from a score: what is known, what is to be found, and their numbers."""

from fractions import Fraction
from typing import Any, NamedTuple

from quizgen.authoring import Draw, Exact, Text, in_full, solve
from quizgen.subjects.model_selection.conventions import ADJUSTED_R2, AIC, BIC, CP, Convention, Criterion, size_symbol
from quizgen.subjects.model_selection.study import Candidate
from quizgen.subjects.model_selection.sums_of_squares import draw_scale
from quizgen.subjects.model_selection.working_back.clean_fits import (
    Fit,
    draw_fit,
    draw_terms_with_factor,
    has_logarithm,
)
from quizgen.subjects.model_selection.working_back.inverse_slips import SIZES, can_solve_for
from quizgen.subjects.scenarios import RegressionScenario

_JSON_NAMES = {"RSS": "rss", "TSS": "tss", "sigmahat2": "sigma2"}


class Task(NamedTuple):
    known: Criterion
    unknown: str = ""
    """The input to find. With none, `wanted` follows from `known` directly."""
    wanted: Criterion | None = None
    """A criterion to calculate next."""
    also_known: Criterion | None = None


class Facts(NamedTuple):
    """What the question gives, and the fit behind it."""

    fit: Fit
    size: Text
    """Completes "M1 has …"."""
    scores: dict[Criterion, Fraction]
    shown: dict[str, Exact]
    """The sums of squares and the variance that the student needs and is not asked to find."""

    def givens(self, task: Task) -> dict[str, Any]:
        givens: dict[str, Any] = {_JSON_NAMES[name]: in_full(value) for name, value in self.shown.items()}
        givens["scores"] = {criterion.name: in_full(value) for criterion, value in self.scores.items()}
        if task.wanted:
            givens["wanted"] = task.wanted.name
        if task.unknown != "n":
            givens["n"] = self.fit.study.n
        if task.unknown not in SIZES:
            givens["coefficients"] = self.fit.model.k
        return givens


def draw_task(draw: Draw, convention: Convention) -> Task:
    """Picks a family of tasks, and then one of its tasks that the convention's formulas allow."""
    formula = convention.formula

    def size_tasks(*criteria: Criterion) -> list[Task]:
        return [Task(known, size) for known in criteria for size in SIZES if can_solve_for(formula(known), size)]

    through_rss = [
        Task(known, "RSS", wanted)
        for known in (AIC, BIC)
        for wanted in (ADJUSTED_R2, CP)
        if formula(known).text != formula(wanted).text
    ]
    # Where AIC has a d, the gap between AIC and BIC holds n more than once.
    through_n = [Task(CP, "n", BIC), *[Task(AIC, "n", also_known=BIC)] * ("d" not in convention.aic.inputs)]
    families = draw.by_level(
        [[Task(ADJUSTED_R2, "RSS")], *([Task(CP, name)] for name in ("RSS", "sigmahat2", "n")), size_tasks(CP)],
        [[Task(AIC, "RSS"), Task(BIC, "RSS")], size_tasks(AIC, BIC), [Task(AIC, wanted=BIC), Task(BIC, wanted=AIC)]],
        [through_rss, [Task(CP, "sigmahat2", CP)], through_n],
    )
    return draw.shape.pick(draw.shape.pick(families))


def draw_facts(draw: Draw, convention: Convention, task: Task, scenario: RegressionScenario) -> Facts:
    is_choice = draw.style == "choice"
    # A size that is the answer to multiple choice needs room for four options below it.
    model = Candidate("M1", draw.integer(*((6, 12) if is_choice and task.unknown in SIZES else (4, 9))), 0)
    size = model.size_in_words
    if draw.level == "easy":
        size = model.size_with_symbol(size_symbol(convention.formula(task.known)))
    elif draw.level == "hard":
        terms, size = draw_terms_with_factor(scenario, draw, model.k)
        model = model._replace(terms=terms)
    scale = draw_scale(draw, least_n=2 * model.k + 4)
    study, model = draw_fit(draw, scale, convention.formula(task.known), model, draw.uniform(0.5, 9))
    scores = {}
    for criterion in filter(None, (task.known, task.also_known)):
        # A score that fixes a whole number needs decimals to spare. Any other is taken as exact, so it can be short.
        formula = convention.formula(criterion)
        decimals = 2 if has_logarithm(formula) and task.unknown in ("", "RSS") else 3
        scores[criterion] = Fraction(solve(formula, **study.inputs(model)).rounded(decimals)[0])
    if is_choice and task == Task(CP, "sigmahat2"):
        # A whole estimate would stand out from the untidy values that mistakes give.
        model = model._replace(rss=model.rss + 1)
    used = filter(None, (task.known, task.wanted))
    needed = {name for criterion in used for name in convention.formula(criterion).inputs}
    # Where AIC is set against BIC, the RSS cancels.
    needed -= {task.unknown, "RSS"} if task.also_known or not task.unknown else {task.unknown}
    shown = {name: study.inputs(model)[name] for name in _JSON_NAMES if name in needed}
    return Facts(Fit(study, model), "an intercept" if task.unknown in SIZES else size, scores, shown)
