import math
from pathlib import Path

import pytest

import quizgen
from quizgen.request import validate_request
from tests.support.folders import papers, right_answers, roster, rows_of, write_rows

PLAN = """
title = "Homework 3"
course = 430
date = 2027-05-01
convention = "step"
roster = "class.csv"
out = "sheets"
format = "latex"

[[problem]]
kind = "cp-single"
level = "easy"
points = 5

[[problem]]
kind = "four-criteria"
style = "choice"

[[problem]]
table = "models.csv"
n = 40
tss = 1000
ask = ["aic", "bic"]

[[problem]]
text = '''Look at problem 3.

Why is <b>‹BIC›</b> & \\input{x} #stricter?'''
solution = "Its penalty is larger."
points = 4

[[problem]]
topic = "model-selection"
"""
KIND = """
from pathlib import Path
from quizgen.authoring import Formula, Lesson, Quantity, kind, solve

Path("runs.txt").open("a").close()
TOTAL = Formula("t", "a + b")

@kind("my-sum", title="A sum", topic="basics", minutes=1, lesson=Lesson("Add them."))
def write(draft, draw):
    a, b = draw.integer(1, 999), draw.integer(1, 999)
    draft.givens = {"a": a, "b": b}
    draft.tell(f"You are given ‹a = {a}› and ‹b = {b}›.")
    return draft.ask_number(Quantity("total", "Add."), "Find their sum.", solve(TOTAL, a=a, b=b))
"""


@pytest.fixture
def plan(folder):
    folder.mkdir()
    roster(folder / "class.csv", "Ann", "Bo")
    (folder / "models.csv").write_text("model,coefficients,rss\nA,2,950\nB,3,700\n")
    (folder / "plan.toml").write_text(PLAN, "utf-8")
    return folder / "plan.toml"


def test_a_plan_sets_each_problem_and_its_paths_are_its_own(run, plan):
    assert run("generate", "--plan", plan, "--title", "Midterm").exit_code == 0
    quiz = quizgen.load(plan.parent / "sheets")
    assert (plan.parent / "sheets/questions.tex").exists()
    assert (quiz.sheet, quiz.convention) == (quizgen.Sheet("Midterm", "430", "2027-05-01"), "step")
    ann, bo = (paper.problems for paper in quiz.variants)
    assert [(item.kind, item.level) for item in ann[:2]] == [("cp-single", "easy"), ("four-criteria", "medium")]
    assert ann[4].kind not in ("cp-single", "four-criteria")
    assert [one == other for one, other in zip(ann, bo, strict=True)] == [False, False, True, True, False]
    assert [item["points"] for item in quizgen.key(quiz, "Bo")["problems"]][:4] == [5, 1, len(ann[2].parts), 4]
    assert {part.quantity for part in ann[2].parts} == {"aic", "bic", "best:aic", "best:bic"}
    assert right_answers(quiz, 1)["3a"] == f"{40 * math.log(950 / 40) + 2 * 2:.3f}"


def test_a_late_student_needs_neither_the_plan_nor_its_table(run, plan):
    run("generate", "--plan", plan, "--out", "saved")
    (plan.parent / "models.csv").unlink()
    assert run("roster", "saved", roster("class.csv", "Ann", "Bo", "Cy")).exit_code == 0
    ann, _, cy = (paper.problems for paper in papers("saved").values())
    assert (cy[2:4], cy[0].points) == (ann[2:4], 5)
    assert "marked by hand" in run("check", "saved", "4", "Because.", "--variant", "Cy").output
    assert "is your own" in run("redraw", "saved", 3).stderr
    assert quizgen.generate(like="saved").plan == quizgen.load("saved").plan


def test_a_repeated_plan_adds_students_and_a_changed_table_is_another_quiz(run, plan):
    run("generate", "--plan", plan)
    roster(plan.parent / "class.csv", "Ann", "Bo", "Cy")
    assert "Joined: Cy" in run("generate", "--plan", plan).stdout
    (plan.parent / "models.csv").write_text("model,coefficients,rss\nA,2,950\nB,3,701\n")
    assert "differs in its problems" in run("generate", "--plan", plan).stderr


def test_the_points_reach_the_marks_and_a_written_question_stays_text(plan, folder):
    quiz = quizgen.generate(plan=plan, students=["Di"])
    quizgen.save(quiz, "saved", ["html", "latex"])
    assert "&lt;b&gt;‹BIC›&lt;/b&gt;" in Path("saved/questions.html").read_text("utf-8")
    assert "\\input{x}" not in Path("saved/questions.tex").read_text("utf-8")
    answers = {label: answer for label, answer in right_answers(quiz, 1).items() if label[0] in "12"}
    quizgen.grade(quiz, write_rows("filled.csv", [{"student": "Di", **answers}]), "saved")
    assert rows_of("saved/marks.csv")[0]["score"] == "6"


