"""A line of working: the numbers substituted, then the result, with = only where it is true."""

from collections.abc import Mapping
from typing import Any

from quizgen.expression import rounding
from quizgen.expression.tree import FUNCTIONS, SUM, Node, Number, Operation, binding, parse, spell
from quizgen.solver.exact import RATIONAL_ARITHMETIC, Exact, Result, rational

_MOST_DECIMALS_IN_A_STEP = 4


def worked_line(result: Result, decimals: int, working_decimals: int, *, detailed: bool) -> str:
    """`Cp = 735/20 - 40 + 2*4 = 4.75`. A detailed line also shows the step between."""
    texts, inputs_are_exact = _written_inputs(result, working_decimals)
    answer, answer_is_exact = result.rounded(decimals)
    stages = [result.formula.substituted(texts)]
    if detailed and inputs_are_exact:
        between = spell(_simplified(parse(result.formula.text), result.inputs, keep=True)[0])
        if between not in (spell(parse(stages[0])), answer):
            stages.append(between)
    opening = f"{result.formula.symbol} {'=' if inputs_are_exact else '≈'} {' = '.join(stages)}"
    if stages[-1] == answer:
        return opening
    return f"{opening} {'=' if answer_is_exact and inputs_are_exact else '≈'} {answer}"


def _written_inputs(result: Result, working_decimals: int) -> tuple[dict[str, str], bool]:
    texts, all_exact = {}, True
    for name in result.formula.inputs:
        value = result.inputs[name]
        if type(value) is int:
            text = str(value)
        elif rounding.places(value) is None:
            text, all_exact = rounding.fixed(value, working_decimals), False
        else:
            text = rounding.in_full(value)
        texts[name] = f"({text})" if text[0] == "-" else text
    return texts, all_exact


def _simplified(node: Node, inputs: Mapping[str, Exact], *, keep: bool) -> tuple[Node, Any]:
    """Work out each piece that ends, keeping the terms of the outermost sum apart. Also gives its value, if any."""
    if not isinstance(node, Operation):
        if node.text == "pi":
            return node, None
        value = rational(node.text if isinstance(node, Number) else inputs[node.text])
        return _literal(value), value
    in_outer_sum = keep and binding(node) == SUM
    operands, values = zip(
        *(
            _simplified(operand, inputs, keep=in_outer_sum and index == 0 and binding(operand) == SUM)
            for index, operand in enumerate(node.operands)
        ),
        strict=True,
    )
    if node.operator in FUNCTIONS or any(value is None for value in values):
        return Operation(node.operator, operands), None
    value = RATIONAL_ARITHMETIC[node.operator](*values)
    if keep or not rounding.ends_within(value, _MOST_DECIMALS_IN_A_STEP):
        return Operation(node.operator, operands), value
    return _literal(value), value


def _literal(value: rounding.Ratio) -> Node:
    text = rounding.in_full(value)
    return Operation("negate", (Number(text[1:]),)) if text[0] == "-" else Number(text)
