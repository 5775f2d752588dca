"""Fills a plan with problems, so that every paper of a quiz has the same blanks."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from quizgen.authoring import Kind
from quizgen.catalogue import KINDS, syllabus
from quizgen.errors import QuizgenError
from quizgen.factory.problems import Slot, UsedProblems, draw_for_slot, formulas_on_paper
from quizgen.model.packing import packed_if_large
from quizgen.model.plan import PlannedProblem, Recipe
from quizgen.model.problem import Problem
from quizgen.model.quiz import Variant
from quizgen.model.renaming import in_notation
from quizgen.progress import OnProgress

MAX_SHAPES = 200


class OtherBlanksError(QuizgenError):
    """No shape of a kind gives the blanks of the pattern."""


class PaperDrawer:
    """A paper is drawn from its number and never from its student, so a code and a number lead to one key."""

    def __init__(
        self,
        recipe: Recipe,
        plan: Iterable[PlannedProblem],
        pattern: Iterable[Problem],
        own_kinds: Iterable[Kind],
        notation: Mapping[str, str],
    ) -> None:
        """`pattern` has the blanks that each problem must have. One that it lacks takes those of its first draw."""
        own = {kind.name: kind for kind in own_kinds}
        self.plan = [replace(item, is_from_file=True) if item.kind in own else item for item in plan]
        self.pattern = {problem.number: problem for problem in pattern}
        names = {item.kind for item in self.plan if not (item.is_from_file or item.is_fixed)}
        self._kinds = {name: KINDS[name] for name in names if name in KINDS}
        self._kinds |= {item.kind: own[item.kind] for item in self.plan if item.kind in own}
        self._formulas = formulas_on_paper(self._kinds.values(), recipe.convention)
        self._recipe, self._notation, self._used = recipe, notation, UsedProblems()
        # A make-up has its own numbers, even if it is given the seed of the quiz that it is like.
        self._seed = seed_from(recipe.seed, recipe.like) if recipe.like else recipe.seed

    def avoid(self, papers: Iterable[Variant]) -> None:
        """Note these papers' problems as used, just as drawing them did."""
        for paper in papers:
            for problem in paper.problems:
                if not self._used.is_new(problem):
                    self._used.start_again(problem.kind)
                    self._used.is_new(problem)

    def paper(self, variant: int, advance: OnProgress) -> Sequence[Problem]:
        problems: list[Problem] = []
        for number in range(1, len(self.plan) + 1):
            problems.append(self.problem(number, variant, problems))
            advance(1)
        return packed_if_large(problems, variant)

    def problem(self, number: int, variant: int, others: Sequence[Problem]) -> Problem:
        planned = self.plan[number - 1]
        problem, shape = (
            (self.pattern[number], planned.shape) if planned.is_fixed else self._drawn(number, variant, others)
        )
        points = planned.points or float(len(problem.parts))
        if (shape, points) != (planned.shape, planned.points):
            self.plan[number - 1] = replace(planned, shape=shape, points=points)
        self.pattern[number] = problem
        return problem if points == len(problem.parts) else replace(problem, points=points)

    def _drawn(self, number: int, variant: int, others: Sequence[Problem]) -> tuple[Problem, int]:
        """A problem and its shape. A release may change which blanks a shape gives, so other shapes are tried."""
        planned, pattern, recipe = self.plan[number - 1], self.pattern.get(number), self._recipe
        kind = self._kind_of(number)
        seed = seed_from(self._seed, planned.redraws) if planned.redraws else self._seed
        for attempt in range(MAX_SHAPES):
            shape = seed_from(planned.shape, attempt) if attempt else planned.shape
            slot = Slot(
                number, kind, planned.level, planned.style, recipe.convention, shape, recipe.decimals, self._formulas
            )
            slot = slot._replace(pattern=pattern) if variant > 1 else slot
            problem = draw_for_slot(slot, seed, variant if variant > 1 else 0, others, self._used)
            if pattern is None or _blanks(problem) == _blanks(pattern):
                return (in_notation(problem, self._notation, syllabus().symbols) if self._notation else problem), shape
        raise OtherBlanksError(
            f"Problem {number} cannot be drawn again: the kind {planned.kind} no longer gives the blanks that it has "
            f"on the first paper. Hand out a copy of an existing paper, or replace it on all with `quizgen redraw`."
        )

    def _kind_of(self, number: int) -> Kind:
        planned = self.plan[number - 1]
        if planned.kind in self._kinds:
            return self._kinds[planned.kind]
        if planned.is_from_file:
            raise QuizgenError(
                f"Problem {number} is of your own kind, {planned.kind}. Opening a quiz never runs code, "
                "so name its file again with --kind FILE.py."
            )
        raise QuizgenError(
            f"Problem {number} is of the kind {planned.kind}, which this release of quizgen does not have. "
            "Hand out a copy of an existing paper, or replace it on all with `quizgen redraw --kind`."
        )


def seed_from(*sources: int | str) -> int:
    return int.from_bytes(hashlib.sha256(repr(sources).encode()).digest()[:8]) >> 1


def _blanks(problem: Problem) -> list[tuple[str, str, str]]:
    return [(part.label, part.type, part.quantity) for part in problem.parts]
