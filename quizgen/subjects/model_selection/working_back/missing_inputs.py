"""The puzzles of working back from a score: what is known, what is hidden, and their numbers."""

from fractions import Fraction
from typing import Any, NamedTuple

from quizgen.authoring import Draw, Exact, Text, in_full, solve
from quizgen.subjects.model_selection.conventions import ADJUSTED_R2, AIC, BIC, CP, Convention, Criterion, size_symbol
from quizgen.subjects.model_selection.study import Candidate
from quizgen.subjects.model_selection.sums_of_squares import draw_scale
from quizgen.subjects.model_selection.working_back.clean_fits import Fit, described_terms, draw_fit, has_logarithm
from quizgen.subjects.model_selection.working_back.inverse_slips import SIZES, can_solve_for
from quizgen.subjects.scenarios import Setting

_GIVENS = {"RSS": "rss", "TSS": "tss", "sigmahat2": "sigma2"}


class Puzzle(NamedTuple):
    known: Criterion
    unknown: str = ""
    """The input to find. With none, `wanted` follows from `known` directly."""
    wanted: Criterion | None = None
    """A criterion to calculate next."""
    also_known: Criterion | None = None


class Clues(NamedTuple):
    """What the question gives, and the fit behind it."""

    fit: Fit
    size: Text
    """Completes "M1 has …"."""
    scores: dict[Criterion, Fraction]
    shown: dict[str, Exact]
    """The sums of squares and the variance that the student needs and is not asked to find."""

    def givens(self, puzzle: Puzzle) -> dict[str, Any]:
        givens: dict[str, Any] = {_GIVENS[name]: in_full(value) for name, value in self.shown.items()}
        givens["scores"] = {criterion.name: in_full(value) for criterion, value in self.scores.items()}
        if puzzle.wanted:
            givens["wanted"] = puzzle.wanted.name
        if puzzle.unknown != "n":
            givens["n"] = self.fit.study.n
        if puzzle.unknown not in SIZES:
            givens["coefficients"] = self.fit.model.k
        return givens


def draw_puzzle(draw: Draw, convention: Convention) -> Puzzle:
    """A family, and then one of its puzzles that the convention's formulas allow."""
    formula = convention.formula

    def sizes(*criteria: Criterion) -> list[Puzzle]:
        return [Puzzle(known, size) for known in criteria for size in SIZES if can_solve_for(formula(known), size)]

    through_rss = [
        Puzzle(known, "RSS", wanted)
        for known in (AIC, BIC)
        for wanted in (ADJUSTED_R2, CP)
        if formula(known).text != formula(wanted).text
    ]
    # Where AIC has a d, the gap between AIC and BIC holds n more than once.
    through_n = [Puzzle(CP, "n", BIC), *[Puzzle(AIC, "n", also_known=BIC)] * ("d" not in convention.aic.inputs)]
    families = draw.by_level(
        [[Puzzle(ADJUSTED_R2, "RSS")], *([Puzzle(CP, name)] for name in ("RSS", "sigmahat2", "n")), sizes(CP)],
        [[Puzzle(AIC, "RSS"), Puzzle(BIC, "RSS")], sizes(AIC, BIC), [Puzzle(AIC, wanted=BIC), Puzzle(BIC, wanted=AIC)]],
        [through_rss, [Puzzle(CP, "sigmahat2", CP)], through_n],
    )
    return draw.shape.pick(draw.shape.pick(families))


def draw_clues(draw: Draw, convention: Convention, puzzle: Puzzle, setting: Setting) -> Clues:
    is_choice = draw.style == "choice"
    # A size that is the answer to multiple choice needs room for four options below it.
    model = Candidate("M1", draw.integer(*((6, 12) if is_choice and puzzle.unknown in SIZES else (4, 9))), 0)
    size = model.size_in_words
    if draw.level == "easy":
        size = model.size_with_symbol(size_symbol(convention.formula(puzzle.known)))
    elif draw.level == "hard":
        terms, size = described_terms(setting, draw, model.k)
        model = model._replace(terms=terms)
    scale = draw_scale(draw, least_n=2 * model.k + 4)
    study, model = draw_fit(draw, scale, convention.formula(puzzle.known), model, draw.uniform(0.5, 9))
    scores = {}
    for criterion in filter(None, (puzzle.known, puzzle.also_known)):
        # A score that fixes a whole number needs decimals to spare. Any other is taken as exact, so it can be short.
        formula = convention.formula(criterion)
        decimals = 2 if has_logarithm(formula) and puzzle.unknown in ("", "RSS") else 3
        scores[criterion] = Fraction(solve(formula, **study.inputs(model)).rounded(decimals)[0])
    if is_choice and puzzle == Puzzle(CP, "sigmahat2"):
        # A whole estimate would stand out from the untidy values that mistakes give.
        model = model._replace(rss=model.rss + 1)
    needed = {
        name
        for criterion in (puzzle.known, puzzle.wanted)
        if criterion
        for name in convention.formula(criterion).inputs
    }
    needed -= {puzzle.unknown, "RSS"} if puzzle.also_known or not puzzle.unknown else {puzzle.unknown}
    shown = {name: study.inputs(model)[name] for name in _GIVENS if name in needed}
    return Clues(Fit(study, model), "an intercept" if puzzle.unknown in SIZES else size, scores, shown)
