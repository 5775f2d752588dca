"""Builds a part's two hints: the method, and then the numbers put into it. Neither holds a key."""

from collections.abc import Collection
from fractions import Fraction

from quizgen.maths import rounding
from quizgen.maths.formula import Formula
from quizgen.maths.prose import legend, listed, literal
from quizgen.model.blocks import Block, Paragraph, Step, Steps
from quizgen.model.problem import ChoicePart, Hint, NumberPart, Part, Problem, parts_built_on
from quizgen.model.working import Answer, Working

_NO_HINT = Hint("There is no further hint for this part. The solution shows the working.")


def hints_for(problem: Problem, part: Part, found: Collection[str]) -> tuple[list[Block], list[Block]]:
    """`found` holds the labels of the parts that the student has right, whose values a hint may therefore use."""
    written = [_blocks(hint) for hint in (*problem.hints.get(part.quantity, ()), _NO_HINT, _NO_HINT)]
    has_two = len(problem.hints.get(part.quantity, ())) > 1
    first = written[0] if part.quantity in problem.hints else []
    if isinstance(part, NumberPart) and part.working.equation:
        equation = part.working.equation
        meanings = legend([equation], problem.symbols)
        first = [*first, Steps((Step("", equation),)), *([Paragraph(meanings)] if meanings else [])]
        return first, (written[1] if has_two else []) + _substitution(problem, part, found)
    if isinstance(part, ChoicePart) and not has_two and parts_built_on(part):
        return written[0], _values_to_compare(problem, part, found)
    return written[0], written[1]


def _blocks(hint: Hint) -> list[Block]:
    return [Paragraph(hint.text), *([Steps(hint.steps)] if hint.steps else [])]


def _substitution(problem: Problem, part: NumberPart, found: Collection[str]) -> list[Block]:
    lines, labels = _working_lines(problem, part.working.equation.rpartition(" = ")[0], part.working, found)
    sources = "; ".join(f"‹{name}› is the answer to {label}" for name, label in labels.items())
    return [
        Paragraph("Put in the numbers:"),
        Steps(tuple(dict.fromkeys(lines))),
        *([Paragraph(f"Here {sources}.")] if sources else []),
    ]


def _working_lines(
    problem: Problem, symbol: str, working: Working, found: Collection[str]
) -> tuple[list[Step], dict[str, str]]:
    """The working with its numbers in, after any steps that lead to it. A value not yet found stays a letter."""
    lines: list[Step] = []
    labels: dict[str, str] = {}
    texts = {name: _number_text(value, problem.working_decimals) for name, value in working.inputs.items()}
    for name, source in working.sources.items():
        if isinstance(source, Working):
            earlier_lines, earlier_labels = _working_lines(problem, name, source, found)
            lines, labels, texts[name] = lines + earlier_lines, labels | earlier_labels, name
        elif (label := problem.parts[source.part].label) not in found:
            texts[name] = name
            labels |= {name: label} if isinstance(source, Answer) else {}
    return [*lines, Step("", f"{symbol} = {Formula(symbol, working.routes[0]).substituted(texts)}")], labels


def _number_text(value: float, decimals: int) -> str:
    exact = Fraction(str(value))
    text = rounding.in_full(exact) if rounding.ends_within(exact, 2 * decimals) else rounding.fixed(exact, decimals)
    return f"({text})" if value < 0 else text


def _values_to_compare(problem: Problem, part: ChoicePart, found: Collection[str]) -> list[Block]:
    """Only values that the student has found are shown, so that this hint never works another part."""
    built_on = [problem.parts[place] for place in sorted(parts_built_on(part))]
    if missing := [feed.label for feed in built_on if feed.label not in found]:
        advice = "those first: each has" if len(missing) > 1 else "that first: it has"
        return [Paragraph(f"This choice rests on {listed(missing)}. Answer {advice} hints of its own.")]
    values = (f"{literal(feed.answer)} for {literal(feed.model or feed.label)}" for feed in built_on)
    return [Paragraph(f"The choice rests on these: {listed(list(values))}.")]
