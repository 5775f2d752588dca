import re
import string
from io import BytesIO

import pytest
from pypdf import PdfReader

from quizgen.errors import QuizgenError
from quizgen.maths.symbols import LETTERS
from quizgen.model.blocks import Step, Steps
from quizgen.model.quiz import Sheet
from quizgen.render.formats import render_files
from quizgen.render.pdf import batches, text
from tests.support.printing import SEED, pages, small_quiz, squeezed, with_blocks


def sheets(quiz):
    return list(render_files(quiz, ["pdf"]).values())


@pytest.fixture
def small_batches(monkeypatch):
    monkeypatch.setattr(batches, "_MOST_BATCHES_SET_AS_ONE", 0)
    return lambda weight: monkeypatch.setattr(batches, "BATCH_WEIGHT", weight)


@pytest.mark.parametrize("weight", [batches.BATCH_WEIGHT, 100])
def test_one_seed_gives_the_same_bytes(small_batches, weight):
    small_batches(weight)
    assert sheets(small_quiz(2, variants=3)) == sheets(small_quiz(2, variants=3))


def test_the_questions_metadata_holds_the_title_and_no_secret():
    questions, _ = sheets(small_quiz(sheet=Sheet(title="Quiz 3")))
    reader = PdfReader(BytesIO(questions))
    assert reader.metadata.title == "Quiz 3"
    assert not reader.attachments
    assert str(SEED).encode() not in questions + reader.xmp_metadata.stream.get_data()


def test_names_in_other_alphabets_need_no_installed_font():
    names = ["Nguyễn", "Иван", "Γιώργος"]
    for file in sheets(small_quiz(students=names)):
        assert all(squeezed(name) in "".join(pages(file)) for name in names)


def test_a_chinese_name_is_printed_or_its_font_is_named(run, tmp_path):
    result = run("generate", "--count", 1, "--title", "王伟", "--format", "pdf", "--out", tmp_path)
    if result.exit_code:
        assert "Noto Serif CJK" in result.stderr
    else:
        assert "王伟" in pages((tmp_path / "questions.pdf").read_bytes())[0]


def test_a_character_that_no_font_has_is_named():
    with pytest.raises(QuizgenError, match=r"No font on this computer has .*U\+0378"):
        sheets(small_quiz(students=["Ann", "B\u0378"]))


def test_batches_give_the_same_pages_and_bookmarks_as_one_run(small_batches):
    def contents(file):
        reader = PdfReader(BytesIO(file))
        return pages(file), [(mark.title, reader.get_destination_page_number(mark)) for mark in reader.outline]

    quiz = small_quiz(2, students=["Ann", "Bo", "Cy", "Di"])
    whole = list(map(contents, sheets(quiz)))
    small_batches(200)
    assert list(map(contents, sheets(quiz))) == whole
    assert whole[0][1][-1] == ("Variant 4: Di", 6)


@pytest.mark.parametrize("count", [3, 4])
def test_a_paper_set_in_pieces_keeps_its_page_numbers_and_whole_sheets(small_batches, count):
    small_batches(30)
    quiz = small_quiz(count, variants=2)
    for file in sheets(quiz):
        second = [page for page in pages(file) if re.search(r"Variant2\d+$", page)]
        assert [page.rpartition("Variant2")[2] for page in second] == [str(n + 1) for n in range(len(second))]
        assert len(second) % 2 == len(pages(file)) % 2 == 0
        assert re.findall(r"Problem(\d)", "".join(second)) == [str(n + 1) for n in range(count)]


def test_progress_is_reported_along_the_way(small_batches):
    small_batches(200)
    steps = []
    render_files(small_quiz(variants=6), ["pdf"], steps.append)
    assert sum(steps) == 6
    assert max(steps) < 6


def test_mathematics_set_as_text_has_the_signs_of_the_equation(monkeypatch):
    lines = ["AIC = 28*log(1624/28) + 2*(k + 1) ≈ -3.5", "Deltah ≤ lambda*ell - sum(Expectedy)"]
    lines += [f"{name} > max(x, 2*y)" for name in (*LETTERS, *string.ascii_letters)]
    quiz = with_blocks(Steps(tuple(Step("", line) for line in lines)))

    def printed():
        return "".join(pages(sheets(quiz)[0]))

    as_text = printed()
    monkeypatch.setattr(text, "_NEEDS_AN_EQUATION", re.compile(""))
    assert squeezed("AIC = 28 ln(1624/28) + 2(k + 1) ≈ −3.5") in as_text
    assert as_text == printed()
