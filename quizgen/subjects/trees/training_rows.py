"""Small training sets whose leaves have tidy means."""

from collections.abc import Sequence
from typing import NamedTuple

from quizgen.authoring import Draft, Draw, require, sift, table
from quizgen.subjects.averages import draw_deviations
from quizgen.subjects.trees import branches
from quizgen.subjects.trees.branches import Branch, BranchRule, Condition, leaf_of, one_split, paths
from quizgen.subjects.trees.cases import Case, Domains, case_columns, draw_case
from quizgen.subjects.trees.scenarios import Scenario


class Rows(NamedTuple):
    cases: list[Case]
    y: list[int]

    def in_leaf(self, root: Branch, leaf: int, rule: BranchRule = Condition.holds) -> list[int]:
        return [y for case, y in zip(*self, strict=True) if leaf_of(root, case, rule) == leaf]

    def sides(self, condition: Condition, rule: BranchRule = Condition.holds) -> list[list[int]]:
        return [self.in_leaf(one_split(condition), leaf, rule) for leaf in (0, 1)]


def draw_rows(draw: Draw, root: Branch, domains: Domains, sizes: Sequence[int], means: Sequence[int]) -> Rows:
    """Every leaf's mean is whole, and one row sits on the first cut point."""
    rows, (name, _, cut) = [], root.condition
    for path, size, centre in zip(paths(root).values(), sizes, means, strict=True):
        allowed = branches.domains_after(path, domains)
        rows += [(draw_case(draw, allowed), centre + gap) for gap in draw_deviations(draw, size, 5)]
    assert isinstance(cut, int)
    side = root.condition.holds({name: cut})
    draw.pick([case for case, _ in rows if root.condition.holds(case) == side])[name] = cut
    rows = draw.shuffled(rows)
    require(all(y > 0 for _, y in rows))
    return Rows([case for case, _ in rows], [y for _, y in rows])


def tell_rows(draft: Draft, draw: Draw, scenario: Scenario, rows: Rows) -> None:
    units = f"{len(rows.y)} {scenario.units}"
    openings = (
        f"{scenario.analyst} fits a regression tree for ‹y›, the {scenario.measure}, from these {units}.",
        f"You are given the training data for a regression tree. The response ‹y› is the {scenario.measure}.",
    )
    draft.tell(draw.pick(openings), table({**case_columns(rows.cases), "‹y›": rows.y}))
    draft.givens = {"cases": rows.cases, "y": rows.y}


def draw_candidates(draw: Draw, scenario: Scenario) -> tuple[Rows, list[Condition]]:
    """Six rows that allow exactly three splits, with means that end within one decimal."""
    name, (factor, levels) = draw.pick(list(scenario.numeric)), next(iter(scenario.categorical.items()))
    has_factor, winner = draw.shape.chance(0.5), draw.outcome.integer(0, 2)
    groups = (0, 0, 1, 1, 2, 2) if has_factor else (0, 0, 1, 2, 3, 3)
    values = sorted(draw.sample(scenario.numeric[name], groups[-1] + 1))
    cases: list[Case] = [{name: values[group]} for group in groups]
    splits = [Condition(name, "≤", value) for value in values[:-1]]
    if has_factor:
        cases = [case | {factor: levels[row % 2]} for row, case in enumerate(cases)]
        splits.append(Condition(factor, "in", levels[:1]))
    cases = draw.shuffled(cases)
    base, step = draw.integer(16, 45), draw.pick((-1, 1)) * draw.integer(4, 8)
    lefts = [[row for row, case in enumerate(cases) if split.holds(case)] for split in splits]

    def is_tidy(y: list[int]) -> bool:
        sums = [(sum(y[row] for row in left), len(left)) for left in lefts]
        return all(2 * part % size == 2 * (sum(y) - part) % (len(y) - size) == 0 for part, size in sums)

    y = sift(lambda: [base + step * (row in lefts[winner]) + draw.integer(-4, 4) for row in range(6)], is_tidy)
    return Rows(cases, y), splits
