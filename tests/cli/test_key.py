import json

import pytest

import quizgen
from quizgen.catalogue import KINDS


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    path = tmp_path_factory.mktemp("quiz")
    quizgen.save(quizgen.generate(count=2, kinds=["four-criteria"], seed=3, students=["Zoë O'Brien", "王伟"]), path)
    return path


def test_the_json_key_has_the_documented_shape(run, folder):
    key = json.loads(run("key", folder, 2, "--variant", 1, "--json").stdout)
    (problem,) = key["problems"]
    assert key["code"] == quizgen.load(folder).code
    assert (problem["number"], problem["kind"], problem["convention"]) == (2, "four-criteria", "gaussian")
    assert set(problem["givens"]) == {"n", "tss", "sigma2", "models"}
    assert set(problem["givens"]["models"][0]) == {"name", "coefficients", "rss"}
    assert {"label", "quantity", "model", "answer", "exact"} <= set(problem["parts"][1])
    assert problem["parts"][-1]["quantity"] == "best:bic"


def test_the_terminal_key_shows_every_answer_beside_its_label(run, folder):
    text = run("key", folder, "--variant", 2).stdout
    parts = [part for problem in quizgen.load(folder).variants[1].problems for part in problem.parts]
    assert all(f"{part.label}: {part.answer}" in text for part in parts)
    assert "The trap" not in text
    assert "The trap" in run("key", folder, "--variant", 2, "--worked").stdout


def test_a_variant_is_found_by_number_or_by_name_however_it_is_typed(run, folder):
    assert run("key", folder, "--variant", " zoe\u0308  o’brien").stdout == run("key", folder, "--variant", 1).stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [((), "--variant"), (("--variant", 3), "from 1 to 2"), ((9, "--variant", 1), "problems 1 to 2")],
)
def test_a_missing_variant_or_problem_is_named(run, folder, arguments, message):
    result = run("key", folder, *arguments)
    assert result.exit_code == 2
    assert message in result.stderr


def test_kinds_lists_every_kind_with_its_summary(run):
    listed = json.loads(run("kinds", "--json").stdout)
    assert [kind["name"] for kind in listed] == list(KINDS)
    text = run("kinds").stdout
    assert [kind["name"] for kind in listed if kind["summary"] not in text] == []