def test_a_plan_is_read_as_people_type_it(folder):
    text = '\ufeffNo_Formulas = true\r\nseed = 1\r\n[[Problems]]\r\nKind = "CP-Single"\r\nLevel = "Easy"\r\n'
    Path("plan.toml").write_bytes(text.encode("utf-16-le"))
    quiz = quizgen.generate(plan="plan.toml")
    assert quiz.variants == quizgen.generate(kinds=["cp-single"], count=1, level="easy", seed=1).variants
    assert not quiz.sheet.formulas


FIRST = '[[problem]]\nkind = "cp-single"\n[[problem]]\n'


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (FIRST + 'kind = "nope"', "problem 2: Unknown kind 'nope'"),
        (FIRST + 'kind = "cp-single"\nlevle = "easy"', "problem 2: Unknown key 'levle'"),
        (FIRST + 'kind = "cp-single"\nlevel = "tough"', "problem 2: Unknown level 'tough'"),
        (FIRST + 'kind = "cp-single"\npoints = "two"', "problem 2: 'points' must be a number"),
        (FIRST + 'kind = "cp-single"\npoints = nan', "problem 2: 'points' must be above 0"),
        (FIRST + 'kind = "cp-single"\ntitle = "Late"', "problem 2: 'title' is for the whole quiz"),
        (FIRST + 'kind = "cp-single"\ntext = "Why?"', "problem 2: A problem needs exactly one"),
        (FIRST + 'kind = "cp-single"\nfont_size = 12', "problem 2: 'font-size' is for the whole quiz"),
        (FIRST + 'kind = "cp-single"\ncount = 3', "problem 2: .*For several, repeat it"),
        (FIRST + r'text = "Is \theta 0?"', r"\\t of \\theta .*single quotes"),
        (FIRST + r'table = "data\sets.csv"', "not valid TOML.*single quotes"),
        (FIRST + "points = 2", "problem 2: A problem needs exactly one"),
        (FIRST + 'data = "gone.csv"', "problem 2: 'data' also needs 'response'"),
        (FIRST + 'table = "gone.csv"\nn = 9', "problem 2: .*gone.csv"),
        (FIRST + 'kind = "gone.py"', "problem 2: .*gone.py"),
        (FIRST + 'text = " "', "problem 2: 'text' is empty"),
        (FIRST + f'text = "{"x" * 5001}"', "problem 2: The text is over the limit"),
        ("count = 3\n" + FIRST + 'text = "Why?"', "leave out --count"),
        ('[problem]\nkind = "cp-single"', r"written as \[\[problem\]\]"),
        ('notation = {RSS = "S S"}', "not a symbol"),
        ('notation = {RSS = "pi"}', "not a symbol"),
        ('notation = {rss = "SSE"}', "is written RSS"),
        ('notation = {RSS = "n"}', "give n two meanings"),
        ("seed = true", "'seed' must be a whole number"),
        ('level = "tough"', "plan.toml: Unknown level"),
        ("title = “Quiz”", "line 1.*straight quotes"),
        ("", "empty"),
        ('[[problem]]\ntext = "Why?"\n' * 101, "up to 100"),
        ('[[problem]]\nkind = "cp-single"\n' * 501, "up to 500"),
        ("#" * 1_000_001, "limit of 1 MB"),
        ("kind = " + "[" * 5000, "nested too deeply"),
    ],
    ids=lambda value: value[-30:],
)
def test_an_error_in_a_plan_names_the_problem_and_the_key(folder, text, message):
    Path("plan.toml").write_text(text, "utf-8")
    with pytest.raises(quizgen.QuizgenError, match=message):
        quizgen.generate(plan="plan.toml")


def test_a_kind_of_ones_own_is_run_only_when_its_file_is_named(run, folder):
    Path("mine.py").write_text(KIND, "utf-8")
    run("generate", "--kind", "mine.py", "--kind", "cp-single", "--count", 2, "--out", folder)
    Path("runs.txt").unlink()
    quiz = quizgen.load(folder)
    givens = quiz.variants[0].problems[0].givens
    assert run("check", folder, "1", givens["a"] + givens["b"]).exit_code == 0
    assert run("render", folder).exit_code == run("redraw", folder, 2).exit_code == 0
    for command in (("roster", folder, "--spares", 2), ("redraw", folder, 1), ("generate", "--like", folder)):
        assert "name its file again with --kind" in run(*command).stderr
    assert not Path("runs.txt").exists()
    for command in (("roster", folder, "--spares", 2), ("redraw", folder, 1), ("generate", "--like", folder)):
        assert run(*command, "--kind", "mine.py").exit_code == 0
    assert [paper.problems[0].kind for paper in papers(folder).values()] == ["my-sum"] * 2


