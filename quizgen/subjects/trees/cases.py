"""A case is one observation's values of the predictors."""

from collections.abc import Sequence

from quizgen.authoring import Stream, listed

Value = int | str
Case = dict[str, Value]
Domains = dict[str, list[Value]]
"""The values that each predictor can take."""


def draw_case(draw: Stream, domains: Domains) -> Case:
    return {name: draw.pick(values) for name, values in domains.items()}


def describe_case(case: Case) -> str:
    return listed([f"{name} = {value}" for name, value in case.items()])


def case_columns(cases: Sequence[Case]) -> dict[str, list[Value]]:
    """A table's column for each predictor."""
    return {name: [case[name] for case in cases] for name in cases[0]}
