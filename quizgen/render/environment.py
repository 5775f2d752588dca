"""The Jinja2 environment for HTML, which escapes everything by default."""

from functools import cache, lru_cache
from html import escape

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from quizgen.maths.printing import print_math
from quizgen.maths.prose import print_prose
from quizgen.maths.syntaxes import MATHML
from quizgen.render.compiled import CompiledTemplates
from quizgen.render.figures.layout import drawings
from quizgen.render.figures.vectors import split_subscripts, vectors
from quizgen.render.leeway import leeway
from quizgen.render.template_folder import TEMPLATES

_LONGEST_UNBROKEN_IN_PROSE = 24


def _math(line: str, *, stacked: bool = False) -> str:
    opening = '<math displaystyle="true">' if stacked else "<math>"
    # Browsers do not break a line of MathML, so each piece between two breaks is an element of its own.
    joint = f"</math><wbr>{opening}" if stacked or len(line) > _LONGEST_UNBROKEN_IN_PROSE else ""
    return f"{opening}{print_math(line, MATHML, stacked=stacked, before_relation=joint, before_plus=joint)}</math>"


def _display_math(line: str) -> Markup:
    return Markup(_math(line, stacked=True))


@lru_cache(maxsize=8192)
def _prose(text: str) -> Markup:
    return Markup(print_prose(text, escape, _math))


@cache
def environment(folder: str) -> Environment:
    """Templates are found in `folder`, or by their path from the top: "html/blocks.html"."""
    jinja = Environment(
        loader=FileSystemLoader([TEMPLATES / folder, TEMPLATES]),
        undefined=StrictUndefined,
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        bytecode_cache=CompiledTemplates(__file__),
    )
    # In a table's cells, `enumerate` costs a fraction of Jinja2's `loop`.
    jinja.filters |= {
        "prose": _prose,
        "math": _display_math,
        "drawings": drawings,
        "vectors": vectors,
        "split_subscripts": split_subscripts,
        "leeway": leeway,
        "enumerate": enumerate,
    }
    return jinja
