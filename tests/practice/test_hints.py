import re
from functools import cache

import pytest

from quizgen.catalogue import kind_names
from quizgen.factory.problems import draw_problem
from quizgen.maths.formula import INPUT
from quizgen.model.verdict import Verdict
from quizgen.practice.assistance import helped_parts
from quizgen.practice.hints import hints_for
from quizgen.practice.rounds import Blank, Round, empty_blanks
from quizgen.render.terminal.blocks import blocks_text
from tests.support.practising import part_for


@cache
def problem_of(kind, level, style):
    return draw_problem(kind, level, style, "gaussian", 1)


def round_of(kind, level, style):
    problem = problem_of(kind, level, style)
    return Round(1, "browser", None, problem, empty_blanks(problem), [])


def lines_of(hint):
    return [step.math for block in hint if block.type == "steps" for step in block.lines]


@pytest.mark.parametrize("style", ["open", "choice"])
@pytest.mark.parametrize("kind", kind_names())
def test_every_part_has_two_hints_of_its_own_that_show_no_result(kind, style):
    for level in ("easy", "medium", "hard"):
        round_ = round_of(kind, level, style)
        for part in round_.parts:
            first, second = hints_for(round_, part)
            assert blocks_text(first) != blocks_text(second)
            for line in lines_of(first) + lines_of(second):
                assert not re.fullmatch(r"[-\d.()]+", line.rpartition(" = ")[2]), line


@pytest.mark.parametrize("kind", kind_names())
def test_a_hint_works_no_part_that_still_earns_its_mark(kind):
    for level in ("easy", "medium", "hard"):
        round_ = round_of(kind, level, "open")
        shown = {part.label: lines_of(hints_for(round_, part)[1]) for part in round_.parts}
        # Working that starts from a letter gives nothing away, and two parts may share it.
        in_full = {label: own for label, own in shown.items() if own and not INPUT.search(own[0].partition(" = ")[2])}
        for label, lines in shown.items():
            worked = {other for other, own in in_full.items() if set(own) <= set(lines)}
            assert worked <= helped_parts(round_.problem, {label: 2})


def test_a_hint_keeps_back_an_earlier_key_until_it_is_found():
    round_ = round_of("four-criteria", "medium", "open")
    variance, cp = part_for(round_.problem, "sigma2"), part_for(round_.problem, "cp")
    rss, n, k = (cp.working.inputs[name] for name in ("RSS", "n", "k"))
    (name,) = cp.working.sources
    assert lines_of(hints_for(round_, cp)[1]) == [f"Cp = {rss}/{name} - {n} + 2*{k}"]
    round_.blanks[variance.label] = Blank(verdict=Verdict.CORRECT)
    assert lines_of(hints_for(round_, cp)[1]) == [f"Cp = {rss}/{variance.answer} - {n} + 2*{k}"]
