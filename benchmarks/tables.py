"""The tables of docs/speed.md. Each function gives its header, and then each row as soon as it is measured."""

import statistics
from collections.abc import Iterable, Iterator
from pathlib import Path

from benchmarks import jobs
from benchmarks.timing import UNIT, Job, measure, python, run_once
from quizgen.catalogue import kind_names

Rows = Iterator[tuple[str, ...]]

_CHECKOUT = Path(__file__).parents[1]
_SECONDS_FOR_A_JOB = 1.0
_SECONDS_FOR_A_COMPARISON = 90.0
_UNIT = Job("B", UNIT)


def prepare(call: str) -> None:
    """Call a function of `benchmarks.inputs`."""
    source = f"import sys; sys.path.append({str(_CHECKOUT)!r}); from benchmarks import inputs; inputs.{call}"
    run_once(Job(call, python(source)))


def unit_seconds(runs: int) -> float:
    return measure([_UNIT], runs, _SECONDS_FOR_A_COMPARISON)[0].seconds


def against_r_exams(runs: int, exercise: Path | None) -> Rows:
    yield "job", "seconds", "B", "peak MB", *("R/exams, seconds", "times as fast") * bool(exercise)
    for job, in_r in jobs.side_by_side():
        peer = [jobs.with_r_exams(in_r, exercise)] if exercise else []
        unit, ours, *peer_timings = measure([_UNIT, job, *peer], runs, _SECONDS_FOR_A_COMPARISON)
        row = job.name, f"{ours.seconds:.2f}", f"{ours.seconds / unit.seconds:.2f}", f"{ours.megabytes:.0f}"
        for theirs in peer_timings:
            row += f"{theirs.seconds:.2f}", f"{theirs.seconds / ours.seconds:.1f}"
        yield row


def of_jobs(timed: Iterable[Job], runs: int, unit: float) -> Rows:
    yield "job", "seconds", "B", "peak MB"
    for job in timed:
        ((seconds, megabytes),) = measure([job], runs, _SECONDS_FOR_A_JOB)
        yield job.name, f"{seconds:.2f}", f"{seconds / unit:.2f}", f"{megabytes:.0f}"


def largest(unit: float) -> Rows:
    def in_order() -> Iterator[Job]:
        generate, grade = jobs.largest()
        yield generate
        prepare("write_responses('largest')")
        yield grade

    return of_jobs(in_order(), 1, unit)


def formats(runs: int) -> Rows:
    yield "format", "10 problems, seconds", "peak MB", "1,000 problems, seconds", "peak MB"
    for name, sizes in jobs.formats():
        timings = measure(sizes, runs, _SECONDS_FOR_A_JOB)
        yield name, *(cell for seconds, megabytes in timings for cell in (f"{seconds:.2f}", f"{megabytes:.0f}"))


def kinds() -> Rows:
    yield "job", "fastest kind", "median", "slowest kind"
    times: dict[str, list[tuple[float, str]]] = {}
    for kind in kind_names():
        for job in jobs.of_kind(kind):
            times.setdefault(job.name, []).append((run_once(job).seconds, kind))
    for name, each in times.items():
        fastest, slowest = (f"{seconds:.2f} s, `{kind}`" for seconds, kind in (min(each), max(each)))
        yield name, fastest, f"{statistics.median(seconds for seconds, _ in each):.2f} s", slowest


def browser() -> Rows:
    from benchmarks import practice_latency

    yield f"request, with {practice_latency.ATTEMPTS:,} attempts stored", "95th percentile, ms"
    yield from ((name, f"{milliseconds:.0f}") for name, milliseconds in practice_latency.measure().items())
