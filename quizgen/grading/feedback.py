"""Writes a file of feedback for each student, which holds nothing about anyone else and no key."""

from typing import NamedTuple

from quizgen.folder.file_names import FEEDBACK_FOLDER, file_stem
from quizgen.grading.grades import Grades
from quizgen.grading.overrides import WHOLE_PAPER
from quizgen.grading.scheme import Outline, rounded_points
from quizgen.grading.scripts import Script
from quizgen.render.environment import environment


class _MarkedProblem(NamedTuple):
    """What is the same for every student. Each list holds labels."""

    number: int
    out_of: int | float
    counted: list[str]
    void: list[str]


class _Result(NamedTuple):
    """How one student did on one problem. Each list holds labels."""

    problem: _MarkedProblem
    score: int | float
    right: list[str]
    blank: list[str]
    explained: list[str]


def feedback_names(grades: Grades) -> list[str | None]:
    """The file of each script, or None for a student who did not sit."""
    names: list[str | None] = []
    taken = set()
    for script in grades.scripts:
        stem = name = file_stem(script.owner)
        copy = 1
        while name.casefold() in taken:
            copy += 1
            name = f"{stem}-{copy}"
        taken.add(name.casefold())
        names.append(f"{FEEDBACK_FOLDER}/{name}.html" if script.sat else None)
    return names


def feedback_files(quiz: Outline, grades: Grades) -> dict[str, bytes]:
    template, files = environment("report").get_template("feedback.html"), {}
    problems = [
        _MarkedProblem(
            problem.number,
            rounded_points(grades.worth_of(problem)),
            grades.counted_labels(problem),
            [part.label for part in problem.parts if part.label not in grades.worth],
        )
        for problem in grades.problems
    ]
    shared = {"quiz": quiz, "worth": grades.worth, "out_of": grades.out_of, "rounded_points": rounded_points}
    for name, script in zip(feedback_names(grades), grades.scripts, strict=True):
        if name:
            results = [_result(problem, script) for problem in problems]
            remarks = script.comments.get(WHOLE_PAPER, [])
            files[name] = template.render(shared, script=script, results=results, remarks=remarks).encode()
    return files


def _result(problem: _MarkedProblem, script: Script) -> _Result:
    unexplained = [label for label in problem.counted if label not in script.prompts]
    return _Result(
        problem,
        score=rounded_points(script.subtotals[problem.number]),
        right=[label for label in unexplained if label in script.marks],
        blank=[label for label in unexplained if label not in script.marks],
        explained=[label for label in problem.counted if label in script.prompts],
    )
