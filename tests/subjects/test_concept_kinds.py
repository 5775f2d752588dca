"""How a bank of ideas becomes problems: the keys of each layout, the feedback, and what papers and variants share."""

import re
from collections import Counter
from functools import cache
from importlib import import_module
from itertools import permutations

import pytest

from quizgen import api
from quizgen.authoring import Bank, Items, PlotQuestion, Situation, Statement, ask_concepts
from quizgen.authoring.choosing_ideas import gives_away
from quizgen.catalogue import kind_named
from quizgen.checker.marking import mark_part
from quizgen.factory.problems import Slot, UsedProblems, draw_for_slot, draw_problem
from quizgen.factory.quizzes import with_more_papers, with_problem_redrawn
from quizgen.maths.prose import plain
from quizgen.model.students import NAMELESS
from tests.oracles.concepts import holds
from tests.oracles.statements.plots import READERS
from tests.support.sample import LEVELS, THOROUGH, sample

TOPICS = ("basics", "linear-models", "time-series", "trees", "unsupervised")
BANKS = {
    name: import_module(kind_named(name).write.__module__).BANK
    for name in ("concepts", *(f"{topic}-concepts" for topic in TOPICS))
}
IDEAS = {idea.name: idea for bank in BANKS.values() for idea in bank.ideas}
WORDINGS = {
    statement.wording(truth): (statement, statement.crux(truth))
    for bank in BANKS.values()
    for statement in bank.statements
    for truth in (True, False)
}

each_kind = pytest.mark.parametrize("kind", BANKS)
both_styles = pytest.mark.parametrize("style", ["open", "choice"])


def ideas_of(*problems):
    return [IDEAS[name] for problem in problems for name in problem.givens["statements"]]


@cache
def questions(kind):
    return [draw_problem(kind, LEVELS[seed % 3], "choice", "gaussian", seed) for seed in range(120)]


def is_true(wording):
    statement, crux = WORDINGS[wording]
    return holds(statement.name, crux, next(iter(sorted(statement.conventions)), "gaussian"))


def numbered(problem):
    return {item.marker[:-1]: item.text for block in problem.stem if isinstance(block, Items) for item in block.items}


def believed(option):
    return set(re.findall(r"\bI+\b", option))


def layout_of(problem):
    idea, options = ideas_of(problem)[0], problem.parts[0].options
    if not isinstance(idea, Statement):
        return type(idea)
    return options["A"] if numbered(problem) else "one false"


@each_kind
def test_every_layout_is_used_and_keyed_as_the_oracles_judge(kind):
    for problem in questions(kind):
        (part,), idea = problem.parts, ideas_of(problem)[0]
        if statements := numbered(problem):
            truths = {numeral for numeral, wording in statements.items() if is_true(wording)}
            right = [letter for letter in "ABCD" if believed(part.options[letter]) == truths] or ["E"]
        elif isinstance(idea, Statement):
            right = [letter for letter, wording in part.options.items() if not is_true(wording)]
        elif isinstance(idea, Situation):
            right = [letter for letter, text in part.options.items() if text == idea.right]
        else:
            continue
        assert right == [part.answer]
    layouts = {"None", "I only", "one false", Situation, *([PlotQuestion] if BANKS[kind].plots else [])}
    assert set(map(layout_of, questions(kind))) == layouts


@pytest.mark.parametrize("plot", [plot for bank in BANKS.values() for plot in bank.plots], ids=lambda plot: plot.name)
def test_a_plot_shows_what_its_key_says(plot):
    kind = kind_named("concepts")._replace(write=lambda draft, draw: ask_concepts(draft, draw, bank))
    bank, letters = Bank(BANKS["concepts"].statements, plots=[plot]), Counter()
    shape = next(seed for seed in range(99) if ideas_of(draw_problem(kind, "easy", "choice", "islr", seed)) == [plot])
    for seed in range(400 if THOROUGH else 30):
        problem = draw_for_slot(Slot(1, kind, plot.level, "choice", "islr", shape), seed, 0, (), UsedProblems())
        (part,) = problem.parts
        question = " ".join([part.prompt, *part.options.values()] if "pairs" in plot.name else [part.prompt])
        assert part.options[part.answer] == READERS[plot.name](problem.stem[1], question), seed
        letters[part.answer] += 1
    assert len(letters) >= 4


