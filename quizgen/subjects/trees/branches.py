"""A decision tree as the kinds reason about it: its branches, the way down them, and random trees."""

import operator
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from quizgen.authoring import Stream, listed
from quizgen.subjects.trees.cases import Case, Domains, Value

_HOLDS: dict[str, Callable[[Any, Any], bool]] = {
    "<": operator.lt,
    "≤": operator.le,
    ">": operator.gt,
    "≥": operator.ge,
    "in": lambda value, levels: value in levels,
}
_INEQUALITIES = ("<", "<", "≥", "≤", ">")


class Condition(NamedTuple):
    predictor: str
    relation: str
    cut: int | tuple[Value, ...]
    """A cut point, or the levels that satisfy the condition."""

    def __str__(self) -> str:
        if isinstance(self.cut, tuple):
            return f"{self.predictor} = {listed([str(level) for level in self.cut], 'or')}"
        return f"{self.predictor} {self.relation} {self.cut}"

    def holds(self, case: Case) -> bool:
        return _HOLDS[self.relation](case[self.predictor], self.cut)

    def narrow(self, domains: Domains, answer: bool) -> Domains:
        """The values that are left to a case that gives this answer."""
        name = self.predictor
        return domains | {name: [value for value in domains[name] if self.holds({name: value}) == answer]}


class Branch(NamedTuple):
    """Each side is another branch, or the number of a leaf, counted from 0."""

    condition: Condition
    yes: "Branch | int"
    no: "Branch | int"


Node = Branch | int
Path = tuple[tuple[Condition, bool], ...]
BranchRule = Callable[[Condition, Case], bool]
"""Says whether a reader takes a case down the Yes branch. The right rule is `Condition.holds`."""


def one_split(condition: Condition) -> Branch:
    """Leaf 0 is for Yes, and leaf 1 for No."""
    return Branch(condition, 0, 1)


def wrong_at_every_split(condition: Condition, case: Case) -> bool:
    return not condition.holds(case)


def wrong_at_the_cut(condition: Condition, case: Case) -> bool:
    """The rule of a reader who puts a value that equals the cut point on the wrong side."""
    return condition.holds(case) != (case[condition.predictor] == condition.cut)


def leaf_of(node: Node, case: Case, rule: BranchRule = Condition.holds) -> int:
    while isinstance(node, Branch):
        node = node.yes if rule(node.condition, case) else node.no
    return node


def paths(node: Node, above: Path = ()) -> dict[int, Path]:
    """The conditions and answers that lead to each leaf."""
    if isinstance(node, int):
        return {node: above}
    return paths(node.yes, (*above, (node.condition, True))) | paths(node.no, (*above, (node.condition, False)))


def branches_in(node: Node) -> Iterator[Branch]:
    """They come row by row, as a figure's text alternative numbers them."""
    row = [node]
    while splits := [each for each in row if isinstance(each, Branch)]:
        yield from splits
        row = [side for split in splits for side in (split.yes, split.no)]


def domains_after(path: Path, domains: Domains) -> Domains:
    for condition, answer in path:
        domains = condition.narrow(domains, answer)
    return domains


def draw_condition(draw: Stream, name: str, values: Sequence[Value]) -> Condition:
    """Some of the values fall on each side."""
    if isinstance(values[0], str):
        levels = draw.sample(values, draw.integer(1, len(values) - 1))
        return Condition(name, "in", tuple(level for level in values if level in levels))
    margin = max(1, len(values) // 3)
    return Condition(name, draw.pick(_INEQUALITIES), int(draw.pick(values[margin:-margin])))


def draw_tree(draw: Stream, domains: Domains, leaves: int, first: int = 0) -> Node:
    """A random tree in which every leaf can be reached. Its leaves are numbered from `first`."""
    if leaves == 1:
        return first
    # A cut point needs a value on each side of it, so a numeric predictor must have three values left.
    name = draw.pick([name for name, values in domains.items() if len(values) > 1 + isinstance(values[0], int)])
    condition = draw_condition(draw, name, domains[name])
    fewest = max(1, leaves // 3)
    on_yes = draw.integer(fewest, leaves - fewest)
    yes = draw_tree(draw, condition.narrow(domains, True), on_yes, first)
    return Branch(condition, yes, draw_tree(draw, condition.narrow(domains, False), leaves - on_yes, first + on_yes))
