"""Compiles the app to bytecode, from which it starts far sooner. This runs under Pyodide while a site is built.

Compiling every module would take minutes, so the pages are visited once, and what they loaded is compiled. The rest
stays as source, which works as well and loads more slowly.
"""

import json
import marshal
import sys
from importlib.util import MAGIC_NUMBER, cache_from_source
from pathlib import Path
from types import CodeType
from zipfile import ZipFile, ZipInfo

_APP = Path(__file__).parents[2]
# These flags say that the bytecode is not to be checked against its source, whose date does not survive packing.
_UNCHECKED = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def compile_into(folder: str) -> None:
    sys.dont_write_bytecode = False
    _visit_the_pages()
    loaded = _loaded_code()
    out = Path(folder)
    out.mkdir()
    _write_standard_library(out / "python_stdlib.zip", loaded)

    own: dict[str, bytes] = {}
    libraries: dict[str, bytes] = {}
    for path in sorted(_APP.rglob("*")):
        if path.is_dir() or path.suffix == ".pyc":
            continue
        name, code = str(path), loaded.get(str(path))
        if path.is_relative_to(_APP / "quizgen"):
            # The sources stay, since the kinds are found by their files.
            own |= {name: path.read_bytes()} | ({cache_from_source(name): code} if code else {})
        else:
            libraries |= {f"{name}c": code} if code else {name: path.read_bytes()}
    # The two are apart so that an upgrade of quizgen alone is a small download.
    (out / "quizgen").write_bytes(_pack_files(own))
    (out / "libraries").write_bytes(_pack_files(libraries))


def _visit_the_pages() -> None:
    from quizgen.catalogue import kind_names, syllabus
    from quizgen.site.app import COMPILED_TEMPLATES, Site

    COMPILED_TEMPLATES.mkdir()
    site = Site("http://localhost/", "/rehearsal", b"[]")
    while site.warm_up():
        pass

    def visit(method: str, path: str, form: str = "") -> str:
        status, headers, body = site.respond(method, path, "application/x-www-form-urlencoded", form.encode())
        if status >= 400:
            raise RuntimeError(f"{method} {path} failed: {body.decode()}")
        following = dict(headers).get("Location")
        return visit("GET", following.partition("#")[0]) if following else path

    problem = visit("POST", "/goal", f"exam={next(iter(syllabus().exams))}")
    visit("POST", problem, "part-1a=A&action=solution")
    for kind in kind_names():
        visit("POST", "/problems", f"kind={kind}")
    visit("POST", "/exam", "questions=5")
    visit("POST", "/exam/1")
    visit("GET", visit("POST", "/sheets/new", "count=2&variants=1") + "/questions.html")
    for path in ("/progress", "/learn/tables", "/history"):
        visit("GET", path)


def _loaded_code() -> dict[str, bytes]:
    """The contents of a .pyc file for each module that has been loaded, by the path of its source."""
    found = {}
    for module in list(sys.modules.values()):
        spec = getattr(module, "__spec__", None)
        if spec and spec.has_location and spec.origin.endswith(".py") and spec.origin not in found:
            code: CodeType = spec.loader.get_code(spec.name)
            found[spec.origin] = _UNCHECKED + marshal.dumps(code)
    return found


def _write_standard_library(target: Path, loaded: dict[str, bytes]) -> None:
    archive = Path(next(entry for entry in sys.path if entry.endswith(".zip")))
    with ZipFile(archive) as sources, ZipFile(target, "w") as compiled:
        for entry in sources.infolist():
            code = loaded.get(str(archive / entry.filename))
            compiled.writestr(ZipInfo(entry.filename + ("c" if code else "")), code or sources.read(entry))


def _pack_files(files: dict[str, bytes]) -> bytes:
    """A line of JSON with each file's size, then the files. The browser unpacks this far faster than Python unzips."""
    sizes = json.dumps({name: len(content) for name, content in files.items()})
    return b"".join([sizes.encode(), b"\n", *files.values()])
