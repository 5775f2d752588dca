"""Writes marks.csv and report.html, which are for the teacher alone."""

from quizgen.grading.feedback import feedback_names
from quizgen.grading.grades import Grades
from quizgen.grading.scheme import Outline, rounded_points
from quizgen.grading.scripts import Script
from quizgen.grading.summary import summarise
from quizgen.render.environment import environment
from quizgen.tabular.writer import csv_bytes


def marks_file(grades: Grades) -> bytes:
    labels, scripts = grades.labels, grades.scripts
    details = [field for field in ("id", "email", "section") if any(getattr(each.owner, field) for each in scripts)]
    subtotals = [f"problem_{problem.number}" for problem in grades.problems]
    out_of = grades.out_of
    rows = (
        [
            *(script.student, script.score, out_of),
            *(_cell(grades, script, label) for label in labels),
            *(getattr(script.owner, field) for field in details),
            *(rounded_points(script.subtotals[problem.number], 4) for problem in grades.problems),
        ]
        for script in scripts
    )
    return csv_bytes([["student", "score", "out_of", *labels, *details, *subtotals], *rows])


def _cell(grades: Grades, script: Script, label: str) -> str | int | float:
    """A part with no mark holds a word, which a spreadsheet's sum counts as 0."""
    if label not in grades.worth:
        return "void"
    return "review" if label in script.review else rounded_points(script.points.get(label, 0), 4)


def report_file(quiz: Outline, grades: Grades) -> bytes:
    template = environment("report").get_template("report.html")
    links = zip(grades.scripts, feedback_names(grades), strict=True)
    return template.render(
        quiz=quiz, grades=grades, links=links, summary=summarise(grades), rounded_points=rounded_points
    ).encode()
