"""What a key prints beside a number is exactly what the checker accepts."""

import re
from decimal import Decimal

import pytest
from msgspec.structs import replace

from quizgen.checker.marking import mark_part
from quizgen.model.problem import NumberPart
from quizgen.render.formats import render_files
from quizgen.render.leeway import leeway
from quizgen.render.terminal.problems import key_text
from tests.support.printing import every_kind, pages, small_quiz, squeezed


def numbers(problem):
    return [part for part in problem.parts if isinstance(part, NumberPart)]


def ends(printed):
    """The lowest and highest answers that a marker would take from a key and its note."""
    key, *others = (Decimal(number) for number in re.findall(r"-?[\d.]+", printed.replace("−", "-")))
    if "±" in printed:
        return key - others[0], key + others[0]
    if "+" in printed:
        return key + others[1], key + others[0]
    return min([key, *others]), max([key, *others])


def assert_agrees(problem, part, printed):
    (low, high), unit = ends(printed), Decimal(1).scaleb(-part.decimals)
    verdicts = [mark_part(problem, part.label, f"{typed:f}").verdict for typed in (low - unit, low, high, high + unit)]
    assert [verdict == "correct" for verdict in verdicts] == [False, True, True, False], printed


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_every_kind_prints_what_the_checker_accepts(level):
    parts = [(problem, part) for problem in every_kind("open", level).variants[0].problems for part in numbers(problem)]
    assert len(parts) > 20
    for problem, part in parts:
        assert_agrees(problem, part, f"{part.answer} {leeway(part)}")


@pytest.mark.parametrize(
    ("answer", "value", "tolerance", "note"),
    [
        ("132.703", 132.7031, 0.0085, "±0.008"),
        ("132.703", 132.7034, 0.0087, "+0.009/−0.008"),
        ("4.750", 4.75, 0.0005, ""),
        ("0.063", 0.0625, 0.0005, "or 0.062"),
        ("-0.001", -0.0006, 0.0007, "or 0.000"),
        ("-2.500", -2.5004, 0.0017, "+0.001/−0.002"),
    ],
)
def test_the_note_is_as_short_as_the_range_allows(answer, value, tolerance, note):
    part = numbers(small_quiz().variants[0].problems[0])[0]
    assert leeway(replace(part, answer=answer, value=value, tolerance=tolerance, decimals=3)) == note


@pytest.mark.parametrize("variants", [1, 2])
def test_every_format_prints_the_notes(variants, monkeypatch):
    monkeypatch.setenv("COLUMNS", "100")
    quiz = small_quiz(variants=variants)
    problem = quiz.variants[-1].problems[0]
    notes = [squeezed(part.answer + leeway(part)) for part in numbers(problem) if leeway(part)]
    files = render_files(quiz, ["html", "pdf", "latex"])
    texts = [
        key_text(problem),
        re.sub("<[^>]*>", "", files["answers.html"].decode()),
        "".join(pages(files["answers.pdf"])),
        re.sub(r"\\[a-z]+|[{}~]", "", files["answers.tex"].decode()),
    ]
    assert notes
    for text in map(squeezed, texts):
        assert all(note in text for note in notes)
        assert "lastdecimalplace" not in text


def test_a_narrow_terminal_puts_each_note_under_its_key(monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    problem = small_quiz().variants[0].problems[0]
    lines = key_text(problem).splitlines()
    noted = [part for part in numbers(problem) if leeway(part)]
    assert noted
    assert max(map(len, lines)) <= 80
    for part in noted:
        row = next(row for row, line in enumerate(lines) if f"{part.label}: " in line)
        assert lines[row + 1][lines[row].index(part.answer) :].startswith(leeway(part))