def test_a_request_from_a_page_cannot_name_a_file(folder):
    Path("mine.py").write_text(KIND, "utf-8")
    with pytest.raises(quizgen.QuizgenError, match="Unknown kind"):
        validate_request(kinds=["mine.py"])
    assert not Path("runs.txt").exists()


@pytest.mark.parametrize("notation", ['"kutner"', '{RSS = "SSE", k = "p"}'])
def test_a_notation_changes_no_value_and_reaches_every_later_paper(run, plan, notation):
    usual = quizgen.generate(plan=plan, seed=1)
    plan.write_text(f"notation = {notation}\n{PLAN}", "utf-8")
    quiz = quizgen.generate(plan=plan, seed=1)
    assert right_answers(quiz, 2) == right_answers(usual, 2)
    quizgen.save(quiz, "saved")
    assert run("roster", "saved", "--spares", 1).exit_code == run("redraw", "saved", 1).exit_code == 0
    run("generate", "--like", "saved", "--out", "make-up")
    for name in ("saved", "make-up"):
        text = Path(name, "answers.html").read_text("utf-8")
        assert "SSE" in text
        assert "RSS" not in text
    assert "its notation" in run("generate", "--plan", plan, "--out", "saved", "--notation", "frees").stderr


@pytest.mark.parametrize(("kind", "letters"), [("coefficient-count", {"p"}), ("partial-f", {"p", "MSE_F"})])
def test_a_notation_reaches_a_symbol_whose_meaning_a_kind_qualifies(kind, letters):
    (problem,) = quizgen.generate(kinds=[kind], count=1, level="hard", notation="kutner", seed=1).variants[0].problems
    assert letters <= problem.symbols.keys()
    assert not {"k", "sigmahat2"} & problem.symbols.keys()


def test_a_data_set_takes_the_options_of_solve(folder):
    rows = [(1, 2, 3.1), (2, 1, 4.9), (3, 5, 7.2), (4, 3, 8.8), (5, 4, 11.3), (6, 9, 12.9), (7, 2, 15.2)]
    Path("data.csv").write_text("\n".join(["x,z,y", *(",".join(map(str, row)) for row in rows)]))
    options = 'data = "data.csv"\nresponse = "y"\nsearch = "forward"\nask = "bic"\nall-rows = true'
    Path("plan.toml").write_text(FIRST + options)
    solved = quizgen.solve_data("data.csv", response="y", search="forward", ask=["bic"])
    answers = right_answers(quizgen.generate(plan="plan.toml"), 1)
    assert {f"1{label[1:]}": key for label, key in answers.items() if label[0] == "2"} == right_answers(solved, 1)


def test_the_command_says_which_rows_of_a_table_it_left_out(run, plan):
    (plan.parent / "models.csv").write_text("model,coefficients,rss\nA,2,950\nB,3,700\nTotal,5,1650\n")
    assert "Problem 3: Left out: line 4, 'Total'" in run("generate", "--plan", plan).output


def test_the_encoding_of_a_roster_does_not_garble_the_plan(plan):
    plan.write_text(PLAN.replace("Homework", "Úkol č."), "utf-8")
    (plan.parent / "class.csv").write_text("name\nJiří\n", "cp1250")
    quiz = quizgen.generate(plan=plan, encoding="cp1250")
    assert (quiz.sheet.title, quizgen.key(quiz, "Jiří")["problems"][0]["points"]) == ("Úkol č. 3", 5)


def test_a_plan_keeps_backslashes_in_single_quotes_and_finds_the_home_folder(plan, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(plan.parent.resolve()))
    Path("home.toml").write_text("roster = '~/class.csv'\ntitle = '\\theta'\ncourse = \"\\\\tau\"\ncount = 1")
    quiz = quizgen.generate(plan="home.toml")
    assert (quiz.sheet.title, quiz.sheet.course, len(quiz.variants)) == (r"\theta", r"\tau", 2)


def test_too_many_blanks_for_so_many_papers_are_refused(folder):
    rows = (f"M{size},{size},{2000 - size * size / 10}" for size in range(1, 100))
    Path("long.csv").write_text("\n".join(["model,predictors,rss", *rows]))
    Path("plan.toml").write_text('variants = 3000\n[[problem]]\ntable = "long.csv"\nn = 500')
    with pytest.raises(quizgen.QuizgenError, match=r"problem 1: .* limit for 3,?000 papers is 333\."):
        quizgen.generate(plan="plan.toml")
