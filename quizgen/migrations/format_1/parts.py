"""Upgrades a part of format 1. The checker used to work out some facts as it marked, and these are now stored."""

import math
import re
from collections.abc import Iterator
from typing import Any

from quizgen.maths.formula import INPUT
from quizgen.maths.tolerance import WORKING_DECIMALS, band, estimates, overlap
from quizgen.subjects.model_selection.conventions import CONVENTIONS, CRITERIA
from quizgen.subjects.model_selection.mistakes import WRONG_DIRECTION
from quizgen.subjects.model_selection.other_conventions import other_convention_slips

Stored = dict[str, Any]

# These are the changes by which format 1's mistakes were made on top of an earlier answer.
_REWRITES = (("log(", "log10("), ("2*k", "k"), (" - n +", " +"))
_MISCOUNTS = (-1, 1, -2)
_POSITIVE = ("sigma2", "rss", "tss", "standard-error", "cv-error", "cv-limit")


def upgraded_part(part: Stored, problem: Stored) -> Stored:
    if part["type"] == "number":
        return _upgraded_number(part, problem)
    if part["type"] == "options":
        spans = {letter: span for letter, text in part["options"].items() if (span := _option_span(text))}
        return part | {"spans": spans}
    return part | _upgraded_rule(part) if part.get("rule") else part


def _option_span(option: str) -> tuple[float, float] | None:
    if ends := re.fullmatch(r"At least ‹(.+)› but less than ‹(.+)›", option):
        return float(ends[1]), float(ends[2])
    return (float(option) - 0.000501, float(option) + 0.000501) if re.fullmatch(r"-?\d+(\.\d+)?", option) else None


def _earlier_answer(place: int) -> Stored:
    return {"type": "answer", "part": place}


def _upgraded_rule(part: Stored) -> Stored:
    rule = part["rule"]
    if rule["type"] == "comparison":
        other = rule.get("constant", 0.0) if rule.get("other_part") is None else _earlier_answer(rule["other_part"])
        test = {"type": "comparison", "left": _earlier_answer(rule["part"]), "right": other}
        cases = zip(rule["outcomes"], "<=>", strict=True)
        return {"rule": {"contenders": [{"choice": c, "conditions": [test | {"relation": sign}]} for c, sign in cases]}}
    targets, largest = rule.get("targets", {}), rule.get("largest", False)
    contenders = [
        {"choice": choice, "score": _distance(place, targets[choice]) if targets else _earlier_answer(place)}
        for choice, place in rule["feeds"].items()
    ]
    wrong_end = [
        WRONG_DIRECTION.name,
        [],
        WRONG_DIRECTION.explanation,
        {"contenders": contenders, "largest": not largest},
    ]
    return {"rule": {"contenders": contenders, "largest": largest}, "mistakes": [*part.get("mistakes", ()), wrong_end]}


def _distance(place: int, target: float) -> Stored:
    sources = {"value": _earlier_answer(place)}
    return {"type": "working", "routes": ["abs(value - target)"], "inputs": {"target": target}, "sources": sources}


def _upgraded_number(part: Stored, problem: Stored) -> Stored:
    old = part["working"]
    sources = {name: _earlier_answer(place) for name, place in old.get("feeds", {}).items()}
    working = {"type": "working", "routes": old["routes"], "inputs": old["inputs"], "sources": sources}
    mistakes = part.get("mistakes", [])
    if sources:
        mistakes = [[*wrong, *_change_behind(wrong[1], part, problem)] for wrong in mistakes]
    return part | {
        "working": working | {"equation": _equation(old["routes"][0], part, problem)},
        "mistakes": [*mistakes, *_other_conventions(part, problem)],
        "minimum": _minimum(part),
    }


def _minimum(part: Stored) -> float | None:
    if part.get("decimals") == 0 and part["value"] >= 1:
        return 2 if part["quantity"] in ("n", "observations") else 1
    return 1e-12 if part["quantity"] in _POSITIVE else None


def _equation(text: str, part: Stored, problem: Stored) -> str:
    """The left side is taken from the worked line that ends on the answer."""
    lines = (step["math"] for block in problem["solution"] if block["type"] == "steps" for step in block["lines"])
    symbols = (re.split(" [=≈] ", line)[0] for line in lines if line.endswith(f" {part['answer']}"))
    return "" if INPUT.fullmatch(text) else f"{next(symbols, 'answer')} = {text}"


def _band(routes: list[str], inputs: Stored, part: Stored, problem: Stored) -> tuple[float, float]:
    working_decimals = problem.get("working_decimals", WORKING_DECIMALS)
    return band(tuple(routes), estimates(inputs, working_decimals), part.get("decimals", 3), working_decimals)


def _change_behind(value: float, part: Stored, problem: Stored) -> list[Any]:
    """The changed inputs and formula that lead to a stored mistake's value, if any do."""
    for changes, routes in _possible_changes(part, problem):
        inputs = part["working"]["inputs"] | changes
        if math.isclose(value, _band(routes or part["working"]["routes"], inputs, part, problem)[0]):
            return [changes, routes]
    return []


def _possible_changes(part: Stored, problem: Stored) -> Iterator[tuple[Stored, list[str]]]:
    working = part["working"]
    for name in {"k", "d"}.intersection(working["inputs"]).difference(working["feeds"]):
        yield from (({name: working["inputs"][name] + step}, []) for step in _MISCOUNTS)
    for old, new in _REWRITES:
        if old in working["routes"][0]:
            yield {}, [route.replace(old, new) for route in working["routes"]]
    if other := {"aic": "bic", "bic": "aic"}.get(part["quantity"]):
        swapped = CONVENTIONS[problem["convention"]].formula(CRITERIA[other])
        if set(swapped.inputs) <= set(working["inputs"]):
            yield {}, list(swapped.routes)


def _other_conventions(part: Stored, problem: Stored) -> Iterator[list[Any]]:
    if part["quantity"] not in ("cp", "aic", "bic"):
        return
    inputs = _given_inputs(problem["givens"], part.get("model"))
    for slip in other_convention_slips(
        CONVENTIONS[problem["convention"]], CRITERIA[part["quantity"]], frozenset(inputs)
    ):
        assert slip.formula is not None
        rival = _band(list(slip.formula.routes), inputs, part, problem)
        if math.isfinite(rival[0]) and not overlap((part["value"], part["tolerance"]), rival):
            yield [slip.mistake.name, *rival, slip.feedback]


def _given_inputs(givens: Stored, name: str | None) -> Stored:
    """Whichever of the criteria's inputs the problem's givens hold."""
    models = [*givens.get("models", ()), givens.get("full", {})]
    model: Stored = next((model for model in models if model and model.get("name") == name), {})
    found = {"n": givens.get("n"), "sigmahat2": givens.get("sigma2"), "k": model.get("coefficients")}
    found["RSS"] = model.get("rss")
    if found["k"] and model.get("intercept", True) and givens.get("intercept", True):
        found["d"] = found["k"] - 1
    numbers = {key: re.fullmatch(r"(-?[\d.]+)(?:/(\d+))?", str(value)) for key, value in found.items()}
    return {
        key: int(number[0]) if number[0].isdigit() else float(number[1]) / float(number[2] or 1)
        for key, number in numbers.items()
        if number
    }
