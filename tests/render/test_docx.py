"""Word files, read back by python-docx and printed by LibreOffice."""

import re
import subprocess
from io import BytesIO
from zipfile import ZipFile

import docx
import pytest
from lxml import etree
from msgspec.structs import replace

from quizgen import api
from quizgen.maths.printing import print_math
from quizgen.maths.syntaxes import OMML
from quizgen.model.blocks import Listing, Paragraph, Table
from quizgen.model.quiz import Sheet
from quizgen.render.figures.layout import drawings
from quizgen.render.formats import render_files
from tests.support.figures import FIGURES
from tests.support.printing import (
    CLASS,
    PITFALL_TITLE,
    SEED,
    every_kind,
    pages,
    problems_by_page,
    small_quiz,
    with_blocks,
)

MATH = "http://schemas.openxmlformats.org/officeDocument/2006/math"


def files(quiz):
    return list(render_files(quiz, ["docx"]).values())


def text_of(file):
    return "".join(docx.Document(BytesIO(file)).element.xpath("//w:t/text()"))


def outline(node):
    """An equation's structure, in brief."""
    name = etree.QName(node).localname
    inside = [outline(child) for child in node if not child.tag.endswith("Pr")]
    if name in ("f", "sSub", "sSup", "sSubSup", "rad", "d", "acc"):
        return f"{name}[{'|'.join(inside)}]"
    return node.text if name == "t" else "".join(inside)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("x = 735/20 - 4", "x=f[735|20]-4"),
        ("sqrt(a**2 + 1) < abs(b)", "rad[|sSup[a|2]+1]<d[b]"),
        ("y = 2*(k + 1)", "y=2(k+1)"),
    ],
)
def test_an_equation_has_words_own_structure(line, expected):
    xml = f'<m:oMath xmlns:m="{MATH}">{print_math(line, OMML, stacked=True)}</m:oMath>'
    assert outline(etree.fromstring(xml)) == expected


@pytest.mark.parametrize("style", ["open", "choice"])
def test_every_kind_is_well_formed_and_has_its_key(style):
    quiz = every_kind(style, "hard")
    questions, answers = files(quiz)
    for file in (questions, answers):
        package = ZipFile(BytesIO(file))
        assert all(
            etree.fromstring(package.read(name)) is not None for name in package.namelist() if "media" not in name
        )
        assert docx.Document(BytesIO(file)).element.xpath("//m:oMath")
    key = text_of(answers).partition("Worked solutions")[0].replace("−", "-")
    assert all(part.answer.replace("−", "-") in key for item in quiz.variants[0].problems for part in item.parts)
    assert str(SEED) not in text_of(questions)


def test_an_exam_question_with_no_givens_starts_beside_its_number():
    quiz = api.generate(exam="srm", count=1, seed=SEED)
    (paper,) = quiz.variants
    (problem,) = paper.problems
    bare = replace(problem, stem=(), parts=(replace(problem.parts[0], prompt="Which is true?"),))
    document = docx.Document(BytesIO(files(replace(quiz, variants=(replace(paper, problems=(bare,)),)))[0]))
    assert "1.\tWhich is true?" in [paragraph.text for paragraph in document.paragraphs]


def test_a_table_is_a_real_table():
    rows = (("M1", "12.5"), ("M2 & co", "7"))
    table = docx.Document(BytesIO(files(with_blocks(Table(("Model", "RSS"), rows, "lr")))[0])).tables[0]
    assert [tuple(cell.text for cell in row.cells) for row in table.rows] == [("Model", "RSS"), *rows]


def test_every_sort_of_figure_is_a_picture_with_its_description():
    descriptions = [drawing.description for figure in FIGURES.values() for drawing in drawings(figure)]
    document = docx.Document(BytesIO(files(with_blocks(*FIGURES.values()))[0]))
    assert document.element.xpath("//wp:docPr/@descr") == descriptions
    links = document.element.xpath("//a:blip/@r:embed")
    assert len({document.part.related_parts[link].blob for link in links}) == len(descriptions) > 5


@pytest.mark.parametrize("font_size", [10.5, 24])
def test_a_picture_is_as_sharp_in_large_print(font_size):
    quiz = replace(with_blocks(FIGURES["dendrogram"]), sheet=Sheet(font_size=font_size))
    document = docx.Document(BytesIO(files(quiz)[0]))
    (shape,), (link,) = document.inline_shapes, document.element.xpath("//a:blip/@r:embed")
    image = document.part.related_parts[link].image
    assert (image.px_width / shape.width.inches, image.px_height / shape.height.inches) == pytest.approx(
        (220, 220), abs=1
    )


def test_users_text_stays_text():
    own = f'{PITFALL_TITLE} </w:t><w:br/> ‹k› "王伟"'
    sheet = Sheet(title=own, course=own, instructions=f"{own}\nSecond line")
    questions, answers = files(small_quiz(students=[own, "Bo"], sheet=sheet))
    assert text_of(questions).count(own) == 7
    assert text_of(answers).count(own) == 3
    assert docx.Document(BytesIO(questions)).core_properties.title == own
    assert "<none> a\ufffdb" in text_of(files(with_blocks(Listing("<none> "), Paragraph("a\x07b")))[0])


def test_one_quiz_gives_the_same_bytes():
    assert files(small_quiz(variants=2)) == files(small_quiz(variants=2))


def test_libreoffice_prints_the_same_pages_for_every_student(need, tmp_path):
    quiz = api.generate(count=5, students=CLASS, seed=SEED)
    (tmp_path / "questions.docx").write_bytes(files(quiz)[0])
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = [need("soffice"), profile, "--headless", "--convert-to", "pdf", "questions.docx"]
    subprocess.run(command, cwd=tmp_path, capture_output=True, check=True, timeout=300)
    printed = pages((tmp_path / "questions.pdf").read_bytes())
    layouts = problems_by_page(printed, quiz)
    assert layouts == [layouts[0]] * len(CLASS)
    assert [number for page in layouts[0] for number in page] == list("12345")
    # LibreOffice draws this sign where it cannot read an equation.
    assert not re.search("[¿❑]", "".join(printed))


@pytest.mark.parametrize("line", ["D = -2*(a + b + c + d)", "D = e + (a + b + c + d)", "D = -(3*(a + b + c + d))"])
def test_a_long_sum_in_brackets_can_be_cut_into_whole_equations(line):
    pieces = print_math(line, OMML, stacked=True, before_plus="@").split("@")
    assert len(pieces) == 4
    assert all(len(etree.fromstring(f'<m:oMath xmlns:m="{MATH}">{piece}</m:oMath>')) for piece in pieces)
