"""Text as Moodle and Canvas take it: HTML with no style sheet, and mathematics as LaTeX for MathJax."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache, partial
from typing import IO

from jinja2 import Environment

from quizgen.maths.printing import print_math
from quizgen.maths.prose import print_prose
from quizgen.maths.syntaxes import LATEX
from quizgen.model.blocks import Text
from quizgen.model.problem import NumberPart, OptionPart, Problem
from quizgen.render import sheets
from quizgen.render.environment import environment
from quizgen.render.figures.drawing import Drawing
from quizgen.render.figures.layout import named_drawings

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
# Braces and tildes are Cloze's syntax, and a database without full Unicode cannot hold four-byte characters.
_UNSAFE = re.compile('[&<>"{}~\U00010000-\U0010ffff]')
_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"}
# MathJax reads the finished page, so no entity hides \( or $$ from it, but an invisible joiner does.
# It also keeps Moodle from drawing the (n) of ln(n) as a thumb, and from reading @@PLUGINFILE@@.
_TRIGGERS = re.compile(r"\\|\$(?=\$)|@(?=@)|\((?=[nyh]\))")
_JOINER = "\u2060"
_HOW_TO_TYPE = re.compile(r"(?<=[?.]) (?:(?:List|Name) them all|Answer “|Give (?:its|their) number|Join its )[^?]*$")
_LONGEST_NAME = 200
"""Both systems keep 255 characters."""


def xml_safe(text: str) -> str:
    return _NOT_XML.sub("\ufffd", text)


def entity(found: re.Match[str]) -> str:
    return _ENTITIES.get(found[0]) or f"&#{ord(found[0])};"


@lru_cache(maxsize=8192)
def words(text: str) -> str:
    """Literal text as HTML in which neither system finds anything to act on."""
    return _TRIGGERS.sub(lambda found: found[0] + _JOINER, _UNSAFE.sub(entity, xml_safe(text)))


@lru_cache(maxsize=8192)
def _math(line: str, stacked: bool = False) -> str:
    # MathJax does not break a line, so each side of a relation is a formula of its own.
    latex = print_math(line, LATEX, stacked=stacked, before_relation=r"\) \(" if len(line) > 24 else "")
    return rf"\({latex}\)".replace("<", "&lt;").replace(">", "&gt;").replace("(n)", "( n)")


@lru_cache(maxsize=8192)
def prose(text: str) -> str:
    return print_prose(text, words, _math)


def name(text: str) -> str:
    """The plain name of a quiz, a pool or a question, on one line."""
    line = " ".join(xml_safe(text).split())
    return line if len(line) <= _LONGEST_NAME else f"{line[: _LONGEST_NAME - 1]}…"


def svg(drawing: Drawing) -> str:
    return xml_safe(environment("html").get_template("figure.svg").render(drawing=drawing))


def rules(problem: Problem) -> tuple[Text, sheets.Formulas | None]:
    """What heads a printed paper. Here every question must carry as much of it as applies."""
    formulas = sheets.formulas_in_force([problem])
    has_numbers = any(
        isinstance(part, NumberPart) or (isinstance(part, OptionPart) and part.spans) for part in problem.parts
    )
    sentences = (sheets.directions([problem]) if has_numbers else "", formulas.source if formulas else "")
    return " ".join(filter(None, sentences)), formulas if problem.formulas else None


def asked(prompt: Text) -> Text:
    """Less any directions for typing a choice, which here is picked."""
    return _HOW_TO_TYPE.sub("", prompt)


@cache
def lms_environment(folder: str) -> Environment:
    """These filters give HTML, to be marked `safe`. It cannot end a CDATA section, as every > in it is escaped."""
    jinja = environment(folder).overlay()
    jinja.filters = jinja.filters | {
        "prose": prose,
        "words": words,
        "asked": asked,
        "math": partial(_math, stacked=True),
        "named_drawings": named_drawings,
    }
    return jinja


def write(folder: str, template: str, context: Mapping[str, object], file: IO[bytes]) -> None:
    """A large pool is never held whole as text."""
    stream = lms_environment(folder).get_template(template).stream(context)
    stream.enable_buffering(50)
    stream.dump(file, "utf-8")
