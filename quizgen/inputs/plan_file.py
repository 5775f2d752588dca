"""Reads a plan: the options of `generate`, and a table for each problem, in TOML."""

import datetime
import json
import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from quizgen.errors import QuizgenError, errors_at, unknown
from quizgen.inputs.text_files import read_text
from quizgen.solver.options import DATA_OPTIONS, TABLE_OPTIONS

MAX_PLAN_PROBLEMS = 500
_KEEP_BACKSLASHES = "Put a path or text that has a backslash between 'single quotes'."


class _Value(NamedTuple):
    """What a key's value must be."""

    type: Any
    in_words: str


_TEXT = _Value(str, "text in quotes")
_PRINTABLE = _Value(str, "text in quotes, a date or a number")
_PATH = _Value(str, "a path in quotes")
_NAMES = _Value(list[str], "a name in quotes, or a list of them")
_WHOLE = _Value(int, "a whole number")
_NUMBER = _Value(float, "a number")
_FIGURE = _Value(int | float | str, "a number")
_SWITCH = _Value(bool, "true or false")

# A key is singular, as its option is on the command line, where the argument that it sets is plural.
_PLURALS = {"kind": "kinds", "topic": "topics", "format": "formats", "problem": "problems", "factor": "factors"}
_SINGULARS = {plural: key for key, plural in _PLURALS.items()}


def _solver_keys(options: Mapping[str, str]) -> dict[str, _Value]:
    values = {"count": _WHOLE, "figure": _FIGURE, "name": _PRINTABLE, "names": _NAMES}
    return {_SINGULARS.get(name, name): values[sort] for name, sort in options.items()}


_OPTIONS = {
    **dict.fromkeys(("title", "course", "date", "instructions"), _PRINTABLE),
    **dict.fromkeys(("exam", "level", "style", "convention", "paper", "encoding"), _TEXT),
    **dict.fromkeys(("count", "seed", "variants", "spares", "decimals"), _WHOLE),
    **dict.fromkeys(("kind", "topic", "format"), _NAMES),
    **dict.fromkeys(("roster", "like", "header", "out"), _PATH),
    **dict.fromkeys(("formulas", "no-formulas", "force"), _SWITCH),
    "notation": _Value(
        str | dict[str, str], 'a name in quotes, or a new name for each symbol, as in {symbol = "name"}'
    ),
    "font-size": _Value(int | float, "a number"),
    "problem": _Value(list[dict[str, Any]], "written as [[problem]], above each problem's keys"),
}
_KEYS_FOR_DRAWING = {"level": _TEXT, "style": _TEXT}
_KEYS_FOR_SOLVING = {
    "ask": _NAMES,
    "search": _TEXT,
    "decimals": _WHOLE,
    "decimal": _TEXT,
    "encoding": _TEXT,
    "all-rows": _SWITCH,
}
# Each sort of problem is known by its first key.
_KEYS_BY_SORT = {
    "kind": {"kind": _TEXT, **_KEYS_FOR_DRAWING},
    "topic": {"topic": _TEXT, **_KEYS_FOR_DRAWING},
    "table": {"table": _PATH, **_solver_keys(TABLE_OPTIONS), **_KEYS_FOR_SOLVING},
    "data": {"data": _PATH, **_solver_keys(DATA_OPTIONS), **_KEYS_FOR_SOLVING},
    "text": {"text": _TEXT, "solution": _PRINTABLE, "minutes": _WHOLE},
}


def read_plan(path: Path, encoding: str | None = None) -> dict[str, Any]:
    """The plan's options, by the names of `generate`'s arguments, with each path taken from the plan's folder."""
    document = _parsed(path, encoding)
    with errors_at(str(path)):
        options = _checked_keys(document, _OPTIONS, path.parent)
        if "no-formulas" in options:
            options["formulas"] = not options.pop("no-formulas")
        if "font-size" in options:
            options["font_size"] = options.pop("font-size")
        if not options:
            raise QuizgenError('The plan is empty. Add a [[problem]] line, and under it a line such as kind = "...".')
        if len(options.get("problems", ())) > MAX_PLAN_PROBLEMS:
            raise QuizgenError(f"A plan may have up to {MAX_PLAN_PROBLEMS} problems.")
    if "kinds" in options:
        options["kinds"] = [_kind_beside_plan(path, kind) for kind in options["kinds"]]
    for number, entry in enumerate(options.get("problems", ()), 1):
        with errors_at(f"{path}, problem {number}"):
            options["problems"][number - 1] = _checked_problem(entry, path)
    return options


