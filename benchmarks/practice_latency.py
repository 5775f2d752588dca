"""How long the browser's requests take once the history holds 100,000 attempts.

Run it with `python -m benchmarks.practice_latency`. Requests go over HTTP to a real `quizgen serve`, and each time
runs until the page that follows has arrived.
"""

import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from itertools import cycle
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

from quizgen.model.problem import NumberPart, Problem, Style
from quizgen.practice import actions
from quizgen.practice.database import HISTORY_FILE
from quizgen.practice.drawing import PracticeOptions, draw_next
from quizgen.practice.history import History

ATTEMPTS = 100_000
_PROBLEMS_PLAYED, _PROBLEMS_TIMED = 400, 200
_SHARE_OF_MISTAKES = 0.1
_STYLES: tuple[Style, ...] = ("open", "choice")
_DAY = 24 * 3600


def measure() -> dict[str, float]:
    """The 95th percentile of each request, in milliseconds."""
    randomness = random.Random(1)
    with tempfile.TemporaryDirectory() as home:
        history = _long_history(Path(home) / HISTORY_FILE, randomness)
        command = [sys.executable, "-m", "quizgen", "serve", "--port", "0", "--no-open"]
        with subprocess.Popen(command, env=os.environ | {"QUIZGEN_HOME": home}, stdout=subprocess.PIPE) as server:
            try:
                assert server.stdout
                address = re.findall(r"http://[\d.:]+", server.stdout.readline().decode())[0]
                times = _time_requests(address, history, randomness)
            finally:
                server.terminate()
    return {name: 1000 * statistics.quantiles(seconds, n=20)[-1] for name, seconds in times.items()}


def _answers(problem: Problem, randomness: random.Random) -> dict[str, str]:
    answers = {part.label: part.answer for part in problem.parts}
    for part in problem.parts:
        if part.mistakes and randomness.random() < _SHARE_OF_MISTAKES:
            is_number = isinstance(part, NumberPart)
            wrong = randomness.choice(part.mistakes)
            answers[part.label] = f"{wrong.value:.4f}" if is_number else ", ".join(wrong.picked)
    return answers


def _long_history(path: Path, randomness: random.Random) -> History:
    """A student plays a problem a day through the engine, and those rounds are then copied until there are enough."""
    history = History(path)
    with history.writing() as transaction:
        transaction.now -= _PROBLEMS_PLAYED * _DAY
        for _, style in zip(range(_PROBLEMS_PLAYED), cycle(_STYLES)):
            transaction.now += _DAY
            round_ = actions.begin(
                transaction,
                "terminal",
                *draw_next(transaction.learner, PracticeOptions(style, "islr"), transaction.now, randomness),
            )
            actions.answer(transaction, round_, _answers(round_.problem, randomness))
            actions.finish(transaction, round_)
        while transaction.value("SELECT count(*) FROM attempts") < ATTEMPTS:
            shift = transaction.value("SELECT max(id) FROM rounds")
            for table, key in (("rounds", "id"), ("problems", "round"), ("blanks", "round"), ("attempts", "round")):
                columns = [row[1] for row in transaction.execute(f"PRAGMA table_info({table})")]
                copies = [f"{name} + {shift}" if name == key else "NULL" if name == "id" else name for name in columns]
                transaction.execute(
                    f"INSERT INTO {table} SELECT {', '.join(copies)} FROM {table} WHERE {key} <= {_PROBLEMS_PLAYED}"
                )
    return history


def _time_requests(address: str, history: History, randomness: random.Random) -> dict[str, list[float]]:
    times: dict[str, list[float]] = defaultdict(list)
    browser = build_opener(ProxyHandler({}))

    def visit(path: str, form: dict[str, str] | None = None) -> float:
        start = time.perf_counter()
        with browser.open(address + path, urlencode(form).encode() if form else None) as page:
            page.read()
        return time.perf_counter() - start

    for style in _STYLES:
        visit("/preferences", {"style": style, "convention": "islr"})
        for number in range(_PROBLEMS_TIMED):
            with history.reading() as transaction:
                round_ = transaction.latest_round("browser")
            assert round_
            typed = {f"part-{label}": text for label, text in _answers(round_.problem, randomness).items()}
            times[f"mark answers, {style}"].append(visit(f"/problems/{round_.id}", {"action": "check", **typed}))
            times[f"next problem, {style}"].append(visit(f"/problems/{round_.id}", {"action": "next"}))
            if number % 4 == 0:
                times["progress page"].append(visit("/progress"))
    return times


if __name__ == "__main__":
    for request, milliseconds in sorted(measure().items()):
        print(f"{request:24}{milliseconds:6.1f} ms")
