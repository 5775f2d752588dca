import errno
import json
import math
from pathlib import Path

import msgspec
import pytest

import quizgen
from quizgen.folder import staging
from quizgen.model import store
from quizgen.model.code import code_of
from tests.support.folders import SMALL, papers, roster, top_files


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path / "quiz"


@pytest.fixture(scope="module")
def stored_text():
    """The quiz.json of two papers of two problems."""
    return store.encode(quizgen.generate(count=2, kinds=["cp-full-model"], variants=2, seed=1)).decode()


def test_generate_alone_writes_ten_problems_and_says_how_to_check_them(run, folder):
    result = run("generate")
    (written,) = Path("output").iterdir()
    quiz = quizgen.load(written)
    assert written.name == quiz.code
    assert len(quiz.variants[0].problems) == 10
    assert set(top_files(written)) == {"quiz.json", "questions.html", "answers.html", "responses.csv"}
    assert f"quizgen check output/{quiz.code}" in result.stdout
    assert quiz.recipe.seed > 10**9


def test_one_seed_gives_the_same_problems_in_every_format(run, folder):
    run(*SMALL, "--seed", 1, "--out", "one")
    run(*SMALL, "--seed", 1, "--out", "two", "--format", "latex")
    assert Path("one/quiz.json").read_bytes() == Path("two/quiz.json").read_bytes()


def test_a_different_quiz_is_not_overwritten_without_force(run, folder):
    run(*SMALL, "--seed", 1, "--out", folder)
    before = top_files(folder)
    for arguments in (("--seed", 2), ()):
        result = run(*SMALL, *arguments, "--out", folder)
        assert (result.exit_code, top_files(folder)) == (2, before)
        assert "--force" in result.stderr
    assert run(*SMALL, "--seed", 1, "--out", folder).exit_code == 0
    assert top_files(folder) == before


def test_force_leaves_no_sheet_of_the_old_quiz_behind(run, folder):
    run(*SMALL, "--seed", 1, "--out", folder, "--format", "moodle")
    run(*SMALL, "--seed", 2, "--out", folder, "--force")
    run(*SMALL, "--seed", 2, "--out", "fresh", "--format", "moodle", "--format", "html")
    assert top_files(folder) == top_files(Path("fresh"))


@pytest.mark.parametrize("name", ["quiz.json", "questions.html"])
def test_files_that_are_no_readable_quiz_are_not_overwritten(run, folder, name):
    folder.mkdir()
    (folder / name).write_text("mine")
    assert run(*SMALL, "--out", folder).exit_code == 2
    assert top_files(folder) == {name: b"mine"}


def test_adding_variants_keeps_the_code_the_papers_and_the_title(run, folder):
    run(*SMALL, "--variants", 2, "--title", "Week 3", "--out", folder)
    before = quizgen.load(folder)
    assert run(*SMALL, "--variants", 4, "--out", folder).exit_code == 0
    after = quizgen.load(folder)
    assert (after.code, after.variants[:2], after.sheet.title) == (before.code, before.variants, "Week 3")
    assert len(after.variants) == 4


def test_fewer_variants_would_lose_papers_and_are_refused(run, folder):
    run(*SMALL, "--seed", 1, "--variants", 3, "--out", folder)
    result = run(*SMALL, "--seed", 1, "--variants", 2, "--out", folder)
    assert result.exit_code == 2
    assert "variant 3" in result.stderr


@pytest.mark.parametrize("place", [0, 1, 3])
def test_a_late_student_anywhere_on_the_roster_leaves_the_other_papers_alone(run, folder, place):
    names = ["Zoë O'Brien", "王伟", "=1+1"]
    run(*SMALL, "--seed", 1, "--roster", roster(Path("class.csv"), *names))
    (written,) = Path("output").iterdir()
    before = papers(written)
    names.insert(place, "Иван")
    assert run(*SMALL, "--seed", 1, "--roster", roster(Path("class.csv"), *names)).exit_code == 0
    after = papers(written)
    assert after.pop("Иван").number == 4
    assert after == before


def test_answers_typed_into_the_responses_file_survive_even_force(run, folder):
    run(*SMALL, "--seed", 1, "--out", folder)
    (folder / "responses.csv").write_text("student,1a\nFirst,4\n")
    run(*SMALL, "--variants", 2, "--seed", 2, "--out", folder, "--force")
    assert (folder / "responses.csv").read_text() == "student,1a\nFirst,4\n"
    assert (folder / "responses-blank.csv").read_text("utf-8-sig").startswith("student,variant,1a")


