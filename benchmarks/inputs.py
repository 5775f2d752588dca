"""Writes the responses, tables and data sets that the jobs read."""

import csv
import random
from pathlib import Path

import numpy as np

import quizgen


def write_inputs() -> None:
    papers = [
        [part for problem in paper.problems for part in problem.parts] for paper in quizgen.load("class").variants
    ]
    answers = ([part.answer if random.random() < 0.7 else "12.5" for part in parts] for parts in papers)
    header = ["student", "variant", *(part.label for part in papers[0])]
    _write("responses.csv", [header, *([f"Student {row}", row, *typed] for row, typed in enumerate(answers, start=1))])
    for size in (4, 400):
        models = ([f"M{k}", k + 1, round(4000 + 3000 / k + random.random() / k**2, 6)] for k in range(1, size + 1))
        _write(f"table{size}.csv", [["model", "coefficients", "rss"], *models])
    for predictors, rows in ((4, 50), (15, 10_000)):
        data = np.random.default_rng().normal(size=(rows, predictors + 1))
        data[:, 0] += data[:, 1:4].sum(axis=1)
        _write(f"data{predictors}.csv", [["y", *(f"x{i}" for i in range(predictors))], *data.round(4).tolist()])


def _write(name: str, rows: list[list[object]]) -> None:
    with Path(name).open("w", newline="") as file:
        csv.writer(file).writerows(rows)


if __name__ == "__main__":
    write_inputs()
