"""Writes a calculation out in five lines, as the student who made a fault would."""

import re
from fractions import Fraction

from quizgen.authoring import Exact, Formula, Slip, Text, fixed, given, in_full, shown, solve
from quizgen.subjects.model_selection.conventions import ADJUSTED_R2
from quizgen.subjects.model_selection.faulty_working.faults import Calculation, Fault, Line

_WORKING_DECIMALS, _ANSWER_DECIMALS = 4, 3
_LOGARITHM = re.compile(r"log\((?:[^()]|\([^()]*\))*\)")
_SIZES = {"k": "coefficients, counting the intercept", "d": "coefficients besides the intercept"}


def write_out(calculation: Calculation, fault: Fault | None) -> dict[Line, Text]:
    """The lines as the student wrote them or, with no fault, as they should be."""
    line, slip = fault or (None, None)
    mistaken = (slip and slip.formula) or calculation.formula
    stated = Formula(calculation.formula.symbol, mistaken.text) if line is Line.FORMULA else calculation.formula
    used = mistaken if line is Line.RESULT else stated
    inputs = calculation.study.inputs(calculation.model)
    if slip and line in (Line.SIZE, Line.RSS):
        inputs |= {name: value for name, value in slip.changes.items() if isinstance(value, (int, Fraction))}
    counted = (*stated.inputs, *calculation.formula.inputs)
    sizes = [f"‹{name} = {inputs[name]}› {words}" for name, words in _SIZES.items() if name in counted]
    piece, pieces = _piece_line(calculation, stated, inputs, slip if line is Line.PIECE else None)
    return {
        Line.FORMULA: f"The formula is ‹{stated.equation}›.",
        Line.SIZE: f"{calculation.model.name} has {', and '.join(sizes)}.",
        Line.RSS: f"For {calculation.model.name}, ‹RSS = {in_full(inputs['RSS'])}›.",
        Line.PIECE: piece,
        Line.RESULT: f"So ‹{_last_line(used, inputs, pieces)}›.",
    }


def _piece_line(
    calculation: Calculation, stated: Formula, inputs: dict[str, Exact], slip: Slip | None
) -> tuple[Text, dict[str, Exact]]:
    """The fourth line, and the value that it gives to each piece of the formula's text."""
    study, n = calculation.study, calculation.study.n
    if calculation.criterion is ADJUSTED_R2:
        divisor = n if slip else n - 1
        return _quotient_line("The total mean square is", "(TSS/(n - 1))", "TSS/(n - 1)", study.tss or 0, divisor)
    if "sigmahat2" in stated.inputs:
        assert study.full is not None
        # The one mistake that this line can hold is to use the candidate's own mean square.
        source = calculation.model if slip else study.full
        top, bottom = source.rss, n - source.k
        return _quotient_line("The variance estimate is", "sigmahat2", "sigmahat2", top, bottom)
    texts = {name: in_full(value) for name, value in inputs.items()}
    logs = {text: Formula("", text).substituted(texts) for text in _LOGARITHM.findall(stated.text)}
    key_pressed = "log10(" if slip else "log("
    values = {
        text: fixed(solve(Formula("x", text.replace("log(", key_pressed)), **inputs).value, _WORKING_DECIMALS)
        for text in logs
    }
    equations = ", ".join(f"‹{logs[text]} ≈ {value}›" for text, value in values.items())
    return f"Natural logarithms: {equations}.", {text: Fraction(value) for text, value in values.items()}


def _quotient_line(opening: str, piece: str, symbol: str, top: Exact, bottom: int) -> tuple[Text, dict[str, Exact]]:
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
