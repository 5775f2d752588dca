"""A student's working for one criterion in five numbered lines, with one mistake planted in it."""

import re
from collections.abc import Iterator
from enum import IntEnum
from fractions import Fraction
from typing import NamedTuple

from quizgen.authoring import Exact, Formula, Mistake, Slip, Text, fixed, given, in_full, shown, solve
from quizgen.subjects.model_selection import mistakes
from quizgen.subjects.model_selection.conventions import ADJUSTED_R2, MALLOWS, Convention, Criterion
from quizgen.subjects.model_selection.slips import criterion_slips
from quizgen.subjects.model_selection.study import Candidate, Study
from quizgen.subjects.model_selection.working_back.inverse_slips import with_penalty_subtracted

BRACKETS_DROPPED = Mistake(
    "brackets-dropped",
    "Brackets dropped",
    "That drops the formula’s brackets, so only one of the terms inside is multiplied or divided.",
)
_WORKING_DECIMALS, _ANSWER_DECIMALS = 4, 3
_LOGARITHM = re.compile(r"log\((?:[^()]|\([^()]*\))*\)")
# The usual slips state these as a change of k. Written out, they are a change to the penalty.
_PENALTY_CHANGES = {"variance-not-counted": ("(k + 1)", "k"), "variance-counted": ("k", "(k + 1)")}
_SIZES = {"k": "coefficients, counting the intercept", "d": "coefficients besides the intercept"}
# All of one length, so that length gives no clue among five options.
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


class Task(NamedTuple):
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


def faults(task: Task) -> Iterator[Fault]:
    """Every mistake that can be shown in exactly one line."""
    formula, model = task.formula, task.model
    for slip in criterion_slips(task.convention, task.criterion, task.study, model):
        if slip.mistake.name in _PENALTY_CHANGES:
            yield Fault(
                Line.FORMULA, slip._replace(changes={}, formula=formula.altered(*_PENALTY_CHANGES[slip.mistake.name]))
            )
        elif "sigmahat2" in slip.changes or (
            slip.mistake is mistakes.BASE_10_LOG and "sigmahat2" not in formula.inputs
        ):
            yield Fault(Line.PIECE, slip)
        elif slip.mistake.name.startswith("intercept-"):
            k = model.k + (-1 if slip.mistake is mistakes.INTERCEPT_NOT_COUNTED else 1)
            yield Fault(Line.SIZE, slip._replace(changes={"k": k, "d": k - 1}))
        elif slip.formula and slip.mistake is not mistakes.BASE_10_LOG:
            yield Fault(Line.FORMULA, slip)
    yield from _faults_of_reading(task)
    yield from _faults_of_adjusting(formula) if task.criterion is ADJUSTED_R2 else _faults_of_penalty(formula)


def _faults_of_adjusting(formula: Formula) -> Iterator[Fault]:
    feedback = "That divides the RSS by ‹n›. Its degrees of freedom are ‹n - k›."
    yield Fault(Line.FORMULA, mistakes.VARIANCE_DIVISOR.uses(formula.altered("(n - k)", "n"), feedback))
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
        (formula.text, _unbracketed(formula)),
    ):
        if bracketed in formula.text and bare != bracketed:
            yield Fault(Line.RESULT, BRACKETS_DROPPED.uses(formula.altered(bracketed, bare)))


def _unbracketed(formula: Formula) -> str:
    """(a + b)/n as a + b/n."""
    return f"{formula.text[1:-3]}/n" if formula.text.endswith(")/n") else formula.text


def _faults_of_reading(task: Task) -> Iterator[Fault]:
    model = task.model
    for other in task.others:
        feedback = f"That uses {other.name}’s RSS, {in_full(other.rss)}. {model.name}’s is {in_full(model.rss)}."
        yield Fault(Line.RSS, mistakes.OTHER_MODEL.changes(feedback, RSS=other.rss))
    if model.has_factor:
        k = len(model.terms) + 1
        feedback = f"That counts the factor as one coefficient. It takes {model.k - k + 1}, one fewer than its levels."
        yield Fault(Line.SIZE, mistakes.FACTOR_COUNTED_ONCE.changes(feedback, k=k, d=k - 1))


