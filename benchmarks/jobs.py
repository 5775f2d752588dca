"""What is timed. Paths are relative to a scratch folder that `prepare` fills."""

import compileall
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from benchmarks.timing import Command, python, quizgen, run_once
from quizgen import __path__ as package_folders
from quizgen.catalogue import KINDS
from quizgen.render.formats import FORMATS

_FOUR = "generate --kind four-criteria --seed {seed} --out out/{seed}"
_MIXED = "generate --seed {seed} --out out/{seed}"


class Job(NamedTuple):
    name: str
    command: Command
    typed: str = ""


class Target(NamedTuple):
    job: Job
    must: float
    aim: float
    in_r: str = ""
    """The same job as an R/exams call, with `exercise` and `out` defined."""


def _html_in_r(count: int) -> str:
    return f"exams2html(rep(exercise, {count}), dir = out, converter = 'ttm')"


TARGETS = (
    Target(Job("check, one answer", quizgen("check small 1b 4.75")), 0.35, 0.2),
    Target(Job("10 problems, HTML", quizgen(_FOUR)), 1.15, 0.9, _html_in_r(10)),
    Target(Job("100 problems, HTML", quizgen(f"{_FOUR} --count 100")), 2.0, 1.25, _html_in_r(100)),
    Target(Job("1,000 problems, HTML", quizgen(f"{_FOUR} --count 1000")), 12.5, 8),
    Target(
        Job("10 variants of 10, PDF", quizgen(f"{_FOUR} --variants 10 --format pdf")),
        5,
        2,
        "exams2pdf(rep(exercise, 10), n = 10, dir = out)",
    ),
    Target(
        Job("200 variants, Moodle", quizgen(f"{_FOUR} --count 1 --variants 200 --format moodle")),
        2.7,
        1.8,
        "exams2moodle(exercise, n = 200, dir = out, converter = 'ttm')",
    ),
)


def commands() -> Iterator[Job]:
    for name, arguments in (
        ("--help", "--help"),
        ("kinds", "kinds"),
        ("key, 10 problems", "key small"),
        ("key --worked, 10 problems", "key small --worked"),
        ("key, 1,000 problems", "key large"),
        ("check, 1,000-problem quiz", "check large 1000b 4.75"),
        ("check, class of 300", "check large-class 1a 4.75 --variant 300"),
        ("generate, default set", _MIXED),
        ("generate, 10 multiple-choice", f"{_MIXED} --style choice --convention islr"),
        ("generate, 1,000 mixed", f"{_MIXED} --count 1000"),
        ("generate, 1,000 multiple-choice", f"{_MIXED} --count 1000 --style choice"),
        ("generate, 10,000 four-criteria", f"{_FOUR} --count 10000"),
        ("generate, class of 300, PDF", f"{_MIXED} --variants 300 --format pdf"),
        ("grade, class of 300", "grade class responses.csv --out out/{seed}"),
        ("solve, table of 4", "solve table4.csv --n 500 --tss 9000"),
        ("solve, table of 400", "solve table400.csv --n 500 --tss 9000"),
        ("solve, 4 predictors, 50 rows", "solve data4.csv --response y"),
        ("solve, 15 predictors, 10,000 rows", "solve data15.csv --response y"),
        ("progress", "progress"),
    ):
        yield Job(name, quizgen(arguments))
    yield Job("check, walk through 10 problems", quizgen("check small"), "1\nskip\n" * 250)
    yield Job("practice, first problem", quizgen("practice --count 1 --seed {seed}"), "quit\n")
    for count in (10, 1000):
        source = f"import quizgen; quizgen.save(quizgen.generate(count={count}))"
        yield Job(f"API: generate and save {count:,}", python(source))
    checks = "import quizgen; quiz = quizgen.load('small'); [quizgen.check(quiz, '1b', f'{x}/7') for x in range(%d)]"
    for count in (1, 10_000):
        yield Job(f"API: load, then check {count:,}", python(checks % count))


def formats() -> Iterator[Job]:
    for name in FORMATS:
        for quiz, size in (("mixed", "10"), ("large-mixed", "1,000")):
            yield Job(f"render {size} problems, {name}", quizgen(f"render {quiz} --format {name} --out out/{{seed}}"))


def kinds() -> Iterator[Job]:
    for kind in KINDS:
        for count, style in ((10, "open"), (500, "open"), (500, "choice")):
            yield Job(f"{kind}, {count} {style}", quizgen(f"{_MIXED} --kind {kind} --count {count} --style {style}"))


def prepare() -> None:
    """Write the quizzes and files that the jobs read, all from fresh seeds."""
    # pip compiled B's libraries. In an editable install quizgen may have no bytecode yet.
    compileall.compile_dir(package_folders[0], quiet=1)
    for arguments in (
        "--kind four-criteria --out small",
        "--kind four-criteria --count 1000 --out large",
        "--out mixed",
        "--count 1000 --out large-mixed",
        "--variants 300 --out class",
        "--kind four-criteria --variants 300 --out large-class",
    ):
        run_once(quizgen(f"generate {arguments}")())
    # In another process: a child's peak memory starts from its parent's, which must stay small.
    run_once([sys.executable, str(Path(__file__).with_name("inputs.py"))])
