"""Draws many problems of a kind, and runs every check on them."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import cycle
from typing import NamedTuple, get_args

import msgspec

from quizgen.authoring import Kind
from quizgen.catalogue import syllabus
from quizgen.errors import QuizgenError
from quizgen.factory.problems import Slot, UsedProblems, draw_for_slot
from quizgen.kind_checks import problems as checks
from quizgen.kind_checks.options import guessable, named_share
from quizgen.maths.prose import counted, first_few, listed
from quizgen.model.code import code_of
from quizgen.model.problem import Level, OptionPart, Problem, Style
from quizgen.model.quiz import FORMAT, QuizOf, Sheet, VariantOf
from quizgen.render.formats import FORMATS, render_files

_LEVELS: tuple[Level, ...] = get_args(Level)
_VARIANTS_COMPARED = 4
_PROBLEMS_READ_CLOSELY = 60
_LEAST_DISTINCT_SHARE = 0.5


class Finding(NamedTuple):
    check: str
    fault: str = ""
    """Empty if the check passed."""
    note: str = ""


def check_kind(kind: Kind, seeds: int) -> Iterator[Finding]:
    """Stops after the first check if the problems cannot even be drawn."""
    try:
        drawn = {style: _sample(kind, style, seeds) for style in get_args(Style)}
    except QuizgenError as error:
        yield Finding("fair draws", str(error))
        return
    distinct = len({msgspec.json.encode([problem.stem, problem.parts]) for problem in drawn["open"]})
    is_varied = distinct >= _LEAST_DISTINCT_SHARE * seeds
    fault = "" if is_varied else f"Only {distinct} of {seeds} problems differ. Draw more of the numbers."
    yield Finding("fair draws", fault, f"{distinct} different problems in {counted(seeds, 'draw')}")
    yield _finding("variants alike", _unlike_variants(kind))
    read = [problem for sample in drawn.values() for problem in sample[:_PROBLEMS_READ_CLOSELY]]
    yield _finding("keys accepted", _faults_in(read, checks.keys_refused))
    accepted = _faults_in(read, partial(checks.mistakes_accepted, kind=kind))
    yield _finding("mistakes refused", accepted)._replace(note=_unmet_mistakes(kind, drawn["open"] + drawn["choice"]))
    yield _finding("working true", _faults_in(read, checks.false_working))
    yield _finding("wording", _faults_in(read, checks.poor_wording))
    questions = [part for problem in drawn["choice"] for part in problem.parts if isinstance(part, OptionPart)]
    share = named_share(questions)
    note = "" if share is None else f"{share:.0%} of the wrong numbers stand for a mistake"
    yield _finding("options unguessable", _guessable_at_any_level(questions))._replace(note=note)
    yield _finding("every format renders", _rendering_faults(kind))


def _finding(check: str, faults: Iterator[str]) -> Finding:
    """Only the first fault is looked for, since the others often repeat it."""
    try:
        return Finding(check, next(faults, ""))
    except QuizgenError as error:
        return Finding(check, str(error))


def _sample(kind: Kind, style: Style, seeds: int) -> list[Problem]:
    conventions = cycle(convention for convention in syllabus().conventions for _ in _LEVELS)
    slots = (Slot(1, kind, _LEVELS[seed % len(_LEVELS)], style, next(conventions)) for seed in range(seeds))
    return [draw_for_slot(slot, seed, 0, (), UsedProblems()) for seed, slot in enumerate(slots)]


def _faults_in(problems: Sequence[Problem], check: Callable[[Problem], Iterator[str]]) -> Iterator[str]:
    for problem in problems:
        style = "choice" if isinstance(problem.parts[0], OptionPart) else "open"
        yield from (f"{fault} (level {problem.level}, style {style})" for fault in check(problem))


def _unmet_mistakes(kind: Kind, problems: Sequence[Problem]) -> str:
    """A slip that gives the key is left out in silence, and a misspelt input is the usual cause."""
    met = {name for problem in problems for name in problem.mistake_titles}
    unmet = [f"“{mistake.name}”" for mistake in kind.mistakes if mistake.name not in met]
    return f"no draw invited {listed(first_few(unmet), 'or')}: check what each slip changes" if unmet else ""


def _guessable_at_any_level(questions: Sequence[OptionPart]) -> Iterator[str]:
    """A clue that holds at one level is faint in the whole sample, which takes the levels in turn."""
    yield from guessable(questions)
    for place, level in enumerate(_LEVELS):
        yield from (f"{fault} (level {level})" for fault in guessable(questions[place :: len(_LEVELS)]))


def _slot_for_each_level_and_style(kind: Kind) -> list[Slot]:
    places = [(level, style) for style in get_args(Style) for level in _LEVELS]
    return [Slot(number, kind, *place, syllabus().default_convention) for number, place in enumerate(places, start=1)]


def _unlike_variants(kind: Kind) -> Iterator[str]:
    for slot in _slot_for_each_level_and_style(kind):
        for seed in range(_VARIANTS_COMPARED):
            variants = (draw_for_slot(slot, seed, paper, (), UsedProblems()) for paper in range(_VARIANTS_COMPARED))
            if len({tuple(part.quantity for part in problem.parts) for problem in variants}) > 1:
                yield (
                    f"At level {slot.level}, two students' papers ask for different things. "
                    "Let only draw.level and draw.shape decide which parts there are."
                )


def _rendering_faults(kind: Kind) -> Iterator[str]:
    problems = tuple(draw_for_slot(slot, 0, 0, (), UsedProblems()) for slot in _slot_for_each_level_and_style(kind))
    quiz = QuizOf(FORMAT, code_of(problems), syllabus().default_convention, Sheet(), (VariantOf(1, problems),))
    for name in FORMATS:
        try:
            render_files(quiz, [name])
        except QuizgenError as error:
            yield f"The {name} format fails: {error}"
