"""The command, with a stand-in for the slow part of the build."""

import gzip
import re
import subprocess
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from quizgen.model.store import load
from quizgen.render.formats import render_files
from quizgen.site import fetching
from quizgen.site.build import public_quizzes


@pytest.fixture
def no_runtime(monkeypatch):
    monkeypatch.setattr("quizgen.site.build.runtime_files", lambda announce: {})


@pytest.fixture
def class_quiz(run, tmp_path):
    roster = tmp_path / "class.csv"
    roster.write_text("student,id,email,section\nStudent Alpha,770011,alpha@example.org,Evening\n")
    run(
        "generate",
        "--roster",
        roster,
        "--count",
        1,
        "--seed",
        918273645,
        "--out",
        tmp_path / "quiz",
        "--format",
        "html",
    )
    return tmp_path / "quiz"


def test_a_site_holds_a_quizs_problems_and_nothing_about_its_students_or_its_seed(
    run, no_runtime, class_quiz, tmp_path
):
    result = run("site", tmp_path / "site", "--quiz", class_quiz, "--quiz", class_quiz / "quiz.json")
    assert (result.exit_code, "can read the keys" in result.stderr) == (0, True)
    public = gzip.decompress((tmp_path / "site/runtime/quizzes.bin").read_bytes()).decode()
    private = ("Alpha", "770011", "alpha@", "Evening", "918273645")
    assert all(word in (class_quiz / "quiz.json").read_text("utf-8") for word in private)
    assert [word for word in private if word in public] == []
    assert public.count(f'"{load(class_quiz).code}"') == 1


def test_a_published_quiz_prints_as_the_teachers_does_but_for_its_seed(run, tmp_path):
    plan = tmp_path / "plan.toml"
    plan.write_text('[[problem]]\nkind = "cp-single"\npoints = 7\n')
    for name, options in {"planned": ("--plan", plan), "exam": ("--exam", "srm", "--count", 2)}.items():
        run("generate", *options, "--seed", 918273645, "--out", tmp_path / name, "--format", "html")
        own = render_files(quiz := load(tmp_path / name), ["html"])
        expected = {file: content.replace(" · seed 918273645".encode(), b"") for file, content in own.items()}
        assert render_files(public_quizzes([quiz])[0], ["html"]) == expected != own


def test_building_again_replaces_the_site_and_leaves_other_files(run, no_runtime, class_quiz, tmp_path):
    site = tmp_path / "site"
    site.mkdir()
    (site / "CNAME").write_text("mine")
    run("site", site, "--quiz", class_quiz)
    worker = (site / "quizgen-worker.js").read_text("utf-8")
    assert run("site", site).exit_code == 0
    assert gzip.decompress((site / "runtime/quizzes.bin").read_bytes()) == b"[]"
    assert (site / "quizgen-worker.js").read_text("utf-8") != worker
    assert (site / "CNAME").read_text() == "mine"


@pytest.mark.parametrize(("target", "words"), [(".", "has its own index.html"), ("index.html", "is a file")])
def test_someone_elses_page_is_not_replaced(run, tmp_path, target, words):
    (tmp_path / "index.html").write_text("mine")
    result = run("site", tmp_path / target)
    assert (result.exit_code, words in result.stderr) == (2, True)
    assert (tmp_path / "index.html").read_text() == "mine"


def test_too_many_problems_are_refused_before_anything_is_fetched(run, class_quiz, tmp_path, monkeypatch):
    monkeypatch.setattr("quizgen.site.build.MOST_PROBLEMS", 0)
    result = run("site", tmp_path / "site", "--quiz", class_quiz)
    assert (result.exit_code, "a site holds 0" in result.stderr, "Fetching" in result.stderr) == (2, True, False)


def test_a_computer_without_node_is_told_so(run, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    result = run("site", tmp_path / "site")
    assert (result.exit_code, "lacks node and npm" in result.stderr) == (2, True)
    assert not (tmp_path / "site").exists()


@pytest.mark.parametrize("program", ["npm", "pip"])
def test_a_fetch_that_fails_is_named_with_its_own_words(run, tmp_path, monkeypatch, program):
    def failing(command, **options):
        return subprocess.CompletedProcess(command, program in command, "", "no route")

    monkeypatch.setattr(fetching.shutil, "which", lambda name: name)
    monkeypatch.setattr(fetching, "find_spec", lambda name: name)
    monkeypatch.setattr(fetching.subprocess, "run", failing)
    result = run("site", tmp_path / "site")
    assert result.exit_code == 2
    assert re.search(f"{program} could not fetch .*\nno route", result.stderr)
    assert not (tmp_path / "site").exists()


def test_the_pinned_libraries_are_versions_that_quizgen_allows():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))["project"]
    pins = dict(pin.split("==") for pins in fetching.LIBRARIES.values() for pin in pins)
    needs = [need for need in map(Requirement, project["dependencies"]) if need.name in pins]
    assert len(needs) > 5
    assert [need.name for need in needs if pins[need.name] not in need.specifier] == []
