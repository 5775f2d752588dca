"""LaTeX sheets, each of which compiles alone."""

import logging
import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from quizgen.maths.printing import print_math
from quizgen.maths.prose import listed, print_prose
from quizgen.maths.syntaxes import LATEX
from quizgen.model.blocks import Text
from quizgen.model.quiz import Quiz
from quizgen.progress import OnProgress
from quizgen.render.answer_keys import AnswerKeys
from quizgen.render.compiled import CompiledTemplates
from quizgen.render.elements import Booklet, Prose
from quizgen.render.fit import frame_of
from quizgen.render.formats import FORMATS
from quizgen.render.latex.text import FOREIGN, escaped
from quizgen.render.question_papers import QuestionPapers
from quizgen.render.template_folder import TEMPLATES
from quizgen.render.typesetting import Typesetter
from quizgen.render.widths import is_kept_whole

_FOREIGN_TEXT = re.compile(re.escape(FOREIGN) + r"\{([^}]+)\}\{[^}]*\}\{([^}]+)\}")


class LatexSetter(Typesetter):
    def prose(self, text: Text) -> Prose:
        return _prose(text)

    def displayed(self, line: str, stacked: bool) -> Prose:
        return Markup(f"${print_math(line, LATEX, stacked=stacked)}$")


def files(quiz: Quiz, advance: OnProgress) -> list[bytes]:
    contents: list[Iterable[Booklet]] = [QuestionPapers(quiz, LatexSetter()), AnswerKeys(quiz, LatexSetter())]
    sources = [_sheet(name, quiz, booklets) for name, booklets in zip(FORMATS["latex"], contents, strict=True)]
    advance(len(quiz.variants))
    return sources


def papers(quiz: Quiz) -> Iterator[bytes]:
    return (_sheet(f"the paper marked {paper.mark}", quiz, [paper]) for paper in QuestionPapers(quiz, LatexSetter()))


def _sheet(name: str, quiz: Quiz, booklets: Iterable[Booklet]) -> bytes:
    return document(name, quiz, "preamble.tex", "body.tex", booklets=booklets, whole_sheets=len(quiz.variants) > 1)


def document(name: str, quiz: Quiz, preamble: str, body: str, **content: object) -> bytes:
    """The body is written first, since its characters decide which engine the preamble asks for."""
    jinja, frame = _environment(), frame_of(quiz.sheet)
    text = jinja.get_template(body).render(content, quiz=quiz, frame=frame)
    foreign = {font: words for words, font in reversed(_FOREIGN_TEXT.findall(text))}
    if foreign:
        needs = listed([f"'{words}' (a font such as {font})" for font, words in sorted(foreign.items())])
        logging.getLogger(__name__).warning("Compile %s with lualatex. pdflatex cannot print %s.", name, needs)
    top = jinja.get_template(preamble).render(paper=quiz.sheet.paper, frame=frame, needs_lualatex=bool(foreign))
    return f"{top}\n{text}\n".encode()


def _inline_math(line: str) -> str:
    math = print_math(line, LATEX)
    return f"${{{math}}}$" if is_kept_whole(line) else f"${math}$"


@lru_cache(maxsize=8192)
def _prose(text: Text) -> Markup:
    return Markup(print_prose(text, escaped, _inline_math))


def _as_latex(value: object) -> Markup:
    """Whatever a template prints is escaped, unless it is already LaTeX."""
    if isinstance(value, Markup):
        return value
    return Markup(f"{value:g}" if isinstance(value, float) else escaped(str(value)))


@cache
def _environment() -> Environment:
    return Environment(
        loader=FileSystemLoader(TEMPLATES / "latex"),
        undefined=StrictUndefined,
        # Autoescaping marks what macros return as finished. It never sees raw text, which `finalize` takes first.
        autoescape=True,
        finalize=_as_latex,
        block_start_string="<%",
        block_end_string="%>",
        variable_start_string="<<",
        variable_end_string=">>",
        comment_start_string="<#",
        comment_end_string="#>",
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        bytecode_cache=CompiledTemplates(__file__),
    )