def write_out(task: Task, fault: Fault | None) -> dict[Line, Text]:
    """The lines as the student wrote them or, with no fault, as they should be."""
    line, slip = fault or (None, None)
    used = (slip.formula if slip and line in (Line.FORMULA, Line.RESULT) else None) or task.formula
    stated = Formula(task.formula.symbol, used.text) if line is Line.FORMULA else task.formula
    used = used if line is Line.RESULT else stated
    inputs = task.study.inputs(task.model)
    if slip and line in (Line.SIZE, Line.RSS):
        inputs |= {name: value for name, value in slip.changes.items() if isinstance(value, (int, Fraction))}
    counted = (*stated.inputs, *task.formula.inputs)
    sizes = [f"‹{name} = {inputs[name]}› {words}" for name, words in _SIZES.items() if name in counted]
    piece, pieces = _pieces(task, stated, inputs, slip if line is Line.PIECE else None)
    return {
        Line.FORMULA: f"The formula is ‹{stated.equation}›.",
        Line.SIZE: f"{task.model.name} has {', and '.join(sizes)}.",
        Line.RSS: f"For {task.model.name}, ‹RSS = {in_full(inputs['RSS'])}›.",
        Line.PIECE: piece,
        Line.RESULT: f"So ‹{_last_line(used, inputs, pieces)}›.",
    }


def _pieces(task: Task, stated: Formula, inputs: dict[str, Exact], slip: Slip | None) -> tuple[Text, dict[str, Exact]]:
    """The fourth line, and the value that it gives to each piece of the formula's text."""
    study, n = task.study, task.study.n
    if task.criterion is ADJUSTED_R2:
        return _quotient("The total mean square is", "(TSS/(n - 1))", "TSS/(n - 1)", study.tss or 0, n - (slip is None))
    if "sigmahat2" in stated.inputs:
        assert study.full is not None
        # The one mistake that this line can hold is to use the candidate's own mean square.
        source = task.model if slip else study.full
        top, bottom = source.rss, n - source.k
        return _quotient("The variance estimate is", "sigmahat2", "sigmahat2", top, bottom)
    texts = {name: in_full(value) for name, value in inputs.items()}
    logs = {text: Formula("", text).substituted(texts) for text in _LOGARITHM.findall(stated.text)}
    values = {
        text: fixed(
            solve(Formula("x", text.replace("log(", "log10(") if slip else text), **inputs).value, _WORKING_DECIMALS
        )
        for text in logs
    }
    equations = ", ".join(f"‹{logs[text]} ≈ {value}›" for text, value in values.items())
    return f"Natural logarithms: {equations}.", {text: Fraction(value) for text, value in values.items()}


def _quotient(opening: str, piece: str, symbol: str, top: Exact, bottom: int) -> tuple[Text, dict[str, Exact]]:
    value = Fraction(top) / bottom
    sign = "=" if given(value).rounded(_WORKING_DECIMALS)[1] else "≈"
    equation = f"{symbol} = {in_full(top)}/{bottom} {sign} {shown(value, _WORKING_DECIMALS)}"
    return f"{opening} ‹{equation}›.", {piece: value}


def _last_line(formula: Formula, inputs: dict[str, Exact], pieces: dict[str, Exact]) -> str:
    """Worked from the rounded pieces as they are printed, so that checking it reproduces it."""
    text, values = formula.text, dict(inputs)
    texts = {name: in_full(value) for name, value in inputs.items()}
    is_exact = True
    for index, (piece, value) in enumerate(pieces.items()):
        name = f"piece{index}"
        is_logarithm = piece.startswith("log(")
        is_exact &= piece not in text or (given(value).rounded(_WORKING_DECIMALS)[1] and not is_logarithm)
        text = text.replace(piece, name)
        texts[name] = fixed(value, _WORKING_DECIMALS) if is_logarithm else shown(value, _WORKING_DECIMALS)
        values[name] = Fraction(texts[name])
    written = Formula(formula.symbol, text)
    answer, ends = solve(written, **values).rounded(_ANSWER_DECIMALS)
    signs = ("=" if is_exact else "≈", "=" if is_exact and ends else "≈")
    return f"{formula.symbol} {signs[0]} {written.substituted(texts)} {signs[1]} {answer}"