def _parsed(path: Path, encoding: str | None) -> dict[str, Any]:
    text = read_text(path, "plan", encoding)
    try:
        document = tomllib.loads(text)
    except RecursionError:
        raise QuizgenError(f"{path} has brackets nested too deeply to be a plan.") from None
    except ValueError as error:
        raise QuizgenError(
            f"{path} is not valid TOML: {error}. Put text between straight quotes, and start each problem with "
            f"[[problem]]. {_KEEP_BACKSLASHES}"
        ) from None
    # Between double quotes, TOML silently reads the \t of \theta as a tab. JSON spells such a character the same way.
    for word in re.findall(r"(?<!\\)\\[bfrt][A-Za-z]{2,}", json.dumps(document, default=str)):
        if word in text:
            raise QuizgenError(f"{path}: TOML reads the {word[:2]} of {word} as one character. {_KEEP_BACKSLASHES}")
    return document


def _checked_problem(entry: dict[str, Any], plan: Path) -> dict[str, Any]:
    given = set(map(_usual_spelling, entry))
    sorts = [sort for sort in _KEYS_BY_SORT if sort in given]
    if len(sorts) != 1:
        has = f"It has {' and '.join(sorts)}" if sorts else f"It has only {', '.join(entry) or 'its heading'}"
        raise QuizgenError(f"A problem needs exactly one of the keys {', '.join(_KEYS_BY_SORT)}. {has}.")
    values = _KEYS_BY_SORT[sorts[0]] | {"points": _NUMBER}
    if "count" in given:
        raise QuizgenError("Each [[problem]] is one problem. For several, repeat it, and leave out 'count'.")
    if misplaced := sorted(given & (_OPTIONS.keys() - {key for keys in _KEYS_BY_SORT.values() for key in keys})):
        raise QuizgenError(f"'{misplaced[0]}' is for the whole quiz. Move it above the first [[problem]].")
    problem = _checked_keys(entry, values, plan.parent)
    if "data" in problem and "response" not in problem:
        raise QuizgenError("'data' also needs 'response', the column to predict.")
    return problem | ({"kind": _kind_beside_plan(plan, problem["kind"])} if "kind" in problem else {})


def _checked_keys(table: Mapping[str, Any], values: Mapping[str, _Value], folder: Path) -> dict[str, Any]:
    checked: dict[str, Any] = {}
    for written, value in table.items():
        key = _usual_spelling(written)
        if key not in values:
            raise unknown("key", written, values)
        # A problem has one kind or topic, where the whole plan has a list.
        name = key if values[key] is _TEXT else _PLURALS.get(key, key)
        if name in checked:
            raise QuizgenError(f"'{key}' is given twice.")
        converted = _converted(written, value, values[key])
        checked[name] = _path_from(folder, converted) if values[key] is _PATH else converted
    return checked


def _usual_spelling(written: str) -> str:
    key = written.lower().replace("_", "-")
    return _SINGULARS.get(key, key)


def _converted(key: str, value: object, expected: _Value) -> Any:
    if expected is _NAMES and isinstance(value, str):
        value = [value]
    elif expected is _PRINTABLE and type(value) in (int, float, datetime.date, datetime.datetime):
        value = str(value)
    try:
        converted = msgspec.convert(value, expected.type)
    except msgspec.ValidationError:
        raise QuizgenError(f"'{key}' must be {expected.in_words}.") from None
    if expected is _PATH and "\0" in converted:
        raise QuizgenError(f"'{key}' is not a path.")
    return converted


def _path_from(folder: Path, written: str) -> Path:
    """No shell has expanded the ~ of a path in a file."""
    path = Path(written)
    return path.expanduser() if path.parts[:1] == ("~",) else folder / path


def _kind_beside_plan(plan: Path, kind: str) -> str:
    return str(_path_from(plan.parent, kind)) if kind.lower().endswith(".py") else kind
