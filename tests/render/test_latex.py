import pytest

from quizgen.model.blocks import Paragraph
from quizgen.model.quiz import Sheet
from quizgen.render.formats import render_files
from quizgen.render.latex.text import FOREIGN, escaped
from tests.support.printing import (
    PITFALL_TITLE,
    SEED,
    compiled,
    every_kind,
    pages,
    run_tex,
    small_quiz,
    squeezed,
    with_blocks,
)


def sources(quiz):
    return list(render_files(quiz, ["latex"]).values())


def test_one_seed_gives_the_same_bytes():
    assert sources(small_quiz(variants=2)) == sources(small_quiz(variants=2))


def test_the_questions_source_holds_no_key_or_seed():
    quiz = small_quiz()
    questions, answers = (source.decode() for source in sources(quiz))
    keys = [part.answer.lstrip("-") for part in quiz.variants[0].problems[0].parts if part.quantity == "bic"]
    assert all(secret in answers and secret not in questions for secret in (str(SEED), *keys))


@pytest.mark.parametrize("style", ["open", "choice"])
@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_no_kind_needs_lualatex(caplog, style, level):
    assert all(source.startswith(b"% !TeX program = pdflatex") for source in sources(every_kind(style, level)))
    assert not caplog.messages


def test_pdflatex_prints_every_character_that_is_left_to_it(need, tmp_path):
    characters = [chr(code) for code in range(33, 0x2300) if FOREIGN not in escaped(chr(code)) and chr(code) != "‹"]
    assert {"ë", "Ł", "ș", "β", "≤", "€"} <= set(characters)
    questions, _ = compiled(need("pdflatex"), with_blocks(Paragraph(" ".join(characters))), tmp_path)
    assert "Ł" in pages(questions)[0]


def test_an_accent_typed_apart_from_its_letter_suits_pdflatex():
    assert escaped("Zoe\u0308") == "Zoë"


def test_every_kind_compiles_under_lualatex(need, tmp_path):
    quiz = every_kind("open", "medium")
    for pdf in compiled(need("lualatex"), quiz, tmp_path):
        assert f"Problem{len(quiz.variants[0].problems)}" in "".join(pages(pdf))


def test_a_file_that_needs_lualatex_says_so_and_stops_pdflatex(need, tmp_path, caplog):
    questions, _ = sources(small_quiz(students=["Иван", "王伟"]))
    assert all(words in caplog.messages[0] for words in ("questions.tex", "lualatex", "Иван", "王伟", "Noto Serif CJK"))
    pdf, log = run_tex(need("pdflatex"), questions, tmp_path)
    assert pdf is None
    assert "Compile it with lualatex" in log
    assert not (tmp_path / "sheet.pdf").exists()


def test_lualatex_prints_other_alphabets_as_typed(need, tmp_path):
    names = ["Zoë O'Brien", "Nguyễn", "Иван", "Γιώργος", "a--b <<c>> ``d''"]
    title = f"{PITFALL_TITLE} Тест"
    for pdf in compiled(need("lualatex"), small_quiz(students=names, sheet=Sheet(title=title)), tmp_path):
        text = "".join(pages(pdf))
        assert all(squeezed(words) in text for words in (title, *names))


def test_lualatex_prints_a_chinese_name_or_names_its_font(need, tmp_path):
    pdf, log = run_tex(need("lualatex"), sources(small_quiz(students=["王伟"]))[0], tmp_path)
    assert "王伟" in pages(pdf)[0] if pdf else "Install one such as Noto Serif CJK" in log


def test_lualatex_stops_at_a_character_that_no_font_has(need, tmp_path):
    pdf, log = run_tex(need("lualatex"), sources(small_quiz(students=["B\u0378"]))[0], tmp_path)
    assert pdf is None
    assert "No font has" in log
    assert "U+0378" in log
