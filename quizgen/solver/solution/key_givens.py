"""The `givens` that scripts read from a solution's key."""

from collections.abc import Mapping, Sequence
from typing import Any

from quizgen.authoring import Exact, Text, in_full
from quizgen.maths.prose import plain
from quizgen.solver.entries import Entry
from quizgen.solver.solution.facts import Facts, exactly
from quizgen.solver.solution.quantities import Wanted
from quizgen.solver.solution.significance import Test

_FIELDS = {"s": "rse", "s2": "mse", "R2adj": "adj_r2", "L": "likelihood", "D": "deviance"}


def key_givens(
    facts: Facts, left_out: Mapping[Wanted, Text], tests: Sequence[Test], full_names: Mapping[str, str]
) -> dict[str, Any]:
    def named(label: str) -> str | None:
        return full_names.get(label, label) or None

    def model(entry: Entry) -> dict[str, Any]:
        fields: dict[str, Any] = {"name": named(entry.name), "coefficients": entry.k, "parameters": entry.parameters}
        fields |= {
            "residual_df": None if entry.k else entry.freedom,
            "rss": _in_full_if_known(facts.exact(entry, "RSS")),
        }
        fields |= {_FIELDS.get(m, m.lower()): in_full(figure.value) for m, figure in entry.figures.items()}
        return _without_unknowns(fields | {"label": entry.name if full_names else None})

    givens = facts.givens
    source = givens.full if givens.sigma2 is None else None
    return _without_unknowns(
        {
            "n": givens.n,
            "tss": _in_full_if_known(exactly(facts.tss)),
            "sigma2": _in_full_if_known(exactly(facts.variance)),
            "models": [model(entry) for entry in givens.entries],
            "full": model(source) if source and source not in givens.entries else None,
            "full_model": source and named(source.name),
            "left_out": {wanted.name: plain(f"it needs {need}") for wanted, need in left_out.items()},
            "tests": [
                {
                    "quantity": test.wanted.name,
                    "model": named(test.model),
                    "smaller": named(test.smaller),
                    "larger": named(test.larger),
                    "df": list(test.freedom),
                    "p_value": float(f"{test.p_value:.6g}"),
                }
                for test in tests
            ],
        }
    )


def _in_full_if_known(value: Exact | None) -> str | None:
    return None if value is None else in_full(value)


def _without_unknowns(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}
