"""What holds for Moodle and Canvas alike. Each export is read back and marked by that system's rules."""

import re
from decimal import Decimal
from functools import cache
from itertools import combinations

import pytest
from msgspec.structs import replace

from quizgen import api
from quizgen.catalogue import KINDS
from quizgen.checker.diagnosis import wrong_values
from quizgen.checker.marking import mark_part
from quizgen.errors import QuizgenError
from quizgen.maths.prose import plain
from quizgen.model import store
from quizgen.model.blocks import Item, Items, Listing, Paragraph, Step, Steps, Table
from quizgen.model.figures import Axis, Figure, Plot, Point, Series
from quizgen.model.problem import NumberPart, OptionPart, WrittenPart, WrongChoice, WrongValue
from quizgen.model.quiz import Sheet
from quizgen.model.working import Rule
from quizgen.render.figures.layout import drawings
from tests.support import canvas, moodle
from tests.support.lms import AWKWARD, STUDENTS, Page, asking, choice, number, quiz_of, read
from tests.support.sample import THOROUGH, sample

pytestmark = pytest.mark.parametrize("system", [moodle, canvas], ids=["moodle", "canvas"])
MODELS = ("M1", "M2", "M3")


def only_blank(system, part):
    return system.blanks(quiz_of([asking(part)]))[1, "1a"]


def mark_typed(blank, value):
    """As a student who follows the question's directions."""
    power = re.search(r"Multiply your answer by \\\(10\^\{(\d+)\}", blank.question)
    return blank.mark(f"{Decimal(value).scaleb(int(power[1]) if power else 0):f}")


def check_number(problem, part, blank):
    assert mark_typed(blank, part.answer)[0] == 1
    unit = Decimal(1).scaleb(-part.decimals)
    for end in (part.value - part.tolerance, part.value + part.tolerance):
        for step in (-1, 0, 1):
            typed = f"{Decimal(end).quantize(unit) + step * unit:f}"
            assert mark_typed(blank, typed)[0] == mark_part(problem, part.label, typed).earns_mark, typed
    for wrong in wrong_values(problem, part):
        earned, feedback = mark_typed(blank, f"{wrong.value:.{part.decimals or 3}f}")
        assert earned == 0
        assert feedback


def check_choice(part, blank):
    def picking(names):
        return (set(names) or {"none of these"}) if part.several else {"a tie"} if len(names) > 1 else set(names)

    assert blank.mark(picking(part.key))[0] == 1
    for wrong in part.mistakes:
        if picking(wrong.picked) <= set(blank.options):
            earned, feedback = blank.mark(picking(wrong.picked))
            assert earned < 1 if part.several else earned == 0
            assert feedback or part.several or len(wrong.picked) > 1


def check_options(part, blank):
    for letter, shown in zip(part.options, blank.options, strict=True):
        earned, feedback = blank.mark({shown})
        assert earned == (letter == part.answer)
        for wrong in [wrong for wrong in part.mistakes if wrong.picked == (letter,)][:1]:
            assert plain(wrong.feedback)[:15] in feedback


def check_quiz(system, quiz):
    blanks = system.blanks(quiz)
    for variant in quiz.variants:
        for problem in variant.problems:
            for part in problem.parts:
                blank = blanks.pop((variant.number, part.label))
                for html, blocks in ((blank.question, problem.stem), (blank.solution, problem.solution)):
                    assert not set(read(html)) & set("‹›\\")
                    plots = [blank.images[address] for address in Page(html).images]
                    assert len(plots) == sum(len(drawings(block)) for block in blocks if isinstance(block, Figure))
                if isinstance(part, NumberPart):
                    check_number(problem, part, blank)
                elif isinstance(part, OptionPart):
                    check_options(part, blank)
                else:
                    check_choice(part, blank)
    assert not blanks


