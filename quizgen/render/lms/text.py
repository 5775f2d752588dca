"""Text as Moodle and Canvas take it: HTML with no style sheet, and mathematics as LaTeX for MathJax."""

import re
from functools import lru_cache

from quizgen.maths.printing import print_math
from quizgen.maths.prose import print_prose
from quizgen.maths.syntaxes import LATEX
from quizgen.model.blocks import Text
from quizgen.render.xml_text import xml_safe

# Braces and tildes are Cloze's syntax, and a database without full Unicode cannot hold four-byte characters.
_UNSAFE = re.compile('[&<>"{}~\U00010000-\U0010ffff]')
_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"}
# MathJax reads the finished page, so no entity hides \( or $$ from it, but an invisible joiner does.
# The joiner also keeps Moodle from drawing the (n) of ln(n) as a thumb, and from reading @@PLUGINFILE@@.
_TRIGGERS = re.compile(r"\\|\$(?=\$)|@(?=@)|\((?=[nyh]\))")
_JOINER = "\u2060"
_NUMBER = re.compile(r"[0-9.]*")
_LONGEST_UNBROKEN_MATH = 24
_LONGEST_NAME = 200
"""Both systems keep 255 characters."""


def entity(found: re.Match[str]) -> str:
    return _ENTITIES.get(found[0]) or f"&#{ord(found[0])};"


@lru_cache(maxsize=8192)
def words_html(text: str) -> str:
    """Literal text in which neither system finds anything to act on. It has no >, so it cannot end a CDATA section."""
    return _TRIGGERS.sub(lambda found: found[0] + _JOINER, _UNSAFE.sub(entity, xml_safe(text)))


@lru_cache(maxsize=8192)
def math_html(line: str, stacked: bool = False) -> str:
    # MathJax does not break a line, so each side of a relation is a formula of its own.
    joint = r"\) \(" if len(line) > _LONGEST_UNBROKEN_MATH else ""
    latex = print_math(line, LATEX, stacked=stacked, before_relation=joint)
    return rf"\({latex}\)".replace("<", "&lt;").replace(">", "&gt;").replace("(n)", "( n)")


@lru_cache(maxsize=8192)
def prose_html(text: Text) -> str:
    """Most texts are the numbers in a table, which need no escaping."""
    return text if _NUMBER.fullmatch(text) else print_prose(text, words_html, math_html)


def short_name(text: str) -> str:
    """The plain name of a quiz, a pool or a question, on one line."""
    line = " ".join(xml_safe(text).split())
    return line if len(line) <= _LONGEST_NAME else f"{line[: _LONGEST_NAME - 1]}…"
