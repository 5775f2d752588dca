"""What is timed. Paths are relative to a scratch folder that `benchmarks.inputs` fills."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.timing import OUT, Job, python, quizgen
from quizgen.render.formats import FORMATS, PAPER_FORMATS

_MIXED = f"generate --seed {{seed}} --out {OUT}"
_FOUR = f"{_MIXED} --kind four-criteria"
_WRONG_ANSWERS = "1\nskip\n" * 250
_OWN_KIND = Path(__file__).parents[1] / "docs" / "examples" / "standard_error.py"


def _jobs(*rows: tuple[str, str]) -> list[Job]:
    return [Job(name, quizgen(arguments)) for name, arguments in rows]


def side_by_side() -> Iterator[tuple[Job, str]]:
    """Each job comes with its R/exams call, in which `exercise` and `out` are defined."""
    for name, arguments, in_r in (
        ("10 problems, HTML", _FOUR, "exams2html(rep(exercise, 10), dir = out, converter = 'ttm')"),
        ("100 problems, HTML", f"{_FOUR} --count 100", "exams2html(rep(exercise, 100), dir = out, converter = 'ttm')"),
        (
            "10 variants of 10, PDF",
            f"{_FOUR} --variants 10 --format pdf",
            "exams2pdf(rep(exercise, 10), n = 10, dir = out)",
        ),
        (
            "200 variants, Moodle",
            f"{_MIXED} --like four-models --variants 200 --format moodle",
            "exams2moodle(exercise, n = 200, dir = out, converter = 'ttm')",
        ),
    ):
        yield Job(name, quizgen(arguments)), in_r


def with_r_exams(call: str, exercise: Path) -> Job:
    setup = "library(exams); exercise <- commandArgs(TRUE)[1]; out <- tempfile(); dir.create(out)"
    return Job("R/exams", ["Rscript", "-e", f"{setup}; invisible({call})", str(exercise)])


def studying() -> list[Job]:
    checks = "import quizgen; quiz = quizgen.load('small'); [quizgen.check(quiz, '1b', f'{x}/7') for x in range(%d)]"
    return [
        *_jobs(
            ("--help", "--help"),
            ("kinds", "kinds"),
            ("check, one answer", "check small 1b 4.75"),
            ("check, one answer of 1,000 problems", "check large 1000b 4.75"),
            ("check, one answer of a class of 300", "check class 1a 4.75 --variant 300"),
            ("key, 10 problems", "key small"),
            ("key --worked, 10 problems", "key small --worked"),
            ("key, 1,000 problems", "key large"),
            ("learn, the list", "learn"),
            ("learn, one kind", "learn four-criteria"),
            ("progress", "progress"),
        ),
        Job("check, walk through 10 problems", quizgen("check small --no-record"), _WRONG_ANSWERS),
        Job("the same, saving each answer in the history", quizgen("check small"), _WRONG_ANSWERS),
        Job("practice, first problem", quizgen("practice --count 1 --seed {seed}"), "quit\n"),
        Job("practice --exam srm, first problem", quizgen("practice --exam srm --count 1 --seed {seed}"), "quit\n"),
        Job("API: load, then check 1", python(checks % 1)),
        Job("API: load, then check 10,000", python(checks % 10_000)),
    ]


def generating() -> list[Job]:
    saving = f"import quizgen; quizgen.save(quizgen.generate(count=%d), '{OUT}')"
    return [
        *_jobs(
            ("default set", _MIXED),
            ("10 multiple-choice", f"{_MIXED} --style choice --convention islr"),
            ("1,000 mixed", f"{_MIXED} --count 1000"),
            ("1,000 multiple-choice", f"{_MIXED} --count 1000 --style choice"),
            ("1,000 four-criteria", f"{_FOUR} --count 1000"),
            ("SRM exam of 35 questions", f"{_MIXED} --exam srm"),
            ("SRM exam of 35 questions, PDF", f"{_MIXED} --exam srm --format pdf"),
            ("SRM exam, 30 variants", f"{_MIXED} --exam srm --variants 30"),
            ("plan of 5 problems", f"{_MIXED} --plan plan5.toml"),
            ("plan of 500 problems", f"{_MIXED} --plan plan500.toml"),
            ("make-up of 10 problems, with --like", f"{_MIXED} --like mixed"),
            ("class of 300, PDF", f"{_MIXED} --roster roster300.csv --format pdf"),
            ("test-kind, 30 problems", f"test-kind '{_OWN_KIND}' --seeds 30"),
            ("test-kind, 600 problems", f"test-kind '{_OWN_KIND}'"),
        ),
        Job("API: generate and save 10", python(saving % 10)),
        Job("API: generate and save 1,000", python(saving % 1000)),
    ]


def teaching() -> Iterator[Job]:
    for size, quiz in ((30, "small-class"), (300, "class")):
        for name, arguments in (
            ("roster, one late student", f"roster {OUT} roster{size + 1}.csv"),
            ("redraw, one problem", f"redraw {OUT} 3"),
            ("render --variant, PDF", f"render {OUT} --variant {size} --format pdf"),
            ("grade", f"grade {OUT} {quiz}.csv"),
            ("grade --gradebook", f"grade {OUT} {quiz}.csv --gradebook gradebook{size}.csv"),
        ):
            yield Job(f"{name}, class of {size}", quizgen(arguments), changes=quiz)
    for name in PAPER_FORMATS:
        splitting = f"render {OUT} --split --format {name}"
        yield Job(f"render --split, {name}, class of 30", quizgen(splitting), changes="small-class")
    yield Job("render --split, html, class of 300", quizgen(f"render {OUT} --split"), changes="class")


def solving() -> list[Job]:
    return _jobs(
        ("table of 4 models", "solve table4.csv --n 500 --tss 9000"),
        ("table of 400 models", "solve table400.csv --n 500 --tss 9000"),
        ("4 predictors, 50 rows", "solve data4.csv --response y"),
        ("all 256 subsets of 8 predictors", "solve data8.csv --response y --search all"),
        ("best subset of 15 predictors, 10,000 rows", "solve data15.csv --response y"),
        ("best subset of 20 predictors, 500 rows", "solve data20.csv --response y"),
    )


def largest() -> tuple[Job, Job]:
    """The largest quiz that the limits allow. It is kept, so that it can then be graded."""
    generate, grade = _jobs(
        ("generate, 3,000 variants of 10", "generate --variants 3000 --out largest"),
        ("grade, 3,000 variants of 10", f"grade largest largest.csv --out {OUT}"),
    )
    return generate, grade


def formats() -> Iterator[tuple[str, list[Job]]]:
    for name in FORMATS:
        quizzes = ("mixed", "large-mixed")
        yield name, [Job(quiz, quizgen(f"render {quiz} --format {name} --out {OUT}")) for quiz in quizzes]


def of_kind(kind: str) -> list[Job]:
    return _jobs(
        ("10 open", f"{_MIXED} --kind {kind}"),
        ("200 open", f"{_MIXED} --kind {kind} --count 200"),
        ("200 multiple-choice", f"{_MIXED} --kind {kind} --count 200 --style choice"),
    )
