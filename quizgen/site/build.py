"""Writes a site's files."""

import hashlib
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
import typst
from msgspec.structs import replace

from quizgen.errors import QuizgenError
from quizgen.folder.lock import locked
from quizgen.folder.staging import change_files
from quizgen.model.quiz import Quiz, Variant
from quizgen.practice.history import History
from quizgen.render.quiz_facts import points_of
from quizgen.render.template_folder import TEMPLATES
from quizgen.site.app import site_app
from quizgen.site.fetching import PYODIDE
from quizgen.site.runtime import compress, runtime_files
from quizgen.web.practice_app import ASSETS
from quizgen.web.rendering import template
from quizgen.web.sets import by_code

_WORKER = "quizgen-worker.js"
_ICON_SIZES = (192, 512)
# A phone reads every set each time that the site starts.
MOST_PROBLEMS = 10_000


def build(folder: Path, quizzes: Iterable[Quiz], announce: Callable[[str], None]) -> int:
    """Gives the site's size in bytes. Other files in the folder are left alone."""
    public = public_quizzes(quizzes)
    _refuse_to_overwrite(folder)
    files = site_files(runtime_files(announce), public)
    with locked(folder):
        change_files(folder, files)
    return sum(map(len, files.values()))


def public_quizzes(quizzes: Iterable[Quiz]) -> list[Quiz]:
    public = list(by_code(map(_without_secrets, quizzes)).values())
    if (count := sum(len(paper.problems) for quiz in public for paper in quiz.variants)) > MOST_PROBLEMS:
        raise QuizgenError(
            f"These sets have {count:,} problems in all, and a site holds {MOST_PROBLEMS:,}. Give fewer."
        )
    return public


def site_files(runtime: Mapping[str, bytes], quizzes: list[Quiz]) -> dict[str, bytes]:
    """The worker comes last, since a browser takes a change in it as the sign of a new site."""
    # The browser keeps these for use offline, and checks each against the listing.
    stored = {name: content for name, content in runtime.items() if name.endswith(".bin")}
    stored["runtime/quizzes.bin"] = compress(msgspec.json.encode(quizzes))
    stored |= {f"static/{name}": template(f"static/{name}").encode() for name in ASSETS}
    stored |= {f"static/icon-{size}.png": _icon(size) for size in _ICON_SIZES}
    stored["static/site.js"] = _render("site.js")
    stored["static/manifest.json"] = _render("manifest.json", sizes=_ICON_SIZES)
    stored["static/starting.html"] = _render("starting.html")
    listing = {name: [hashlib.sha256(content).hexdigest(), len(content)] for name, content in stored.items()}
    return {
        **runtime,
        **stored,
        ".nojekyll": b"",
        "404.html": _render("not_found.html", worker=_WORKER, sections=_sections()),
        "index.html": _render("first_visit.html", worker=_WORKER, files=listing),
        _WORKER: _render("worker/worker.js", files=listing, pyodide=PYODIDE, sections=_sections()),
    }


def _without_secrets(quiz: Quiz) -> Quiz:
    """Anyone can read a site, so it holds nothing about a student, and no seed, which a real exam might share.

    The plan has seeds too, so its points move to the problems.
    """
    points = points_of(quiz)

    def nameless(paper: Variant) -> Variant:
        problems = (replace(problem, points=worth) for problem, worth in zip(paper.problems, points, strict=True))
        return Variant(paper.number, tuple(problems), retired=paper.retired)

    recipe = quiz.recipe and replace(quiz.recipe, seed=0)
    return replace(quiz, variants=tuple(map(nameless, quiz.variants)), recipe=recipe, plan=())


def _refuse_to_overwrite(folder: Path) -> None:
    if folder.is_file():
        raise QuizgenError(f"{folder} is a file. A site needs a folder.")
    in_the_way = [
        name for name in ("index.html", "404.html", "licences.txt", "static", "runtime") if (folder / name).exists()
    ]
    if in_the_way and not (folder / _WORKER).exists():
        raise QuizgenError(f"{folder} has its own {in_the_way[0]}, which the site would replace. Name another folder.")


def _render(name: str, **values: object) -> bytes:
    return template(f"site/{name}", **values).encode()


def _sections() -> list[str]:
    """The first step of each page's path. The worker leaves all other addresses to the host."""
    with TemporaryDirectory() as folder:
        rules = site_app(History(Path(folder, "unused"))).url_map.iter_rules()
    return sorted({rule.rule.split("/")[1] for rule in rules} - {"static"})


def _icon(size: int) -> bytes:
    picture = typst.compile(
        TEMPLATES / "site" / "icon.typ", root=TEMPLATES, format="png", ppi=size, ignore_system_fonts=True
    )
    assert isinstance(picture, bytes)
    return picture
