"""One student's paper, a file for each, and large print."""

import shutil

import pytest
from msgspec.structs import replace

import quizgen
from quizgen import Student
from tests.support.folders import top_files
from tests.support.printing import CLASS, SEED, pages, problems_by_page


@pytest.fixture(scope="module")
def saved_exam(tmp_path_factory):
    path = tmp_path_factory.mktemp("exam")
    quizgen.save(quizgen.generate(count=3, students=CLASS, spares=1, seed=SEED), path, ["html", "pdf"])
    return path


@pytest.fixture
def folder(saved_exam, tmp_path):
    return shutil.copytree(saved_exam, tmp_path / "exam")


@pytest.fixture
def without_pdf(folder):
    """A change to the quiz writes every format in the folder again, and PDF is the slowest."""
    for path in folder.glob("*.pdf"):
        path.unlink()


def test_one_students_paper_is_the_same_as_in_the_classs_file(run, folder):
    assert run("render", folder, "--variant", "0034", "--format", "pdf").exit_code == 0
    own = pages((folder / "questions-variant-2.pdf").read_bytes())
    assert own == [page for page in pages((folder / "questions.pdf").read_bytes()) if "·Variant2" in page]
    key = "".join(pages((folder / "answers-variant-2.pdf").read_bytes()))
    assert "0034" in key
    assert "0012" not in key


def test_large_print_for_one_student_changes_nothing_of_the_classs(run, folder):
    before = top_files(folder)
    assert run("render", folder, "--variant", "Bo", "--font-size", 18, "--format", "pdf").exit_code == 0
    after = top_files(folder)
    assert {name: after[name] for name in before} == before
    assert len(pages(after["questions-variant-3.pdf"])) > len(pages(before["questions.pdf"])) / 4


@pytest.mark.usefixtures("without_pdf")
def test_a_font_size_for_the_whole_class_is_saved(run, folder):
    run("render", folder, "--font-size", 12)
    assert quizgen.load(folder).sheet.font_size == 12


def test_another_folder_gets_the_usual_names_and_keeps_what_they_replace(run, folder, tmp_path):
    for variant in (1, 1, 2):
        assert run("render", folder, "--variant", variant, "--out", tmp_path / "one").exit_code == 0
    assert set(top_files(tmp_path / "one")) == {"questions.html", "answers.html"}
    assert "0034" in (tmp_path / "one/questions.html").read_text(encoding="utf-8")
    assert "0012" in (tmp_path / "one/previous/1/questions.html").read_text(encoding="utf-8")


@pytest.mark.usefixtures("without_pdf")
def test_each_split_paper_holds_one_student_and_follows_the_roster(run, folder):
    assert run("render", folder, "--split", "--format", "html").exit_code == 0
    papers = top_files(folder / "papers")
    stems = ["Bo-56-variant-3", "Wei-Wang-0012-variant-1", "Wei-Wang-0034-variant-2", "variant-4"]
    assert sorted(papers) == [f"{stem}.html" for stem in stems]
    assert all(content.count(b"<h1>") == 1 and str(SEED).encode() not in content for content in papers.values())
    assert b">0034<" not in papers["Wei-Wang-0012-variant-1.html"]
    (folder / "papers/notes.html").write_text("Mine")
    quizgen.save(quizgen.roster(quizgen.load(folder), [*CLASS[:2], Student("../Cy", "78")]), folder)
    now = top_files(folder / "papers")
    assert set(papers) - set(now) == {"Bo-56-variant-3.html"}
    assert set(now) - set(papers) == {"Cy-78-variant-5.html", "notes.html"}


@pytest.mark.parametrize("name", ["pdf", "latex", "docx"])
def test_the_api_splits_in_every_paper_format(folder, name):
    paths = quizgen.save(quizgen.load(folder), folder, [name], variants=[1, "Bo"], split=True, font_size=14)
    assert [path.stem for path in paths] == ["Wei-Wang-0012-variant-1", "Bo-56-variant-3"]
    assert all(path.parent.name == "papers" and path.stat().st_size for path in paths)


def test_a_retired_student_gets_no_paper_unless_it_is_asked_for(run, folder):
    quizgen.save(quizgen.roster(quizgen.load(folder), CLASS[1:]), folder)
    assert ">0012<" not in (folder / "questions.html").read_text(encoding="utf-8")
    assert "0012" not in "".join(pages((folder / "answers.pdf").read_bytes()))
    run("render", folder, "--variant", 1)
    assert ">0012<" in (folder / "questions-variant-1.html").read_text(encoding="utf-8")


def test_a_late_students_longer_paper_moves_no_page_break(folder):
    before = pages((folder / "questions.pdf").read_bytes())
    quiz = quizgen.roster(quizgen.load(folder), [*CLASS, Student("Cy", "78")])
    late = quiz.variants[-1]
    longer = tuple(replace(problem, stem=problem.stem * 2) for problem in late.problems)
    quiz = replace(quiz, variants=(*quiz.variants[:-1], replace(late, problems=longer)))
    quizgen.save(quiz, folder, ["pdf"])
    after = pages((folder / "questions.pdf").read_bytes())
    assert after[: len(before)] == before
    layouts = problems_by_page(after, quiz)
    assert layouts[-1] == layouts[0]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--variant", "9"], "No variant is called '9'"),
        (["--variant", "Wei Wang"], "Several papers"),
        (["--variant", "1", "--format", "moodle"], "--variant does not apply to --format moodle"),
        (["--split", "--format", "latex-exam"], "--split does not apply to --format latex-exam"),
        (["--font-size", "72"], "from 8 to 24"),
        (["--font-size", "nan"], "from 8 to 24"),
    ],
)
def test_a_bad_request_is_refused_and_changes_nothing(run, folder, arguments, message):
    before = top_files(folder)
    result = run("render", folder, *arguments)
    assert result.exit_code == 2
    assert message in result.stderr
    assert top_files(folder) == before


@pytest.mark.usefixtures("without_pdf")
def test_a_change_of_roster_keeps_a_students_large_print(run, folder):
    run("render", folder, "--split")
    run("render", folder, "--split", "--variant", "Bo", "--font-size", 18)
    before = top_files(folder / "papers")
    quizgen.save(quizgen.roster(quizgen.load(folder), [*CLASS, Student("Cy", "78")]), folder, "html")
    after = top_files(folder / "papers")
    assert (after.pop("Cy-78-variant-5.html") != b"", after) == (True, before)
    run("render", folder, "--date", "8 May")
    assert [b"8 May" in content for content in top_files(folder / "papers").values()] == [True] * 5
