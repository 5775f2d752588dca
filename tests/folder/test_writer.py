import shutil
import stat
import sys
import threading
from pathlib import Path

import pytest

import quizgen
from quizgen.folder import publish, staging
from quizgen.folder.saved import locked_quiz
from quizgen.folder.writer import files_under, write_files
from tests.support.folders import SMALL, contents, held_open, papers, right_answers, roster, write_rows

OLD = {"a": b"a1", "sub/b": b"b1", "c": b"c1"}
NEW = {"a": b"a2", "new/d": b"d2", "c": b"c2"}


def visible(folder):
    return {name: data for name, data in contents(folder).items() if not name.startswith(".")}


def test_only_what_could_not_be_written_again_is_kept(folder):
    write_files(folder, OLD)
    (folder / "c").write_bytes(b"edited")
    (folder / "sub/mine").write_bytes(b"mine")
    written = write_files(folder, NEW, remove=files_under(folder, "sub"))
    assert visible(folder) == NEW | {"previous/1/c": b"edited", "previous/1/sub/mine": b"mine"}
    assert written.notes == [f"Moved the earlier c and sub/mine to {folder / 'previous/1'}."]
    write_files(folder, {"a": b"a3"}, keep=["a"])
    assert (folder / "previous/2/a").read_bytes() == b"a2"


@pytest.mark.parametrize("name", ["a", "c", "sub/b", ".quizgen-checksums.json"])
def test_one_file_that_cannot_be_replaced_leaves_all_as_they_were_and_a_retry_works(folder, name):
    write_files(folder, OLD)
    before = contents(folder), sorted(folder.rglob("*"))
    with held_open(folder / name), pytest.raises(quizgen.QuizgenError, match=f"{Path(name).name}: .* close it"):
        write_files(folder, NEW, keep=["a"], remove=["sub/b"])
    assert (contents(folder), sorted(folder.rglob("*"))) == before
    write_files(folder, NEW, remove=["sub/b"])
    assert visible(folder) == NEW


def test_a_file_that_would_not_change_may_stay_open(run, folder):
    run(*SMALL, "--out", folder)
    before = {path: path.stat().st_mtime_ns for path in folder.glob("[!.]*")}
    with held_open(folder / "responses.csv"):
        assert run("render", folder, "--format", "html", "--format", "latex").exit_code == 0
    assert before == {path: path.stat().st_mtime_ns for path in before}


def snapshots_of_a_write(folder, monkeypatch):
    """Copies of the folder as a kill would leave it, after each step."""
    copies = []

    def copying(step):
        def copy_after(*arguments):
            step(*arguments)
            copies.append(shutil.copytree(folder, folder.with_name(f"killed-{len(copies)}")))

        return copy_after

    with monkeypatch.context() as patch:
        for owner, name in ((staging, "_stage"), (Path, "write_bytes"), (Path, "replace")):
            patch.setattr(owner, name, copying(getattr(owner, name)))
        write_files(folder, NEW, keep=["a"], remove=["sub/b"])
    return copies


def test_after_a_kill_the_next_command_leaves_all_or_nothing_and_no_stray_copy(folder, monkeypatch):
    write_files(folder, OLD)
    before = contents(folder)
    outcomes = []
    for killed in snapshots_of_a_write(folder, monkeypatch):
        write_files(killed, {})
        outcomes.append([before, contents(folder)].index(contents(killed)))
    assert outcomes == sorted(outcomes)
    assert set(outcomes) == {0, 1}


def test_an_edit_made_after_a_kill_is_kept(folder, monkeypatch):
    write_files(folder, OLD)
    copies = snapshots_of_a_write(folder, monkeypatch)
    assert len(copies) > 5
    for killed in copies:
        (killed / "c").write_bytes(b"edited")
        write_files(killed, {})
        assert {b"edited", b"a1"} <= set(visible(killed).values())


@pytest.mark.skipif(sys.platform == "win32", reason="has no such permissions")
def test_a_rewritten_or_kept_file_keeps_its_permissions(run, folder):
    run(*SMALL, "--out", folder)
    (folder / "quiz.json").chmod(0o600)
    run(*SMALL, "--out", folder, "--force")
    modes = [stat.S_IMODE(path.stat().st_mode) for path in folder.rglob("quiz.json")]
    assert modes == [0o600, 0o600]


