"""Makes one request from the options of `generate` and the files that they name.

Only here is a kind's file run. The browser's pages call `validate_request` directly, and so can name no file.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import nullcontext
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec.structs import replace

from quizgen.catalogue import kind_named, topic_named
from quizgen.errors import QuizgenError, errors_at
from quizgen.maths.prose import counted
from quizgen.model import store
from quizgen.model.code import code_of
from quizgen.model.plan import WantedProblem
from quizgen.model.problem import Problem
from quizgen.model.quiz import Sheet
from quizgen.request import Request, validate_request
from quizgen.validation import checked_level, checked_style

if TYPE_CHECKING:
    from quizgen.authoring import Kind

MAX_POINTS = 1000
MAX_FIXED_PROBLEMS = 100
MAX_FIXED_BLANKS = 10_000
MAX_FIXED_BLANKS_IN_ALL = 1_000_000
_WHO_SITS = {"variants", "roster", "students"}

Entry = Mapping[str, Any]
"""The keys of one problem in a plan."""
Found = TypeVar("Found")


def with_plan(given: Mapping[str, Any]) -> dict[str, Any]:
    """The options that were given, over those of their plan. None and an empty list count as not given."""
    options = {name: value for name, value in given.items() if value not in (None, (), [])}
    if "plan" not in options:
        return options
    from quizgen.inputs.plan_file import read_plan

    planned = read_plan(Path(options["plan"]), options.get("encoding"))
    # These options exclude each other, so giving one overrules whichever the plan has.
    overruled = _WHO_SITS if _WHO_SITS & options.keys() else ()
    return {name: value for name, value in planned.items() if name not in overruled} | options


def gathered_request(given: Mapping[str, Any]) -> tuple[Request, list[str]]:
    """The request, and notes on what was understood of its roster, tables and data sets."""
    options, notes = dict(given), list[str]()
    plan, encoding = options.pop("plan", None), options.pop("encoding", None)
    sheet = {name: options.pop(name) for name in Sheet.__struct_fields__ if name in options}
    if isinstance(sheet.get("header"), Path):
        from quizgen.inputs.text_files import read_text

        sheet["header"] = read_text(sheet["header"], "header template", encoding)
    if "roster" in options:
        if "students" in options:
            raise QuizgenError("Give either students or a roster, not both.")
        from quizgen.tabular.roster import read_roster

        roster = read_roster(options.pop("roster"), encoding)
        options["students"], notes = roster.students, roster.notes
    if isinstance(options.get("like"), str | PathLike):
        options["like"] = store.load(options["like"])
    files = KindFiles()
    kinds = options.get("kinds", ())
    options["kinds"] = [files.name_of(kind) for kind in ([kinds] if isinstance(kinds, str | PathLike) else kinds)]
    entries = options.pop("problems", ())
    wanted = _read_each(plan, entries, lambda entry, _: _wanted_problem(entry, files))
    with errors_at(str(plan)) if plan else nullcontext():
        if sum(not (problem.kind or problem.topic) for problem in wanted) > MAX_FIXED_PROBLEMS:
            raise QuizgenError(f"A plan may have up to {MAX_FIXED_PROBLEMS} tables, data sets and written questions.")
        request = validate_request(**options, problems=wanted, own_kinds=files.kinds, sheet=sheet)
    if entries:
        request = _with_fixed_problems(request, plan, entries, encoding)
        notes += [f"Problem {one.number}: {note}" for one in request.fixed for note in one.givens.get("notes", ())]
    return request, notes


class KindFiles:
    """The kinds whose files a command names. Each file is run once."""

    def __init__(self, paths: Iterable[store.AnyPath] = ()) -> None:
        self._by_path: dict[Path, Kind] = {}
        for path in paths:
            self._load(Path(path))

    @property
    def kinds(self) -> "tuple[Kind, ...]":
        return tuple(self._by_path.values())

    def name_of(self, kind: store.AnyPath) -> str:
        """Takes one of quizgen's kinds, or a file whose name ends in .py."""
        return self._load(Path(kind)).name if str(kind).lower().endswith(".py") else kind_named(str(kind)).name

    def _load(self, path: Path) -> "Kind":
        from quizgen.factory.kind_files import kind_in_file

        if (resolved := path.resolve()) not in self._by_path:
            kind = kind_in_file(path)
            if kind.name in [other.name for other in self.kinds]:
                raise QuizgenError(f"{path}: another file also declares a kind called {kind.name}. Rename one.")
            self._by_path[resolved] = kind
        return self._by_path[resolved]


def _read_each(plan: store.AnyPath, entries: Sequence[Entry], read: Callable[[Entry, int], Found]) -> list[Found]:
    found = []
    for number, entry in enumerate(entries, 1):
        with errors_at(f"{plan}, problem {number}"):
            found.append(read(entry, number))
    return found


def _wanted_problem(entry: Entry, files: KindFiles) -> WantedProblem:
    points = entry.get("points")
    if points is not None and not 0 < points <= MAX_POINTS:
        raise QuizgenError(f"'points' must be above 0 and at most {MAX_POINTS:,}, not {points:g}.")
    return WantedProblem(
        kind=files.name_of(entry["kind"]) if "kind" in entry else "",
        topic=topic_named(entry["topic"]).name if "topic" in entry else "",
        level=checked_level(entry.get("level")),
        style=checked_style(entry.get("style")),
        points=points,
    )


def _with_fixed_problems(
    request: Request, plan: store.AnyPath, entries: Sequence[Entry], encoding: str | None
) -> Request:
    """These are made last, since they need the quiz's convention."""
    from quizgen.inputs.fixed_problems import fixed_problem

    recipe, blanks = request.recipe, 0
    most = min(MAX_FIXED_BLANKS, MAX_FIXED_BLANKS_IN_ALL // request.papers)

    def within_limit(entry: Entry, number: int) -> Problem | None:
        nonlocal blanks
        problem = fixed_problem(entry, number, request, encoding)
        blanks += len(problem.parts) if problem else 0
        if blanks > most:
            raise QuizgenError(
                f"The plan's own problems have {blanks:,} blanks so far, and the limit for "
                f"{counted(request.papers, 'paper')} is {most:,}. Choose fewer results with 'ask', or fewer models."
            )
        return problem

    fixed = _read_each(plan, entries, within_limit)
    wanted = tuple(
        replace(asked, kind=problem.kind, level=problem.level, fixed=code_of([problem])) if problem else asked
        for asked, problem in zip(recipe.problems, fixed, strict=True)
    )
    return request._replace(recipe=replace(recipe, problems=wanted), fixed=tuple(filter(None, fixed)))
