"""Times whole processes against the unit B."""

import os
import secrets
import shlex
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

UNIT = [sys.executable, "-c", "import sympy, numpy, jinja2, click"]
Command = Callable[[], Sequence[str]]
"""Called for each run, so that each gets a fresh seed and folder."""


class Timing(NamedTuple):
    seconds: float
    units: float
    megabytes: float


def quizgen(arguments: str) -> Command:
    """`{seed}` in the arguments is a new number on every run."""
    program = str(Path(sys.executable).with_name("quizgen"))
    return lambda: [program, *shlex.split(arguments.format(seed=secrets.randbits(48)))]


def python(source: str) -> Command:
    return lambda: [sys.executable, "-c", source]


def run_once(command: Sequence[str], typed: str = "") -> tuple[float, float]:
    """Wall seconds, and the peak memory in megabytes of the process or its largest child."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    assert process.stdin
    assert process.stderr
    with process.stdin, process.stderr:
        process.stdin.write(typed.encode())
        process.stdin.close()
        errors = process.stderr.read().decode()
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    # `check` exits with 1 for a wrong answer, and says nothing on standard error.
    if process.returncode > 1 or (process.returncode and errors):
        raise RuntimeError(f"{shlex.join(command)} failed:\n{errors}")
    return seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def measure(command: Command, runs: int, typed: str = "") -> Timing:
    """Medians. B is timed in turn with the job, so that both meet the same load. A long job runs once."""
    times, units, peaks = [], [], []
    while len(times) < runs and sum(times) < 8:
        units.append(run_once(UNIT)[0])
        seconds, megabytes = run_once(command(), typed)
        times.append(seconds)
        peaks.append(megabytes)
    seconds = statistics.median(times)
    return Timing(seconds, seconds / statistics.median(units), max(peaks))
