"""Prints the speed tables of docs/speed.md."""

import contextlib
import os
import tempfile
from collections.abc import Iterable
from pathlib import Path

import click

from benchmarks import jobs
from benchmarks.timing import UNIT, Command, measure

SECTIONS = ("targets", "commands", "formats", "kinds", "browser")


@click.command()
@click.argument("sections", nargs=-1, type=click.Choice(SECTIONS))
@click.option("--runs", default=7, show_default=True, help="Runs of each job; the median is shown.")
@click.option(
    "--exercise",
    type=click.Path(exists=True, dir_okay=False, resolve_path=True, path_type=Path),
    help="An R/exams exercise to time beside quizgen. Needs Rscript and the exams package.",
)
def benchmark(sections: tuple[str, ...], runs: int, exercise: Path | None) -> None:
    """Time every command, format and kind, or only the SECTIONS named."""
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        os.environ["QUIZGEN_HOME"] = scratch
        jobs.prepare()
        click.echo(f"B = {measure(lambda: UNIT, runs).seconds:.3f} s")
        for section in SECTIONS:
            if sections and section not in sections:
                continue
            click.echo(f"\n## {section}\n")
            if section == "targets":
                _print_targets(runs, exercise)
            elif section == "browser":
                _print_browser()
            else:
                _print_jobs(getattr(jobs, section)(), runs)


def _print_header(*headings: str) -> None:
    _print_row(*headings)
    _print_row("---", *["---:"] * (len(headings) - 1))


def _print_row(*cells: str) -> None:
    click.echo(f"| {' | '.join(cells)} |")


def _print_targets(runs: int, exercise: Path | None) -> None:
    _print_header("job", "seconds", "B", "must reach", "aim", "peak MB", "R/exams, B", "times faster")
    for job, must, aim, in_r in jobs.TARGETS:
        seconds, units, megabytes = measure(job.command, runs)
        peer = ["", ""]
        if exercise and in_r:
            theirs = measure(_rscript(exercise, in_r), runs).units
            peer = [f"{theirs:.1f}", f"{theirs / units:.1f}"]
        _print_row(job.name, f"{seconds:.2f}", f"{units:.2f}", f"{must:g}", f"{aim:g}", f"{megabytes:.0f}", *peer)


def _rscript(exercise: Path, call: str) -> Command:
    setup = "library(exams); exercise <- commandArgs(TRUE)[1]; out <- tempfile(); dir.create(out)"
    return lambda: ["Rscript", "-e", f"{setup}; invisible({call})", str(exercise)]


def _print_jobs(timed: Iterable[jobs.Job], runs: int) -> None:
    _print_header("job", "seconds", "B", "peak MB")
    for job in timed:
        seconds, units, megabytes = measure(job.command, runs, job.typed)
        _print_row(job.name, f"{seconds:.2f}", f"{units:.2f}", f"{megabytes:.0f}")


def _print_browser() -> None:
    from benchmarks import practice_latency

    _print_header(f"request, with {practice_latency.ATTEMPTS:,} attempts stored", "95th percentile, ms")
    for name, milliseconds in practice_latency.measure().items():
        _print_row(name, f"{milliseconds:.0f}")


benchmark()
