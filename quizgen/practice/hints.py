"""A part's two hints: the formula, then the substitution. Neither holds a key; the third step is the solution."""

import re
from collections.abc import Iterator
from fractions import Fraction

from quizgen.blocks import Block, Item, Items, Paragraph, Step, Steps, Text
from quizgen.expression import rounding
from quizgen.expression.formula import Formula
from quizgen.expression.prose import listed, literal, split_prose
from quizgen.expression.symbols import MEANINGS
from quizgen.expression.tree import Operation, names, parse
from quizgen.practice.rounds import Round
from quizgen.quiz import ChoicePart, Comparison, NumberPart, OptionPart, Part, Problem, Ranking, feeds_of

Hint = list[Block]

_MOST_LINES = 4
_MOST_RULED_OUT = 2
_RELATION = re.compile(" [=≈] ")


def hints_shown(round_: Round, part: Part) -> list[Hint]:
    """Those that the student has asked for."""
    taken = round_.blanks[part.label].hints
    return list(hints_for(round_, part)[:taken]) if taken else []


def hints_for(round_: Round, part: Part) -> tuple[Hint, Hint]:
    problem = round_.problem
    if isinstance(part, NumberPart):
        return _for_a_number(round_, part)
    if isinstance(part, ChoicePart) and part.rule:
        return [Paragraph(_rule_in_words(problem, part.rule))], _values_to_compare(round_, part)
    return _method(problem, part), _substitutions(problem, part) or _ruling_out(part)


def _for_a_number(round_: Round, part: NumberPart) -> tuple[Hint, Hint]:
    problem, working = round_.problem, part.working
    formula = Formula("", working.routes[0])
    written = {name: _written(working.inputs[name], problem.working_decimals) for name in formula.inputs}
    if not isinstance(parse(formula.text), Operation):
        return _method(problem, part), _pitfalls(part)  # Substituting would give the answer itself.
    symbol = _symbol_of(problem, formula.text, formula.substituted(written))
    # An input that is the key to another part stays a letter until the student has found it.
    unfound = {
        name: problem.parts[place].label
        for name, place in working.feeds.items()
        if round_.blanks[problem.parts[place].label].verdict != "correct"
    }
    meanings = [f"‹{name}› is {MEANINGS[name]}" for name in formula.inputs if name in MEANINGS]
    sources = [f"‹{name}› is the answer to {label}" for name, label in unfound.items()]
    substituted = formula.substituted(written | {name: name for name in unfound})
    return (
        _displayed("Use this formula:", symbol + formula.text, meanings),
        _displayed("Put in the numbers:", symbol + substituted, sources),
    )


def _displayed(opening: Text, math: str, notes: list[Text]) -> Hint:
    return [Paragraph(opening), Steps((Step("", math),)), *([Paragraph(f"Here {listed(notes)}.")] if notes else [])]


def _written(value: float, decimals: int) -> str:
    exact = Fraction(str(value))
    text = rounding.in_full(exact) if rounding.ends_within(exact, 2 * decimals) else rounding.fixed(exact, decimals)
    return f"({text})" if value < 0 else text


def _symbol_of(problem: Problem, *right_sides: str) -> str:
    """The left side of the formula, with its sign, as the problem itself writes it."""
    for step in (*problem.formulas, *_worked_lines(problem)):
        sides = _RELATION.split(step.math)
        if sides[1:] and sides[1] in right_sides:
            return f"{sides[0]} = "
    return ""


def _worked_lines(problem: Problem) -> list[Step]:
    return [step for block in problem.solution if isinstance(block, Steps) for step in block.lines]


def _rule_in_words(problem: Problem, rule: Ranking | Comparison) -> Text:
    if isinstance(rule, Ranking):
        labels = listed([problem.parts[place].label for place in rule.feeds.values()])
        if rule.targets:
            end = "farthest from" if rule.largest else "nearest to"
            return f"Find {labels}. Choose the one that is {end} its own target, whether above or below it."
        return f"Find {labels}, and choose the {'largest' if rule.largest else 'smallest'}."
    other = f"‹{rule.constant:g}›" if rule.other_part is None else problem.parts[rule.other_part].label
    below, _, above = map(literal, rule.outcomes)
    return (
        f"Compare {problem.parts[rule.part].label} with {other}. "
        f"If it is smaller, the answer is “{below}”; if it is larger, “{above}”."
    )


def _values_to_compare(round_: Round, part: ChoicePart) -> Hint:
    lines = []
    for place in feeds_of(part):
        feed = round_.problem.parts[place]
        assert isinstance(feed, NumberPart)
        if round_.blanks[feed.label].verdict == "correct":
            lines.append(Step(literal(feed.model or feed.label), feed.answer))
        else:
            step = next(block for block in _for_a_number(round_, feed)[1] if isinstance(block, (Steps, Items)))
            if isinstance(step, Steps):
                lines.append(Step(literal(feed.model or feed.label), step.lines[0].math))
    return [Paragraph("These are the values to compare:"), Steps(tuple(lines))] if lines else _ruling_out(part)


def _method(problem: Problem, part: Part) -> Hint:
    formulas = dict.fromkeys([*(step.math for step in problem.formulas), *_formulas_in(problem)])
    if formulas and _worked_lines(problem):
        return [Paragraph("You will need:"), Steps(tuple(Step("", math) for math in list(formulas)[:_MOST_LINES]))]
    if part.quantity == "statements" or (isinstance(part, ChoicePart) and part.several):
        return [Paragraph("Judge each on its own. Ask what it rests on, and try to think of a case in which it fails.")]
    return [Paragraph("Say in your own words which rule or definition decides this, then apply it one step at a time.")]


def _formulas_in(problem: Problem) -> Iterator[str]:
    """The equations in the solution's prose that hold no result."""
    for block in problem.solution:
        for math in split_prose(block.text)[1::2] if isinstance(block, Paragraph) and block.lead != "The trap." else ():
            sides = math.split(" = ")
            if len(sides) == 2 and not re.search("[<>≤≥≈≠]", math) and len(names(parse(sides[1]))) > 1:
                yield math


def _substitutions(problem: Problem, part: Part) -> Hint:
    """The solution's first lines of working, each cut off before its result."""
    steps = _worked_lines(problem)
    lines = []
    for step in [step for step in steps if step.label == part.model] or steps:
        sides = _RELATION.split(step.math)
        if len(sides) > 2:
            lines.append(Step(step.label, f"{sides[0]} = {sides[1]}"))
        if len(lines) == _MOST_LINES:
            break
    return [Paragraph("The working begins like this:"), Steps(tuple(lines))] if lines else []


def _ruling_out(part: Part) -> Hint:
    if isinstance(part, OptionPart):
        wrong = [f"({letter})" for letter in part.options if letter != part.answer]
    elif isinstance(part, ChoicePart):
        wrong = [literal(choice) for choice in part.choices if choice not in part.key]
        if part.several or len(wrong) < 2:
            return _pitfalls(part)
    else:
        return _pitfalls(part)
    return [Paragraph(f"You can rule out {listed(wrong[: min(_MOST_RULED_OUT, len(wrong) - 1)])}.")]


def _pitfalls(part: Part) -> Hint:
    traps = tuple(Item("•", text) for text in dict.fromkeys(wrong.feedback for wrong in part.mistakes))
    if not traps:
        return [Paragraph("Read the question again, and write down each fact that it gives.")]
    return [Paragraph("Wrong answers here are told:"), Items(traps[:_MOST_RULED_OUT])]
