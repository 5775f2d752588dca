"""A teacher's own kind: the tutorial's example, and what its author is told when it is wrong."""

import json
import re
import statistics
from pathlib import Path

import pytest

from quizgen import authoring

DOCS = Path(__file__).parents[1] / "docs"
EXAMPLE = (DOCS / "examples" / "standard_error.py").read_text("utf-8")


@pytest.fixture
def mine(tmp_path):
    def write(old="", new=""):
        assert old in EXAMPLE
        (tmp_path / "mine.py").write_text(EXAMPLE.replace(old, new), "utf-8")
        return tmp_path / "mine.py"

    return write


def test_the_tutorial_builds_the_example_in_sixty_lines_and_names_the_whole_api():
    tutorial = (DOCS / "authoring.md").read_text("utf-8")
    steps = re.findall(r"```py\n(.*?)```", tutorial.partition("## Asking for a choice")[0], re.DOTALL)
    assert len(steps) == 7
    assert [line for step in steps for line in step.splitlines() if line not in EXAMPLE] == []
    assert len(EXAMPLE.splitlines()) <= 60
    assert [name for name in authoring.__all__ if not re.search(rf"\b{name}\b", tutorial)] == []


def test_the_example_passes_every_check(run, mine):
    result = run("test-kind", mine(), "--seeds", 150)
    assert (result.exit_code, result.output.count("ok  ")) == (0, 8), result.output


def test_a_quiz_is_marked_without_the_file_that_made_it(run, mine, tmp_path):
    quiz, path = tmp_path / "quiz", mine()
    assert run("generate", "--kind", path, "--count", 1, "--seed", 1, "--out", quiz).exit_code == 0
    path.write_text("raise SystemExit('This must never run.')", "utf-8")
    (problem,) = json.loads(run("key", quiz, "--json").stdout)["problems"]
    claims = problem["givens"]["claims"]
    slip = statistics.pvariance(claims)
    assert float(problem["parts"][0]["answer"]) == pytest.approx(statistics.variance(claims), abs=5e-4)
    (quiz / "done.csv").write_text(f"student,1a,1b\nStudent One,{slip:.3f},{(slip / len(claims)) ** 0.5:.3f}\n")
    assert run("grade", quiz, quiz / "done.csv").exit_code == 0
    assert "Student One" in (quiz / "marks.csv").read_text("utf-8")
    assert "Divided by n" in (quiz / "report.html").read_text("utf-8")
    assert run("render", quiz, "--format", "moodle").exit_code == 0


@pytest.mark.parametrize(
    ("old", "new", "status", "told"),
    [
        ("xbar=mean, n=n", "n=n", 1, r"mine.py, line 38: In the formula .*xbar has no value"),
        ("sqrt(s2/n)", "(s2/n)^0.5", 1, "a power is written"),
        ("NO_ROOT, ONE_CLAIM],", "NO_ROOT],", 1, "“one-claim” is used, but is not in the kind's list"),
        ("    return error", "", 1, "must return the answer"),
        ("ONE_CLAIM.changes(n=1)", "ONE_CLAIM.changes(n=n + 0.0001)", 1, "“one-claim” came too near the answer"),
        ("ONE_CLAIM.changes(n=1)", "ONE_CLAIM.changes(m=1)", 0, "no draw invited “one-claim”"),
        ("ONE_CLAIM.changes(n=1)", "ONE_CLAIM", 1, "must be made with a mistake's changes"),
        ('f"Use {ERROR}."', '"Use {ERROR}."', 1, "a missing f before a string"),
        ('f"Use {ERROR}."', '"So ‹2 + 2 = 5›."', 1, "which is not true"),
        ('f"Use {ERROR}."', '"So ‹2/0 = 5›."', 1, "which is not true"),
        ("    draft.explain(f\"Use {VAR", "    if draw.chance(0.5):\n        draft.ask_number(SPREAD, 'More.', 3)\n"
         "    draft.explain(f\"Use {VAR", 1, "ask for different things"),
        ("draft.show_formulas(", "draft.tell(", 1, "line 34: draft.tell.. cannot show a Formula"),
        ("draw.integer(40, 90)", "draw.intger(40, 90)", 1, "line 28: AttributeError"),
        ("def write(", "def write((", 2, "SyntaxError"),
        ('"standard-error",\n    title', '"cp-single",\n    title', 2, "already has a kind"),
    ],
)  # fmt: skip
def test_a_failure_is_explained_in_the_authors_terms(run, mine, old, new, status, told, monkeypatch):
    monkeypatch.setattr("quizgen.factory.problems.MAX_ATTEMPTS", 50)
    monkeypatch.setattr("quizgen.kind_checks.run.FORMATS", ["html"])
    result = run("test-kind", mine(old, new), "--seeds", 30)
    assert result.exit_code == status
    assert re.search(told, " ".join(result.output.split())), result.output
