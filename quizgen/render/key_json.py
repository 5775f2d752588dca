"""The key as the JSON that users' scripts read."""

from collections.abc import Iterable
from typing import Any

from quizgen.maths.prose import plain
from quizgen.model.problem import ChoicePart, NumberPart, OptionPart, Part, Problem


def key_json(code: str, problems: Iterable[Problem]) -> dict[str, Any]:
    return {"code": code, "problems": [_problem_json(problem) for problem in problems]}


def _problem_json(problem: Problem) -> dict[str, Any]:
    return {
        "number": problem.number,
        "kind": problem.kind,
        "topic": problem.topic,
        "level": problem.level,
        "points": len(problem.parts) if problem.points is None else problem.points,
        "convention": problem.convention,
        "givens": problem.givens,
        "parts": [_part_json(part) for part in problem.parts],
    }


def _part_json(part: Part) -> dict[str, Any]:
    fields: dict[str, Any] = {
        "label": part.label,
        "quantity": part.quantity,
        "model": part.model,
        "answer": part.answer,
    }
    if isinstance(part, NumberPart):
        fields |= {"exact": part.exact, "tolerance": float(f"{part.tolerance:.6g}"), "decimals": part.decimals}
    elif isinstance(part, ChoicePart):
        # A sheet may print a short label for a model. Scripts get its name.
        fields |= {"answer": ", ".join(part.key) or part.answer, "choices": part.choices}
    elif isinstance(part, OptionPart):
        options = {letter: plain(text).replace("−", "-") for letter, text in part.options.items()}
        fields |= {"exact": part.exact, "options": options}
    fields["prompt"] = plain(part.prompt)
    return {name: value for name, value in fields.items() if value is not None}
