"""The lines at the top of a paper, from the teacher's own template if there is one."""

from quizgen.model.quiz import Quiz, Variant
from quizgen.model.students import name_key


def header_lines(quiz: Quiz, variant: Variant) -> list[str]:
    """Literal text. The first line is set as the title."""
    sheet = quiz.sheet
    lines = [sheet.title, " · ".join(filter(None, (sheet.course, sheet.date)))]
    if sheet.header:
        from quizgen.render.header_template import filled_header

        fields = {"title": sheet.title, "course": sheet.course, "date": sheet.date, "code": quiz.code}
        own = {"variant": variant.number, "student": variant.student, "id": variant.id, "section": variant.section}
        lines = filled_header(sheet.header, fields | own).splitlines()
    return [line.strip() for line in lines if line.strip()] or [""]


def student_fields(quiz: Quiz) -> dict[str, float]:
    """What a paper says of its student, each with the least length of its line in ems.

    An email is printed only if the roster has no IDs, and two students could not be told apart without it.
    """
    names = [name_key(variant.student) for variant in quiz.variants if variant.student]
    fields = {"Name": 17.0}
    if any(variant.id for variant in quiz.variants):
        fields["ID"] = 7.0
    elif len(set(names)) < len(names):
        fields["Email"] = 12.0
    if any(variant.section for variant in quiz.variants):
        fields["Section"] = 4.0
    return fields
