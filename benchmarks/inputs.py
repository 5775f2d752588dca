"""Writes the quizzes, rosters, plans, responses, tables and data sets that the jobs read.

It runs as a process of its own, since a job's peak memory starts from that of the process that starts it.
"""

import csv
import random
from collections.abc import Iterable
from itertools import cycle, islice
from pathlib import Path

import numpy as np

import quizgen
from quizgen.catalogue import kind_names
from quizgen.model import store

_SHARE_RIGHT = 0.7


def write_inputs() -> None:
    for size, folder in ((30, "small-class"), (300, "class")):
        students = [(f"Student {number}", f"s{number}") for number in range(1, size + 2)]
        _write(f"roster{size}.csv", [("name", "id"), *students[:size]])
        _write(f"roster{size + 1}.csv", [("name", "id"), *students])
        header = ("Student", "ID", "SIS User ID", "SIS Login ID", "Section")
        rows = ((name, place, login, login, "A") for place, (name, login) in enumerate(students[:size], start=1))
        _write(f"gradebook{size}.csv", [header, ("Points Possible", "", "", "", ""), *rows])
        quizgen.save(quizgen.generate(students=[quizgen.Student(*student) for student in students[:size]]), folder)
        write_responses(folder)
    for folder, count in (("small", 10), ("large", 1000)):
        quizgen.save(quizgen.generate(count=count, kinds=["four-criteria"]), folder)
    for folder, count in (("mixed", 10), ("large-mixed", 1000)):
        quizgen.save(quizgen.generate(count=count), folder)
    # A seed gives four models or five, and the exercise for R/exams has four.
    lone = (quizgen.generate(count=1, kinds=["four-criteria"], seed=seed) for seed in range(100))
    quizgen.save(next(quiz for quiz in lone if len(quiz.variants[0].problem(1).givens["models"]) == 4), "four-models")
    _write_tables()
    _write_plans()


def write_responses(folder: str) -> None:
    with store.paper_by_paper(folder) as (outline, problems_of):
        rows = [["student", "variant", *(part.label for one in problems_of(outline.variants[0]) for part in one.parts)]]
        for paper in outline.variants:
            parts = (part for problem in problems_of(paper) for part in problem.parts)
            typed = (part.answer if random.random() < _SHARE_RIGHT else "12.5" for part in parts)
            rows.append([paper.student or f"Student {paper.number}", str(paper.number), *typed])
    _write(f"{folder}.csv", rows)


def _write_tables() -> None:
    for size in (4, 400):
        models = ([f"M{k}", k + 1, round(4000 + 3000 / k + random.random() / k**2, 6)] for k in range(1, size + 1))
        _write(f"table{size}.csv", [["model", "coefficients", "rss"], *models])
    for predictors, rows in ((4, 50), (8, 100), (15, 10_000), (20, 500)):
        data = np.random.default_rng().normal(size=(rows, predictors + 1))
        data[:, 0] += data[:, 1:4].sum(axis=1)
        _write(f"data{predictors}.csv", [["y", *(f"x{i}" for i in range(predictors))], *data.round(4).tolist()])


def _write_plans() -> None:
    own = ['table = "table4.csv"\nn = 500\ntss = 9000', 'text = "Why does BIC choose small models?"']
    for size in (5, 500):
        drawn = (f'kind = "{name}"' for name in islice(cycle(kind_names()), size - len(own)))
        Path(f"plan{size}.toml").write_text("".join(f"[[problem]]\n{problem}\n" for problem in (*own, *drawn)))


def _write(name: str, rows: Iterable[Iterable[object]]) -> None:
    with Path(name).open("w", newline="") as file:
        csv.writer(file).writerows(rows)
