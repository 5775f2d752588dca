"""Fills in a teacher's own template for the top of a paper."""

from collections.abc import Mapping
from functools import cache

from jinja2 import Environment, StrictUndefined, Template, TemplateError, nodes

from quizgen.errors import QuizgenError

# The template travels in quiz.json, which may come from someone else. With no calls, attributes,
# loops or arithmetic, it can neither reach into Python nor run for long.
_ALLOWED = (
    nodes.Output,
    nodes.TemplateData,
    nodes.Name,
    nodes.Const,
    nodes.If,
    nodes.CondExpr,
    nodes.Compare,
    nodes.Operand,
    nodes.And,
    nodes.Or,
    nodes.Not,
    nodes.Filter,
)
_FILTERS = ("upper", "lower", "title", "default")


def filled_header(source: str, fields: Mapping[str, object]) -> str:
    try:
        return _template(source).render(fields)
    except (TemplateError, TypeError, RecursionError) as error:
        raise QuizgenError(f"The header template failed: {error}. Its fields are {', '.join(fields)}.") from error


@cache
def _template(source: str) -> Template:
    jinja = Environment(undefined=StrictUndefined)
    jinja.globals.clear()
    for node in jinja.parse(source).find_all(nodes.Node):
        if not isinstance(node, _ALLOWED) or (isinstance(node, nodes.Filter) and node.name not in _FILTERS):
            raise TemplateError(f"it may hold only text, fields, if, and the filters {', '.join(_FILTERS)}")
    return jinja.from_string(source)
