"""The lines at the top of a paper, from the teacher's own template if there is one."""

from functools import cache

from jinja2 import StrictUndefined, Template

from quizgen.errors import QuizgenError
from quizgen.quiz import Quiz, Variant

MAX_HEADER_CHARACTERS = 2000


def header_lines(quiz: Quiz, variant: Variant) -> list[str]:
    """Literal text. The first line is set as the title."""
    sheet = quiz.sheet
    if not sheet.header:
        return [line for line in (sheet.title, " · ".join(filter(None, (sheet.course, sheet.date)))) if line] or [""]
    fields = {"title": sheet.title, "course": sheet.course, "date": sheet.date, "code": quiz.code}
    try:
        text = _template(sheet.header).render(fields, variant=variant.number, student=variant.student)
    except Exception as error:  # A template can raise anything that an expression can.
        known = ", ".join([*fields, "variant", "student"])
        raise QuizgenError(f"The header template failed: {error}. It can use {known}.") from error
    if len(text) > MAX_HEADER_CHARACTERS:
        raise QuizgenError(f"The header comes to over {MAX_HEADER_CHARACTERS} characters, the limit.")
    return [line.strip() for line in text.splitlines() if line.strip()] or [""]


@cache
def _template(source: str) -> Template:
    # The template travels in quiz.json, which may come from someone else.
    from jinja2.sandbox import ImmutableSandboxedEnvironment

    jinja = ImmutableSandboxedEnvironment(undefined=StrictUndefined)
    jinja.globals.clear()
    return jinja.from_string(source)