@cache
def samples(kind, style):
    problems = sample(kind, style, 4 if THOROUGH else 1)
    return [quiz_of([problem]) for problem in (problems if THOROUGH else problems[:: len(problems) // 2 + 1])]


@pytest.mark.parametrize("style", ["open", "choice"])
@pytest.mark.parametrize("kind", KINDS)
def test_the_key_passes_and_every_mistake_fails(system, kind, style):
    for quiz in samples(kind, style):
        check_quiz(system, quiz)


@pytest.mark.parametrize("decimals", [1, 2, 3, 4, 5, 9])
def test_the_ends_of_a_band_are_the_checkers(system, decimals):
    unit = 10.0**-decimals
    parts = [
        number((units + offset) * unit, tolerance * unit, decimals)
        for units in (0, 4312, -35)
        for offset, tolerance in ((0, 0.5), (0.5, 0.5), (0.37, 0.7), (0.21, 8.55), (0.449, 1.63))
    ]
    check_quiz(system, quiz_of(*([asking(part)] for part in parts)))


def test_a_count_must_be_exact(system):
    blank = only_blank(system, number(1000, 0.0, decimals=0))
    assert [blank.mark(typed)[0] for typed in ("1000", "1000.0", "999", "1001", "1000.4")] == [1, 1, 0, 0, 0]


def test_mistakes_with_one_value_are_all_named(system):
    mistakes = (WrongValue("a", 2.75, 0.0005, "First cause."), WrongValue("b", 2.75, 0.0005, "Second cause."))
    earned, feedback = only_blank(system, number(4.75, 0.0005, mistakes=mistakes)).mark("2.75")
    assert earned == 0
    assert "First cause. Another possible cause: Second cause." in feedback


def test_a_number_with_too_many_digits_is_refused_by_name(system):
    with pytest.raises(QuizgenError, match=r"cannot mark part 1a: 123456789012\.500"):
        only_blank(system, number(123456789012.5, 0.0005))


@pytest.mark.parametrize(("blanks", "variants", "message"), [(251, 1, "Problem 1 has 251"), (101, 1000, "101,000")])
def test_too_many_blanks_are_refused(system, blanks, variants, message):
    problem = asking(*[number(1.0, 0.0005)] * blanks)
    with pytest.raises(QuizgenError, match=f"{message} blanks"):
        system.export(quiz_of(*[[problem]] * variants))


def test_the_options_do_not_show_whether_models_tie(system):
    tied, untied = (only_blank(system, choice(MODELS, key, rule=Rule(()))) for key in (("M1", "M3"), ("M1",)))
    assert tied.options == untied.options == [*MODELS, "a tie"]
    assert [tied.mark({option})[0] for option in tied.options] == [0, 0, 0, 1]
    assert [untied.mark({option})[0] for option in tied.options] == [1, 0, 0, 0]
    assert "tie" in tied.mark({"M3"})[1]


@pytest.mark.parametrize("key", [(), ("M2",), ("M1", "M3"), MODELS])
def test_only_the_right_set_earns_the_whole_mark(system, key):
    mistake = WrongChoice("a", ("M1", "M2"), "Those are above the line.")
    blank = only_blank(system, choice(MODELS, key, several=True, mistakes=(mistake,)))
    assert blank.options == [*MODELS, "none of these"]
    ticks = [set(picked) for size in range(5) for picked in combinations(blank.options, size)]
    assert [picked for picked in ticks if blank.mark(picked)[0] == 1] == [set(key) or {"none of these"}]
    assert "M1, M2: Those are above the line." in read(blank.solution) + blank.mark({"M1", "M2"})[1]


@pytest.mark.parametrize("name", AWKWARD)
def test_a_users_text_stays_text(system, name):
    stem = (
        Paragraph(name, name),
        Table((name,), ((name,),), "l", ((0, 0),)),
        Steps((Step(name, "k = 2"),)),
        Items((Item(name, name),)),
        Listing(name),
    )
    wrong, slip = WrongChoice("a", (name,), f"Not {name}"), WrongValue("a", 2.0, 0.0005, f"Not {name}")
    parts = (
        choice((name, "B"), ("B",), mistakes=(wrong,)),
        choice(("B", name), (name,)),
        number(1.0, 0.0005, 3, (slip,)),
    )
    other, own, value = system.blanks(quiz_of([asking(*parts, stem=stem)])).values()
    assert read(other.question).count(name) == read(other.solution).count(name) == 8
    assert other.options == own.options[::-1] == [name, "B"]
    assert other.mark({name}) == (0, f"Not {name}")
    assert own.mark({name})[0] == value.mark("1")[0] == 1
    assert value.mark("2")[1].strip().endswith(f"Not {name}")


def test_each_question_is_named_for_its_student(system):
    blanks = system.blanks(api.generate(count=1, kinds=["cp-single"], style="choice", seed=1, students=STUDENTS))
    expected = [f"Problem 1 · Variant {number}: {student}" for number, student in enumerate(STUDENTS, 1)]
    assert [blank.name for blank in blanks.values()] == expected


def test_no_title_shows_a_students_id_or_email(system):
    quiz = quiz_of(*([asking(number(value, 0.0005), number(3.0, 0.0005))] for value in (1.0, 2.0)))
    first, second = quiz.variants
    papers = replace(first, student="Ann", id="s1234567"), replace(second, student="Bo", email="bo@example.org")
    quiz = replace(quiz, variants=papers)
    files = canvas.Package(quiz).files.values() if system is canvas else [moodle.export(quiz)]
    text = b"".join(files).decode()
    assert [words in text for words in ("1: Ann", "2: Bo", "s1234567", "example.org")] == [True, True, False, False]


@pytest.mark.parametrize("formulas", [True, False])
def test_each_question_carries_its_directions_formulas_and_givens(system, formulas):
    sheet = Sheet(formulas=formulas)
    quiz = api.generate(count=1, kinds=["aic-vs-bic"], level="easy", convention="step", seed=1, sheet=sheet)
    for blank in system.blanks(quiz).values():
        assert "Keep 4 decimals in your working. Give answers to 3 decimals" in blank.question
        assert "R’s step()" in blank.question
        assert (r"n\,\mathrm{ln}(\mathrm{RSS}/n) + 2k" in blank.question) == formulas
        assert all(model["rss"] in blank.question for model in quiz.variants[0].problems[0].givens["models"])


def test_an_option_of_a_longer_problem_keeps_its_mathematics(system):
    options = {"A": "‹sigmahat2 < 3›", "B": "neither"}
    part = OptionPart(label="1", quantity="x", prompt="Which?", answer="A", options=options)
    blank = system.blanks(quiz_of([asking(part, number(1.0, 0.0005))]))[1, "1a"]
    assert blank.options[0].endswith(r"\({\hat{\sigma }}^{2} < 3\)")
    check_options(part, blank)


@pytest.mark.parametrize(
    ("rss", "convention"),
    [
        (("0.00095", "0.00078", "0.000735"), "islr"),
        (("950", "780", "780"), "gaussian"),
        (("9e7", "7e7", "6e7"), "islr"),
    ],
)
def test_a_users_own_table_is_marked_as_the_checker_marks_it(system, run, tmp_path, rss, convention):
    rows = [f"{name},{k},{value}" for name, k, value in zip(AWKWARD, (2, 3, 3), rss, strict=False)]
    (tmp_path / "t.csv").write_text("\n".join(["model,coefficients,rss", *rows]))
    givens = "--n", 40, "--sigma2", float(rss[2]) / 37, "--convention", convention
    assert run("solve", tmp_path / "t.csv", *givens, "--out", tmp_path / "quiz").exit_code == 0
    check_quiz(system, store.load(tmp_path / "quiz"))


def test_a_plot_in_the_question_is_an_image(system):
    plot = Plot(Axis("k"), Axis("Cp"), [Series([Point(2, 3.0, "<b>&"), Point(3, 2.5, 'a"b')])])
    blank = system.blanks(quiz_of([asking(number(1.0, 0.0005), stem=(plot,))]))[1, "1a"]
    (address,) = Page(blank.question).images
    assert blank.images[address].startswith(b"<svg" if system is moodle else b"\x89PNG")


def test_one_seed_gives_the_same_bytes(system):
    first, second = (api.generate(count=2, kinds=["cp-plot", "four-criteria"], seed=3, variants=2) for _ in range(2))
    assert system.export(first) == system.export(second)


def test_a_plans_points_and_written_question_are_carried(system, run, tmp_path):
    plan = [
        '[[problem]]\nkind = "back-solve"\nstyle = "choice"\npoints = 2.5',
        '[[problem]]\nkind = "four-criteria"\nlevel = "easy"',
        '[[problem]]\ntext = "Is <b> {1:SA:=x} bold?"\nsolution = "No & never."\npoints = 4',
    ]
    (tmp_path / "plan.toml").write_text("\n".join(plan))
    assert run("generate", "--plan", tmp_path / "plan.toml", "--variants", 2, "--out", tmp_path / "q").exit_code == 0
    blanks = system.blanks(store.load(tmp_path / "q"))
    assert [blanks[2, label].points for label in ("1", "2a", "3")] == [2.5, 1, 4]
    essay = blanks[2, "3"]
    assert essay.mark is None
    assert (read(essay.question).strip(), read(essay.solution).strip()) == ("Is <b> {1:SA:=x} bold?", "No & never.")


def test_a_problems_blanks_share_its_points(system):
    problem = replace(asking(number(1.0, 0.0005), number(2.0, 0.0005)), points=6)
    assert [blank.points for blank in system.blanks(quiz_of([problem])).values()] == [3, 3]


def test_a_retired_students_paper_is_left_out(system):
    quiz = api.generate(count=1, kinds=["cp-single"], style="choice", seed=1, students=["Ann", "Bo", "Cy"])
    first, second, third = quiz.variants
    blanks = system.blanks(replace(quiz, variants=(first, replace(second, retired=True), third)))
    assert [blank.name for blank in blanks.values()] == ["Problem 1 · Variant 1: Ann", "Problem 1 · Variant 3: Cy"]


@pytest.mark.parametrize(
    "typing",
    ["List them all, or write “none”.", "Answer “drop” or “add” with a term, or “stop”.", "Give their numbers."],
)
def test_a_choice_has_no_directions_for_typing_or_rounding(system, typing):
    part = replace(choice(MODELS, ("M1",)), prompt=f"Which is it? {typing}")
    assert read(only_blank(system, part).question).strip(" ▭\n") == "Which is it?"


@pytest.mark.parametrize(
    "part",
    [
        WrittenPart(label="1", quantity="w", prompt="Which assumptions fail? List them all.", answer="by hand"),
        replace(choice(MODELS, ("M1",)), prompt="Which are kept? List them all. Test at the 5% level."),
        replace(choice(("yes", "no"), ("no",)), prompt="Is it stable? Answer “yes” if the test rejects."),
    ],
)
def test_a_prompt_keeps_every_sentence_that_says_what_to_answer(system, part):
    assert part.prompt in read(only_blank(system, part).question)