def test_a_variant_added_while_sheets_are_rendered_waits_its_turn(run, folder, monkeypatch):
    run(*SMALL, "--variants", 2, "--out", folder)
    render_files = publish.render_files

    def add_a_variant():
        with locked_quiz(folder) as (quiz, _):
            quizgen.save(quizgen.roster(quiz, spares=3), folder)

    other = threading.Thread(target=add_a_variant)

    def render_meanwhile(*arguments):
        if other.ident is None:
            other.start()
            other.join(0.3)
            assert other.is_alive()
        return render_files(*arguments)

    monkeypatch.setattr(publish, "render_files", render_meanwhile)
    assert run("render", folder, "--paper", "a4").exit_code == 0
    other.join()
    assert (list(papers(folder)), quizgen.load(folder).sheet.paper) == ([1, 2, 3], "a4")


def test_force_moves_the_old_quiz_and_its_results_to_previous_and_says_so(run, folder):
    run(*SMALL, "--out", folder)
    (folder / "overrides.csv").write_text("student,part,mark\n")
    before = visible(folder)
    result = run(*SMALL, "--out", folder, "--force")
    assert str(folder / "previous" / "1") in result.stderr
    del before["responses.csv"]
    assert contents(folder / "previous/1") == before
    assert not (folder / "overrides.csv").exists()


def test_an_edited_sheet_is_kept_when_another_format_changes_the_paper(run, folder):
    run(*SMALL, "--out", folder, "--format", "latex")
    (folder / "questions.tex").write_text("my own")
    assert "questions.tex" in run("render", folder, "--paper", "a4").stderr
    assert contents(folder / "previous") == {"1/questions.tex": b"my own"}


def test_grading_one_late_student_keeps_the_marks_of_the_class(run, folder):
    run(*SMALL, "--roster", roster("class.csv", "Ann", "Bo"), "--out", folder)
    quiz = quizgen.load(folder)
    run("grade", folder, write_rows("all.csv", [{"student": "Ann", **right_answers(quiz, "Ann")}]))
    marks = (folder / "marks.csv").read_bytes()
    result = run("grade", folder, write_rows("late.csv", [{"student": "Bo", **right_answers(quiz, "Bo")}]))
    assert "previous" in result.output
    assert (folder / "previous/1/marks.csv").read_bytes() == marks


def test_a_file_that_was_never_recorded_is_kept_once_and_the_note_says_why(tmp_path):
    (tmp_path / "questions.html").write_bytes(b"from an earlier release")
    (note,) = write_files(tmp_path, {"questions.html": b"new"}).notes
    assert "had no record" in note
    assert (tmp_path / "previous/1/questions.html").read_bytes() == b"from an earlier release"
    assert write_files(tmp_path, {"questions.html": b"newer"}).notes == []


def test_a_blank_file_of_responses_from_format_1_is_not_taken_for_an_edit(run, tmp_path):
    folder = tmp_path / "old"
    run("generate", "--count", 1, "--variants", 2, "--out", folder)
    (folder / ".quizgen-checksums.json").unlink()
    lines = (blank := folder / "responses.csv").read_bytes().splitlines(keepends=True)
    blank.write_bytes(b"".join(line.rpartition(b",")[0] + line[len(line.rstrip()) :] for line in lines))
    assert run("render", folder).exit_code == 0
    assert blank.read_bytes() == b"".join(lines)
    assert not (folder / "previous").exists()


def test_a_name_that_differs_only_in_its_case_does_not_take_the_new_file_away(folder):
    write_files(folder, {"ann": b"old"})
    if not (folder / "Ann").exists():
        (folder / "Ann").hardlink_to(folder / "ann")  # The two names are one file, as on Windows and macOS.
    write_files(folder, {"Ann": b"new"}, remove=["ann"])
    assert ((folder / "Ann").read_bytes(), (folder / "ann").exists()) == (b"new", True)


def test_a_file_that_comes_in_pieces_is_made_once_and_is_known_as_unedited(folder):
    pieces = iter([b"one", b"two"])
    write_files(folder, {"a": lambda: pieces})
    assert visible(folder) == {"a": b"onetwo"}
    assert write_files(folder, {"a": b"three"}).notes == []
