import re

import pytest
from msgspec.structs import replace

from quizgen import api
from quizgen.model.quiz import Sheet
from quizgen.render.formats import render_files
from tests.support.figures import FIGURES
from tests.support.printing import (
    CLASS,
    PITFALL_TITLE,
    SEED,
    every_kind,
    pages,
    run_tex,
    small_quiz,
    squeezed,
    with_blocks,
)
from tests.support.programs import pdflatex_with_the_exam_class

OWN_EXAM = r"""\documentclass[addpoints, answers]{exam}
\usepackage[T1]{fontenc}
\usepackage{lmodern, amsmath, amssymb, booktabs, longtable, tikz}
\begin{document}
\begin{questions}
\question[3] A question of my own.
%s
\end{questions}
\end{document}"""


def source(quiz):
    return render_files(quiz, ["latex-exam"])["exam.tex"].decode()


@pytest.fixture
def printed(tmp_path):
    def text_of(tex):
        pdf, log = run_tex(pdflatex_with_the_exam_class(), tex.encode(), tmp_path)
        assert pdf, log[log.find("!") :][:600]
        assert r"Overfull \vbox" not in log
        return "".join(pages(pdf))

    return text_of


def pasted(quiz):
    return OWN_EXAM % re.search(r"\\begin\{questions\}(.*?)\\end\{questions\}", source(quiz), re.DOTALL)[1]


@pytest.mark.parametrize("style", ["open", "choice"])
def test_every_kind_can_be_pasted_into_ones_own_exam(printed, style):
    quiz = every_kind(style, "medium")
    problems, tex = quiz.variants[0].problems, pasted(quiz)
    assert tex.count(r"\part ") == sum(len(item.parts) for item in problems if len(item.parts) > 1)
    assert printed(tex).count("Solution:") == len(problems)
    if style == "choice":
        lists = re.findall(r"\\begin\{choices\}(.*?)\\CorrectChoice", tex, re.DOTALL)
        assert ["ABCDE"[each.count(r"\choice")] for each in lists] == [item.parts[0].answer for item in problems]


def test_every_sort_of_figure_can_be_pasted(printed):
    assert "Solution:" in printed(pasted(with_blocks(*FIGURES.values())))


def test_it_compiles_alone_with_its_answers_hidden_and_users_text_as_typed(printed):
    quiz = small_quiz(2, students=CLASS, sheet=Sheet(PITFALL_TITLE, instructions="[x] \\input{y}\n\n% z"))
    quiz = replace(quiz, plan=tuple(replace(item, points=each) for item, each in zip(quiz.plan, (2.5, 4), strict=True)))
    tex = source(quiz)
    text = printed(tex)
    assert r"\question[2\half]" in tex
    assert all(
        text.count(squeezed(words)) == len(CLASS) for words in (PITFALL_TITLE, "[x] \\input{y} % z", "(4 points)")
    )
    key = next(part.answer for part in quiz.variants[0].problems[0].parts if part.quantity == "bic")
    assert key in tex
    assert key not in text


def test_an_exam_keeps_its_tables(printed):
    assert "101.3721.8122.228" in printed(source(api.generate(exam="srm", count=5, seed=SEED)))