@each_kind
def test_every_wrong_option_names_a_mistake_that_the_kind_declares(kind):
    declared = {mistake.name for mistake in kind_named(kind).mistakes} | {"statement-misjudged"}
    for problem in questions(kind):
        (part,) = problem.parts
        assert sorted(wrong.picked[0] for wrong in part.mistakes) == sorted(set("ABCDE") - {part.answer})
        assert all(wrong.mistake in declared and wrong.feedback for wrong in part.mistakes)


def test_feedback_names_one_misjudged_statement_and_does_not_clear_those_before_it():
    passed_over = Counter()
    for problem in (problem for kind in BANKS for problem in questions(kind) if numbered(problem)):
        (part,) = problem.parts
        truths = {numeral for numeral, wording in numbered(problem).items() if is_true(wording)}
        for wrong in (wrong for wrong in part.mistakes if wrong.picked != ("E",)):
            misjudged = believed(part.options[wrong.picked[0]]) ^ truths
            (named,) = re.findall(r"statement (I+)\b", wrong.feedback)
            assert named in misjudged
            if len(misjudged) == 2:
                passed_over[named != min(misjudged)] += 1
    assert 0.4 < passed_over[True] / passed_over.total() < 0.6


@each_kind
def test_a_misjudged_blank_gets_a_named_mistake_and_a_hint(kind):
    problem = draw_problem(kind, "medium", "open", "islr", 1)
    assert [part.quantity for part in problem.parts] == [f"statement:{place}" for place in range(1, 6)]
    for part, idea in zip(problem.parts, ideas_of(problem), strict=True):
        right, wrong = ("T", "no") if part.answer == "true" else ("F", "yes")
        assert mark_part(problem, part.label, right).verdict == "correct"
        mark = mark_part(problem, part.label, wrong)
        assert (mark.verdict, *mark.mistakes) == ("incorrect", f"{idea.themes[0].name}-misjudged")
        assert plain(idea.hint or idea.themes[0].hint) in mark.message


@each_kind
@both_styles
def test_the_statements_of_a_problem_suit_its_level_and_share_no_theme(kind, style):
    for problem in sample(kind, style):
        statements = [idea for idea in ideas_of(problem) if isinstance(idea, Statement)]
        themes = [theme for statement in statements for theme in statement.themes]
        assert len(themes) == len(set(themes))
        assert all(each.level == problem.level and each.holds_under(problem.convention) for each in statements)


@each_kind
@pytest.mark.parametrize(("style", "count"), [("open", 8), ("choice", 12)])
@pytest.mark.parametrize("level", ["easy", "hard"])
def test_a_paper_repeats_no_idea_and_holds_none_that_answers_another(kind, style, count, level):
    for seed in range(3):
        ideas = ideas_of(
            *api.generate(count=count, kinds=[kind], style=style, level=level, seed=seed).variants[0].problems
        )
        assert len({idea.name for idea in ideas}) == len(ideas)
        assert not any(gives_away(*pair) for pair in permutations(ideas, 2))


@each_kind
@both_styles
def test_a_paper_longer_than_its_bank_still_has_whole_problems(kind, style):
    problems = api.generate(count=60, kinds=[kind], style=style, level="medium", seed=3).variants[0].problems
    assert {len(ideas_of(problem)) for problem in problems} <= ({5} if style == "open" else {1, 3, 5})
    assert len({idea.name for idea in ideas_of(*problems)}) > 0.7 * len(BANKS[kind].statements)


@both_styles
def test_variants_test_the_same_ideas_with_different_answers(style):
    quiz = api.generate(count=12, kinds=list(BANKS), style=style, seed=5, variants=12)
    for problems in zip(*(variant.problems for variant in quiz.variants), strict=True):
        assert len({tuple(problem.givens["statements"]) for problem in problems}) == 1
        assert len({tuple(part.answer for part in problem.parts) for problem in problems}) > 2
        assert style == "open" or len(set(map(layout_of, problems))) == 1


def test_a_redrawn_problem_has_new_ideas_and_a_late_paper_has_the_same_ones_as_the_rest():
    before = api.generate(count=5, kinds=["trees-concepts"], level="medium", seed=2, variants=2)
    after = with_problem_redrawn(before, 1, before.plan[0], ())
    after = with_more_papers(after, [NAMELESS], (), lambda _: None)
    assert ideas_of(after.variants[0].problems[0]) != ideas_of(before.variants[0].problems[0])
    assert ideas_of(*after.variants[0].problems) == ideas_of(*after.variants[1].problems)
    assert ideas_of(*after.variants[0].problems) == ideas_of(*after.variants[2].problems)