@pytest.mark.parametrize(
    ("failure", "status"), [(OSError(errno.ENOSPC, "No space left"), 2), (KeyboardInterrupt(), 130)]
)
@pytest.mark.parametrize("exists", [False, True])
def test_a_full_disk_or_an_interruption_leaves_the_folder_as_it_was(run, folder, monkeypatch, failure, status, exists):
    if exists:
        run(*SMALL, "--seed", 1, "--out", folder)
    before = top_files(folder) if exists else None
    whole, written = staging._pieces_of, []

    def fail_in_the_third_file(content):
        written.append(content)
        for piece in whole(content):
            yield piece[:100]
            if len(written) == 3:
                raise failure

    monkeypatch.setattr(staging, "_pieces_of", fail_in_the_third_file)
    assert run(*SMALL, "--seed", 2, "--out", folder, "--force").exit_code == status
    assert (top_files(folder) if folder.exists() else None) == before


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("--kind", "mallows"), "four-criteria"),
        (("--convention", "sas"), "gaussian, islr, frees, r, step, statsmodels"),
        (("--format", "odt"), "html, latex, pdf, docx"),
        (("--count", 0), "from 1 to 10,000"),
        (("--count", 10**9), "from 1 to 10,000"),
        (("--variants", 0), "from 1 to 3,000"),
        (("--count", 1000, "--variants", 1000), "limit"),
        (("--seed", -1), "seed"),
        (("--spares", -1), "spares"),
        (("--kind", "cp-single", "--level", "easy", "--kind", "cp-table", "--level", "hard"), "as easy and as hard"),
        (("--style", "open", "--style", "choice"), "as open and as choice"),
        (("--kind", "cp-single", "--kind", "cp-table", "--kind", "threshold", "--count", 2), "3 kinds do not fit in 2"),
        (("--title", "x" * 301), "limit"),
        (("--title", "a\x1bb"), "U+001B"),
        (("--roster", "missing.csv"), "missing.csv"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(run, folder, arguments, message):
    result = run("generate", *arguments)
    assert result.exit_code == 2
    assert message in result.stderr
    assert not Path("output").exists()


def test_render_writes_the_saved_quiz_elsewhere_with_new_settings(run, folder):
    run(*SMALL, "--seed", 1, "--title", "Week 3", "--out", folder)
    assert run("render", folder / "quiz.json", "--paper", "A4", "--out", "copy").exit_code == 0
    assert papers("copy") == papers(folder)
    assert "size: a4" in Path("copy/questions.html").read_text("utf-8")
    assert "Week 3" in Path("copy/questions.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text[: len(text) // 2], "damaged"),
        (lambda text: "", "damaged"),
        (lambda text: "[" * 100_000, "damaged"),
        (lambda text: text.replace('"parts"', '"portions"'), "damaged"),
        (lambda text: text.replace('"part":0', '"part":9'), "damaged"),
        (lambda text: text.replace('"format":2', '"format":3'), "newer"),
        (lambda text: json.dumps({"format": 3, "papers": []}), "newer"),
    ],
)
@pytest.mark.parametrize("command", [("key", "--variant", 1), ("render",), ("check", "1a", "4", "--variant", 1)])
def test_a_damaged_or_newer_quiz_gets_a_clear_error(run, tmp_path, stored_text, damage, message, command):
    (tmp_path / "quiz.json").write_text(damage(stored_text), "utf-8")
    result = run(command[0], tmp_path, *command[1:])
    assert result.exit_code == 2
    assert message in result.stderr


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda quiz: quiz["variants"][1]["problems"].pop(), "variant 2 has 1 of 2 problems"),
        (lambda quiz: quiz["variants"][1]["problems"].reverse(), "variant 2 has no problem 1"),
        (lambda quiz: quiz["variants"][1]["problems"][0]["parts"][0].update(label="9z"), "other blanks"),
        (lambda quiz: quiz["variants"][1].update(number=1), "not numbered in order"),
        (lambda quiz: quiz["plan"].pop(), "2 of 1 problems"),
    ],
)
def test_a_quiz_edited_out_of_shape_gets_a_clear_error(run, tmp_path, stored_text, edit, message):
    quiz = json.loads(stored_text)
    edit(quiz)
    (tmp_path / "quiz.json").write_text(json.dumps(quiz))
    result = run("render", tmp_path, "--format", "moodle")
    assert result.exit_code == 2
    assert message in result.stderr


def test_the_code_comes_from_what_is_printed():
    (problem,) = quizgen.generate(count=1, kinds=["cp-plot"], seed=1).variants[0].problems

    def nudged(value):
        if isinstance(value, dict):
            return {key: nudged(item) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return list(map(nudged, value))
        return math.nextafter(value, math.inf) if isinstance(value, float) else value

    elsewhere = msgspec.convert(nudged(msgspec.to_builtins(problem)), type(problem))
    assert elsewhere.stem != problem.stem
    assert code_of([elsewhere]) == code_of([problem]) != code_of([msgspec.structs.replace(problem, stem=())])
