"""Rearranges formulas with sympy, which is imported only when one is first rearranged.

Given a whole formula, sympy would multiply out its brackets and reorder its terms. So it is given one operation at a
time, with each operand held as a letter. The result then shows the steps that a student takes, and rounds as they do.
"""

from collections.abc import Mapping
from functools import cache, reduce
from typing import Any

from quizgen.maths.formula import Formula
from quizgen.maths.tree import (
    ARITHMETIC,
    FUNCTIONS,
    PRODUCT,
    SUM,
    Name,
    Node,
    Number,
    Operation,
    applied,
    binding,
    names,
    parse,
    spell,
)
from quizgen.maths.values import symbolic_operations

# Terms are written in the order of their letters, so the other side of the equation comes first.
_UNKNOWN, _OTHER_SIDE = Name("x"), Name("a")
Held = dict[Node, Name]
"""The pieces of a formula that sympy sees only as letters."""


@cache
def solved_for(formula: Formula, unknown: str, value: str = "") -> Formula:
    """One input in terms of the others and of the formula's value, which is named `value` or else by its symbol.

    Each of the formula's routes gives a route of the result.
    """
    if unknown not in formula.inputs:
        raise formula.fault(f"there is no {unknown} to solve for")
    try:
        routes = [_isolated(parse(route), unknown, Name(value or formula.symbol)) for route in formula.routes]
    except (KeyError, NotImplementedError, ValueError) as error:
        raise formula.fault(f"no rearrangement gives one value of {unknown}") from error
    return Formula(unknown, *dict.fromkeys(map(spell, routes)))


@cache
def in_terms_of(wanted: Formula, known: Formula) -> Formula:
    """One formula's value as the other's plus their difference, in which the terms that they share cancel.

    A logarithm is not split up, so the last route of each must have what is to cancel in a logarithm of its own.
    """
    held: Held = {}
    first, second = (_symbolic(_functions_held(parse(formula.routes[-1]), held)) for formula in (wanted, known))
    difference = (first - second).expand()
    pieces = {letter.text: piece for piece, letter in held.items()}
    routes = (_sum(form, pieces, Name(known.symbol)) for form in (difference.factor(), difference))
    return Formula(wanted.symbol, *dict.fromkeys(map(spell, routes)))


def _isolated(node: Node, unknown: str, other_side: Node) -> Node:
    """Undo the operations around the unknown, outermost first."""
    if not isinstance(node, Operation):
        return other_side
    if node.operator == "log10":
        node = Operation("/", (Operation("log", node.operands), parse("log(10)")))
    inner, *others = (operand for operand in node.operands if unknown in names(operand))
    inner = Name(unknown) if others else inner
    held: Held = {}
    solution = _solution(_outline(node, inner, unknown, held))
    pieces = {letter.text: piece for piece, letter in held.items()} | {_OTHER_SIDE.text: other_side}
    return _isolated(inner, unknown, _tree(solution, pieces))


def _outline(node: Node, inner: Node, unknown: str, held: Held) -> Node:
    """The node with `inner` as x, and with a letter for each piece that lacks the unknown."""
    if node == inner:
        return _UNKNOWN
    if isinstance(node, Operation) and unknown in names(node):
        return Operation(node.operator, tuple(_outline(operand, inner, unknown, held) for operand in node.operands))
    return _hold(node, held)


def _functions_held(node: Node, held: Held) -> Node:
    if isinstance(node, Operation) and node.operator in ARITHMETIC:
        return Operation(node.operator, tuple(_functions_held(operand, held) for operand in node.operands))
    return node if isinstance(node, Number) and node.text.isdigit() else _hold(node, held)


def _hold(piece: Node, held: Held) -> Name:
    return held.setdefault(piece, Name(f"held{len(held):03}"))


@cache
def _solution(outline: Node) -> Any:
    import sympy

    if outline == Operation("log", (_UNKNOWN,)):
        return _symbolic(outline).inverse()(_symbolic(_OTHER_SIDE))
    # An unknown in a denominator would have sympy load its simplifier's modules, which takes longer than all the rest.
    equation, _ = (_symbolic(outline) - _symbolic(_OTHER_SIDE)).as_numer_denom()
    (solution,) = sympy.solve(equation, _symbolic(_UNKNOWN), simplify=False, check=False, rational=False)
    return solution


def _symbolic(node: Node) -> Any:
    import sympy

    if not isinstance(node, Operation):
        return sympy.Symbol(node.text) if isinstance(node, Name) else sympy.Integer(node.text)
    return applied(symbolic_operations()[node.operator], [*map(_symbolic, node.operands)])


def _tree(expression: Any, pieces: Mapping[str, Node]) -> Node:
    """A sympy expression as a tree, with each letter's piece put back."""
    if expression.is_Symbol:
        return pieces[expression.name]
    if expression.is_Add:
        return _sum(expression, pieces)
    if _is_negative(expression):
        return Operation("negate", (_tree(-expression, pieces),))
    if expression.is_Integer:
        return Number(str(expression))
    if expression.is_Function:
        if (name := type(expression).__name__) not in FUNCTIONS:
            raise NotImplementedError(name)
        return Operation(name, (_tree(expression.args[0], pieces),))
    top, bottom = expression.as_numer_denom()
    if bottom != 1:
        return Operation("/", (_tree(top, pieces), _tree(bottom, pieces)))
    operands = [_tree(operand, pieces) for operand in expression.args]
    if expression.is_Pow:
        return Operation("**", tuple(operands))
    return reduce(lambda left, right: Operation("*", (left, right)), sorted(operands, key=_place_in_a_product))


def _sum(expression: Any, pieces: Mapping[str, Node], start: Node | None = None) -> Node:
    """What is added comes before what is subtracted, and a bare number comes last."""
    terms = sorted(expression.as_coeff_add()[1], key=lambda term: sorted(each.name for each in term.free_symbols))
    terms += filter(None, expression.as_coeff_add()[:1])
    total = start
    for term in sorted(terms, key=_is_negative):
        if total is None:
            total = _tree(term, pieces)
        else:
            sign, size = ("-", -term) if _is_negative(term) else ("+", term)
            total = Operation(sign, (total, _tree(size, pieces)))
    return total or Number("0")


def _is_negative(term: Any) -> bool:
    return bool(term.as_coeff_Mul()[0].is_negative)


def _place_in_a_product(factor: Node) -> tuple[int, str]:
    """As in 2*n*(x + 1)*log(n). A product that is already there stays in front, where it needs no brackets."""
    if not isinstance(factor, Operation):
        return 1 if isinstance(factor, Number) else 2, factor.text.lower()
    return {PRODUCT: 0, SUM: 3}.get(binding(factor), 4), ""
