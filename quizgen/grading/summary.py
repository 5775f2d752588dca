"""What a class's marks add up to. Students who did not sit are left out of every figure."""

import math
import statistics
from collections import Counter
from typing import NamedTuple

from quizgen.checker.marking import Mark
from quizgen.grading.grades import Grades
from quizgen.grading.scripts import Script
from quizgen.model.problem import OptionPart, Problem

_MOST_BARS = 12
_MOST_MISTAKES = 10
_MOST_LABELS_FOR_A_MISTAKE = 4
_FEWEST_TO_CORRELATE = 5


class Bar(NamedTuple):
    lowest: int
    highest: int
    students: int


class Difficulty(NamedTuple):
    problem: Problem
    earned: float
    """The share of its marks that the class earned."""
    blank: float
    discrimination: float | None
    """The correlation of its score with that on the rest of the paper, where there is one."""
    hardest_part: str
    hardest_earned: float


class Choice(NamedTuple):
    letter: str
    """Empty where the class had several variants, on which a letter means different things."""
    meaning: str
    students: int
    is_key: bool = False


class CommonMistake(NamedTuple):
    id: str
    title: str
    students: int
    answers: int
    labels: list[str]
    """Where it was made most."""
    example: str


class Summary(NamedTuple):
    sat: int
    mean: float
    median: float
    lowest: float
    highest: float
    bars: list[Bar]
    difficulties: list[Difficulty]
    choices: dict[str, list[Choice]]
    """By the label of each multiple-choice part."""
    mistakes: list[CommonMistake]


def summarise(grades: Grades) -> Summary | None:
    """None if nobody sat."""
    scripts = [script for script in grades.scripts if script.sat]
    if not scripts:
        return None
    scores = [script.score for script in scripts]
    parts = [part for problem in grades.problems for part in problem.parts if isinstance(part, OptionPart)]
    return Summary(
        len(scripts),
        statistics.fmean(scores),
        statistics.median(scores),
        min(scores),
        max(scores),
        _bars(scores, math.floor(grades.out_of)),
        [_difficulty(grades, problem, scripts, scores) for problem in grades.problems if grades.worth_of(problem)],
        {part.label: _options_chosen(grades, part, scripts) for part in parts},
        _common_mistakes(grades, scripts),
    )


def _bars(scores: list[float], out_of: int) -> list[Bar]:
    width = math.ceil((out_of + 1) / _MOST_BARS)
    counts = Counter(score // width * width for score in scores)
    return [Bar(low, min(low + width - 1, out_of), counts[low]) for low in range(0, out_of + 1, width)]


def _difficulty(grades: Grades, problem: Problem, scripts: list[Script], totals: list[float]) -> Difficulty:
    labels, count = grades.counted_labels(problem), len(scripts)
    earned = {
        label: sum(float(script.points.get(label, 0)) for script in scripts) / count / grades.worth[label]
        for label in labels
    }
    typed = [part.label for part in problem.parts if part.label in labels and part.type != "written"]
    blank = sum(label not in script.marks for script in scripts for label in typed)
    scores = [round(float(script.subtotals[problem.number]), 4) for script in scripts]
    rest = [round(total - score, 2) for total, score in zip(totals, scores, strict=True)]
    varies = count >= _FEWEST_TO_CORRELATE and len(set(scores)) > 1 and len(set(rest)) > 1
    hardest = min(labels, key=earned.__getitem__)
    return Difficulty(
        problem,
        statistics.fmean(earned.values()),
        blank / count / len(labels),
        statistics.correlation(scores, rest) if varies else None,
        hardest,
        earned[hardest],
    )


def _options_chosen(grades: Grades, part: OptionPart, scripts: list[Script]) -> list[Choice]:
    """A blank, an unreadable answer and a value that is not on offer all count as no option."""
    marks = [mark for script in scripts if (mark := script.marks.get(part.label)) and mark.read_as in part.options]

    def meaning(mark: Mark) -> str:
        return grades.mistake_titles[mark.mistakes[0]] if mark.mistakes else ""

    if len({script.variant for script in scripts}) == 1:
        counts = Counter(mark.read_as for mark in marks)
        meanings = {mark.read_as: meaning(mark) for mark in marks} | {part.answer: "The key"}
        choices = [Choice(each, meanings.get(each, ""), counts[each], each == part.answer) for each in part.options]
    else:
        counts = Counter(meaning(mark) or "Another option" for mark in marks if not mark.earns_mark)
        choices = [Choice("", "The key", len(marks) - counts.total(), is_key=True)]
        choices += [Choice("", text, count) for text, count in counts.most_common()]
    if without_option := len(scripts) - len(marks):
        choices.append(Choice("", "No option", without_option))
    return choices


def _common_mistakes(grades: Grades, scripts: list[Script]) -> list[CommonMistake]:
    made: dict[str, list[tuple[Script, str]]] = {}
    for script in scripts:
        for label, mark in script.marks.items():
            for mistake in mark.mistakes:
                made.setdefault(mistake, []).append((script, label))
    common = []
    for mistake, cases in made.items():
        labels = [label for label, _ in Counter(label for _, label in cases).most_common(_MOST_LABELS_FOR_A_MISTAKE)]
        # The best example is one that no other mistake explains, or failing that one that opens with this one.
        marks = (script.marks[label] for script, label in cases)
        example = min(marks, key=lambda mark: (len(mark.mistakes) > 1, mark.mistakes[0] != mistake))
        students, title = len({script.owner for script, _ in cases}), grades.mistake_titles[mistake]
        common.append(CommonMistake(mistake, title, students, len(cases), labels, example.message))
    return sorted(common, key=lambda found: (-found.students, -found.answers, found.title))[:_MOST_MISTAKES]
