"""The mistakes that can be planted in a calculation, each in one of its five lines."""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from quizgen.authoring import Formula, Mistake, Slip, in_full
from quizgen.subjects.model_selection import mistakes
from quizgen.subjects.model_selection.conventions import ADJUSTED_R2, MALLOWS, Convention, Criterion
from quizgen.subjects.model_selection.slips import criterion_slips, rss_divided_by_n
from quizgen.subjects.model_selection.study import Candidate, Study
from quizgen.subjects.model_selection.working_back.inverse_slips import with_penalty_subtracted

BRACKETS_DROPPED = Mistake(
    "brackets-dropped",
    "Brackets dropped",
    "That drops the formula’s brackets, so only one of the terms inside is multiplied or divided.",
)
# The usual slips state these as a change of k. Written out, they are a change to the penalty.
_PENALTY_CHANGES = {mistakes.VARIANCE_NOT_COUNTED: ("(k + 1)", "k"), mistakes.VARIANCE_COUNTED: ("k", "(k + 1)")}
_SIZE_ERRORS = {mistakes.INTERCEPT_NOT_COUNTED: -1, mistakes.INTERCEPT_COUNTED: 1, mistakes.INTERCEPT_COUNTED_TWICE: 1}
# They are all of one length, so that length gives no clue among five options.
_DESCRIPTIONS = {
    "base-10-log": "uses logarithms to base 10",
    "brackets-dropped": "drops a couple of brackets",
    "complement-not-taken": "fails to subtract from one",
    "factor-counted-once": "treats a factor as numeric",
    "intercept-counted": "includes the intercept too",
    "intercept-counted-twice": "counts the intercept twice",
    "intercept-not-counted": "forgets the intercept term",
    "n-not-subtracted": "leaves out the sample size",
    "other-model": "copies the wrong row’s RSS",
    "own-variance": "takes this model’s own RSS",
    "penalty-not-doubled": "uses only half the penalty",
    "penalty-sign": "subtracts the penalty term",
    "plain-r2": "gives plain, unadjusted R²",
    "ratio-inverted": "puts the ratio upside down",
    "swapped-penalty": "states the wrong criterion",
    "total-divisor": "divides by the wrong count",
    "variance-counted": "charges for error variance",
    "variance-divisor": "divides by the wrong count",
    "variance-not-counted": "ignores the error variance",
}


class Line(IntEnum):
    FORMULA = 1
    SIZE = 2
    RSS = 3
    PIECE = 4
    """The variance estimate, the total mean square or the logarithms: whichever the formula needs first."""
    RESULT = 5


class Calculation(NamedTuple):
    """One criterion for one model. `others` are the table's other rows."""

    convention: Convention
    criterion: Criterion
    study: Study
    model: Candidate
    others: tuple[Candidate, ...]

    @property
    def formula(self) -> Formula:
        return self.convention.formula(self.criterion)


class Fault(NamedTuple):
    line: Line
    slip: Slip
    """Its change is made in that line, and the later lines carry it faithfully."""

    @property
    def description(self) -> str:
        return f"Line {self.line.value} {_DESCRIPTIONS[self.slip.mistake.name]}"


def possible_faults(calculation: Calculation) -> Iterator[Fault]:
    """Every mistake that can be shown in exactly one line."""
    convention, criterion, study, model, _ = calculation
    usual = (_placed_in_a_line(slip, calculation) for slip in criterion_slips(convention, criterion, study, model))
    yield from filter(None, usual)
    yield from _faults_of_reading(calculation)
    yield from (_faults_of_adjusting if criterion is ADJUSTED_R2 else _faults_of_penalty)(calculation.formula)


def _placed_in_a_line(slip: Slip, calculation: Calculation) -> Fault | None:
    """None if no one line can show the slip."""
    formula, mistake = calculation.formula, slip.mistake
    if mistake in _PENALTY_CHANGES:
        return Fault(Line.FORMULA, slip._replace(changes={}, formula=formula.altered(*_PENALTY_CHANGES[mistake])))
    if mistake in _SIZE_ERRORS:
        k = calculation.model.k + _SIZE_ERRORS[mistake]
        return Fault(Line.SIZE, slip._replace(changes={"k": k, "d": k - 1}))
    if mistake is mistakes.OWN_VARIANCE:
        return Fault(Line.PIECE, slip)
    if mistake is mistakes.BASE_10_LOG:
        # Where the fourth line holds the variance estimate, no line shows the logarithms.
        return None if "sigmahat2" in formula.inputs else Fault(Line.PIECE, slip)
    return Fault(Line.FORMULA, slip) if slip.formula else None


def _faults_of_adjusting(formula: Formula) -> Iterator[Fault]:
    yield Fault(Line.FORMULA, rss_divided_by_n(formula))
    feedback = "That divides TSS by ‹n›. Its degrees of freedom are ‹n - 1›."
    yield Fault(Line.PIECE, mistakes.TOTAL_DIVISOR.uses(formula.altered("(n - 1)", "n"), feedback))
    feedback = "That is the ratio of mean squares. Adjusted ‹R2› is 1 minus that ratio."
    yield Fault(Line.RESULT, mistakes.COMPLEMENT_NOT_TAKEN.uses(formula.altered("1 - (RSS", "(RSS"), feedback))
    feedback = "That turns the ratio over. The residual mean square goes on top."
    upturned = Formula(formula.symbol, "1 - (TSS/(n - 1))/(RSS/(n - k))")
    yield Fault(Line.RESULT, mistakes.RATIO_INVERTED.uses(upturned, feedback))


def _faults_of_penalty(formula: Formula) -> Iterator[Fault]:
    if "2*d*" in formula.text:
        feedback = "That charges ‹sigmahat2› once for each predictor. The penalty is ‹2*d*sigmahat2›."
        yield Fault(Line.FORMULA, mistakes.PENALTY_NOT_DOUBLED.uses(formula.altered("2*d*", "d*"), feedback))
    if formula is MALLOWS:
        feedback = "That leaves out the formula’s middle term: ‹n› is to be subtracted."
        yield Fault(Line.RESULT, mistakes.N_NOT_SUBTRACTED.uses(formula.altered(" - n", ""), feedback))
    feedback = "That subtracts the formula’s last term, which is to be added."
    yield Fault(Line.RESULT, mistakes.PENALTY_SIGN.uses(with_penalty_subtracted(formula), feedback))
    for bracketed, bare in (
        ("2*(k + 1)", "2*k + 1"),
        ("(k + 1)*log(n)", "k + 1*log(n)"),
        (formula.text, _without_outer_brackets(formula)),
    ):
        if bracketed in formula.text and bare != bracketed:
            yield Fault(Line.RESULT, BRACKETS_DROPPED.uses(formula.altered(bracketed, bare)))


def _without_outer_brackets(formula: Formula) -> str:
    """(a + b)/n as a + b/n."""
    return f"{formula.text[1:-3]}/n" if formula.text.endswith(")/n") else formula.text


def _faults_of_reading(calculation: Calculation) -> Iterator[Fault]:
    model = calculation.model
    for other in calculation.others:
        feedback = f"That uses {other.name}’s RSS, {in_full(other.rss)}. {model.name}’s is {in_full(model.rss)}."
        yield Fault(Line.RSS, mistakes.OTHER_MODEL.changes(feedback, RSS=other.rss))
    if model.has_factor:
        k = len(model.terms) + 1
        feedback = f"That counts the factor as one coefficient. It takes {model.k - k + 1}, one fewer than its levels."
        yield Fault(Line.SIZE, mistakes.FACTOR_COUNTED_ONCE.changes(feedback, k=k, d=k - 1))
